"""Play in a terminal that shows images, and check that each image is where its tile is."""

import signal
import sys

import pytest

from msweep import Game
from msweep.storage.settings import ZOOMS, GlyphSet, ThemeName, TileKind
from msweep.tui.drawing.faces import HEATS, Face, Light, Mark, Tile
from msweep.tui.drawing.images import SIZES, images_of
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.abilities import Abilities
from msweep.tui.terminal.canvas import Canvas, Charset, Image, ImageRow
from msweep.tui.terminal.graphics import ImageCache
from tests.support.frames import playing
from tests.support.kitty import NAME_QUERY, Kitty, Placement
from tests.support.player import DOWN, RIGHT
from tests.support.programs import ROOT, report
from tests.support.terminal import MSWEEP

PLAY = [*MSWEEP, "play", "--seed", 1]
GRAPHICS = b"\x1b_G"


def opened(*options, **terminal):
    kitty = Kitty([*PLAY, *options], **terminal)
    kitty.expect("Move:")
    kitty.type("3 3")
    return kitty


def rows_after(*moves):
    game = Game.new(seed=1)
    for move in moves:
        game.open(*move)
    return game.rows()


def shapes(kitty, rows):
    """Return the picture on each cell that has one. Rims and the cursor have no crop, and are left out."""
    top, left = kitty.place_of(0, 0)
    zoom = kitty.zoom
    found = [each for each in kitty.placements.values() if any(each.crop)]
    cells = {((each.column - left) / (2 * zoom), (each.row - top) / zoom): each for each in found}
    return cells if len(cells) == len(found) and all(each.rows == zoom for each in found) else {}


def shows(kitty, rows):
    """Wait until just the numbers and flags have pictures, the same for the same face and for no other."""
    faces = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row) if char not in ".0"}

    def matches():
        cells = shapes(kitty, rows)
        pairs = {(faces.get(cell), each.png) for cell, each in cells.items()}
        return cells.keys() == faces.keys() and len(pairs) == len({*faces.values()}) == len(
            dict(map(reversed, pairs))
        )

    kitty.until(matches)


def look_in(theme=ThemeName.GOOGLE, character=(8, 17)):
    return Look(theme, GlyphSet.AUTO, Abilities(character_size=character), TileKind.IMAGES)


def picture_of(image):
    return Placement(
        0, 0, image.rows, image.columns, image.layer, image.png, image.crop or (0,) * 4
    ).picture()


@pytest.mark.parametrize("name", ["kitty(0.26.5)", "Konsole 22.12.3", "ghostty 1.1.3"])
def test_the_listed_terminals_get_images_after_their_first_frame(name):
    with opened(name=name, COLORTERM=None) as kitty:
        shows(kitty, rows_after((3, 3)))
        assert kitty.output.index(NAME_QUERY) < kitty.output.index(b"Move:") < kitty.output.index(GRAPHICS)
        assert kitty.cell(19, 9).bg in ("aad751", "9acd46")
        assert not any(kitty.cell(x, y).data for x in range(20) for y in range(10))


@pytest.mark.parametrize(
    "terminal",
    [
        {"name": None},
        {"name": None, "TERM": "xterm-kitty", "KITTY_WINDOW_ID": "1"},
        {"name": "XTerm(379)"},
        {"name": "WezTerm 20240203"},
        {"name": "Warp(v0.2025)"},
        {"TMUX": "1"},
        {"STY": "1"},
    ],
)
def test_no_other_terminal_gets_a_graphics_code(terminal):
    with opened(**terminal) as kitty:
        kitty.until(lambda: kitty.cell(3, 0).data == "1")
        kitty.type("q")
        assert kitty.finish() == 0
        assert GRAPHICS not in kitty.output


@pytest.mark.parametrize(
    ("options", "terminal"),
    [
        ([], {"answer": None}),
        ([], {"answer": "ENOTSUPPORTED:"}),
        ([], {"NO_COLOR": "1"}),
        (["--ascii"], {}),
        (["--tiles", "blocks"], {}),
        (["--tiles", "images"], {"name": "XTerm(379)"}),
        (["--tiles", "images"], {"TMUX": "1"}),
    ],
)
def test_numbers_are_text_where_images_are_refused_or_not_wanted(options, terminal):
    with opened(*options, **terminal) as kitty:
        kitty.until(lambda: kitty.cell(3, 0).data == "1" and not kitty.placements)


@pytest.mark.parametrize("name", [None, "WezTerm 20240203"])
def test_other_terminals_get_images_on_request(name):
    with opened("--tiles", "images", name=name, character=(0, 0)) as kitty:
        shows(kitty, rows_after((3, 3)))


