"""The main menu, which starts games and leads to every other page."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from msweep.dialog import pages
from msweep.dialog.app import App, Page
from msweep.dialog.game.daily import daily_level, daily_setup, today
from msweep.dialog.game.session import Session
from msweep.dialog.language import InputError, Option, pick, words_of
from msweep.dialog.menus.levels import MinesMenu, RewindsMenu, RulesMenu, SizeMenu
from msweep.dialog.menus.manual import ManualPage
from msweep.dialog.menus.options import OptionsMenu
from msweep.dialog.views import View, Views
from msweep.engine.dealer import fresh_seed
from msweep.engine.levels import level_name
from msweep.engine.recording import Setup
from msweep.storage import dailies, games, spoilers
from msweep.text import counted, tenths

_OTHER_NAMES = {
    "rewind": "rewinds",
    "high": "history",
    "scores": "history",
    "analyze": "analyse",
    "how": "help",
    "resume": "continue",
    "exit": "quit",
}


class MainMenu(Page):
    title = "Main menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.on_return()

    def shown_by(self, views: Views[View]) -> View:
        return views.main_menu(self)

    def on_return(self) -> None:
        self._can_continue = games.has_unfinished()
        self._days = dailies.peek_days(self.app.warn_once)

    def asking(self) -> str:
        return "Type an option and Enter:"

    def options(self) -> list[Option]:
        play, resume, *others = self._every_option()
        return [play, resume, *others] if self._can_continue else [play, *others]

    def answer(self, line: str) -> None:
        if words := words_of(line):
            # A game may have been left in another terminal since the menu was drawn.
            pick(_OTHER_NAMES.get(words[0], words[0]), self._every_option(), self.options()).act()

    def _every_option(self) -> list[Option]:
        app, settings = self.app, self.app.settings
        level, name = settings.level, self._level_name or "custom"
        ways_to_play = [
            Option("P", "play", f"a new {name} game", self._play),
            Option("C", "continue", "the saved game", self._continue),
            Option("D", "daily", self._daily_summary(), self._daily),
            Option(
                "T", "train", "puzzles: learn the rules and the patterns", partial(pages.open_training, app)
            ),
        ]
        density = level.mines / level.area
        choices = [
            Option("S", "size", f"{name}, {level.width}x{level.height}", self._opens(SizeMenu)),
            Option("M", "mines", f"{level.mines}, a density of {density:.1%}", self._opens(MinesMenu)),
            Option("R", "rewinds", counted(level.rewinds, "rewind mine"), self._opens(RewindsMenu)),
            Option("G", "rules", settings.rules.name, self._opens(RulesMenu)),
            Option("N", "no-guess", "boards for logic alone", self._toggle_no_guess, settings.no_guess),
            Option("O", "options", "theme, tiles, clock, keys", self._opens(OptionsMenu)),
        ]
        more = [
            Option("A", "analyse", "any position", partial(pages.open_analysis, app)),
            Option("I", "inspect", "the board's bytes", partial(pages.open_inspector_on_last_game, app)),
            Option("H", "history", "progress, records", partial(pages.open_history, app)),
            Option("L", "last", "replay last game", self._replay),
            Option("?", "help", "how to play", self._opens(ManualPage)),
            Option("Q", "quit", "leave msweep", self.app.back),
        ]
        groups = {"": ways_to_play, "settings": choices, "more": more}
        return [option._replace(group=group) for group, options in groups.items() for option in options]

    @property
    def _level_name(self) -> str | None:
        return level_name(self.app.settings.level, self.app.settings.allows_rewinds)

    def _daily_summary(self) -> str:
        level, day = daily_level(self.app.settings), today()
        results = {each.level: each for each in self._days.get(day, [])}
        text = f"today's {level} board, the same for everyone"
        if result := results.get(level) or next(iter(results.values()), None):
            outcome = f"won in {tenths(result.time_ms)} s" if result.won else "lost"
            text = f"today's {level} board" + (
                f": {outcome}" if result.level == level else f"; {result.level} {outcome}"
            )
        run = dailies.run_of_days(self._days, day) if self._days else 0
        return f"{text}, {counted(run, 'day')} in a row" if run else text

    def _opens(self, page: Callable[[App], Page]) -> Callable[[], None]:
        return lambda: self.app.open(page(self.app))

    def _play(self) -> None:
        settings = self.app.settings
        self._begin(Setup.dealt(settings.level, settings.rules, fresh_seed(), settings.no_guess))

    def _daily(self) -> None:
        self._begin(daily_setup(daily_level(self.app.settings), rules=self.app.settings.rules))

    def _begin(self, setup: Setup) -> None:
        pages.open_game(self.app, Session.go_on_or_begin(setup, self.app.warn_once))

    def _continue(self) -> None:
        self.on_return()
        pages.open_game(self.app, Session.resume(self.app.warn_once))

    def _toggle_no_guess(self) -> None:
        no_guess = not self.app.settings.no_guess
        self.app.remember(lambda old: old._replace(no_guess=no_guess))
        self.app.say(f"No-guess is {'on' if no_guess else 'off'}: {self.app.settings.level.describe()}.")

    def _replay(self) -> None:
        if (recording := spoilers.last_finished(self.app.warn_once)) is None:
            raise InputError("there is no game to replay yet: play one to its end")
        pages.open_replay(self.app, recording)
