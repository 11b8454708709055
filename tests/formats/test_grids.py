"""Text grids: finding them, cutting them into cells, and choosing their spelling."""

import random

import pytest

from msweep import MsweepError
from msweep.engine import view
from msweep.engine.cells import FLAG, OPEN
from tests.formats import spelling
from tests.formats.spelling import STYLES, board, finding, position, sight, spelled

# A game in progress, and a board.
GAME = ["0001..", "0012..", "001F..", "1122..", "......"]
MINES = ["......", "....*.", "...*..", "......", ".*.*.."]


def text(rows, own="", other="", gap=""):
    return "".join(f"{gap.join(row)}\n" for row in spelled(rows, own, other))


def refusal(read, *arguments, **options):
    with pytest.raises(MsweepError) as caught:
        read(*arguments, **options)
    assert "0x10" not in str(caught.value)
    return str(caught.value)


def outcomes(style, spellings, rows_of, read, own):
    """For random games in each spelling: the text, the game, and what was read or the error."""
    chance = random.Random(style)
    for other in spellings:
        for _ in range(2 if " " not in other or STYLES[style].shows_spaces else 0):
            field = spelling.random_game(chance, smallest=6)
            written = STYLES[style].write(spelled(rows_of(field), own, other))
            try:
                yield written, other, field, read(written)
            except MsweepError as error:
                assert "two readings" in str(error), written
                assert other in ("?.F", ".-F", "#_F", "■□⚑"), written  # the ones that can truly be either


def mines_of(field):
    return view.rows(field.covered_copy(), view.X_RAY)


@pytest.mark.parametrize("style", STYLES)
def test_a_board_in_any_spelling_is_read_exactly_or_refused_with_the_cause(style):
    for written, _, field, rows in outcomes(style, spelling.POSITIONS, view.rows, position, ".0F"):
        assert rows == view.rows(field), written
    for written, _, field, rows in outcomes(style, spelling.SOLVED, spelling.solved_rows, board, "0*"):
        assert rows == mines_of(field), written
    for written, _, field, rows in outcomes(style, spelling.BOARDS, mines_of, board, ".*"):
        assert rows == mines_of(field), written


@pytest.mark.parametrize("style", STYLES)
def test_a_legend_settles_any_spelling_even_of_a_tiny_grid(style):
    chance = random.Random(style)
    for other in [*spelling.POSITIONS, "qz%", "0.*"]:
        if " " not in other:
            rows = view.rows(spelling.random_game(chance, smallest=3))
            written = STYLES[style].write(spelled(rows, ".0F", other))
            assert position(written, "covered={},zero={},flag={}".format(*other)) == rows, written


