"""The schedule counts answers, and brings a missed puzzle back at growing intervals until it is learnt."""

from __future__ import annotations

from zlib import crc32

from msweep.storage.training import MissedPuzzle, PuzzleBoard, TopicResult, TrainingProgress

INTERVALS = (1, 3, 7)  # These are in rounds. A puzzle that is right after each of them is learnt.
RECENT = 20  # A topic's weakness is judged by this many answers.
_MOST_MISSED = 500
_MOST_SEEN = 2000


def after_answer(
    progress: TrainingProgress, board: PuzzleBoard, is_right: bool, was_helped: bool, begins_round: bool
) -> TrainingProgress:
    """A right answer after a hint counts as right, but the puzzle returns as a missed one does."""
    rounds = progress.rounds + begins_round
    topic, tried, right, recent, recent_ms = progress.result_in(board.topic)
    result = TopicResult(topic, tried + 1, right + is_right, (recent + "-+"[is_right])[-RECENT:], recent_ms)
    results = {each.topic: each for each in (*progress.results, result)}
    missed = {each.board: each for each in progress.missed}
    if was_helped or not is_right:
        missed[board] = MissedPuzzle(board, 0, rounds + INTERVALS[0])
    elif board in missed and (right_since := missed.pop(board).right_since + 1) < len(INTERVALS):
        missed[board] = MissedPuzzle(board, right_since, rounds + INTERVALS[right_since])
    seen = progress.mistakes_seen
    if board.mistake:  # The one that was set longest ago comes first.
        seen = (*(each for each in seen if each != checksum_of(board)), checksum_of(board))[-_MOST_SEEN:]
    waiting = tuple(missed.values())[-_MOST_MISSED:]
    return TrainingProgress(rounds, tuple(results.values()), waiting, seen, progress.rushes)


def due_boards(progress: TrainingProgress) -> list[PuzzleBoard]:
    """List the missed puzzles that the next round may have, the longest overdue first."""
    waiting = sorted(progress.missed, key=lambda each: each.due)
    return [each.board for each in waiting if each.due <= progress.rounds + 1]


def weakness(result: TopicResult) -> float:
    """Estimate the chance of a wrong answer. It is a half for a topic that has never been tried."""
    return (result.recent.count("-") + 1) / (len(result.recent) + 2)


def checksum_of(board: PuzzleBoard) -> int:
    return crc32(" ".join(board.rows).encode())
