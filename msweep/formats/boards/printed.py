"""Write a board as msweep prints it."""

from collections.abc import Sequence

from msweep.engine import view
from msweep.engine.field import Field
from msweep.text import counted

# The headings tell the two grids of `msweep solve` apart when its output is pasted back.
POSITION_HEADING = "The position"
ODDS_HEADING = "Chance of a mine in percent"


def write(field: Field) -> bytes:
    """Write the mines alone, without labels."""
    return "".join(f"{row}\n" for row in view.rows(field, view.X_RAY)).encode()


def position_lines(rows: Sequence[str], total: int | None) -> list[str]:
    """Write a position under the heading by which it reads back exactly, with its mine total."""
    mines = "no mine total" if total is None else counted(total, "mine")
    return [f"# {POSITION_HEADING}, with {mines}.", *board_lines(rows)]


def board_lines(rows: Sequence[Sequence[str]], cell_width: int = 1) -> list[str]:
    """Put each row between its labels, under the column numbers, whose tens stand above their units."""
    label, width = len(str(len(rows) - 1)), len(rows[0])
    tens, units = [str(x // 10 or " ") for x in range(width)], [str(x % 10) for x in range(width)]
    heads = [
        "#".ljust(label + 3) + " ".join(digit.rjust(cell_width) for digit in digits)
        for digits in ([tens, units] if width > 10 else [units])
    ]
    return heads + [f"{y:{label}} | {' '.join(row)} | {y}" for y, row in enumerate(rows)]
