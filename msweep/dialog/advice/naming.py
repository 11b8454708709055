"""A sentence of a proof can name its numbers and cells in two ways: by coordinates, or by pointing."""

from collections.abc import Collection, Sequence

from msweep.engine.cells import Cell, cell_at
from msweep.solver.masks import members
from msweep.solver.position import Position
from msweep.text import listed

_MOST_LISTED = 10
_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# These words tell two or three equal numbers apart, from left to right or from top to bottom.
_PLACES = {
    2: (("left", "right"), ("upper", "lower")),
    3: (("left", "middle", "right"), ("top", "middle", "bottom")),
}


def cells_in(mask: int) -> tuple[Cell, ...]:
    return tuple(map(cell_at, members(mask)))


def spelled(count: int) -> str:
    """Spell a small count out, so that it is not taken for a number on the board."""
    return _SMALL_NUMBERS[count] if count < len(_SMALL_NUMBERS) else str(count)


def amount(count: int, noun: str) -> str:
    return f"{spelled(count)} {noun}{'' if count == 1 else 's'}"


def coordinates(cells: Sequence[Cell]) -> str:
    names = [str(cell) for cell in cells]
    if len(names) > _MOST_LISTED + 1:
        names[_MOST_LISTED:] = [f"{len(names) - _MOST_LISTED} other cells"]
    return listed(names)


class ByCoordinates:
    """This names everything in full, for a reader who sees no marks."""

    here = "there"

    def __init__(self, position: Position, numbers: Collection[int]) -> None:
        self.position = position
        self._numbers = numbers

    def all_numbers(self) -> str:
        is_short = 0 < len(self._numbers) <= _MOST_LISTED
        return listed(list(map(self.position.name_of, self._numbers))) if is_short else "the numbers"

    def some_numbers(self, group: Collection[int]) -> str:
        """Name some of the step's numbers, or return nothing if words cannot tell them from the others."""
        return listed(list(map(self.position.name_of, group)))

    def area(self, cells: int) -> str:
        return coordinates(cells_in(cells))

    def place_of(self, mines: int) -> str:
        """Say where known mines are, if the reader cannot see them as flags."""
        are_flagged = all(self.position.character_at(mine) == "F" for mine in members(mines))
        return "" if are_flagged else f", at {self.area(mines)}"


class ByPointing(ByCoordinates):
    """This names things by how they look, for a screen that lights the numbers and shades the cells."""

    here = "here"

    def all_numbers(self) -> str:
        values = list(map(self.position.number_at, self._numbers))
        if len(values) == 1:
            return f"this {values[0]}"
        return f"these {spelled(len(values))} numbers" if values else "the numbers"

    def some_numbers(self, group: Collection[int]) -> str:
        names = list(dict.fromkeys(self._name(number, group) for number in group))
        return listed(names) if all(names) else ""

    def area(self, cells: int) -> str:
        count = cells.bit_count()
        return {1: "the shaded cell", 2: "the two shaded cells"}.get(count, "the shaded cells")

    def place_of(self, mines: int) -> str:
        return ""

    def _name(self, number: int, group: Collection[int]) -> str:
        value = self.position.number_at(number)
        equals = [other for other in self._numbers if self.position.number_at(other) == value]
        if all(other in group for other in equals):
            return f"the {value}" if len(equals) == 1 else f"the {spelled(len(equals))} {value}s"
        for axis, words in enumerate(_PLACES.get(len(equals), ())):
            places = sorted({cell_at(other)[axis] for other in equals})
            if len(places) == len(equals):
                return f"the {words[places.index(cell_at(number)[axis])]} {value}"
        return ""
