"""Some chains are too tangled for one sentence. This module supposes the opposite, and follows it through."""

from collections.abc import Iterator

from msweep.dialog.advice.naming import ByCoordinates, ByPointing, cells_in, coordinates
from msweep.dialog.advice.remarks import Remark
from msweep.engine.cells import cell_at
from msweep.solver.masks import members
from msweep.solver.position import Position
from msweep.solver.refutation import Consequence, refutation
from msweep.solver.steps import ProofStep


def supposition_remarks(chain: ProofStep, position: Position) -> Iterator[Remark]:
    """Refute the opposite of one cell that the chain settles. Yield nothing if that is too hard."""
    for cell in members(chain.settled):
        safe, mines = chain.mines & 1 << cell, chain.safe & 1 << cell
        if followed := refutation(chain.clues, safe, mines):
            break
    else:
        return

    def remark(text: str, pointing: str, numbers: list[int]) -> Remark:
        supposed = Remark(text, tuple(map(cell_at, numbers)), pointing=pointing)
        return supposed._replace(supposed_safe=cells_in(safe), supposed_mines=cells_in(mines))

    were = "were safe" if safe else "were a mine"
    yield remark(f"Suppose that {cell_at(cell)} {were}.", f"Suppose that the shaded cell {were}.", [])
    for each in followed:
        safe, mines = safe | each.safe, mines | each.mines
        numbers = [number for number in (each.needy, each.other) if number is not None]
        text, pointing = (_cause(each, names(position, numbers)) for names in (ByCoordinates, ByPointing))
        yield remark(f"{text}{_effect(each)}.", f"{pointing}{_pointed_effect(each)}.", numbers)


def _cause(consequence: Consequence, names: ByCoordinates) -> str:
    needy, other, safe, mines = consequence
    if needy is None:
        fine, clash = (
            f"{names.all_numbers()} would be full",
            f"{names.all_numbers()} would have too many mines",
        )
    elif other is None:
        fine, clash = (
            f"{names.all_numbers()} would have {room} room" for room in ("only just enough", "too little")
        )
    elif safe and not mines:
        return f"Then the mines of {names.some_numbers([needy])} would fill {names.some_numbers([other])}"
    else:
        needs, allows = f"{names.some_numbers([needy])} would need", f"{names.some_numbers([other])} allows"
        fine = f"{needs} all the mines that {allows} in their shared cells"
        clash = f"{needs} more mines than {allows} in their shared cells"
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
