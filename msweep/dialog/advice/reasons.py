"""This module says why a step of a proof holds. Each kind of step has its own sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from msweep.dialog.advice.naming import ByCoordinates, amount, spelled
from msweep.solver.masks import around, mask_at, mask_of, union
from msweep.solver.position import COVERED
from msweep.solver.steps import WALLS, Clues, Pattern, ProofStep, cells_of, need_of, sides_of


class Reason(NamedTuple):
    """On a screen it reads "because, so outcome". In plain mode the cells' names replace the outcome."""

    because: str
    outcome: str
    shaded: int = 0


def reasons_for(step: ProofStep, whole: ProofStep, names: ByCoordinates) -> Iterator[Reason]:
    """Yield wordings from the fullest to the shortest. `step` may leave out cells that `whole` settles."""
    if step.pattern is Pattern.KNOWN:
        yield _known(step, names)
    elif step.pattern is Pattern.SINGLE:
        yield _full_number(step, names) if step.safe else _no_room(step, names)
    elif step.pattern in WALLS:
        yield from _wall(step, names)
    elif step.pattern is Pattern.COUNT:
        yield _count(step, names)
    else:
        if sides := sides_of(whole):
            yield from _shared_cells(step, *sides, names)
        because = f"{_otherwise(step, names)}, {names.all_numbers()} could not all be right"
        yield Reason(because, _settled(step))


def _settled(step: ProofStep) -> str:
    if step.safe and step.mines:
        return "these cells are settled"
    if step.settled.bit_count() == 1:
        return "this cell is safe" if step.safe else "this cell is a mine"
    return "these cells are safe" if step.safe else "these cells are mines"


def _other_cells(count: int, one: str, many: str) -> str:
    return f"other cell is {one}" if count == 1 else f"other cells are {many}"


def _known(step: ProofStep, names: ByCoordinates) -> Reason:
    if step.mines:
        return Reason("it has gone off before", "it is a mine")
    if names.position.first_move_safe:
        return Reason("the rules spare the first cell that is opened", "it is safe")
    if step.safe & mask_at(names.position.known_rewinds):
        return Reason("a cascade gave a rewind mine away", "the numbers do not count that cell")
    return Reason("it is marked as the place to begin", "it is safe")


def _full_number(step: ProofStep, names: ByCoordinates) -> Reason:
    number, mines = names.all_numbers(), step.known_mines & step.reach
    outcome = f"its {_other_cells(step.safe.bit_count(), 'safe', 'safe')}"
    if not mines:
        return Reason(f"{number} has no mines around it", _settled(step))
    its_mines = "mine" if mines.bit_count() == 1 else amount(mines.bit_count(), "mine")
    return Reason(f"{number} already has its {its_mines}{names.place_of(mines)}", outcome, mines)


def _no_room(step: ProofStep, names: ByCoordinates) -> Reason:
    room = step.mines | step.known_mines & step.reach
    count = room.bit_count()
    if room == step.reach & mask_of(names.position.lanes(COVERED)):
        cells = amount(count, "covered neighbour")
    else:
        cells = f"{amount(count, 'neighbour')} that can hold {'its mine' if count == 1 else 'its mines'}"
    outcome = {1: "that is its mine", 2: "both are mines"}.get(count, "they are all mines")
    return Reason(f"{names.all_numbers()} has only {cells}", outcome, room)


def _wall(step: ProofStep, names: ByCoordinates) -> Iterator[Reason]:
    if step.pattern is Pattern.ONE_TWO_ONE:
        why, facing = "each end allows the middle only one mine", "the ends"
    else:
        why, facing = "each end allows its neighbour only one mine", "the middle two"
    outcome = f"the mines face {facing} and the rest is safe"
    yield Reason(f"{names.all_numbers()} make a {step.name}, where {why}", outcome)
    yield Reason(f"in this {step.name}, {why}", outcome)
    yield Reason(f"this is a {step.name}", outcome)


