"""The menus for the look and the keys."""

from __future__ import annotations

from functools import partial

from msweep.dialog.app import Page
from msweep.dialog.commands import DEFAULT_KEYS
from msweep.dialog.language import InputError, Option, pick, words_of
from msweep.dialog.menus.submenu import SubMenu
from msweep.storage.settings import ZOOMS, GlyphSet, Settings, ThemeName, key_name, parse_key
from msweep.storage.settings_text import spelled

_THEMES = {
    ThemeName.GOOGLE: ("G", "a chequered lawn"),
    ThemeName.CLASSIC: ("C", "winmine's raised grey tiles"),
    ThemeName.CONTRAST: ("H", "high contrast, safe for colour blindness"),
    ThemeName.MONO: ("M", "no colour"),
}
_GLYPHS = {
    GlyphSet.AUTO: ("D", "the default: the best that the terminal should show"),
    GlyphSet.EMOJI: ("E", "pictures for flags and mines"),
    GlyphSet.UNICODE: ("U", "symbols and box drawing"),
    GlyphSet.ASCII: ("A", "plain characters only"),
}
_KEYS_A_LINE = 4


class OptionsMenu(Page):
    title = "Options"

    def asking(self) -> str:
        return "Option (Enter to go back):"

    def options(self) -> list[Option]:
        app, now = self.app, spelled(self.app.settings)
        return [
            Option("T", "theme", now["theme"], lambda: app.open(ThemeMenu(app))),
            Option("G", "glyphs", now["glyphs"], lambda: app.open(GlyphsMenu(app))),
            Option("Z", "zoom", now["zoom"], lambda: app.open(ZoomMenu(app))),
            Option("A", "animations", now["animations"], self._toggle_animations),
            Option("K", "keys", "see and change the keys", lambda: app.open(KeysMenu(app))),
        ]

    def answer(self, line: str) -> None:
        if words := words_of(line):
            pick(words[0], self.options()).act()
        else:
            self.app.back()

    def _toggle_animations(self) -> None:
        animations = not self.app.settings.animations
        self.app.remember(lambda old: old._replace(animations=animations))
        self.app.say(f"Animations are {'on' if animations else 'off'}.")


class ThemeMenu(SubMenu):
    title = "Theme"

    def facts(self) -> list[str]:
        return [f"Now {self.app.settings.theme.value}."]

    def options(self) -> list[Option]:
        return [
            Option(letter, theme.value, about, partial(self._set, theme))
            for theme, (letter, about) in _THEMES.items()
        ]

    def _set(self, theme: ThemeName) -> None:
        self.app.remember(lambda old: old._replace(theme=theme))
        self.app.say(f"Theme: {theme.value}.")


class GlyphsMenu(SubMenu):
    title = "Glyphs"

    def facts(self) -> list[str]:
        return [f"Now {self.app.settings.glyphs.value}."]

    def options(self) -> list[Option]:
        return [
            Option(letter, glyphs.value, about, partial(self._set, glyphs))
            for glyphs, (letter, about) in _GLYPHS.items()
        ]

    def _set(self, glyphs: GlyphSet) -> None:
        self.app.remember(lambda old: old._replace(glyphs=glyphs))
        self.app.say(f"Glyphs: {glyphs.value}.")


class ZoomMenu(SubMenu):
    title = "Zoom"

    def facts(self) -> list[str]:
        return [f"Now {self.app.settings.zoom or 'auto'}. In a game, + and - change it for that run."]

    def options(self) -> list[Option]:
        sizes = [
            Option("", str(zoom), f"tiles of {2 * zoom}x{zoom} characters", partial(self._set, zoom))
            for zoom in ZOOMS
        ]
        return [Option("A", "auto", "the largest at which the board fits", partial(self._set, None)), *sizes]

    def _set(self, zoom: int | None) -> None:
        self.app.remember(lambda old: old._replace(zoom=zoom))
        self.app.say(f"Zoom: {zoom or 'auto'}.")


class KeysMenu(SubMenu):
    title = "Keys"

    def facts(self) -> list[str]:
        keys = self.app.settings.keys_in_force(DEFAULT_KEYS)
        pairs = [f"{name:10}{key_name(keys.get(name, 'none')):7}" for name in DEFAULT_KEYS]
        starts = range(0, len(pairs), _KEYS_A_LINE)
        return ["".join(pairs[start : start + _KEYS_A_LINE]).rstrip() for start in starts]

    def options(self) -> list[Option]:
        return [
            Option("action key", "", "bind a key, as in: flag g"),
            Option("D", "defaults", "put all keys back", self._reset),
        ]

    def apply(self, words: list[str]) -> None:
        bindings = [Option("", name, "", partial(self._bind, name, words[1:])) for name in DEFAULT_KEYS]
        pick(words[0], [*bindings, self.options()[-1]]).act()

    def _reset(self) -> None:
        self.app.remember(lambda old: old._replace(keys={}))
        self.app.say("All keys are back to their defaults.")

    def _bind(self, name: str, words: list[str]) -> None:
        if not words:
            raise InputError(f"missing key: type it as in '{name} g'")

        def bind(old: Settings) -> Settings:
            others = {other: key for other, key in old.keys.items() if other != name}
            return old._replace(keys=others | {name: parse_key(words[0])})

        had_keys = self.app.settings.keys_in_force(DEFAULT_KEYS)
        self.app.remember(bind)
        self.app.say(f"The key for {name} is now {words[0]}.")
        for loser in had_keys.keys() - self.app.settings.keys_in_force(DEFAULT_KEYS).keys():
            self.app.warn(f"That leaves {loser} with no key.")
