import random
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from msweep import BadBoardError, Field, Game, RefusedMoveError
from msweep.engine.bbbv import bbbv_progress
from msweep.engine.cells import (
    BORDER,
    CELL_BYTES,
    FLAG,
    MINE,
    NEIGHBOURS,
    OPEN,
    QUESTION,
    REWIND,
    cell_at,
    index_of,
)
from msweep.engine.flood import BAND_ROWS, SHORT_ROWS
from msweep.engine.levels import mines_at_density


def plain_fill(cells, start):
    cells[start] = OPEN
    todo = [start]
    while todo:
        index = todo.pop()
        if not any(cells[index + step] & MINE for step in NEIGHBOURS):
            for step in NEIGHBOURS:
                if cells[index + step] in (0, QUESTION):
                    cells[index + step] = OPEN
                    todo.append(index + step)


def assert_fills_alike(field, index):
    expected = bytearray(field.cells)
    plain_fill(expected, index)
    opened = expected.count(OPEN) - field.cells.count(OPEN)
    buffer = field.cells
    assert field.flood(*cell_at(index)) == opened
    assert field.cells == expected
    assert field.cells is buffer


def littered(width, height, density, litter, chance):
    field = Field(width, height)
    places = [index_of(x, y) for y in range(height) for x in range(width)]
    for index in places:
        if chance.random() < density:
            field.cells[index] = MINE
        if chance.random() < litter:
            under = field.cells[index] or chance.choice([0, 0, REWIND])
            field.cells[index] = under | chance.choice([0, FLAG, QUESTION, OPEN])
    return field, places


EDGES = [rows + more for rows in (SHORT_ROWS, BAND_ROWS, 2 * BAND_ROWS) for more in range(-3, 2)]


@pytest.mark.parametrize("width", range(1, 31))
@settings(max_examples=10)
@given(
    height=st.one_of(st.integers(1, 40), st.sampled_from(EDGES), st.integers(41, 400)),
    density=st.sampled_from([0, 0.004, 0.015, 0.025, 0.05, 0.1, 0.2]),
    litter=st.sampled_from([0, 0.02, 0.3, 0.7]),
    seed=st.integers(0, 10**6),
)
def test_agrees_with_the_plain_fill(width, height, density, litter, seed):
    chance = random.Random(seed)
    field, places = littered(width, height, density, litter, chance)
    for index in chance.choices(places, k=4):  # later clicks meet regions that are open already
        if field.cells[index] in (0, QUESTION):
            assert_fills_alike(field, index)


@pytest.mark.parametrize("seed", range(40))
def test_mazes_of_flags_that_wind_through_several_bands(seed):
    chance = random.Random(seed)
    field = Field(30, 300)
    for x in range(chance.randrange(1, 4), 29, chance.randrange(2, 6)):
        door = chance.randrange(300)
        for y in range(300):
            field.cells[index_of(x, y)] = 0 if y == door else FLAG
    assert_fills_alike(field, index_of(0, chance.randrange(300)))


