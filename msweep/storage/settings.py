"""What the menus remember: a file of `name = value` lines that people may edit."""

from __future__ import annotations

import os

from msweep.engine import levels
from msweep.engine.errors import BadValueError, MsweepError, look_up
from msweep.engine.rules import DEFAULT_RULES, RULES
from msweep.formats.decoding import decode, lines_of
from msweep.storage.files import data_path, read_limited, write_whole
from msweep.text import printable, quoted, reason, whole_number

VERSION = 1
MAX_BYTES = 64 << 10
THEMES = ("google", "classic", "contrast", "mono")
GLYPHS = ("auto", "emoji", "unicode", "ascii")
KEYS = {
    "left": "h",
    "down": "j",
    "up": "k",
    "right": "l",
    "open": "space",
    "flag": "f",
    "question": "m",
    "hint": "i",
    "odds": "o",
    "pause": "p",
    "undo": "z",
    "give-up": "d",
    "restart": "r",
    "quit": "q",
    "help": "?",
}
DEFAULTS = {
    "rules": DEFAULT_RULES,
    "size": "20x10",
    "mines": "normal",
    "rewinds": "some",
    "no-guess": "off",
    "theme": THEMES[0],
    "glyphs": GLYPHS[0],
    "animations": "on",
    **{f"key.{command}": key for command, key in KEYS.items()},
}
_SWITCH = ("on", "off")
_CHOICES = {
    "rules": tuple(RULES),
    "no-guess": _SWITCH,
    "theme": THEMES,
    "glyphs": GLYPHS,
    "animations": _SWITCH,
}


class Settings:
    """The values in force. A fault in the file is a warning, and stops the file from being written."""

    def __init__(self) -> None:
        self.path = data_path("settings.ini")
        _, self._values, self.warnings = self._load()

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def override(self, name: str, value: str) -> None:
        """For this run only."""
        self._values[name] = value

    def change(self, changes: dict[str, str]) -> list[str]:
        """Use `changes` from now on, and remember them. Returns warnings."""
        for name in changes:
            check(name, self._values | changes)
        self._values |= changes
        # Read again, so that another game's changes and a person's comments survive.
        lines, stored, faults = self._load()
        if any(name in changes for name in ("size", "mines", "rewinds")):
            changes = {name: self[name] for name in ("size", "mines", "rewinds")} | changes
        try:
            if faults:
                raise OSError("the file has a fault, and is left as it is")
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            write_whole(self.path, _rewritten(lines, stored | changes).encode())
        except OSError as error:
            return [f"Settings hold for this run only: {reason(error)} ({printable(self.path)})."]
        return []

    def _load(self) -> tuple[list[str], dict[str, str], list[str]]:
        try:
            lines = lines_of(decode(read_limited(self.path, MAX_BYTES)))
        except (FileNotFoundError, NotADirectoryError):
            lines = []
        except OSError as error:
            return (
                [],
                dict(DEFAULTS),
                [f"Cannot read the settings: {reason(error)} ({printable(self.path)})."],
            )
        values, faults = _parse(lines)
        warnings = [f"Settings line {number} is ignored: {fault}." for number, fault in sorted(faults)[:3]]
        return lines, values, warnings + [f"Mend or delete {printable(self.path)}."] * bool(faults)


def check(name: str, values: dict[str, str]) -> None:
    """Refuse a value that is bad in itself, or beside the others."""
    value = values[name]
    if name in _CHOICES:
        look_up(name, value, dict.fromkeys(_CHOICES[name]))
    elif name == "size":
        parse_size(value)
    elif name == "mines":
        mine_count(values["size"], value)
    elif name == "rewinds":
        rewind_count(mine_count(values["size"], values["mines"]), value)
    elif value != "space" and (len(value) != 1 or not value.isprintable() or value in "0123456789:"):
        raise BadValueError(
            f"{quoted(value)} is no key: use 'space' or one character, but not a digit or ':'"
        )
    elif rivals := [
        other for other in values if other.startswith("key.") and other != name and values[other] == value
    ]:
        raise BadValueError(f"{quoted(value)} is already the key for {rivals[0][4:]}")


def parse_size(text: str) -> tuple[int, int]:
    width, height = map(whole_number, text.lower().replace("×", "x").replace(" ", "").partition("x")[::2])
    if width is None or height is None:
        raise BadValueError(f"{quoted(text)} is no size: write the width and the height as in 20x10")
    return levels.check_size(width, height)


def mine_count(size: str, mines: str) -> int:
    width, height = parse_size(size)
    if (count := whole_number(mines)) is not None:
        return levels.check_mines(count, width, height)
    return levels.mines_at_density(width * height, look_up("density", mines, levels.DENSITIES))


def rewind_count(mines: int, rewinds: str) -> int:
    if (count := whole_number(rewinds)) is not None:
        return levels.check_rewind_count(count, mines)
    look_up("rewind mode", rewinds, dict.fromkeys(levels.REWIND_MODES))
    return levels.rewinds_in_mode(rewinds, mines)


def _split(line: str) -> tuple[str, str] | None:
    """The name and value on a line; None for a comment or a blank."""
    name, _, value = line.lower().partition("=")
    if not line.strip() or line.lstrip()[0] in "#;":
        return None
    return name.strip(), value.strip().partition(" #")[0].strip()


def _parse(lines: list[str]) -> tuple[dict[str, str], list[tuple[int, str]]]:
    values, given, faults = dict(DEFAULTS), {}, []
    for number, line in enumerate(lines, 1):
        if (pair := _split(line)) is None:
            continue
        name, value = pair
        if name == "version":
            if value != str(VERSION):
                faults.append(
                    (number, f"version {quoted(value)} is not {VERSION}, so it needs a newer msweep")
                )
        elif name not in DEFAULTS:
            faults.append((number, f"{quoted(name)} is no setting; lines look like 'theme = google'"))
        else:
            values[name], given[name] = value, number
    # Dropping a bad value can spoil another, as when a default key comes back: go on until none does.
    while fault := _first_fault(values, given):
        name, message = fault
        faults.append((given.pop(name), message))
        values[name] = DEFAULTS[name]
    return values, faults


def _first_fault(values: dict[str, str], given: dict[str, int]) -> tuple[str, str] | None:
    for name in DEFAULTS:
        try:
            if name in given and values[name] != DEFAULTS[name]:
                check(name, values)
        except MsweepError as error:
            return name, str(error)
    return None


def _rewritten(lines: list[str], values: dict[str, str]) -> str:
    wanted = {"version": str(VERSION)} | values
    absent = dict(wanted)
    out = []
    for line in lines:
        if pair := _split(line):
            absent.pop(pair[0], None)
        out.append(f"{pair[0]} = {wanted[pair[0]]}" if pair and pair[1] != wanted[pair[0]] else line)
    kept = "\n".join(out).rstrip() or "# msweep's settings. The menus change them, and so may you."
    return "\n".join([kept, *(f"{name} = {value}" for name, value in absent.items()), ""])
