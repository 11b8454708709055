"""This times proofs, with their sentences, beside the odds of the same positions."""

import random
import statistics
import time

import pytest

from bench.strength import play
from msweep import Game
from msweep.dialog.advice.proof_words import proof_remarks
from msweep.solver.odds import analyse
from msweep.solver.proof import prove, safe_near

TABLE, LIMIT = "A proof with its sentences, ms", 0.1
BOARDS = {"expert": (40, (30, 16), 99), "30x99": (6, (30, 99), 500)}


def seconds(call, *arguments):
    """Return the processor's time, as a 99th percentile of the clock's would show only the machine's load."""
    started = time.process_time()
    call(*arguments)
    return time.process_time() - started


def explained(odds, find):
    proof_remarks(find(), odds.position)


def proof_times(odds, chance):
    """Prove one safe cell, one mine, and a safe cell near some move. The player has set no flags."""
    move = chance.choice(list(odds.chances))
    finders = [lambda: safe_near(odds, move)] if odds.safe else []
    for cell in [chance.choice(cells) for cells in (odds.safe, odds.mines) if cells]:
        finders.append(lambda cell=cell: prove(odds, [cell]))
    return [seconds(explained, odds, find) for find in finders]


@pytest.mark.parametrize("board", BOARDS)
def test_proofs(board, note):
    games, size, mines = BOARDS[board]
    chance, proofs, counts = random.Random(0), [], []
    for seed in range(games):
        for position in play(Game.new("expert", "classic", seed, size=size, mines=mines)):
            counts.append(seconds(analyse, position))
            proofs += proof_times(analyse(position), chance)
    for who, times in ("msweep", proofs), ("the odds alone", counts):
        note(TABLE, f"{board}, median", who, statistics.median(times) * 1000)
        note(TABLE, f"{board}, 99th percentile", who, statistics.quantiles(times, n=100)[-1] * 1000)
        note(TABLE, f"{board}, slowest", who, max(times) * 1000)
    assert statistics.quantiles(proofs, n=100)[-1] < LIMIT
