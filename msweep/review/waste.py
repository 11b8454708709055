"""Find the clicks that did nothing to clear the board."""

from typing import NamedTuple

from msweep.engine.cells import FLAG, NEIGHBOURS, Cell, index_of
from msweep.engine.moves import Action, Effect
from msweep.engine.recording import Recording


class Waste(NamedTuple):
    """A click that changed nothing, or that put on or took off a mark which no chord used."""

    time_ms: int
    cell: Cell | None  # None for a click that missed the board.
    is_mark: bool = False


def waste_of(recording: Recording) -> list[Waste]:
    game = recording.setup.start()
    duds = [Waste(click.time_ms, click.cell) for click in recording.wasted]
    marks: dict[int, Waste] = {}  # By step, until a chord uses the mark.
    placed_by: dict[int, int] = {}  # The step that placed each flag on the board.
    for number, (time_ms, move, dealt) in enumerate(recording.steps):
        outcome, cell = game.play(move, dealt), (move.x, move.y)
        nearby = [index_of(*cell) + step for step in (0, *NEIGHBOURS)]
        if outcome.effect in (Effect.MARKED, Effect.UNMARKED):
            marks[number] = Waste(time_ms, cell, is_mark=True)
            for index in nearby:
                if game.field.cells[index] & FLAG:
                    placed_by.setdefault(index, number)
                else:
                    placed_by.pop(index, None)
        elif outcome.effect is Effect.OPENED and not outcome.changed:
            duds.append(Waste(time_ms, cell))
        elif move.action is Action.CHORD:
            for index in placed_by.keys() & nearby:
                marks.pop(placed_by[index], None)
    needed = set(placed_by.values()) if recording.setup.rules.win_needs_flags else set()
    return duds + [mark for number, mark in marks.items() if number not in needed]
