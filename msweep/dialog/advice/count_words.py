"""Word the steps that take the mine total."""

from collections.abc import Iterator

from msweep.dialog.advice.naming import ByCoordinates, amount, cells_in, letter, spelled
from msweep.dialog.advice.reasons import Reason, otherwise, settled
from msweep.dialog.advice.remarks import Bound, Group, Remark
from msweep.solver.masks import mask_at, mask_of
from msweep.solver.position import COVERED, Position
from msweep.solver.steps import ProofStep, cells_of, need_of
from msweep.text import listed


def are_left(count: int, position: Position) -> str:
    return f"{amount(count, _mine(position))} {'is' if count == 1 else 'are'} left"


def ruled_out(step: ProofStep, position: Position) -> int:
    """Return the covered cells that a count takes as safe."""
    assert step.total is not None
    return mask_of(position.lanes(COVERED)) & ~(
        step.total[0] | step.known_mines | mask_at(position.known_rewinds)
    )


def stocktaking(step: ProofStep, position: Position) -> Iterator[Remark]:
    """Show what a count takes as known, unless that is just what the flags and their counter show."""
    assert step.total is not None and position.mines is not None
    flags, safe = mask_of(position.lanes("F")) & ~mask_at(position.known_rewinds), ruled_out(step, position)
    if step.known_mines == flags and not safe:
        return
    mines, unflagged = cells_in(step.known_mines), cells_in(step.known_mines & ~flags)
    lead, count = f"Of the board's {amount(position.mines, _mine(position))},", spelled(len(mines))
    if mines:
        are_certain = f"{'are' if mines[1:] else 'is'} certain"
        leaves = f"which leaves {spelled(step.total[1]) if step.total[1] else 'none'}"
        flagged = [f"{spelled(len(mines) - len(unflagged))} flagged"] * (mines != unflagged)
        places = f": {listed([*map(str, unflagged), *flagged])}" if unflagged else " and flagged"
        text = f"{lead} {count} {are_certain}{places}, {leaves}."
        pointing = f"{lead} the {count} lit here {are_certain}, {leaves}."
    else:
        text = pointing = f"{lead} none is certain yet."
    doubt = " A flag counts only on a certain mine." if flags & ~step.known_mines else ""
    are_safe = f" Certainly safe: {listed(list(map(str, cells_in(safe))))}." if safe else ""
    yield Remark(text + doubt + are_safe, mines=mines, pointing=pointing + doubt)


def count_reasons(step: ProofStep, names: ByCoordinates) -> Iterator[Reason]:
    """Where the flag counter shows another figure, the fuller wording says why."""
    assert step.total is not None
    reason = _otherwise(step, names) if step.mines_otherwise else _sum(step, names)
    if step.known_mines & ~mask_of(names.position.lanes("F")) and step.total[1]:
        known = amount(step.known_mines.bit_count(), "known mine")
        yield reason._replace(because=f"besides the {known}, {reason.because}")
    yield reason


def _mine(position: Position) -> str:
    return "normal mine" if position.hidden_rewinds else "mine"


def _sum(step: ProofStep, names: ByCoordinates) -> Reason:
    assert step.total is not None
    position, area, held, left = names.position, cells_of(step.clues), need_of(step.clues), step.total[1]
    if not left:
        return Reason(
            f"every {_mine(position)} of the total is accounted for", "all the other cells are safe"
        )
    if not area:
        return Reason(f"exactly {are_left(left, position)} for {amount(left, 'cell')}", settled(step))
    groups = tuple(
        Group(cells_in(cells), Bound.EXACTLY, need, letter(place) if len(step.clues) > 1 else "")
        for place, (cells, need) in enumerate(step.clues.values())
    )
    has = f"{names.all_numbers()} {'have' if groups[1:] else 'has'}"
    where = names.spread_over(area) if groups[1:] else names.somewhere_in(area, held)
    if step.mines:
        because = f"exactly {are_left(left, position)}, and {has} only {spelled(held)} {where}"
        return Reason(because, settled(step), area, groups)
    them = {1: "it", 2: "both"}.get(left, "them all")
    because = f"only {are_left(left, position)}, and {has} {them} {where}"
    return Reason(because, "the rest is safe", area, groups)


def _otherwise(step: ProofStep, names: ByCoordinates) -> Reason:
    assert step.total is not None and step.mines_otherwise is not None
    (fewest, most), left, mine = step.mines_otherwise, step.total[1], _mine(names.position)
    few_left = f"{spelled(left)} {'is' if left == 1 else 'are'} left"
    if fewest > left:
        fault = f"the numbers would need {amount(fewest, mine)}, but only {few_left}"
    elif most < left:
        fault = f"there would be room for only {amount(most, mine)}, but {few_left}"
    else:
        fault = f"no placing would fit, as {are_left(left, names.position)}"
    return Reason(f"{otherwise(step, names)}, {fault}", settled(step), cells_of(step.clues))