@pytest.mark.parametrize(
    ("written", "rows"),
    [
        ("###\n###\n121\n000", ["...", "...", "121", "000"]),
        ("# a comment\n#1..\n#211\n####\n# 2 more", [".100", ".211", "...."]),
        ("0 1 #\n0 1 # # stuck here\n", ["01.", "01."]),
        ("xxxx\n1221\n....", ["....", "1221", "0000"]),
        ("----\n1221\n0000", ["....", "1221", "0000"]),
        ("XX.\n232\n...\n...", ["FF.", "232", "...", "..."]),
        (" #  #  1  .\n # F1  1  .\n #  2  1  .\n #  1  .  .", ["..10", ".F10", ".210", ".100"]),
        ("###1\n#211\n11", ["...1", ".211", "1100"]),
        ("  1#\n  1#\n", ["001.", "001."]),
        ("# # 1\n# 2 1\n1 1\n", ["..1", ".21", "110"]),
        ("_1#\n_10", [".1r", ".10"]),
        ("**1\n*21\n110", ["..1", ".21", "110"]),
        ("Stuck again\n01.\n01.\nAny idea\n????", ["01.", "01."]),
        ("> 0 1 .\n> 0 1 .", ["01.", "01."]),
        ("`01.`\n`01.`", ["01.", "01."]),
        ("0 1 …\n0 1 …", ["01...", "01..."]),
        ("０１．\n０１．", ["01.", "01."]),
        ("\x1b[32m0\x1b[0m 1 .\n0\xa01\xa0.", ["01.", "01."]),
        ("0️⃣1️⃣⬜\n0️⃣1️⃣🚩", ["01.", "01F"]),
        ("┌───┬───┐\n│ 1 │ . │\n├───┼───┤\n│ 1 │ F │\n└───┴───┘\n", ["1.", "1F"]),
        ("  A B C D\n1 0 1 . .\n2 0 1 . .", ["01..", "01.."]),
        ("  1 2 3 4\nA 0 1 . .\nB 0 1 . .", ["01..", "01.."]),
        ("0 1 2 3 4 5\n0 1 . . . .\n0 1 . . . .", ["01....", "01...."]),
        ("0: 01.\n1: 01.\n2: 01.", ["01.", "01.", "01."]),
        ("  0123\n0 01..\n1 01..", ["01..", "01.."]),
        ("  0 1 2\n0 0 1 . 0\n1 0 1 . 1\n  0 1 2", ["01.", "01."]),
        ("  | 1 2 3\n--+------\n1 | 0 1 .\n2 | 0 1 .", ["01.", "01."]),
        ("| 0 | 1 | . |\n|---|---|---|\n| 0 | 1 | **F** |", ["01.", "01F"]),
        ("|y\\x|0|1|2|\n|-|-|-|-|\n|0|0|1| |\n|1|0|1| |", ["01.", "01."]),
        (",0,1,2\n0,0,1,\n1,0,1.0,\n", ["01.", "01."]),
        ("0\t1\t\t\n1\t2\t\t\n\t\t\t\n", ["01..", "12..", "...."]),
        ("Puzzle,,,\n,,,\n0,1,.,\n0,1,.,\n", ["01.", "01."]),
        ("board = [['0','1','E'],\n ['0','1','E']], click = [2,0]", ["01.", "01."]),
        ("[[0, 1, null], [0, 1, null]]", ["01.", "01."]),
        ('"01.",\n"01."', ["01.", "01."]),
        ('{"name": "x", "board": ["01.", "01."]}', ["01.", "01."]),
    ],
)
def test_positions_as_people_write_them(written, rows):
    assert position(written) == rows


@pytest.mark.parametrize(
    ("written", "rows"),
    [
        (" * \n   \n* *\n", [".*.", "...", "*.*"]),
        ("   \n * \n   \n", ["...", ".*.", "..."]),
        ("*\n\n  *\n", ["*..", "...", "..*"]),
        ("* *\n **\n", ["*.*", ".**"]),
        ("My field\n\n *  \n*  *\n\n", [".*..", "*..*"]),
        (" 2*2 \n25*52\n*****\n25*52\n 2*2 ", ["..*..", "..*..", "*****", "..*..", "..*.."]),
        ("*1\n11\n\n 11\n 1*", ["*..", "...", "...", "...", "..*"]),
        ("*1 \n1211 \n 1*1 \n  \n", ["*...", "....", "..*."]),
        ("*1\n11\n  \n", ["*.", "..", ".."]),
        ('["*", " ", "*"]', ["*", ".", "*"]),
        ('["   ", "   "]', ["...", "..."]),
        ('{"input": {"minefield": [" * ", "   "]}}', [".*.", "..."]),
        ("[[ 1 -1]\n [ 1  1]]", [".*", ".."]),
        ("[['B','1','E'],['B','1','X']]", ["...", "..*"]),
        ("F n ! ?\nn n X *", ["*.*.", "...*"]),
        ("F1  2 M1\n 1  2  #\n #  # X1", ["*.*", "...", "..."]),
        (". . *  \n. . *  ", ["..*", "..*"]),
        ("Field #1:\n*10\n110\n", ["*..", "..."]),
        ("2 2\n*.\n..\n", ["*.", ".."]),
        ("1 3\n.*.\n0 0\n", [".*."]),
    ],
)
def test_boards_as_people_write_them(written, rows):
    assert board(written) == rows


@pytest.mark.parametrize(
    "wrap",
    [
        "\ufeff{}",
        "\n\n{}\n\n\n",
        "# a comment\n{}# another\n",
        "#\n# 12345678\n#\n{}",
        "############\n# My board #\n############\n{}",
        "Board\nMade on 1.2.2026\n{}",
        "Puzzle\n{}",
        "Puzzle\n------\n{}",
        "Puzzle\n======\n\n{}",
        "*** Board ***\n{}",
        "6x5\n{}",
        "v2\n{}",
        "No. 5\n{}",
        "Foo\n{}",
        "地图\n{}",
        "# from 9x9:4,4,m0123 and ?b=1&m=0\n{}",
        "Start: [3, 4]\n{}",
        "{}\x1a",
    ],
)
def test_what_surrounds_a_grid_in_msweeps_spelling_changes_nothing(wrap):
    for gap in ("", " "):
        assert position(wrap.format(text(GAME, gap=gap))) == GAME
        assert board(wrap.format(text(MINES, gap=gap))) == MINES


