"""Word an argument from groups, one group at a time."""

from collections.abc import Iterable, Iterator

from msweep.dialog.advice.count_words import are_left
from msweep.dialog.advice.naming import (
    ByCoordinates,
    ByPointing,
    amount,
    cells_in,
    coordinates,
    its_mines,
    letter,
    reduced_values,
    spelled,
)
from msweep.dialog.advice.reasons import Reason, other_cells_are, settled
from msweep.dialog.advice.remarks import Bound, Group, Remark
from msweep.engine.cells import cell_at
from msweep.solver.groups import Inference
from msweep.solver.masks import union
from msweep.solver.position import Position
from msweep.solver.steps import ProofStep
from msweep.text import listed

_MOST_NAMED = 2


class GroupWords:
    """Tells the arguments of one step. A group keeps its letter throughout, and is explained once."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._letters: dict[int, str] = {}
        self._explained: set[Group] = set()

    def lead_in(self, last: Inference) -> Iterator[Remark]:
        """Explain each group that the last inference rests on. Those that wait for their use stay in view."""
        waiting: list[Inference] = []
        for each in list(last.in_order())[:-1]:
            waiting = [group for group in waiting if group not in each.given]
            if (group := self._group(each)) not in self._explained:
                self._explained.add(group)
                yield self._remark(each, waiting)
            waiting.append(each)

    def reasons(self, last: Inference, step: ProofStep, names: ByCoordinates) -> Iterator[Reason]:
        only, link = ("", ", but") if last.is_least else ("only ", ", and")
        because = f"{self._needs(last, names, only)}{link} {self._hold(last)}"
        if not last.numbers:
            outcome = settled(step) if last.is_least else "the rest is safe"
        else:
            outcome = f"{'their' if last.numbers[1:] else 'its'} {other_cells_are(last.cells, last.is_least)}"
        for lead in because, self._hold(last):
            yield Reason(lead, outcome, _cells_of(last.given), tuple(map(self._group, last.given)))

    def _remark(self, inference: Inference, waiting: list[Inference]) -> Remark:
        shown = [*inference.given, inference]
        for other in waiting:
            if not other.cells & (_cells_of(shown) | inference.spare):
                shown.append(other)
        group, position = self._group(inference), self._position
        needs = dict.fromkeys(inference.numbers, inference.need)  # Only the last inference has several.
        text, pointing = (
            self._sentence(inference, names(position, needs)) for names in (ByCoordinates, ByPointing)
        )
        return Remark(
            f"Group {group.letter} is {coordinates(group.cells)}. {text}",
            tuple(map(cell_at, needs)),
            pointing=pointing,
            shaded=cells_in(_cells_of(shown)),
            groups=tuple(map(self._group, shown)),
            reduced=reduced_values(position, needs),
        )

    def _sentence(self, inference: Inference, names: ByCoordinates) -> str:
        group = self._group(inference)
        holds = f"{group.letter} holds {group.bound.value} {spelled(group.mines)}"
        needs = self._needs(inference, names, "only " * (group.bound is Bound.AT_MOST))
        if inference.is_least and inference.spare:
            room = spelled(inference.need - inference.mines)
            fit = "can fit" if inference.numbers else "there is room for"
            link = f", as {self._hold(inference)}. So" if inference.given else ", so"
            sentence = f"{needs} and {fit} only {room} outside group {group.letter}{link} {holds}."
        elif inference.given:
            sentence = f"{needs}, and {self._hold(inference)}, so group {holds}."
        elif inference.spare or not inference.numbers:
            sentence = f"{needs}, so group {holds}."
        else:
            mines = its_mines(inference.need, self._is_reduced(inference))
            sentence = f"{names.all_numbers()} has {mines} in group {group.letter}."
        return sentence[0].upper() + sentence[1:]

    def _is_reduced(self, inference: Inference) -> bool:
        return inference.need < sum(map(self._position.number_at, inference.numbers))

    def _needs(self, inference: Inference, names: ByCoordinates, only: str) -> str:
        if not inference.numbers:
            return f"{only}{are_left(inference.need, self._position)}"
        mine = "more mine" if self._is_reduced(inference) else "mine"
        needs = "share no cell and need" if inference.numbers[1:] else "needs"
        return f"{names.all_numbers()} {needs} {only}{amount(inference.need, mine)}"

    def _hold(self, inference: Inference) -> str:
        """Say how many mines the groups that it is given hold together."""
        groups = list(map(self._group, inference.given))
        if len(groups) > _MOST_NAMED:
            subject = f"{spelled(len(groups))} groups hold"
        elif len(groups) > 1:
            subject = f"groups {listed(sorted(group.letter for group in groups))} hold"
        else:
            subject = f"group {groups[0].letter} holds"
        bound = next((f"{group.bound.value} " for group in groups if group.bound is not Bound.EXACTLY), "")
        return f"{subject} {bound}{spelled(sum(group.mines for group in groups))}"

    def _group(self, inference: Inference) -> Group:
        bound = Bound.AT_LEAST if inference.is_least else Bound.AT_MOST
        name = self._letters.setdefault(inference.cells, letter(len(self._letters)))
        return Group(
            cells_in(inference.cells), Bound.EXACTLY if inference.is_exact else bound, inference.mines, name
        )


def _cells_of(groups: Iterable[Inference]) -> int:
    return union(group.cells for group in groups)
