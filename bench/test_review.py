"""Time the review of expert games, beside ms-toollib's odds for the same positions."""

import json
import random
import statistics
import subprocess
import sys
import time

import pytest

from bench.ptys import Pty
from bench.strength import position_of
from bench.test_solver import TOOLLIB, seconds, toollib_board
from msweep.dialog.advice.adviser import Adviser
from msweep.dialog.review.printed import review_lines
from msweep.engine.cells import MINE, cell_at
from msweep.engine.levels import LEVELS
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.formats.replays import journal
from msweep.review.game import Review
from msweep.solver.odds import analyse

TABLE, GAMES = "Reviewing an expert game, ms", 12


def lucky_game(seed, carelessness):
    """Play to a win without flags, as no guess ever hits. Return the position before each move too."""
    chance = random.Random(seed)
    setup = Setup.dealt(LEVELS["expert"]._replace(rewinds=0), RULES["classic"], seed)
    game, steps, positions = setup.start(), [], []
    while not game.over:
        positions.append(position := position_of(game))
        chances = analyse(position).chances
        free = [index for index in chances if not game.field.cells[index] & MINE]
        index = chance.choice(free) if chance.random() < carelessness else min(free, key=chances.get)
        steps.append(Step(300 * len(steps), Move(Action.OPEN, *cell_at(index))))
        game.play(steps[-1].move)
    return Recording(setup, steps, steps[-1].time_ms), positions


def whole_review(recording):
    """Grade every move, explain the stalls and the moves that were not safe, and find par."""
    review = Review(recording)
    while not review.done:
        review.grade_next()
    return list(review_lines(review))


@pytest.mark.parametrize(("player", "carelessness"), [("careful", 0), ("careless", 0.1)])
def test_review(player, carelessness, timed, note):
    games = [lucky_game(seed, carelessness) for seed in range(GAMES)]
    timed("review", lambda: whole_review(games[0][0]))
    ours = [min(seconds(whole_review, recording) for _ in range(2)) for recording, _ in games]
    theirs = []
    for _, positions in games:
        boards = json.dumps([toollib_board(position.rows) for position in positions[1:]]).encode()
        theirs.append(sum(json.loads(subprocess.check_output([sys.executable, "-c", TOOLLIB], input=boards))))
    for who, times in ("msweep", ours), ("ms-toollib's odds alone", theirs):
        note(TABLE, f"a {player} player, median of {GAMES}", who, statistics.median(times) * 1000)
        note(TABLE, f"a {player} player, slowest of {GAMES}", who, max(times) * 1000)


def test_opening(timed, note, tmp_path):
    """Time `msweep review` from the start of Python to the first frame that has the grades."""
    paths = [tmp_path / f"{seed}.msweep" for seed in range(GAMES)]
    for seed, path in enumerate(paths):
        path.write_bytes(journal.write(lucky_game(seed, 0.1)[0]))

    def open_review(path):
        started = time.perf_counter()
        pty = Pty(["-m", "msweep", "review", path], size=(45, 160), ready=b"next guess")
        taken = time.perf_counter() - started
        pty.close()
        return taken

    timed("opening", lambda: open_review(paths[0]))
    times = [min(open_review(path) for _ in range(3)) for path in paths]
    note(TABLE, f"opening on the screen, median of {GAMES}", "msweep", statistics.median(times) * 1000)
    note(TABLE, f"opening on the screen, slowest of {GAMES}", "msweep", max(times) * 1000)


def test_verdict(timed, note):
    """The adviser starts cold, having followed no move before the fatal one."""
    losses = []
    for seed in range(GAMES):
        recording, positions = lucky_game(seed, 0)
        made = len(positions) * 3 // 4
        steps = recording.steps[:made]
        chances = analyse(positions[made]).chances
        mine = min(recording._replace(steps=steps).run().field.indices_with(MINE), key=chances.get)
        losses.append(recording._replace(steps=[*steps, Step(300 * made, Move(Action.OPEN, *cell_at(mine)))]))

    def verdict(recording):
        assert Adviser(recording).verdict_remarks()

    timed("verdict", lambda: verdict(losses[0]))
    times = [min(seconds(verdict, recording) for _ in range(2)) for recording in losses]
    note(TABLE, f"the verdict on a late hit, slowest of {GAMES}", "msweep", max(times) * 1000)
