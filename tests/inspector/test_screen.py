"""The inspector's screen, and its plain form."""

import random
import re

import pytest

from msweep import Field
from msweep.dialog.inspector.demonstration import demonstration
from msweep.dialog.inspector.page import InspectorPage
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.formats.replays import journal
from msweep.inspector import sources
from msweep.inspector.watch import POLL_SECONDS, Watch
from msweep.storage.settings import GlyphSet, ThemeName
from msweep.tui.terminal.abilities import Abilities
from msweep.tui.terminal.colours import TRUE_COLOUR, contrast
from tests.support import winmine
from tests.support.frames import Frames
from tests.support.player import DOWN, LEFT, RIGHT, UP, WHEEL_DOWN
from tests.support.programs import ROOT, report, run
from tests.support.terminal import msweep

SAMPLE = ROOT / "docs/samples/winmine.txt"
HOME, END, PAGE_DOWN = "\x1bOH", "\x1bOF", "\x1b[6~"
A_POLL = 1.1 * POLL_SECONDS


def watching(path=None, on_bytes=True, **options):
    def page(app):
        watch = Watch(sources.choose(path and str(path), None, None), app.warn)
        return InspectorPage.watching(app, watch, None, on_bytes, lambda _: None)

    return Frames(page, **options)


def at_move(move, recording=None, **options):
    return Frames(lambda app: InspectorPage.at_step(app, recording or demonstration(), move), **options)


def rows_of_bytes(frames):
    """Map each address on the screen to its row, its first column and its digits."""
    found = {}
    for y in range(frames.size[0]):
        line = "".join(frames.spot(y, x).data or " " for x in range(frames.size[1]))
        if match := re.search(r"([0-9A-F]{4,}).([0-9A-F?]{64})", line):
            found[int(match[1], 16)] = y, match.start(2), match[2]
    return found


def place_of(frames, address):
    y, x, _ = rows_of_bytes(frames)[address - address % 32]
    return y, x + 2 * (address % 32)


def byte_at(frames, address):
    return frames.spot(*place_of(frames, address))


def is_lit(spot):
    return spot.bg in ("ffeb3b", "ffd73b")


def damaged(tmp_path):
    """The sample with a wrong header, a hole in the ring, an impossible cell, a gap and no end."""
    text = SAMPLE.read_text().replace("01005330  0A", "01005330  03").replace("01005400  10", "01005400  00")
    text = re.sub("010053C0.*\n", "", text.replace("01005420  10 0F", "01005420  10 27"))
    (path := tmp_path / "damaged").write_text(text[: text.index("01005480")])
    return path


@pytest.mark.parametrize("move", [0, 1, 6, 10])
def test_every_row_is_on_one_line_of_80_columns(move):
    frames, cells = (
        at_move(move),
        demonstration()._replace(steps=demonstration().steps[:move]).run().field.cells,
    )
    shown = {address: digits for address, (_, _, digits) in rows_of_bytes(frames).items()}
    assert shown == {start: cells[start : start + 32].hex().upper() for start in range(0, len(cells), 32)}


@pytest.mark.parametrize("depth", [TRUE_COLOUR, 256, 16, 8, 0])
@pytest.mark.parametrize("theme", [ThemeName.GOOGLE, ThemeName.CLASSIC, ThemeName.CONTRAST])
def test_the_kinds_of_byte_look_different_and_can_be_read(theme, depth):
    frames = at_move(5, theme=theme, terminal=Abilities(depth))
    frames.type("0x167")
    # Ring, padding, lawn, dirt, mine, flagged mine and rewind mine on one square, a change, and the cursor.
    spots = [byte_at(frames, address) for address in (0x00, 0x1E, 0x21, 0xA5, 0x25, 0x87, 0x69, 0xCC, 0x167)]
    assert len({spot[1:] for spot in spots[:-1]}) == len(spots) - 1
    # Without colour, the terminal's own cursor marks the byte.
    assert spots[-1].bg not in [spot.bg for spot in spots[:-1]] or frames.canvas.cursor == place_of(
        frames, 0x167
    )
    assert all(contrast(int(spot.fg, 16), int(spot.bg, 16)) >= 3 for spot in spots if depth)


