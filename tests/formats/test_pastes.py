"""Grids as other terminal games and scripts print them, and what stands around a grid in a message."""

import json
import random

import pytest

from msweep import MsweepError
from msweep.engine import view
from msweep.engine.cells import MINE
from tests.formats import spelling
from tests.formats.spelling import STYLES, board, finding, position, sight, spelled
from tests.formats.test_board_codes import CODES, FIELD
from tests.formats.test_grids import GAME, MINES, mines_of, refusal, text
from tests.support.programs import report, run

LETTERS = "abcdefghijklmnopqrstuvwxyz"
PROSE = "This line is part of a long story about a game that went badly, and about its last move.\n"


def lines(*each):
    return "".join(f"{line}\n" for line in each)


def columns(cells, pitch):
    return "".join(f"{cell:>{pitch}}" for cell in cells)


def bars_between_cells(rows, labels=True):
    rule = "   " + "-" * (4 * len(rows[0]) + 1)
    body = [f"{y if labels else '':2} | {' | '.join(row)} |\n{rule}" for y, row in enumerate(rows, 1)]
    return lines("  " + columns(LETTERS[: len(rows[0])], 4) if labels else "", rule, *body)


def ruled_heading(rows, dashes):
    width = len(rows[0])
    body = [f"{y:2} |{columns(row, 3)}" for y, row in enumerate(rows)]
    return lines("    " + columns(range(width), 3), "    " + dashes * width, *body)


def numbered_upwards(rows, bar):
    heading, rule = "    " + columns(range(len(rows[0])), 3), "    " + "-" * 3 * len(rows[0])
    body = [f"{y:2} {bar}{columns(row, 3)} {bar} {y}" for y, row in enumerate(rows[::-1])]
    return lines(heading, rule, *body[::-1], rule, heading)


def chess_board(rows):
    body = [f"{y:2}{columns(row, 2)}" for y, row in enumerate(rows[::-1], 1)]
    return lines(*body[::-1], "  " + columns(LETTERS[: len(rows[0])], 2))


def tight_frame(rows):
    rule = f"--|{'-' * len(rows[0])}|"
    heading = "".join(str(x % 10) for x in range(1, len(rows[0]) + 1))
    return lines(f"  |{heading}|", rule, *(f"{y:2}|{row}|" for y, row in enumerate(rows, 1)), rule)


def tall_cells(rows):
    bars = "    " + "|     " * len(rows[0]) + "|"
    body = [
        f"{bars}\n{y:3} |  {'  |  '.join(row)}  |\n{bars.replace('|     ', '|_____')}"
        for y, row in enumerate(rows, 1)
    ]
    return lines("  " + columns(range(1, len(rows[0]) + 1), 6), "    " + "______" * len(rows[0]), *body)


# A blank cell keeps its place in each of these layouts.
LAYOUTS = {
    "bars between cells": bars_between_cells,
    "bars without labels": lambda rows: bars_between_cells(rows, labels=False),
    "pairs of dashes": lambda rows: ruled_heading(rows, " --"),
    "single dashes": lambda rows: ruled_heading(rows, "  -"),
    "underscores": lambda rows: ruled_heading(rows, "___"),
    "upwards in a frame": lambda rows: numbered_upwards(rows, "|"),
    "upwards without a frame": lambda rows: numbered_upwards(rows, " "),
    "dashes without bars": lambda rows: ruled_heading(rows, "  -").replace("|", " "),
    "chess board": chess_board,
    "tight frame": tight_frame,
    "long dashes": lambda rows: tight_frame(rows).replace("--", "——").replace("—-", "——").replace("|", "│"),
    "tall cells": tall_cells,
}
ARRAYS = {
    "JSON": json.dumps,
    "JSON floats": lambda rows: json.dumps([list(map(float, row)) for row in rows]),
    "a row on each line": lambda rows: json.dumps(rows).replace("], ", "],\n "),
    "an item on each line": lambda rows: json.dumps(rows, indent=1),
    "in an object": lambda rows: json.dumps({"board": rows}),
    "NumPy": lambda rows: "[" + "\n ".join(f"[{columns(row, 3)[1:]}]" for row in rows) + "]",
    "NumPy floats": lambda rows: (
        "[" + "\n ".join(f"[{' '.join(f'{n}.' for n in row)}]" for row in rows) + "]"
    ),
    "Rust": lambda rows: lines("let board = vec![", *(f"    vec!{row}," for row in rows), "];"),
    "CSV": lambda rows: lines(*(",".join(map(str, row)) for row in rows)),
    "aligned": lambda rows: lines(*(columns(row, 3) for row in rows)),
}


def games(seed, count=6):
    """Yield games with a zero, and a covered cell that no number sees, which can be read in one way only."""
    chance = random.Random(seed)
    while count:
        field = spelling.random_game(chance, smallest=6)
        rows = view.rows(field)
        if field.width <= len(LETTERS) and "0" in "".join(rows) and all("..." in row[:3] for row in rows[:3]):
            count -= 1
            yield field, rows


