"""Games in a real pty, with the mines taken from the inspector."""

import re

import pytest

from tests.support.programs import ROOT, clicks_to_win, report, safe_cells
from tests.support.terminal import DOWN, LEFT, RIGHT, UP, msweep


def by_typing(terminal, x, y, flag=False):
    terminal.type(f"{x} {y}{' f' * flag}")


def by_keys(terminal, x, y, flag=False):
    terminal.send(f"\x1b[5~\x1b[5~\x1b[H{RIGHT * x}{'j' * y}{'f' if flag else ' '}")


def by_mouse(terminal, x, y, flag=False):
    terminal.click(*terminal.place_of(x, y), button=2 * flag)


@pytest.fixture
def play(tmp_path):
    def play(board, *options, **environment):
        (tmp_path / "board").write_text(board.replace(" ", "\n"))
        terminal = msweep(
            "play", "--board", tmp_path / "board", *options, **{"COLORTERM": "truecolor"} | environment
        )
        terminal.expect("Move:")
        return terminal

    return play


@pytest.mark.parametrize("move", [by_typing, by_keys, by_mouse])
def test_a_game_won_and_a_game_lost(move):
    with msweep("play", "--level", "easy", "--seed", 3) as terminal:
        terminal.expect("Move:")
        move(terminal, 5, 2)
        terminal.expect("Opened")
        for cell in clicks_to_win(report("inspect"), first=(5, 2)):
            move(terminal, *cell)
        terminal.expect("🌼")
        terminal.send("\r")
        terminal.expect("New game")
        move(terminal, 5, 2)
        terminal.expect("Opened")
        seen = report("inspect")
        move(terminal, *(wrong := safe_cells(seen)[0]), flag=True)
        move(terminal, *seen["mines"][0])
        terminal.expect("💥")
        assert "💣" not in terminal.text
        terminal.send("\r")
        if move is not by_typing:
            terminal.expect("Give up this game")
            terminal.send("y")
        terminal.until(lambda: terminal.text.count("💣") == 9 and terminal.cell(*wrong).data == "X")
        assert terminal.cell(*wrong).fg == "ffff00"
        terminal.until(lambda: terminal.cell(*seen["rewinds"][0]).data == "🌑")  # it may be shown last
    assert [(roster["played"], roster["won"]) for roster in report("scores")["rosters"]] == [(2, 1)]


def test_from_the_greeting_through_a_win_to_the_roster_and_its_replay():
    with msweep() as terminal:
        terminal.expect("Press Enter")
        terminal.send("\r")
        terminal.expect("Laying the lawn")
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
        terminal.expect(r"1\. .* 李雷 Zoë")
        terminal.type("1 1")
        terminal.expect("Won after")
        terminal.send("q\rq\r")
        assert terminal.finish() == 0


def test_the_lawn_and_the_six_colours(play):
    with play("..*. ....") as terminal:
        terminal.type("0 0")
        terminal.expect("Opened 4")
        assert [terminal.cell(x, 0).bg for x in range(4)] == ["e5c29f", "d7b899", "aad751", "a2d149"]
        inks = {char.fg for row in terminal.screen.buffer.values() for char in row.values()}
        assert {"82aaff", "89ddff", "eb7669", "ffcb6b"} <= inks
        for line, ink in (("x", "ff6666"), ("2 0", "4ec9b0")):
            terminal.type(line)
            terminal.until(lambda ink=ink: any(row[1].fg == ink for row in terminal.screen.buffer.values()))


def test_what_is_typed_lights_up_and_can_be_edited():
    with msweep("play", COLORTERM="truecolor") as terminal:

        def lit():
            labels = [x for x in range(20) if terminal.cell(x, -1).bg == "ffeb3b"]
            return labels, [y for y in range(10) if terminal.cell(-1, y).bg == "ffeb3b"]

        terminal.expect("Move:")
        assert terminal.cell(3, -1).bg != terminal.cell(13, -1).bg
        for keys, columns, rows in (
            ("1", [1], []),
            ("3 4", [13], [4]),
            ("\x17", [13], []),
            ("\x7f\x08", [1], []),
            ("\x15", [], []),
        ):
            terminal.send(keys)
            terminal.until(lambda wanted=(columns, rows): lit() == wanted)


def test_the_clock_ticks_by_itself_and_pause_hides_the_board(play):
    with play(".*.") as terminal:
        terminal.type("0 0")
        terminal.expect("⏰ 001")
        terminal.type("p")
        terminal.until(lambda: "Paused" in terminal.text and terminal.cell(0, 0).data != "1")
        terminal.type("p")
        terminal.until(lambda: terminal.cell(0, 0).data == "1")


