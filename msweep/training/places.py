"""The place of a mistake: the part of a large board in which its puzzle is answered."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from msweep.engine.cells import Cell

_MARGIN = 2  # Takes in the numbers beside a cell, and all the cells that they touch.


class Area(NamedTuple):
    columns: range
    rows: range

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows

    def __str__(self) -> str:
        return f"columns {self.columns[0]} to {self.columns[-1]} of rows {self.rows[0]} to {self.rows[-1]}"


def place_of(mistake: Cell, lesson: list[Cell], width: int, height: int) -> tuple[Area, ...]:
    """Give one area around a mistake and the cells that show a better move, or two if those lie far apart."""

    def area_around(cells: Iterable[Cell]) -> Area:
        columns, rows = zip(*cells, strict=True)
        return Area(_span(columns, width), _span(rows, height))

    near, far = area_around([mistake]), area_around(lesson)
    is_close = set(near.columns) & set(far.columns) and set(near.rows) & set(far.rows)
    return (area_around([mistake, *lesson]),) if is_close else (near, far)


def _span(places: tuple[int, ...], size: int) -> range:
    return range(max(0, min(places) - _MARGIN), min(size, max(places) + _MARGIN + 1))
