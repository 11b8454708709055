"""A whole game as a value: how it began, and its moves. Every replay is read into one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from operator import is_
from typing import NamedTuple

from msweep.engine.cells import FLAG, MARKS, MINE, OPEN, QUESTION, REWIND, Cell, index_of
from msweep.engine.dealer import Dealer, deal_uniformly
from msweep.engine.field import Field
from msweep.engine.game import Game, playable_level
from msweep.engine.levels import Level
from msweep.engine.moves import Action, Layout, Move, State
from msweep.engine.rules import Rules


class Ghost(NamedTuple):
    """All that a race needs of the game that is raced. race.py makes one and compares with it."""

    player: str
    result: str  # "won", "lost" or "unfinished".
    time_ms: int
    # Pairs of a time and how many safe cells were open from then on. A rewind can lower the count.
    opened: tuple[tuple[int, int], ...]


class Setup(NamedTuple):
    """All that is decided before the first move."""

    level: Level
    rules: Rules
    seed: int
    layout: Layout | None = None  # None if the mines are dealt at the first move.
    fixed: bool = False  # The mines are laid, and the first move never shifts them.
    no_guess: bool = False
    seed_chosen: bool = False
    start_cell: Cell | None = None  # Marked as the place to begin.
    from_seed: bool = False  # The fixed mines are those that the seed deals for `start_cell`.
    daily: str = ""  # The day of a daily board, as in 2026-12-25.
    retry: bool = False  # The player has been on this board before.
    played_on: bool = False  # The first moves were taken over from a review.
    ghost: Ghost | None = None  # Set in a race.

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
        """Tell whether the board came from a file, so that no seed deals it."""
        return self.fixed and not self.from_seed

    @property
    def is_repeat(self) -> bool:
        """Tell whether the game is a retry, a race, or was played on from a review."""
        return self.retry or self.played_on or self.ghost is not None

    @property
    def first_move_is_safe(self) -> bool:
        """Tell whether the rules protect the first cell opened, wherever it is."""
        return self.layout is None or (self.rules.moves_first_mine and not self.fixed)

    @property
    def start_is_safe(self) -> bool:
        """Tell whether the player may rely on the marked cell. A first move that can lose stays a guess."""
        if self.start_cell is None or self.has_mine_at(self.start_cell):
            return False
        protected = self.rules.deals_after_first_move or self.rules.moves_first_mine or self.no_guess
        return protected or self.retry or self.ready_made or self.ghost is not None

    def has_mine_at(self, cell: Cell) -> bool:
        """Tell whether a mine of either kind lies there before the first move."""
        return self.layout is not None and index_of(*cell) in self.layout.mines + self.layout.rewinds

    def starting_at(self, cell: Cell, dealer: Dealer = deal_uniformly) -> "Setup":
        """Fix the mines where a first move at `cell` would leave them, and mark that cell."""
        game = self.start(dealer)
        move = game.move_for(Action.OPEN, *cell)  # Refuses a cell that is off the board.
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
    """A move that changed the game, with its time and any mines that it dealt."""

    time_ms: int
    move: Move
    dealt: Layout | None = None


class ClickKind(Enum):
    LEFT = "left"
    RIGHT = "right"
    CHORD = "chord"


# A move counts by what it asks for, whether a button, a key or a typed line made it.
CLICK_KINDS = {
    Action.OPEN: ClickKind.LEFT,
    Action.CHORD: ClickKind.CHORD,
    Action.FLAG: ClickKind.RIGHT,
    Action.CHORD_FLAG: ClickKind.RIGHT,
    Action.QUESTION: ClickKind.RIGHT,
}


class WastedClick(NamedTuple):
    """A click that changed nothing, and so is no step. It still counts against the player's efficiency."""

    time_ms: int
    kind: ClickKind
    cell: Cell | None  # None for a click off the board.
    steps_before: int

    @property
    def counts(self) -> bool:
        """Tell whether the click is worth recording, by the rules of ms-toollib, the community's counter.

        A chord off the board does not count. Before the first move, only a right click on a cell does.
        """
        if self.cell is None:
            return self.steps_before > 0 and self.kind is not ClickKind.CHORD
        return self.steps_before > 0 or self.kind is ClickKind.RIGHT


