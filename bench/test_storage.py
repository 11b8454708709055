"""What 100,000 stored games cost beside none, and the largest journal beside splitting its lines."""

import random
import shutil
import sqlite3
import time
from contextlib import closing
from itertools import product

import pytest

from bench.programs import ROOT, python
from msweep.engine.cells import MINE
from msweep.engine.levels import choose_level
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.formats.errors import MAX_FILE_BYTES
from msweep.formats.replays.journal import Encoder
from msweep.review.causes import cause_of

FIXTURES = ROOT / "tests" / "fixtures"
STORED = 100_000
FLAT = f"Whole commands with {STORED:,} games stored, ms"
OPEN_HISTORY = (
    "from msweep.dialog.app import App; from msweep.dialog.history.page import HistoryPage;"
    "page = HistoryPage(App()); page.facts()"
)
# Most stored games are of this kind.
PLAY = ["-m", "msweep", "play", "--level", "expert", "--rules", "classic"]
# Python's arguments, and what is typed.
COMMANDS = {
    "start a game": (PLAY, ""),
    "start and lose a game": (PLAY, "5 5\nd\n"),
    "start and win a game": (["-m", "msweep", "play", "--board", "board.txt"], "2 0\n"),
    "resume": (["-m", "msweep", "resume"], ""),
    "open the menu": (["-m", "msweep"], ""),
    "open the history page": (["-c", OPEN_HISTORY], ""),
    "msweep history": (["-m", "msweep", "history"], ""),
    "msweep history --json": (["-m", "msweep", "history", "--json"], ""),
}


def make_home(home, count):
    """Write a row and a journal for each game, as the first release would. One in ten is unfinished."""
    (home / "games").mkdir(parents=True)
    (home / "board.txt").write_text("*..\n")
    chance, rows = random.Random(1), []
    for number in range(count):
        name = time.strftime("%Y%m%d-%H%M%S-000000000-1.msweep", time.gmtime(1_500_000_000 + 600 * number))
        shutil.copyfile(
            FIXTURES / ("classic-lost.msweep" if number % 10 else "rewind-hit.msweep"), home / "games" / name
        )
        level = "expert" if number % 10 else "easy"
        rows.append((level, chance.random() < 0.5, chance.randrange(50_000, 200_000), name))
    with closing(sqlite3.connect(home / "scores.db")) as database, database:
        database.executescript((FIXTURES / "scores-v1.sql").read_text(encoding="utf-8"))
        database.executemany(
            "INSERT INTO games (rules, level, no_guess, won, time_ms, bbbv, journal, name)"
            " VALUES ('classic', ?, 0, ?, ?, 150, ?, 'Ada')",
            rows,
        )
        database.execute("UPDATE games SET name = NULL WHERE id > 40 OR NOT won")


@pytest.fixture(scope="module")
def homes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("homes")
    made = {"msweep": folder / "full", "with none": folder / "empty"}
    make_home(made["msweep"], STORED)
    make_home(made["with none"], 0)
    yield made
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def first_use(homes):
    """Also leaves an unfinished game in each folder."""
    times = {}
    python(["-c", "import msweep.commands.scores"], homes["with none"])
    for who, home in homes.items():
        times["once: migrate the scores", who] = python(["-m", "msweep", "scores"], home)[0]
        times["once: grade the newest losses", who] = python(["-m", "msweep", "history"], home)[0]
        python(["-m", "msweep", "play"], home, "5 5\n")
        times["once: index the journals", who] = python(["-m", "msweep", "resume"], home)[0]
    return times


def test_first_use(first_use, note):
    for (row, who), seconds in first_use.items():
        note(FLAT, row, who, seconds * 1000)


@pytest.mark.parametrize("row", COMMANDS)
def test_flat_cost(row, homes, first_use, note):
    arguments, typed = COMMANDS[row]
    rounds = [{who: python(arguments, home, typed)[0] for who, home in homes.items()} for _ in range(9)]
    for who in homes:
        note(FLAT, row, who, min(times[who] for times in rounds) * 1000)


@pytest.mark.parametrize("rules", ["classic", "rewind"])
def test_grading_a_loss(rules, note):
    """Each game opens safe cells from left to right for a while, and then a mine."""
    chance, losses = random.Random(1), []
    for seed in range(30):
        setup = Setup.dealt(choose_level("expert", RULES[rules]), RULES[rules], seed)
        game, steps = setup.start(), []
        field = game.field
        for _ in range(chance.randrange(2, 150)):
            free = [cell for cell in product(range(30), range(16)) if not field.cells[field.index(*cell)]]
            move = Move(Action.OPEN, *min(free, key=lambda cell: cell[0] + chance.random() * 3))
            steps.append(Step(0, move, game.play(move).dealt))
            if len(free) < 40:
                break
        steps.append(Step(0, Move(Action.OPEN, *min(field.cells_with(MINE)))))
        losses.append(Recording(setup, steps + [Step(0, Move(Action.GIVE_UP))] * RULES[rules].undo))
    started = time.process_time()
    assert all(cause_of(recording).cause for recording in losses)
    note(
        "Grading a lost expert game, CPU ms",
        f"{rules} rules",
        "msweep",
        (time.process_time() - started) / 30 * 1000,
    )


def test_the_largest_journal(tmp_path, note):
    chance, encoder, path = random.Random(1), Encoder(), tmp_path / "large.msweep"
    with path.open("wb") as file:
        file.write(b"msweep-journal 1\n")
        level = "width=30 height=16 mines=3 rewinds=0 fixed mines-at=0,0;2,0;1,1 rewinds-at="
        file.write(encoder.record(f"game rules=classic seed=1 {level}") + encoder.record("0 open 1 0"))
        while file.tell() < MAX_FILE_BYTES - 100:
            file.write(
                encoder.record(f"{file.tell() // 30} flag {chance.randrange(30)} {chance.randrange(2, 16)}")
            )
    split = "import sys; records = [line.split() for line in open(sys.argv[1])]"
    programs = {
        "msweep": ["-m", "msweep", "replay", path, "--json"],
        "only splitting it": ["-c", split, path],
    }
    for who, arguments in programs.items():
        _, seconds, megabytes = python(arguments, tmp_path)
        note("A 32 MiB journal", "replay --json, CPU s", who, seconds)
        note("A 32 MiB journal", "peak memory, MB", who, megabytes)
