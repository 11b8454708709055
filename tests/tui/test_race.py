"""Races, the pace of an ordinary game, and the daily board, as a player meets them."""

import os

import pytest

from msweep.storage import games
from tests.support.frames import at_the_menu, playing, win
from tests.support.programs import ROOT, clicks_to_win, failure, report, run, states


def open_all(frames, seconds_a_move):
    win(frames, first=frames.app.page.start or (0, 0), seconds_a_move=seconds_a_move)


@pytest.mark.parametrize(("rows", "columns"), [(23, 80), (30, 120)])
@pytest.mark.parametrize(("pace", "verdict"), [(1, "You won the race"), (3, "The ghost won the race")])
def test_one_key_races_the_game_that_has_just_ended(pace, verdict, rows, columns):
    with playing(level="easy", rows=rows, columns=columns) as frames:
        win(frames, seconds_a_move=2)
        mines, moves = frames.game.field.cells_with(0x80), len(frames.app.page.session.steps) - 1
        frames.type("g")
        frames.expect("(?s)easy race.*you.*ghost")
        assert (frames.game.field.cells_with(0x80), frames.app.page.start) == (mines, (0, 0))
        open_all(frames, pace)
        frames.expect(rf"(?s){verdict}.*{moves}\.000 s")
    assert [(game["assisted"], game["counted"]) for game in report("history")["games"]][1] == (True, False)


def test_the_ghost_stops_for_a_pause_and_shows_nothing_on_the_board():
    with playing(level="easy") as frames:
        win(frames, seconds_a_move=2)
        frames.type("g\r0 0")
        board = [frames.tile(x, y) for x in range(12) for y in range(6)]
        frames.wait(5)
        frames.expect(r"3\.0 s behind")
        frames.type("p")
        frames.wait(60)
        frames.type("p")
        frames.expect(r"3\.0 s behind")
        assert [frames.tile(x, y) for x in range(12) for y in range(6)] == board


@pytest.mark.parametrize("has_journal", [True, False])
def test_an_ordinary_game_is_paced_by_the_best_one(has_journal):
    with playing(level="easy", chosen=False) as frames:
        frames.type("0 0")
        assert "you " not in frames.text
        win(frames, seconds_a_move=2)
    if not has_journal:
        os.unlink(games.newest())
    with playing(level="easy", chosen=False) as frames:
        frames.type("0 0")
        frames.wait(100)
        frames.expect(r"you .* best .* \d+\.\d s behind")
        assert not frames.app.page.session.recording.assisted


def test_a_file_is_raced_from_the_command_line_and_the_race_resumes_without_it(tmp_path):
    (ghost := tmp_path / "ghost.msweep").write_bytes(
        (ROOT / "tests/fixtures/macgrid-won.msweep").read_bytes()
    )
    recording = games.load(str(ghost))
    _, x, y = recording.first_opening.move
    out = run("play", "--race", ghost, typed=f"{x} {y}\nq\n").out
    assert "A race against the ghost, who won in" in out and f"macgrid rules. Start at ({x}, {y})" in out
    ghost.unlink()
    seen = report("inspect")
    typed = [f"{x} {y}" for x, y in clicks_to_win(seen, (x, y))] + [f"{x} {y} f" for x, y in seen["mines"]]
    out = run("resume", typed="\n".join(typed) + "\n").out
    assert (states(out)[-1], "# race: you" in out, "won the race" in out) == ("won", True, True)


def test_a_race_needs_a_game_with_moves_and_takes_no_other_board(tmp_path):
    run("play", "--seed", 1)
    assert "no moves" in failure("play", "--race", games.newest())
    (board := tmp_path / "board.txt").write_text("*..\n...\n")
    assert "no moves" in failure("play", "--race", board)
    for flags in (["--level", "easy"], ["--rules", "rewind"], ["--no-guess"], ["--daily"]):
        assert f"cannot go with {flags[0]}" in failure("play", "--race", board, *flags, status=2)


def test_the_daily_board_goes_on_and_the_menu_shows_its_result():
    with at_the_menu() as frames:
        frames.type("s\re\rd")
        start = frames.app.page.start
        frames.type("{} {}".format(*start))
        rows = frames.game.rows()
        frames.type("q\rd")
        assert frames.game.rows() == rows
        win(frames, first=start, seconds_a_move=1)
        day, share = frames.app.page.session.setup.daily, frames.app.page.aftermath.share
        assert share == f"Won in {frames.game.time_ms / 1000:.3f} s: msweep play --daily {day} --level easy"
        frames.type("q")
        frames.expect(r"D daily +today's easy board: won in \d+\.\d s, 1 day in a row")
        frames.type("s\rh")
        frames.expect(r"today's hard board; easy won in \d+\.\d s, 1 day in a row")
    assert [(game["daily"], game["assisted"]) for game in report("history")["games"]] == [(day, False)]


def test_the_flag_goes_on_with_a_daily_board_too():
    first = run("play", "--daily", "2026-12-25", "--rules", "modern", typed="15 5\nq\n").out
    again = run("play", "--daily", "2026-12-25").out
    assert (states(first)[-1], states(again), "Resumed" in again) == ("playing", ["playing"], True)
