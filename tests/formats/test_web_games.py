"""What players of web games bring: their RAWVF, JSMinesweeper's links, screenshots and spreadsheets."""

import io
import json
import random
import zipfile

import pytest
from PIL import Image

from msweep.engine.recording import result_of
from msweep.formats import detect
from msweep.formats.boards.printed import position_lines
from msweep.formats.export import export
from msweep.formats.replays import rawvf
from msweep.text import columns, printable
from tests.formats import spelling
from tests.formats.samples import FOLDER
from tests.formats.spelling import STYLES, board, finding, position, sight
from tests.formats.test_grids import GAME, MINES, refusal, text
from tests.support import winmine
from tests.support.programs import failure, last_board, report, run

REPORTS = FOLDER / "reports"
RIGHT = json.loads((REPORTS / "expected.json").read_text())
LINK = (REPORTS / "analysis-link.txt").read_text().strip()
BUTTONS = {"left": ("lc", "lr"), "right": ("rc", "rr"), "middle": ("mc", "mr")}


def llama(rows, clicks, **changes):
    """A game as LlamaSweeper writes it: no `Mines:`, squares of 64 pixels, and cells counted from 0."""
    header = {
        "RawVF_Version": "Rev6.2",
        "Program": "LlamaSweeper",
        "Width": len(rows[0]),
        "Height": len(rows),
    }
    header |= {"Marks": "Off", "SuperClick": "On", "SquareSize": 64, "Mode": "Classic NG"} | changes
    events = [
        f"{second}.000 {code} {x} {y} ({x * 64 + 63} {y * 64})"
        for second, (button, x, y) in enumerate(clicks)
        for code in BUTTONS[button]
    ]
    return "\n".join(
        [*(f"{key}: {value}" for key, value in header.items()), "Board:", *rows, "Events:", *events]
    )


def test_a_game_with_left_click_chords_goes_through_every_command(tmp_path):
    path, right = REPORTS / "left-click-chord.rawvf", RIGHT["left-click-chord.rawvf"]["right"]
    assert report("review", path).items() >= right.items()
    assert report("replay", path)["result"] == "won"
    assert last_board(run("play", "--race", path, typed="0 3\n").out)[3] == "000000"
    for extension in ("evf", "rawvf", "msweep"):
        assert run("convert", path, copy := tmp_path / f"copy.{extension}").returncode == 0
        assert report("review", copy).items() >= right.items()


@pytest.mark.parametrize(
    ("switch", "row", "counts"), [("On", "F11..", (2, 1, 2)), ("Off", "F1...", (4, 1, 0))]
)
def test_a_left_click_chords_on_an_open_cell_alone(switch, row, counts):
    clicks = [("left", 1, 0), ("left", 1, 0), ("right", 0, 0), ("left", 0, 0), ("left", 1, 0)]
    game = rawvf.read(llama(["*00*0"], clicks, SuperClick=switch))
    assert (game.run().rows(), game.count_clicks()) == ([row], counts)


@pytest.mark.parametrize("program", ["LlamaSweeper", "Minesweeper Online"])
@pytest.mark.parametrize("last", [("left", 4, 0), ("left", 3, 0), ("middle", 3, 0)])
def test_a_web_games_cascade_opens_wrong_flags_at_no_cost(program, last):
    clicks = [("left", 3, 0), *[("right", 5, 0)] * 3, ("right", 2, 0), ("right", 0, 0), ("right", 7, 0), last]
    written = llama(["00*00000"], clicks, Program=program)
    game = rawvf.read(written)
    assert (game.count_clicks().right, game.count_clicks().total) == (6, 8)
    assert "2 wrong flags" in game.notes[0]
    for extension in ("evf", "rawvf", "msweep"):
        again = detect.read(export(game, extension)).recording
        assert (again.run().rows(), again.count_clicks()) == (["F.F10000"], game.count_clicks())
    assert rawvf.read(written.replace(program, "Arbiter")).run().rows() == ["F.F10F.F"]


def test_a_chord_that_a_wrong_flag_blocked_stays_wasted_in_a_conversion():
    clicks = [("left", 1, 0), ("right", 0, 0), ("right", 2, 0), ("left", 1, 0), ("left", 4, 0)]
    game = rawvf.read(llama(["*0000"], clicks))
    again = detect.read(export(game, "evf")).recording
    assert (again.time_ms, again.count_clicks()) == (game.time_ms, game.count_clicks()) == (4000, (2, 2, 1))


