"""The menus for the look and the keys, and `SubMenu`, on which all sub-menus build."""

from __future__ import annotations

from functools import partial
from typing import Any

from msweep.dialog.app import App, Page
from msweep.dialog.commands import DEFAULT_KEYS, default_keys
from msweep.dialog.language import InputError, Option, pick, words_of
from msweep.dialog.pages import offers_of_every_page
from msweep.storage.settings import ZOOMS, GlyphSet, Settings, ThemeName, TileKind, key_name, parse_key
from msweep.storage.settings_text import spelled

# Each option of these settings has a letter, a value and a description.
_CHOICES: dict[str, list[tuple[str, object, str]]] = {
    "theme": [
        ("G", ThemeName.GOOGLE, "a chequered lawn"),
        ("C", ThemeName.CLASSIC, "winmine's raised grey tiles"),
        ("H", ThemeName.CONTRAST, "high contrast, safe for colour blindness"),
        ("M", ThemeName.MONO, "no colour"),
    ],
    "glyphs": [
        ("D", GlyphSet.AUTO, "the default: the best that the terminal should show"),
        ("E", GlyphSet.EMOJI, "pictures for flags and mines"),
        ("U", GlyphSet.UNICODE, "symbols and box drawing"),
        ("A", GlyphSet.ASCII, "plain characters only"),
    ],
    "tiles": [
        ("A", TileKind.AUTO, "the best that this terminal is known to show"),
        ("I", TileKind.IMAGES, "smooth pictures, where kitty's graphics protocol works"),
        ("S", TileKind.SEXTANTS, "fine pixels, where the terminal or its font has them"),
        ("B", TileKind.BLOCKS, "block characters, which work everywhere"),
    ],
    "zoom": [
        ("A", None, "the largest at which the board fits"),
        *(("", zoom, f"tiles of {2 * zoom}x{zoom} characters") for zoom in ZOOMS),
    ],
}
_KEYS_A_LINE = 4


class SubMenu(Page):
    """A blank line goes back with no change, and a good line goes back with one."""

    def asking(self) -> str:
        return f"{self.title} (Enter to go back):"

    def answer(self, line: str) -> None:
        if words := words_of(line):
            self.apply(words)
        self.app.back()

    def apply(self, words: list[str]) -> None:
        pick(words[0], self.options()).act()


class OptionsMenu(Page):
    title = "Options"

    def asking(self) -> str:
        return "Option (Enter to go back):"

    def options(self) -> list[Option]:
        app, settings, now = self.app, self.app.settings, spelled(self.app.settings)
        return [
            Option("T", "theme", now["theme"], partial(self._choose, "theme")),
            Option("I", "tiles", now["tiles"], partial(self._choose, "tiles")),
            Option("G", "glyphs", now["glyphs"], partial(self._choose, "glyphs")),
            Option("Z", "zoom", now["zoom"], partial(self._choose, "zoom")),
            Option(
                "A", "animations", "blasts, water and flowers", self._toggle_animations, settings.animations
            ),
            Option(
                "F", "fade", "numbers with all their flags fade", self._toggle_fade, settings.fade_numbers
            ),
            Option(
                "H", "hide-clock", "no clock or pace until the end", self._toggle_clock, settings.hide_clock
            ),
            Option("K", "keys", "see and change the keys", lambda: app.open(KeysMenu(app))),
        ]

    def answer(self, line: str) -> None:
        if words := words_of(line):
            pick(words[0], self.options()).act()
        else:
            self.app.back()

    def _choose(self, setting: str) -> None:
        self.app.open(ChoiceMenu(self.app, setting))

    def _toggle_animations(self) -> None:
        animations = not self.app.settings.animations
        self.app.remember(lambda old: old._replace(animations=animations))
        self.app.say(f"Animations are {'on' if animations else 'off'}.")

    def _toggle_clock(self) -> None:
        hide = not self.app.settings.hide_clock
        self.app.remember(lambda old: old._replace(hide_clock=hide))
        self.app.say(
            "The clock and the pace are hidden until a game ends." if hide else "The clock is shown."
        )

    def _toggle_fade(self) -> None:
        fade = not self.app.settings.fade_numbers
        self.app.remember(lambda old: old._replace(fade_numbers=fade))
        self.app.say(
            "Finished numbers fade, and one with too many flags stands out." if fade else "Fading is off."
        )


class ChoiceMenu(SubMenu):
    def __init__(self, app: App, setting: str) -> None:
        super().__init__(app)
        self.title = setting.capitalize()
        self._setting = setting

    def facts(self) -> list[str]:
        also = " In a game, + and - change it for that run." if self._setting == "zoom" else ""
        return [f"Now {self._word(self.app.settings)}.{also}"]

    def options(self) -> list[Option]:
        return [
            Option(letter, self._word(self._with(value, Settings())), about, partial(self._set, value))
            for letter, value, about in _CHOICES[self._setting]
        ]

    def _word(self, settings: Settings) -> str:
        return spelled(settings)[self._setting]

    def _with(self, value: Any, settings: Settings) -> Settings:
        return settings._replace(**{self._setting: value})

    def _set(self, value: object) -> None:
        self.app.remember(partial(self._with, value))
        self.app.say(f"{self.title}: {self._word(self.app.settings)}.")


class KeysMenu(SubMenu):
    title = "Keys"

    def facts(self) -> list[str]:
        keys = self._keys()
        pairs = [f"{name:12}{key_name(keys.get(name, 'none')):7}" for name in DEFAULT_KEYS]
        starts = range(0, len(pairs), _KEYS_A_LINE)
        return ["".join(pairs[start : start + _KEYS_A_LINE]).rstrip() for start in starts]

    def options(self) -> list[Option]:
        return [Option("D", "defaults", "put all keys back", self._reset)]

    def footnotes(self) -> list[str]:
        return ["Or type a command and its new key, such as flag g."]

    def apply(self, words: list[str]) -> None:
        bindings = [Option("", name, "", partial(self._bind, name, words[1:])) for name in DEFAULT_KEYS]
        pick(words[0], [*bindings, *self.options()]).act()

    def _keys(self) -> dict[str, str]:
        """The key of each command that has one on every page that takes it."""
        pages = map(default_keys, offers_of_every_page())
        lost = {name for page in pages for name in page.keys() - self.app.settings.keys_in_force(page)}
        return {
            name: key for name, key in {**DEFAULT_KEYS, **self.app.settings.keys}.items() if name not in lost
        }

    def _reset(self) -> None:
        self.app.remember(lambda old: old._replace(keys={}))
        self.app.say("All keys are back to their defaults.")

    def _bind(self, name: str, words: list[str]) -> None:
        if not words:
            raise InputError(f"missing key: type it as in '{name} g'")

        def bind(old: Settings) -> Settings:
            others = {other: key for other, key in old.keys.items() if other != name}
            return old._replace(keys=others | {name: parse_key(words[0])})

        had_keys = self._keys()
        self.app.remember(bind)
        self.app.say(f"The key for {name} is now {words[0]}.")
        for loser in had_keys.keys() - self._keys().keys():
            self.app.warn(f"That leaves {loser} with no key.")
