"""Tells row and column labels from cells."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from msweep.formats.boards.cells import Line
from msweep.formats.errors import BadFileError

_NUMBERED = r"(?:[rcxyRC]|row|col)?(\d{1,6})[:)]?"
_LETTERED = r"([A-Za-z])[:)]?"


def value_of(label: str) -> int | None:
    """Letters count from A as 1."""
    if number := re.fullmatch(_NUMBERED, label, re.ASCII):
        return int(number[1])
    if letter := re.fullmatch(_LETTERED, label):
        return ord(letter[1].upper()) - ord("A") + 1
    return None


def are_labels(words: Sequence[str]) -> bool:
    """Whether they count up from 0 or 1, perhaps by their last digits alone."""
    first = value_of(words[0]) if words else None
    if first is None or first > 1:
        return False
    return all(value_of(word) in (count, count % 10) for count, word in enumerate(words, first))


def check_none_missing(labels: Sequence[str], lines: Sequence[Line]) -> None:
    """For words that can only be labels: they go up or down in steps of one."""
    values = [value_of(label) for label in labels]
    for line, (above, label), (before, value) in zip(
        lines[1:], pairwise(labels), pairwise(values), strict=True
    ):
        if before is None or value is None or (abs(value - before) != 1 and (before, value) != (9, 0)):
            raise BadFileError(
                f"line {line.number}: the row labels go from {above or 'none'} to {label or 'none'}: "
                "add the missing rows, or put a title between two grids"
            )


def column_labels(table: list[list[str]]) -> tuple[int, int]:
    """How many lines at the top, and how many at the bottom, number the columns of the rest."""
    top = 0
    if len(table) > 1 and _numbers_columns(table[0], table[1]):
        top = 1
    elif len(table) > 2 and _numbers_columns(table[1], table[2]) and _are_tens(table[0]):
        top = 2
    repeats = top and len(table) > top + 1 and table[-1] == table[top - 1]
    return top, 1 if repeats else 0


def row_labels(table: list[list[str]]) -> tuple[int, int]:
    """How many columns on the left, and how many on the right, number the rows."""
    if min(map(len, table)) < 2:
        return 0, 0
    left = [row[0] for row in table]
    if not are_labels(left) and not (len(left) > 3 and are_labels(left[::-1])):
        return 0, 0
    repeats = all(len(row) > 2 and row[0] == row[-1] for row in table)
    return 1, 1 if repeats else 0


def _numbers_columns(head: list[str], row: list[str]) -> bool:
    words = list(head[0]) if len(head) == 1 else head
    has_corner = len(words) == len(row) and len(words) > 2 and are_labels(words[1:])
    return has_corner or (len(words) > 1 and are_labels(words))


def _are_tens(head: list[str]) -> bool:
    return bool(re.fullmatch("(?:0{9,10})?(?:1{1,10}|1{10}2{1,10}|1{10}2{10}3)", "".join(head)))
