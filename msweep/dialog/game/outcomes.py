"""Say in a sentence what a move did."""

from msweep.dialog.language import Kind, Line, info
from msweep.engine.cells import EXPLODED, MINE, NEIGHBOURS, OPEN, Cell, cell_at, index_of
from msweep.engine.game import Game
from msweep.engine.moves import CHORDS, WITHOUT_CELL, Action, Effect, Move, Outcome
from msweep.engine.recording import Step
from msweep.engine.rewind import chunk_around
from msweep.text import counted


def describe(game: Game, move: Move, outcome: Outcome, before: bytes) -> Line:
    """`before` is the field as the move found it."""
    cell = outcome.cell
    if outcome.effect is Effect.EXPLODED:
        return describe_hit(game, move, cell)
    if outcome.effect is Effect.REWOUND:
        who = "The chord hit" if move.action is Action.CHORD else "You hit"
        text = f"{who} a rewind mine at {cell}. It covers and shuffles the cells nearby."
        return Line(Kind.WARNING, text)
    if outcome.effect is Effect.GAVE_UP:
        return info("You gave up.")
    if outcome.effect is Effect.UNDONE:
        return info(f"Undone. There is a mine at {cell}.")
    if not outcome.changed:
        return Line(Kind.INFO, f"Nothing is left to do around {cell}.", routine=True)
    if not game.field.covered_safe_count():
        return info("Every safe cell is open. Flag every mine to win.")
    changed = _changed_by_chord(game, move, before) if move.action in CHORDS else [cell]
    where = f"at {changed[0]}" if len(changed) == 1 else f"around {cell}"
    if outcome.effect is Effect.OPENED:
        numbers = (
            f"It shows {game.field.number(*changed[0])}"
            if outcome.changed == 1
            else _numbers_of(game, changed)
        )
        opened = f"Opened {counted(outcome.changed, 'cell')} {where}."
        return Line(Kind.INFO, f"{opened} {numbers}.", routine=True, screen_text=opened)
    mark = "question mark" if move.action is Action.QUESTION else "flag"
    verb = "Set" if outcome.effect is Effect.MARKED else "Took off"
    return Line(Kind.INFO, f"{verb} {counted(outcome.changed, mark)} {where}.", routine=True)


def renumbered(game: Game, outcome: Outcome, before: bytes) -> list[Cell]:
    """The open cells around a rewind's chunk whose numbers its shuffle has changed."""
    if outcome.effect is not Effect.REWOUND:
        return []
    cells = game.field.cells
    near = {
        index + step for index in chunk_around(game.field, index_of(*outcome.cell)) for step in NEIGHBOURS
    }
    return [
        cell_at(index)
        for index in sorted(near)
        if cells[index] == OPEN and game.field.number(*cell_at(index)) != _number_in(before, index)
    ]


def describe_renumbered(game: Game, cells: list[Cell]) -> list[Line]:
    if not cells:
        return []
    pointing = "The lit numbers have changed." if len(cells) > 1 else "The lit number has changed."
    return [Line(Kind.INFO, f"Now {_numbers_of(game, cells)}.", screen_text=pointing)]


def describe_hit(game: Game, move: Move, mine: Cell) -> Line:
    who = "A flag was wrong: the chord hit" if move.action is Action.CHORD else "You hit"
    line = _hit(f"{who} a mine at {mine}. {'You lost.' if game.over else 'Undo, or show the mines?'}")
    return line._replace(optional=game.over and move.action is not Action.CHORD)


def describe_last_hit(game: Game, steps: list[Step]) -> Line:
    fatal = next(step.move for step in reversed(steps) if step.move.action not in WITHOUT_CELL)
    return describe_hit(game, fatal, cell_at(game.field.cells.index(EXPLODED)))


def _changed_by_chord(game: Game, move: Move, before: bytes) -> list[Cell]:
    around = (index_of(move.x, move.y) + step for step in NEIGHBOURS)
    return [cell_at(index) for index in around if game.field.cells[index] != before[index]]


def _number_in(cells: bytes, index: int) -> int:
    return sum(cells[index + step] >= MINE for step in NEIGHBOURS)


def _numbers_of(game: Game, cells: list[Cell]) -> str:
    return ", ".join(f"{cell} shows {game.field.number(*cell)}" for cell in cells)


def _hit(text: str) -> Line:
    return Line(Kind.WARNING, text, on_screen=Kind.ERROR)
