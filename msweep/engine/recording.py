"""A whole game as a value: how it began, and its moves. Every replay format reads into this."""

from operator import is_
from typing import NamedTuple

from msweep.engine.cells import MINE, REWIND, Cell, index_of
from msweep.engine.dealer import Dealer, deal_uniformly
from msweep.engine.field import Field
from msweep.engine.game import Game, playable_level
from msweep.engine.levels import Level
from msweep.engine.moves import Action, Layout, Move
from msweep.engine.rerun import make_moves
from msweep.engine.rules import Rules


class Setup(NamedTuple):
    level: Level
    rules: Rules
    seed: int
    layout: Layout | None = None  # None while the mines wait for the first move
    fixed: bool = False  # the mines are laid, and the first move never shifts them
    no_guess: bool = False
    seed_chosen: bool = False
    start_cell: Cell | None = None  # marked as the place to begin
    from_seed: bool = False  # fixed as the seed deals it for `start_cell`, rather than ready-made
    daily: str = ""  # the day whose board this is, as in 2026-12-25
    retry: bool = False  # the player has been on this board before
    played_on: bool = False  # its first moves were taken over from a review

    @classmethod
    def dealt(
        cls, level: Level, rules: Rules, seed: int, no_guess: bool = False, chosen: bool = False
    ) -> "Setup":
        waits = rules.deals_after_first_move or no_guess
        layout = None if waits else deal_uniformly(level, seed, None)
        return cls(level, rules, seed, layout, no_guess=no_guess, seed_chosen=chosen)

    @classmethod
    def of_board(cls, field: Field, rules: Rules, seed: int = 0) -> "Setup":
        return cls(playable_level(field, rules), rules, seed, _layout_of(field), fixed=True)

    @property
    def ready_made(self) -> bool:
        """Whether the board came from a file, so that no seed deals it."""
        return self.fixed and not self.from_seed

    @property
    def first_move_is_safe(self) -> bool:
        """Whether the rules protect the first cell opened, wherever it is."""
        return self.layout is None or (self.rules.moves_first_mine and not self.fixed)

    @property
    def start_is_safe(self) -> bool:
        """Whether the player may rely on the marked cell. A first move that can lose stays a guess."""
        if self.start_cell is None or self.has_mine_at(self.start_cell):
            return False
        protected = self.rules.deals_after_first_move or self.rules.moves_first_mine or self.no_guess
        return protected or self.retry or self.ready_made

    def has_mine_at(self, cell: Cell) -> bool:
        """Of either kind, before the first move."""
        return self.layout is not None and index_of(*cell) in self.layout.mines + self.layout.rewinds

    def starting_at(self, cell: Cell, dealer: Dealer = deal_uniformly) -> "Setup":
        """With the mines that a first move at `cell` would get, laid for good, and that cell marked."""
        game = self.start(dealer)
        move = game.move_for(Action.OPEN, *cell)  # refuses a cell that is off the board
        if self.fixed:
            return self._replace(start_cell=cell)
        if self.first_move_is_safe:
            game.play(move)
        return self._replace(layout=_layout_of(game.field), fixed=True, from_seed=True, start_cell=cell)

    def start(self, dealer: Dealer = deal_uniformly) -> Game:
        game = Game(Field(*self.level[:2]), self.level, self.rules, self.seed, dealer, self.fixed)
        if self.layout is not None:
            game.place(self.layout)
        return game


class Step(NamedTuple):
    time_ms: int
    move: Move
    dealt: Layout | None = None


class PlayedSteps(list[Step]):
    """Steps that a reader has made in order to check them, so that `run` need not make them all again."""

    def __init__(self, setup: Setup, steps: list[Step], game: Game) -> None:
        super().__init__(steps)
        self._reached = setup, steps, bytes(game.field.cells), game.phase

    def skip_ahead(self, setup: Setup, game: Game) -> int:
        """Bring a game at its start to where the reader's stood. Returns how many steps that was."""
        played_from, played, cells, phase = self._reached
        unchanged = setup == played_from and len(played) <= len(self) and all(map(is_, played, self))
        if not unchanged:
            return 0
        game.field.cells[:] = cells
        game.phase = phase if phase.dealer is None else phase._replace(dealer=game.phase.dealer)
        return len(played)


class Recording(NamedTuple):
    setup: Setup
    steps: list[Step]
    time_ms: int = 0  # the clock at the end, which in an unfinished game may be past the last move
    player: str = ""
    notes: tuple[str, ...] = ()  # what its reader had to assume or pass over
    helped: bool = False  # a hint was taken, or the odds were shown

    @property
    def first_opening(self) -> Step | None:
        return next((step for step in self.steps if step.move.action is Action.OPEN), None)

    @property
    def has_undo(self) -> bool:
        return any(step.move.action is Action.UNDO for step in self.steps)

    @property
    def assisted(self) -> bool:
        """Whether its time is no measure of the player, and so stays out of best and mean times."""
        setup = self.setup
        known_board = setup.ready_made or setup.seed_chosen or setup.retry or setup.played_on
        return known_board or self.helped or self.has_undo

    def run(self, dealer: Dealer = deal_uniformly) -> Game:
        """The game after its last move, with the clock stopped."""
        game = self.setup.start(dealer)
        made = self.steps.skip_ahead(self.setup, game) if isinstance(self.steps, PlayedSteps) else 0
        make_moves(game, self.steps[made:])
        game.clock.stop()
        game.clock.set(self.time_ms)
        return game


def result_of(game: Game) -> str:
    return game.state.value if game.over else "unfinished"


def _layout_of(field: Field) -> Layout:
    return Layout(tuple(field.indices_with(MINE)), tuple(field.indices_with(REWIND)))
