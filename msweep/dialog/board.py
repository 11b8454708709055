"""Pages on which cells are played share this way of taking typed moves and commands."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App, Page
from msweep.dialog.commands import Actions, Command
from msweep.dialog.language import (
    InputError,
    Line,
    Option,
    by_place,
    info,
    is_numeric,
    number,
    pick,
    words_of,
)
from msweep.engine.cells import Cell
from msweep.engine.game import Game
from msweep.engine.moves import Action, Outcome
from msweep.engine.recording import ClickKind
from msweep.text import quoted, whole_number

if TYPE_CHECKING:
    from msweep.solver.odds import Odds

_MARKS = {"f": Action.FLAG, "flag": Action.FLAG, "?": Action.QUESTION}


class BoardPage(Page):
    """A subclass gives `game` and `act`. `PlayScreen` adds the cursor and the mouse to any such page."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.last: Outcome | None = None  # The screen animates this move.
        self.remark: Remark | None = None  # The screen lights the cells of this hint or verdict.
        self.odds: Odds | None = None  # The screen shows these while they are set.
        self.wants_help = False
        self.on_screen = False  # A screen sets this. It can point at cells, where plain mode must name them.
        self._listed: list[str] = []

    @property
    def game(self) -> Game:
        raise NotImplementedError

    @property
    def start(self) -> Cell | None:
        """Give the cell that is marked as the place to begin, if there is one."""
        return None

    @property
    def hides_mines(self) -> bool:
        """Say whether a finished board is drawn as the player saw it, so that a proof can be followed."""
        return False

    def act(self, action: Action, x: int, y: int) -> None:
        """Open, flag or question-mark a cell. On a number, the first two are chords."""
        raise NotImplementedError

    def note_wasted(self, kind: ClickKind, cell: Cell | None) -> None:
        """Take note of a mouse click that asked for no move, if the page counts clicks."""

    def blank_line(self) -> Command | None:
        """Say which command Enter alone stands for just now."""
        return None

    def actions(self) -> Actions:
        return super().actions() | {Command.HELP: self._ask_for_help}

    def options(self) -> list[Option]:
        return [self._option(command) for command in self.offers if self.label_of(command)]

    def answer(self, line: str) -> None:
        words = words_of(line)
        if not words:
            if command := self.blank_line():
                self.run(command)
        elif is_numeric(words[0]):
            x, y = number(words, 0, "column", "3 4"), number(words, 1, "row", "3 4")
            if len(words) > 2 and by_place(words[2]) not in _MARKS:
                raise InputError(
                    f"unknown action {quoted(words[2])} after the cell: type F, ?, or nothing to open it"
                )
            self.act(_MARKS[by_place(words[2])] if len(words) > 2 else Action.OPEN, x, y)
        else:
            typed = [each for each in self.offers if each is Command.OPEN or each in self.actions()]
            letters = {each.row.also_typed: each.row.name for each in typed}
            pick(letters.get(by_place(words[0]), words[0]), list(map(self._option, typed))).act()

    def typed_target(self, line: str) -> tuple[int | None, int | None]:
        """Give the column and the row that a half-typed move names so far."""
        x, y = (whole_number(word) for word in [*words_of(line[:80]), "", ""][:2])
        if x is None or not 0 <= x < self.game.field.width:
            return None, None
        return x, y if y is not None and 0 <= y < self.game.field.height else None

    def changed_options(self) -> Iterator[Line]:
        """Give plain mode's line of commands, unless it is the same as last time."""
        before, self._listed = self._listed, [f"{each.key} {each.summary}" for each in self.options()]
        if self._listed and self._listed != before:
            yield info(", ".join(self._listed))

    def _option(self, command: Command) -> Option:
        name = "" if command.takes_cell else command.row.name
        return Option(command.row.typed, name, self.label_of(command), partial(self.run, command))

    def _ask_for_help(self) -> None:
        self.wants_help = True
