"""A whole game as a value: how it began, and its moves. Every replay format reads into this."""

from typing import NamedTuple

from msweep.engine.cells import MINE, REWIND
from msweep.engine.dealer import Dealer, deal_uniformly
from msweep.engine.field import Field
from msweep.engine.game import Game, playable_level
from msweep.engine.levels import Level
from msweep.engine.moves import Layout, Move
from msweep.engine.rules import Rules


class Setup(NamedTuple):
    level: Level
    rules: Rules
    seed: int
    layout: Layout | None = None  # None while the mines wait for the first move
    fixed: bool = False  # a ready-made board, whose mines the first move never shifts
    no_guess: bool = False
    seed_chosen: bool = False

    @classmethod
    def dealt(
        cls, level: Level, rules: Rules, seed: int, no_guess: bool = False, chosen: bool = False
    ) -> "Setup":
        waits = rules.deals_after_first_move or no_guess
        layout = None if waits else deal_uniformly(level, seed, None)
        return cls(level, rules, seed, layout, no_guess=no_guess, seed_chosen=chosen)

    @classmethod
    def of_board(cls, field: Field, rules: Rules, seed: int = 0) -> "Setup":
        layout = Layout(tuple(field.indices_with(MINE)), tuple(field.indices_with(REWIND)))
        return cls(playable_level(field, rules), rules, seed, layout, fixed=True)

    def start(self, dealer: Dealer = deal_uniformly) -> Game:
        game = Game(Field(*self.level[:2]), self.level, self.rules, self.seed, dealer, self.fixed)
        if self.layout is not None:
            game.place(self.layout)
        return game


class Step(NamedTuple):
    time_ms: int
    move: Move
    dealt: Layout | None = None


class Recording(NamedTuple):
    setup: Setup
    steps: list[Step]
    time_ms: int = 0  # the clock at the end, which in an unfinished game may be past the last move
    player: str = ""
    notes: tuple[str, ...] = ()  # what its reader had to assume or pass over

    def run(self, dealer: Dealer = deal_uniformly) -> Game:
        """The game after its last move, with the clock stopped."""
        game = self.setup.start(dealer)
        for step in self.steps:
            game.play(step.move, step.dealt)
        game.clock.stop()
        game.clock.set(self.time_ms)
        return game


def result_of(game: Game) -> str:
    return game.state.value if game.over else "unfinished"
