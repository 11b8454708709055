import curses

import pytest

from msweep.tui.terminal import pdcurses
from msweep.tui.terminal.abilities import Abilities
from msweep.tui.terminal.decoder import Decoder
from msweep.tui.terminal.events import Answer, Char, CursorReport, Gesture, Key, Mouse, MouseButton, Wheel
from msweep.tui.terminal.mouse import Presses, RightClickPastes
from msweep.tui.terminal.names import named

LEFT, RIGHT = MouseButton.LEFT, MouseButton.RIGHT


def click(button, x, y):
    return [Mouse(Gesture.PRESS, x, y, button), Mouse(Gesture.RELEASE, x, y, button)]


@pytest.mark.parametrize(
    ("data", "events"),
    [
        (b"\x1b[A\x1bOA\x1b[1;5A\x1bO2A", [Key.UP] * 4),
        (b"\x1b[1~\x1bOH\x1b[4~\x1b[F", [Key.HOME] * 2 + [Key.END] * 2),
        (b"\r\n\n\x1bOM", [Key.ENTER] * 3),
        (b"\x1bOQ\x1b[12~\x1b[[B\x1b[Q", [Key.F2] * 4),
        (b"\x1b[<0;300;2M\x1b[<0;300;2m", click(LEFT, 299, 1)),
        (b"\x1b[<8;1;1M\x1b[<0;1;1m\x1b[<65;1;1M", [*click(RIGHT, 0, 0), Wheel(3, 0, 0)]),
        (
            b"\x1b[<0;1;1M\x1b[<32;1;1M\x1b[<35;2;1M",
            [Mouse(Gesture.PRESS, 0, 0, LEFT), Mouse(Gesture.DRAG, 0, 0), Mouse(Gesture.HOVER, 1, 0)],
        ),
        (  # as urxvt 9.30 reports a hover, before a click and after it
            b"\x1b[<31;2;1M\x1b[<0;1;1M\x1b[<0;1;1m\x1b[<32;2;1M",
            [Mouse(Gesture.HOVER, 1, 0), *click(LEFT, 0, 0), Mouse(Gesture.HOVER, 1, 0)],
        ),
        (b"\x1b[M\x22\xe8\x21\x1b[M#\xe8!", click(RIGHT, 199, 0)),
        (b"\x1b[2;3R", [CursorReport(2, 1)]),
        (b"\x1bP>|XTerm(379)\x1b\\\x1b_Gi=1;OK\x1b\\", [Answer("P>|XTerm(379)"), Answer("_Gi=1;OK")]),
        (b"\x1b[15~\x1b[[A\x1b[I", []),
        ("李".encode() + b"\xffa", [Char("李"), Char("\udcff"), Char("a")]),
        (b"\x1b[200~\x15\r\x1b[201~\x15", [Char("\x15", True), Char("\r", True), Key.CTRL_U]),
        (b"\x1b\x1b[C\x1b\x1bOC\x1b\x1b[5~", [Key.RIGHT, Key.RIGHT, Key.PAGE_UP]),  # with Alt, in rxvt
        (b"\x1b\x1b[<35;2;1M", [Key.ESCAPE, Mouse(Gesture.HOVER, 1, 0)]),
        (b"\x1b\x1b[200~a\x1b[201~", [Key.ESCAPE, Char("a", True)]),
    ],
)
def test_sequences_whole_or_a_byte_at_a_time(data, events):
    decoder = Decoder()
    assert Decoder().feed(data) == events
    assert [event for byte in data for event in decoder.feed(bytes([byte]))] == events


UNKNOWN = [
    b"\x1bf",
    b"\x1b\r",
    "\x1bé".encode(),
    "\x1b🚩".encode(),
    b"\x1bO2P",
    b"\x1bO1;2Q",
    b"\x1b[7$",
    b"\x1b[7^",
    b"\x1b[?2026;2$y",
    b"\x1b[2 q",
    b"\x1b[?1;2c",
    b"\x1b[?5A",
    b"\x1b[27;5;102~",
    b"\x1b[102;5u",
    b"\x1b[" + b"1;" * 200 + b"f",
    b"\x1b]11;rgb:ffff/dddd/0000\x07",
    b"\x1bP1$r0m\x1b\\",
    b"\x1b_other\x1b\\",
    b"\x1b[<128;1;1M",
    b"\x1b\x1b[11~",
    b"\x1b\x1b[7$",
]


