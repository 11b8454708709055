"""Random boards of any shape, and ms-toollib's greedy ZiNi for them."""

import json
import subprocess
import sys

from msweep import Field
from msweep.engine.cells import MINE
from msweep.engine.dealer import Dice

# ms-toollib can abort, so it runs in a process of its own.
_TOOLLIB = "import json, sys, ms_toollib; print([ms_toollib.cal_zini(b) for b in json.load(sys.stdin)])"


def random_field(width, height, mines, seed):
    places = Dice(seed, "board").pick(range(width * height), mines)
    return Field.from_mines(width, height, [(place % width, place // width) for place in places])


def zini_of(fields):
    boards = json.dumps([_toollib_board(field) for field in fields])
    return json.loads(subprocess.check_output([sys.executable, "-c", _TOOLLIB], input=boards.encode()))


def _toollib_board(field):
    mines = set(field.cells_with(MINE))
    return [
        [-1 if (x, y) in mines else field.number(x, y) for x in range(field.width)]
        for y in range(field.height)
    ]
