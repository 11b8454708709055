"""`msweep solve` prints the safe cells, the certain mines and the odds of a position."""

from __future__ import annotations

import json
from argparse import Namespace

from msweep.commands import UsageError, warn
from msweep.engine.cells import index_of
from msweep.formats import opening
from msweep.formats.boards.printed import ODDS_HEADING, POSITION_HEADING, board_lines
from msweep.formats.document import Document
from msweep.formats.errors import BadFileError
from msweep.solver import observe
from msweep.solver.odds import Odds, analyse
from msweep.solver.position import Position
from msweep.solver.summary import Advice, summarise
from msweep.text import counted, printable


def run(options: Namespace) -> None:
    if options.mines is not None and options.mines < 0:
        raise UsageError("the mine count cannot be negative")
    document = opening.read(options.file, prefer_position=True, legend=options.legend)
    position, notes = _position(document, options.field)
    if options.mines not in (None, position.mines):
        if position.mines is not None:
            warn(f"The file has {counted(position.mines, 'mine')}; solving for {options.mines} as asked.")
        position.mines = options.mines
    odds = analyse(position)
    advice = summarise(odds)
    advice = advice._replace(notes=[*notes, *advice.notes])
    if options.json:
        print(json.dumps({**advice._asdict(), "total": position.mines}))
    else:
        print("\n".join(_as_text(advice, odds)))


def _position(document: Document, number: int | None) -> tuple[Position, tuple[str, ...]]:
    """Return what a player sees in the document, and what was assumed to read it."""
    document, number = opening.select(document, number)
    if sight := document.position:
        return Position(sight.rows, sight.mines), sight.notes
    finding = opening.choose(document, number)
    if finding.problems or not finding.complete:
        raise BadFileError(
            f"the dump is not whole, so its numbers may be wrong: {(finding.problems + finding.notes)[0]}"
        )
    if document.recording:
        return observe.final_position(document.recording), finding.notes
    return observe.position_of_field(finding.field), finding.notes


def _as_text(advice: Advice, odds: Odds) -> list[str]:
    """The position comes first, to show how it was read, and so that the whole output can be pasted back."""
    total = odds.position.mines
    lines = [
        f"# {POSITION_HEADING}, with {'no mine total' if total is None else counted(total, 'mine')}.",
        *board_lines(advice.position),
        f"# {ODDS_HEADING} ({'exact' if advice.exact else 'estimated'}). S safe, M mine, - open.",
        *board_lines(odds.grid(advice.position), 2),
    ]
    lists = {"safe": advice.safe, "mines": advice.mines}
    if advice.rewinds:
        lists["rewinds"] = advice.rewinds
    for name, cells in lists.items():
        lines.append(f"# {name} ({len(cells)}): {' '.join(f'({x}, {y})' for x, y in cells) or 'none'}")
    if advice.best is not None:
        chance = odds.chances[index_of(*advice.best)]
        lines.append(f"# best: {advice.best}, with {_in_percent(chance)} chance of a mine")
    return lines + [f"~ {printable(note)}" for note in advice.notes]


def _in_percent(chance: float) -> str:
    """Word a chance to one decimal, without rounding a doubt to 0% or 100%."""
    if 0 < chance < 0.001:
        return "less than a 0.1%"
    return "more than a 99.9%" if chance > 0.999 else f"a {chance:.1%}"
