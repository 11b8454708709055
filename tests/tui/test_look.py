import pytest
from wcwidth import wcwidth

from msweep.storage.settings import THEMES
from msweep.tui.drawing.glyphs import GLYPHS, WIDTHS
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.colours import TRUE_COLOUR, contrast, to_rgb

ANY = "\U0010ffff"
DEPTHS = [TRUE_COLOUR, 256, 16, 8]


def test_contrast_is_wcags():
    assert contrast(0, 0xFFFFFF) == pytest.approx(21)
    assert contrast(0x767676, 0xFFFFFF) == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize(("theme", "least"), [("google", 3), ("classic", 3), ("contrast", 4.5)])
def test_numbers_can_be_read_on_every_ground(theme, least, depth):
    look = Look(theme, depth, "emoji", ANY)
    for digit in "12345678":
        for square in (0, 1):
            for mark in ("", "line", "cursor", "target", "proof"):
                ink, ground, _ = look.tile(digit, square, mark)[1][1]
                assert contrast(to_rgb(ink, depth), to_rgb(ground, depth)) >= least


@pytest.mark.parametrize("glyphs", GLYPHS)
@pytest.mark.parametrize("depth", [*DEPTHS, 0])
@pytest.mark.parametrize("theme", THEMES)
def test_each_kind_of_cell_is_two_columns_and_needs_no_colour(theme, depth, glyphs):
    look = Look(theme, depth, glyphs, ANY)
    tiles = {char: look.tile(char, 0) for char in ".F?*R@rX012345678"}
    assert {len(tile) for tile in tiles.values()} == {2}
    shapes = {"".join(text for text, _ in tile) for tile in tiles.values()}
    is_lawn = theme == "google" and depth >= 256
    assert len(shapes) == len(tiles) - is_lawn
    assert not is_lawn or len({look.tile(char, square)[0][1][1] for char in ".0" for square in (0, 1)}) == 4


def test_our_own_glyph_widths_are_right():
    assert {char: wcwidth(char) for char in WIDTHS} == WIDTHS


def test_the_canvas_never_holds_half_a_character_or_a_control():
    canvas, style = Canvas(1, 9, (0, 0, 0), ANY), (1, 1, 0)
    canvas.put(0, 0, "李雷李雷李", style)
    canvas.put(0, 1, "\x1be\u0301\ufe0f", style)
    canvas.put(5, 20, "off the edge", style)
    assert [text for text, _ in canvas.rows[0]] == [" ", "\\", "x", "1", "b", "e\u0301", "雷", "", " "]