def test_the_byte_under_the_cursor_is_explained():
    frames = at_move(2)
    for text in ("CELL (6, 3)  a mine under a flag, was 0x80", "(3+1) × 32 + 6+1 = 135 = 0x0087"):
        assert text in frames.text
    frames.expect(r"0x81 +1 +0 +0 +0 +0 +0 +0 +1 .*\n +mine open rewind ring +- +- +\? +flag")
    frames.send(RIGHT)
    frames.expect(r"-33:00 -32:00 -31:20.*\n.* -1:81 +40 +\+1:40.*\n.*\+31:40 \+32:40 \+33:40")
    frames.expect("never stored, but counted: 1 of the 8 neighbours has 0x80")
    frames.click_text("-31:20")
    frames.expect(r"CELL \(8, 2\)  a rewind mine")


def test_the_ring_and_the_padding_explain_themselves():
    frames = at_move(2)
    frames.type("19 0")
    frames.send(RIGHT)
    frames.expect(r"RING  a wall.*\n.*1 × 32 \+ 21 = 53 = 0x0035(?s:.*)no code checks for an edge")
    frames.send(RIGHT * 20)
    frames.expect(r"PADDING  fills the row to 32 bytes.*\n.*= 0x003F")


def test_the_cursor_goes_by_keys_mouse_and_typing():
    frames = at_move(2)
    for keys, cell in [
        (UP + LEFT + "j", (5, 3)),
        ("3 4\r", (3, 4)),
        ("g(19, 9)\r", (19, 9)),
        ("0x21\r", (0, 0)),
        ("gA3\r", (2, 4)),
        ("n", (11, 4)),
        ("19 9\rn", (4, 0)),
        ("n", (5, 0)),
        ("g7\x1b", (5, 0)),
    ]:
        frames.send(keys)
        assert f"CELL {cell}" in frames.text
    frames.click(*place_of(frames, 0x65))
    frames.expect(r"CELL \(4, 2\)")
    for line, error in [
        ("20 0", "X 20 is out of range: use 0 to 19"),
        ("0x180", "Address 0x180 is out of range: use 0x0 to 0x17F"),
        ("gwhat", "'what' is no cell or address"),
        ("gmove 11", "Move 11 is out of range: use 0 to 10"),
    ]:
        frames.type(line)
        assert (error in frames.text, "CELL (4, 2)" in frames.text) == (True, True)


def test_tab_switches_in_a_narrow_window_and_a_wide_one_has_one_cursor_in_both():
    frames = at_move(2)
    frames.send("\t")
    assert (rows_of_bytes(frames), frames.cell(6, 3).data, frames.cell(4, 0).data) == ({}, "🚩", "💣")
    frames.send(RIGHT * 40)
    frames.expect("RING")
    for size, zoom in [((30, 120), 1), ((45, 160), 2), ((50, 240), 4)]:
        frames.resize(*size)
        frames.click(*frames.place_of(3, 1))
        assert (frames.zoom, byte_at(frames, 0x44).bg) == (zoom, frames.spot(*frames.place_of(3, 1)).bg)
        frames.click(*place_of(frames, 0x42))
        assert frames.spot(*frames.place_of(1, 1)).bg == byte_at(frames, 0x42).bg == "40c4ff"
    frames.send("-")
    assert frames.zoom == 3


def test_steps_light_and_list_what_each_move_wrote():
    frames = at_move(10)
    frames.type("0 0")
    assert all(is_lit(byte_at(frames, at)) for at in (0x4A, 0x69, 0x87, 0xAB))
    assert not any(is_lit(byte_at(frames, at)) for at in (0x49, 0x6A, 0xAC))
    frames.expect("40 → 00 ×6 +40 → 80 ×3 +80 → 00 ×2 +20 → 60 ×1 +81 → 00 ×1")
    frames.send(",,,")
    frames.expect(r"MOVE 7  undo clears 0x40.*\n +C0 → 80  1 byte  exploded → mine +00EB")
    frames.expect(r"CELL \(0, 0\)")
    frames.click_text("00EB")
    frames.expect(r"CELL \(10, 6\)  a mine, was 0xC0")
    for keys, move in [(HOME + ",", 0), (".", 1), (END + ".", 10), ("gmove 4\r", 4)]:
        frames.send(keys)
        frames.expect(f"move +{move} of 10")
    frames.send("w")
    frames.expect(r"CELL \(1, 2\)  open, was 0x00")
    frames.press(*frames.place_of_text("█"))
    frames.drag(5, 79)
    frames.expect("move 10 of 10")