@pytest.mark.parametrize(
    ("written", "rows"),
    [
        ("1?.\n...\n", ["1?.", "..."]),
        ("F1.\n11.\n...", ["F1.", "11.", "..."]),
        ("0..\n...", ["0..", "..."]),  # after a rewind, a zero can lie beside a covered cell
        ("ff1\n..r", ["FF1", "..r"]),
        ("  1.\n  1.", ["1.", "1."]),
        ("\t1\t.\n\t1\t.", ["1.", "1."]),
        ("1 ..\n1. .", ["1..", "1.."]),
        ("1 2 3 .\n. . . .", ["123.", "...."]),
        ("1 . .\n2 . .\n3 . .\n. . .", ["1..", "2..", "3..", "..."]),
        ("1 . . .\n# 1 . * .\n. . . .", ["1...", "...."]),
        ("2 2\n. .\n. .", ["22", "..", ".."]),
        ("1.. # here\n\n1..\n# there\n...", ["1..", "1..", "..."]),
        ("7 | 1 . | 7\n8 | 1 . | 8", ["1.", "1."]),
        ("0 | . | 0\n1 | 1 | 1", [".", "1"]),
        ("0000000000001010\n................", ["0000000000001010", "................"]),
    ],
)
def test_a_position_in_msweeps_spelling_keeps_its_meaning(written, rows):
    assert position(written) == rows


def test_what_was_assumed_is_said():
    assert sight(text(GAME)).notes == ()
    assert sight(text(GAME, ".0F", "#.F")).notes == ("Read '#' as covered and '.' as 0.",)
    assert "does not take on trust" in sight(text(GAME, ".0F", "?0x")).notes[1]
    assert "Line 1, 'Puzzle', is taken for a title" in sight("Puzzle\n" + text(GAME)).notes[0]
    assert "Line 6 is taken for a comment" in sight(text(GAME) + "#####\n").notes[0]
    assert "zero=space" in sight("  1.\n  1.").notes[0]
    assert "one grid" in finding("*..\n...\n\n..*\n").notes[0]
    assert finding("*\n\n  *\n").notes[:2] == (
        "With spaces as cells, the grid is 3x3.",
        "Short rows are filled up with spaces.",
    )
    assert "taken to show every mine" in finding("*1.\n1..").notes[0]


def test_a_star_is_a_found_mine_to_solve_and_any_mine_to_the_rest():
    assert sight("*1.\n1..")[:2] == (["F1.", "1.."], None)
    assert board("*1.\n1..") == ["*..", "..."]
    assert sight("*..\n..R")[:2] == (["...", "..."], 1)
    assert "the 2 at (1, 0), in line 1" in refusal(board, "*2.\n1..")


def test_open_cells_and_flags_are_kept():
    field = finding("F n .\nn n X\n. . *").field
    assert (field.cells_with(FLAG), field.cells_with(OPEN)) == ([(0, 0), (2, 1)], [(1, 0), (0, 1), (1, 1)])


def test_a_size_line_can_state_the_total():
    assert sight("6x5x4\n" + text(GAME))[:2] == (GAME, 4)
    assert sight("5 6 4\n" + text(GAME, ".", "#"))[:2] == (GAME, 4)


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n# the second\n", "And then:\n", "======\n"])
def test_stacked_grids_are_never_one(between):
    other = MINES[::-1]
    both = text(MINES) + between + text(other)
    assert "found 2 grids that stand apart, so choose one with --field N: 1) lines 1 to 5" in refusal(
        board, both
    )
    assert (board(both, field=1), board(both, field=2)) == (MINES, other)
    assert "1 to 2" in refusal(board, both, field=3)


def test_comments_part_grids_only_as_their_headings():
    assert "found 2 grids" in refusal(board, f"# one\n{text(MINES)}# two\n{text(MINES)}")
    assert board(f"{text(MINES)}# halfway\n{text(MINES)}") == MINES * 2


