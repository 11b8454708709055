"""Boards to share, daily boards, retries, and what makes a game assisted."""

import shlex
import zlib

import pytest

from msweep import Field, RefusedMoveError
from msweep.cli import _parser
from msweep.commands.play import choose_setup
from msweep.dialog.game.aftermath import Aftermath
from msweep.dialog.game.daily import daily_setup
from msweep.dialog.game.session import Session
from msweep.dialog.language import info
from msweep.engine.cells import MINE, REWIND, cell_at
from msweep.engine.levels import LEVELS
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup
from msweep.engine.rules import RULES
from msweep.storage import games
from tests.storage.results import saved_games
from tests.support.games import random_recording
from tests.support.programs import failure, report, run


def allow_only_spoilers(warning):
    assert "counts as assisted" in warning


@pytest.fixture
def play():
    sessions = []

    def play(line="", setup=None):
        if setup is None:
            options = _parser(["play"]).parse_args(["play", *shlex.split(line.removeprefix("msweep play"))])
            setup = choose_setup(options, pytest.fail)
        sessions.append(Session.begin(setup, allow_only_spoilers))
        return sessions[-1]

    yield play
    for session in sessions:
        session.close()


def mines(session):
    return session.game.field.cells_with(MINE), session.game.field.cells_with(REWIND)


def open_at(session, cell):
    session.play(Move(Action.OPEN, *cell))
    return session


def win(session, time_ms):
    game = session.game
    open_at(session, session.setup.start_cell or (0, 0))
    game.clock.start = lambda: None
    game.clock.stop(), game.clock.set(time_ms)
    for y in range(game.field.height):
        for x in range(game.field.width):
            if not game.field.cells[index := game.field.index(x, y)]:
                open_at(session, cell_at(index))
    after = Aftermath(session, info(""))
    return " ".join([*after.ending.cheers[:1], *(line.text for line in after.standing(with_name=False))])


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--level easy --no-guess",
        "--size 6x7 --mines 16 --seed -5",
        "--level hard --mines 70 --rewinds 0",
        "--level easy --start 0,0",
        "--level beginner --daily 2027-02-03",
    ],
)
def test_the_share_line_and_a_retry_deal_the_same_board(play, rules, flags):
    for cell in [(0, 0), (1, 0), (5, 5), (3, 2), (2, 4)]:
        session = open_at(play(f"{flags} --rules {rules}"), cell)
        dealt = mines(play(setup=session.setup)) if session.setup.fixed else mines(session)
        shared, retry = play(session.share_line()), play(setup=session.retry_setup())
        assert mines(shared) == mines(retry) == dealt
        assert shared.setup[:3] == session.setup[:3]
        assert retry.setup.start_cell == (session.setup.start_cell or cell)
        assert retry.setup.start_is_safe == (retry.setup.start_cell not in dealt[0])
        assert (retry.why_unranked(), retry.level_name) == ("a retry", session.level_name)
        assert mines(play(retry.share_line())) == dealt
        assert mines(open_at(retry, dealt[0][0])) == dealt  # no first move shifts them


def test_there_is_no_line_for_a_file_or_before_the_deal(play):
    assert play().share_line() == ""
    with pytest.raises(RefusedMoveError, match="no mines were dealt"):
        play().retry_setup()
    board = open_at(play(setup=Setup.of_board(Field.parse("R.*\n..."), RULES["rewind"])), (0, 0))
    assert board.share_line() == ""
    assert mines(play(setup=board.retry_setup())) == ([(2, 0)], [(0, 0)])


def test_a_start_can_be_relied_on_unless_the_first_move_can_lose(play):
    safe = {rules: play(f"--rules {rules} --seed 2 --start 4,4").setup.start_is_safe for rules in RULES}
    assert safe == {"rewind": True, "classic": True, "macgrid": False, "modern": True}
    assert play("--rules macgrid --no-guess --start 4,4").setup.start_is_safe
    assert not play().setup.start_is_safe


def test_start_deals_at_once_what_a_first_move_there_would_get():
    run("play", "--seed", 4, typed="7 3\n")
    moved = report("inspect")
    run("play", "--seed", 4, "--start", "7,3")
    assert report("inspect") == moved | {"open": []}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--start 3", "no cell"),
        ("--start 1,2,3", "no cell"),
        ("--start 20,0", "0 to 19"),
        ("--daily 25.12.2026", "no date"),
        ("--daily 2026-02-30", "no such day"),
        ("--daily --seed 1", "--seed"),
        ("--daily --start 1,1", "--start"),
        ("--daily --size 9x9", "--size"),
        ("--legend mine=x", "give --board"),
        ("--board - --no-guess", "--no-guess"),
        ("--board - --start 0,0", "a mine at (0, 0)"),
    ],
)
def test_bad_usage_is_refused_with_its_cause(flags, cause):
    assert cause in failure("play", *flags.split(), status=2, typed="*..\n...\n")


