"""Count answers and rushes, and bring a missed puzzle back at growing intervals until it is learnt."""

from __future__ import annotations

from statistics import median_low
from typing import NamedTuple
from zlib import crc32

from msweep.storage.training import MissedPuzzle, PuzzleBoard, RushRecord, TopicResult, TrainingProgress
from msweep.training.puzzles import DEALT_TOPICS, GUESS

_INTERVAL_ROUNDS = (1, 3, 7)  # A puzzle that is right after each of these is learnt.
_RECENT_ANSWERS = 20
_MOST_MISSED = 500
_MOST_SEEN = 2000
# Nobody sees these at a glance, so they may take this many times as long as a pattern before they are slow.
_TIME_ALLOWED = {"chain": 3, "count": 3, GUESS: 3}
_REACTION_MS = 200  # Differences below this say nothing about a player.


class Attempt(NamedTuple):
    board: PuzzleBoard
    is_right: bool
    time_ms: int
    was_helped: bool = False


def after_answer(progress: TrainingProgress, attempt: Attempt, begins_round: bool) -> TrainingProgress:
    rounds, board, seen = progress.rounds + begins_round, attempt.board, progress.mistakes_seen
    if board.mistake:  # The one that was set longest ago comes first.
        seen = (*(each for each in seen if each != checksum_of(board)), checksum_of(board))[-_MOST_SEEN:]
    result = _counted(progress.result_in(board.topic), attempt)
    return progress._replace(
        rounds=rounds,
        results=tuple({each.topic: each for each in (*progress.results, result)}.values()),
        missed=_rescheduled(progress.missed, attempt, rounds),
        mistakes_seen=seen,
    )


def _counted(result: TopicResult, attempt: Attempt) -> TopicResult:
    return TopicResult(
        result.topic,
        result.tried + 1,
        result.right + attempt.is_right,
        (result.recent + "-+"[attempt.is_right])[-_RECENT_ANSWERS:],
        (*result.recent_ms, attempt.time_ms)[-_RECENT_ANSWERS:],
    )


def _rescheduled(
    waiting: tuple[MissedPuzzle, ...], attempt: Attempt, rounds: int
) -> tuple[MissedPuzzle, ...]:
    """A right answer after a hint brings the puzzle back too. One before it is due proves nothing."""
    missed, board = {each.board.rows: each for each in waiting}, attempt.board
    if attempt.was_helped or not attempt.is_right:
        missed[board.rows] = MissedPuzzle(board, 0, rounds + _INTERVAL_ROUNDS[0])
    elif board.rows in missed and missed[board.rows].due <= rounds:
        right_since = missed.pop(board.rows).right_since + 1
        if right_since < len(_INTERVAL_ROUNDS):
            missed[board.rows] = MissedPuzzle(board, right_since, rounds + _INTERVAL_ROUNDS[right_since])
    return tuple(missed.values())[-_MOST_MISSED:]


def after_rush(progress: TrainingProgress, topic: str | None, score: int) -> TrainingProgress:
    before = progress.rush_in(topic)
    record = RushRecord(topic, before.played + 1, max(before.best, score))
    return progress._replace(rushes=tuple({each.topic: each for each in (*progress.rushes, record)}.values()))


def due_boards(progress: TrainingProgress) -> list[PuzzleBoard]:
    """List the missed puzzles that the next round may have, the longest overdue first."""
    waiting = sorted(progress.missed, key=lambda each: each.due)
    return [each.board for each in waiting if each.due <= progress.rounds + 1]


def weakness(result: TopicResult) -> float:
    """Estimate the chance of a wrong answer. It is a half for a topic that has never been tried."""
    return (result.recent.count("-") + 1) / (len(result.recent) + 2)


def slowness(progress: TrainingProgress) -> dict[str, float]:
    """Return the share of each timed topic's time that the player would save at their usual pace."""
    paces = {
        each.topic: max(_REACTION_MS, each.median_ms / _TIME_ALLOWED.get(each.topic, 1))
        for each in progress.results
        if each.median_ms is not None and each.topic in DEALT_TOPICS
    }
    return {topic: max(0, 1 - median_low(paces.values()) / pace) for topic, pace in paces.items()}


def checksum_of(board: PuzzleBoard) -> int:
    return crc32(" ".join(board.rows).encode())
