"""Several board codes store their mines as a string of bits in reading order. This makes a field of one."""

from msweep.engine.field import Field
from msweep.formats.errors import BadFileError


def field_of(kind: str, width: int, height: int, bits: str) -> Field:
    """`bits` holds a `1` for each mine, and may be filled up with zeros."""
    if "1" in bits[width * height :]:
        raise BadFileError(
            f"this {kind} has a mine past the end of its {width}x{height} board: copy it again"
        )
    return Field.from_mines(
        width, height, [(index % width, index // width) for index, bit in enumerate(bits) if bit == "1"]
    )


def check_length(kind: str, digits: str, needed: int) -> None:
    if len(digits) != needed:
        fault = "cut short" if len(digits) < needed else "too long"
        raise BadFileError(
            f"this {kind} is {fault}: it has {len(digits)} digits, and its board needs {needed}"
        )
