"""Games to test with."""

import random
from contextlib import suppress

from msweep import RefusedMoveError, State
from msweep.engine.cells import MINE
from msweep.engine.levels import Level
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES


def random_recording(seed, rules="classic", rewinds=0, moves=400, careless=0.01):
    """Opens, chords and marks by someone who can see the mines, but now and then does not look."""
    chance = random.Random(seed)
    setup = Setup.dealt(Level(9, 8, 14, rewinds), RULES[rules], seed)
    game, steps, clock = setup.start(), [], 0
    while not game.over and (moves := moves - 1):
        x, y = chance.randrange(9), chance.randrange(8)
        byte = game.field.cells[game.field.index(x, y)]
        action = Action.FLAG if byte & MINE else Action.OPEN
        if chance.random() < 0.15:
            action = chance.choice([Action.QUESTION, Action.FLAG if byte & 0x41 else Action.QUESTION])
        if chance.random() < careless:
            action = chance.choice([Action.OPEN, Action.FLAG])
        move = Move(Action.UNDO) if game.state is State.HIT else game.move_for(action, x, y)
        later = clock + (0 if game.state is State.READY else chance.choice([0, 7, 300, 70_000]))
        with suppress(RefusedMoveError):
            if (outcome := game.play(move)).changed:
                steps.append(Step(clock := later, move, outcome.dealt))
    return Recording(setup, steps, clock)