def _shared_cells(step: ProofStep, needy: Clues, others: Clues, names: ByCoordinates) -> Iterator[Reason]:
    """Explain a pair, or a chain that works like one, by the cells that its two sides share."""
    giver, taker = _Side.of(step, needy, names), _Side.of(step, others, names)
    if not (giver.name and taker.name):
        return
    shared = cells_of(needy) & cells_of(others)
    area, own = names.area(shared), (cells_of(needy) & ~shared).bit_count()
    are_safe = taker.owning(_other_cells(step.safe.bit_count(), "safe", "safe"))
    if not step.safe:
        rest = "last" if giver.is_reduced else "other"
        here = giver.owning(f"{rest} mine is here" if own == 1 else f"{rest} {spelled(own)} mines are here")
        allows, needs = f"{taker.does('allow')} only", f"{giver.does('need')} {giver.mines(giver.need)}"
        yield Reason(f"{needs}, but {allows} {spelled(taker.need)} in {area}", here, shared)
        yield Reason(f"{allows} {taker.mines(taker.need)} in {area}", here, shared)
        return
    puts = f"{giver.name} must put {amount(taker.need, 'mine')} in {area}"
    if not own:
        its = f"{'have their' if giver.is_plural else 'has its'}{' last' * giver.is_reduced}"
        mines = "mine" if giver.need == 1 else amount(giver.need, "mine")
        because = f"{giver.name} {its} {mines} in {area}, which fills {taker.name}"
        yield Reason(because, are_safe, shared)
        yield Reason(because, _settled(step), shared)
    elif step.mines:
        because = f"{puts} and {taker.does('allow')} no more"
        yield Reason(because, f"{giver.owning(_other_cells(own, 'a mine', 'mines'))} and {are_safe}", shared)
        yield Reason(because, _settled(step), shared)
    else:
        next_mines = "the other one fills" if taker.need == 1 else "the others fill"
        room = f"{giver.name} can fit only {giver.mines(own)} outside {area}"
        yield Reason(f"{room}, and {next_mines} {taker.name}", _settled(step), shared)
        yield Reason(f"{puts}, which fills {taker.name}", _settled(step), shared)


class _Side(NamedTuple):
    """One side of a pair or a chain has one number or more, and still needs `need` mines."""

    name: str
    need: int
    is_plural: bool
    is_reduced: bool

    @classmethod
    def of(cls, step: ProofStep, clues: Clues, names: ByCoordinates) -> "_Side":
        is_reduced = bool(step.known_mines & union(map(around, clues)))
        return cls(names.some_numbers(clues), need_of(clues), len(clues) > 1, is_reduced)

    def mines(self, count: int) -> str:
        return amount(count, "more mine" if self.is_reduced else "mine")

    def does(self, verb: str) -> str:
        return f"{self.name} {verb}{'' if self.is_plural else 's'}"

    def owning(self, what: str) -> str:
        return f"their {what}" if self.is_plural else f"{self.name}'s {what}"


def _otherwise(step: ProofStep, names: ByCoordinates) -> str:
    """Suppose the opposite of what the step proves."""
    if step.safe and step.mines:
        return "otherwise"
    place = names.here if step.settled.bit_count() == 1 else "in any of these cells"
    return f"{'with' if step.safe else 'without'} a mine {place}"


def _count(step: ProofStep, names: ByCoordinates) -> Reason:
    position, area = names.position, cells_of(step.clues)
    mine = "normal mine" if position.hidden_rewinds else "mine"
    left, held = (position.mines or 0) - step.known_mines.bit_count(), need_of(step.clues)
    are_left = f"{amount(left, mine)} {'is' if left == 1 else 'are'} left"
    if step.mines_otherwise is not None:
        fewest, most = step.mines_otherwise
        few_left = f"{spelled(left)} {'is' if left == 1 else 'are'} left"
        if fewest > left:
            fault = f"the numbers would need {amount(fewest, mine)}, but only {few_left}"
        elif most < left:
            fault = f"there would be room for only {amount(most, mine)}, but {few_left}"
        else:
            fault = f"no placing would fit, as {are_left}"
        return Reason(f"{_otherwise(step, names)}, {fault}", _settled(step), area)
    if not left:
        return Reason(f"every {mine} of the total is accounted for", "all the other cells are safe")
    if not area:
        return Reason(f"exactly {are_left} for {amount(left, 'cell')}", _settled(step))
    has = f"{names.all_numbers()} {'has' if len(step.clues) == 1 else 'have'}"
    if step.mines:
        because = f"exactly {are_left}, and {has} only {spelled(held)} in {names.area(area)}"
        return Reason(because, _settled(step), area)
    them = {1: "it", 2: "both"}.get(left, "them all")
    return Reason(f"only {are_left}, and {has} {them} in {names.area(area)}", "the rest is safe", area)
