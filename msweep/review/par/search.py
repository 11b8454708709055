"""The search for par runs a slice at a time, and ends with moves that win the board."""

from collections.abc import Iterator

from msweep.engine.cells import FLAG, OPEN, REWIND, cell_at
from msweep.engine.field import Field
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.review.par.annealing import anneal
from msweep.review.par.board import ChordBoard
from msweep.review.par.greedy import greedy_chords

TALLEST_BOARD = 99
_MS_BETWEEN_CLICKS = 400  # At this speed, the eye can follow a solution.


class ParSearch:
    """Call `advance` until `done` is true. Each call does a small piece of the work.

    `moves` then wins the board under the classic rules. It stays None where there is no par: with no
    board, with rewind mines, or with more than 99 rows.
    """

    def __init__(self, field: Field | None) -> None:
        self.moves: list[Move] | None = None
        self._slices: Iterator[None] = iter(())
        self.done = True
        if field is not None and field.height <= TALLEST_BOARD and not field.count(REWIND):
            self._slices, self.done = self._search(field), False

    @property
    def par(self) -> int | None:
        return None if self.moves is None else len(self.moves)

    def advance(self) -> None:
        next(self._slices, None)

    def finish(self) -> None:
        while not self.done:
            self.advance()

    def _search(self, field: Field) -> Iterator[None]:
        board, chords = ChordBoard(field), []
        for number in greedy_chords(board):
            chords.append(number)
            yield
        for improved in anneal(board, chords):
            chords = improved
            yield
        self.moves, self.done = list(_moves(board, field.covered_copy(), set(chords))), True


def par_recording(field: Field, moves: list[Move]) -> Recording:
    """Make a game of par's moves, to be replayed."""
    steps = [Step(_MS_BETWEEN_CLICKS * number, move) for number, move in enumerate(moves)]
    return Recording(Setup.of_board(field.covered_copy(), RULES["classic"]), steps, steps[-1].time_ms)


def _moves(board: ChordBoard, field: Field, chords: set[int]) -> Iterator[Move]:
    """Play the chords on `field`, a group at a time, and open the targets that they leave covered."""
    cells = field.cells

    def open_cell(cell: int) -> Move:
        field.flood(*cell_at(cell))
        return Move(Action.OPEN, *cell_at(cell))

    for first in board.numbers:
        if first not in chords:
            continue
        # A player would start at an opening, which costs the same as starting at the number beside it.
        zeros = [cell for cell in board.safe_around[first] if cell not in board.mines_around]
        yield open_cell(zeros[0] if zeros else first)
        number: int | None = first
        while number is not None:
            chords.remove(number)
            yield from _chord(board, field, number)
            number = _nearest(number, [chord for chord in chords if cells[chord] & OPEN])
    yield from (open_cell(target) for target in board.targets if not cells[target] & OPEN)


def _chord(board: ChordBoard, field: Field, number: int) -> Iterator[Move]:
    covered = [cell for cell in board.safe_around[number] if not field.cells[cell] & OPEN]
    if not covered:
        return
    for mine in board.mines_around[number]:
        if not field.cells[mine] & FLAG:
            field.cells[mine] |= FLAG
            yield Move(Action.FLAG, *cell_at(mine))
    for cell in covered:
        field.flood(*cell_at(cell))
    yield Move(Action.CHORD, *cell_at(number))


def _nearest(origin: int, cells: list[int]) -> int | None:
    x, y = cell_at(origin)

    def distance(cell: int) -> tuple[int, int]:
        other_x, other_y = cell_at(cell)
        return (other_x - x) ** 2 + (other_y - y) ** 2, cell

    return min(cells, key=distance, default=None)
