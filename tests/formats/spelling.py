"""Writes random games in other programs' spellings, and reads a text as the commands do."""

import json
import random
from typing import NamedTuple

from msweep import Field
from msweep.engine import view
from msweep.engine.cells import FLAG, MINE, OPEN
from msweep.formats import detect, opening
from msweep.formats.boards.grids import legend as legends


def _document(text, prefer_position, legend, field):
    data = text.encode() if isinstance(text, str) else text
    document = detect.read(data, "", prefer_position, legend and legends.parse(legend))
    return opening.select(document, field)[0]


def sight(text, legend=None, field=None):
    """What `solve` gets: the rows, the total and the notes."""
    document = _document(text, True, legend, field)
    if document.position:
        return document.position
    (found,) = document.findings
    return view.rows(found.field), found.field.count(MINE), found.notes


def position(text, legend=None, field=None):
    return sight(text, legend, field)[0]


def finding(text, legend=None, field=None):
    return opening.choose(_document(text, False, legend, field), None)


def board(text, legend=None, field=None):
    """What `convert` writes to a .txt file."""
    return view.rows(finding(text, legend, field).field.covered_copy(), view.X_RAY)


def random_game(chance: random.Random, smallest=2):
    """A field after some safe moves, with flags on some of the mines that touch an open cell."""
    width, height = chance.randint(smallest, chance.choice([9, 30])), chance.randint(smallest, 12)
    cells = [(x, y) for y in range(height) for x in range(width)]
    chance.shuffle(cells)
    count = max(1, round(len(cells) * chance.uniform(0.1, 0.22)))
    field = Field.from_mines(width, height, cells[:count])
    safe = sorted(cells[count:], key=lambda cell: field.number(*cell) > 0)
    for cell in safe[:1] + chance.sample(safe, min(len(safe), chance.choice([0, 2, 6]))):
        field.flood(*cell)
    share = chance.choice([0, 0.3, 0.8])
    for index in field.indices_with(MINE):
        if field.around(index, OPEN) and chance.random() < share:
            field.cells[index] |= FLAG
    return field


def solved_rows(field):
    mines = set(field.cells_with(MINE))
    return [
        "".join("*" if (x, y) in mines else str(field.number(x, y)) for x in range(field.width))
        for y in range(field.height)
    ]


class Style(NamedTuple):
    """How rows of cells become a text."""

    write: object
    shows_spaces: bool = False  # whether a space can be a cell in it


def _lines(rows):
    return "".join(f"{row}\n" for row in rows)


def _labelled(rows, first, gap):
    head = "   " + gap.join(f"{x + first:2}" for x in range(len(rows[0])))
    return _lines(
        [head, *(f"{y:2} " + gap.join(f"{cell:>2}" for cell in row) for y, row in enumerate(rows, first))]
    )


def _markdown(rows, labels):
    table = [[*([y] if labels else []), *row] for y, row in enumerate(rows)]
    head = ["", *range(len(rows[0]))] if labels else [""] * len(rows[0])
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in [head, *table]]
    return _lines([lines[0], "|" + "---|" * len(head), *lines[1:]])


def _framed(rows):
    rule = f"+{'-' * len(rows[0])}+"
    return _lines([rule, *(f"|{row}|" for row in rows), rule])


STYLES = {
    "bare": Style(_lines, True),
    "framed": Style(_framed, True),
    "JSON strings": Style(lambda rows: json.dumps(rows, indent=2), True),
    "JSON cells": Style(lambda rows: json.dumps([list(row) for row in rows]), True),
    "Python lists": Style(lambda rows: _lines(list(row) for row in rows), True),
    "spaced": Style(lambda rows: _lines(map(" ".join, rows))),
    "indented": Style(lambda rows: _lines(f"    {row}" for row in rows)),
    "titled": Style(lambda rows: f"Stuck here, any idea?\n\n```\n{_lines(rows)}```\nThanks!\n"),
    "commented": Style(lambda rows: f"# my game\n{_lines(map(' '.join, rows))}# the end\n"),
    "double spaced": Style(lambda rows: "\r\n\r\n".join(rows)),
    "labels from 0": Style(lambda rows: _labelled(rows, 0, " ")),
    "labels from 1": Style(lambda rows: _labelled(rows, 1, "  ")),
    "Markdown": Style(lambda rows: _markdown(rows, True)),
    "Markdown, no labels": Style(lambda rows: _markdown(rows, False)),
    "CSV": Style(lambda rows: _lines(map(",".join, rows)), True),
    "semicolons": Style(lambda rows: _lines(";".join(f'"{cell}"' for cell in row) for row in rows)),
    "tabs": Style(lambda rows: _lines(map("\t".join, rows))),
}

# The characters for a covered cell, a zero and a flag.
POSITIONS = [".0F", "#0M", "#0X", ".0!", "?0!", "x.*", "X.*", "-0m", "_0!", "?0x", "H0F", "h0f", "?-*", "#.F"]
POSITIONS += ["# F", "#_F", "■□⚑", "-0F", "x0F", "U0F", ".0*", ".0x", "?.F", ".-F", "⬜0🚩", "EBF"]
# For a zero and a mine.
SOLVED = ["0*", " *", ".*", "0x", "0X", ".X", "-*", "0M", "0B", "09", "0#", "0💣", "_*"]
# For a safe cell and a mine.
BOARDS = [".*", " *", "0*", ".x", "-*", "_x", "EM", ".#", "oX", "-M"]


def spelled(rows, own, other):
    return [row.translate(str.maketrans(own, other)) for row in rows]