def test_a_click_on_a_wrong_flag_starts_no_cascade():
    game = rawvf.read(llama(["*000"], [("left", 1, 0), ("right", 3, 0), ("left", 3, 0)]))
    assert (game.run().rows(), game.notes) == ([".1.F"], ())


@pytest.mark.parametrize(("status", "warns"), [("won", True), ("loss", False), ("lost", False)])
def test_a_status_that_the_clicks_do_not_reach_gets_a_warning(status, warns):
    game = rawvf.read(llama(["*00*"], [("left", 1, 0), ("left", 0, 0)], Status=status))
    assert (result_of(game.run()), bool(game.notes)) == ("lost", warns)


@pytest.mark.parametrize(("mode", "helped"), [("Cheat (hinted)", True), ("Upk", False), ("No Guess", False)])
def test_a_hinted_game_is_read_as_helped(mode, helped):
    assert rawvf.read(llama(["*00"], [("left", 2, 0)], Mode=mode)).helped is helped


@pytest.mark.parametrize(
    "wrap", ["{}", "Stuck: <{}>. Why?", "[{0}]({0})", "{}&seed=12#top", '<a href="{}">here</a>']
)
def test_an_analysis_link(wrap):
    right = RIGHT["analysis-link.txt"]["right"]
    for link in (LINK, LINK.replace("&", "&amp;"), LINK.replace("9x9x20", "30x16x99")):
        assert sight(wrap.format(link)) == (right["position"], right["total"], ())


def test_a_link_can_stand_in_place_of_a_file():
    right = RIGHT["analysis-link.txt"]["right"]
    assert report("solve", LINK).items() >= right.items()
    assert "downloads nothing" in failure("review", "https://example.org/game/123")


@pytest.mark.parametrize(
    ("code", "rows"),
    [
        ("adabaaab" + "9bS", ["F0."]),  # A flag beside a zero lowers no number.
        ("adabaaab" + "Oc", [".10"]),
        ("adabaaab" + "2lS", ["F2."]),
        ("adabaaaa" + "LLM", ["778"]),
        ("aEadaaaa" + "0R", ["." * 30] * 3),
    ],
)
def test_each_kind_of_cell_in_a_link(code, rows):
    assert position(f"?analysis={code}") == rows


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:-1], "with 76 of its 81 cells"),
        (LINK + "b", "more than the 81 cells"),
        (LINK + "0" * 99_999, "more than the 81 cells"),
        (LINK.partition("&")[0], "holds no position"),
        ("?analysis=ajaj", "cut short"),
        ("?analysis=aFabaaaaUS", "width of 31"),
        ("?analysis=acabaaadT", "3 mines"),
        ("?analysis=acabaaab2M", "a 9 at (1, 0)"),
    ],
    ids=range(8),
)
def test_a_damaged_link_is_refused_with_the_cause(link, cause):
    assert cause in refusal(position, link)


def test_a_link_with_a_whole_board_is_a_board():
    assert board("https://example.org/index.html?board=3x2x1&b=32&m=g0") == ["*..", "..."]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "WebP", "TIFF"])
