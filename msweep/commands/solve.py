"""`msweep solve`."""

from __future__ import annotations

import json
from argparse import Namespace

from msweep.commands import UsageError, warn
from msweep.engine import view
from msweep.engine.cells import MINE, REWIND, SPENT, Cell, cell_at, index_of
from msweep.formats import opening
from msweep.formats.boards.printed import board_lines
from msweep.formats.document import Document
from msweep.formats.errors import BadFileError
from msweep.solver import observe
from msweep.solver.guess import best_move
from msweep.solver.odds import Odds, analyse
from msweep.solver.position import Position
from msweep.text import counted


def run(options: Namespace) -> None:
    if options.mines is not None and options.mines < 0:
        raise UsageError("the mine count cannot be negative")
    position = _position(opening.read(options.file, prefer_position=options.mines is not None), options)
    odds = analyse(position)
    best = best_move(odds)
    lists = {"safe": odds.safe, "mines": odds.mines, "rewinds": odds.rewinds}
    answer = {name: [cell_at(index) for index in indices] for name, indices in lists.items()}
    if options.json:
        rows = [
            [odds.chances.get(index_of(x, y)) for x in range(len(row))] for y, row in enumerate(position.rows)
        ]
        print(
            json.dumps({**answer, "probabilities": rows, "best": best and cell_at(best), "exact": odds.exact})
        )
    else:
        print("\n".join(_as_text(position, odds, answer, best)))


def _position(document: Document, options: Namespace) -> Position:
    if document.position is not None:
        if options.mines is None:
            raise UsageError("a typed position needs its mine total: add --mines N")
        return Position(document.position.rows, options.mines)
    finding = opening.choose(document, options.field)
    field = finding.field
    if finding.problems or not finding.complete:
        raise BadFileError(
            f"the dump is not whole, so its numbers may be wrong: {(finding.problems + finding.notes)[0]}"
        )
    if recording := document.recording:
        position = observe.Observer(recording.setup).catch_up(recording.steps)
    else:
        position = Position(
            view.rows(field), field.count(MINE), field.count(REWIND) - field.cells.count(SPENT)
        )
    if options.mines not in (None, position.mines):
        warn(f"The file has {counted(position.mines, 'mine')}; solving for {options.mines} as asked.")
        return Position(position.rows, options.mines, position.hidden_rewinds, position.known_rewinds)
    return position


def _as_text(position: Position, odds: Odds, answer: dict[str, list[Cell]], best: int | None) -> list[str]:
    quality = "exact" if odds.exact else "estimated, as the position is too hard to count"
    lines = [
        f"# Chance of a mine in percent ({quality}). S safe, M mine, - open.",
        *board_lines(odds.grid(position.rows), 2),
    ]
    for name, cells in answer.items():
        if cells or name != "rewinds":
            lines.append(f"# {name} ({len(cells)}): {' '.join(f'({x}, {y})' for x, y in cells) or 'none'}")
    if best is not None:
        lines.append(f"# best: {cell_at(best)}, with a {odds.chances[best]:.1%} chance of a mine")
    if position.hidden_rewinds:
        lines.append("~ Safe means no normal mine: the numbers say nothing of the hidden rewind mines.")
    return lines
