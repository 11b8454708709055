"""The boards of the flood fill benchmark. A case is a list of boards, each with the cells to open."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from msweep import Field, Game
from msweep.engine.cells import MINE, OPEN, REWIND, Cell, cell_at, index_of
from msweep.engine.levels import LEVELS, Level, mines_at_density, rewinds_in_mode

SEEDS = 50


class Board(NamedTuple):
    field: Field
    clicks: list[Cell]


def custom(width: int, height: int, percent: int, rewind_mode: str = "none") -> Level:
    mines = mines_at_density(width * height, percent, 100)
    return Level(width, height, mines, rewinds_in_mode(rewind_mode, mines))


def first_click(level: Level, seed: int) -> Board:
    """A real game's board, and the random cell that it was dealt for. The default rules make that a zero."""
    chance = random.Random(seed)
    x, y = chance.randrange(level.width), chance.randrange(level.height)
    game = Game.new(size=(level.width, level.height), mines=level.mines, rewinds=level.rewinds, seed=seed)
    game.open(x, y)
    return Board(game.field.covered_copy(), [(x, y)])


def dealt(level: Level, count: int = SEEDS) -> list[Board]:
    return [first_click(level, seed) for seed in range(count)]


def whole_game(level: Level, seed: int) -> Board:
    """Every click of a won game. Each is on a safe cell beside an open one, while there is such a cell."""
    board = first_click(level, seed)
    field, chance = board.field.covered_copy(), random.Random(seed)
    field.flood(*board.clicks[0])
    safe = [index_of(x, y) for y in range(level.height) for x in range(level.width)]
    while safe := [index for index in safe if not field.cells[index] & (MINE | REWIND | OPEN)]:
        chance.shuffle(safe)
        click = cell_at(next((index for index in safe if field.around(index, OPEN)), safe[0]))
        field.flood(*click)
        board.clicks.append(click)
    return board


def games(level: Level, count: int) -> list[Board]:
    return [whole_game(level, seed) for seed in range(count)]


def sparse(height: int, count: int) -> list[Board]:
    """10 mines in 720 cells, which is fewer than the game deals."""
    return [_scattered(30, height, height * 10 // 24, seed) for seed in range(count)]


def _scattered(width: int, height: int, mines: int, seed: int) -> Board:
    chance = random.Random(seed)
    x, y = chance.randrange(width), chance.randrange(height)
    places = (divmod(place, width)[::-1] for place in chance.sample(range(width * height), mines + 9))
    clear_of_click = [(mx, my) for mx, my in places if abs(mx - x) > 1 or abs(my - y) > 1]
    return Board(Field.from_mines(width, height, clear_of_click[:mines]), [(x, y)])


def carved(width: int, height: int, paths: Iterable[list[Cell]]) -> list[Board]:
    """Mines everywhere but along straight paths, which become corridors one zero wide."""
    clear = set()
    for corners in paths:
        for (x0, y0), (x1, y1) in pairwise(corners):
            for x in range(min(x0, x1) - 1, max(x0, x1) + 2):
                clear.update((x, y) for y in range(min(y0, y1) - 1, max(y0, y1) + 2))
    mines = [(x, y) for y in range(height) for x in range(width) if (x, y) not in clear]
    return [Board(Field.from_mines(width, height, mines), [(0, 0)])]


def _winding(length: int, depth: int) -> list[Cell]:
    ends = (0, length - 1)
    return [(along, lane) for lane in range(0, depth, 4) for along in (ends[::-1] if lane % 8 else ends)]


def across(width: int, height: int) -> list[Board]:
    return carved(width, height, [_winding(width, height)])


def down(width: int, height: int) -> list[Board]:
    return carved(width, height, [[(x, y) for y, x in _winding(height, width)]])


def spiral(width: int, height: int) -> list[Board]:
    left, top, right, bottom = 0, 0, width - 1, height - 1
    corners = [(0, 0)]
    while right - left >= 4 and bottom - top >= 4:
        corners += [(right, top), (right, bottom), (left, bottom), (left, top + 4)]
        left, top, right, bottom = left + 4, top + 4, right - 4, bottom - 4
    return carved(width, height, [corners])


def comb(width: int, height: int) -> list[Board]:
    teeth = [[(x, 0), (x, height - 1)] for x in range(0, width, 4)]
    return carved(width, height, [[(0, 0), (width - 1, 0)], *teeth])


def pocket(height: int) -> list[Board]:
    """The same 5x5 opening, walled in halfway down a board of any height."""
    y = height // 2
    wall = [(15 + dx, y + dy) for dx in range(-3, 4) for dy in range(-3, 4) if 3 in (abs(dx), abs(dy))]
    return [Board(Field.from_mines(30, height, wall), [(15, y)])]


def numbered() -> list[Board]:
    """A cell with one mine beside it, in each of the eight directions."""
    around = [(15 + dx, 12 + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    return [Board(Field.from_mines(30, 24, [mine]), [(15, 12)]) for mine in around]


def describe(level: Level) -> str:
    rewinds = ", rewind mines" if level.rewinds else ""
    return f"{level.width}x{level.height}, {level.mines / level.area:.0%}{rewinds}"


_CUSTOM = [
    custom(30, 24, 5),
    custom(30, 50, 5),
    custom(6, 99, 5),
    custom(30, 99, 5),
    custom(30, 99, 8),
    custom(30, 99, 8, "many"),
    custom(30, 99, 9),
    custom(30, 99, 12),
    custom(30, 99, 20),
]
SPARSE_HEIGHTS = {24: SEEDS, 240: 5, 2400: 1, 24000: 1}  # and how many boards of each

DEALT: dict[str, Callable[[], list[Board]]] = {
    **{name: partial(dealt, level) for name, level in LEVELS.items()},
    "expert games": partial(games, LEVELS["expert"], 20),
    **{describe(level): partial(dealt, level) for level in _CUSTOM},
}
BUILT: dict[str, Callable[[], list[Board]]] = {
    **{f"sparse-{height}": partial(sparse, height, count) for height, count in SPARSE_HEIGHTS.items()},
    **{f"{shape.__name__}-99": partial(shape, 30, 99) for shape in (across, down, spiral, comb)},
    "pocket-24000": partial(pocket, 24000),
    "number": numbered,
}
CASES = DEALT | BUILT
