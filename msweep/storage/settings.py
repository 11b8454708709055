"""What the menus remember, and which values go together."""

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple

from msweep.engine import levels
from msweep.engine.errors import BadValueError
from msweep.engine.levels import DENSITIES, Density, Level, RewindMode
from msweep.engine.rules import DEFAULT_RULES, RULES, Rules
from msweep.text import quoted, whole_number

ZOOMS = range(1, 5)
# No binding may take the default key of a command of the first release. A binding may take
# the default of a later command, as it could have been stored before that command existed.
_FIRST_COMMANDS = "open flag question left down up right undo give-up hint odds pause restart quit help"

Keys = Mapping[str, str]  # It maps a command's name to its one character.


class ThemeName(Enum):
    GOOGLE = "google"
    CLASSIC = "classic"
    CONTRAST = "contrast"
    MONO = "mono"


class GlyphSet(Enum):
    AUTO = "auto"
    EMOJI = "emoji"
    UNICODE = "unicode"
    ASCII = "ascii"


class TileKind(Enum):
    AUTO = "auto"
    IMAGES = "images"
    SEXTANTS = "sextants"
    BLOCKS = "blocks"


class Settings(NamedTuple):
    rules: Rules = RULES[DEFAULT_RULES]
    size: tuple[int, int] = (20, 10)
    mines: Density | int = Density.NORMAL
    rewinds: RewindMode | int = RewindMode.SOME
    no_guess: bool = False
    theme: ThemeName = ThemeName.GOOGLE
    glyphs: GlyphSet = GlyphSet.AUTO
    animations: bool = True
    zoom: int | None = None  # None stands for the largest that fits.
    tiles: TileKind = TileKind.AUTO
    fade_numbers: bool = False
    hide_clock: bool = False
    keys: Keys = MappingProxyType({})  # Only those that the player has bound.

    @property
    def allows_rewinds(self) -> bool:
        return self.rules.has_rewinds and not self.no_guess

    @property
    def level(self) -> Level:
        return Level(*self.size, self.mine_count(), self.rewind_count() if self.allows_rewinds else 0)

    def mine_count(self) -> int:
        width, height = self.size
        if isinstance(self.mines, Density):
            return levels.mines_at_density(width * height, DENSITIES[self.mines])
        return levels.check_mines(self.mines, width, height)

    def rewind_count(self) -> int:
        if isinstance(self.rewinds, RewindMode):
            return levels.rewinds_in_mode(self.rewinds, self.mine_count())
        return levels.check_rewind_count(self.rewinds, self.mine_count())

    def at_level(self, name: str) -> "Settings":
        level = levels.LEVELS[name]
        return self._replace(size=(level.width, level.height), mines=level.mines, rewinds=RewindMode.SOME)

    def keys_in_force(self, defaults: Keys) -> dict[str, str]:
        """The key of each command in `defaults`. One whose default is bound to another has none."""
        bound = {name: key for name, key in self.keys.items() if name in defaults}
        return {name: key for name, key in defaults.items() if key not in bound.values()} | bound


def check_key(name: str, bound: Keys, defaults: Keys) -> None:
    """Refuse the binding of `name`, if it is bad in itself or beside the others."""
    key = bound[name]
    if len(key) != 1 or not key.isprintable() or key in "0123456789:":
        raise BadValueError(f"{quoted(key)} is no key: use 'space' or one character, but not a digit or ':'")
    reserved = {other: default for other, default in defaults.items() if other in _FIRST_COMMANDS.split()}
    for other, others_key in (reserved | dict(bound)).items():
        if other != name and others_key == key:
            raise BadValueError(f"{quoted(key_name(key))} is already the key for {other}")


def key_name(key: str) -> str:
    return "space" if key == " " else key


def parse_key(word: str) -> str:
    return " " if word == "space" else word


def parse_size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().replace("×", "x").replace(" ", "").partition("x")
    columns, rows = whole_number(width), whole_number(height)
    if columns is None or rows is None:
        raise BadValueError(f"{quoted(text)} is no size: write the width and the height as in 20x10")
    return levels.check_size(columns, rows)
