"""Choose the puzzles of a round. Nothing is stored."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msweep.engine.dealer import Dice, fresh_seed
from msweep.engine.errors import MsweepError
from msweep.storage.training import PuzzleBoard, TrainingProgress
from msweep.training.dealing import dealing
from msweep.training.mistakes import is_like_any, own_mistakes
from msweep.training.puzzles import DEALT_TOPICS, GUESS, MISTAKES, TOPICS, Puzzle, field_of
from msweep.training.schedule import checksum_of, due_boards, slowness, weakness
from msweep.training.work import Work, finish

ROUND_SIZE, MOST_PUZZLES = 10, 1000
_NEW_TOPICS = 3  # Of the topics that the player has never tried, a mix takes this many of the easiest.
_MISTAKES_WEIGHED = 30  # The patterns that a player misses most are counted among this many mistakes.
# At most this many moves of the stored games are graded, for a round of mistakes and for a mixed one.
_MOVES_FOR_MISTAKES, _MOVES_FOR_A_MIX = 15_000, 1500


class Round(NamedTuple):
    topic: str | None  # A mixed round has none.
    seed: int
    plan: tuple[Puzzle | str, ...]  # A topic's name stands for a puzzle that is dealt when its turn comes.

    def puzzles(self) -> Iterator[Puzzle | None]:
        """Yield the puzzles, and None for each pause in dealing them."""
        for number, each in enumerate(self.plan):
            yield (yield from dealing(each, self.seed, str(number))) if isinstance(each, str) else each


def plan_round(progress: TrainingProgress, topic: str | None, size: int, seed: int | None) -> Round:
    return finish(planning(progress, topic, size, seed))


def planning(progress: TrainingProgress, topic: str | None, size: int, seed: int | None) -> Work[Round]:
    """A topic with a seed is the same round every time, whatever the player has answered before."""
    if topic and seed is not None:
        progress = TrainingProgress()
    seed = fresh_seed() if seed is None else seed
    returning = yield from _returning(progress, topic, (size + 1) // 2)
    plan: list[Puzzle | str] = [*returning]
    if topic == MISTAKES:
        plan += yield from _least_practised(progress, size - len(plan), returning)
    elif topic:
        plan += [topic] * (size - len(plan))
    else:
        plan = yield from _mixed(progress, size, returning, Dice(seed, "mix"))
    return Round(topic, seed, tuple(plan))


def _returning(progress: TrainingProgress, topic: str | None, count: int) -> Work[list[Puzzle]]:
    puzzles: list[Puzzle] = []
    for board in due_boards(progress):
        if len(puzzles) < count and board.topic in TOPICS and topic in (None, board.topic):
            yield
            if (puzzle := _set_again(board)) and not is_like_any(puzzle, puzzles):
                puzzles.append(puzzle)
    return puzzles


def _set_again(board: PuzzleBoard) -> Puzzle | None:
    with suppress(MsweepError):  # A board that was edited into nonsense is passed over.
        field_of(board)
        puzzle = Puzzle(board)
        if puzzle.proof or (board.topic == GUESS and puzzle.best_guesses):
            return puzzle
    return None


def _least_practised(progress: TrainingProgress, count: int, returning: list[Puzzle]) -> Work[list[Puzzle]]:
    """Take mistakes that have never been set, and then those that were set longest ago."""
    ages = {checksum: age for age, checksum in enumerate(progress.mistakes_seen)}
    new: list[Puzzle] = []
    old: list[Puzzle] = []
    for puzzle in own_mistakes(_MOVES_FOR_MISTAKES):
        yield
        if puzzle and not is_like_any(puzzle, returning):
            (old if checksum_of(puzzle.board) in ages else new).append(puzzle)
        if len(new) >= count:
            break
    return [*new, *sorted(old, key=lambda puzzle: ages[checksum_of(puzzle.board)])][:count]


def _mixed(
    progress: TrainingProgress, size: int, returning: list[Puzzle], dice: Dice
) -> Work[list[Puzzle | str]]:
    """Give a third of the round to new mistakes, and share the rest among the topics by their weights."""
    mistakes: list[Puzzle] = []
    for puzzle in own_mistakes(_MOVES_FOR_A_MIX):
        yield
        if puzzle:
            mistakes.append(puzzle)
        if len(mistakes) == _MISTAKES_WEIGHED:
            break
    unseen = (each for each in mistakes if checksum_of(each.board) not in progress.mistakes_seen)
    new = [each for each in unseen if not is_like_any(each, returning)]
    plan: list[Puzzle | str] = [*returning, *new[: min((size + 1) // 3, size - len(returning))]]
    weights = _weights(progress, Counter(each.proof.topic for each in mistakes if each.proof))
    topics = [DEALT_TOPICS[place] for place in dice.pick(range(len(DEALT_TOPICS)), len(DEALT_TOPICS))]
    while len(plan) < size:  # The topics are shuffled only to break ties.
        plan.append(max(topics, key=lambda topic: weights[topic] / (2 * plan.count(topic) + 1)))
    return sorted(plan, key=lambda each: TOPICS.index(each if isinstance(each, str) else each.topic))


def _weights(progress: TrainingProgress, missed_in_games: Counter[str | None]) -> dict[str, float]:
    """A topic weighs more, the slower the player is at it and the more they miss it, in puzzles and games."""
    results = [progress.result_in(topic) for topic in DEALT_TOPICS]
    too_early = [each.topic for each in results if not each.tried][_NEW_TOPICS:]
    slow = slowness(progress)
    return {
        each.topic: (0 if each.topic in too_early else weakness(each) ** 2)
        + slow.get(each.topic, 0) ** 2
        + missed_in_games[each.topic] / (missed_in_games.total() + 2)
        for each in results
    }
