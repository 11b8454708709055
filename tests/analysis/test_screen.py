import random

import pytest

from msweep.dialog.analysis import page
from msweep.engine.cells import cell_at
from msweep.solver.odds import analyse
from msweep.solver.position import Position, PositionError
from msweep.storage import analysis
from msweep.storage.settings import GlyphSet, ThemeName
from msweep.tui.drawing.faces import Light
from msweep.tui.drawing.layout import Size, lay_out
from msweep.tui.screens.analysis_view import marks_of
from tests.analysis.boards import WALL, analysing, pasted, printed_positions, rows_of
from tests.formats.samples import FOLDER
from tests.support.frames import at_the_menu
from tests.support.player import DOWN, MIDDLE_BUTTON, RIGHT, RIGHT_BUTTON, UP, WHEEL_DOWN, WHEEL_UP
from tests.support.programs import report
from tests.support.terminal import MSWEEP, Terminal

COVERED = "..... ..... ..... ....."


def lit(frames, light):
    position = frames.app.page.position
    board = lay_out(Size(*frames.size), Size(*position.size[::-1]), None, 0)
    marks = marks_of(frames.app.page, board, position.rows)
    return {cell for cell, mark in marks.items() if mark.light is light}


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        ("01.fr2F", "01.Fr 2F... ..... ....."),
        ("12\r3\r\r4", "12... 3.... ..... 4...."),
        ("11111\r22222\r\r3", "11111 22222 ..... 3...."),
        (f"{RIGHT}{RIGHT}12\r345\r6", "..12. ..345 ..6.. ....."),
        ("1 . 2\r3 F", "1.2.. 3F... ..... ....."),
        ("1.2\x7f\x7f3", "13... ..... ..... ....."),
        ("192", "12... ..... ..... ....."),
        ("0" * 19 + "12", "00000 00000 00000 00002"),
    ],
)
def test_rows_are_typed_as_they_are_read(keys, rows):
    with analysing(COVERED) as frames:
        frames.send(keys)
        assert rows_of(frames) == rows


def test_the_board_shows_what_is_certain_and_the_odds_after_each_edit():
    with analysing(COVERED, 4, glyphs=GlyphSet.ASCII) as frames:
        frames.send("1")
        assert frames.cell(0, 1).data == "33%"
        frames.expect("Best guess")
        frames.send("21")
        frames.expect(r"Best move: \(3, 0\), which is safe. Certain: 3 safe cells and 2 mines")
        assert [frames.cell(x, 1).data for x in range(4)] == list("MSMS")
        assert lit(frames, Light.PROOF) == {(3, 0)}
        frames.send("o")
        assert frames.cell(0, 1).data == ""


def test_a_flag_is_not_believed():
    with analysing("121 FF. ..F") as frames:
        frames.expect(r"The flag at \(1, 1\) is on a safe cell\.")
        assert lit(frames, Light.AREA) == {(2, 2)}


def test_a_cut_edge_proves_nothing_false():
    with analysing("01. 01. 01.") as frames:
        assert frames.app.page.findings.odds.safe
        frames.send(f"{DOWN}{DOWN}rr")
        assert (rows_of(frames), frames.app.page.findings.odds.mines) == ("01. 01. rr.", [])


def test_a_click_or_the_wheel_counts_a_cell_and_the_other_buttons_mark_it():
    with analysing(COVERED) as frames:
        for x, buttons in enumerate([[0], [0] * 4, [0] * 10, [RIGHT_BUTTON], [MIDDLE_BUTTON]]):
            for button in buttons:
                frames.click(*frames.place_of(x, 0), button)
        for x, turns in enumerate([[WHEEL_UP] * 3, [WHEEL_UP] * 3 + [WHEEL_DOWN], [WHEEL_DOWN]]):
            for turn in turns:
                frames.press(*frames.place_of(x, 1), turn)
        frames.hover(*frames.place_of(2, 3))
        frames.send("5")
        assert rows_of(frames) == "03.Fr 218.. ..... ..5.."