class ClickCounts(NamedTuple):
    left: int
    right: int
    chord: int

    @property
    def total(self) -> int:
        return sum(self)


class PlayedSteps(list[Step]):
    """Steps that a file's reader has played to check them, with the result, which spares `run` that work."""

    def __init__(self, setup: Setup, steps: list[Step], game: Game) -> None:
        super().__init__(steps)
        self._reached = setup, steps, bytes(game.field.cells), game.phase

    def skip_ahead(self, setup: Setup, game: Game) -> int:
        """Bring a new game to where the reader's game stood, and return how many steps that covers."""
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
    time_ms: int = 0  # The clock at the end. In an unfinished game it may be past the last move.
    player: str = ""
    notes: tuple[str, ...] = ()  # What the file's reader had to assume or pass over.
    helped: bool = False  # A hint was taken, or the odds were shown.
    wasted: Sequence[WastedClick] = ()

    @property
    def first_opening(self) -> Step | None:
        return next((step for step in self.steps if step.move.action is Action.OPEN), None)

    @property
    def has_undo(self) -> bool:
        return any(step.move.action is Action.UNDO for step in self.steps)

    @property
    def assisted(self) -> bool:
        """Tell whether its time is no measure of the player, and so stays out of best and mean times."""
        setup = self.setup
        known_board = setup.ready_made or setup.seed_chosen or setup.is_repeat
        return known_board or self.helped or self.has_undo

    def count_clicks(self) -> ClickCounts:
        """Count every click, whether or not it changed the board."""
        kinds = Counter(CLICK_KINDS.get(step.move.action) for step in self.steps)
        kinds.update(click.kind for click in self.wasted)
        return ClickCounts(*(kinds[kind] for kind in ClickKind))

    def in_order(self) -> Iterator[Step | WastedClick]:
        """Yield the steps and the wasted clicks together, in the order in which they were made."""
        done = 0
        for click in self.wasted:
            yield from self.steps[done : click.steps_before]
            yield click
            done = click.steps_before
        yield from self.steps[done:]

    def with_mines_laid(self) -> Setup:
        """Return the setup with the mines fixed where the first move left them, and its cell marked."""
        setup, first = self.setup, self.first_opening
        # A mark that the mines were dealt for stays where it is, even if the player began elsewhere.
        if not first or setup.from_seed:
            return setup
        dealt = first.dealt
        return setup.starting_at(
            (first.move.x, first.move.y), (lambda *_: dealt) if dealt else deal_uniformly
        )

    def run(self, dealer: Dealer = deal_uniformly) -> Game:
        """Return the game after its last move, with the clock stopped."""
        game = self.setup.start(dealer)
        made = self.steps.skip_ahead(self.setup, game) if isinstance(self.steps, PlayedSteps) else 0
        make_moves(game, self.steps[made:])
        game.clock.stop()
        game.clock.set(self.time_ms)
        return game


def make_moves(game: Game, steps: Iterable[Step]) -> None:
    """Play the steps as `game.play` would, but write a mark directly where it can change nothing else.

    That is several times as fast. The largest journal has a million and a half moves, and only marks
    can be repeated that often.
    """
    field, cells, flag, question = game.field, game.field.cells, Action.FLAG, Action.QUESTION
    covered_safe: int | None = index_of(0, 0)
    marks_are_free = False
    for _, move, dealt in steps:
        action, x, y = move
        mark = FLAG if action is flag else QUESTION if action is question else 0
        if mark and marks_are_free and 0 <= x < field.width and 0 <= y < field.height:
            byte = cells[index := index_of(x, y)]
            if not byte & OPEN:
                cells[index] = byte & ~MARKS | mark & ~byte
                continue
        game.play(move, dealt)
        marks_are_free = False
        if mark and (game.state is State.PLAYING or (game.state is State.READY and game.rules.flag_first)):
            # While a safe cell is covered, no flag can win.
            covered_safe = field.find_unfinished(covered_safe or index_of(0, 0))
            marks_are_free = covered_safe is not None


def result_of(game: Game) -> str:
    return game.state.value if game.over else "unfinished"


def _layout_of(field: Field) -> Layout:
    return Layout(tuple(field.indices_with(MINE)), tuple(field.indices_with(REWIND)))
