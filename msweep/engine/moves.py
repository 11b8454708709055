"""A game takes a `Move`, answers with an `Outcome`, and is always in one `State`."""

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
    """A layout says where a deal put the mines, as sorted indices into the field's bytes."""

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
    cell: Cell  # For a chord that went wrong, the mine and not the cell that was clicked.
    changed: int = 1
    dealt: Layout | None = None  # Set if the move dealt mines, as a first move or a rewind does.