@pytest.mark.parametrize("data", UNKNOWN)
def test_what_is_not_known_is_dropped_and_takes_no_key_with_it(data):
    for cut in range(len(data) + 1):
        decoder = Decoder()
        assert decoder.feed(data[:cut]) + decoder.feed(data[cut:] + b"3") == [Char("3")]


def test_escape_alone_is_a_key_after_a_short_wait():
    decoder = Decoder()
    assert (decoder.feed(b"\x1b"), 0.04 < decoder.patience < 0.1) == ([], True)
    assert decoder.give_up() == [Key.ESCAPE]
    assert (decoder.give_up(), decoder.patience) == ([], None)


def test_escape_twice_is_two_keys():
    decoder = Decoder()
    assert (decoder.feed(b"\x1b\x1b"), decoder.patience < 0.1) == ([], True)
    assert decoder.give_up() == [Key.ESCAPE, Key.ESCAPE]


def test_a_long_string_that_is_cut_inside_its_end_still_ends():
    decoder = Decoder()
    assert decoder.feed(b"\x1b]52;c;" + b"f" * 9000 + b"\x1b") + decoder.feed(b"\\3") == [Char("3")]


def test_the_rest_of_a_sequence_that_comes_too_late_is_still_no_letter():
    decoder = Decoder()
    decoder.feed(b"\x1b"), decoder.give_up()
    assert decoder.feed(b"[") + decoder.feed(b"D") == [Key.LEFT]
    decoder.feed(b"\x1b"), decoder.give_up()
    assert decoder.feed(b"f") == [Char("f")]


def test_a_flood_of_motion_is_one_event():
    flood = b"".join(b"\x1b[<35;%d;3M" % (1 + x % 80) for x in range(1000))
    assert Decoder().feed(flood + b"\x1b[<0;1;1M\x1b[<0;1;1m") == [
        Mouse(Gesture.HOVER, 39, 2),
        *click(LEFT, 0, 0),
    ]


@pytest.mark.parametrize(("later", "is_a_click"), [(0.3, True), (2, False)])
def test_a_release_without_its_press_is_a_click_only_just_after_another_button(later, is_a_click):
    presses, (press, release) = Presses(), click(LEFT, 1, 1)
    assert list(presses.filled_in(click(RIGHT, 0, 0), 0)) == click(RIGHT, 0, 0)
    assert list(presses.filled_in([release], later)) == ([press, release] if is_a_click else [release])


@pytest.mark.parametrize(
    ("text", "later", "is_dropped"),
    [
        (b"git status\r", 0, True),
        (b"git status\r", 0.2, True),
        (b"\x1b[200~3 3\r\x1b[201~", 0.8, True),
        (b"d", 0.02, True),
        (b"f", 0.2, False),
        (b"\x1b[A", 0, False),
        (b"3 3\r", 0.4, False),
        (b"\x1b[200~3 3\x1b[201~", 2, False),
    ],
)
def test_text_that_comes_with_a_right_click_is_dropped(text, later, is_dropped):
    for button in (LEFT, RIGHT):
        pastes, events = RightClickPastes(), Decoder().feed(text)
        assert list(pastes.removed([Char("a"), *click(button, 1, 1)], 5, True)) == [
            Char("a"),
            *click(button, 1, 1),
        ]
        assert list(pastes.removed(events, 5 + later, True)) == (
            [] if is_dropped and button is RIGHT else events
        )


def test_a_long_paste_that_comes_in_parts_is_dropped_to_its_end():
    pastes = RightClickPastes()
    list(pastes.removed(click(RIGHT, 1, 1), 0, True))
    assert not [event for part in range(200) for event in pastes.removed([Char("d")], part / 50, True)]


