"""Name the numbers and cells of a proof in two ways: by coordinates, or by pointing."""

from collections.abc import Collection, Mapping, Sequence

from msweep.engine.cells import Cell, cell_at
from msweep.solver.masks import around, mask_of, members, union
from msweep.solver.position import Position
from msweep.text import listed

_MOST_LISTED = 10
_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLACES = ("left", "right"), ("upper", "lower")
_LETTERS = "ABCDEGHJKLNPQTUVWYZ"  # None stands for anything else on a board, or looks like a digit.


def cells_in(mask: int) -> tuple[Cell, ...]:
    return tuple(map(cell_at, members(mask)))


def spelled(count: int) -> str:
    """Spell a small count out, so that it is not taken for a number on the board."""
    return _SMALL_NUMBERS[count] if count < len(_SMALL_NUMBERS) else str(count)


def amount(count: int, noun: str) -> str:
    return f"{spelled(count)} {noun}{'' if count == 1 else 's'}"


def its_mines(count: int, are_last: bool = False) -> str:
    return f"its {'last ' * are_last}{'mine' if count == 1 else amount(count, 'mine')}"


def letter(place: int) -> str:
    """Name the first group A, the second B, and so on."""
    return _LETTERS[place % len(_LETTERS)]


def reduced_values(position: Position, needs: Mapping[int, int]) -> tuple[tuple[Cell, int], ...]:
    """List the numbers that need fewer mines than they show, with what they need."""
    return tuple((cell_at(each), need) for each, need in needs.items() if need != position.number_at(each))


def coordinates(cells: Sequence[Cell]) -> str:
    names = [str(cell) for cell in cells]
    if len(names) > _MOST_LISTED + 1:
        names[_MOST_LISTED:] = [f"{len(names) - _MOST_LISTED} other cells"]
    return listed(names)


class ByCoordinates:
    """Names everything in full, for a reader who sees no marks."""

    here, it = "there", "it"

    def __init__(self, position: Position, numbers: Collection[int]) -> None:
        self.position = position
        self._numbers = numbers

    def all_numbers(self) -> str:
        is_short = 0 < len(self._numbers) <= _MOST_LISTED
        return listed(list(map(self.position.name_of, self._numbers))) if is_short else "the numbers"

    def number(self, number: int) -> str:
        """Name one of two numbers."""
        return self.position.name_of(number)

    def area(self, cells: int) -> str:
        return coordinates(cells_in(cells))

    def among(self, cells: int) -> str:
        return f"among {self.area(cells)}"

    def somewhere_in(self, cells: int, mines: int) -> str:
        """Say where mines lie. One mine "in A and B" would read as one in each."""
        return f"in {self.area(cells).replace(' and ', ' or ')}" if mines == 1 else self.among(cells)

    def spread_over(self, cells: int) -> str:
        """Say where several numbers that share no cell have their mines."""
        return "between them, as they share no cell"

    def place_of(self, mines: int) -> str:
        """Say where a number's known mines are, unless they are just its flags."""
        flags = union(map(around, self._numbers)) & mask_of(self.position.lanes("F"))
        return "" if mines == flags else f", at {self.area(mines)}"


class ByPointing(ByCoordinates):
    """Names things by how they look, for a screen that lights the numbers and shades the cells."""

    here, it = "here", "this cell"

    def all_numbers(self) -> str:
        values = list(map(self.position.number_at, self._numbers))
        if len(values) == 1:
            return f"this {values[0]}"
        return f"these {spelled(len(values))} numbers" if values else "the numbers"

    def number(self, number: int) -> str:
        value = self.position.number_at(number)
        for other in self._numbers:
            if other != number and self.position.number_at(other) == value:
                axis = int(cell_at(other)[0] == cell_at(number)[0])
                return f"the {_PLACES[axis][cell_at(number)[axis] > cell_at(other)[axis]]} {value}"
        return f"the {value}"

    def area(self, cells: int) -> str:
        count = cells.bit_count()
        return {1: "the shaded cell", 2: "the two shaded cells"}.get(count, "the shaded cells")

    def among(self, cells: int) -> str:
        return f"in {self.area(cells)}"

    def somewhere_in(self, cells: int, mines: int) -> str:
        return self.among(cells)

    def spread_over(self, cells: int) -> str:
        return self.among(cells)

    def place_of(self, mines: int) -> str:
        return ""
