"""The printed review: the summary, each move that was not safe, each stall, and the deciding position."""

from collections.abc import Callable, Iterable, Iterator

from msweep.dialog.advice.grade_words import grade_remarks
from msweep.dialog.advice.proof_words import REWINDS_ASIDE
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.language import info
from msweep.dialog.review import words
from msweep.engine.cells import cell_at
from msweep.formats.boards.printed import board_lines
from msweep.review.game import Review
from msweep.review.grades import Grade
from msweep.text import listed, seconds

_SAFE_CELLS_LISTED = 12

WithProgress = Callable[[list[int]], Iterable[int]]


def review_lines(review: Review, with_progress: WithProgress = iter) -> Iterator[str]:
    """Yield the lines of a graded review. Par is found late, so that the first lines do not wait for it."""
    setup = review.recording.setup
    heading = (
        f"{words.titled('review', review.recording)}, {setup.level.describe()}, {setup.rules.name} rules"
    )
    figures = words.result_sentence(review), words.comparison_sentence(review)
    yield from _as_information(heading, *words.grade_sentences(review), *figures)
    if review.deciding_move is None:
        return
    yield from _as_information(*_move_texts(review, with_progress), words.pace_sentence(review))
    for number, stall in enumerate(review.pace.stalls, 1):
        remarks = words.stall_remarks(review, stall)
        yield from _as_information(*_with_steps(f"Stall {number} at {seconds(stall.start_ms)} s", remarks))
    review.par_search.finish()
    yield from _as_information(words.clicks_sentences(review))
    yield from _board_before(review, review.deciding_move)


def _move_texts(review: Review, with_progress: WithProgress) -> Iterator[str]:
    not_safe = [place for place, move in enumerate(review.moves) if move.grade is not Grade.SAFE]
    for place in with_progress(not_safe):
        move = review.moves[place]
        grade = f"{move.grade.value}, hit a mine" if move.hit else move.grade.value
        remarks = grade_remarks(move, review.odds_before(move.step))
        yield from _with_steps(f"Move {place + 1} at {seconds(move.time_ms)} s ({grade})", remarks)


def _with_steps(label: str, remarks: list[Remark]) -> list[str]:
    headline, *steps = remarks
    numbered = (f"  Step {number}: {step.text}" for number, step in enumerate(steps, 1))
    return [f"{label}: {headline.text}", *numbered]


def _board_before(review: Review, place: int) -> Iterator[str]:
    move = review.moves[place]
    odds = review.odds_before(move.step)
    which = "the last" if move.grade is Grade.SAFE else "which decided the game"
    yield from _as_information(f"The board before move {place + 1} at {move.cell}, {which}:")
    yield from board_lines(odds.position.rows)
    if odds.safe and move.grade is not Grade.SAFE:
        cells = [str(cell_at(index)) for index in odds.safe[:_SAFE_CELLS_LISTED]]
        if more := len(odds.safe) - len(cells):
            cells.append(f"{more} more")
        aside = REWINDS_ASIDE * odds.position.rewinds_can_hide
        yield from _as_information(f"Safe there{aside}: {listed(cells)}.")


def _as_information(*texts: str) -> list[str]:
    return [str(info(text)) for text in texts]
