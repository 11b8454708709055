"""One small case for each rule of the grid reader that no larger test needs. Each fails without its rule."""

from typing import NamedTuple

import pytest

from msweep.formats import detect
from msweep.formats.boards.grids import gaps, lines
from msweep.formats.boards.grids import legend as legends
from tests.formats.spelling import board, position
from tests.formats.test_grids import mines_of, refusal


class Position(NamedTuple):
    rows: str  # With a space between two rows.
    total: int | None = None


class Board(NamedTuple):
    rows: str


class Grids(NamedTuple):
    count: int


class Refusal(NamedTuple):
    start: str


def rule(name, written, right, notes=None, legend=None, to_play=False):
    """`notes` has the start of each note. A text is read as by `solve`, or else as by `play --board`."""
    return pytest.param(written, right, notes, legend, to_play, id=name)


def read(written, legend, to_play):
    document = detect.read(
        written.encode(), "", not to_play, None if legend is None else legends.parse(legend)
    )
    if document.parts:
        return Grids(len(document.parts)), ()
    if seen := document.position:
        return Position(" ".join(seen.rows), seen.mines), seen.notes
    (found,) = document.findings
    return Board(" ".join(mines_of(found.field))), found.notes


RULES = [
    rule("LeetCode's B is a zero", "B2EE\nB2EE", Position("02.. 02..")),
    rule("minegauler's dot is a zero", ".2##\n.2##", Position("02.. 02..")),
    rule(
        "a dot beside found mines may be covered",
        "   a  b  c\n1  .  1  *\n2  .  1  *",
        Refusal("the numbers agree with two"),
    ),
    rule(
        "a cell past the last label is not dropped",
        "   a  b  c\n1  .  1    *\n2  F  1    *",
        Position(".1F F1F"),
    ),
    rule("an empty row does not set the indent", "\n     1  1  1\n     1  _  _", Position("0000 0111 01..")),
    rule(
        "with nothing covered, no zero touches a mine",
        "   a  b  c\n1  .  .  1 *\n2  .  F  1 *",
        Position("..1F .F1F"),
    ),
    rule("double spacing is no gap", "*..\n\n...\n\n..*", Board("*.. ... ..*"), notes=[], to_play=True),
    rule(
        "two rows above three are one grid",
        "*..\n...\n\n*..\n...\n...",
        Board("*.. ... *.. ... ..."),
        to_play=True,
    ),
    rule(
        "three rows above four are two grids", "*..\n...\n...\n\n*..\n...\n...\n..*", Grids(2), to_play=True
    ),
    rule("pieces of two widths are two grids", "*..\n...\n\n*...\n....\n....", Grids(2), to_play=True),
    rule(
        "a row of spaces above a remark is a row",
        " * \n*  \n   \nThe end",
        Board(".*. *.. ..."),
        notes=["With spaces", "Read a"],
        to_play=True,
    ),
    rule(
        "a stray line as wide as the grid may be a second grid",
        "..*\nAnd then\n*..\n...",
        Grids(2),
        to_play=True,
    ),
    rule(
        "ragged lines of # above prose are a banner",
        "####\n##\nMy game\n01.\n01.",
        Position("01. 01."),
        notes=[],
    ),
    rule("one line of # and digits above prose is a banner", "#12\nMy game\n01.\n01.", Position("01. 01.")),
    rule("even lines of # above prose are a grid", "###\n###\nMy game\n01.\n01.", Grids(2)),
    rule("ragged lines with numbers above prose are a grid", "##1\n#211\n####\nAnd then\n01.\n01.", Grids(2)),
    rule(
        "a number above one row is a row",
        "1\n01...",
        Refusal("line 2, column 2: this row has 5 cells, but the"),
    ),
    rule("a number above two rows is the total", "1\n01...\n01...", Position("01... 01...", 1)),
    rule(
        "a number nearly as wide as the rows is a row",
        "1\n..\n..\n..",
        Refusal("line 2, column 2: this row has 2 cells, but the"),
    ),
    rule(
        "a number of half the cells is no total",
        "4\n....\n....",
        Refusal("line 2, column 2: this row has 4 cells, but the"),
    ),
    rule("a lone # is a row of a single column", "#\n1\n0", Position(". 1 0")),
    rule(
        "rows of # beside nothing but numbers are rows",
        "###\n11\n11",
        Refusal("line 2, column 3: this row has 2 cells, but the"),
    ),
    rule("a comment away from the grid gets no note", "#####\n\n01.\n01.", Position("01. 01."), notes=[]),
    rule("a comment of one character gets no note", "# \t\n#,\n01.\n01.", Position("01. 01."), notes=[]),
    rule("a comment with uneven spaces is no row", "# 123\n01..\n01..", Position("01.. 01..")),
    rule("a comment of two words is no row", "# 12\n1.\n1.", Position("1. 1.")),
    rule(
        "a size line at the end of the text is a slip",
        "1 3\n.1.\n2 2",
        Refusal("line 3: there are more rows than the size line"),
    ),
    rule(
        "a line with a side of 0 is no size line",
        "0 3\n.1.",
        Refusal("line 2, column 3: this row has 3 cells, but the"),
    ),
    rule(
        "a size line of another width needs no other sign",
        "3 3\n. . .\n. . .",
        Refusal("line 1 announces 3 rows, but 2 follow: the grid"),
        to_play=True,
    ),
    rule(
        "a first row of two numbers beside a mine is a row",
        "2 2\n* *\n2 2",
        Board(".. ** .."),
        notes=[],
        to_play=True,
    ),
    rule("spaces alone make no size line if the height is wrong", "2 2\n..\n..\n..", Position("22 .. .. ..")),
    rule("a size line is known by the next one", "2 2\n1.\n..\n1 3\n1..", Grids(2)),
    rule("a size line needs as many rows as it says", "2 2\n..", Position("22 ..")),
    rule("an x in the first line alone makes a size line", "3x2\n01.\n01.", Position("01. 01."), notes=[]),
    rule("an x that the rows use makes no size line", "3x2\nxxx\nxxx", Position("3.2 ... ...")),
    rule(
        "labels do not start at 2",
        "2 . . .\n3 . . .\n4 . . .\n5 . . .\n6 . . .\n7 . . .\n8 . . .\n9 . . .\n10 . . .",
        Refusal("line 8, column 1: no known spelling makes sense"),
    ),
    rule(
        "tens can stand above a frame",
        "            1\n  |1234567890|\n1 |01........|\n2 |01........|",
        Position("01........ 01........"),
    ),
    rule(
        "labels in a frame may show their last digit",
        "8 | 0 1 . |\n9 | 0 1 . |\n0 | 0 1 . |",
        Position("01. 01. 01."),
    ),
    rule(
        "tens and units above one row are a heading",
        "                  1\n1 2 3 4 5 6 7 8 9 0\n1 . . . . . . . . .",
        Position("........."),
    ),
    rule(
        "a heading below one row is a row",
        ". . . . .\n1 2 3 4",
        Refusal("line 2, column 8: this row has 4 cells, but the"),
    ),
    rule(
        "a short last row that does not count is a slip",
        "0 1 . .\n0 1 . .\n0 1 .",
        Refusal("line 3, column 6: this row has 3 cells, but the"),
    ),
    rule(
        "a heading of two below the rows is a slip",
        "1 . .\n2 . .\n3 . .\n1 2",
        Refusal("line 4, column 4: this row has 2 cells, but the"),
    ),
    rule(
        "a heading can stand below unlabelled rows",
        "* . 1 0\n* . 1 0\n1 2 3",
        Position("F.10 F.10"),
        notes=["The labels", "Read '*'", "Cells marked"],
    ),
    rule(
        "a heading can stand above rows that count from 1",
        "0 1 2 3\n1 . . .\n2 . . .\n3 1 . .\n4 . . .\n5 . . .",
        Position("... ... 1.. ... ..."),
    ),
    rule("equal first and last cells are no labels", "  a b c\n  . 1 .\n  . 1 .", Position(".1. .1.")),
    rule(
        "one column beside its labels stays",
        "0 0\n1 1\n2 2\n3 3\n4 4\n5 5\n6 6\n7 7\n8 8",
        Position("0 1 2 3 4 5 6 7 8"),
    ),
    rule("labels on two sides of an empty field", ",1,2\n1,,\n2,,", Position(".. ..")),
    rule("cells can be three columns wide", "      1  #\n      1  #", Position("001. 001.")),
    rule("cells can be four columns wide", "        1   #\n        1   #", Position("001. 001.")),
    rule("a ring around no 1 is mines", "#####\n#...#\n#####", Board("***** *...* *****")),
    rule(
        "an empty line among tabs is no row",
        "0\t1\t\n\n0\t1\t",
        Position("01. 01."),
        notes=["With its", "Read an"],
    ),
    rule(
        "an empty line is a row where an editor trimmed the others",
        "*  *\n\n * *",
        Board("*..* .... .*.*"),
        to_play=True,
    ),
    rule(
        "an empty line is a row among rows of uneven length", "*  \n\n *", Board("*.. ... .*."), to_play=True
    ),
    rule(
        "a comma in half of the lines is a slip",
        "01.\n0,1.",
        Refusal("line 2, column 2: unknown character ','"),
    ),
    rule("bars around single cells make a table", "1|.|2\n1|.|3", Position("1.2 1.3")),
    rule("bars around single cells make a table", "1|.\n1|.", Position("1. 1.")),
    rule("a bar in half of the lines makes a frame", "  a b c\n1 | 0 1 .", Position("01.")),
    rule(
        "a line above a frame must be a heading",
        "0 1 .\n| 0 1 . |\n| 0 1 . |",
        Refusal("line 1: a row between bars must look like '0 |"),
    ),
    rule(
        "a first row with text past its bar is a slip",
        "1 | 1 2 | 3\n2 | . . | 2\n3 | . . | 3",
        Refusal("line 1: a row between bars must look like '0 |"),
    ),
    rule("blanks can stand under three labels", "  a b c\n1   1 0\n2   1 0", Position(".10 .10")),
    rule(
        "a cell between two labels is refused, not dropped",
        "  a  b  c\n1   .1  0\n2    1  0",
        Refusal("line 1, column 3: unknown character 'a'"),
    ),
    rule(
        "cells left of the labels are not dropped",
        "  a b c\nF   1 0\n.   1 0",
        Position("F10 .10"),
        notes=["The labels"],
    ),
    rule(
        "two equal pieces with an empty line between are two grids",
        "*1\n11\n\n11\n1*",
        Grids(2),
        to_play=True,
    ),
    rule("blanks in a frame are not covered without another zero", "|  1|\n|  1|", Position("1 1")),
    rule(
        "a blank left of a zero is not covered",
        "|1 0|\n|  0|",
        Refusal("line 2, column 5: this row has 1 cell, but the"),
    ),
    rule(
        "a blank right of a zero is not covered",
        "|0 1|\n|0  |",
        Refusal("line 2, column 3: this row has 1 cell, but the"),
    ),
    rule(
        "'\\r\\r\\n' ends a line", "01.\r\r\n01.\r\r\n0z.", Refusal("line 3, column 2: unknown character 'z'")
    ),
    rule("'\\r\\n' ends a line", "01.\r\n01.\r\n0z.", Refusal("line 3, column 2: unknown character 'z'")),
    rule("'\\x0c' ends a line", "01.\x0c01.\x0c0z.", Refusal("line 3, column 2: unknown character 'z'")),
    rule("'\\x0b' ends a line", "01.\x0b01.\x0b0z.", Refusal("line 3, column 2: unknown character 'z'")),
    rule("'\\x85' ends a line", "01.\x8501.\x850z.", Refusal("line 3, column 2: unknown character 'z'")),
    rule(
        "'\\u2028' ends a line", "01.\u202801.\u20280z.", Refusal("line 3, column 2: unknown character 'z'")
    ),
    rule(
        "'\\u2029' ends a line", "01.\u202901.\u20290z.", Refusal("line 3, column 2: unknown character 'z'")
    ),
    rule(
        "two bars are a frame and not three fields",
        "|01....|\n|01....|\n####",
        Position("01.... 01...."),
        notes=[],
    ),
    rule("two bars are a frame and not three fields", "2 4\n|01..|\n|01..|", Position("01.. 01..")),
    rule("a long indent does not hide a row", " " * 1200 + "01.\n01.", Position("01. 01.")),
    rule("a legend can make ~ a cell", "~~~\n121\n000", Position("... 121 000"), legend="covered=~"),
    rule("a legend can make > a cell", ">10\n>10", Position(".10 .10"), legend="covered=>"),
    rule(
        "a word beside a dot is a row with a slip",
        "....\n....\n.abc",
        Refusal("line 3, column 2: unknown character 'a'"),
    ),
    rule("one spelling's letters make no word", "BBBB\n1111\nEEEE\nrFEE", Position("0000 1111 .... rF..")),
    rule(
        "a # without a space before it starts no remark",
        "01#\n01# z",
        Refusal("line 2, column 5: this looks like a row, but"),
    ),
    rule("a # without a space after it starts no remark", "01#\n01 #z", Position("01.")),
    rule("a word after # is a remark without any space", "01.#why\n01.", Position("01. 01.")),
    rule(
        "a row of a thousand characters is refused",
        "01.\n0" + " " * 1000 + "1.",
        Refusal("line 2: the width is far over the limit of 30"),
    ),
    rule(
        "a line of 200 cells does not spoil the grid below",
        "." * 200 + "\nAnd then\n01.\n01.",
        Position("01. 01."),
    ),
    rule("a long line of # is a comment", "#" * 300 + "\n##1\n##1", Position("..1 ..1"), notes=["Read '#'"]),
    rule("a long line of prose is prose", "a long story " * 30 + "\n01.\n01.", Position("01. 01.")),
    rule("a line of quoting alone is blank", "> 01.\n>\n> 01.", Position("01. 01.")),
    rule("a long line of dashes is a border", "-" * 300 + "\n--1\n--1", Position("..1 ..1")),
    rule(
        "two stars in a field are no cell", "0,1,**\n0,1,.", Refusal("line 1, column 5: '**' is not one cell")
    ),
    rule(
        "a quote alone in a field is no cell",
        "0,1,'\n0,1,.",
        Refusal("line 1, column 5: unknown character '''"),
    ),
    rule("a row of dashes in CSV is cells", "1,2,1\n-,-,-\n1,2,1", Position("121 ... 121")),
    rule("a table can have one row", "| 0 | 1 | . |", Position("01.")),
    rule("empty fields beside nothing but mines are safe cells", "*,,\n*,,", Board("*.. *.."), to_play=True),
    rule("dashes under one row are cells", "|1|2|1|\n|-|-|-|", Position("121 ...")),
    rule("dashes that no other row has are a rule", "|0|1|.|\n|-|-|-|\n|0|1|.|", Position("01. 01.")),
    rule("dashes under an empty head are a rule", "| | | |\n|-|-|-|\n|-|1|0|\n|-|1|0|", Position(".10 .10")),
    rule("dashes under labels are a rule", "|a|b|c|\n|-|-|-|\n|-|1|0|\n|-|1|0|", Position(".10 .10")),
    rule(
        "dashes under a rule are cells",
        "|1|1|1|\n|---|---|---|\n|-|-|-|\n|1|1|1|",
        Position("111 ... 111"),
        notes=["Read '-'"],
    ),
    rule(
        "an empty first row without a rule is cells",
        "| | | |\n|1|1|1|\n|0|0|0|",
        Position("... 111 000"),
        notes=["With its", "Read an"],
    ),
    rule("a rule beside rows in bars is no row", "-----\n|-|1|0|\n|-|1|0|", Position(".10 .10")),
    rule(
        "dashes under a short row that is no heading are a row",
        "  1 1 1\n- - - -\n- - - -\n- 1 - -",
        Refusal("line 2, column 7: this row has 4 cells, but the"),
    ),
    rule(
        "dashes under three labels are a rule",
        "  a b c\n  - - -\n1 - 1 0\n2 - 1 0",
        Position(".10 .10"),
        notes=["Line 2", "The labels", "Read '-'"],
    ),
    rule("a wide line of a cell's character is a rule", "--------\n--10\n--10", Position("..10 ..10")),
    rule(
        "a legend keeps a line of one character as a row",
        "///\n.1.\n...",
        Position("FFF .1. ..."),
        legend="flag=/",
    ),
    rule("a line of # beside flags alone is ruled", "###\nFFF\n232\n000", Position("FFF 232 000")),
    rule("one stray character is a title", "%\n01.\n01.", Position("01. 01.")),
    rule(
        "an underline one cell too long is a slip",
        "^^^^\n01.\n01.",
        Refusal("line 1, column 1: unknown character '^'"),
    ),
    rule(
        "a long row of one cell character is a slip",
        "xxxxxxx\n01.\n01.",
        Refusal("line 2, column 4: this row has 3 cells, but the"),
    ),
    rule("a word of cell letters is a title", "Boo 1234\n01.\n01.", Position("01. 01.")),
    rule(
        "a row with another sign is a slip",
        "0_\n01...\n01...",
        Refusal("line 2, column 3: this row has 5 cells, but the"),
    ),
    rule(
        "a word of cell letters as wide as the grid is a row",
        "Boo\n01.\n01.",
        Refusal("line 1, column 1: no known spelling makes sense"),
    ),
    rule("a size that does not match is a title", "16x16\n01.\n01.", Position("01. 01.")),
    rule(
        "a line with one stray sign is a slip",
        "01%1\n01...\n01...",
        Refusal("line 1, column 3: unknown character '%'"),
    ),
    rule(
        "a letter with dots is a short row",
        "x..\n01....\n01....",
        Refusal("line 2, column 4: this row has 6 cells, but the"),
    ),
    rule("a letter with three digits is a title", "H123\n01....\n01....", Position("01.... 01....")),
    rule("a short word one cell off is a title", "Hh\n01.\n01.", Position("01. 01.")),
    rule("a narrow grid has no near rows", "1. stuck here\n1.\n1.", Position("1. 1."), notes=[]),
    rule(
        "a comment with a word is no row",
        "#hom#z\n##10##\n##10##",
        Position("..10.. ..10.."),
        notes=["Read '#'"],
    ),
    rule("a comment of mostly strays is no row", "#%&%\n##10\n##10", Position("..10 ..10")),
    rule("a row with a slip and a remark is a comment", "#z## stuck here\n##10\n##10", Position("..10 ..10")),
    rule("a run with a stray before prose is a title", "1.2) stuck here\n01..\n01..", Position("01.. 01..")),
    rule("a title between two equal runs", "*** Board ***\n01.\n01.", Position("01. 01.")),
    rule("a title that starts with a word of cell letters", "Foo table\n01.\n01.", Position("01. 01.")),
    rule("a title that starts with a number", "100 boards\n01.\n01.", Position("01. 01.")),
    rule("a title that starts with a size", "9x9 board\n01.\n01.", Position("01. 01.")),
    rule("a word and three labels are a heading", "column 1 2 3\n0 1 .\n0 1 .", Position("01. 01.")),
    rule(
        "a word, a corner and labels are a heading", "rows x 1 2 3\n0 1 . .\n0 1 . .", Position("01.. 01..")
    ),
    rule(
        "a word in a row with semicolons is a slip",
        "0;oops;;;1\n0;0;1;;\n0;0;1;;",
        Refusal("line 1, column 3: this looks like a row, but"),
    ),
    rule("a title with fewer fields is a title", "Level,1,1\n0,1,.,.\n0,1,.,.", Position("01.. 01..")),
    rule(
        "a title with one cell among its fields is a title",
        "Level,3,,\n0,1,.,.\n0,1,.,.",
        Position("01.. 01.."),
    ),
    rule(
        "a comment of as many words as cells is a slip",
        "# # z #\n1 2 2 1\n0 0 0 0",
        Refusal("line 1, column 5: this looks like a row, but 'z"),
    ),
    rule(
        "a comment with more words than cells is a comment",
        "# was 1 1 2 then\n0 1 . .\n0 1 . .",
        Position("01.. 01.."),
    ),
    rule("a mixture can make a board of a position", "#1.\n11.\n...", Board("*.. ... ..."), to_play=True),
    rule(
        "half ones are in doubt",
        "01\n10",
        Refusal("the numbers agree with two readings of this grid"),
        to_play=True,
    ),
    rule("a legend's zero may touch a covered cell", ".#\n##", Position("0. .."), legend="zero=.,covered=#"),
    rule("a wrong mine does not make a position impossible", "m1-\nm1-", Position("F1. F1.")),
    rule(
        "a board has no wrong mines",
        "*1.\n*1.\n..R",
        Refusal("read as 'covered=.,mine=*', the 1 at (1, 0), in"),
        to_play=True,
    ),
    rule("flags that no number sees make no board", "F..\n..1\n..F", Position("F.. ..1 ..F"), to_play=True),
    rule(
        "mines that leave a number short make no board",
        "*---\n--1-\n----",
        Position("F... ..1. ...."),
        to_play=True,
    ),
    rule("open cells alone are a position", "00\n00", Position("00 00"), to_play=True),
    rule("dots alone are a board", "..\n..", Board(".. .."), to_play=True),
    rule(
        "as many mines as are shown make a board",
        "3x2x1\n*1.\n11.",
        Board("*.. ..."),
        notes=["Read '*'"],
        to_play=True,
    ),
    rule("an impossible position is a position", "08.\n...", Position("08. ..."), to_play=True),
    rule(
        "a slip is named after a long cell",
        "-1,12,0\n-1,1,0",
        Refusal("line 1, column 4: '12' is not one cell"),
    ),
    rule("an array of empty rows has no cells", '{"board": [[], []]}', Refusal("there are no cells")),
    rule(
        "a slip in an array is placed in its row",
        '[["0","1","z"],["0","1","."]]',
        Refusal("row 1, column 3: unknown character 'z'"),
    ),
    rule("a legend may give a space as itself", "  1\n  1", Position("..1 ..1"), legend="covered= "),
    rule(
        "a legend needs a character",
        "..",
        Refusal("bad --legend: covered needs one character"),
        legend="covered=",
    ),
    rule("a legend needs a part", "..", Refusal("bad --legend: ' ' is not NAME=CHARACTER"), legend=" "),
    rule(
        "a legend's covered cell leaves no room for another",
        "x1\nx1",
        Refusal("read as 'mine=x', the 1 at (1, 0), in line 1,"),
        legend="covered=%",
    ),
    rule("msweep's board may have question marks", "*?.\n..R", Board("*.. ..R"), to_play=True),
    rule("msweep's lost board has wrong flags", "@1X\n11.", Board("*.. ..."), to_play=True),
    rule("JSMinesweeper shows mines as ?", "01?H\n011H", Position("01F. 011.")),
    rule("stoufa's flags", ".!10\n?110", Position(".F10 .110")),
    rule("Tatham's positions", "?*1-\n?11-", Position(".F10 .110"), notes=["Read '*'"]),
    rule("stars as covered cells", "***\nF21\n110", Position("... F21 110")),
    rule(
        "a short first row of a solved board is no total",
        "11\n*1\n11\n\n111111\n1*11*1",
        Board("...... *..... ...... ...... ...... .*..*."),
        to_play=True,
    ),
    rule(
        "an impossible grid loses labels around an empty corner",
        ",1,2\n1,8,\n2,,",
        Refusal("read as 'covered=space', the 8 at (0, 0), in"),
    ),
    rule(
        "an impossible grid keeps digits down its side",
        "1 ...\n2 8 . .\n3 . . .\n4 . . .",
        Position("1... 28.. 3... 4..."),
    ),
    rule(
        "an impossible grid keeps eight digits along its top",
        "1 2 3 4 5 6 7 8\n8 . . . . . . .",
        Position("12345678 8......."),
    ),
    rule(
        "a single column of nine digits has no labels",
        "0\n1\n2\n3\n4\n5\n6\n7\n8",
        Position("0 1 2 3 4 5 6 7 8"),
    ),
    rule(
        "cells of another width before a remark are a title",
        "01. stuck here\n01..\n01..",
        Position("01.. 01.."),
    ),
    rule("more mines than are shown make a position", "3x2x2\n*1.\n1..", Position("F1. 1..", 2)),
    rule("a total that the mines meet is kept", "3x2x1\n*1.\n1..", Board("*.. ...")),
    rule(
        "a legend names only four things",
        "..",
        Refusal("bad --legend: 'hidden' is none of covered,"),
        legend="hidden=x",
    ),
    rule("a legend is never empty", "..", Refusal("bad --legend: '' is not NAME=CHARACTER"), legend=""),
    rule(
        "0 stays a zero beside the legend's",
        "0_1#\n0_1#",
        Position("001. 001."),
        notes=["Read '#'"],
        legend="zero=_",
    ),
    rule(
        "a second zero is not guessed beside the legend's",
        "/_1u\n/_1u",
        Refusal("line 1, column 1: no known spelling makes sense"),
        legend="zero=_",
    ),
    rule(
        "a second covered cell is not guessed beside the legend's",
        "01uo\n01uo",
        Refusal("line 1, column 1: no known spelling makes sense"),
        legend="covered=u",
    ),
    rule(
        "a legend's flag may be a board's mine",
        "01*\n01.",
        Position("01F 01."),
        notes=["Read '*'"],
        legend="flag=*",
    ),
    rule("a row of two fields can start with #", "#, 2\nF, 2\n1, 1", Position(".2 F2 11")),
    rule("a later size line needs no other sign", "1 3\n1..\n2 2\n1.\n..", Grids(2)),
    rule(
        "an impossible grid keeps four digits along its top",
        "1234\n8 . . .\n. . . .",
        Position("1234 8... ...."),
    ),
    rule(
        "a short row under labels is the one that is named",
        "  1 2\n1 . .\n2 . .\n3 . . .",
        Refusal("line 4, column 8: this row has 3 cells, but the"),
    ),
    rule(
        "the space inside a right bar is padding",
        "1 | ** * | 1\n2 | * ** | 2",
        Board("**.* *.**"),
        to_play=True,
    ),
    rule("blanks can stand under two labels", "  1 2\n1   1\n2 1 1\n3 0 0", Position(".1 11 00")),
    rule("a comment of cell letters parts no rows", "##10\n#home\n##10", Position("..10 ..10")),
    rule("empty fields among the cells leave no margin", "*,,*,\n*,,*,", Board("*.*. *.*."), to_play=True),
    rule(
        "stars are a row if another row has a star",
        "*******\n*1...\n.....",
        Refusal("line 2, column 6: this row has 5 cells, but the"),
    ),
    rule("one stray character is a title above a narrow grid", "%\n1.\n1.", Position("1. 1.")),
    rule(
        "an underline one cell too short is a slip",
        "^^\n01.\n01.",
        Refusal("line 1, column 1: unknown character '^'"),
    ),
    rule(
        "a grid with r is in another spelling if msweep's does not fit", "01**\n01*r", Position("01.. 01.r")
    ),
    rule("a mixture may have six characters", "r?#1-\nxPx1-", Position("r?F10 .F.10")),
    rule("a mixture may have question marks", "01u?\n01!u", Position("01.? 01F.")),
    rule(
        "a mixture can make a board where a known spelling makes none",
        "xx##x\n#####",
        Board("**..* ....."),
        to_play=True,
    ),
    rule(
        "a mixture that shows other open cells makes no board",
        "FF\n22\n..",
        Position("FF 22 .."),
        to_play=True,
    ),
    rule("only a board's spelling is blamed for a number", "F1\n@?", Position("F1 @?"), to_play=True),
    rule(
        "a mine that no number sees is not doubted if it is no covered cell",
        "#💥\n💥#\n22",
        Position(".F F. 22"),
    ),
    rule("a cell that may be covered is not taken for an unseen mine", "??\n?r", Position(".. .r")),
    rule("Zomis' two covered cells", "_1_\n?1_", Position(".1. .1.")),
    rule(
        "x among dots may be a mine or a covered cell",
        "x1..\n11..\n....",
        Refusal("the numbers agree with two readings of this grid"),
    ),
    rule(
        "a legend takes one character for each part",
        "..",
        Refusal("bad --legend: covered needs one character"),
        legend="covered=xy",
    ),
    rule("a cell past the last label is not dropped", "  a b c\n1   2 . .\n2   2 . .", Position("2.. 2..")),
    rule(
        "an empty row stays between two labels",
        "1|1|1|1\n| | | | |\n2|1|1|2",
        Refusal("read as 'covered=space', the 1 at (0, 0), in"),
    ),
    rule(
        "an empty row stays between rows that do not count",
        "1|1|1|1\n| | | | |\n1|1|1|1\n| | | | |\n1|1|1|1",
        Position("1111 .... 1111 .... 1111"),
    ),
    rule("a title of two labels", "a1\n01...\n01...", Position("01... 01...")),
    rule(
        "a total stands above a frame of blanks",
        "2\n|  1##|\n|  1##|\n| 12##|\n| 1###|",
        Position("001.. 001.. 012.. 01...", 2),
    ),
    rule("one long word in each row is no long cell", "F1\n11\n11", Position("F1 11 11")),
    rule("a row with long cells can start with #", "# F1 1\n2 2 1\nF1 1 .", Position(".F1 221 F10")),
    rule("one long word in each row is several cells", "10\n11\n10", Refusal("the numbers agree with two")),
    rule("a remark can have a # of its own", "01. # why # not\n01.", Position("01. 01."), notes=[]),
    rule("a # that stands apart starts a remark without a word", "01. # z?\n01.", Position("01. 01.")),
    rule("a line of # is ruled beside numbers of another width", "//\n12321\n.....", Position("12321 .....")),
    rule("an impossible table keeps its covered column", "8,1,\n1,1,", Refusal("read as 'covered=space'")),
    rule("two letters that count up are a title", "a b\n1.1\n1.1", Position("1.1 1.1")),
    rule(
        "Zomis' board is blamed for a number",
        "x1_\n11_\n__!",
        Refusal("as a board, the 1 at (1, 1)"),
        to_play=True,
    ),
    rule(
        "a note names the sides that have labels",
        "a b c\n0 1 .\n0 1 .",
        Position("01. 01."),
        notes=["The labels of the columns are"],
    ),
    rule("empty fields beside only open cells are covered", "0,r,\nr,r,", Position("0r. rr.")),
]


@pytest.mark.parametrize(("written", "right", "notes", "legend", "to_play"), RULES)
def test_rule(written, right, notes, legend, to_play):
    if isinstance(right, Refusal):
        assert refusal(read, written, legend, to_play).startswith(right.start)
        return
    found, said = read(written, legend, to_play)
    assert found == right
    if notes is not None:
        assert len(said) == len(notes) and all(map(str.startswith, said, notes)), said


def test_the_lines_of_a_text_are_limited(monkeypatch):
    monkeypatch.setattr(lines, "MAX_LINES", 3)
    assert position("1.\n" * 3) == ["1."] * 3
    assert "line 4: the height is over the limit" in refusal(position, "1.\n" * 4)


def test_too_many_blank_lines_are_not_tried_as_rows(monkeypatch):
    monkeypatch.setattr(gaps, "MAX_LINES", 9)
    assert len(board("* *" + "\n" * 9 + " **")) == 10
    assert board("* *" + "\n" * 10 + " **") == ["**", "**"]
