"""Tells row and column labels from cells."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from msweep.formats.boards.grids.cells import Line
from msweep.formats.errors import BadFileError
from msweep.text import counted, quoted

_NUMBERED = r"(?:[rcxyRC]|row|col)?(\d{1,6})[:)]?"
_LABELS_ALONE = 3  # fewer could as well be numbers
_LABELS_FOR_SURE = 8  # more cannot be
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
                f"line {line.number}: the row labels go from {quoted(above)} to {quoted(label)}: "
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


def with_and_without(
    table: list[list[str]], lines: list[Line]
) -> list[tuple[list[list[str]], list[Line], list[str]]]:
    """Labels on two sides are no chance. On one side they may be numbers, so that is tried first."""
    whole: tuple[list[list[str]], list[Line], list[str]] = (table, lines, [])
    top, bottom = column_labels(table)
    body, kept = table[top : len(table) - bottom], lines[top : len(lines) - bottom]
    left, right = row_labels(body)
    if not left and row_labels(table)[0]:
        top, body, kept = 0, table, lines  # the first row only looked like labels
        left, right = row_labels(table)
    if not (top or left):
        return [whole]
    body = [row[left : len(row) - right] for row in body]
    sides = [name for name, count in (("columns", top), ("rows", left)) if count]
    note = (
        f"The labels of the {' and '.join(sides)} are passed over, which leaves {counted(len(body), 'row')}."
    )
    unlabelled = (body, kept, [note])
    count = (len("".join(table[top - 1])) if top else 0) + (len(body) if left else 0)
    has_cell_in_corner = len(table[0]) == len(table[-1]) and len(table[0][0]) == 1
    if count > _LABELS_FOR_SURE:
        return [unlabelled]
    if top and left and count > _LABELS_ALONE and not has_cell_in_corner:
        return [unlabelled, whole]
    return [whole, unlabelled] if count >= _LABELS_ALONE else [whole]


def _numbers_columns(head: list[str], row: list[str]) -> bool:
    words = list(head[0]) if len(head) == 1 else head
    has_corner = len(words) == len(row) and len(words) > 2 and are_labels(words[1:])
    return has_corner or (len(words) > 1 and are_labels(words))


def _are_tens(head: list[str]) -> bool:
    return bool(re.fullmatch("(?:0{9,10})?(?:1{1,10}|1{10}2{1,10}|1{10}2{10}3)", "".join(head)))
