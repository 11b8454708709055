"""What a player knows of a board, which is the solver's only input."""

from collections.abc import Hashable, Sequence
from functools import cache

from msweep.engine.cells import NEIGHBOURS, STRIDE, byte_table, cell_at, indices_of
from msweep.engine.errors import MsweepError

MAX_ROWS = 255
COVERED = ".F?*RX"  # The last three are what the end of a game shows under a cover.
DIGITS = "012345678"
_VALUES = byte_table(lambda byte: max(0, DIGITS.find(chr(byte))))
_WITHOUT_MARKS = bytes.maketrans(b"F?", b"..")


class PositionError(MsweepError):
    """No placing of mines fits the position, or it is too tall to solve."""

    clashes: Sequence[list[int]] = ()  # Groups of numbers, by index, that cannot all be right.


def check_height(rows: int) -> None:
    if rows > MAX_ROWS:
        raise PositionError(f"the solver takes boards up to {MAX_ROWS} rows high, and this has {rows}")


class Position:
    """The rows as the player sees them, the mine counts, and what earlier moves gave away."""

    def __init__(
        self,
        rows: list[str],
        mines: int | None = None,
        hidden_rewinds: int = 0,
        known_rewinds: frozenset[int] = frozenset(),
        known_mines: frozenset[int] = frozenset(),
        known_safe: frozenset[int] = frozenset(),
        first_move_safe: bool = False,
    ) -> None:
        """`mines` is the total, if it is known. The three sets hold the indices of covered cells."""
        check_height(len(rows))
        self.rows = rows = [row.replace("f", "F") for row in rows]
        # The tiles are laid out like the field's buffer, so that the same indices and offsets hold.
        gap = " " * (STRIDE - len(rows[0]))
        self.tiles = bytearray(" " * (STRIDE + 1) + gap.join(rows), "ascii")
        self.mines = mines
        self.known_rewinds = known_rewinds.union(indices_of(ord("R"), self.tiles))
        self.known_mines = known_mines.union(indices_of(ord("*"), self.tiles))
        self.known_safe = known_safe.union(indices_of(ord("X"), self.tiles))
        self.hidden_rewinds = hidden_rewinds  # All unspent ones, known or not.
        self.first_move_safe = first_move_safe  # True only while nothing is open.

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @property
    def rewinds_can_hide(self) -> bool:
        """Tell whether a cell with no normal mine may still turn out to be a rewind mine."""
        return self.hidden_rewinds > len(self.known_rewinds) and not self.first_move_safe

    def facts(self) -> Hashable:
        """Return a key that leaves out the player's marks, since they do not change the odds."""
        known = self.known_rewinds, self.known_mines, self.known_safe
        tiles = bytes(self.tiles.translate(_WITHOUT_MARKS))
        return tiles, self.mines, self.hidden_rewinds, known, self.first_move_safe

    def lanes(self, characters: str) -> int:
        return int.from_bytes(self.tiles.translate(_one_of(characters)), "little")

    def character_at(self, index: int) -> str:
        """Return the cell's character, or a space if the index is off the board."""
        return chr(self.tiles[index]) if index < len(self.tiles) else " "

    def neighbours(self, index: int, characters: str) -> list[int]:
        """List the cells around `index` that show one of these characters."""
        return [index + step for step in NEIGHBOURS if self.character_at(index + step) in characters]

    def number_at(self, index: int) -> int:
        return _VALUES[self.tiles[index]]

    def name_of(self, number: int) -> str:
        return f"the {self.number_at(number)} at {cell_at(number)}"

    def values(self) -> int:
        return int.from_bytes(self.tiles.translate(_VALUES), "little")


@cache
def _one_of(characters: str) -> bytes:
    return byte_table(lambda byte: chr(byte) in characters)