@pytest.mark.parametrize(
    ("claimed", "is_wine", "colours"), [(768, False, 256), (768, True, 16), (16, False, 16)]
)
def test_a_windows_console_gets_256_colours_without_wt_session(claimed, is_wine, colours, monkeypatch):
    monkeypatch.delenv("WT_SESSION", raising=False)
    monkeypatch.setattr(curses, "start_color", lambda: setattr(curses, "COLORS", claimed))
    monkeypatch.setattr(curses, "COLORS", 0, raising=False)
    monkeypatch.setattr(pdcurses, "_is_wine", lambda: is_wine)
    assert pdcurses.Console().colours() == colours


@pytest.mark.parametrize(
    ("terminal", "words"),
    [
        ("iTerm.app", "Cmd + click"),
        ("iTerm2 3.5.11", "Cmd + click"),
        ("vscode", "Alt + click"),
        ("xterm.js(5.5.0)", "Alt + click"),
        ("XTerm(379)", "a right click"),
        ("", "a right click"),
    ],
)
def test_each_terminal_has_its_way_to_flag(terminal, words):
    assert named(terminal, Abilities()).flag_click == words


def test_pdcurses_keys():
    assert [pdcurses.key_events(key) for key in ("\x08", 450, 459, 453, "\0")] == [
        [Key.BACKSPACE],
        [Key.UP],
        [Key.ENTER],
        [],
        [],
    ]


def gestures(*states):
    mouse = pdcurses.MouseStates()
    events = [event for state in states for event in mouse.events(3, 4, state)]
    return [(each.gesture, each.button) if isinstance(each, Mouse) else each for each in events]


HOVER, DRAG = (Gesture.HOVER, None), (Gesture.DRAG, None)
LEFT_DOWN, LEFT_UP = (Gesture.PRESS, LEFT), (Gesture.RELEASE, LEFT)
RIGHT_DOWN, RIGHT_UP = (Gesture.PRESS, RIGHT), (Gesture.RELEASE, RIGHT)
PRESSED_1, RELEASED_1, DOUBLE_1 = (
    curses.BUTTON1_PRESSED,
    curses.BUTTON1_RELEASED,
    curses.BUTTON1_DOUBLE_CLICKED,
)
PRESSED_3, RELEASED_3, DOUBLE_3 = (
    curses.BUTTON3_PRESSED,
    curses.BUTTON3_RELEASED,
    curses.BUTTON3_DOUBLE_CLICKED,
)
# The states are what PDCurses' wincon/pdckbd.c makes of each gesture.
PDCURSES_MOUSE = {
    "nothing down": ([0, RELEASED_1], []),
    "drag": ([PRESSED_1, 0, RELEASED_1], [HOVER, LEFT_DOWN, DRAG, LEFT_UP]),
    "click": ([curses.BUTTON1_CLICKED], [HOVER, LEFT_DOWN, LEFT_UP]),
    "double click": ([PRESSED_1, RELEASED_1, DOUBLE_1], [HOVER, LEFT_DOWN, LEFT_UP] * 2),
    "ctrl": ([PRESSED_1 | curses.BUTTON_CTRL, RELEASED_1], [HOVER, RIGHT_DOWN, RIGHT_UP]),
    "both, with drags": (
        [PRESSED_1, 0, PRESSED_1 | PRESSED_3, 0, PRESSED_1 | RELEASED_3, RELEASED_1],
        [HOVER, LEFT_DOWN, DRAG, RIGHT_DOWN, DRAG, RIGHT_UP, LEFT_UP],
    ),
    "both, the second fast": (
        [PRESSED_1, DOUBLE_1 | DOUBLE_3, PRESSED_1, RELEASED_1],
        [HOVER, LEFT_DOWN, RIGHT_DOWN, LEFT_UP, RIGHT_UP],
    ),
    "a lost release": ([PRESSED_1, PRESSED_1], [HOVER, LEFT_DOWN] * 2),
    "wheel": (
        [PRESSED_1, curses.BUTTON4_PRESSED, PRESSED_3],
        [HOVER, LEFT_DOWN, HOVER, Wheel(-3, 3, 4), HOVER, RIGHT_DOWN],
    ),
}


@pytest.mark.parametrize("name", PDCURSES_MOUSE)
def test_pdcurses_mouse_states(name):
    states, expected = PDCURSES_MOUSE[name]
    assert gestures(*states) == expected
