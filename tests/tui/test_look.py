import colorsys
import random
import re
from itertools import product
from unicodedata import east_asian_width, name, normalize

import pytest
from wcwidth import wcwidth

from msweep.engine.cells import index_of
from msweep.storage.settings import ZOOMS, GlyphSet, ThemeName, TileKind
from msweep.text import columns
from msweep.tui.drawing import sprites
from msweep.tui.drawing.colouring import ground_of
from msweep.tui.drawing.faces import HEATS, Face, Light, Mark, Tile
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.tiles import paint
from msweep.tui.terminal.abilities import Abilities
from msweep.tui.terminal.canvas import Canvas, Charset
from msweep.tui.terminal.changes import Shown
from msweep.tui.terminal.colours import TRUE_COLOUR, channels, contrast, to_rgb
from msweep.tui.terminal.names import named
from tests.support.frames import playing

DEPTHS = [TRUE_COLOUR, 256, 16, 8]
GLYPHS = [GlyphSet.EMOJI, GlyphSet.UNICODE, GlyphSet.ASCII]
MARKS = [
    *map(Mark, Light),
    Mark(cursor=True),
    *(Mark(HEATS[2], odds=odds) for odds in ("9", "50", "S", "M", "R")),
]


def spots_of(look, zoom, tile):
    return [spot for strip in paint(look, zoom, tile) for spot in strip]


def shape(tile):
    """A solid part of a sprite is a space on a ground of its own."""
    ground = tile[-1][-1][1][1]
    return "".join(
        "█" if text == " " and style[1] != ground else text for strip in tile for text, style in strip
    )


def colours(look, zoom, tile):
    """Of the last character that is written on it."""
    ink, ground, _ = [style for text, style in spots_of(look, zoom, tile) if text.strip()][-1]
    return to_rgb(ink, look.depth), to_rgb(ground, look.depth)


def test_contrast_is_wcags():
    assert contrast(0, 0xFFFFFF) == pytest.approx(21)
    assert contrast(0x767676, 0xFFFFFF) == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize(("theme", "least"), [("google", 3), ("classic", 3), ("contrast", 4.5)])
def test_numbers_can_be_read_on_every_ground(theme, least, depth):
    look = Look(ThemeName(theme), GlyphSet.EMOJI, Abilities(depth))
    for zoom in ZOOMS:
        for square in (0, 1):
            for mark in (Mark(), Mark(Light.LINE), Mark(Light.HOVER), Mark(cursor=True), Mark(Light.PROOF)):
                for digit in "12345678":
                    assert contrast(*colours(look, zoom, Tile(Face(digit), square, mark=mark))) >= least
            for heat in HEATS:
                tile = Tile(Face.COVERED, square, mark=Mark(heat, odds="20"))
                assert contrast(*colours(look, zoom, tile)) >= least


@pytest.mark.parametrize("glyphs", GLYPHS)
@pytest.mark.parametrize("depth", [*DEPTHS, 0])
@pytest.mark.parametrize("theme", ThemeName)
def test_each_kind_of_cell_fills_its_tile_and_needs_no_colour(theme, depth, glyphs):
    look = Look(theme, glyphs, Abilities(depth))
    for zoom in ZOOMS:
        tiles = {char: paint(look, zoom, Tile(Face(char))) for char in ".F?*R@rX012345678"}
        assert {(len(tile), len(strip)) for tile in tiles.values() for strip in tile} == {(zoom, 2 * zoom)}
        shapes = set(map(shape, tiles.values()))
        is_lawn = theme is ThemeName.GOOGLE and depth >= 256
        assert len(shapes) == len(tiles) - is_lawn
        grounds = {
            spots_of(look, zoom, Tile(Face(char), square))[0][1][1] for char in ".0" for square in (0, 1)
        }
        assert not is_lawn or len(grounds) == 4


@pytest.mark.parametrize("depth", [*DEPTHS, 0])
@pytest.mark.parametrize("theme", ThemeName)
def test_hover_press_cursor_and_proof_show_at_every_zoom(theme, depth):
    look = Look(theme, GlyphSet.EMOJI, Abilities(depth))
    for zoom in ZOOMS:
        for square in (0, 1):
            marks = Mark(), Mark(Light.HOVER), Mark(Light.PRESSED), Mark(cursor=True)
            assert len({paint(look, zoom, Tile(Face.COVERED, square, mark=mark)) for mark in marks}) == 4
            marks = Mark(), Mark(Light.PROOF)
            assert len({paint(look, zoom, Tile(Face.TWO, square, mark=mark)) for mark in marks}) == 2


