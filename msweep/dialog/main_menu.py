"""The main menu."""

from __future__ import annotations

from msweep.dialog.app import Page
from msweep.dialog.language import InputError, Option, choose, words_of
from msweep.dialog.level_menus import (
    MinesMenu,
    RewindsMenu,
    RulesMenu,
    SizeMenu,
    allows_rewinds,
    chosen_level,
)
from msweep.dialog.manual import ManualPage
from msweep.dialog.option_menus import OptionsMenu
from msweep.dialog.playback import ReplayPage
from msweep.dialog.playing import GamePage
from msweep.dialog.rosters import RostersPage
from msweep.dialog.session import Session
from msweep.engine.dealer import fresh_seed
from msweep.engine.levels import level_name
from msweep.engine.recording import Setup
from msweep.engine.rules import RULES
from msweep.storage import games
from msweep.text import counted

_PAGES: dict[str, type[Page]] = {
    "size": SizeMenu,
    "mines": MinesMenu,
    "rewinds": RewindsMenu,
    "rules": RulesMenu,
    "scores": RostersPage,
    "options": OptionsMenu,
    "help": ManualPage,
}
_OTHER_NAMES = {"rewind": "rewinds", "high": "scores", "how": "help", "resume": "continue", "exit": "quit"}


class MainMenu(Page):
    title = "Main menu"

    def asking(self) -> str:
        return "Type an option and Enter:"

    def options(self) -> list[Option]:
        settings = self.app.settings
        level = chosen_level(settings)
        return [
            Option("P", "play", f"a new {level_name(level, allows_rewinds(settings)) or 'custom'} game"),
            Option("C", "continue", "the saved game"),
            Option("S", "size", f"{level.width}x{level.height}"),
            Option("M", "mines", f"{level.mines}, a density of {level.mines / level.area:.1%}"),
            Option("R", "rewinds", counted(level.rewinds, "rewind mine")),
            Option("G", "rules", settings["rules"]),
            Option("N", "no-guess", f"{settings['no-guess']}: boards that logic alone can finish"),
            Option("H", "scores", "high scores and statistics"),
            Option("L", "last", "replay the last game"),
            Option("O", "options", "theme, glyphs, animations, keys"),
            Option("?", "help", "how to play"),
            Option("Q", "quit", "leave msweep"),
        ]

    def answer(self, line: str) -> None:
        app, settings = self.app, self.app.settings
        if not (words := words_of(line)):
            return
        name = choose(_OTHER_NAMES.get(words[0], words[0]), self.options())
        if name == "play":
            setup = Setup.dealt(
                chosen_level(settings), RULES[settings["rules"]], fresh_seed(), settings["no-guess"] == "on"
            )
            app.open(GamePage(app, Session.begin(setup, app.warn_once)))
        elif name == "continue":
            app.open(GamePage(app, Session.resume(app.warn_once)))
        elif name == "no-guess":
            app.remember({name: "off" if settings[name] == "on" else "on"})
            app.say(f"No-guess is {settings[name]}: {chosen_level(settings).describe()}.")
        elif name == "last":
            if (recording := games.last_played()) is None:
                raise InputError("there is no game to replay yet: play one first")
            app.open(ReplayPage(app, recording))
        elif name == "quit":
            app.back()
        else:
            app.open(_PAGES[name](app))
