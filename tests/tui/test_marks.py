"""Groups and reduced values can be read at every zoom, in every kind of tile, and without colour."""

import pytest

from msweep.dialog.advice.remarks import Bound, Group, Remark
from msweep.storage.settings import ZOOMS, GlyphSet, ThemeName, TileKind
from msweep.tui.drawing.faces import Face, Light, Mark, Tile
from msweep.tui.drawing.images import images_of
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.marks import with_remark
from msweep.tui.drawing.tiles import paint
from msweep.tui.drawing.tiling import tiles_of_row
from msweep.tui.terminal.abilities import Abilities, Graphics
from msweep.tui.terminal.colours import TRUE_COLOUR, contrast, to_rgb

ROWS = ["..F.", "23.."]
REMARK = Remark(
    "",
    numbers=((0, 1), (1, 1)),
    groups=(
        Group(((0, 0), (1, 0)), Bound.AT_LEAST, 1, "A"),
        Group(((2, 0), (3, 0), (2, 1)), Bound.AT_MOST, 2, "B"),
    ),
    reduced=(((1, 1), 1),),
)
LOOKS = {
    "blocks": (ThemeName.GOOGLE, GlyphSet.EMOJI, Abilities(TRUE_COLOUR), TileKind.BLOCKS),
    "sextants": (ThemeName.CLASSIC, GlyphSet.EMOJI, Abilities(256), TileKind.SEXTANTS),
    "images": (ThemeName.GOOGLE, GlyphSet.EMOJI, Abilities(TRUE_COLOUR, graphics=Graphics.PROVEN)),
    "8 colours": (ThemeName.CONTRAST, GlyphSet.UNICODE, Abilities(8)),
    "mono": (ThemeName.MONO, GlyphSet.EMOJI, Abilities(0)),
    "ascii": (ThemeName.MONO, GlyphSet.ASCII, Abilities(0)),
}


def tiles_of(look, zoom):
    marks = with_remark({}, REMARK, dict(enumerate(ROWS)))
    in_rows = [tuple((x, mark) for (x, at), mark in marks.items() if at == y) for y in range(len(ROWS))]
    return [tiles_of_row(look, zoom, y, row, ("", ""), in_rows[y]) for y, row in enumerate(ROWS)]


def drawn(look, zoom, *tiles):
    lines = zip(*(paint(look, zoom, tile) for tile in tiles), strict=True)
    return ["".join(text for strip in line for text, _ in strip) for line in lines]


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("name", LOOKS)
def test_each_group_shows_its_letter_and_its_count_once(name, zoom):
    look = Look(*LOOKS[name])
    top, bottom = tiles_of(look, zoom)
    a, b = "\n".join(drawn(look, zoom, *top[:2])), "\n".join(drawn(look, zoom, *top[2:], bottom[2]))
    counts = (">0", "<3") if name == "ascii" else ("≥1", "≤2")
    assert ("A" in a, a.count(counts[0]), "B" in b, b.count(counts[1])) == (True, 1, True, 1)
    assert not top[2].mark.group.shows_count  # The flag stays in view.
    for text, (ink, ground, _) in (spot for strip in paint(look, zoom, top[1]) for spot in strip):
        if look.depth and text.isdigit():
            assert contrast(to_rgb(ink, look.depth), to_rgb(ground, look.depth)) >= 3


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("name", LOOKS)
def test_a_reduced_value_stands_apart_from_its_number(name, zoom):
    look = Look(*LOOKS[name])
    tile = tiles_of(look, zoom)[1][1]
    *_, (_, beside), (value, style) = paint(look, zoom, tile)[0]
    assert value == "₁" or (value == "1" and style != beside)
    if zoom == 1:
        assert drawn(look, zoom, *tiles_of(look, zoom)[1][:2]) == [f"2 3{value}"]
    if name == "images":
        assert len(images_of(look, zoom, tile)) == (zoom > 1)


def test_an_outline_goes_round_a_corner():
    look = Look(*LOOKS["blocks"])
    marks = with_remark({}, Remark("", groups=(Group(((0, 0), (1, 0), (0, 1)), Bound.EXACTLY, 1),)))
    top, bottom = ([Tile(Face.COVERED, mark=marks[x, y]) for x in range(2 - y)] for y in (0, 1))
    assert drawn(look, 3, *top) + drawn(look, 3, *bottom) == [
        "╭──────────╮",
        "│       =1 │",
        "│    ╭─────╯",
        "│    │",
        "│    │",
        "╰────╯",
    ]


@pytest.mark.parametrize("name", LOOKS)
def test_a_clashing_zero_and_an_unknown_number_show(name):
    look = Look(*LOOKS[name])
    for zoom in ZOOMS:
        assert "0" in "".join(drawn(look, zoom, Tile(Face.ZERO, mark=Mark(Light.CLASH))))
        painter = images_of if name == "images" else paint
        assert painter(look, zoom, Tile(Face.UNNUMBERED)) != painter(look, zoom, Tile(Face.ZERO))


@pytest.mark.parametrize("name", LOOKS)
def test_a_dimmed_cell_differs_from_a_plain_one(name):
    look = Look(*LOOKS[name])
    for zoom in ZOOMS:
        assert paint(look, zoom, Tile(Face.COVERED, mark=Mark(Light.DIMMED))) != paint(
            look, zoom, Tile(Face.COVERED)
        )
