"""Read a cell from the command line."""

from msweep.commands import UsageError
from msweep.engine.cells import Cell
from msweep.engine.errors import BadValueError, check_range
from msweep.text import quoted, whole_number


def parse_cell(flag: str, typed: str, width: int, height: int) -> Cell:
    """Return the cell of a board that `typed` names as X,Y. Errors name the `flag`."""
    x, y = map(whole_number, typed.replace(" ", "").strip("()").partition(",")[::2])
    if x is None or y is None:
        raise UsageError(f"{flag} {quoted(typed)} is no cell: write the column and the row as in 3,4")
    try:
        return check_range(f"{flag} column", x, 0, width - 1), check_range(f"{flag} row", y, 0, height - 1)
    except BadValueError as error:
        raise UsageError(str(error)) from None