@pytest.mark.parametrize(
    ("terminal", "has_sextants"),
    [
        ({"name": None, "VTE_VERSION": "7006"}, True),
        ({"name": "VTE(8000)"}, True),
        ({"name": "foot(1.13.1)"}, True),
        ({"name": None, "VTE_VERSION": "5202"}, False),
        ({"name": None, "VTE_VERSION": "7006", "TMUX": "1"}, False),
        ({"name": None, "VTE_VERSION": "7006", "TERM_PROGRAM": "vscode"}, False),
        ({"name": "XTerm(379)", "VTE_VERSION": "7006"}, False),
        ({"name": None}, False),
    ],
)
def test_sextants_go_only_to_terminals_that_draw_them(terminal, has_sextants):
    with opened("--zoom", 2, rows=30, columns=90, **terminal) as kitty:
        if has_sextants:
            kitty.expect("[\U0001fb00-\U0001fb3b]")
        else:
            kitty.until(lambda: kitty.cell(3, 0).data == "1")


def test_no_image_outlives_its_tile_and_no_picture_is_sent_twice():
    rows = rows_after((3, 3))
    with opened() as kitty:
        shows(kitty, rows)
        for away, back in (("p\r", "p\r"), ("?\r", "\x1b")):
            kitty.send(away)
            kitty.until(lambda: not kitty.placements)
            kitty.send(back)
            shows(kitty, rows)
        three = kitty.place_of(6, 2)
        kitty.click_text("medium")
        kitty.expect("beginner")
        kitty.until(lambda: kitty.spot(*three).bg not in ("e5c29f", "d7b899") and not kitty.images_at(*three))
        kitty.send("\x1b")
        shows(kitty, rows)
        kitty.resize(5, 20)
        kitty.until(lambda: "needs" in kitty.text and not kitty.placements)
        for size, zoom in (((60, 240), 4), ((24, 80), 1), ((25, 84), 1)):
            kitty.resize(*size)
            kitty.settle()
            kitty.until(lambda zoom=zoom: kitty.zoom == zoom)
            shows(kitty, rows)
        assert len(kitty.uploads) == len(set(kitty.uploads))
        kitty.send("\x0c")
        kitty.settle()
        shows(kitty, rows)


def test_a_rewind_takes_the_numbers_of_its_chunk(tmp_path):
    (board := tmp_path / "board").write_text("*.....\n..R...\n......\n......\n......\n....**\n....*.\n")
    with Kitty([*MSWEEP, "play", "--board", board, "--zoom", 1]) as kitty:
        kitty.expect("Move:")
        kitty.type("1 0")
        kitty.until(lambda: kitty.images_at(*kitty.place_of(1, 0)))
        kitty.type("2 1")
        shows(kitty, ["......", "..r..."])


def test_images_scroll_with_the_board():
    with playing(size=(8, 40), rules="classic", tiles=TileKind.IMAGES) as frames:
        frames.type("2 1 f")
        place = frames.place_of(2, 1)
        assert [(y, x) for row in frames.canvas.images for y, x, _ in row.images] == [place]
        frames.type("5 39 f")
        ((y, x),) = [(y, x) for row in frames.canvas.images for y, x, _ in row.images]
        assert x == place[1] + 6 and "╰" in frames.lines[y + 1]


@pytest.mark.parametrize("leave", ["q\r", "\x03", signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT])
def test_every_way_out_takes_the_images_down(leave):
    with opened() as kitty:
        shows(kitty, rows_after((3, 3)))
        kitty.send(leave) if isinstance(leave, str) else kitty.child.kill(leave)
        kitty.finish()
        assert not kitty.left_behind and not kitty.placements


def test_ctrl_z_takes_the_images_down_and_fg_brings_them_back():
    with Kitty(["bash", "--norc", "--noediting", "-i"], PS1="ready$ ", HISTFILE="") as kitty:
        kitty.type(" ".join(map(str, PLAY)))
        kitty.expect("Move:")
        kitty.type("3 3")
        shows(kitty, rows_after((3, 3)))
        kitty.send("\x1a")
        kitty.expect("Stopped")
        assert not kitty.left_behind and not kitty.placements
        kitty.type("fg")
        shows(kitty, rows_after((3, 3)))
        kitty.type("q")


@pytest.mark.parametrize("command", ["replay", "review"])
def test_recorded_games_have_images(command):
    with Kitty([*MSWEEP, command, ROOT / "tests/fixtures/classic-lost.msweep"]) as kitty:
        kitty.expect("╭")
        kitty.send("\x1b[F")
        kitty.until(lambda: kitty.placements)


def test_a_cursor_move_is_one_short_command():
    with opened() as kitty:
        kitty.type("p")
        kitty.expect("Paused")
        kitty.send(f"p\r{RIGHT}")
        shows(kitty, rows_after((3, 3)))
        sizes = []
        for key in (RIGHT, DOWN, RIGHT, DOWN, RIGHT):
            kitty.settle()
            before, placed = len(kitty.output), dict(kitty.placements)
            kitty.send(key)
            kitty.until(lambda placed=placed: kitty.placements != placed)
            sizes.append(len(kitty.output) - before)
            assert kitty.placements.keys() == placed.keys()
        assert sorted(sizes)[2] < 60  # The clock may share a frame with a move.


