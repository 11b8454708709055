"""Time proofs beside the odds of the same positions, and count those that need a supposition."""

import random
import statistics
import time
from collections import Counter

import pytest

from bench.strength import play
from msweep import Game
from msweep.dialog.advice.proof_words import proof_remarks
from msweep.solver.logic import Knowledge
from msweep.solver.masks import lane_members
from msweep.solver.odds import analyse
from msweep.solver.proof import prove, safe_near
from msweep.solver.steps import Pattern

TABLE, LIMIT_SECONDS = "A proof with its sentences, ms", 0.1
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
    assert statistics.quantiles(proofs, n=100)[-1] < LIMIT_SECONDS


def test_suppositions(note):
    """Prove every certain cell that takes a chain or the total, in each position that the solver meets."""
    proofs, supposing = Counter(), Counter()
    for seed in range(300):
        for position in play(Game.new("expert", "modern", seed)):
            odds = analyse(position)
            for cell in beyond_pairs(odds):
                proof = prove(odds, [cell])
                text = " ".join(remark.text for remark in proof_remarks(proof, position))
                proofs[proof.hardest.pattern] += 1
                supposing[proof.hardest.pattern] += " would " in text or "could not all be right" in text
    for pattern in Pattern.CHAIN, Pattern.COUNT:
        row = f"{pattern.value}, of {proofs[pattern]}"
        note(
            "Expert proofs that suppose the opposite, %",
            row,
            "msweep",
            100 * supposing[pattern] / proofs[pattern],
        )


def beyond_pairs(odds):
    known = Knowledge.of(odds.position)
    while any(found := known.from_single_numbers()) or any(found := known.from_pairs()):
        known.settle(*found)
    return [cell for cell in lane_members(known.unknown) if odds.chances[cell] in (0, 1)]
