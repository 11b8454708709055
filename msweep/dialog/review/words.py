"""This module puts a whole review into words: its summary, and all that plain mode prints."""

from collections.abc import Callable, Iterable

from msweep.dialog.advice.grade_words import grade_remark
from msweep.dialog.language import Kind, Line
from msweep.engine.cells import cell_at
from msweep.engine.figures import phrase
from msweep.engine.recording import Recording
from msweep.formats.boards.printed import board_lines
from msweep.review.figures import Figures
from msweep.review.game import Review
from msweep.review.grades import Grade
from msweep.solver.odds import percent
from msweep.text import counted, listed, printable, seconds

_BEST_FIRST = (Grade.SAFE, Grade.GUESS, Grade.RISKY, Grade.NEEDLESS, Grade.BLUNDER, Grade.REWIND)
_SHORTEST_PAUSE_MS = 100
_SAFE_CELLS_LISTED = 12


def titled(what: str, recording: Recording) -> str:
    return f"{what}: {printable(recording.player[:40])}" if recording.player else what


def why_no_moves(review: Review) -> str:
    return f"No move to grade: {review.refusal or 'no cell was opened in this game'}."


def summary_lines(review: Review) -> list[str]:
    grades = _grade_lines(review) if review.moves else [why_no_moves(review)]
    return grades + _figure_lines(review.figures)


def review_lines(review: Review, with_progress: Callable[[list[int]], Iterable[int]] = iter) -> list[str]:
    """Word the summary, each move that was not safe, and the board before the deciding one."""
    setup = review.recording.setup
    heading = f"{titled('review', review.recording)}, {setup.level.describe()}, {setup.rules.name} rules"
    texts = [heading, *summary_lines(review)]
    not_safe = [place for place, move in enumerate(review.moves) if move.grade is not Grade.SAFE]
    for place in with_progress(not_safe):
        move = review.moves[place]
        grade = f"{move.grade.value}, hit a mine" if move.hit else move.grade.value
        remark = grade_remark(move, review.odds_before(move.step))
        texts.append(f"Move {place + 1} at {seconds(move.time_ms)} s ({grade}): {remark.text}")
    deciding = review.deciding_move
    return _as_information(*texts) + ([] if deciding is None else _board_before(review, deciding))


def _board_before(review: Review, place: int) -> list[str]:
    move = review.moves[place]
    odds = review.odds_before(move.step)
    which = "the last" if move.grade is Grade.SAFE else "which decided the game"
    lines = _as_information(f"The board before move {place + 1} at {move.cell}, {which}:")
    lines += board_lines(odds.position.rows)
    if odds.safe and move.grade is not Grade.SAFE:
        cells = [str(cell_at(index)) for index in odds.safe[:_SAFE_CELLS_LISTED]]
        if more := len(odds.safe) - len(cells):
            cells.append(f"{more} more")
        aside = ", rewind mines aside" if odds.position.rewinds_can_hide else ""
        lines += _as_information(f"Safe there{aside}: {listed(cells)}.")
    return lines


def _as_information(*texts: str) -> list[str]:
    return [str(Line(Kind.INFO, text)) for text in texts]


def _grade_lines(review: Review) -> list[str]:
    counts = [f"{count} {grade.value}" for grade in _BEST_FIRST if (count := review.count(grade))]
    lines = [f"{counted(len(review.moves), 'move')} graded: {', '.join(counts)}.", _survival(review)]
    if rough := sum(not move.exact for move in review.moves):
        lines.append(f"{counted(rough, 'position')} had to be estimated: too hard to count.")
    return lines


def _survival(review: Review) -> str:
    guesses = sum(move.risk > 0 and not move.hit for move in review.moves)
    if not guesses:
        return "Survival 100%: no luck was needed to get this far."
    chance = "under 1%" if review.survival < 0.01 else f"{percent(review.survival)}%"
    return f"Survival {chance}: the chance of getting this far, through {counted(guesses, 'lucky move')}."


def _figure_lines(figures: Figures) -> list[str]:
    known = {name: value for name, value in figures.values.items() if value is not None}
    lines = [f"{figures.result.capitalize()} after {seconds(figures.time_ms)} s: {phrase(known)}."]
    if pauses := [pause for pause in figures.pauses if pause.length_ms >= _SHORTEST_PAUSE_MS]:
        each = ", ".join(f"{pause.length_ms / 1000:.1f} s at {pause.cell}" for pause in pauses)
        lines.append(f"Longest pauses: {each}.")
    return lines
