"""Input, after the terminal's encoding has been taken off it."""

from typing import NamedTuple


class Key(NamedTuple):
    name: str  # one character, or a word such as "enter" or "page-up"
    pasted: bool = False


class Mouse(NamedTuple):
    button: str  # "left", "middle", "right", "wheel-up" or "wheel-down"
    x: int
    y: int


Event = Key | Mouse

_CONTROLS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x08": "backspace",
    "\x7f": "backspace",
    "\x1b": "escape",
    "\x04": "ctrl-d",
    "\x0c": "ctrl-l",
    "\x15": "ctrl-u",
    "\x17": "ctrl-w",
}


def key_of(char: str, pasted: bool = False) -> Key:
    """In a paste only line ends and tabs act. Other controls stay text, and spoil their line."""
    return Key(char if pasted and char not in "\r\n\t" else _CONTROLS.get(char, char), pasted)
