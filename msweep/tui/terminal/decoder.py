"""Turn a Unix terminal's bytes into events by ECMA-48, and drop unknown sequences whole.

ncurses knows only the sequences in the terminfo entry, which for tmux and screen often lacks the
mouse protocol that reaches past column 223, and no entry has bracketed paste.
"""

import codecs
import re

from msweep.tui.terminal.events import Answer, Char, CursorReport, Event, Key, key_of
from msweep.tui.terminal.mouse import MouseReports

_ESC = b"\x1b"
_SEQUENCE = re.compile(
    rb"""\x1b(?:
        \[M(?P<old_mouse>...)
      | \[\[(?P<linux_key>[@-~])
      | \[[0-9]+\$                                                # rxvt ends a shifted key with a dollar.
      | \[(?![M[])(?P<arguments>[0-?]*)(?P<intermediates>[ -/]*)(?P<final>[@-~])
      | O(?P<modifiers>[0-9;]*)(?P<shifted>[@-~])
      | (?P<string>[\]PX^_][^\x00-\x1f]*)(?:\x07|\x1b\\)               # An answer may be a string.
    )""",
    re.DOTALL | re.VERBOSE,
)
_UNFINISHED = re.compile(
    rb"\x1b(?:\[M.{0,2}|\[\[|\[[ -?]*|O[0-9;]*|[\]PX^_][^\x00-\x1f]*\x1b?|[\xc0-\xf7][\x80-\xbf]{0,2})?\Z",
    re.DOTALL,
)
# A sequence that was broken off, or Alt with a key.
_DROPPED = re.compile(rb"\x1b(?:\[[ -?]*[@-~]?|O[0-9;]*|[\xc0-\xf7][\x80-\xbf]{0,3}|[^\x1b])")
# rxvt and some others send Alt and an arrow as Esc and the arrow.
_ALT_PREFIX = re.compile(rb"\x1b(?=\x1b(?:\[(?!200~)[0-9;]*[A-Ha-d~$^@]|O[A-Za-d]))")
_UNFINISHED_AFTER_ALT = re.compile(rb"\x1b\x1b(?:\[[0-9;]*|O)?\Z")
_LATE_TAIL = re.compile(rb"\[|O.|P>|_G", re.DOTALL)
_HOVER_RUN = re.compile(rb"(?:\x1b\[<35;\d{1,5};\d{1,5}M)+")
_SGR_MOUSE = re.compile(rb"<(\d{1,5});(\d{1,5});(\d{1,5})")
_POSITION = re.compile(rb"(\d{1,5});(\d{1,5})")
_BY_LETTER = {b"A": Key.UP, b"B": Key.DOWN, b"C": Key.RIGHT, b"D": Key.LEFT, b"H": Key.HOME, b"F": Key.END}
_BY_NUMBER = {
    b"1": Key.HOME,
    b"7": Key.HOME,
    b"4": Key.END,
    b"8": Key.END,
    b"5": Key.PAGE_UP,
    b"6": Key.PAGE_DOWN,
}
_F2 = (b"\x1bOQ", b"\x1b[Q", b"\x1b[12~", b"\x1b[[B")
# The number pad sends these letters in application mode.
_KEYPAD = dict(zip(b"pqrstuvwxyjklmnoM", "0123456789*+,-./\r", strict=True))
_PASTE_BEGINS, _PASTE_ENDS = b"\x1b[200~", b"\x1b[201~"
_MAX_PENDING_BYTES = 4096
_ESCAPE_SECONDS, _SEQUENCE_SECONDS = 0.09, 0.5


