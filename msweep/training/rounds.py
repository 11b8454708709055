"""This module chooses the puzzles of a round. It stores nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from msweep.engine.dealer import Dice, fresh_seed
from msweep.engine.errors import MsweepError
from msweep.storage.training import TrainingProgress
from msweep.training.dealing import deal_puzzle
from msweep.training.mistakes import own_mistakes
from msweep.training.puzzles import DEALT_TOPICS, GUESS, MISTAKES, TOPICS, Puzzle, field_of
from msweep.training.schedule import checksum_of, due_boards, weakness

ROUND_SIZE, MOST_PUZZLES = 10, 1000
_NEW_TOPICS = 3  # Of the topics that the player has never tried, a mix takes this many of the easiest.
_MISTAKES_WEIGHED = 30  # The patterns that a player misses most are counted among this many mistakes.
# At most this many moves of the stored games are graded, for a round of mistakes and for a mixed one.
_MOVES_FOR_MISTAKES, _MOVES_FOR_A_MIX = 15_000, 1500


class Round(NamedTuple):
    topic: str | None  # A mixed round has none.
    seed: int
    plan: tuple[Puzzle | str, ...]  # A topic's name stands for a puzzle that is dealt when its turn comes.

    def puzzle(self, number: int) -> Puzzle:
        planned = self.plan[number]
        return deal_puzzle(planned, self.seed, str(number)) if isinstance(planned, str) else planned


def plan_round(progress: TrainingProgress, topic: str | None, size: int, seed: int | None) -> Round:
    """A topic with a seed is the same round every time, whatever the player has answered before."""
    if topic and seed is not None:
        progress = TrainingProgress()
    seed = fresh_seed() if seed is None else seed
    plan: list[Puzzle | str] = list(islice(_returning(progress, topic), (size + 1) // 2))
    if topic == MISTAKES:
        plan += _least_practised(own_mistakes(_MOVES_FOR_MISTAKES), progress, size - len(plan), plan)
    elif topic:
        plan += [topic] * (size - len(plan))
    else:
        plan = _mixed(progress, size, plan, Dice(seed, "mix"))
    return Round(topic, seed, tuple(plan))


def _returning(progress: TrainingProgress, topic: str | None) -> Iterator[Puzzle]:
    for board in due_boards(progress):
        if board.topic in TOPICS and topic in (None, board.topic):
            with suppress(MsweepError):  # A board that was edited into nonsense is passed over.
                field_of(board)
                puzzle = Puzzle(board)
                if puzzle.proof or (board.topic == GUESS and puzzle.best_guesses):
                    yield puzzle


def _least_practised(
    mistakes: Iterable[Puzzle], progress: TrainingProgress, count: int, planned: list[Puzzle | str]
) -> list[Puzzle]:
    """Take mistakes that have never been set, and then those that were set longest ago."""
    ages = {checksum: age for age, checksum in enumerate(progress.mistakes_seen)}
    taken = {each.board for each in planned if isinstance(each, Puzzle)}
    new: list[Puzzle] = []
    old: list[Puzzle] = []
    for puzzle in mistakes:
        if puzzle.board not in taken:
            (old if checksum_of(puzzle.board) in ages else new).append(puzzle)
        if len(new) >= count:
            break
    return [*new, *sorted(old, key=lambda puzzle: ages[checksum_of(puzzle.board)])][:count]


def _mixed(progress: TrainingProgress, size: int, plan: list[Puzzle | str], dice: Dice) -> list[Puzzle | str]:
    """Give a third of the round to new mistakes, and share the rest among the topics by their weights."""
    mistakes = list(islice(own_mistakes(_MOVES_FOR_A_MIX), _MISTAKES_WEIGHED))
    new = [each for each in mistakes if checksum_of(each.board) not in progress.mistakes_seen]
    plan = [*plan, *new[: (size + 1) // 3]][:size]
    weights = _weights(progress, Counter(each.proof.topic for each in mistakes if each.proof))
    topics = [DEALT_TOPICS[place] for place in dice.pick(range(len(DEALT_TOPICS)), len(DEALT_TOPICS))]
    while len(plan) < size:  # The topics are shuffled only to break ties.
        plan.append(max(topics, key=lambda topic: weights[topic] / (2 * plan.count(topic) + 1)))
    return sorted(plan, key=lambda each: TOPICS.index(each if isinstance(each, str) else each.topic))


def _weights(progress: TrainingProgress, missed_in_games: Counter[str | None]) -> dict[str, float]:
    """A topic weighs more, the more often the player misses it in puzzles and in real games."""
    results = [progress.result_in(topic) for topic in DEALT_TOPICS]
    too_early = [each.topic for each in results if not each.tried][_NEW_TOPICS:]
    return {
        each.topic: (0 if each.topic in too_early else weakness(each) ** 2)
        + missed_in_games[each.topic] / (missed_in_games.total() + 2)
        for each in results
    }
