"""A page whose commands can be typed at a prompt, by letter or by name."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msweep.dialog.app import App, Page
from msweep.dialog.commands import Actions, Command
from msweep.dialog.language import Line, Option, by_place, info, is_numeric, pick, words_of
from msweep.engine.cells import Cell
from msweep.text import whole_number


class TypedPage(Page):
    """A subclass gives `answer_cell`, for the lines that begin with a column and a row."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.wants_help = False
        self._printed_options = ""

    def answer_cell(self, words: list[str]) -> None:
        raise NotImplementedError

    def blank_line(self) -> Command | None:
        """The command that Enter alone stands for just now."""
        return None

    def actions(self) -> Actions:
        return super().actions() | {Command.HELP: self._ask_for_help}

    def options(self) -> list[Option]:
        actions = self.actions()
        typed = (each for each in self.offers if each.takes_cell or each in actions)
        return [self._option(command) for command in typed if self.label_of(command)]

    def answer(self, line: str) -> None:
        words = words_of(line)
        if not words:
            if command := self.blank_line():
                self.run(command)
        elif is_numeric(words[0]):
            self.answer_cell(words)
        else:
            actions = self.actions()
            typed = [each for each in self.offers if each is Command.OPEN or each in actions]
            letters = {each.row.also_typed: each.row.name for each in typed}
            pick(letters.get(by_place(words[0]), words[0]), list(map(self._option, typed))).act()

    def new_options_line(self) -> Iterator[Line]:
        """Plain mode's line of commands, unless it is the same as last time."""
        if (line := self._options_line()) and line != self._printed_options:
            yield info(line)

    def after_printing(self) -> bool:
        self.wants_help, self._printed_options = False, self._options_line()
        return False

    def _options_line(self) -> str:
        return ", ".join(f"{each.key} {each.summary}" for each in self.options())

    def _option(self, command: Command) -> Option:
        name = "" if command.takes_cell else command.row.name
        return Option(command.row.typed, name, self.label_of(command), partial(self.run, command))

    def _ask_for_help(self) -> None:
        self.wants_help = True


def typed_target(line: str, size: Cell) -> tuple[int | None, int | None]:
    """The column and the row that a half-typed line names so far, on a board of this width and height."""
    x, y = (whole_number(word) for word in [*words_of(line[:80]), "", ""][:2])
    if x is None or not 0 <= x < size[0]:
        return None, None
    return x, y if y is not None and 0 <= y < size[1] else None
