"""A page on which cells are opened and flagged."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App
from msweep.dialog.commands import Command
from msweep.dialog.language import InputError, by_place, number
from msweep.dialog.typed import TypedPage
from msweep.engine.cells import Cell
from msweep.engine.game import Game
from msweep.engine.moves import Action, Outcome
from msweep.engine.recording import ClickKind
from msweep.text import quoted

if TYPE_CHECKING:
    from msweep.solver.odds import Odds

_MARKS = {"f": Action.FLAG, "flag": Action.FLAG, "?": Action.QUESTION}


class BoardPage(TypedPage):
    """A subclass gives `game` and `act`. `PlayScreen` adds the cursor and the mouse to any such page."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.last: Outcome | None = None  # The move that the screen animates.
        self.renumbered: list[Cell] = []  # The numbers that the last move changed, if it was a rewind.

    @property
    def game(self) -> Game:
        raise NotImplementedError

    @property
    def takes_moves(self) -> bool:
        return self.allows(Command.OPEN)

    @property
    def remark(self) -> Remark | None:
        """The hint or verdict whose cells the screen lights."""
        return None

    @property
    def odds(self) -> Odds | None:
        """The odds, while they are shown."""
        return None

    @property
    def start(self) -> Cell | None:
        """The cell that is marked as the place to begin."""
        return None

    @property
    def hides_mines(self) -> bool:
        """Whether a finished board is drawn as the player saw it, so that a proof can be followed."""
        return False

    def act(self, action: Action, x: int, y: int) -> None:
        """Open, flag or question-mark a cell. On a number, the first two are chords."""
        raise NotImplementedError

    def note_wasted(self, kind: ClickKind, cell: Cell | None) -> None:
        """Take note of a mouse click that asked for no move, if the page counts clicks."""

    def answer_cell(self, words: list[str]) -> None:
        x, y = number(words, 0, "column", "3 4"), number(words, 1, "row", "3 4")
        if len(words) > 2 and by_place(words[2]) not in _MARKS:
            raise InputError(
                f"unknown action {quoted(words[2])} after the cell: type F, ?, or nothing to open it"
            )
        self.act(_MARKS[by_place(words[2])] if len(words) > 2 else Action.OPEN, x, y)
