"""Apply a rule set to a field, one move at a time."""

from __future__ import annotations

from typing import NamedTuple

from msweep.engine import view
from msweep.engine.cells import EXPLODED, FLAG, MINE, OPEN, QUESTION, REWIND, cell_at, index_of
from msweep.engine.clock import Clock
from msweep.engine.dealer import SEEDS, Dealer, deal_uniformly, fresh_seed, lay_mines, move_mine_away
from msweep.engine.errors import BadBoardError, BadValueError, RefusedMoveError, check_range, look_up
from msweep.engine.field import Field
from msweep.engine.levels import DEFAULT_LEVEL, Level, choose_level
from msweep.engine.marks import chord_flag, chord_targets, toggle_mark
from msweep.engine.moves import Action, Effect, Layout, Move, Outcome, State
from msweep.engine.rewind import rewind_chunk
from msweep.engine.rules import DEFAULT_RULES, RULES, Rules

_CHORDS = {Action.OPEN: Action.CHORD, Action.FLAG: Action.CHORD_FLAG}


class Phase(NamedTuple):
    """A phase holds all that a move changes, except the field's bytes and the clock."""

    state: State
    dealer: Dealer | None
    before_hit: tuple[int, int]


class Game:
    """One game of Minesweeper. Make one with `Game.new` or `Game.from_field`."""

    # The check for a win searches on from this cell. Any cell will do, and older pickles have none.
    _unfinished = index_of(0, 0)

    def __init__(
        self, field: Field, level: Level, rules: Rules, seed: int, dealer: Dealer | None, fixed: bool = False
    ) -> None:
        """`dealer` places the mines at the first move; without one they are in `field` already."""
        self.field = field
        self.level = level
        self.rules = rules
        self.seed = seed
        self.state = State.READY
        self.clock = Clock()
        self.paused = False
        self._dealer = dealer
        self._moves_first_mine = rules.moves_first_mine and not fixed
        self._before_hit = (0, 0)  # A hit changes one byte, so undo needs only its index and old value.

    @classmethod
    def new(
        cls,
        level: str = DEFAULT_LEVEL,
        rules: str = DEFAULT_RULES,
        seed: int | None = None,
        *,
        size: tuple[int, int] | None = None,
        mines: int | None = None,
        rewinds: int | None = None,
    ) -> Game:
        """Start a game at a named level. `size`, `mines` and `rewinds` replace the level's own figures."""
        rule_set = look_up("rule set", rules, RULES)
        counts = choose_level(level, rule_set, size, mines, rewinds)
        game = cls(Field(counts.width, counts.height), counts, rule_set, check_seed(seed), deal_uniformly)
        if not rule_set.deals_after_first_move:
            game.place(deal_uniformly(counts, game.seed, None))
        return game

    @classmethod
    def from_field(cls, field: Field, rules: str = DEFAULT_RULES, seed: int | None = None) -> Game:
        """Start a game on `field` itself, with its mines where they are. `seed` decides the rewinds."""
        if not isinstance(field, Field):
            raise BadValueError(f"a game needs a Field, not {type(field).__name__}")
        rule_set = look_up("rule set", rules, RULES)
        if EXPLODED in field.cells:
            raise BadBoardError("a mine has exploded on this field, so its game is over")
        game = cls(field, playable_level(field, rule_set), rule_set, check_seed(seed), None, fixed=True)
        if field.count(OPEN):
            game.state = State.PLAYING
            game._check_win()
        return game

    @property
    def flags_left(self) -> int:
        """Count the mines and the unspent rewind mines, less all flags, whether right or wrong."""
        to_be_dealt = 0 if self.placed else self.level.mines + self.level.rewinds
        return to_be_dealt + self.field.flags_owed()

    @property
    def time_ms(self) -> int:
        """Return the milliseconds played since the first cell opened."""
        return self.clock.milliseconds

    @property
    def placed(self) -> bool:
        return self._dealer is None

    @property
    def over(self) -> bool:
        return self.state in (State.WON, State.LOST)

    @property
    def phase(self) -> Phase:
        return Phase(self.state, self._dealer, self._before_hit)

    @phase.setter
    def phase(self, phase: Phase) -> None:
        self.state, self._dealer, self._before_hit = phase

    def rows(self, top: int = 0, count: int | None = None) -> list[str]:
        """Return the board as the player may see it, one string a row."""
        return view.rows(self.field, view.AT_THE_END if self.over else view.IN_PLAY, top, count)

    def open(self, x: int, y: int) -> None:
        """Open a covered cell, or chord-open an open one."""
        self.play(self.move_for(Action.OPEN, x, y))

    def flag(self, x: int, y: int) -> None:
        """Flag or unflag a covered cell, or chord-flag an open one."""
        self.play(self.move_for(Action.FLAG, x, y))

    def question(self, x: int, y: int) -> None:
        """Put a question mark on a covered cell, or take it off."""
        self.play(Move(Action.QUESTION, x, y))

    def undo(self) -> None:
        """Take back the move that hit a mine."""
        self.play(Move(Action.UNDO))

    def give_up(self) -> None:
        self.play(Move(Action.GIVE_UP))

    def pause(self) -> None:
        """Stop the clock. No move is taken until `unpause`."""
        self._refuse_if_over()
        self.paused = True
        self.clock.stop()

    def unpause(self) -> None:
        self.paused = False
        if self.state in (State.PLAYING, State.HIT):
            self.clock.start()

    def move_for(self, action: Action, x: int, y: int) -> Move:
        """Return the move that a player means. On an open cell, opening and flagging are chords."""
        if self.field.cells[self.field.index(x, y)] & OPEN:
            action = _CHORDS.get(action, action)
        return Move(action, x, y)

    def play(self, move: Move, recorded: Layout | None = None) -> Outcome:
        """Make a move. A replay passes the mines that the move dealt at the time as `recorded`."""
        action, x, y = move
        if self.state is not State.PLAYING or self.paused:
            self._refuse_unless_playable(action)
        if action is Action.OPEN:
            outcome = self._open(self.field.index(x, y), recorded)
        elif action is Action.FLAG:
            outcome = self._flag(self.field.index(x, y))
        elif action is Action.CHORD:
            index = self.field.index(x, y)
            outcome = self._reveal(chord_targets(self.field, index), index, recorded)
        elif action is Action.QUESTION:
            outcome = toggle_mark(self.field, self.field.index(x, y), QUESTION)
        elif action is Action.CHORD_FLAG:
            outcome = self._chord_flag(self.field.index(x, y))
        elif action is Action.UNDO:
            outcome = self._undo()
        else:
            self._finish(State.LOST)
            outcome = Outcome(Effect.GAVE_UP, cell_at(self._before_hit[0]), 0)
        if self.state is State.PLAYING:
            self.clock.start()
            self._check_win()
        return outcome

    def place(self, layout: Layout) -> None:
        """Lay the mines of a game that has none yet."""
        lay_mines(self.field, self.level, layout)
        self._dealer = None

    def _open(self, index: int, recorded: Layout | None) -> Outcome:
        cells = self.field.cells
        if cells[index] & OPEN:
            raise RefusedMoveError(f"{cell_at(index)} is open already")
        if cells[index] & FLAG:
            if not self.rules.open_unflags:
                raise RefusedMoveError(f"{cell_at(index)} is flagged: take the flag off first")
            return toggle_mark(self.field, index, FLAG)
        dealt = None
        if self._dealer is not None:
            dealt = recorded or self._dealer(self.level, self.seed, index)
            self.place(dealt)
        elif self._moves_first_mine and cells[index] & MINE and self.state is State.READY:
            move_mine_away(self.field, self.level, index)
        self.state = State.PLAYING
        outcome = self._reveal([index], index, recorded)
        return outcome._replace(dealt=dealt) if dealt else outcome

    def _reveal(self, targets: list[int], origin: int, recorded: Layout | None) -> Outcome:
        cells = self.field.cells
        for index in targets:
            if cells[index] & MINE:
                return self._explode(index)
        for index in targets:
            if cells[index] & REWIND:
                return Outcome(
                    Effect.REWOUND, cell_at(index), 1, rewind_chunk(self.field, index, self.seed, recorded)
                )
        opened = 0
        for index in targets:
            opened += self.field.flood(*cell_at(index))
        return Outcome(Effect.OPENED, cell_at(origin), opened)

    def _explode(self, index: int) -> Outcome:
        self._before_hit = index, self.field.cells[index]
        self.field.cells[index] = EXPLODED
        if self.rules.undo:
            self.state = State.HIT
            self.clock.start()
        else:
            self._finish(State.LOST)
        return Outcome(Effect.EXPLODED, cell_at(index))

    def _undo(self) -> Outcome:
        if self.state is not State.HIT:
            raise RefusedMoveError(
                "there is nothing to undo: only a hit under the rewind rules can be undone"
            )
        index, byte = self._before_hit
        self.field.cells[index] = byte
        self.state = State.PLAYING
        return Outcome(Effect.UNDONE, cell_at(index))

    def _flag(self, index: int) -> Outcome:
        too_early = not self.rules.flag_first and self.state is State.READY
        if too_early and not self.field.cells[index] & FLAG:
            raise RefusedMoveError("a flag cannot be the first move: open a cell first")
        return toggle_mark(self.field, index, FLAG)

    def _chord_flag(self, index: int) -> Outcome:
        if not self.rules.chord_flag:
            raise RefusedMoveError(
                f"{cell_at(index)} is open, and the {self.rules.name} rules have no chord-flag"
            )
        return chord_flag(self.field, index)

    def _check_win(self) -> None:
        index = self.field.find_unfinished(self._unfinished, self.rules.win_needs_flags)
        if index is None:
            self._finish(State.WON)
        else:
            self._unfinished = index

    def _finish(self, state: State) -> None:
        self.state = state
        self.paused = False
        self.clock.stop()

    def _refuse_unless_playable(self, action: Action) -> None:
        """Refuse the moves that the end of the game, a pause or a hit rules out."""
        self._refuse_if_over()
        if action is Action.GIVE_UP:
            return
        if self.paused:
            raise RefusedMoveError("the game is paused: go on with it first")
        if self.state is State.HIT and action is not Action.UNDO:
            raise RefusedMoveError("you hit a mine: undo or give up first")

    def _refuse_if_over(self) -> None:
        if self.over:
            raise RefusedMoveError(f"the game is over ({self.state.value}): start a new one")


def check_seed(seed: int | None) -> int:
    return fresh_seed() if seed is None else check_range("seed", seed, *SEEDS)


def playable_level(field: Field, rules: Rules) -> Level:
    """Return the size and counts of a ready-made board, or refuse it if `rules` cannot play it."""
    level = Level(field.width, field.height, field.count(MINE), field.count(REWIND))
    if level.rewinds and not rules.has_rewinds:
        raise BadBoardError(
            f"the board has rewind mines, which the {rules.name} rules lack: use the rewind rules"
        )
    if level.mines + level.rewinds == level.area:
        raise BadBoardError("the board has no safe cell: take a mine away")
    return level
