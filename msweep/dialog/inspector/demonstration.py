"""A short game to inspect where none has been played. It has each kind of write in it."""

from msweep.engine.levels import choose_level
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES

_SEED = 1
_MOVES = (
    Move(Action.OPEN, 9, 4),
    Move(Action.FLAG, 6, 3),
    Move(Action.FLAG, 1, 3),
    Move(Action.CHORD, 2, 3),
    Move(Action.QUESTION, 11, 5),
    Move(Action.OPEN, 10, 6),
    Move(Action.UNDO),
    Move(Action.FLAG, 10, 6),
    Move(Action.CHORD_FLAG, 8, 7),
    Move(Action.OPEN, 8, 2),
)


def demonstration() -> Recording:
    rules = RULES["rewind"]
    setup = Setup.dealt(choose_level("medium", rules), rules, _SEED, chosen=True)
    return Recording(setup, [Step(0, move) for move in _MOVES])
