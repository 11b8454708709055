"""The fills that `Field.flood` is measured against.

Each takes a field and returns a `Fill`, with everything that can be set up ahead already done.
All follow the game's rules: question marks open, flags and rewind mines do not.
"""

from __future__ import annotations

import ctypes
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from msweep import Field
from msweep.engine.cells import MINE, NEIGHBOURS, OPEN, QUESTION, STRIDE, index_of


class Fill(NamedTuple):
    run: Callable[[int, int], object]
    reset: Callable[[], None]  # covers the board again; never timed
    result: Callable[[], bytes]


def _in_place(field: Field, run: Callable[[int, int], object]) -> Fill:
    fresh = bytes(field.cells)
    changed = None

    def reset() -> None:
        # Only what a run changes: copying a huge board would empty the processor's cache before each.
        nonlocal changed
        if changed is None and field.cells != fresh:
            offsets = np.flatnonzero(np.frombuffer(fresh, np.uint8) != np.frombuffer(field.cells, np.uint8))
            changed = slice(offsets[0], offsets[-1] + 1)
        if changed is not None:
            field.cells[changed] = fresh[changed]

    return Fill(run, reset, lambda: bytes(field.cells))


def msweep(field: Field) -> Fill:
    return _in_place(field, field.flood)


def of_class(field_class: type[Field]) -> Callable[[Field], Fill]:
    """The fill of another version of `Field`."""

    def make(field: Field) -> Fill:
        other = field_class(field.width, field.height)
        other.cells[:] = field.cells
        return msweep(other)

    return make


def textbook(field: Field) -> Fill:
    """Depth first on nested lists, with bounds checks, counting each cell's mines as it opens."""
    width, height = field.width, field.height
    fresh = [list(field.cells[index_of(0, y) : index_of(width, y)]) for y in range(height)]
    grid = [row[:] for row in fresh]
    steps = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]

    def run(x: int, y: int) -> None:
        grid[y][x] = OPEN
        stack = [(x, y)]
        while stack:
            x, y = stack.pop()
            covered = []
            for dx, dy in steps:
                nx, ny = x + dx, y + dy
                if 0 <= nx < width and 0 <= ny < height:
                    value = grid[ny][nx]
                    if value >= MINE:
                        break
                    if not value or value == QUESTION:
                        covered.append((nx, ny))
            else:
                for nx, ny in covered:
                    grid[ny][nx] = OPEN
                stack += covered

    def reset() -> None:
        grid[:] = [row[:] for row in fresh]

    def result() -> bytes:
        cells = bytearray(field.cells)
        for y, row in enumerate(grid):
            cells[index_of(0, y) : index_of(width, y)] = row
        return bytes(cells)

    return Fill(run, reset, result)


def stack(field: Field) -> Fill:
    """A cell at a time on our buffer, where the ring makes bounds checks needless."""
    cells = field.cells

    def run(x: int, y: int) -> None:
        start = index_of(x, y)
        cells[start] = OPEN
        todo = [start]
        while todo:
            index = todo.pop()
            for step in NEIGHBOURS:
                if cells[index + step] >= MINE:
                    break
            else:
                for step in NEIGHBOURS:
                    value = cells[index + step]
                    if not value or value == QUESTION:
                        cells[index + step] = OPEN
                        todo.append(index + step)

    return _in_place(field, run)


def scipy(field: Field) -> Fill:
    """`ndimage.label` on a view of the buffer. Shifted slices dilate far faster than `binary_dilation`."""
    cells = field.cells
    flat = np.frombuffer(cells, np.uint8)
    inner = flat[33:-33]
    eight_way = np.ones((3, 3), bool)
    zeros = np.zeros(len(flat), bool)
    labels = np.empty((field.height + 2, STRIDE), np.int32)
    zeros_2d, zeros_inner, labels_flat = zeros.reshape(-1, STRIDE), zeros[33:-33], labels.ravel()

    def dilated(mask: np.ndarray) -> np.ndarray:
        across = mask[:-2] | mask[1:-1] | mask[2:]
        return across[:-64] | across[32:-32] | across[64:]

    def run(x: int, y: int) -> None:
        index = index_of(x, y)
        for step in NEIGHBOURS:  # Like msweep, it opens a number without looking at the whole board.
            if cells[index + step] >= MINE:
                cells[index] = OPEN
                return
        openable = (inner | QUESTION) == QUESTION
        np.greater(openable, dilated(flat >= MINE), out=zeros_inner)
        ndimage.label(zeros_2d, eight_way, labels)
        inner[dilated(labels_flat == labels_flat[index]) & openable] = OPEN

    return _in_place(field, run)


def usual_scipy(field: Field) -> Fill:
    """As scipy's manual would lead one to write it, with `binary_dilation`."""
    grid = np.frombuffer(field.cells, np.uint8).reshape(-1, STRIDE)[1:-1, 1 : field.width + 1]
    eight_way = np.ones((3, 3), bool)

    def run(x: int, y: int) -> None:
        openable = (grid | QUESTION) == QUESTION
        zeros = openable & ~ndimage.binary_dilation(grid >= MINE, eight_way)
        if zeros[y, x]:
            labels, _ = ndimage.label(zeros, eight_way)
            grid[ndimage.binary_dilation(labels == labels[y, x], eight_way) & openable] = OPEN
        grid[y, x] = OPEN

    return _in_place(field, run)


@cache
def _compiled() -> ctypes.CDLL | None:
    compiler = shutil.which("cc")
    if compiler is None:
        return None
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        library = Path(folder, "fill.so")
        source = Path(__file__).with_name("fill.c")
        built = subprocess.run([compiler, "-O2", "-shared", "-fPIC", "-o", library, source], check=False)
        return None if built.returncode else ctypes.CDLL(str(library))


def c(field: Field) -> Fill:
    """The stack fill in C, called through ctypes."""
    fill = _compiled().fill
    fill.restype = None
    cells = (ctypes.c_char * len(field.cells)).from_buffer(field.cells)
    todo = (ctypes.c_int * len(field.cells))()
    return _in_place(field, lambda x, y: fill(cells, todo, y * 32 + x + 33))


RIVALS = {"scipy": scipy, "usual scipy": usual_scipy, "stack": stack, "textbook": textbook}
if _compiled():
    RIVALS["C"] = c
