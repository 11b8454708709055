"""The field as rows of characters, which is all that screens and the solver see of it."""

from msweep.engine.cells import (
    EXPLODED,
    FLAG,
    MINE,
    OPEN,
    QUESTION,
    REWIND,
    SPENT,
    STRIDE,
    byte_table,
    neighbour_sums,
)
from msweep.engine.field import Field


def _in_play(byte: int) -> str:
    if byte & OPEN:
        return {EXPLODED: "@", SPENT: "r"}.get(byte, str(min(byte & 0x0F, 8)))
    return "F" if byte & FLAG else "?" if byte & QUESTION else "."


def _at_the_end(byte: int) -> str:
    if byte & FLAG and not byte & OPEN:
        return "F" if byte & (MINE | REWIND) else "X"
    return _x_ray(byte)


def _x_ray(byte: int) -> str:
    if byte & OPEN:
        return _in_play(byte)
    return "*" if byte & MINE else "R" if byte & REWIND else "X" if byte & FLAG else _in_play(byte)


IN_PLAY = byte_table(lambda byte: ord(_in_play(byte)))
AT_THE_END = byte_table(lambda byte: ord(_at_the_end(byte)))
X_RAY = byte_table(lambda byte: ord(_x_ray(byte)))  # Also shows the mine under a flag.

_IS_MINE = byte_table(lambda byte: byte >= MINE)
_SHOWS_NUMBER = byte_table(lambda byte: 0x0F if byte == OPEN else 0)


def rows(field: Field, view: bytes = IN_PLAY, top: int = 0, count: int | None = None) -> list[str]:
    """Return `count` rows from `top` on, in the characters of a text board."""
    part = field.cells[top * STRIDE : None if count is None else (top + count + 2) * STRIDE]
    numbers = neighbour_sums(int.from_bytes(part.translate(_IS_MINE), "little"))
    numbers &= int.from_bytes(part.translate(_SHOWS_NUMBER), "little")
    text = (int.from_bytes(part, "little") | numbers).to_bytes(len(part), "little").translate(view).decode()
    return [text[start : start + field.width] for start in range(STRIDE + 1, len(text) - STRIDE, STRIDE)]