def test_a_drag_paints_zeros_on_its_whole_way_and_is_one_edit():
    with analysing(COVERED) as frames:
        frames.press(*frames.place_of(0, 0))
        frames.drag(*frames.place_of(4, 0))
        frames.drag(*frames.place_of(4, 2))
        frames.release(*frames.place_of(4, 2))
        frames.hover(*frames.place_of(0, 3))
        assert rows_of(frames) == "00000 ....0 ....0 ....."
        frames.send("z")
        assert rows_of(frames) == COVERED


def test_every_kind_of_edit_is_undone_and_redone():
    def state():
        return rows_of(frames), frames.app.page.position.mines

    with analysing(COVERED) as frames:
        states = [state()]
        for keys in [
            "1",
            "m5\r",
            "s6x2\r",
            "sbeginner\r",
            "m?\r",
            "x",
            pasted("12\n..") + UP,
            ":1 1 F\r\x1b",
        ]:
            frames.send(keys)
            states.append(state())
        assert states[3:5] == [("1..... ......", 5), ("1........" + " ........." * 8, 10)]
        assert len(set(states)) == len(states)
        for earlier in reversed(states[:-1]):
            frames.send("z")
            assert state() == earlier
        frames.send("z")
        frames.expect("There is no edit to undo")
        frames.send("y" * (len(states) - 1))
        assert state() == states[-1]


def test_the_header_asks_for_the_size_and_a_bad_answer_is_asked_again():
    with analysing(COVERED) as frames:
        frames.send(DOWN * 3)
        frames.click_text("5x4, total unknown")
        frames.type("31 2")
        frames.expect("Width 31 is out of range: use 1 to 30")
        frames.type("2 2")
        frames.send("1")
        assert rows_of(frames) == ".. 1."


@pytest.mark.parametrize("opener", ["\t", ":"])
def test_typed_lines_work_at_the_prompt(opener):
    with analysing("... ... ...") as frames:
        for line in ["0 0 1", "1,0 2", "2 0 1", "mines 3", "1 1"]:
            frames.type(opener + line)
        frames.expect("1-2-1")
        assert (rows_of(frames), frames.app.page.position.mines) == (WALL, 3)
        frames.send(pasted("0 2 r\n1 2 F\n"))
        frames.wait(1)
        assert rows_of(frames) == "121 ... rF."


def test_i_walks_through_the_proof_under_the_cursor_or_says_why_there_is_none():
    with analysing("1.. r1. r..") as frames:
        frames.hover(*frames.place_of(2, 2))
        frames.send("i")
        frames.expect("Step 1 of 2")
        frames.send("i")
        frames.expect("Step 2 of 2")
        assert lit(frames, Light.SAFE) == {(2, 2)}
        frames.send("u")
        frames.expect("Step 1 of 2")
        frames.send("\r\r")
        frames.expect("Best move")
        frames.send("ii")
        frames.expect("Step 2 of 2")
        frames.send("\x1b")
        frames.send(":2 1\r")
        frames.expect("Step 1 of 2")
        frames.send("\r")
        assert lit(frames, Light.SAFE) == {(2, 1)}
    with analysing(WALL) as frames:
        frames.send(f"{DOWN}{DOWN}i")
        frames.expect("cannot be known")


@pytest.mark.parametrize("key", "gi")
def test_the_best_move_is_explained_from_an_open_cell(key):
    with analysing(WALL) as frames:
        frames.send(key)
        assert lit(frames, Light.SAFE) == {(1, 1)}
        frames.send("4")
        assert (rows_of(frames), frames.app.page.remark) == ("121 .4. ...", None)


def test_all_numbers_that_clash_are_lit_and_typing_goes_on():
    with analysing("01...1.4 ..r..... ...r....") as frames:
        assert lit(frames, Light.CLASH) == {(7, 0)}
        frames.send("03i")
        assert lit(frames, Light.CLASH) == {(0, 0), (1, 0), (7, 0)}
        frames.expect("~ This position is impossible")
        assert frames.app.refusal is None
        assert frames.cell(1, 0).bg != frames.cell(5, 0).bg
        frames.send("zz")
        assert lit(frames, Light.CLASH) == {(7, 0)}