def every_character(look):
    tiles = (
        [Tile(face, 0, variety, rim) for face in Face for variety, rim in enumerate((3, 12, 3, 12))]
        if look.glyphs.blocks == 2
        else []
    )
    tiles += [Tile(face, square, mark=mark) for face in Face for square in (0, 1) for mark in MARKS]
    drawn = {
        text
        for zoom in ZOOMS
        for tile in tiles
        if zoom > 1 or not tile.rim
        for text, _ in spots_of(look, zoom, tile)
    }
    glyphs = look.glyphs
    written = [
        *glyphs.moods.values(),
        *glyphs.corners,
        *glyphs.sideways,
        *(each for each in glyphs if isinstance(each, str)),
    ]
    return set("".join([*drawn, *written]))


@pytest.mark.parametrize("theme", [ThemeName.GOOGLE, ThemeName.CLASSIC, ThemeName.MONO])
def test_our_own_glyphs_have_the_right_widths_and_stay_in_their_set(theme):
    ours = every_character(Look(theme, GlyphSet.EMOJI, Abilities()))
    assert {char: columns(char) for char in ours} == {char: wcwidth(char) for char in ours}
    assert "".join(every_character(Look(theme, GlyphSet.ASCII, Abilities()))).isascii()
    assert all(wcwidth(char) == 1 for char in every_character(Look(theme, GlyphSet.UNICODE, Abilities())))
    for glyphs in GLYPHS:
        safe = every_character(Look(theme, glyphs, Abilities(wide_ambiguous=True)))
        assert not [char for char in safe if east_asian_width(char) == "A"]


@pytest.mark.parametrize(("kind", "down"), [("blocks", 2), ("sextants", 3)])
def test_sprites_are_the_size_of_their_tiles(kind, down):
    for zoom in ZOOMS[1:]:
        sizes = {(len(sprite), len(row)) for sprite in sprites.sheet(kind, zoom).values() for row in sprite}
        assert sizes == {(16 if (kind, zoom) == ("blocks", 2) else down * zoom, 4 * zoom)}


def test_no_pixel_of_a_fine_sprite_is_lost():
    """A character that is split in any other way would not look as its sprite does."""
    for sprite in sprites.sheet("blocks", 2).values():
        for top, left in product((0, 8), (0, 2, 4, 6)):
            lines = [line[left : left + 2] for line in sprite[top : top + 8]]
            is_quartered = lines == [lines[0]] * 4 + [lines[-1]] * 4
            assert is_quartered or re.fullmatch(r"(.)(\1\1)*\1(.)(\3\3)*\3", "".join(lines))


def test_each_sextant_has_the_pixels_that_unicode_names():
    for bits in set(range(1, 63)) - {21, 42}:
        pixels = "".join(".#"[bits >> place & 1] for place in range(6))
        (piece,) = sprites.pieces(tuple(pixels[at : at + 2] + ".." for at in (0, 2, 4)))
        assert name(piece.char) == "BLOCK SEXTANT-" + "".join(str(n + 1) for n in range(6) if bits >> n & 1)


@pytest.mark.parametrize("zoom", ZOOMS[1:])
def test_large_tiles_are_drawn_and_not_written(zoom):
    for kind, faces in ((TileKind.SEXTANTS, "F*12345678"), (TileKind.BLOCKS, "F*" + "12345678" * (zoom > 2))):
        look = Look(ThemeName.GOOGLE, GlyphSet.EMOJI, Abilities(), kind)
        drawn = {shape(paint(look, zoom, Tile(Face(char)))) for char in faces}
        assert len(drawn) == len(faces)
        assert all(
            "BLOCK" in name(char) or "QUADRANT" in name(char) for char in "".join(drawn).replace(" ", "")
        )


def test_terminal_app_gets_only_blocks_that_leave_no_seam():
    look = Look(ThemeName.GOOGLE, GlyphSet.AUTO, named("Apple_Terminal", Abilities(256)))
    assert {char for char in every_character(look) if char in "▀▄▌▐▘▝▖▗▛▜▙▟▔▏▕"} == {"▄"}


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("theme", ["google", "classic", "contrast"])
def test_no_mine_shares_a_colour_with_the_fatal_cell_or_its_proof(theme, depth):
    look = Look(ThemeName(theme), GlyphSet.EMOJI, Abilities(depth))
    lights = Light.FATAL, Light.PROOF, Light.AREA, Light.SAFE, Light.DANGER
    lit = {ground_of(look, 2, Tile(Face.MINE, mark=Mark(light))) for light in lights}
    mines = {ground_of(look, 2, Tile(Face(char), square)) for char in "*R" for square in (0, 1)}
    assert len(lit) == len(lights) and not lit & mines


@pytest.mark.parametrize("fades", [False, True])
def test_numbers_fade_with_all_their_flags_and_stand_out_with_too_many(fades):
    with playing("*..... ...... ...... ...... .....* ....*.", zoom=1, fade_numbers=fades) as frames:
        frames.type("1 1")
        plain = frames.cell(1, 1)
        frames.type("0 0 f")
        satisfied = frames.cell(1, 1)
        frames.type("1 0 f")
        assert (satisfied != plain, frames.cell(1, 1).bg == "db3236") == (fades, fades)
        assert not fades or contrast(int(satisfied.fg, 16), int(satisfied.bg, 16)) < 2