def test_a_change_in_a_tall_field_is_scrolled_into_view_in_both_panes():
    field = Field.from_mines(8, 100_000, [(1, 1), (2, 70_000)])
    steps = [Step(0, Move(Action.FLAG, *cell)) for cell in ((1, 1), (2, 70_000))]
    frames = at_move(1, Recording(Setup.of_board(field, RULES["classic"]), steps), columns=120)
    frames.type("0 0")
    frames.send(".")
    assert (is_lit(byte_at(frames, 70_001 * 32 + 3)), "🚩" in frames.text) == (True, True)
    first = min(rows_of_bytes(frames))
    frames.press(5, 5, WHEEL_DOWN)
    assert min(rows_of_bytes(frames)) == first + 3 * 32
    frames.send(DOWN)
    assert 0x40 in rows_of_bytes(frames)
    frames.send(PAGE_DOWN)
    assert 0x40 not in rows_of_bytes(frames)


def test_winmines_own_bytes_addresses_nibble_and_header():
    frames = watching(SAMPLE)
    assert rows_of_bytes(frames)[0x01005360][2] == "104040404040418F0F0F10" + "0F" * 21
    frames.expect("01005330 0A000000 10 mines 09000000 9 wide +09000000 9 high")
    frames.expect(r"0x01005340 \+ 0x27 = 0x01005367(?s:.*)F: covered")
    frames.type("010053A5")
    frames.expect("the number 1(?s:.*)the low nibble says 1, and 1 of the 8 neighbours has 0x80")
    frames.send(UP * 9)
    frames.expect("HEADER  the width(?s:.*)09 00 00 00, with the lowest byte first, is 0x9 = 9")
    frames.click_text("0A000000")
    frames.expect("HEADER  the mine count")
    frames.send(".")
    frames.expect("no moves to step through")


def test_missing_bytes_and_faults_are_shown_where_they_are(tmp_path):
    frames = watching(damaged(tmp_path), rows=40)
    rows = rows_of_bytes(frames)
    assert (rows[0x010053C0][2], rows[0x01005480][2]) == ("??" * 16 + "0F" * 16, "??" * 32)
    assert byte_at(frames, 0x01005400).bg == byte_at(frames, 0x01005421).bg != byte_at(frames, 0x010053E0).bg
    frames.expect("break the layout in 3 places(?s:.*)cut short(?s:.*)leaves out 9 cells")
    for fault in ("the header says 3 mines, but the field has 9", "a hole in the ring", "impossible bits"):
        frames.expect(f"[A-Z)]  {fault}")
        frames.send("w")
    frames.type("4 2")
    frames.expect("the low nibble says 1, and 0 neighbours with 0x80, and 3 missing")
    frames.resize(24, 80)
    frames.send("\t")
    assert [frames.cell(*cell).data for cell in ((4, 2), (4, 3), (0, 6))] == ["1", "??", "!!"]


def test_other_data_in_the_place_of_the_ring_is_shown_too(tmp_path):
    data = winmine.block()
    data[10 * 32 : 11 * 32] = b"\xaa" * 32
    (path := tmp_path / "dump").write_bytes(data)
    frames = watching(path)
    assert rows_of_bytes(frames)[10 * 32][2] == "AA" * 32
    frames.expect("neither a row nor the bottom of the ring")


def test_a_dump_that_changes_lists_old_and_new_with_its_header(tmp_path):
    (path := tmp_path / "dump").write_text(text := SAMPLE.read_text())
    frames = watching(path, rows=40)
    path.write_text(
        text.replace("01005330  0A", "01005330  0B").replace("01005440  10 0F", "01005440  10 8F")
    )
    frames.wait(A_POLL)
    frames.expect("2 bytes changed.*\n +0A → 0B .* 01005330.*\n +0F → 8F .*covered → mine +01005441")


def test_it_waits_for_a_game_follows_it_and_stops_following_while_stepped_back():
    frames = watching()
    frames.send("n.3\t?")
    frames.wait(60)
    frames.expect("Waiting for a game")
    run("play", "--seed", 1, typed="9 4\n6 3 f\n")
    frames.wait(A_POLL)
    frames.expect("move 2 of 2 +live")
    frames.send(",")
    run("resume", typed="1 3 f\n")
    frames.wait(A_POLL)
    frames.expect("move 1 of 3 +paused")
    frames.send("..")
    run("resume", typed="d\n")
    frames.wait(A_POLL)
    frames.expect("move 4 of 4 +live(?s:.*)give-up writes nothing")


