"""A careless player who keeps notes, as an oracle that shares no reasoning with the solver."""

import random
from contextlib import suppress
from itertools import combinations
from math import comb

from msweep import Field, RefusedMoveError, State
from msweep.engine import view
from msweep.engine.cells import MINE, REWIND
from msweep.engine.moves import Action, Effect, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.review.game import Review
from tests.solver.test_odds import near

_TYPED = {"": Action.OPEN, "f": Action.FLAG}


def recorded(setup, typed):
    """From moves such as `1 0, 0 0 f, z, d`, a second apart. A text board stands for its setup."""
    player = Player(board(setup) if isinstance(setup, str) else setup)
    for words in map(str.split, filter(None, typed.split(","))):
        if words[0] in "zd":
            player.play(Move(Action.UNDO if words[0] == "z" else Action.GIVE_UP))
        else:
            player.play(player.game.move_for(_TYPED["".join(words[2:])], int(words[0]), int(words[1])))
    return player.recording._replace(time_ms=1000 * max(0, len(player.recording.steps) - 1))


def board(text, rules="rewind"):
    return Setup.of_board(Field.parse(text.replace(" ", "\n")), RULES[rules], seed=1)


class Player:
    def __init__(self, setup):
        self.recording = Recording(setup, [])
        self.game = setup.start()
        self.shown_mines, self.passed_over = set(), set()
        self.start = {setup.start_cell} if setup.start_is_safe else set()

    @property
    def seen(self):
        """Each cell's character, with a mine that has just gone off covered again."""
        rows = view.rows(self.game.field)
        return {(x, y): char.replace("@", ".") for y, row in enumerate(rows) for x, char in enumerate(row)}

    @property
    def covered(self):
        return [cell for cell, char in self.seen.items() if char in ".F?"]

    @property
    def spared(self):
        return self.game.state is State.READY and self.recording.setup.first_move_is_safe

    def holding(self, bit):
        return set(self.game.field.cells_with(bit))

    def play(self, move):
        before = set(self.covered)
        outcome = self.game.play(move)
        steps, seen = self.recording.steps, self.seen
        steps.append(Step(1000 * len(steps), move, outcome.dealt))
        if outcome.effect is Effect.EXPLODED:
            self.shown_mines.add(outcome.cell)
        elif outcome.effect is Effect.REWOUND:
            chunk = {
                cell for cell in seen if max(abs(a - b) for a, b in zip(cell, outcome.cell, strict=True)) < 3
            }
            self.shown_mines -= chunk
            self.start -= chunk
            self.passed_over.discard(outcome.cell)
        elif outcome.effect is Effect.OPENED:
            zeros = [cell for cell in before if seen[cell] == "0"]
            self.passed_over |= {
                cell for zero in zeros for cell in near(zero) if seen.get(cell) in (".", "?")
            }
            self.start &= set(self.covered)
        return outcome

    def wander(self, seed, moves):
        """Yields before each move that it tries. It peeks at the mines, mostly, so that games last."""
        chance = random.Random(seed)
        while not self.game.over and (moves := moves - 1):
            cell = chance.choice(self.covered if chance.random() < 0.7 else list(self.seen))
            flag = cell in self.holding(MINE) or (cell in self.holding(REWIND) and chance.random() < 0.5)
            action = Action.FLAG if flag != (chance.random() < 0.15) else Action.OPEN
            move = Move(Action.UNDO) if self.game.state is State.HIT else self.game.move_for(action, *cell)
            yield
            with suppress(RefusedMoveError):
                self.play(move)

    def placings(self):
        """Every way in which the mines could lie, for all that the player knows."""
        free = set(self.covered) - self.shown_mines - self.passed_over - self.start
        left = self.game.level.mines - len(self.shown_mines)
        assert comb(len(free), left) < 10_000
        numbers = [(near(cell), int(char)) for cell, char in self.seen.items() if char.isdigit()]
        every = (self.shown_mines.union(more) for more in combinations(free, left))
        return [mines for mines in every if all(len(mines & around) == shown for around, shown in numbers)]

    def risk_of(self, cells):
        fitting = self.placings()
        return sum(not mines.isdisjoint(cells) for mines in fitting) / len(fitting)

    def risks(self):
        if self.spared:
            return dict.fromkeys(self.covered, 0)
        fitting = self.placings()
        return {cell: sum(cell in mines for mines in fitting) / len(fitting) for cell in self.covered}


def graded(recording):
    review = Review(recording)
    while not review.done:
        review.grade_next()
    return review


def timed(recording, *times_ms):
    steps = [step._replace(time_ms=time_ms) for step, time_ms in zip(recording.steps, times_ms, strict=True)]
    return recording._replace(steps=steps, time_ms=times_ms[-1])
