"""Hints that say why, with the simplest proof first."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from msweep.engine.cells import Cell, cell_at, index_of
from msweep.solver.guess import best_move
from msweep.solver.logic import Clue, Knowledge, pair_deductions
from msweep.solver.masks import around, first, lanes_of, mask_at, mask_of
from msweep.solver.odds import Odds, analyse, percent
from msweep.solver.position import Position
from msweep.solver.proof import clashing, name_number, name_numbers
from msweep.text import counted

_PROOFS_TRIED = 6


class Hint(NamedTuple):
    text: str
    cell: int | None = None
    is_mine: bool = False
    proof: tuple[int, ...] = ()  # the numbers to light up


class _Reason(NamedTuple):
    cell: int
    is_mine: bool
    numbers: tuple[int, ...]
    because: str


def hint(position: Position, told: Collection[int] = ()) -> Hint:
    """Mines that earlier hints `told` of count as flagged, so a player who sets no flags still gets on."""
    odds = analyse(position)
    safe, mines, rewinds = mask_at(odds.safe), mask_at(odds.mines), mask_at(odds.rewinds)
    flags = mask_of(position.lanes("F")) | mask_at(told) & (mines | rewinds)
    # A proof may lean on a flag, but only on one that the solver has proved for itself.
    knowledge = Knowledge.of(position)
    knowledge.settle(0, lanes_of(mines & flags))
    clues = knowledge.clues()
    caveat = " Safe means no normal mine: a rewind mine can hide there." * (
        position.hidden_rewinds > len(position.known_rewinds)
    )
    if rewinds & ~flags:
        index = first(rewinds & ~flags)
        text = f"{cell_at(index)} is a rewind mine: a cascade passed it by, beside a zero. Flag it."
        return Hint(text, index, True)
    if safe & flags:
        reason = next(_reasons(position, clues, safe & flags, 0))
        verdict = (
            "holds no normal mine, so its flag is wrong unless it is a rewind mine"
            if caveat
            else "is safe, so its flag is wrong"
        )
        return Hint(f"{cell_at(reason.cell)} {verdict}: {reason.because}.", *reason[:3])
    if safe | mines & ~flags:
        reason = next(_reasons(position, clues, safe, mines & ~flags))
        verdict, end = ("is a mine", " Flag it.") if reason.is_mine else ("is safe", caveat)
        return Hint(f"{cell_at(reason.cell)} {verdict}: {reason.because}.{end}", *reason[:3])
    guess = _guess(odds)
    for number in clues:
        if (count := (around(number) & flags & ~rewinds).bit_count()) > position.number_at(number):
            unless = ", unless on a rewind mine" * bool(caveat)
            fault = f"A flag is wrong{unless}: {name_number(position, number)} has {count}. "
            return guess._replace(text=fault + guess.text)
    return guess


def verdict(before: Position, fatal: Cell) -> str:
    """Whether opening `fatal` was a forced guess or a mistake."""
    odds = analyse(before)
    chance = odds.chances[index_of(*fatal)]
    if chance == 1:
        return f"Opening {fatal} was a mistake: the numbers proved that it was a mine."
    if odds.safe:
        safe = cell_at(odds.safe[0])
        return f"Opening {fatal} was a mistake: its risk was {percent(chance)}%, while {safe} was safe."
    if not odds.exact:
        return "The position was too hard to tell whether that guess was forced."
    least = min(risk for risk in odds.chances.values() if risk)
    better = f"; the lowest was {percent(least)}%" if percent(least) != percent(chance) else ""
    return f"Opening {fatal} was a forced guess: nothing was safe. Its risk was {percent(chance)}%{better}."


def _guess(odds: Odds) -> Hint:
    best = best_move(odds)
    if best is None:
        return Hint("Every covered cell holds a mine.")
    lead = "Nothing is certain" if odds.exact else "This is too hard to count, and nothing simple is certain"
    return Hint(
        f"{lead}. The best guess is {cell_at(best)}, with a {percent(odds.chances[best])}% chance of a mine.",
        best,
    )


def _reasons(position: Position, clues: dict[int, Clue], safe: int, mines: int) -> Iterator[_Reason]:
    """Proofs for the cells of `safe` and `mines`, simplest first. There is always a last one."""
    for number, (cells, need) in clues.items():
        if need == 0 and cells & safe:
            shown = position.number_at(number)
            has = f"already has its {counted(shown, 'known mine')}" if shown else "has no mines around it"
            yield _Reason(first(cells & safe), False, (number,), f"{name_number(position, number)} {has}")
    for number, (cells, need) in clues.items():
        if need == cells.bit_count() and cells & mines:
            room = counted(position.number_at(number), "covered neighbour")
            because = f"{name_number(position, number)} has only {room}"
            yield _Reason(first(cells & mines), True, (number,), because)
    yield from _pair_reasons(position, clues, safe, mines)
    yield from _long_reasons(position, clues, safe, mines)


def _pair_reasons(position: Position, clues: dict[int, Clue], safe: int, mines: int) -> Iterator[_Reason]:
    for needy, other, others_own, needys_own in pair_deductions(clues):
        one, two, shared = name_number(position, needy), name_number(position, other), clues[other][1]
        if others_own & safe:
            because = f"{one} must have {counted(shared, 'mine')} in the cells that it shares with {two}"
            yield _Reason(
                first(others_own & safe), False, (needy, other), f"{because}, which fills that one up"
            )
        elif needys_own & mines:
            because = f"{one} still needs {clues[needy][1]}, and {two} allows only {shared}"
            yield _Reason(
                first(needys_own & mines), True, (needy, other), f"{because} in the cells that they share"
            )


def _long_reasons(position: Position, clues: dict[int, Clue], safe: int, mines: int) -> Iterator[_Reason]:
    """Suppose the opposite, and find the numbers that object."""
    found = []
    left = safe | mines
    fallback = first(safe or mines)
    for _ in range(_PROOFS_TRIED):
        if left:
            cell = left & -left
            left ^= cell
            if numbers := clashing(clues, safe=cell & mines, mines=cell & safe, near=first(cell)):
                supposed = "it were safe" if cell & mines else "it were a mine"
                because = f"if {supposed}, {name_numbers(position, numbers, 3)} could not all be right"
                found.append(_Reason(first(cell), bool(cell & mines), tuple(numbers), because))
    yield from sorted(found, key=lambda reason: len(reason.numbers))
    opposite = "a mine there" if safe else "no mine there"
    because = f"with {opposite}, the numbers could not come to {counted(position.mines or 0, 'mine')} in all"
    yield _Reason(fallback, not safe, tuple(clues), because)
