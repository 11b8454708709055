"""Turn a game into a position, by looking at it as its player does."""

from typing import NamedTuple

from msweep.engine import view
from msweep.engine.cells import MINE, NEIGHBOURS, OPEN, REWIND, SPENT, index_of
from msweep.engine.field import Field
from msweep.engine.moves import Effect, Outcome, State
from msweep.engine.recording import Recording, Setup
from msweep.engine.rewind import chunk_around
from msweep.engine.timeline import Timeline
from msweep.solver.masks import lane_members, spread
from msweep.solver.position import COVERED, Position, check_height


class _Learnt(NamedTuple):
    """What the player has learnt that the board does not show."""

    rewinds: frozenset[int] = frozenset()  # Passed over by a cascade, though they had no flag.
    mines: frozenset[int] = frozenset()  # Hit, and covered again by an undo.
    safe: frozenset[int] = frozenset()  # The marked start.


class Observer:
    """Tells what the player knew after any step of a recording, which may still be growing."""

    def __init__(self, recording: Recording) -> None:
        self.timeline = Timeline(recording)
        self._setup = setup = recording.setup
        self._memories = [_Learnt(safe=_promised_start(setup))]  # Each step seen adds one.

    def seek(self, steps: int) -> None:
        """Move the timeline to that step, and learn from each move on the way that has not been seen yet."""
        check_height(self._setup.level.height)
        while len(self._memories) <= steps:
            self.timeline.seek(len(self._memories) - 1)
            self._memories.append(self._watch_a_move(self._memories[-1]))
        self.timeline.seek(steps)

    def position_at(self, steps: int) -> Position:
        """Seek to that step, and return its position. A mine that has just gone off is covered and known."""
        self.seek(steps)
        game, memory = self.timeline.game, self._memories[steps]
        return Position(
            [row.replace("@", ".") for row in view.rows(game.field)],
            game.level.mines,
            game.level.rewinds - game.field.cells.count(SPENT),
            memory.rewinds,
            memory.mines,
            memory.safe,
            first_move_safe=game.state is State.READY and self._setup.first_move_is_safe,
        )

    def _watch_a_move(self, memory: _Learnt) -> _Learnt:
        field = self.timeline.game.field
        covered = Position(view.rows(field)).lanes(COVERED) if self._setup.level.rewinds else 0
        outcome = self.timeline.forward()
        if outcome.effect is Effect.OPENED:
            still_covered = frozenset(index for index in memory.safe if not field.cells[index] & OPEN)
            return _Learnt(memory.rewinds | _passed_over(field, covered), memory.mines, still_covered)
        if outcome.effect is Effect.EXPLODED:
            return memory._replace(mines=memory.mines | {index_of(*outcome.cell)})
        if outcome.effect is Effect.REWOUND:
            return _after_rewind(memory, field, outcome)
        return memory


def _passed_over(field: Field, covered_before: int) -> frozenset[int]:
    if not covered_before:
        return frozenset()
    now = Position(view.rows(field))
    return frozenset(lane_members(spread(now.lanes("0") & covered_before) & now.lanes(".?")))


def _after_rewind(memory: _Learnt, field: Field, outcome: Outcome) -> _Learnt:
    """The chunk's normal mines were dealt again. Rewind mines never move."""
    spent = index_of(*outcome.cell)
    chunk = frozenset(chunk_around(field, spent))
    return _Learnt(memory.rewinds - {spent}, memory.mines - chunk, memory.safe - chunk)


def _promised_start(setup: Setup) -> frozenset[int]:
    return frozenset([index_of(*setup.start_cell)] if setup.start_cell and setup.start_is_safe else [])


def final_position(recording: Recording) -> Position:
    """Return what the player knew after the last move. A mine that went off then shows as `@`."""
    observer = Observer(recording)
    known = observer.position_at(len(recording.steps))
    field = observer.timeline.game.field
    return Position(
        view.rows(field),
        known.mines,
        known.hidden_rewinds,
        known.known_rewinds,
        frozenset(index for index in known.known_mines if not field.cells[index] & OPEN),
        known.known_safe,
        known.first_move_safe,
    )


def position_of_field(field: Field) -> Position:
    """Read a field that has no moves, such as a dump. A rewind mine beside an open zero is known."""
    check_height(field.height)
    rewinds = [index for index in field.indices_with(REWIND) if field.cells[index] != SPENT]
    beside_a_zero = frozenset(
        index
        for index in rewinds
        if any(
            field.cells[index + step] == OPEN and not field.around(index + step, MINE) for step in NEIGHBOURS
        )
    )
    return Position(view.rows(field), field.count(MINE), len(rewinds), beside_a_zero)
