import subprocess
import sys

import pytest

import msweep
from msweep import BadBoardError, BadValueError, Field, Game
from msweep.engine.bbbv import bbbv
from msweep.engine.cells import MINE, REWIND


def test_the_layout_byte_for_byte():
    field = Field.from_mines(3, 2, mines=[(2, 0)], rewinds=[(0, 1)])
    rows = ["1010101010", "1000008010", "1020000010", "1010101010"]
    assert field.cells == b"".join(bytes.fromhex(row).ljust(32, b"\0") for row in rows)
    assert type(field.cells) is bytearray


def test_the_bits_of_marks_and_of_spent_mines():
    game = Game.from_field(Field.parse(".*.......R"))
    game.open(0, 0), game.open(9, 0), game.flag(2, 0), game.question(3, 0), game.open(1, 0)
    assert game.field.cells[33:43].hex(" ") == "40 c0 01 02 00 00 00 00 00 60"


def test_numbers_are_worked_out_and_count_normal_mines_only():
    field = Field.parse("*R.\n...")
    assert [field.number(x, 1) for x in range(3)] == [1, 1, 0]
    field.cells[35] = MINE
    assert [field.number(x, 1) for x in range(3)] == [1, 2, 1]


@pytest.mark.parametrize("size", [(0, 5), (31, 5), (5, 0), (5, 100_001), (5.0, 5), ("5", 5), (True, 5)])
def test_sizes_outside_the_limits_are_refused(size):
    with pytest.raises(BadValueError):
        Field(*size)


@pytest.mark.parametrize(
    "cell", [(-1, 0), (0, -1), (3, 0), (0, 3), (1.5, 0), (None, 0), (10**5000, 0)], ids=range(7)
)
def test_cells_off_the_board_are_refused_everywhere(cell):
    field = Field(3, 3)
    game = Game.from_field(field, "classic")
    for call in (field.number, field.flood, game.open, game.flag, game.question):
        with pytest.raises(BadValueError):
            call(*cell)
    with pytest.raises(BadValueError):
        Field.from_mines(3, 3, [cell])


def test_a_cell_holds_one_mine():
    with pytest.raises(BadBoardError, match="two mines"):
        Field.from_mines(3, 3, [(1, 1)], [(1, 1)])


@pytest.mark.parametrize(
    "text",
    [
        "*..\n..R",
        "\ufeff*..\r\n..R\r\n",
        "\n\n  * . .\n\n\t. . R\n",
        "# mine\n*.. # here\n..R",
        "My board\n*..\n..R",
        "Board\nMade on 1.2.2026\n*..\n..R",
        "Map\n*..\n..R",
        "0 | * . . | 0\n1 | . . R | 1",
    ],
)
def test_boards_as_people_save_them(text):
    field = Field.parse(text)
    assert (field.width, field.height) == (3, 2)
    assert (field.cells_with(MINE), field.cells_with(REWIND)) == ([(0, 0)], [(2, 1)])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("...\n. x .", "line 2, column 3: unknown character 'x'"),
        (".x.\n...", "line 1, column 2"),
        ("..x.\n...", "line 1, column 3"),
        ("...\n..", "line 2, column 3: this row has 2 cells"),
        ("...\n....", "line 2, column 4"),
        ("...\n.\x1b.", r"'\\x1b'"),
        ("." * 31, "width is 31"),
        ("# nothing", "no rows"),
    ],
)
def test_bad_boards_name_the_place(text, message):
    with pytest.raises(BadBoardError, match=message):
        Field.parse(text)


@pytest.mark.parametrize(
    ("text", "clicks"), [("...\n...", 1), ("...\n.*.\n...", 8), ("..*..", 2), (".*...", 2)]
)
def test_3bv(text, clicks):
    assert bbbv(Field.parse(text)) == clicks


def test_the_public_api_is_exactly_this():
    errors = {"MsweepError", "BadBoardError", "BadValueError", "PositionError", "RefusedMoveError"}
    assert set(msweep.__all__) == {"Field", "Game", "State", "Advice", "solve", *errors}
    assert all(issubclass(getattr(msweep, name), ValueError) for name in errors)


def test_importing_the_api_does_not_import_curses():
    code = "import sys, msweep; print('curses' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
