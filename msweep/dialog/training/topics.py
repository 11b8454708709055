"""The list of topics, under the score of the round that has just ended, if one has."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from msweep.dialog.app import App, Page
from msweep.dialog.commands import Actions, Command
from msweep.dialog.language import InputError, by_place, words_of
from msweep.dialog.training import words
from msweep.dialog.training.commands import TOPICS_OFFERS
from msweep.dialog.training.lessons import MIXED, RUSH
from msweep.dialog.views import View, Views
from msweep.storage.training import TrainingProgress
from msweep.text import quoted
from msweep.training.puzzles import TOPICS

NAMES = list(words.SUMMARIES)


class Choice(NamedTuple):
    topic: str | None = None  # None for a mix.
    is_rush: bool = False

    @property
    def name(self) -> str:
        """Its row in the list."""
        return RUSH if self.is_rush else self.topic or MIXED


def choice_in(typed: list[str]) -> Choice | None:
    """Read a topic's name, or `rush` with or without one. Return None for any other line."""
    name, after, *_ = *typed, "", ""
    if name != RUSH:
        return Choice(None if name == MIXED else name) if name in NAMES else None
    if after not in ("", MIXED, *TOPICS):
        raise InputError(f"unknown topic {quoted(after)}: type 'rush', or a topic after it, as in 'rush 1-2'")
    return Choice(after if after in TOPICS else None, is_rush=True)


class TopicsPage(Page):
    offers = TOPICS_OFFERS

    def __init__(
        self,
        app: App,
        progress: TrainingProgress,
        begin: Callable[[Choice], None],
        verdicts: tuple[bool, ...] = (),
        paused: tuple[Page, Choice] | None = None,
    ) -> None:
        """`paused` is the round under this page, which can go on."""
        super().__init__(app)
        self.progress = progress
        self.verdicts = verdicts
        self.paused = paused
        self.lit = paused[1].name if paused else words.suggested_topic(progress)
        self._begin = begin

    def shown_by(self, views: Views[View]) -> View:
        return views.topics(self)

    def asking(self) -> str:
        return "Topic:"

    def after_printing(self) -> bool:
        """In plain mode only a puzzle waits for a line, and a topic's name can be typed there."""
        self.app.back()
        return True

    def label_of(self, command: Command) -> str:
        begins_round = command is Command.GO_ON and not self._goes_back
        return f"train {self.lit}" if begins_round else super().label_of(command)

    def actions(self) -> Actions:
        return {
            Command.GO_ON: self.app.back if self._goes_back else lambda: self.answer(self.lit),
            Command.UP: lambda: self._light(-1),
            Command.DOWN: lambda: self._light(1),
            Command.QUIT: self._quit,
        }

    def answer(self, line: str) -> None:
        typed = words_of(line)
        if not typed:
            self.run(Command.GO_ON)
        elif choice := choice_in(typed):
            self._begin(choice)
        elif by_place(typed[0]) in (Command.QUIT.row.typed.lower(), Command.QUIT.row.name):
            self._quit()
        else:
            raise InputError(f"unknown topic {quoted(typed[0])}: type a name from the list, or Q to leave")

    @property
    def _goes_back(self) -> bool:
        return self.paused is not None and self.lit == self.paused[1].name

    def _light(self, step: int) -> None:
        self.lit = NAMES[(NAMES.index(self.lit) + step) % len(NAMES)]

    def _quit(self) -> None:
        if self.paused:
            self.app.remove(self.paused[0])
        self.app.back()
