"""Compare a game with a ghost, an earlier game, by how many safe cells each has opened."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msweep.engine.cells import OPEN, Cell
from msweep.engine.errors import RefusedMoveError
from msweep.engine.game import Game
from msweep.engine.moves import Action, Effect, State
from msweep.engine.recording import Ghost, Recording, Setup, Step, result_of

_OPENINGS = (Action.OPEN, Action.CHORD)


class Reveal(NamedTuple):
    """A move that opened a cell or set off a mine."""

    time_ms: int
    step: int  # An index into the recording's steps.
    cell: Cell
    opened: int  # The safe cells that were open after it.
    is_hit: bool


class Standing(NamedTuple):
    """How many of the board's `safe` cells the player and the ghost have opened."""

    opened: int
    ghost_opened: int
    safe: int
    lead_ms: int | None  # Negative while the player is behind, and None if the ghost never got so far.


class Margin(NamedTuple):
    """Who won a race, and by how much. Each figure is positive in the player's favour."""

    sign: int  # 1 if the player won the race, -1 if the ghost did, and 0 for a tie.
    time_ms: int | None  # None unless both cleared the board.
    cells: int


def reveals_of(recording: Recording) -> Iterator[Reveal]:
    game, opened = recording.setup.start(), 0
    for number, (time_ms, move, dealt) in enumerate(recording.steps):
        effect, cell, changed, _ = game.play(move, dealt)
        if changed and effect in (Effect.OPENED, Effect.REWOUND, Effect.EXPLODED):
            opened = opened + changed if effect is Effect.OPENED else _safe_opened(game)
            yield Reveal(time_ms, number, cell, opened, effect is Effect.EXPLODED)


def ghost_of(recording: Recording) -> Ghost:
    opened = tuple((reveal.time_ms, reveal.opened) for reveal in reveals_of(recording) if not reveal.is_hit)
    return Ghost(recording.player, result_of(recording.run()), recording.time_ms, opened)


def race_setup(recording: Recording) -> Setup:
    """Set up a race on the recording's own board, under its rules and seed, with its first cell marked."""
    if (first := recording.first_opening) is None:
        lack = "no cell was opened in this game" if recording.steps else "this game has no moves"
        raise RefusedMoveError(f"{lack}, so there is nobody to race: choose a game that was played")
    setup, cell = recording.with_mines_laid(), (first.move.x, first.move.y)
    start = None if setup.has_mine_at(cell) else cell  # A mark must not lead the player to a mine.
    return setup._replace(
        ghost=ghost_of(recording),
        start_cell=start,
        from_seed=setup.from_seed and setup.start_cell == start,
        daily="",
        retry=False,
        played_on=False,
    )


def standing(ghost: Ghost, game: Game, steps: Sequence[Step]) -> Standing:
    """Compare a game with the ghost at the game's own clock, so that a pause stops the ghost too.

    The lead is how much sooner than the ghost the player got this far. It shrinks while the player
    stalls, from the moment that even a move at once could not keep it.
    """
    safe = game.level.safe_cells
    if game.state is State.READY:
        return Standing(0, 0, safe, 0)
    opened, now = _safe_opened(game), game.time_ms
    since = next((step.time_ms for step in reversed(steps) if step.move.action in _OPENINGS), 0)
    pairs = (_time_to_reach(ghost, opened, now), since), (_time_to_reach(ghost, opened + 1, now), now)
    lead_ms = min((theirs - ours for theirs, ours in pairs if theirs is not None), default=None)
    return Standing(opened, _opened_at(ghost, now), safe, lead_ms)


def final_margin(ghost: Ghost, game: Game) -> Margin:
    """Judge a finished race. A win beats anything else, the faster of two wins, and otherwise more cells."""
    wins = (game.state is State.WON), (ghost.result == State.WON.value)
    time_ms = ghost.time_ms - game.time_ms if all(wins) else None
    cells = _safe_opened(game) - _opened_at(ghost, ghost.time_ms)
    deciding = wins[0] - wins[1] or time_ms or cells
    return Margin((deciding > 0) - (deciding < 0), time_ms, cells)


def _safe_opened(game: Game) -> int:
    return game.field.cells.count(OPEN)  # An open mine of either kind has a second bit set.


def _moves_made(ghost: Ghost, time_ms: int) -> int:
    return bisect_right(ghost.opened, time_ms, key=lambda pair: pair[0])


def _opened_at(ghost: Ghost, time_ms: int) -> int:
    made = _moves_made(ghost, time_ms)
    return ghost.opened[made - 1][1] if made else 0


def _time_to_reach(ghost: Ghost, count: int, now: int) -> int | None:
    """Return since when the ghost has had `count` cells open, or else when it will next have them."""
    made = _moves_made(ghost, now)
    while made and ghost.opened[made - 1][1] >= count:
        made -= 1
    return next((time_ms for time_ms, opened in ghost.opened[made:] if opened >= count), None)
