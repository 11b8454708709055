"""Positions and helpers that the tests of the analysis board share."""

import random
import re

from msweep.dialog.analysis.page import AnalysisPage
from msweep.engine import view
from msweep.solver.position import Position
from tests.solver.test_odds import scattered
from tests.support.frames import Frames

WALL = "121 ... ..."  # A 1-2-1, with (1, 1) safe between two mines.
TOO_HARD = " ".join(view.rows(scattered(random.Random(1), 30, 30, 270, 280)))


def analysing(rows, mines=None, **options):
    """`rows` are a space apart."""
    return Frames(lambda app: AnalysisPage(app, Position(rows.split(), mines)), **options)


def rows_of(frames):
    return " ".join(frames.app.page.position.rows)


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def printed_positions(output):
    """Each position in plain mode's output, with its rows a space apart."""
    found = (
        re.findall(r"^ *\d+ \| (.*) \| \d+\r?$", part, re.MULTILINE)
        for part in output.split("# The position, ")[1:]
    )
    return [" ".join(row.replace(" ", "") for row in rows) for rows in found]
