import curses

import pytest

from msweep.tui.terminal import pdcurses
from msweep.tui.terminal.decoder import Decoder
from msweep.tui.terminal.events import Key, Mouse


@pytest.mark.parametrize(
    ("data", "events"),
    [
        (b"\x1b[A\x1bOA\x1b[1;5A", [Key("up")] * 3),
        (b"\x1b[1~\x1bOH\x1b[4~\x1b[F", [Key("home")] * 2 + [Key("end")] * 2),
        (b"\r\n\n\x1bOM", [Key("enter")] * 3),
        (b"\x1b[<0;300;2M\x1b[<0;300;2m", [Mouse("left", 299, 1)]),
        (b"\x1b[<8;1;1M\x1b[<65;1;1M\x1b[<32;1;1M", [Mouse("right", 0, 0), Mouse("wheel-down", 0, 0)]),
        (b"\x1b[M\x22\xe8\x21\x1b[M#!!", [Mouse("right", 199, 0)]),
        (b"\x1b[15~\x1b[[A\x1b[I", []),
        ("李".encode() + b"\xffa", [Key("李"), Key("\udcff"), Key("a")]),
        (b"\x1b[200~\x15\r\x1b[201~\x15", [Key("\x15", True), Key("enter", True), Key("ctrl-u")]),
    ],
)
def test_sequences_whole_or_a_byte_at_a_time(data, events):
    decoder = Decoder()
    assert Decoder().feed(data) == events
    assert [event for byte in data for event in decoder.feed(bytes([byte]))] == events


def test_escape_alone_is_a_key_after_a_short_wait():
    decoder = Decoder()
    assert (decoder.feed(b"\x1b"), decoder.patience < 0.1) == ([], True)
    assert (decoder.give_up(), decoder.patience) == ([Key("escape")], None)


def test_pdcurses_keys():
    assert [pdcurses.key_events(key) for key in ("\x08", 450, 459, 453)] == [
        [Key("backspace")],
        [Key("up")],
        [Key("enter")],
        [],
    ]


def test_pdcurses_mouse_states():
    assert pdcurses.mouse_events(3, 4, curses.BUTTON1_DOUBLE_CLICKED) == [Mouse("left", 3, 4)]
    assert pdcurses.mouse_events(3, 4, curses.BUTTON1_PRESSED | curses.BUTTON_CTRL) == [Mouse("right", 3, 4)]
    assert pdcurses.mouse_events(3, 4, 0) == pdcurses.mouse_events(3, 4, curses.BUTTON1_RELEASED) == []
