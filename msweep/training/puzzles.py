"""A puzzle is a position with its right answers. Logic judges an answer, and never what lies under a cell."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from msweep.engine import view
from msweep.engine.cells import FLAG, OPEN, QUESTION, Cell, cell_at, index_of
from msweep.engine.errors import BadBoardError, RefusedMoveError
from msweep.engine.field import Field
from msweep.engine.moves import Action, Move
from msweep.review.grades import RISKY_MARGIN
from msweep.solver import proof as proofs
from msweep.solver.odds import analyse
from msweep.solver.position import DIGITS, Position
from msweep.solver.proof import Proof, prove, safe_near, way_on
from msweep.solver.steps import Pattern
from msweep.storage.training import PuzzleBoard
from msweep.training.places import Area, place_of

GUESS, MISTAKES = "guess", "mistakes"
DEALT_TOPICS = (*proofs.TOPICS, GUESS)  # The easiest comes first.
TOPICS = (*DEALT_TOPICS, MISTAKES)
_COVERS = {".": 0, "F": FLAG, "?": QUESTION}  # Any other character is an open cell.


class Puzzle:
    """Cells are indices into the field's buffer, except in a `Move`."""

    def __init__(self, board: PuzzleBoard) -> None:
        self.board = board
        self.topic = board.topic
        self.total = sum(row.count("*") for row in board.layout)
        rewinds = frozenset(cell for cell in _cells_with("R", board.layout) if not self._is_open(cell))
        self.position = Position(list(board.rows), self.total, known_rewinds=rewinds)
        self.odds = analyse(self.position)
        self.safe = self._unflagged(self.odds.safe)
        self.mines = self._unflagged(self.odds.mines)

    @property
    def mines_left(self) -> int:
        return self.total - self.position.lanes("F@").bit_count()

    @cached_property
    def risks(self) -> dict[int, float]:
        """The chance of a mine in each covered cell that has no flag."""
        return {cell: self.odds.chances[cell] for cell in self._unflagged(self.odds.chances)}

    @cached_property
    def best_guesses(self) -> list[int]:
        """The cells whose risk is close enough to the least, the safest first."""
        by_risk = sorted(self.risks, key=self.risks.__getitem__)
        return [cell for cell in by_risk if self.risks[cell] - self.risks[by_risk[0]] <= RISKY_MARGIN]

    @cached_property
    def misleading_flags(self) -> list[int]:
        """The flags that made a mistake look safe: they fill a number beside it, but are no certain mines."""
        if self.board.mistake is None:
            return []
        neighbours = self.position.neighbours
        beside = neighbours(index_of(*self.board.mistake), DIGITS)
        full = (each for each in beside if len(neighbours(each, "F@")) >= self.position.number_at(each))
        return sorted({flag for each in full for flag in neighbours(each, "F")} - {*self.odds.mines})

    @cached_property
    def proof(self) -> Proof | None:
        """The simplest way on. For a mistake: its mine, the wrong flag behind it, or a safe cell near it."""
        if self.board.mistake is None:
            return way_on(self.odds)
        opened = index_of(*self.board.mistake)
        if opened in self.mines:
            return prove(self.odds, [opened])
        if wrong_flags := [flag for flag in self.misleading_flags if flag in self.odds.safe]:
            return prove(self.odds, wrong_flags, opened)
        return safe_near(self.odds._replace(safe=self.safe), opened)

    @cached_property
    def place(self) -> tuple[Area, ...]:
        """Where a mistake's puzzle is answered. It is empty if the whole board may be used."""
        if not (self.board.mistake and self.proof):
            return ()
        step, (width, height) = self.proof.steps[-1], self.position.size
        numbers = [] if step.pattern is Pattern.COUNT else list(step.clues)
        place = place_of(self.board.mistake, list(map(cell_at, numbers or [self.proof.cell])), width, height)
        return () if Area(range(width), range(height)) in place else place

    def is_in_place(self, cell: Cell) -> bool:
        return not self.place or any(area.holds(cell) for area in self.place)

    def takes_flag_off(self, move: Move) -> bool:
        return self.position.character_at(index_of(move.x, move.y)) == "F"

    def is_right(self, move: Move) -> bool:
        """Judge a move. One that cannot be an answer, such as a move on an open cell, is refused."""
        cell, name = field_of(self.board).index(move.x, move.y), (move.x, move.y)
        if move.action not in (Action.OPEN, Action.FLAG):
            raise RefusedMoveError("a question mark is no answer: open a cell, or flag one")
        if not self.is_in_place(name):
            raise RefusedMoveError(f"{name} is away from the mistake: answer in {self.name_place()}")
        if self.topic == MISTAKES and self.takes_flag_off(move):
            return cell in self.odds.safe or cell in self.misleading_flags
        if cell not in self.risks:
            state = "is open" if self._is_open(cell) else "has a flag"
            raise RefusedMoveError(f"{name} {state} already: answer with another cell")
        if move.action is Action.OPEN:
            return cell in (self.best_guesses if self.topic == GUESS else self.safe)
        if cell in self.odds.rewinds:
            raise RefusedMoveError(f"{name} is a rewind mine, but the puzzle is about the other cells")
        return cell in self.mines

    def name_place(self) -> str:
        return ", or ".join(map(str, self.place))

    def as_json(self) -> dict[str, object]:
        return {
            "topic": self.topic,
            "position": self.board.rows,
            "total": self.total,
            "safe": [cell_at(cell) for cell in self.safe],
            "mines": [cell_at(cell) for cell in self.mines],
            "rewinds": [cell_at(cell) for cell in self.odds.rewinds],
            "proof": self.proof.as_json() if self.proof else None,
        }

    def _is_open(self, cell: int) -> bool:
        x, y = cell_at(cell)
        return self.board.rows[y][x] not in _COVERS

    def _unflagged(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if self.position.character_at(cell) != "F"]


def board_of(field: Field, topic: str, mistake: Cell | None = None, chord: Cell | None = None) -> PuzzleBoard:
    layout = view.rows(field.covered_copy(), view.X_RAY)
    return PuzzleBoard(topic, tuple(view.rows(field)), tuple(layout), mistake, chord)


def field_of(board: PuzzleBoard) -> Field:
    """Lay the board out on a new field. It may come from a file, so its two grids must agree."""
    field = Field.parse("\n".join(board.layout))
    for y, row in enumerate(board.rows):
        for x, character in enumerate(row):
            field.cells[field.index(x, y)] |= _COVERS.get(character, OPEN)
    if tuple(view.rows(field)) != board.rows:
        raise BadBoardError("the puzzle's numbers do not fit its mines")
    if board.mistake and field.cells[field.index(*board.mistake)] & OPEN:
        raise BadBoardError("the puzzle's mistake is on an open cell")
    if board.chord and not field.cells[field.index(*board.chord)] & OPEN:
        raise BadBoardError("the puzzle's chord is on a covered cell")
    return field


def _cells_with(character: str, rows: Iterable[str]) -> list[int]:
    return [index_of(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == character]