@pytest.mark.parametrize(
    ("day", "level", "start", "checksum"),
    [
        ("2026-12-25", "medium", (15, 5), 0x57BEFAF2),
        ("2026-12-25", "easy", (6, 2), 0xE4C07B16),
        ("2026-12-26", "expert", (23, 9), 0x4A6FA2C3),
        ("2027-01-01", "beginner", (2, 1), 0xC08D9AFB),
        ("2028-02-29", "hard", (7, 8), 0xF85B9B95),
        ("2040-07-04", "intermediate", (8, 8), 0x2E831574),
    ],
)
def test_daily_boards_never_change(day, level, start, checksum):
    for rules in RULES.values():
        setup = daily_setup(level, day, rules)
        assert (setup.start_cell, zlib.crc32(setup.start().field.cells)) == (start, checksum)


def test_today_is_by_utc(monkeypatch):
    monkeypatch.setenv("TZ", "EAST-14")
    days = {daily_setup("easy").daily}
    run("play", "--daily", "--level", "easy", process=True)
    days.add(daily_setup("easy").daily)
    monkeypatch.setenv("TZ", "WEST+12")
    run("play", "--daily", "--level", "easy", process=True)
    days.add(daily_setup("easy").daily)
    assert {saved.setup.daily for saved in saved_games()} <= days


def test_only_the_first_try_at_a_daily_board_is_unassisted(play):
    line = "--daily 2026-12-25 --level easy"
    play(line).close()  # only looked at
    first, rival = play(line), play(line)
    assert first.title == "daily 2026-12-25"
    win(first, 9000), win(rival, 8000), win(play(line), 7000), win(play(f"{line} --level beginner"), 6000)
    assert [game["assisted"] for game in report("history")["games"]] == [False, True, True, False]
    assert games.load(games.path_of(rival.saved.name)).assisted
    assert [roster["entries"] for roster in report("scores")["rosters"]] == [[], []]
    assert not first.next_setup().daily


@pytest.mark.parametrize("helped", [False, True])
def test_help_outlives_a_resume_which_is_no_help_itself(play, helped):
    session = open_at(play("--level easy"), (3, 3))
    if helped:
        session.note_help()
    session.close()
    resumed = Session.resume(pytest.fail)
    assert resumed.recording.assisted == helped
    assert resumed.why_unranked() == ("a hint or the odds" if helped else "a resume")
    resumed.close()


@pytest.mark.parametrize("moves", [0, 6])
def test_playing_on_is_an_assisted_game_of_its_own(moves):
    whole = random_recording(5, careless=0)
    part = Recording(whole.setup, whole.steps[:moves], 70_000 if moves else 0)
    session = Session.play_on(part, pytest.fail)
    assert (session.game.field.cells, session.resumed) == (part.run().field.cells, False)
    session.play(whole.steps[moves].move)
    session.close()
    assert len(part.steps) == moves
    resumed = Session.resume(pytest.fail)
    resumed.close()
    assert (len(resumed.steps), resumed.recording.assisted) == (moves + 1, True)
    assert resumed.game.time_ms >= part.time_ms
    assert not resumed.next_setup().played_on
    with pytest.raises(RefusedMoveError, match="step back"):
        Session.play_on(random_recording(5, careless=1), pytest.fail)


def test_a_win_is_compared_with_the_best_unassisted_one(play):
    def easy(chosen=False):
        return play(setup=Setup.dealt(LEVELS["easy"], RULES["rewind"], 1, chosen=chosen))

    assert win(easy(chosen=True), 500) == ""
    assert win(easy(), 10_000) == "Your first best time at this level. Number 1 on the easy roster."
    assert win(easy(), 10_800) == "0.8 s off your best. Number 2 on the easy roster."
    assert win(easy(), 10_000) == "Level with your best. Number 2 on the easy roster."
    assert win(easy(chosen=True), 500) == "Assisted, so your best stays 10.000 s."
    session = easy()
    assert session.bests().best_ms == 10_000
    assert win(session, 9_960) == "A new best, by 0.040 s! Number 1 on the easy roster."
    assert session.bests().best_ms == 9_960
    assert play("--size 12x6 --mines 11").bests().best_ms is None
