"""Exact odds beside ms-toollib, and no-guess boards beside Simon Tatham's Mines."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time

import pytest

from bench.strength import play
from msweep import Game
from msweep.engine.cells import index_of
from msweep.engine.levels import Level
from msweep.solver.noguess import deal
from msweep.solver.odds import analyse
from msweep.solver.position import Position

# ms-toollib can abort, so it is timed inside a process of its own.
TOOLLIB = """
import json, sys, time, ms_toollib
def seconds(board):
    started = time.perf_counter()
    ms_toollib.cal_probability_onboard(board, 99)
    return time.perf_counter() - started
print(json.dumps([min(seconds(board) for _ in range(2)) for board in json.load(sys.stdin)]))
"""


def toollib_board(rows):
    return [[10 if char == "." else int(char) for char in row] for row in rows]


def seconds(call, *arguments):
    started = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - started


def note_spread(note, table, row, who, times):
    note(table, f"{row}, median", who, statistics.median(times) * 1000)
    note(
        table,
        f"{row}, 99th percentile",
        who,
        statistics.quantiles(times, n=100, method="inclusive")[98] * 1000,
    )


def test_odds(timed, note):
    boards = [position.rows for seed in range(50) for position in play(Game.new("expert", "classic", seed))]
    table, row = "Exact odds, ms", f"{len(boards)} positions from expert games"

    def solve(rows):
        assert analyse(Position(rows, 99)).exact

    timed("odds", lambda: [solve(rows) for rows in boards])
    note_spread(note, table, row, "msweep", [min(seconds(solve, rows) for _ in range(2)) for rows in boards])
    theirs = json.dumps([toollib_board(rows) for rows in boards])
    times = json.loads(subprocess.check_output([sys.executable, "-c", TOOLLIB], input=theirs.encode()))
    note_spread(note, table, row, "ms-toollib", times)


@pytest.mark.parametrize("mines", [99, 170])
def test_no_guess(mines, timed, note):
    table, row, level = "No-guess boards, ms", f"30x16 with {mines} mines", Level(30, 16, mines, 0)
    timed("no guess", lambda: deal(level, 0, index_of(15, 8)))
    times = [seconds(deal, level, seed, index_of(seed % 30, seed * 7 % 16)) for seed in range(200)]
    note_spread(note, table, row, "msweep", times)
    note(table, f"{row}, mean", "msweep", statistics.mean(times) * 1000)
    if program := shutil.which("sgt-mines", path=f"{os.environ['PATH']}:/usr/games"):

        def generate(count):
            return seconds(subprocess.check_output, [program, "--generate", str(count), f"30x16n{mines}#1"])

        # Less one board's run, which takes the program's start out of the figure.
        note(table, f"{row}, mean", "sgt-mines", (generate(41) - generate(1)) / 40 * 1000)
