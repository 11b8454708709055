"""The menus for the look and the keys."""

from __future__ import annotations

from msweep.dialog.app import App, Page
from msweep.dialog.language import InputError, Option, choose, words_of
from msweep.dialog.submenu import SubMenu
from msweep.storage.settings import KEYS

_CHOICES = {
    "theme": [
        Option("G", "google", "a chequered lawn"),
        Option("C", "classic", "winmine's grey"),
        Option("H", "contrast", "high contrast, safe for colour blindness"),
        Option("M", "mono", "no colour"),
    ],
    "glyphs": [
        Option("D", "auto", "the default: the best that the terminal should show"),
        Option("E", "emoji", "pictures for flags and mines"),
        Option("U", "unicode", "symbols and box drawing"),
        Option("A", "ascii", "plain characters only"),
    ],
}


class OptionsMenu(Page):
    title = "Options"

    def asking(self) -> str:
        return "Option (Enter to go back):"

    def options(self) -> list[Option]:
        now = [Option(name[0].upper(), name, self.app.settings[name]) for name in (*_CHOICES, "animations")]
        return [*now, Option("K", "keys", "see and change the keys")]

    def answer(self, line: str) -> None:
        app = self.app
        if not (words := words_of(line)):
            app.back()
        elif (name := choose(words[0], self.options())) == "animations":
            app.remember({name: "off" if app.settings[name] == "on" else "on"})
            app.say(f"Animations are {app.settings[name]}.")
        else:
            app.open(KeysMenu(app) if name == "keys" else _ChoiceMenu(app, name))


class _ChoiceMenu(SubMenu):
    def __init__(self, app: App, setting: str) -> None:
        super().__init__(app)
        self.setting = setting
        self.title = setting.capitalize()

    def facts(self) -> list[str]:
        return [f"Now {self.app.settings[self.setting]}."]

    def options(self) -> list[Option]:
        return _CHOICES[self.setting]

    def apply(self, words: list[str]) -> None:
        self.app.remember({self.setting: choose(words[0], self.options())})
        self.app.say(f"{self.title}: {self.app.settings[self.setting]}.")


class KeysMenu(SubMenu):
    title = "Keys"

    def facts(self) -> list[str]:
        pairs = [f"{command:9}{self.app.settings[f'key.{command}']:8}" for command in KEYS]
        return ["".join(pairs[start : start + 4]).rstrip() for start in range(0, len(pairs), 4)]

    def options(self) -> list[Option]:
        return [
            Option("action key", "", "bind a key, as in: flag g"),
            Option("D", "defaults", "put all keys back"),
        ]

    def apply(self, words: list[str]) -> None:
        name = choose(words[0], [*(Option("", command, "") for command in KEYS), self.options()[1]])
        if name == "defaults":
            self.app.remember({f"key.{command}": key for command, key in KEYS.items()})
            self.app.say("All keys are back to their defaults.")
        elif len(words) < 2:
            raise InputError(f"missing key: type it as in '{name} g'")
        else:
            self.app.remember({f"key.{name}": words[1]})
            self.app.say(f"The key for {name} is now {words[1]}.")
