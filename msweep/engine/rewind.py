"""A rewind mine covers the 5x5 chunk around it again, and shuffles the mines in that chunk."""

from msweep.engine.cells import MINE, REWIND, SPENT, cell_at, index_of
from msweep.engine.dealer import Dice
from msweep.engine.errors import BadBoardError
from msweep.engine.field import Field
from msweep.engine.moves import Layout

REACH = 2


def chunk_around(field: Field, index: int) -> list[int]:
    x, y = cell_at(index)
    return [
        index_of(column, row)
        for row in range(max(0, y - REACH), min(field.height, y + REACH + 1))
        for column in range(max(0, x - REACH), min(field.width, x + REACH + 1))
    ]


def rewind_chunk(field: Field, index: int, seed: int, recorded: Layout | None) -> Layout:
    """Spend the rewind mine at `index`, cover its chunk, and deal the chunk's mines again."""
    cells = field.cells
    chunk = chunk_around(field, index)
    places = [place for place in chunk if not cells[place] & REWIND]
    count = sum(cells[place] >= MINE for place in places)
    # A rewind mine goes off once, so its index is enough to give each shuffle its own dice.
    layout = recorded or Layout(tuple(sorted(Dice(seed, f"rewind {index}").pick(places, count))))
    if len(layout.mines) != count or len(set(layout.mines).intersection(places)) != count:
        raise BadBoardError("the recorded shuffle does not fit the rewind's chunk")
    cells[index] = SPENT
    for place in chunk:
        if cells[place] != SPENT:
            cells[place] &= REWIND
    for place in layout.mines:
        cells[place] = MINE
    return layout
