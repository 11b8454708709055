"""A caller may write to `cells`, so nothing that a game reports may go stale."""

import pytest

from msweep import BadBoardError, Field, Game, State
from msweep.engine.cells import CELL_BYTES, FLAG, MINE, OPEN, REWIND, SPENT, index_of
from msweep.engine.moves import Action, Layout, Move


def write(game, byte, *cells):
    for cell in cells:
        game.field.cells[index_of(*cell)] = byte


def test_the_flag_counter():
    game = Game.from_field(Field.parse("*...."))
    seen = []
    for x, byte in enumerate([0, MINE, REWIND, SPENT, FLAG]):
        write(game, byte, (x, 0))
        seen.append(game.flags_left)
    assert seen == [0, 1, 2, 2, 1]


def test_mines_written_before_the_deal_are_counted_and_leave_the_bytes_valid():
    game = Game.new(size=(6, 6), mines=14, rewinds=2, seed=1)
    write(game, MINE, *((x, y) for x in range(6) for y in range(2, 6)))
    assert game.flags_left == 16 + 24
    game.open(0, 0)
    assert game.flags_left == game.field.count(MINE | REWIND)
    assert all(game.field.cells[index_of(x, y)] in CELL_BYTES for x in range(6) for y in range(6))


@pytest.mark.parametrize("covered_again", [(0, 0), (2, 1), (2, 2), (0, 3)])
def test_a_cell_covered_again_must_be_opened_again(covered_again):
    game = Game.from_field(Field.parse("...\n.*.\n...\n.*."), "classic")
    for cell in [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2), (0, 3), (2, 3)]:
        game.open(*cell)
    write(game, 0, covered_again)
    game.open(1, 2)
    assert game.state is State.PLAYING
    game.open(*covered_again)
    assert game.state is State.WON


@pytest.mark.parametrize("byte", [OPEN, MINE, REWIND])
def test_the_last_safe_cell_written_away_wins_at_the_next_move(byte):
    game = Game.from_field(Field.parse(".*."))
    game.open(0, 0)
    write(game, byte, (2, 0))
    game.flag(1, 0)
    assert game.state is State.WON


def test_macgrid_wants_a_flag_on_each_mine_that_is_there():
    game = Game.from_field(Field.parse(".*.*."), "macgrid")
    write(game, MINE, (4, 0))
    game.open(0, 0), game.open(2, 0), game.flag(1, 0), game.flag(3, 0)
    assert game.state is State.PLAYING
    game.flag(4, 0)
    assert game.state is State.WON


def test_a_first_mine_with_nowhere_to_go_explodes():
    game = Game.new(size=(6, 6), rules="classic")
    write(game, MINE, *((x, y) for x in range(6) for y in range(6)))
    game.open(0, 0)
    assert game.state is State.LOST


@pytest.mark.parametrize("mines", [(33,), (33, 33), (33, 32), (33, 39), (33, 1), (33, -31), (33, 7 * 32 + 1)])
def test_a_recorded_deal_that_does_not_fit_changes_nothing(mines):
    game = Game.new(size=(6, 6), mines=2)
    with pytest.raises(BadBoardError, match="do not fit"):
        game.play(Move(Action.OPEN, 4, 4), Layout(mines))
    assert (game.field.cells, game.state) == (Field(6, 6).cells, State.READY)
