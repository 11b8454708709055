"""A board as msweep prints it, with labels."""

from collections.abc import Sequence


def board_lines(rows: Sequence[Sequence[str]], cell_width: int = 1) -> list[str]:
    """Rows of cells between their labels, under the column numbers written downwards."""
    label, width = len(str(len(rows) - 1)), len(rows[0])
    tens, units = [str(x // 10 or " ") for x in range(width)], [str(x % 10) for x in range(width)]
    heads = [
        "#".ljust(label + 3) + " ".join(digit.rjust(cell_width) for digit in digits)
        for digits in ([tens, units] if width > 10 else [units])
    ]
    return heads + [f"{y:{label}} | {' '.join(row)} | {y}" for y, row in enumerate(rows)]
