"""Sum up a position in one value, for `msweep solve` and `msweep.solve`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msweep.engine.cells import Cell, cell_at, index_of
from msweep.engine.errors import BadValueError, check_range
from msweep.engine.grid import parse_grid
from msweep.solver.counting import ASSUMED_DENSITY
from msweep.solver.guess import best_move
from msweep.solver.odds import Odds, analyse
from msweep.solver.position import COVERED, DIGITS, Position

_CHARACTERS = COVERED + DIGITS + "rf@"


class Advice(NamedTuple):
    """What `solve` found. Cells are (x, y), and lists of them are in reading order."""

    safe: list[Cell]  # Covered cells that cannot hold a normal mine.
    mines: list[Cell]  # Covered cells that must hold one.
    rewinds: list[Cell]  # Covered cells that are known to be rewind mines.
    probabilities: list[list[float | None]]  # Rows of chances of a normal mine, or None if open.
    best: Cell | None  # A safe cell, or else the best guess, or None if only mines are covered.
    exact: bool
    position: list[str]  # The rows as they were read.
    notes: list[str]  # What was assumed, a sentence each.


def solve(rows: str | Iterable[str], mines: int | None = None) -> Advice:
    """Find the safe cells, certain mines and odds of a position.

    `rows` is its text, or its rows as `Game.rows` gives them.
    `mines` is the board's total of normal mines. Without it, only what holds for any total is certain.
    """
    read = parse_grid(_as_text(rows), _CHARACTERS)
    total = None if mines is None else check_range("mine count", mines, 0, len(read) * len(read[0]))
    return summarise(analyse(Position(read, total)))


def _as_text(rows: str | Iterable[str]) -> str:
    if isinstance(rows, str):
        return rows
    try:
        return "\n".join(rows)
    except TypeError:
        raise BadValueError(
            "a position must be a str, or a list with a str for each row, such as game.rows()"
        ) from None


def summarise(odds: Odds) -> Advice:
    position, best = odds.position, best_move(odds)
    return Advice(
        safe=[cell_at(index) for index in odds.safe],
        mines=[cell_at(index) for index in odds.mines],
        rewinds=[cell_at(index) for index in odds.rewinds],
        probabilities=[
            [odds.chances.get(index_of(x, y)) for x in range(len(row))] for y, row in enumerate(position.rows)
        ],
        best=None if best is None else cell_at(best),
        exact=odds.exact,
        position=position.rows,
        notes=list(_notes(odds)),
    )


def _notes(odds: Odds) -> Iterator[str]:
    position = odds.position
    if position.first_move_safe:
        yield "The rules make the first move safe, wherever it is. That holds for one cell only."
    if position.mines is None:
        yield (
            f"With no mine total, the odds assume that {ASSUMED_DENSITY:.0%} of all cells hold a mine. "
            "The certain cells hold for any total."
        )
    if odds.too_hard:
        yield "The position is too hard to count, so the odds are estimates, and more cells may be certain."
    if position.rewinds_can_hide:
        yield "Safe means no normal mine: the numbers say nothing of the hidden rewind mines."