@pytest.mark.parametrize("percent", [5, 8, 11, 14, 20])
@pytest.mark.parametrize("size", [(30, 99), (6, 99), (17, 30), (30, 29), (30, 19)])
def test_dealt_boards_from_the_first_click_on(size, percent):
    mines = mines_at_density(size[0] * size[1], percent, 100)
    for seed in range(4):
        chance = random.Random(seed)
        game = Game.new(size=size, mines=mines, rewinds=seed % 2 * (mines // 7), seed=seed)
        first = chance.randrange(size[0]), chance.randrange(size[1])
        game.open(*first)
        field = game.field.covered_copy()
        assert_fills_alike(field, index_of(*first))
        for _ in range(30):
            index = index_of(chance.randrange(size[0]), chance.randrange(size[1]))
            if not field.cells[index]:
                assert_fills_alike(field, index)


@pytest.mark.parametrize("start", [0, 5, 8, 9, 10, 100, 189, 190, 191, 194, 199])
@pytest.mark.parametrize("direction", [-1, 1])
def test_a_shaft_of_any_length_is_opened_to_its_end(start, direction):
    """The lengths are around the strides, and around the ends of the first two bands."""
    for length in [*range(SHORT_ROWS), *range(38, 44), *range(BAND_ROWS - 3, BAND_ROWS + 3)]:
        rows = {start + direction * step for step in range(-1, length + 2)}
        field = Field.parse("\n".join("...**." if y in rows else ".*.**." for y in range(200)))
        assert_fills_alike(field, index_of(1, start))


@pytest.mark.parametrize("byte", [FLAG, REWIND, OPEN])
@pytest.mark.parametrize("gap", range(34))
def test_no_stride_jumps_a_wall_that_is_one_cell_thick(byte, gap):
    field = Field(30, 70)
    for x in range(30):
        field.cells[index_of(x, 35 + gap)] = field.cells[index_of(x, 33 - gap)] = byte
    for y in range(70):
        field.cells[index_of(1 + gap % 29, y)] = byte
    assert_fills_alike(field, index_of(0, 34))


@pytest.mark.parametrize("height", [30, 99, 300])
def test_the_few_cells_that_an_opening_misses_keep_their_marks(height):
    field = Field.from_mines(30, height, [(1, 0), (28, 0), (1, height - 1), (28, height - 1)])
    field.cells[index_of(0, 0)] = field.cells[index_of(9, 9)] = QUESTION
    assert_fills_alike(field, index_of(15, 15))
    assert (field.cells[index_of(0, 0)], field.cells[index_of(9, 9)]) == (QUESTION, OPEN)


@pytest.mark.parametrize("wall", range(2, 58, 5))
def test_a_wall_across_a_sparse_board_is_not_leapt(wall):
    field = Field.from_mines(30, 60, [(x, wall) for x in range(1, 30, 3)])
    assert field.flood(0, 0) == 30 * wall


@pytest.mark.parametrize("seed", range(30))
def test_3bv_agrees_with_clicking_through_the_board(seed):
    chance = random.Random(seed)
    field, places = littered(seed + 1, chance.randint(1, 60), chance.choice([0.03, 0.1, 0.2]), 0.3, chance)
    board, clicks = field.covered_copy(), []
    for index in sorted(places, key=lambda index: board.number(*cell_at(index)) > 0):
        if not board.cells[index]:
            plain_fill(board.cells, index)
            clicks.append(field.cells[index] == OPEN)
    assert bbbv_progress(field) == (sum(clicks), len(clicks))


def test_a_write_to_the_buffer_is_seen_by_the_next_fill():
    field = Field(9, 9)
    covered = bytes(field.cells)
    assert field.flood(0, 0) == 81
    field.cells[:] = covered
    field.cells[index_of(1, 1)] = MINE
    assert field.flood(0, 0) == 1


@pytest.mark.parametrize("height", [9, 300])
def test_the_fill_ends_even_if_a_caller_wipes_the_ring(height):
    field = Field(9, height)
    field.cells[:] = bytes(len(field.cells))
    field.flood(4, 4)
    assert all(field.cells[index_of(4, y)] == OPEN for y in range(height))


def test_the_tallest_board_needs_little_memory():
    field = Field(30, 100_000)
    tracemalloc.start()
    opened = field.flood(15, 50_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert opened == 3_000_000
    assert peak < len(field.cells) / 4


@pytest.mark.parametrize("byte", [MINE, REWIND, FLAG])
def test_only_a_safe_unflagged_cell_is_opened(byte):
    field = Field(3, 3)
    field.cells[index_of(1, 1)] = byte
    with pytest.raises(RefusedMoveError):
        field.flood(1, 1)
    assert field.count(OPEN) == 0


@pytest.mark.parametrize("height", [5, 99, 300])
def test_every_impossible_byte_is_named_and_nothing_opens(height):
    for byte in set(range(256)) - {*CELL_BYTES, BORDER}:
        field = Field(5, height)
        field.cells[index_of(4, 4)] = byte
        before = bytes(field.cells)
        with pytest.raises(BadBoardError, match=f"0x{byte:02X}"):
            field.flood(0, 0)
        assert field.cells == before