def test_a_gap_that_the_numbers_reach_across_parts_nothing():
    assert position("000\n111\n\n...\n...") == ["000", "111", "...", "..."]


def test_uva_fields_are_read_one_by_one():
    fields = f"1 2\n*.\n2 40\n{'.' * 40}\n{'*' * 40}\n2 1\n.\n*\n0 0\n"
    assert (board(fields, field=1), board(fields, field=3)) == (["*."], [".", "*"])
    assert "the width is 40" in refusal(board, fields, field=2)
    assert board("Field #1:\n*1\n\nField #2:\n1*1\n111\n", field=2) == [".*.", "..."]


def test_two_readings_are_named_and_each_legend_works():
    written = "??1.\n??1.\n221.\n...."
    message = refusal(position, written)
    own, other = message.split("'")[1::2]
    assert position(written, own) == ["??1.", "??1.", "221.", "...."]
    assert position(written, other) == ["..10", "..10", "2210", "0000"]


@pytest.mark.parametrize(
    ("written", "legend", "rows"),
    [
        ("010\n001", "mine=1,covered=0", [".*.", "..*"]),
        ("w~~\n~~w", " Mine=w, covered=~ ", ["*..", "..*"]),
        ("#  \n  #", "mine=#,covered=space", ["*..", "..*"]),
        ("+,,\n,,+", "covered=,,mine=+", ["*..", "..*"]),
        ("x1#\n1##", "mine=x", ["*..", "..."]),
    ],
)
def test_legends_of_boards(written, legend, rows):
    assert board(written, legend) == rows


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("...\n. z .", "line 2, column 3: unknown character 'z'"),
        (".z.\n...", "line 1, column 2"),
        ("..z.\n...", "line 1, column 3"),
        ("...\n...\n.1z", "line 3, column 3"),
        ("##1\n#z1\n##1", "line 2, column 2"),
        ("#z##\n1221\n0000", "line 1, column 2"),
        ("0 1 . .\n0 1 . .\n0 1 . . <- stuck here", "line 3, column 9: this looks like a row"),
        ("01.. stuck here\n01..\n01..", "line 1, column 6"),
        (",#N/A,0,0\n,1,0,0\n,1,0,0", "line 1, column 2"),
        ("....\n.\0..\n....", "zero byte at offset 6"),
        ("%%%\n121\n000", "line 1, column 1: unknown character '%'"),
        ("...\n.\x1b.", r"'\x1b'"),
        ("...\n..", "line 2, column 3: this row has 2 cells"),
        ("...\n. . . .", "line 2, column 7"),
        ("01###\n01##\n01###", "line 2, column 5"),
        ("000\n121\n###\n####", "line 4, column 4"),
        ("xxx\n1221\n....", "line 2, column 4"),
        ("0,1,\n0,1\n0,1,F", "line 2, column 4"),
        ("0,1,12\n0,1,\n", "line 1, column 5: '12' is not one cell"),
        ("." * 31, "width is 31"),
        ("." * 99_999, "over the limit"),
        (".\n" * 100_001, "over the limit of 100000"),
        ("# nothing", "no rows"),
        ("just some words\n", "no rows"),
        ("0 | . . | 0\n2 | . . | 2", "line 2: the row labels go from '0' to '2'"),
        ("123|...|...\n123|...|...", "line 1"),
        ("3 2\n*.\n..\n", "announces 3 rows, but 2 follow"),
        ("2 3\n*..\n...\n...\n", "line 4: there are more rows"),
        ("x5.\nx2.\nx1.", "the 5 at (1, 0), in line 1"),
        ("?4-\n?2-\n?1-", "the 4 at (1, 0)"),
        ("*1  1*\n12  11", "the 2 at (1, 1), in line 2"),
        ("...\n.#.\n*..", "line 2, column 2: no known spelling"),
        ("[[1, 2], [3", "never closed"),
        ('[["1", "."], ["1"]]', "row 2"),
        ("Field:\n.*\n" * 1001, "more than 1000 grids"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_grid_is_refused_with_the_place(written, cause):
    assert cause in refusal(position, written)


def test_any_number_of_comments_can_surround_a_grid():
    comments = "".join(f"# {number}\n" for number in range(100_100))
    found = finding(comments + text(MINES) + comments[:999])
    assert view.rows(found.field, view.X_RAY) == MINES
