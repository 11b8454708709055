"""Whole games in a real pty, with the mines taken from the inspector."""

import pytest

from tests.support.player import DOWN, RIGHT
from tests.support.programs import ROOT, clicks_to_win, report, safe_cells
from tests.support.terminal import msweep


def by_typing(terminal, x, y, flag=False):
    terminal.type(f"{x} {y}{' f' * flag}")


def by_keys(terminal, x, y, flag=False):
    terminal.send(f"\x1b[5~\x1b[5~\x1b[H{RIGHT * x}{'j' * y}{'f' if flag else ' '}")


def by_mouse(terminal, x, y, flag=False):
    terminal.click(*terminal.place_of(x, y), button=2 * flag)


@pytest.fixture
def still(home):
    """Without animations, so that nothing waits on the clock."""
    home.mkdir()
    (home / "settings.ini").write_text("animations = off\n")


@pytest.mark.parametrize("move", [by_typing, by_keys, by_mouse])
def test_a_game_won_and_a_game_lost(move, still):
    with msweep("play", "--level", "easy", "--seed", 3, "--zoom", 1) as terminal:
        terminal.expect("Move:")
        move(terminal, 5, 2)
        terminal.until(lambda: report("inspect")["open"])
        for cell in clicks_to_win(report("inspect"), first=(5, 2)):
            move(terminal, *cell)
        terminal.expect("You won")
        terminal.send("\r")
        terminal.expect("New game")
        move(terminal, 5, 2)
        terminal.until(lambda: report("inspect")["open"])
        seen = report("inspect")
        move(terminal, *(wrong := safe_cells(seen)[0]), flag=True)
        move(terminal, *seen["mines"][0])
        terminal.until(lambda: terminal.cell(*seen["mines"][0]).data == "💥")
        assert terminal.cell(*seen["mines"][1]).data == ""
        terminal.send("\r")
        terminal.until(
            lambda: (
                sum(terminal.cell(*mine).data == "💣" for mine in seen["mines"]) == 9
                and terminal.cell(*wrong).data == "X"
            )
        )
        assert terminal.cell(*wrong).fg == "ffff00"
        terminal.until(lambda: terminal.cell(*seen["rewinds"][0]).data == "🌑")
    assert [(roster["played"], roster["won"]) for roster in report("scores")["rosters"]] == [(2, 1)]


def test_from_the_greeting_through_a_win_to_the_roster_and_its_replay():
    with msweep() as terminal:
        terminal.expect("Press Enter")
        terminal.send("\r")
        terminal.expect("Laying the lawn|Main menu")
        terminal.type("s")  # typed during the title, and not lost
        terminal.click_text("E easy")
        terminal.expect("Now 12x6, 10 mines, 1 rewind")
        terminal.send(f"{DOWN}\r")
        terminal.expect("New game: 12x6")
        terminal.type("0 0")
        terminal.expect("Opened")
        for cell in clicks_to_win(report("inspect"), first=(0, 0)):
            by_typing(terminal, *cell)
        terminal.expect("Your name")
        terminal.type("\x15李雷 Zoë\rq\rh")
        terminal.click_text("Records")
        terminal.expect(r"1\. .* 李雷 Zoë")
        terminal.type("1 1")
        terminal.expect("Won after")
        terminal.send("qqq\r")
        assert terminal.finish() == 0


def test_the_clock_ticks_by_itself():
    with msweep("play", "--seed", 1) as terminal:
        terminal.type("0 0")
        terminal.expect("⏰ 00[1-9]")


def test_clicks_reach_past_column_223():
    with msweep("play", "--rules", "classic", columns=600) as terminal:
        terminal.click(*terminal.place_of(2, 0))
        terminal.until(lambda: [2, 0] in report("inspect")["open"])


@pytest.mark.parametrize("colours", [None, "truecolor"])
def test_the_board_follows_the_window_and_the_zoom_flag(colours):
    with msweep("play", "--seed", 5, COLORTERM=colours) as terminal:
        terminal.type("9 5")
        terminal.expect("Opened")
        assert terminal.zoom == 1
        terminal.resize(56, 210)
        terminal.until(lambda: terminal.zoom == 4)
        terminal.click(*terminal.place_of(19, 9), button=2)
        terminal.until(lambda: report("inspect")["flags"] == [[19, 9]])
    with msweep("play", "--zoom", 2, rows=56, columns=210, COLORTERM=colours) as terminal:
        assert terminal.zoom == 2


def test_a_review_opens_from_the_command_line_and_plays_on():
    with msweep("review", ROOT / "tests/fixtures/classic-lost.msweep") as terminal:
        terminal.click_text("play on")
        terminal.expect("Move:")
        terminal.send("q\rq")
        assert terminal.finish() == 0
