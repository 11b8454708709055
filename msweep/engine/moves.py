"""The values that go into a game and come out of it."""

from enum import Enum
from typing import NamedTuple

from msweep.engine.cells import Cell


class State(Enum):
    READY = "ready"
    PLAYING = "playing"
    HIT = "hit"
    WON = "won"
    LOST = "lost"


class Action(Enum):
    OPEN = "open"
    CHORD = "chord"
    FLAG = "flag"
    CHORD_FLAG = "chord-flag"
    QUESTION = "question"
    UNDO = "undo"
    GIVE_UP = "give-up"


WITHOUT_CELL = (Action.UNDO, Action.GIVE_UP)
CHORDS = (Action.CHORD, Action.CHORD_FLAG)


class Move(NamedTuple):
    action: Action
    x: int = 0
    y: int = 0


class Layout(NamedTuple):
    """Where a deal put mines, as sorted indices into the buffer."""

    mines: tuple[int, ...]
    rewinds: tuple[int, ...] = ()


class Effect(Enum):
    OPENED = "opened"
    MARKED = "marked"
    UNMARKED = "unmarked"
    EXPLODED = "exploded"
    REWOUND = "rewound"
    UNDONE = "undone"
    GAVE_UP = "gave up"


class Outcome(NamedTuple):
    effect: Effect
    cell: Cell  # where it happened: for a chord that went wrong, the mine
    changed: int = 1
    dealt: Layout | None = None  # set when chance had a part in the move
