"""From a Unix terminal's bytes to events.

ncurses knows only the sequences in the terminfo entry, which for tmux and screen often lacks the
mouse protocol that reaches past column 223, and no entry has bracketed paste.
"""

import codecs
import re

from msweep.tui.terminal.events import Event, Key, Mouse, key_of

_SEQUENCE = re.compile(
    rb"\x1b(?:\[M(...)|\[\[.|\[([0-?]{0,32})[ -/]?([@-LN-Z\\-~]|(?<!\[)M)|O([@-~]))", re.DOTALL
)
_UNFINISHED = re.compile(rb"\x1b(?:\[M.{0,2}|\[\[|\[[0-?]{0,32}|O)?\Z", re.DOTALL)
_SGR_MOUSE = re.compile(rb"<(\d+);(\d+);(\d+)")
_BY_LETTER = {b"A": "up", b"B": "down", b"C": "right", b"D": "left", b"H": "home", b"F": "end", b"M": "enter"}
_BY_NUMBER = {b"1": "home", b"7": "home", b"4": "end", b"8": "end", b"5": "page-up", b"6": "page-down"}
_KEYPAD = dict(zip(b"pqrstuvwxyjklmno", "0123456789*+,-./", strict=True))  # in application mode
_BUTTONS = {0: "left", 1: "middle", 2: "right", 64: "wheel-up", 65: "wheel-down"}
_SHIFT, _ALT_OR_CTRL = 4, 8 | 16


class Decoder:
    def __init__(self) -> None:
        self._text = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._pending = b""
        self._pasting = False
        self._after_return = False

    @property
    def patience(self) -> float | None:
        """How many seconds to wait for the rest of something begun, before calling `give_up`."""
        if self._pending == b"\x1b" and not self._pasting:
            return 0.025  # probably the Esc key itself
        return 0.5 if self._pending or self._pasting else None

    def give_up(self) -> list[Event]:
        pending, self._pending, self._pasting = self._pending, b"", False
        return [Key("escape")] if pending == b"\x1b" else []

    def feed(self, data: bytes) -> list[Event]:
        data, self._pending = self._pending + data, b""
        events: list[Event] = []
        position = 0
        while (escape := data.find(0x1B, position)) >= 0:
            events += self._typed(data[position:escape])
            if sequence := _SEQUENCE.match(data, escape):
                events += self._decoded(sequence)
                position = sequence.end()
            elif _UNFINISHED.match(data, escape):
                self._pending = data[escape:]
                return events
            else:
                events += self._typed(b"\x1b")
                position = escape + 1
        return events + self._typed(data[position:])

    def _typed(self, data: bytes) -> list[Event]:
        events: list[Event] = []
        for char in self._text.decode(data):
            if char != "\n" or not self._after_return:
                events.append(key_of(char, self._pasting))
            self._after_return = char == "\r"
        return events

    def _decoded(self, sequence: re.Match[bytes]) -> list[Event]:
        old_mouse, arguments, final, keypad = sequence.groups(b"")
        if final == b"~" and arguments in (b"200", b"201"):
            self._pasting = arguments == b"200"
            return []
        if self._pasting:
            return self._typed(sequence[0])
        if old_mouse:
            return _press(*(byte - 32 for byte in old_mouse))
        if mouse := _SGR_MOUSE.fullmatch(arguments):
            return _press(*map(int, mouse.groups())) if final == b"M" else []
        if final == b"~":
            name = _BY_NUMBER.get(arguments.partition(b";")[0])
        else:
            name = _BY_LETTER.get(final or keypad) or (_KEYPAD.get(keypad[0]) if keypad else None)
        return [Key(name)] if name else []


def _press(code: int, column: int, row: int) -> list[Event]:
    button = _BUTTONS.get(code & ~(_SHIFT | _ALT_OR_CTRL))
    if button == "left" and code & _ALT_OR_CTRL:
        button = "right"
    return [Mouse(button, column - 1, row - 1)] if button else []
