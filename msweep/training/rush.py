"""The rules of a rush, and its puzzles, which get harder."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from msweep.engine.dealer import Dice, fresh_seed
from msweep.solver.masks import spread
from msweep.solver.position import DIGITS
from msweep.storage.training import TrainingProgress
from msweep.training.dealing import dealing
from msweep.training.puzzles import MISTAKES, Puzzle
from msweep.training.rounds import planning
from msweep.training.work import Work

RUSH_MS, PENALTY_MS = 180_000, 10_000
# The topics of a mixed rush from each puzzle on. `guess` asks another question, and would break the flow.
_LADDER = {
    0: ("single",),
    4: ("1-1", "1-2"),
    10: ("1-2", "1-2-1", "1-2-2-1"),
    16: ("1-2-1", "1-2-2-1", "reduced"),
    22: ("reduced", "chain"),
    28: ("chain", "count"),
}
_PUZZLES_PER_LEVEL, _MOST_DEALS = 10, 3  # A puzzle is the hardest of as many deals as its level.
_MOST_MISTAKES = 60


def rush_puzzles(topic: str | None, seed: int | None) -> Iterator[Puzzle | None]:
    """Yield the puzzles, and None for each pause in the work. Only the player's own mistakes can run out."""
    seed = fresh_seed() if seed is None else seed
    if topic == MISTAKES:
        planned = yield from planning(TrainingProgress(), topic, _MOST_MISTAKES, seed)
        yield from sorted(filter(None, planned.puzzles()), key=difficulty)
        return
    dice = Dice(seed, "rush")
    for number in count():
        topics = [topic] if topic else _LADDER[max(first for first in _LADDER if first <= number)]
        yield (yield from _hardest_deal(topics[dice.below(len(topics))], seed, number))


def difficulty(puzzle: Puzzle) -> float:
    """Count the cells beside the numbers that must be looked at for each right answer."""
    frontier = spread(puzzle.position.lanes(DIGITS)) & puzzle.position.lanes(".?")
    return frontier.bit_count() / max(1, len(puzzle.safe + puzzle.mines or puzzle.best_guesses))


def _hardest_deal(topic: str, seed: int, number: int) -> Work[Puzzle]:
    deals = []
    for attempt in range(min(1 + number // _PUZZLES_PER_LEVEL, _MOST_DEALS)):
        deals.append((yield from dealing(topic, seed, f"{number}{'+' * attempt}")))
    return max(deals, key=difficulty)