class Decoder:
    def __init__(self) -> None:
        self._text = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._mouse = MouseReports()
        self._pending = b""
        self._pasting = False
        self._after_return = False
        self._after_escape = False  # On a slow link, the rest of a sequence may still follow an Esc.

    @property
    def patience(self) -> float | None:
        """Return the seconds to wait for the rest of a sequence, before calling `give_up`."""
        if self._escapes_pending():
            return _ESCAPE_SECONDS
        return _SEQUENCE_SECONDS if self._pending or self._pasting or self._after_escape else None

    def give_up(self) -> list[Event]:
        escapes = self._escapes_pending()
        self._pending, self._pasting, self._after_escape = b"", False, bool(escapes)
        return escapes

    def _escapes_pending(self) -> list[Event]:
        """Return the waiting keys if they are all Esc, and otherwise none."""
        return [] if self._pasting or self._pending.strip(_ESC) else [Key.ESCAPE for _ in self._pending]

    def feed(self, data: bytes) -> list[Event]:
        if self._after_escape and _LATE_TAIL.match(data):
            self._pending = _ESC
        data, self._pending, self._after_escape = self._pending + data, b"", False
        events: list[Event] = []
        position = 0
        while (escape := data.find(_ESC, position)) >= 0:
            events += self._typed(data[position:escape])
            if not self._pasting and (run := _HOVER_RUN.match(data, escape)):
                escape = data.rfind(_ESC, escape, run.end())  # Only the pointer's last place matters.
            if not self._pasting and _ALT_PREFIX.match(data, escape):
                escape += 1
            if sequence := _SEQUENCE.match(data, escape):
                events += self._decoded(sequence)
                position = sequence.end()
            elif _UNFINISHED.match(data, escape) or _UNFINISHED_AFTER_ALT.match(data, escape):
                # The last byte is always kept, because it may begin the end of a string.
                self._pending = data[escape:-1][:_MAX_PENDING_BYTES] + data[-1:]
                return events
            elif not self._pasting and (dropped := _DROPPED.match(data, escape)):
                position = dropped.end()
            else:
                events += self._typed(_ESC)
                position = escape + 1
        return events + self._typed(data[position:])

    def _typed(self, data: bytes) -> list[Event]:
        events: list[Event] = []
        for char in self._text.decode(data):
            if char != "\n" or not self._after_return:
                events.append(Char(char, pasted=True) if self._pasting else key_of(char))
            self._after_return = char == "\r"
        return events

    def _decoded(self, sequence: re.Match[bytes]) -> list[Event]:
        if sequence[0] in (_PASTE_BEGINS, _PASTE_ENDS):
            self._pasting = sequence[0] == _PASTE_BEGINS
            return []
        if self._pasting:
            return self._typed(sequence[0])
        if sequence[0] in _F2:
            return [Key.F2]
        if (sequence["string"] or b"").startswith((b"P>|", b"_G")):
            return [Answer(sequence["string"].decode("ascii", "replace"))]
        if sequence["old_mouse"]:
            code, column, row = (byte - 32 for byte in sequence["old_mouse"])
            return self._mouse.decode(code, column, row)
        if final := sequence["shifted"]:
            return _shifted_key(final, sequence["modifiers"])
        if sequence["final"] and not sequence["intermediates"]:
            return self._control_sequence(sequence["arguments"], sequence["final"])
        return []

    def _control_sequence(self, arguments: bytes, final: bytes) -> list[Event]:
        if final in b"Mm" and (mouse := _SGR_MOUSE.fullmatch(arguments)):
            code, column, row = map(int, mouse.groups())
            return self._mouse.decode(code, column, row, released=final == b"m")
        if final == b"R" and (position := _POSITION.fullmatch(arguments)):
            return [CursorReport(int(position[2]) - 1, int(position[1]) - 1)]
        if final == b"c" and arguments.startswith(b">"):
            return [Answer(arguments.decode())]
        number = arguments.partition(b";")[0]
        if final == b"~":
            key = _BY_NUMBER.get(number)
        else:
            key = _BY_LETTER.get(final) if number.isdigit() or not number else None
        return [key] if key else []


def _shifted_key(final: bytes, modifiers: bytes) -> list[Event]:
    """Decode the keys that begin with Esc and O."""
    if final in _BY_LETTER:
        return [_BY_LETTER[final]]
    return [key_of(_KEYPAD[final[0]])] if final[0] in _KEYPAD and not modifiers else []
