"""Input as events, whichever way a terminal encoded it."""

from enum import Enum, auto
from typing import NamedTuple


class Key(Enum):
    ENTER = auto()
    TAB = auto()
    BACKSPACE = auto()
    ESCAPE = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    F2 = auto()
    CTRL_D = auto()
    CTRL_L = auto()
    CTRL_U = auto()
    CTRL_W = auto()


class Char(NamedTuple):
    text: str
    pasted: bool = False

    @property
    def is_digit(self) -> bool:
        return self.text in "0123456789"


class MouseButton(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class Gesture(Enum):
    PRESS = auto()
    RELEASE = auto()
    DRAG = auto()  # The pointer moved with a button down.
    HOVER = auto()  # The pointer moved with no button down.


class Mouse(NamedTuple):
    gesture: Gesture
    x: int
    y: int
    button: MouseButton | None = None  # Only a press or a release has one.


class Wheel(NamedTuple):
    rows: int  # Down is positive.
    x: int
    y: int


class Resize(NamedTuple):
    """The window has changed, or something else has drawn on it."""

    was_away: bool = False  # The program was suspended, so the terminal may have lost its pictures.


class CursorReport(NamedTuple):
    """The terminal has answered a question about where its cursor is."""

    x: int
    y: int


class Answer(NamedTuple):
    """The terminal has answered a question with a string, such as its name."""

    text: str  # It begins with the character that says which kind of string it is.


Input = Key | Char | Mouse | Wheel  # What comes from the player.
Event = Input | Resize | CursorReport | Answer

WHEEL_ROWS = 3
_CONTROLS = {
    "\r": Key.ENTER,
    "\n": Key.ENTER,
    "\t": Key.TAB,
    "\x08": Key.BACKSPACE,
    "\x7f": Key.BACKSPACE,
    "\x1b": Key.ESCAPE,
    "\x04": Key.CTRL_D,
    "\x0c": Key.CTRL_L,
    "\x15": Key.CTRL_U,
    "\x17": Key.CTRL_W,
}


def key_of(char: str) -> Key | Char:
    return _CONTROLS.get(char) or Char(char)
