"""Read and write the settings as `name = value` lines, which people may edit."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msweep.engine.errors import BadValueError, MsweepError, look_up
from msweep.engine.levels import Density, RewindMode
from msweep.engine.rules import RULES
from msweep.storage.settings import (
    ZOOMS,
    GlyphSet,
    Keys,
    Settings,
    ThemeName,
    TileKind,
    check_key,
    key_name,
    parse_key,
    parse_size,
)
from msweep.text import quoted, whole_number

VERSION = 1
_KEY_PREFIX = "key."
_HEADING = "# msweep's settings. The menus change them, and so may you."
# Written only once they are changed, as an older release would call their lines faults.
_LATER_SETTINGS = ("zoom", "tiles", "fade-numbers", "hide-clock")
_SWITCH = {"on": True, "off": False}
ZOOM_WORDS: dict[str, int | None] = {"auto": None} | {str(zoom): zoom for zoom in ZOOMS}


class Fault(NamedTuple):
    line: int
    cause: str


class _Spelling(NamedTuple):
    read: Callable[[str], Any]
    write: Callable[[Any], str]


def _words(what: str, words: Mapping[str, object], or_count: bool = False) -> _Spelling:
    def read(text: str) -> object:
        count = whole_number(text) if or_count else None
        return look_up(what, text, words) if count is None else count

    def write(value: object) -> str:
        return next((word for word, meaning in words.items() if meaning == value), str(value))

    return _Spelling(read, write)


# The fields of Settings, in the order in which they are read: the size limits the counts.
_SPELLINGS = {
    "rules": _words("rules", RULES),
    "size": _Spelling(parse_size, lambda size: "{}x{}".format(*size)),
    "mines": _words("density", {mode.value: mode for mode in Density}, or_count=True),
    "rewinds": _words("rewind mode", {mode.value: mode for mode in RewindMode}, or_count=True),
    "no_guess": _words("no-guess", _SWITCH),
    "theme": _words("theme", {theme.value: theme for theme in ThemeName}),
    "glyphs": _words("glyphs", {glyphs.value: glyphs for glyphs in GlyphSet}),
    "animations": _words("animations", _SWITCH),
    "zoom": _words("zoom", ZOOM_WORDS),
    "tiles": _words("tiles", {tiles.value: tiles for tiles in TileKind}),
    "fade_numbers": _words("fade-numbers", _SWITCH),
    "hide_clock": _words("hide-clock", _SWITCH),
}
_FIELDS = {field.replace("_", "-"): field for field in _SPELLINGS}


def spelled(settings: Settings) -> dict[str, str]:
    """Give each setting's name and value as the file has them."""
    values = {name: _SPELLINGS[field].write(getattr(settings, field)) for name, field in _FIELDS.items()}
    return values | {_KEY_PREFIX + command: key_name(key) for command, key in settings.keys.items()}


def parse(lines: list[str], default_keys: Keys) -> tuple[Settings, list[Fault]]:
    """Read the settings. A line with a fault leaves its setting at the default."""
    given = {pair[0]: (number, pair[1]) for number, line in enumerate(lines, 1) if (pair := _split(line))}
    settings, faults = Settings(), []
    number, version = given.pop("version", (0, str(VERSION)))
    if version != str(VERSION):
        faults.append(
            Fault(number, f"version {quoted(version)} is not {VERSION}, so it needs a newer msweep")
        )
    for name, field in _FIELDS.items():
        if name in given:
            number, text = given.pop(name)
            try:
                changed = settings._replace(**{field: _SPELLINGS[field].read(text)})
                changed.rewind_count()
                settings = changed
            except MsweepError as error:
                faults.append(Fault(number, str(error)))
    bindings = {}
    for name, (number, text) in given.items():
        command = name.removeprefix(_KEY_PREFIX)
        if command != name and command in default_keys:
            bindings[command] = number, parse_key(text)
        else:
            faults.append(Fault(number, f"{quoted(name)} is no setting; lines look like 'theme = google'"))
    return settings._replace(keys=_good_keys(bindings, default_keys, faults)), sorted(faults)


def _good_keys(bindings: dict[str, tuple[int, str]], defaults: Keys, faults: list[Fault]) -> Keys:
    keys = {command: key for command, (_, key) in bindings.items()}
    # Dropping a binding brings its default back, which can spoil another: go on until none does.
    unchecked = list(keys)
    while unchecked:
        command = unchecked.pop(0)
        try:
            if keys[command] != defaults[command]:
                check_key(command, keys, defaults)
        except BadValueError as error:
            faults.append(Fault(bindings[command][0], str(error)))
            del keys[command]
            unchecked = list(keys)
    return keys


def rewritten(lines: list[str], settings: Settings) -> str:
    """Write `settings` into `lines`, keeping comments and spacing wherever a value stays."""
    wanted = {"version": str(VERSION)} | spelled(settings)
    absent = dict(wanted)
    for name in _LATER_SETTINGS:
        if wanted[name] == spelled(Settings())[name]:
            del absent[name]
    kept = []
    for line in lines:
        name, value = _split(line) or ("", "")
        absent.pop(name, None)
        if not name or _tidied(name, value) == wanted.get(name):
            kept.append(line)
        elif name in wanted:
            kept.append(f"{name} = {wanted[name]}")
    added = [f"{name} = {value}" for name, value in absent.items()]
    return "\n".join(["\n".join(kept).rstrip() or _HEADING, *added, ""])


def _tidied(name: str, value: str) -> str:
    with suppress(MsweepError, KeyError):
        spelling = _SPELLINGS[_FIELDS[name]]
        return spelling.write(spelling.read(value))
    return value


def _split(line: str) -> tuple[str, str] | None:
    """The name and the value on a line, or None for a comment or a blank."""
    if not line.strip() or line.lstrip()[0] in "#;":
        return None
    name, _, value = line.lower().partition("=")
    return name.strip(), value.strip().partition(" #")[0].strip()
