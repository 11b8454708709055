"""These functions say in a sentence what a move did."""

from msweep.dialog.language import Kind, Line, info
from msweep.engine.cells import EXPLODED, Cell, cell_at
from msweep.engine.game import Game
from msweep.engine.moves import WITHOUT_CELL, Action, Effect, Move, Outcome
from msweep.engine.recording import Step
from msweep.text import counted


def describe(game: Game, move: Move, outcome: Outcome, changed: list[Cell]) -> Line:
    """`changed` has the cells that a chord or a chord-flag altered, or the move's own."""
    cell = outcome.cell
    if outcome.effect is Effect.EXPLODED:
        return describe_hit(game, move, cell)
    if outcome.effect is Effect.REWOUND:
        who = "The chord hit" if move.action is Action.CHORD else "You hit"
        return _hit(f"{who} a rewind mine at {cell}. Its chunk is covered, and the mines shuffled.")
    if outcome.effect is Effect.GAVE_UP:
        return info("You gave up.")
    if outcome.effect is Effect.UNDONE:
        return info(f"Undone. There is a mine at {cell}.")
    if not outcome.changed:
        return Line(Kind.INFO, f"Nothing is left to do around {cell}.", routine=True)
    if not game.field.covered_safe_count():
        return info("Every safe cell is open. Flag every mine to win.")
    where = f"at {changed[0]}" if len(changed) == 1 else f"around {cell}"
    if outcome.effect is Effect.OPENED:
        return Line(Kind.INFO, f"Opened {counted(outcome.changed, 'cell')} {where}.", routine=True)
    mark = "question mark" if move.action is Action.QUESTION else "flag"
    verb = "Set" if outcome.effect is Effect.MARKED else "Took off"
    return Line(Kind.INFO, f"{verb} {counted(outcome.changed, mark)} {where}.", routine=True)


def describe_hit(game: Game, move: Move, mine: Cell) -> Line:
    who = "A flag was wrong: the chord hit" if move.action is Action.CHORD else "You hit"
    line = _hit(f"{who} a mine at {mine}. {'You lost.' if game.over else 'Undo, or show the mines?'}")
    return line._replace(optional=game.over and move.action is not Action.CHORD)


def describe_last_hit(game: Game, steps: list[Step]) -> Line:
    fatal = next(step.move for step in reversed(steps) if step.move.action not in WITHOUT_CELL)
    return describe_hit(game, fatal, cell_at(game.field.cells.index(EXPLODED)))


def _hit(text: str) -> Line:
    return Line(Kind.WARNING, text, on_screen=Kind.ERROR)
