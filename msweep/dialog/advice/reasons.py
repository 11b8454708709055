"""Say why a step of one number, two numbers or a wall holds, and what the game itself has shown."""

from collections.abc import Iterator
from typing import NamedTuple

from msweep.dialog.advice.naming import ByCoordinates, amount, cells_in, its_mines, spelled
from msweep.dialog.advice.remarks import Bound, Group
from msweep.solver.masks import first, mask_at, mask_of
from msweep.solver.position import COVERED
from msweep.solver.steps import WALLS, Pattern, ProofStep


class Reason(NamedTuple):
    """On a screen it reads "because, so outcome". In plain mode the cells' names replace the outcome."""

    because: str
    outcome: str
    shaded: int = 0
    groups: tuple[Group, ...] = ()


def pattern_reasons(step: ProofStep, whole: ProofStep, names: ByCoordinates) -> Iterator[Reason]:
    """Yield wordings from the fullest to the shortest. `step` may leave out cells that `whole` settles."""
    if step.pattern is Pattern.KNOWN:
        yield _known(step, names)
    elif step.pattern is Pattern.SINGLE:
        yield _full_number(step, names) if step.safe else _no_room(step, names)
    elif step.pattern in WALLS:
        yield from _wall(step, names)
    else:
        yield from _pair(step, whole, names)


def settled(step: ProofStep) -> str:
    if step.safe and step.mines:
        return "these cells are settled"
    if step.settled.bit_count() == 1:
        return "this cell is safe" if step.safe else "this cell is a mine"
    return "these cells are safe" if step.safe else "these cells are mines"


def other_cells_are(cells: int, are_mines: bool) -> str:
    if cells.bit_count() == 1:
        return f"other cell is {'a mine' if are_mines else 'safe'}"
    return f"other cells are {'mines' if are_mines else 'safe'}"


def _known(step: ProofStep, names: ByCoordinates) -> Reason:
    position, it = names.position, names.it
    if position.character_at(first(step.settled)) in "*X":
        return Reason(f"the end of the game showed {it}", f"it is {'a mine' if step.mines else 'safe'}")
    if step.mines:
        return Reason(f"{it} has gone off before", "it is a mine")
    if position.first_move_safe:
        return Reason("the rules spare the first cell that is opened", "it is safe")
    if step.safe & mask_at(position.known_rewinds):
        return Reason("a cascade gave a rewind mine away", "the numbers do not count that cell")
    return Reason(f"{it} is marked as the place to begin", "it is safe")


def _full_number(step: ProofStep, names: ByCoordinates) -> Reason:
    number, mines = names.all_numbers(), step.known_mines & step.reach
    outcome = f"its {other_cells_are(step.safe, are_mines=False)}"
    if not mines:
        return Reason(f"{number} has no mines around it", settled(step))
    return Reason(
        f"{number} already has {its_mines(mines.bit_count())}{names.place_of(mines)}", outcome, mines
    )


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


def _pair(step: ProofStep, whole: ProofStep, names: ByCoordinates) -> Iterator[Reason]:
    """The needy number needs all the mines that the other allows in the cells that they share."""
    needy, other = step.clues
    if step.clues[needy][0] & whole.safe or step.clues[other][0] & whole.mines:
        needy, other = other, needy
    (cells, need), (other_cells, allowed) = step.clues[needy], step.clues[other]
    giver, taker, shared = names.number(needy), names.number(other), cells & other_cells
    own, where = (cells & ~shared).bit_count(), names.somewhere_in(shared, allowed)
    is_reduced = need < names.position.number_at(needy)
    more = "more mine" if is_reduced else "mine"
    are_safe = f"{taker}'s {other_cells_are(step.safe, are_mines=False)}"

    def reason(because: str, outcome: str, bound: Bound) -> Reason:
        return Reason(because, outcome, shared, (Group(cells_in(shared), bound, allowed),))

    if not step.safe:
        rest = "last" if is_reduced else "other"
        here = f"{giver}'s {rest} {'mine is' if own == 1 else f'{spelled(own)} mines are'} here"
        for lead, most in (
            (f"{giver} needs {amount(need, more)}, but ", spelled(allowed)),
            ("", amount(allowed, "mine")),
        ):
            yield reason(f"{lead}{taker} allows only {most} {names.among(shared)}", here, Bound.AT_MOST)
        return
    puts = f"{giver} must put {amount(allowed, 'mine')} {where}"
    if not own:
        because = f"{giver} has {its_mines(need, is_reduced)} {where}, which fills {taker}"
        for outcome in are_safe, settled(step):
            yield reason(because, outcome, Bound.EXACTLY)
    elif step.mines:
        both = f"{giver}'s {other_cells_are(step.mines, are_mines=True)} and {are_safe}"
        for outcome in both, settled(step):
            yield reason(f"{puts} and {taker} allows no more", outcome, Bound.EXACTLY)
    else:
        next_mines = "the other one fills" if allowed == 1 else "the others fill"
        room = f"{giver} can fit only {amount(own, more)} outside {names.area(shared)}"
        for because in f"{room}, and {next_mines} {taker}", f"{puts}, which fills {taker}":
            yield reason(because, settled(step), Bound.AT_LEAST)


def otherwise(step: ProofStep, names: ByCoordinates) -> str:
    """Suppose the opposite of what the step proves."""
    if step.safe and step.mines:
        return "otherwise"
    place = names.here if step.settled.bit_count() == 1 else "in any of these cells"
    return f"{'with' if step.safe else 'without'} a mine {place}"
