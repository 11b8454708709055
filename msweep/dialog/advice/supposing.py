"""The last resort for a chain that groups do not explain: suppose the opposite, and follow it to a clash."""

from collections.abc import Iterator

from msweep.dialog.advice.naming import (
    ByCoordinates,
    ByPointing,
    cells_in,
    coordinates,
    letter,
    reduced_values,
)
from msweep.dialog.advice.reasons import Reason, otherwise, settled
from msweep.dialog.advice.remarks import Bound, Group, Remark
from msweep.engine.cells import cell_at
from msweep.solver.masks import first, members
from msweep.solver.position import Position
from msweep.solver.refutation import Consequence, refutation
from msweep.solver.steps import ProofStep

_MOST_NUMBERS = 20  # Nobody would follow a supposition through more.


def easiest_to_refute(chain: ProofStep, wanted: int) -> ProofStep:
    """Narrow a chain to the cell, a wanted one if possible, whose opposite clashes soonest.

    If no opposite can be followed to a clash, it keeps all the wanted cells.
    """
    lengths = {
        cell: (not wanted >> cell & 1, len(followed))
        for cell in members(chain.settled)
        if (followed := _followed(chain, cell))
    }
    cells = 1 << min(lengths, key=lengths.__getitem__) if lengths else wanted
    return chain._replace(safe=chain.safe & cells, mines=chain.mines & cells)


def supposition_remarks(chain: ProofStep, position: Position) -> Iterator[Remark]:
    """Refute the opposite of the chain's first cell. Yield nothing if that is too hard."""
    if not (followed := _followed(chain, cell := first(chain.settled))):
        return
    safe, mines = chain.mines, chain.safe

    def remark(text: str, pointing: str, numbers: list[int]) -> Remark:
        return Remark(
            text,
            tuple(map(cell_at, numbers)),
            pointing=pointing,
            reduced=reduced_values(position, {number: chain.clues[number][1] for number in numbers}),
            supposed_safe=cells_in(safe),
            supposed_mines=cells_in(mines),
        )

    were = "were safe" if safe else "were a mine"
    yield remark(f"Suppose that {cell_at(cell)} {were}.", f"Suppose that the shaded cell {were}.", [])
    for each in followed:
        safe, mines = safe | each.safe, mines | each.mines
        numbers = [number for number in (each.needy, each.other) if number is not None]
        shared = Group(cells_in(each.shared), Bound.AT_MOST, each.allowed, letter(0))
        among = f"among {coordinates(shared.cells)}" if shared.cells else ""
        text = _cause(each, ByCoordinates(position, numbers), among)
        pointing = _cause(each, ByPointing(position, numbers), f"in group {shared.letter}")
        told = remark(f"{text}{_effect(each)}.", f"{pointing}{_pointed_effect(each)}.", numbers)
        yield told._replace(groups=(shared,)) if each.shared else told


def supposition_reasons(chain: ProofStep, names: ByCoordinates) -> Iterator[Reason]:
    yield Reason(f"{otherwise(chain, names)}, {names.all_numbers()} could not all be right", settled(chain))


def _followed(chain: ProofStep, cell: int) -> list[Consequence]:
    if len(chain.clues) > _MOST_NUMBERS:
        return []
    return refutation(chain.clues, chain.mines & 1 << cell, chain.safe & 1 << cell)


def _cause(consequence: Consequence, names: ByCoordinates, in_shared: str) -> str:
    needy, other, safe, mines, *_ = consequence
    if needy is None:
        fine, clash = (f"{names.all_numbers()} would {fate}" for fate in ("be full", "have too many mines"))
    elif other is None:
        fine, clash = (
            f"{names.all_numbers()} would have {room} room" for room in ("only just enough", "too little")
        )
    elif safe and not mines:
        return f"Then the mines of {names.number(needy)} would lie {in_shared} and fill {names.number(other)}"
    else:
        fine, clash = (
            f"{names.number(needy)} would need {how_many} {names.number(other)} allows {in_shared}"
            for how_many in ("all the mines that", "more mines than")
        )
    return f"Then {fine}" if safe | mines else f"But then {clash}"


def _would_be(consequence: Consequence) -> list[tuple[int, str]]:
    safe, mines = consequence.safe, consequence.mines
    fates = (safe, "safe"), (mines, "a mine" if mines.bit_count() == 1 else "mines")
    return [(cells, f"would be {fate}") for cells, fate in fates if cells]


def _effect(consequence: Consequence) -> str:
    facts = [f"{coordinates(cells_in(cells))} {fate}" for cells, fate in _would_be(consequence)]
    return f", so {', and '.join(facts)}" if facts else ""


def _pointed_effect(consequence: Consequence) -> str:
    if not (fates := _would_be(consequence)):
        return ""
    if consequence.mines and consequence.other is not None:
        return ", which would settle their other cells"
    cells, fate = fates[0]
    return f", so its other {'cell' if cells.bit_count() == 1 else 'cells'} {fate}"