@pytest.mark.parametrize("other", [".0F", "X.F", "x0!", "./*", "-0F", "#/P", " 0#", " 0F", "# F"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layouts_of_other_terminal_games(layout, other):
    for _, rows in games(layout + other, 3):
        written = LAYOUTS[layout](spelled(rows, ".0F", other))
        assert position(written) == rows, written


@pytest.mark.parametrize(("covered", "flag"), [(10, 11), (-1, -2), (-1, 9), (9, -1), (-2, -1)])
@pytest.mark.parametrize("array", ARRAYS)
def test_numbers_that_stand_for_covered_cells_and_flags(array, covered, flag):
    for _, rows in games(f"{array}{covered}{flag}", 3):
        codes = {".": covered, "F": flag}
        written = ARRAYS[array]([[codes.get(char) or int(char) for char in row] for row in rows])
        assert position(written) == position(written, f"covered={covered},flag={flag}") == rows, written


@pytest.mark.parametrize("array", ARRAYS)
def test_a_matrix_of_zeros_and_ones_is_a_board(array):
    for field, _ in games(array):
        written = ARRAYS[array]([[int(char == "*") for char in row] for row in mines_of(field)])
        assert board(written) == mines_of(field), written
        assert "Read '0' as covered and '1' as a mine." in finding(written).notes


def test_a_matrix_may_hold_booleans_and_is_in_doubt_if_it_is_mostly_ones():
    assert (
        board("[[false, true], [false, false]]") == board("[[False  True]\n [False False]]") == [".*", ".."]
    )
    assert "--legend 'covered=1,mine=0'" in refusal(board, "1 1 0\n1 1 1")
    assert board("1 1 0\n1 1 1", "covered=1,mine=0") == ["..*", "..."]


@pytest.mark.parametrize("other", ["-*", "#*", "_M", "?*", "-X", "■💣"])
def test_a_lost_game_that_shows_every_mine_is_a_board(other):
    lost = ["0001..", "0012*.", "001*..", "1122..", ".*..**"]
    for style in ("bare", "spaced", "labels from 0"):
        written = STYLES[style].write(spelled(lost, ".*", other))
        assert board(written) == ["......", "....*.", "...*..", "......", ".*..**"]
        assert "taken to show every mine" in finding(written).notes[-1]
        assert position(written) == spelled(lost, "*", "F")


def test_the_mine_that_was_hit_may_have_its_own_character():
    assert board("- * - -\n- - - -\n- - X 1\n- - 1 1") == [".*..", "....", "..*.", "...."]


def test_mines_that_a_player_could_have_found_make_no_board_without_a_legend():
    assert "--legend mine=*" in refusal(board, "01*-\n011-")
    assert board("01*-\n011-", "mine=*") == ["..*.", "...."]


@pytest.mark.parametrize("other", [".0F", "x0!", "#0F", "#.F", "x.*"])
@pytest.mark.parametrize("style", ["bare", "spaced", "labels from 0", "framed", "CSV"])
def test_a_number_above_the_grid_is_the_mine_total(style, other):
    for field, rows in games(style + other, 3):
        total = field.count(MINE)
        written = f"{total}\n" + STYLES[style].write(spelled(rows, ".0F", other))
        assert sight(written)[:2] == (rows, None if total == field.width == field.height else total), written


def test_a_number_above_the_grid_can_be_its_size_or_its_first_row():
    square = sight("6\n" + text([*GAME, "......"]))
    assert (square.mines, "--mines 6" in square.notes[0]) == (None, True)
    assert board("11\n*1  11\n11  1*\n    11\n\n111\n1*1")[:3] == ["......", "*.....", ".....*"]


@pytest.mark.parametrize("rule", ["#####", "-----", "_____", "# # # # #", "- - - - -", "-" * 20, "/////"])
@pytest.mark.parametrize(
    "wrap", ["{rule}\n{grid}", "{grid}{rule}\n", "{rule}\nMy game\n{rule}\n{grid}{rule}"]
)
def test_a_ruled_line_is_not_a_row(rule, wrap):
    for gap in ("", " "):
        for rows in ([".....", ".1...", "....."], ["001..", "012..", "01F.."]):
            assert position(wrap.format(rule=rule, grid=text(rows, gap=gap))) == rows
        mines = ["*...*", ".....", ".*..."]
        assert board(wrap.format(rule=rule, grid=text(mines, gap=gap))) == mines


@pytest.mark.parametrize(
    ("written", "rows"),
    [
        ("---\n###10\n###10\n---", ["...10", "...10"]),
        ("v2\n###10\n###10", ["...10", "...10"]),
        ("Puzzle\n----\n- - 1 0\n- - 1 0", ["..10", "..10"]),
        ("Puzzle\n------\n111  \n##211\n2##2#\n#####", ["11100", "..211", "2..2.", "....."]),
        ("-\t-\t-\n1\t2\t-\n0\t1\t-", ["...", "12.", "01."]),
        ("  a b c\n3 . 1 0\n2 . 1 0\n1 . 1 0", [".10", ".10", ".10"]),
        ('2024\n[["0", "1", "."], ["0", "1", "."]]', ["01.", "01."]),
        ('12/3\n[["0", "1", "."], ["0", "1", "."]]', ["01.", "01."]),
    ],
)
def test_a_line_beside_the_grid_does_not_take_its_place(written, rows):
    assert position(written) == rows


@pytest.mark.parametrize("gap", ["", " "])
def test_a_line_of_stars_is_ruled_only_if_it_cannot_be_all_the_mines(gap):
    for rows in ([".....", ".1...", "....."], ["001..", "012..", "01F.."]):
        assert position(text(["*****", *rows, "*****"], gap=gap)) == rows
    assert board(text(["***", "...", "..."], gap=gap)) == ["***", "...", "..."]
    assert board(text(["***", "232", "000"], gap=gap)) == ["***", "...", "..."]
    assert board(text(["***", "...", ".*.", ".1."], gap=gap)) == ["***", "...", ".*.", "..."]


@pytest.mark.parametrize("gap", ["", " "])
@pytest.mark.parametrize("wall", "#*")
def test_a_ring_of_one_character_is_a_frame_unless_it_can_be_cells(wall, gap):
    def walled(rows):
        edge = wall * (len(rows[0]) + 2)
        return text([edge, *(wall + row + wall for row in rows), edge], gap=gap)

    assert position(walled(GAME)) == GAME
    assert [row[1:-1] for row in position(walled(["111", "101", "111"]))[1:-1]] == ["111", "101", "111"]


def test_an_array_can_stand_in_braces():
    assert position("int[][] game = {\n  {0, 1, -1},\n  {0, 1, -1}\n};") == ["01.", "01."]
    assert position("char board[2][3] = {{'0', '1', '.'},\n  {'0', '1', '.'}};") == ["01.", "01."]


def test_a_slip_in_a_quoted_row_is_not_a_comment():
    assert "line 1, column 3" in refusal(position, "> ##%#\n> 1221\n> 0000")


def test_a_ruled_line_gets_a_note_and_parts_two_grids():
    assert sight("#####\n.....\n.1...").notes == ("Line 1 is taken for a ruled line, not a row.",)
    assert board(text(MINES) + "------\n" + text(MINES[::-1]), field=2) == MINES[::-1]


@pytest.mark.parametrize("wrap", ["```json\n{}```\n", "Look:\n\n```\n{}```\nWhy?", "$ msweep\n{}$", "`{}`"])
@pytest.mark.parametrize("indent", [None, 2])
def test_msweeps_own_json_can_stand_in_a_message(wrap, indent):
    solved = json.dumps(report("solve", "-", "--mines", 5, typed=text(GAME)), indent=indent)
    assert sight(wrap.format(solved + "\n"))[:2] == (GAME, 5)
    inspected = json.dumps(report("inspect", "-", typed="*..\n..R"), indent=indent)
    assert board(wrap.format(inspected + "\n")) == ["*..", "..R"]


def test_two_json_objects_must_be_chosen_from():
    both = "".join(run("inspect", "-", "--json", typed=rows).out for rows in ("*.", ".*"))
    assert "--field" in refusal(board, both)
    assert board(both, field=2) == [".*"]


def test_an_object_without_rows_is_only_prose():
    assert position('My settings are {"size": [6, 5]}\n' + text(GAME)) == GAME


@pytest.mark.parametrize("prose", [PROSE * 100, (PROSE.strip() * 10 + "\n") * 200], ids=["9 kB", "180 kB"])
def test_a_grid_can_follow_much_prose(prose):
    for style in STYLES.values():
        assert position(prose + style.write(GAME)) == GAME
    for kind in ("game ID", "PTTACG", "minegauler", "Discord", "UVa"):
        assert board(prose + CODES[kind](FIELD)) == mines_of(FIELD)


def test_an_empty_last_row_of_a_table_gets_a_note():
    assert "the grid is 3x3" in sight("0,0,0\n1,1,1\n,,\n").notes[0]


def test_blank_covered_cells_without_a_frame_need_a_legend():
    assert position(text(GAME, ".", " "), "covered=space") == GAME


def test_hex_pairs_can_stand_in_a_code_fence():
    assert board(f"```text\n{CODES['MBF as hex'](FIELD)}\n```\n") == mines_of(FIELD)


def test_a_row_that_is_cut_short_is_not_taken_for_a_ruled_line():
    with pytest.raises(MsweepError, match="line 3"):
        position("001##\n112##\n##")
