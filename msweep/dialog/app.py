"""The conversation: a stack of pages, of which the top one takes each typed line."""

from __future__ import annotations

from collections.abc import Callable

from msweep.dialog.commands import DEFAULT_KEYS
from msweep.dialog.language import MAX_LINE, HarmlessError, InputError, Kind, Line, Option, sentence
from msweep.engine.errors import MsweepError
from msweep.engine.game import Game
from msweep.formats.dumps.board_pointer import POINTER
from msweep.storage.settings import Settings
from msweep.storage.settings_file import Change, SettingsFile


class Page:
    title = ""
    screen = "menu"  # the module in tui/screens that shows it

    def __init__(self, app: App) -> None:
        self.app = app

    def asking(self) -> str:
        """The prompt."""
        return "Enter to go back:"

    def facts(self) -> list[str]:
        """What to show above the options."""
        return []

    def options(self) -> list[Option]:
        return []

    def answer(self, line: str) -> None:
        """Act on a line. Raises MsweepError, with nothing changed, if it cannot."""
        self.app.back()

    def game_in_play(self) -> Game | None:
        return None

    def on_return(self) -> None:
        """Called when the page above this one has closed."""

    def close(self) -> None:
        """Called once, when the page is left or the program ends."""


class App:
    def __init__(self) -> None:
        self._settings_file = SettingsFile(DEFAULT_KEYS)
        self.pages: list[Page] = []
        self.messages: list[Line] = []
        self.refusal: MsweepError | None = None  # of the last attempt
        self._warned: set[str] = set()
        self.warn(*self._settings_file.warnings)

    @property
    def settings(self) -> Settings:
        return self._settings_file.values

    @settings.setter
    def settings(self, settings: Settings) -> None:
        """For this run only."""
        self._settings_file.values = settings

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def open(self, page: Page) -> None:
        self.pages.append(page)

    def back(self) -> None:
        self.pages.pop().close()
        if self.pages:
            self.page.on_return()

    def close(self) -> None:
        while self.pages:
            self.pages.pop().close()

    def on_show(self) -> None:
        """Call once the page is on the screen."""
        POINTER.point_at(self.page.game_in_play())

    def submit(self, line: str) -> bool:
        def answer() -> None:
            if len(line) > MAX_LINE:
                raise InputError(f"that line is too long: the limit is {MAX_LINE} characters")
            self.page.answer(line)

        return self.attempt(answer)

    def attempt(self, act: Callable[[], object]) -> bool:
        """Do what the player asked for, or say why not. Either replaces the messages."""
        self.messages = []
        self.refusal = None
        try:
            act()
        except MsweepError as error:
            self.refusal = error
            calm = Kind.INFO if isinstance(error, HarmlessError) else None
            self.messages.append(Line(Kind.ERROR, sentence(error), on_screen=calm))
        return self.refusal is None

    def say(self, *texts: str) -> None:
        self.messages += [Line(Kind.INFO, text) for text in texts]

    def warn(self, *texts: str) -> None:
        self.messages += [Line(Kind.WARNING, text) for text in texts]

    def warn_once(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self.warn(text)

    def remember(self, change: Change) -> None:
        for text in self._settings_file.change(change):
            self.warn_once(text)