def test_from_the_menu_a_demonstration_or_the_newest_finished_game_but_no_unfinished_one():
    run("play", "--level", "hard", typed="3 3\n")
    Frames(InspectorPage.of_last_game).expect("demonstration, 20x10")
    run("play", "--level", "easy", "--seed", 1, typed="3 3\nd\n")
    run("play", "--level", "expert", typed="3 3\n")
    frames = Frames(InspectorPage.of_last_game)
    frames.expect("last game, 12x6.*move 2 of 2")
    assert frames.wake_in is None


def test_in_plain_mode_from_the_menu():
    out = run(typed="i\n.\n7 3\n0x0\nn\nmove 7\n,\n?\nx\nq\nq\n").out
    assert out.count("0000: 10 10") == 4
    for text in (
        "# Move 3: flag (1, 3) sets 0x01 in 1 byte.",
        "# Cell (7, 3) holds 0x40: open\n#   offset: (3+1) * 32 + 7+1 = 136 = 0x0088",
        "#   neighbours: -33 00, -32 00, -31 20, -1 81, +1 40, +31 40, +32 40, +33 40",
        "# Ring holds 0x10",
        "# Cell (4, 0) holds 0x80",
        "# Move 6: open (10, 6) hits a mine",
        "one flat buffer",
        "! Unknown option 'x'",
    ):
        assert text in out
    assert out.count("Main menu") == 2


def test_the_help_and_ascii():
    frames = at_move(10, glyphs=GlyphSet.ASCII, theme=ThemeName.MONO, columns=160, rows=45)
    assert frames.text.isascii()
    frames.send("?")
    frames.expect(r"offset \(y\+1\) \* 32 \+ x\+1(?s:.*)60 spent(?s:.*)go to the next mine")
    frames.send("q")
    frames.expect("MOVE 10")


@pytest.mark.parametrize("seed", range(6))
def test_random_input_and_sizes_never_raise_and_a_moved_cursor_is_in_view(seed, tmp_path):
    chance = random.Random(seed)
    (tall := tmp_path / "tall").write_bytes(Field.from_mines(30, 200, [(29, 199)]).cells)
    (tiny := tmp_path / "tiny").write_text("*.")
    (game := tmp_path / "game").write_bytes(journal.write(demonstration()))
    frames = watching([SAMPLE, damaged(tmp_path), tall, tiny, game, game][seed])
    keys = [*"hjklnw,.+-\t?", "3 1\r", "gffff\r", HOME, END, PAGE_DOWN, "\x1b[5~"]
    for _ in range(25):
        frames.resize(chance.randint(12, 50), chance.choice([50, 60, 70, 80, 100, 120, 160, 200]))
        frames.send("".join(chance.choices(keys, k=4)))
        frames.click(chance.randrange(frames.size[0] - 1), chance.randrange(frames.size[1]))
        frames.send("hh")
        assert (
            "too small" in frames.text
            or frames.canvas.selection
            or not frames.app.page.snapshot.cell(frames.app.page.cursor)
        )


def test_in_a_terminal_it_watches_a_file_on_the_games_tiles(tmp_path):
    (board := tmp_path / "board").write_text("*..\n..R\n")
    with msweep("inspect", board, "--watch", "--zoom", 2, "--save", tmp_path / "saved") as terminal:
        terminal.until(lambda: [terminal.cell(*cell).data for cell in ((0, 0), (2, 1))] == ["💣", "🌑"])
        terminal.type("2 0")
        terminal.expect(r"CELL \(2, 0\)")
        board.write_text(".*.\n..R\n")
        terminal.expect("2 bytes changed")
        assert [terminal.cell(x, 0).data for x in range(2)] == ["", "💣"]
        assert report("inspect", tmp_path / "saved")["mines"] == [[1, 0]]
        board.unlink()
        assert terminal.finish() == 0
        assert b"The source has gone" in terminal.output.rpartition(b"?1049l")[2]


def test_hex_opens_on_the_bytes_at_the_move_asked_for(tmp_path):
    (game := tmp_path / "game").write_bytes(journal.write(demonstration()))
    with msweep("inspect", game, "--watch", "--hex", "--move", 7) as terminal:
        terminal.expect("move  7 of 10 +paused(?s:.*)0000 101010")
        terminal.send("q")
        assert terminal.finish() == 0
