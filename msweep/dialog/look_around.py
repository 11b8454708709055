"""Read out one cell and its neighbours, for a player who hears the board."""

from msweep.engine.cells import Cell
from msweep.engine.game import Game

_NAMES = {
    ".": "covered",
    "F": "flagged",
    "?": "question-marked",
    "*": "a mine",
    "R": "a rewind mine",
    "@": "the exploded mine",
    "r": "a spent rewind mine",
    "X": "wrongly flagged",
}


def look_around(game: Game, x: int, y: int) -> list[str]:
    """One sentence for the cell, and one for each row around it. They tell only what the board shows."""
    field = game.field
    field.index(x, y)  # Refuses a cell that is off the board.
    top = max(0, y - 1)
    rows = dict(enumerate(game.rows(top, y + 2 - top), top))

    def described(cell: Cell) -> str:
        char = rows[cell[1]][cell[0]]
        return f"{cell} is {_NAMES[char]}" if char in _NAMES else f"{cell} shows {char}"

    sentences = [f"{described((x, y))}."]
    for place, row in (("Above", y - 1), ("Beside", y), ("Below", y + 1)):
        columns = range(max(0, x - 1), min(field.width, x + 2))
        if cells := [(column, row) for column in columns if row in rows and (column, row) != (x, y)]:
            sentences.append(f"{place}: {', '.join(map(described, cells))}.")
    return sentences
