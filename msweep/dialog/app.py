"""A stack of pages, of which the top one takes each typed line."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import Flag
from functools import partial
from typing import ClassVar

from msweep.dialog.commands import DEFAULT_KEYS, Actions, Command, Offers
from msweep.dialog.language import MAX_LINE, HarmlessError, InputError, Kind, Line, Option, info, sentence
from msweep.dialog.views import View, Views
from msweep.engine.errors import MsweepError, RefusedMoveError
from msweep.engine.game import Game
from msweep.storage.settings import Settings
from msweep.storage.settings_file import Change, SettingsFile


class Page:
    """One step of the conversation, with its state and its sentences. It knows no terminal."""

    title = ""
    offers: ClassVar[Offers] = {}  # A menu has none, as it takes typed lines.

    def __init__(self, app: App) -> None:
        self.app = app

    def shown_by(self, views: Views[View]) -> View:
        return views.menu(self)

    @property
    def is_on_top(self) -> bool:
        return self.app.pages[-1:] == [self]

    @property
    def stage(self) -> Flag | None:
        """Where the page stands, if that decides which commands it takes."""
        return None

    def asking(self) -> str:
        """The words of the prompt."""
        return "Enter to go back:"

    def facts(self) -> list[str]:
        """The lines that a menu shows above its options."""
        return []

    def options(self) -> list[Option]:
        return []

    def footnotes(self) -> list[str]:
        """The lines that a menu shows under its options."""
        return []

    def answer(self, line: str) -> None:
        """Act on a typed line. If that cannot be done, raise MsweepError and change nothing."""
        self.app.back()

    def actions(self) -> Actions:
        """Say what carries out each command, but for those that need a cursor or a window."""
        return {Command.QUIT: self.app.back}

    def allows(self, command: Command) -> bool:
        return self.offers[command].is_enabled(self.stage)

    def label_of(self, command: Command) -> str:
        """Say what the command's button says, or give "" if it has none just now."""
        return self.offers[command].label_in(self.stage) if self.allows(command) else ""

    def run(self, command: Command) -> None:
        if not self.allows(command):
            raise RefusedMoveError(self.why_not(command))
        self.actions()[command]()

    def why_not(self, command: Command) -> str:
        """Say why the page does not take `command` at this stage."""
        return "that cannot be done just now"

    def game_in_play(self) -> Game | None:
        """The game that `msweep inspect --pid` should find."""
        return None

    def on_return(self) -> None:
        """Called when the page above this one has closed."""

    def before_printing(self) -> None:
        """Called in plain mode alone, to finish the work that a screen would do between its frames."""

    def while_waiting(self) -> None:
        """Called in plain mode alone, once the prompt is out, for work that need not delay it."""

    def on_end_of_input(self) -> bool:
        """Called in plain mode alone. Return True if the page has something left to print."""
        return False

    def after_printing(self) -> bool:
        """Called in plain mode alone. Return True if the page has moved on, and so waits for no line."""
        return False

    def close(self) -> None:
        """Called once, when the page is left or the program ends."""


def menu_lines(page: Page) -> Iterator[Line]:
    """The plain form of a menu."""
    yield from page.app.messages
    options = page.options()
    widest = max((len(option.label()) for option in options), default=0)
    yield from map(info, [page.title, *page.facts()])
    for option in options:
        switch = {None: "", True: "on: ", False: "off: "}[option.is_on]
        yield info(f"  {option.label():{widest}}  {switch}{option.summary}")
    yield from map(info, page.footnotes())


class App:
    def __init__(self) -> None:
        self._settings_file = SettingsFile(DEFAULT_KEYS)
        self.pages: list[Page] = []
        self.messages: list[Line] = []
        self.refusal: MsweepError | None = None  # Why the last attempt failed, if it did.
        self.to_copy: str | None = None  # For the next frame to hand to the terminal.
        self.to_print: str | None = None  # Printed whole once the screen is gone.
        self.is_plain = False
        # Copies through the system's own means, and returns where the text now is, if that is known.
        self.system_copy: Callable[[str], str] = lambda _: ""
        self._warned: set[str] = set()
        self.warn(*self._settings_file.warnings)

    @property
    def settings(self) -> Settings:
        """Settings that are assigned here hold for this run only. `remember` stores them too."""
        return self._settings_file.values

    @settings.setter
    def settings(self, settings: Settings) -> None:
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

    def remove(self, page: Page) -> None:
        """Close a page that may lie under others."""
        self.pages.remove(page)
        page.close()

    def close(self) -> None:
        while self.pages:
            self.pages.pop().close()

    def on_show(self) -> None:
        """Tell the inspector where the board is. Call this once the page is on the screen."""
        from msweep.formats.dumps.board_pointer import POINTER  # The first frame does not wait for ctypes.

        POINTER.point_at(self.page.game_in_play())

    def submit(self, line: str) -> bool:
        return self.attempt(partial(self._answer, line))

    def _answer(self, line: str) -> None:
        if len(line) > MAX_LINE:
            raise InputError(f"that line is too long: the limit is {MAX_LINE} characters")
        self.page.answer(line)

    def attempt(self, act: Callable[[], object]) -> bool:
        """Do what the player asked for, or say why not. Either way, the old messages go."""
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
        self.messages += map(info, texts)

    def warn(self, *texts: str) -> None:
        self.messages += [Line(Kind.WARNING, text) for text in texts]

    def copy(self, text: str, what: str) -> None:
        """A terminal never says whether it has copied, so the text is also printed at the end."""
        self.to_copy = self.to_print = text
        if place := self.system_copy(text):
            self.say(f"{what} is copied to {place}. It is printed when you leave, too.")
        else:
            self.say(f"{what} went to the terminal, which may ignore it. It is printed when you leave.")

    def warn_once(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self.warn(text)

    def remember(self, change: Change) -> None:
        for text in self._settings_file.change(change):
            self.warn_once(text)