def test_a_screenshot_is_named_even_if_its_pixels_form_a_ring(kind):
    pixels = bytes(winmine.block())
    Image.frombytes("L", (32, len(pixels) // 32), pixels).save(picture := io.BytesIO(), kind)
    message = refusal(position, picture.getvalue())
    assert f"a {kind} picture" in message and "'msweep analyse'" in message


@pytest.mark.parametrize(("brand", "kind"), [(b"heic", "HEIC"), (b"avif", "AVIF"), (b"qt  ", "a video")])
def test_a_phones_picture_or_video_is_named(brand, kind):
    assert kind in refusal(position, b"\0\0\0\x18ftyp" + brand + bytes(99))


def test_a_picture_over_the_size_limit_is_named_too(tmp_path):
    with open(tmp_path / "shot", "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n")
        file.truncate(33 << 20)
    assert "a PNG picture" in failure("solve", tmp_path / "shot")


def test_a_workbook_is_to_be_saved_as_csv():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/workbook.xml", "<workbook/>")
    assert "save the sheet as CSV" in refusal(position, data.getvalue())


@pytest.mark.parametrize("command", ["review", "replay", "play --board", "play --race"])
@pytest.mark.parametrize("written", [text(GAME), "*2.\n1..", LINK], ids=["grid", "starred", "link"])
def test_a_position_is_sent_to_analyse(command, written):
    message = failure(*command.split(), "-", typed=written)
    assert "position" in message and "'msweep analyse'" in message


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("labelled", [False, True])
@pytest.mark.parametrize(
    ("left", "right", "above", "below"), [(0, 1, 0, 0), (0, 0, 0, 1), (0, 3, 0, 2), (1, 1, 1, 1)]
)
def test_a_spreadsheets_empty_margins_change_no_board(left, right, above, below, labelled, separator):
    for characters in ("01", ".*", "0*"):
        rows = [list(row) for row in spelling.spelled(MINES, ".*", characters)]
        if labelled:
            rows = [["", *"ABCDEF"], *([str(y), *row] for y, row in enumerate(rows, 1))]
        rows = [[""] * left + row + [""] * right for row in rows]
        rows = [[""] * len(rows[0])] * above + rows + [[""] * len(rows[0])] * below
        written = "".join(separator.join(row) + "\r\n" for row in rows)
        assert board(written) == MINES, written


def test_empty_fields_stay_covered_cells_where_the_numbers_need_them():
    assert position("0,1,\n0,1,\n") == ["01.", "01."]
    assert position("0,r,\n0,2,\n") == ["0r.", "02."]
    assert board("0,1,\n0,1,\n", "covered=0,mine=1") == [".*", ".*"]
    assert "empty rows and columns" in finding("0,1,0,\n0,0,0,\n").notes[0]


@pytest.mark.parametrize(("space", "width"), [("\xa0", 1), ("\u3000", 2), ("\u202f", 1), ("\u2009", 1)])
def test_a_name_keeps_its_spaces(space, width):
    name = f"Ada{space}King"
    written = llama(["*00"], [("left", 2, 0)], Player=name)
    assert name in run("replay", "-", typed=written).out
    assert detect.read(export(rawvf.read(written), "rawvf")).recording.player == name
    assert columns(name) == 7 + width


def test_what_can_end_or_turn_a_line_is_still_escaped():
    assert printable("\xa0\u2028\x85\u202e\t") == "\xa0\\u2028\\x85\\u202e\\x09"


def with_cut_edge(rows):
    """Forget the numbers in the last column and the last row."""
    unknown = str.maketrans("012345678", "r" * 9)
    return [row[:-1] + row[-1].translate(unknown) for row in rows[:-1]] + [rows[-1].translate(unknown)]


@pytest.mark.parametrize("style", STYLES)
def test_r_is_an_open_cell_in_every_spelling_of_a_position(style):
    rows = with_cut_edge(["0001....", "0012....", "001F..10", "1122..10", "....F210", "..111100"])
    for other in spelling.POSITIONS:
        if " " not in other or STYLES[style].shows_spaces:
            written = STYLES[style].write(spelling.spelled(rows, ".0F", other))
            legend = "covered={},zero={}".format(*other) if other == "?.F" else None
            assert sight(written, legend)[:2] == (rows, None), written


def test_a_grid_with_r_is_in_msweeps_spelling_if_that_fits():
    assert position("F 1 . r ?") == ["F1.r?"]


def test_r_leaves_the_total_alone():
    assert sight("4x2x3\nr1HH\nrrHF\n")[:2] == (["r1..", "rr.F"], 3)
    assert sight("*1r\n1..")[:2] == (["F1r", "1.."], None)
    seen = report("solve", "-", "--mines", 1, typed="r1.\nrrr")
    assert (seen["total"], seen["mines"], seen["rewinds"], seen["notes"]) == (1, [[2, 0]], [], [])


@pytest.mark.parametrize("characters", [".F?r@012345678", "01", ".", "r", "0", "F", "?.1", "r1", "F8"])
def test_any_position_that_msweep_prints_reads_back_exactly(characters):
    chance = random.Random(characters)
    for width, height, total in [
        (1, 1, None),
        (1, 4, 0),
        (4, 1, 1),
        (5, 5, None),
        (30, 16, 99),
        (11, 101, 7),
    ]:
        rows = ["".join(chance.choices(characters, k=width)) for _ in range(height)]
        for end in "\n\r":
            assert sight(end.join([*position_lines(rows, total), "# safe (0): none"])) == (rows, total, ())