def test_every_button_and_the_focus(play):
    with play("*..*.") as terminal:
        terminal.click(*terminal.place_of(1, 0))
        terminal.click(*terminal.place_of(4, 0), button=1)  # a middle click opens nothing
        terminal.click(*terminal.place_of(0, 0), button=16)  # Ctrl
        terminal.click(*terminal.place_of(1, 0), button=1)
        terminal.send("llm3 0 f\r")
        terminal.until(lambda: [terminal.cell(x, 0).data for x in range(5)] == ["🚩", "1", "1", "🚩", ""])
        terminal.send(f"{LEFT}?")
        terminal.expect("take the focus")
        terminal.send("x\t")
        terminal.expect("Move:")


@pytest.mark.parametrize("key", ["d", "r"])
def test_a_key_or_click_that_would_throw_the_game_away_asks_first(play, key):
    with play(".*.") as terminal:
        terminal.send(f"0 0\r{UP}{key}")
        terminal.expect("y yes")
        terminal.send("\r")
        terminal.click_text({"d": "give up", "r": "restart"}[key])
        terminal.expect("y yes")
        assert report("scores")["rosters"] == []
        terminal.click_text("y yes")
        terminal.expect("You gave up|New game")


def test_remembered_keys_and_glyphs_apply(play, home):
    home.mkdir()
    (home / "settings.ini").write_text("key.flag = x\nglyphs = unicode\nanimations = off\nthem = 1\n")
    with play("...*.", "--rules", "classic") as terminal:
        terminal.expect("Settings line 4")
        terminal.send(f"{RIGHT}x")
        terminal.until(lambda: terminal.cell(3, 0).data == "►")


def test_a_rewind_shows_its_chunk_closing(play):
    with play("..R....*.") as terminal:
        terminal.type("0 0\r2 0")
        terminal.until(lambda: terminal.cell(1, 0).bg == "b39ddb")
        terminal.until(lambda: terminal.cell(1, 0).bg == "a2d149")


def test_a_hint_and_the_odds_show_on_the_board(play):
    with play(".*.*..", "--rules", "classic") as terminal:
        terminal.type("0 0\rh")
        terminal.until(lambda: (terminal.cell(1, 0).data, terminal.cell(0, 0).bg) == ("!!", "ffeb3b"))
        terminal.type("1 0 f\ro")
        terminal.until(lambda: terminal.cell(4, 0).data == "25")


def test_the_odds_do_not_paint_a_rewind_mine_as_safe(play):
    with play("..R..*.* ..R..... ........") as terminal:
        terminal.type("0 0\ro")
        terminal.expect("R is a rewind mine")
        grounds = {"R": set(), "S": set()}
        for x in range(8):
            for y in range(3):
                grounds.get(terminal.cell(x, y).data.strip(), set()).add(terminal.cell(x, y).bg)
        assert grounds["R"] and grounds["S"] and not grounds["R"] & grounds["S"]


def test_expert_fits_80x23_and_a_tall_board_scrolls():
    with msweep("play", "--level", "expert", rows=23) as terminal:
        terminal.expect("Move:")
        assert len(re.findall(r"│\d .* \d│", terminal.text)) == 16
    with msweep("play", "--size", "30x99", "--rules", "classic", rows=23) as terminal:
        terminal.expect("rows 0-15")
        terminal.click(5, 40, button=65)
        terminal.expect("rows 3-18")
        terminal.send("4 70")
        terminal.expect("rows 55-70")
        terminal.send("\x1b[6~" * 9)
        terminal.expect("rows 83-98")
        terminal.send("\x1b[<65;9;9M\x1b[<2;11;3M")  # a click hits what is shown, even right after the wheel
        terminal.expect(r"flag at \(0, 83\)")


def test_clicks_reach_past_column_223(play):
    with play(".*.", columns=600) as terminal:
        terminal.click(*terminal.place_of(2, 0))
        terminal.expect(r"at \(2, 0\)")


def test_a_replay_pauses_steps_speeds_up_and_seeks():
    with msweep("replay", ROOT / "tests/fixtures/macgrid-won.msweep", "--speed", 0.5) as terminal:
        terminal.expect("x0.5")
        terminal.send("\x1b[H" + RIGHT * 3)
        terminal.expect(r"(?s)Space play.*Move 3 of")
        terminal.send(LEFT + "+")
        terminal.expect(r"(?s)Move 2 of.*x1 ")
        row = terminal.until(lambda: next((y for y, line in enumerate(terminal.lines) if "░" in line), None))
        terminal.click(row, terminal.lines[row].rindex("░"))
        terminal.expect("Won after")
        terminal.send("q")
        assert terminal.finish() == 0
