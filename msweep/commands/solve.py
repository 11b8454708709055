"""Print the safe cells, the certain mines and the odds of a position, with a proof."""

from __future__ import annotations

import json
from argparse import Namespace

from msweep.commands import UsageError, warn
from msweep.commands.cell_option import parse_cell
from msweep.dialog.advice.hint_words import why_remarks
from msweep.dialog.advice.odds_words import cell_list
from msweep.dialog.advice.proof_words import proof_remarks
from msweep.dialog.analysis.text import position_in
from msweep.engine.cells import Cell, cell_at, index_of
from msweep.formats import opening
from msweep.formats.boards.printed import ODDS_HEADING, board_lines, position_lines
from msweep.solver.odds import Odds, analyse
from msweep.solver.position import COVERED, Position
from msweep.solver.proof import Proof, proof_at, prove
from msweep.solver.summary import Advice, summarise
from msweep.text import counted, printable


def run(options: Namespace) -> None:
    if options.mines is not None and options.mines < 0:
        raise UsageError("the mine count cannot be negative")
    document = opening.read(options.file, prefer_position=True, legend=options.legend)
    position, notes = position_in(document, options.field)
    asked = None if options.why is None else _covered_cell(options.why, position)
    if options.mines not in (None, position.mines):
        if position.mines is not None:
            warn(f"The file has {counted(position.mines, 'mine')}; solving for {options.mines} as asked.")
        position.mines = options.mines
    odds = analyse(position)
    advice = summarise(odds)
    advice = advice._replace(notes=[*notes, *advice.notes])
    proof = _proof(odds, asked)
    if options.json:
        print(json.dumps(_as_json(advice, position.mines, proof)))
    else:
        lines = _as_text(advice, odds) + _explanation(odds, proof, asked)
        print("\n".join(lines + [f"~ {printable(note)}" for note in advice.notes]))


def _covered_cell(typed: str, position: Position) -> Cell:
    cell = parse_cell("--why", typed, *position.size)
    if position.character_at(index_of(*cell)) not in COVERED:
        raise UsageError(f"{cell} is open: give --why a covered cell, as its column and row, counted from 0")
    return cell


def _proof(odds: Odds, asked: Cell | None) -> Proof | None:
    if asked:
        return proof_at(odds, index_of(*asked))
    return prove(odds, odds.safe) if odds.safe else None


def _as_json(advice: Advice, total: int | None, proof: Proof | None) -> dict[str, object]:
    return {
        "safe": advice.safe,
        "mines": advice.mines,
        "rewinds": advice.rewinds,
        "probabilities": advice.probabilities,
        "best": advice.best,
        "exact": advice.exact,
        "position": advice.position,
        "notes": advice.notes,
        "total": total,
        "proof": proof.as_json() if proof else None,
    }


def _explanation(odds: Odds, proof: Proof | None, asked: Cell | None) -> list[str]:
    if proof is None:
        return [f"# {remark.text}" for remark in why_remarks(odds, asked)] if asked else []
    heading = f"# Why {cell_at(proof.cell)} is {'a mine' if proof.is_mine else 'safe'}:"
    return [heading, *(f"# - {remark.text}" for remark in proof_remarks(proof, odds.position))]


def _as_text(advice: Advice, odds: Odds) -> list[str]:
    """The position comes first, to show how it was read, and so that the whole output can be pasted back."""
    lines = [
        *position_lines(advice.position, odds.position.mines),
        f"# {ODDS_HEADING} ({'exact' if advice.exact else 'estimated'}). S safe, M mine, - open.",
        *board_lines(odds.grid(advice.position), 2),
    ]
    lines += [str(cell_list("safe", odds.safe)), str(cell_list("mines", odds.mines))]
    if odds.rewinds:
        lines.append(str(cell_list("rewinds", odds.rewinds)))
    if advice.best is not None:
        chance = odds.chances[index_of(*advice.best)]
        lines.append(f"# best: {advice.best}, with {_in_percent(chance)} chance of a mine")
    return lines


def _in_percent(chance: float) -> str:
    """Word a chance to one decimal, without rounding a doubt to 0% or 100%."""
    if 0 < chance < 0.001:
        return "less than a 0.1%"
    return "more than a 99.9%" if chance > 0.999 else f"a {chance:.1%}"