def test_at_256_colours_the_2_is_green_and_the_chequer_gentle():
    look = Look(ThemeName.GOOGLE, GlyphSet.EMOJI, Abilities(256))
    for square in (0, 1):
        hue, saturation, _ = colorsys.rgb_to_hsv(*channels(colours(look, 1, Tile(Face.TWO, square))[0]))
        assert 0.25 < hue < 0.42 and saturation > 0.5
    assert max(contrast(*look.theme.covered), contrast(*look.theme.opened)) < 1.1


@pytest.mark.parametrize("depth", [*DEPTHS, 0])
@pytest.mark.parametrize("theme", ThemeName)
def test_the_tens_of_the_labels_are_plainly_apart(theme, depth):
    with playing(level="expert", terminal=Abilities(depth), theme=theme) as frames:
        one, other = frames.cell(9, -1), frames.cell(10, -1)
        if one.bg == "default":
            assert one.attributes != other.attributes
        else:
            assert contrast(int(one.bg, 16), int(other.bg, 16)) > 1.8


@pytest.mark.parametrize("glyphs", GLYPHS)
@pytest.mark.parametrize("zoom", ZOOMS)
def test_the_odds_keep_the_lawn_match_their_legend_and_never_fuse(zoom, glyphs):
    with playing(level="expert", seed=11, rows=80, columns=260, zoom=zoom, glyphs=glyphs) as frames:
        frames.type("15 8")
        cells = [(x, y) for y in range(16) for x in range(30)]
        before = {cell: frames.cell(*cell) for cell in cells}
        frames.type("o")
        odds, rows = frames.app.page.odds, frames.game.rows()
        figures = {}
        for x, y in cells:
            around = "".join(row[max(0, x - 1) : x + 2] for row in rows[max(0, y - 1) : y + 2])
            is_marked = rows[y][x] == "." and bool(around.strip("."))
            assert (frames.cell(x, y) != before[x, y]) == is_marked
            if is_marked and (text := frames.cell(x, y).data):
                assert normalize("NFKC", text).rstrip("%") == odds.label(index_of(x, y)).strip()
                figures[x, y] = "".join(frames.tile(x, y))[:2] if zoom == 1 else ""
        assert {"S", "M"} < {frames.cell(*cell).data for cell in figures}
        for (x, y), text in figures.items():
            meeting = text[-1:] + figures.get((x + 1, y), "")[:1]
            assert not re.fullmatch("[0-9]{2}|[⁰¹²³⁴-⁹]{2}|[₀-₉]{2}", meeting)
        legend = frames.app.page.coach.odds_lines()[0].text
        assert "S is safe and M a mine" in legend
        assert f"away from the numbers have {odds.label(index_of(0, 0))}%" in legend


def test_the_canvas_never_holds_half_a_character_or_a_control():
    canvas, style = Canvas(1, 9, (0, 0, 0), Charset()), (1, 1, 0)
    canvas.put(0, 0, "李雷李雷李", style)
    canvas.put(0, 1, "\x1be\u0301\ufe0f", style)
    canvas.put(5, 20, "off the edge", style)
    assert [text for text, _ in canvas.row(0)] == [" ", "\\", "x", "1", "b", "e\u0301", "雷", "", " "]


def test_the_changes_bring_any_frame_to_the_next():
    chance, ground = random.Random(1), (0, 0, 0)
    shown, screen = Shown(Canvas(2, 12, ground, Charset())), Canvas(2, 12, ground, Charset())
    for _ in range(400):
        canvas = Canvas(2, 12, ground, Charset())
        for x in range(0, 15, 3) if chance.random() < 0.5 else ():  # in the same places, like tiles
            canvas.put(0, x, chance.choice(["a李", "雷 ", "aaa"]), (chance.randrange(2), 0, 0))
        for _ in range(chance.choice([0, 0, 1, 4])):
            text = "".join(chance.choices("a 李雷", k=chance.randint(1, 5)))
            canvas.put(chance.randrange(2), chance.randrange(12), text, (chance.randrange(2), 0, 0))
        for y, x, end, text, style in shown.advance_to(canvas):
            assert screen.put(y, x, text, style) == end
        for y in (0, 1):
            assert [(text, text.strip() and style) for text, style in screen.row(y)] == [
                (text, text.strip() and style) for text, style in canvas.row(y)
            ]


def test_a_move_of_the_cursor_repaints_two_tiles():
    with playing(level="expert", rows=110, columns=400) as frames:
        frames.send("15 8\r\x1b[H")
        shown = Shown(frames.canvas)
        list(shown.advance_to(frames.canvas))
        frames.send("j")
        changed = {
            (y, x) for y, start, end, _, _ in shown.advance_to(frames.canvas) for x in range(start, end)
        }
        top, left = frames.place_of(0, 8)
        assert changed and changed <= {(top + y, left + x) for y in range(8) for x in range(8)}