def test_each_clash_is_real_and_without_them_the_numbers_agree():
    def without(rows, numbers):
        gone = set(map(cell_at, numbers))
        return [
            "".join("r" if (x, y) in gone else c for x, c in enumerate(row)) for y, row in enumerate(rows)
        ]

    chance, several = random.Random(1), 0
    for _ in range(100):
        rows = ["".join(chance.choices("........01123", k=7)) for _ in range(5)]
        try:
            analyse(Position(rows))
        except PositionError as error:
            clashes = error.clashes
        else:
            continue
        several += len(clashes) > 1
        analyse(Position(without(rows, [index for clash in clashes for index in clash])))
        numbers = [index for index, tile in enumerate(Position(rows).tiles) if chr(tile).isdigit()]
        for clash in clashes:
            with pytest.raises(PositionError):
                analyse(Position(without(rows, set(numbers) - set(clash))))
    assert several > 10


@pytest.mark.parametrize(
    "path",
    [FOLDER / "reports/analysis-link.txt", *sorted((FOLDER / "grids").glob("*.txt"))[::6]],
    ids=lambda p: p.name,
)
def test_a_paste_is_read_as_solve_reads_it(path):
    text, seen = path.read_text("utf-8").replace("\n", "\r"), report("solve", path)
    with analysing(".") as frames:
        frames.send(pasted(text[:9]))
        frames.wait(0.05)
        frames.send(pasted(text[9:]))
        frames.wait(1)
        assert (rows_of(frames).split(), frames.app.page.position.mines) == (seen["position"], seen["total"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("quit now \x1b]0;x\x07", "no rows of cells"), ("1" * 101, "too long")],
    ids=["prose", "long"],
)
def test_a_bad_paste_changes_nothing(text, cause, monkeypatch):
    monkeypatch.setattr(page, "MAX_PASTE_CHARACTERS", 100)
    with analysing(WALL) as frames:
        frames.send(pasted(text))
        frames.wait(1)
        frames.expect(f"! .*{cause}")
        assert rows_of(frames) == WALL


def test_the_copy_is_read_by_solve():
    with analysing("121r F... ....", 3) as frames:
        frames.send("c")
        seen = report("solve", "-", typed=frames.canvas.clipboard)
        assert (seen["position"], seen["total"]) == (["121r", "F...", "...."], 3)


def test_the_position_is_saved_in_a_pause_and_comes_back_from_the_menu():
    with at_the_menu() as frames:
        frames.type("a")
        frames.send("s3x3\r121")
        frames.wait(frames.wake_in)
        assert (analysis.load().rows, frames.wake_in) == (WALL.split(), None)
        frames.send("fq")
        frames.type("a")
        assert rows_of(frames) == "121 F.. ..."


@pytest.mark.parametrize("size", [(24, 80), (30, 120), (12, 40)])
@pytest.mark.parametrize("rows", ["1", " ".join(["1.r", *["r.r"] * 254])], ids=["one cell", "tall"])
def test_any_board_takes_any_key_in_ascii_without_colour(size, rows):
    with analysing(rows, theme=ThemeName.MONO, glyphs=GlyphSet.ASCII) as frames:
        frames.resize(*size)
        for key in ["\x1b[6~", *"gii\ruf.r8zyo+-x?\r", "\x1b"]:
            frames.send(key)
            assert frames.text.isascii()
        assert set(rows_of(frames)) <= set(". ")


@pytest.mark.parametrize("leave", ["q", "\x03"])
def test_in_a_terminal_the_position_is_printed_and_kept_however_it_is_left(leave):
    with Terminal([*MSWEEP, "analyse", "--size", "2x2"]) as terminal:
        terminal.expect("2x2, total unknown")
        terminal.send(pasted("1 2 .\n. . .\n. . .\n") + "121")
        terminal.expect(r"Best move: \(1, 1\)")
        terminal.send(leave)
        terminal.finish()
        assert printed_positions(terminal.output.decode()) == [WALL]
    assert analysis.load().rows == WALL.split()
