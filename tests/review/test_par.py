"""Par wins the board in the real engine, and is never above ms-toollib's ZiNi."""

import random
from contextlib import suppress

import pytest

from msweep import Field, Game, RefusedMoveError, State
from msweep.engine.cells import MINE
from msweep.engine.moves import Action, Move
from msweep.review.par import search
from msweep.review.par.search import ParSearch
from tests.support.zini import random_field, zini_of


def par_moves(field):
    found = ParSearch(field)
    found.finish()
    return found.moves


def odd_fields(count, largest):
    chance = random.Random(count)
    for seed in range(count):
        width, height = chance.randint(1, largest), chance.randint(1, largest)
        density = chance.choice([0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.7, 0.99])
        yield random_field(width, height, int(width * height * density), seed)


def assert_wins(field, moves):
    game = Game.from_field(field.covered_copy(), "classic")
    for move in moves:
        assert move.action in (Action.OPEN, Action.FLAG, Action.CHORD)
        assert game.play(move).changed
    assert game.state is State.WON


def test_par_wins_any_board_and_is_never_above_zini():
    fields = [*odd_fields(120, 9), random_field(30, 99, 600, 1), random_field(1, 99, 20, 1)]
    for field, zini in zip(fields, zini_of(fields), strict=True):
        moves = par_moves(field)
        assert_wins(field, moves)
        assert len(moves) <= zini


def test_the_starting_point_alone_is_never_above_zini(monkeypatch):
    monkeypatch.setattr(search, "anneal", lambda *_: ())
    fields = list(odd_fields(400, 24))
    for field, zini in zip(fields, zini_of(fields), strict=True):
        assert len(par_moves(field)) <= zini


def test_par_saves_two_percent_on_expert_boards_and_is_always_the_same():
    fields = [random_field(30, 16, 99, seed) for seed in range(8)]
    pars = [len(par_moves(field)) for field in fields]
    assert sum(pars) <= 0.98 * sum(zini_of(fields))
    assert pars == [120, 113, 118, 111, 106, 120, 121, 117]


def fewest_clicks(field):
    """Search every line of play in the engine, breadth first."""
    cells = [(x, y) for x in range(field.width) for y in range(field.height)]
    mines = field.cells_with(MINE)
    moves = [Move(Action.FLAG, *cell) for cell in mines]
    moves += [
        Move(action, *cell) for cell in cells if cell not in mines for action in (Action.OPEN, Action.CHORD)
    ]
    boards, clicks = {bytes(field.cells)}, 0
    while True:
        clicks += 1
        before, boards = boards, set()
        for board, move in ((board, move) for board in before for move in moves):
            copy = field.covered_copy()
            copy.cells[:] = board
            game = Game.from_field(copy, "classic", 0)
            with suppress(RefusedMoveError):
                game.play(move)
            if game.state is State.WON:
                return clicks
            boards.add(bytes(copy.cells))


@pytest.mark.parametrize("seed", range(4))
def test_on_a_tiny_board_par_is_the_true_least(seed):
    field = random_field(4, 3, 2, seed)
    assert len(par_moves(field)) == fewest_clicks(field)


@pytest.mark.parametrize("field", [None, Field.parse("..R\n*.."), Field(6, 100)])
def test_there_is_no_par_without_a_board_or_with_rewind_mines_or_over_99_rows(field):
    found = ParSearch(field)
    assert (found.done, found.par, found.moves) == (True, None, None)