def test_an_answer_in_the_middle_of_a_line_is_no_part_of_it():
    with Kitty(PLAY, name=None, answer=None) as kitty:
        kitty.expect("Move:")
        kitty.send("3\x1bP>|kitty(0.26.5)\x1b\\ ")
        kitty.until(lambda: GRAPHICS in kitty.output)
        kitty.type("\x1b_Gi=31;OK\x1b\\3")
        shows(kitty, rows_after((3, 3)))
        assert report("inspect")["flags"] == []


def test_the_first_frame_loads_no_image_code():
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); import msweep.__main__"
    with Kitty([sys.executable, "-c", script, "play"], name=None) as kitty:
        kitty.expect("Move:")
        kitty.type("q")
        kitty.finish()
        assert b"drawing.tiles" in kitty.output
        assert b"drawing.images" not in kitty.output and b"terminal.graphics" not in kitty.output


def test_text_drops_the_images_that_it_touches_and_no_others():
    canvas, image = Canvas(4, 12, (0, 0, 0), Charset()), Image(b"", 2, 4)
    canvas.images.append(ImageRow(range(1, 3), 0, 12, frozenset((1, x, image) for x in (0, 4, 8))))
    canvas.put(0, 0, "x" * 12, (0, 0, 0))
    canvas.put(2, 7, "x", (0, 0, 0))
    assert sorted(x for _, x, _ in canvas.images[0].images) == [0, 8]
    canvas.blank(1)
    assert not canvas.images[0].images


def test_a_large_picture_is_sent_in_chunks():
    codes = ImageCache().advance_to([ImageRow(range(1), 0, 2, frozenset([(0, 0, Image(bytes(6144), 1, 2))]))])
    assert [code.partition(";")[0][-3:] for code in codes.split("\x1b\\")[:2]] == ["m=1", "m=0"]
    assert codes.count("A") == 8192


@pytest.mark.parametrize("theme", [ThemeName.GOOGLE, ThemeName.CLASSIC, ThemeName.CONTRAST])
def test_every_face_and_figure_has_a_picture_of_its_own_at_every_size(theme):
    tiles = [Tile(Face(char)) for char in "F?*R@rX12345678,%s!o"] + [Tile(Face.WATER, variety=5)]
    tiles += [Tile(Face.COVERED, mark=Mark(HEATS[2], odds=str(odds))) for odds in [*range(1, 100), *"SMR"]]
    for size in SIZES:
        look = look_in(theme, (size // 2, size))
        assert len({images_of(look, 1, tile) for tile in tiles}) == len(tiles)


@pytest.mark.parametrize("character", [(8, 17), (7, 13), (10, 20), (9, 23), (6, 20), (22, 48)])
@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_round_mine_is_round_and_whole_in_characters_of_any_shape(zoom, character):
    (image,) = images_of(look_in(character=character), zoom, Tile(Face.MINE))
    tile = 2 * zoom * character[0], zoom * character[1]
    left, top, right, bottom = (
        picture_of(image).resize(tile).getchannel("A").point(lambda a: a > 99).getbbox()
    )
    assert right - left == pytest.approx(bottom - top, rel=0.04, abs=1)
    assert 0.55 * min(tile) < right - left < 0.95 * min(tile)


def test_a_picture_has_the_ink_of_its_theme_and_keeps_it_under_the_pointer():
    look = look_in(ThemeName.CLASSIC)
    images = images_of(look, 2, Tile(Face.ONE))
    solid = {colour[:3] for _, colour in picture_of(images[-1]).getcolors() if colour[3] == 255}
    assert solid == {(0, 0, 255)}
    assert images_of(look, 2, Tile(Face.ONE, mark=Mark(Light.HOVER))) == images


def test_the_dirt_has_a_dark_edge_where_it_meets_the_lawn():
    with playing("*..... ...... ...... ...... .....* ....*.", tiles=TileKind.IMAGES, zoom=1) as frames:
        frames.type("3 1")
        rims = {(y, x): image for row in frames.canvas.images for y, x, image in row.images if not image.crop}

        def edge(x, y):
            picture = picture_of(rims[frames.place_of(x, y)]).resize((20, 20), 0)
            dark = [
                picture.getpixel((across, down)) == (0x87, 0xAF, 0x3A, 255)
                for down in (0, 10, 19)
                for across in (0, 10, 19)
            ]
            return "".join(".#"[each] for each in dark)

        assert (edge(1, 0), edge(0, 1), edge(1, 1)) == ("#..#..#..", "###......", "#........")
        assert frames.place_of(2, 2) not in rims
