import io
import random
import shutil
import subprocess

import pytest

from msweep import Field, Game
from msweep.engine.cells import FLAG, MINE, OPEN, QUESTION, index_of
from msweep.formats import detect
from msweep.formats.dumps.scan import CHUNK_BYTES, scan
from msweep.formats.errors import BadFileError
from tests.support import winmine
from tests.support.programs import report, samples
from tests.support.winmine import HEADER_ADDRESS, MINES

FIELD_END = 16 + 12 * 32  # The header, a board of nine rows in its ring, and one row of padding.


def only(data):
    (finding,) = detect.read(data.encode() if isinstance(data, str) else bytes(data)).findings
    return finding


def assert_whole(data, mines=MINES, size=(9, 9)):
    finding = only(data)
    assert (finding.field.width, finding.field.height, finding.field.cells_with(MINE)) == (*size, mines)
    assert (finding.complete, finding.problems) == (True, ())


def played():
    """With open cells whose text column reads as hex."""
    data = winmine.with_header()
    data[16 + 33 : 16 + 39] = b"ABAB@A"
    return data


def dump(style, data=None, address=HEADER_ADDRESS, size=16):
    data = played() if data is None else data
    lines = []
    for start in range(0, len(data), size):
        row = data[start : start + size]
        text = "".join(chr(byte) if 32 <= byte < 127 else "." for byte in row)
        lines.append(style(address + start, [f"{byte:02X}" for byte in row], text))
    return "\n".join(lines) + "\n"


STYLES = {
    "olly": lambda a, b, t: f"{a:08X}  {' '.join(b)}  {t}",
    "olly, raw controls": lambda a, b, t: f"{a:08X}  {' '.join(b)}  {t.replace('.', chr(15))}",
    "olly, mangled": lambda a, b, t: f"{a:08X}  {' '.join(b)}  {t.replace('.', '')[:2]}",
    "brackets": lambda a, b, t: f"{a:08X}  {' '.join(b)} ".replace(" 8F ", "[8F]"),
    "spaced brackets": lambda a, b, t: f"{a:08X}  {' '.join(b)}".replace("8F", "[8F]"),
    "x64dbg": lambda a, b, t: f"{a:016X} {' '.join(b)} {t} ",
    "x64dbg, bars": lambda a, b, t: f"{a:08X} | {' '.join(b)} | {t}",
    "x64dbg, labels": lambda a, b, t: f"{a:08X} {'<winmine.board>' * (a % 64 == 16)}  {' '.join(b)}  {t}",
    "ida": lambda a, b, t: f".data:{a:08X}  {' '.join(b[:8])}  {' '.join(b[8:])}  {t}",
    "source comment": lambda a, b, t: f"{'//' if a % 64 else '#'} {a:08X}  {' '.join(b)}  {t}",
    "windbg": lambda a, b, t: f"{a:08x}  {' '.join(b[:4])}-{' '.join(b[4:])}  {t}".lower(),
    "windbg 64": lambda a, b, t: f"00000000`{a:08x}  {' '.join(b)}  {t}",
    "windbg dd": lambda a, b, t: (
        f"{a:08x}  " + " ".join("".join(b[i : i + 4][::-1]) for i in range(0, len(b), 4))
    ),
    "cheat engine": lambda a, b, t: f"winmine.exe+{a - 0x1000000:X} - {' '.join(b)} - {t}",
    "gdb": lambda a, b, t: (
        f"{a:#x} <std::array<char, 9>::board+{a % 999}>:\t" + "\t".join(f"0x{x}" for x in b)
    ),
    "gdb, spaces": lambda a, b, t: f"{a:#x}:      " + "    ".join(f"0x{x}" for x in b),
    "segment": lambda a, b, t: f"0023:{a:08X} {' '.join(b)}",
    "bare": lambda a, b, t: " ".join(b),
    "bare with text": lambda a, b, t: f"{' '.join(b)}  {t}",
    "bare, mangled": lambda a, b, t: f"{' '.join(b)}  {t.replace('.', '')[:2]}",
    "unspaced": lambda a, b, t: "".join(b),
    "c array": lambda a, b, t: "    " + "".join(f"0x{x}, " for x in b),
}


@pytest.mark.parametrize(("path", "right"), samples("dumps"))
def test_real_posted_dumps(path, right):
    seen = report("inspect", path)
    assert (seen["width"], seen["complete"], seen["mines"]) == (
        right["width"],
        right["complete"],
        right["mine_cells"],
    )
    assert right["height"] in (None, seen["height"])


@pytest.mark.parametrize("size", [8, 16, 32])
@pytest.mark.parametrize("style", STYLES)
def test_each_debuggers_style(style, size):
    text = dump(STYLES[style], size=size)
    assert_whole(text)
    quoted = "".join(f"> {line}\r\n" for line in text.split("\n"))
    assert_whole(
        f"Posted 2008-01-02 10:20\r\n10 mines, a bad face:\r\n{quoted}\r\nAdd 10 to it. 谢谢".encode("utf-16")
    )


@pytest.mark.parametrize("width", range(8, 31))
@pytest.mark.parametrize("style", STYLES)
def test_a_board_that_is_all_open_in_each_style_and_width(style, width):
    """Its text column is full of hex digits, and some widths leave a ring in either byte order."""
    mines = [(3, 0), (width - 1, 4), (0, 8)]
    data = winmine.with_header(width, 9, mines)
    for y in range(9):
        for x in range(width):
            if (x, y) not in mines:
                data[16 + index_of(x, y)] = 0x41 + (x + y) % 3
    assert_whole(dump(STYLES[style], data[16:FIELD_END], HEADER_ADDRESS + 16), mines, (width, 9))


@pytest.mark.parametrize(
    "command",
    [
        *("xxd", "xxd -g1 -c32 -u", "xxd -g4", "xxd -e", "xxd -p", "xxd -a", "xxd -i", "xxd -c8"),
        *("hexdump -C", "hexdump", "hexdump -b"),
        *("od", "od -t x1", "od -A x -t x1z", "od -A d -t x1 -w32", "od -An -v -t x1", "od -x", "od -t x4"),
    ],
)
@pytest.mark.parametrize("size", [(9, 9), (30, 16)])
def test_the_real_dump_programs(command, size):
    if not shutil.which(command.split()[0]):
        pytest.skip(f"{command.split()[0]} is not installed")
    ours = Field.from_mines(*size, MINES).cells  # its equal rows become a `*`
    for data in (
        bytes(200_005) * (" -a" in command or "-C" in command) + winmine.with_header(*size),
        b"abc" + ours,
    ):
        assert_whole(subprocess.check_output(command.split(), input=data), size=size)


@pytest.mark.skipif(not shutil.which("gdb"), reason="gdb is not installed")
@pytest.mark.parametrize("form", ["880xb", "220xw"])
def test_real_gdb(form, tmp_path):
    if not shutil.which("cc"):
        pytest.skip("no C compiler")
    source = f"unsigned char board[] = {{{','.join(map(str, played()))}}}; int main(void) {{}}"
    subprocess.run(["cc", "-xc", "-", "-o", tmp_path / "a"], input=source.encode(), check=True)
    assert_whole(subprocess.check_output(["gdb", "-nx", "-batch", "-ex", f"x/{form} &board", tmp_path / "a"]))


def test_winmines_tiles_are_translated():
    data = winmine.block(mines=[])
    data[33:42] = bytes.fromhex("8e 0e 8d 09 80 43 8a cc 0b")
    ours = [MINE | FLAG, FLAG, MINE | QUESTION, QUESTION, MINE, OPEN, MINE, MINE | OPEN, FLAG]
    assert list(only(data).field.cells[33:42]) == ours


@pytest.mark.parametrize("size", [(1, 1), (2, 7), (9, 9), (29, 3), (30, 24), (30, 3000)])
def test_our_own_buffer_reads_back(size):
    field = Field.from_mines(*size, [(size[0] - 1, size[1] - 1)])
    for lead in (b"", random.Random(1).randbytes(1001) + b"\x10" * 40):
        assert only(lead + field.cells + b"\x10\x10tail").field.cells == field.cells


def test_what_lies_beyond_the_ring_is_not_the_board():
    data = winmine.block(20, 20, [(15, 3), (2, 15)])
    for y in range(11):
        data[y * 32 : y * 32 + 11] = winmine.block()[y * 32 : y * 32 + 11]
    assert_whole(data)


@pytest.mark.parametrize("address", [0x01005340, 0x01005700])
@pytest.mark.parametrize("end", [32 * 8 + 5, 0x360])
def test_a_dump_that_starts_inside_a_row_is_placed_by_winmines_address(address, end):
    start = 32 * 3 + 5  # cell (4, 2)
    finding = only(dump(STYLES["olly"], winmine.block()[start:end], address + start))
    assert finding.field.cells_with(MINE) == [cell for cell in MINES[2:] if end == 0x360 or cell[1] < 7]
    assert (finding.complete, len(finding.missing)) == (False, 2 * 9 + 4)
    assert f"known address, 0x{address:08X}" in finding.notes[0]


def test_rows_that_cannot_be_numbered_say_so():
    finding = only(dump(STYLES["olly"], winmine.block()[96:], 0x7000))
    assert not finding.complete
    assert "row 0 is just the first present" in finding.notes[0]


def test_every_cut_gives_the_whole_rows_so_far():
    for end in range(32 + 11, 32 * 10):
        finding = only(winmine.with_header()[: 16 + end])
        rows = (end - 10) // 32
        assert (finding.field.height, finding.complete, finding.problems) == (rows, False, ())
        assert finding.field.cells_with(MINE) == [cell for cell in MINES if cell[1] < rows]


def test_lines_left_out_are_missing_cells_not_safe_ones():
    lines = dump(STYLES["olly"], winmine.block(), 0x4000).splitlines()
    finding = only("\n".join([*lines[:6], "...", *lines[8:]]))
    assert (finding.complete, finding.missing) == (False, tuple((x, 2) for x in range(9)))
    assert finding.field.cells_with(MINE) == [cell for cell in MINES if cell[1] != 2]


def test_two_dumps_of_one_address_are_two_fields_unless_they_agree():
    before, after = (
        dump(STYLES["olly"], winmine.block(mines=mines), 0x01005340) for mines in (MINES, MINES[1:])
    )
    assert [found.field.count(MINE) for found in detect.read(f"{before}then\n{after}".encode()).findings] == [
        10,
        9,
    ]
    assert_whole("\n".join(before.splitlines()[:12] + before.splitlines()[8:]))


RING = [index for index, byte in enumerate(winmine.block()) if byte == 0x10]


@pytest.mark.parametrize(
    "make", [winmine.block, lambda: Field.from_mines(9, 9, MINES).cells], ids=["winmine", "ours"]
)
@pytest.mark.parametrize("tail", [b"", (b"\x10" * 9 + bytes(7)) * 2000], ids=["small", "large"])
def test_a_hole_anywhere_in_the_ring_or_a_bad_byte_in_any_cell_is_reported_with_its_offset(make, tail):
    cells = [y * 32 + x for y in range(1, 10) for x in range(1, 10)]
    for offset, byte in [(n, 0x0F) for n in RING] + [(n, bad) for n in cells for bad in (0xA7, 0x10)]:
        data = make()
        data[offset] = byte
        finding = only(data + bytes(99) + tail)
        assert (finding.field.width, finding.field.height, len(finding.problems)) == (9, 9, 1)
        assert f"offset 0x{offset:04X}" in finding.problems[0]


def test_our_padding_must_be_blank():
    data = Game.new(rules="classic", seed=1).field.cells
    data[90] = 0x80
    assert "offset 0x005A (90) of the field is 0x80: padding" in only(data).problems[0]


@pytest.mark.parametrize(("word", "claim"), [(0, "11 mines"), (4, "width 11"), (8, "height 11")])
def test_the_header_is_checked(word, claim):
    data = bytearray(64) + winmine.with_header()
    data[64 + word] = 11
    assert f"says {claim} at offset 0x{64 + word:X}" in only(data).problems[0]


@pytest.mark.parametrize(
    "data",
    [random.Random(1).randbytes(99_999), b"\x10" * 9999, dump(STYLES["olly"], bytes(99)).encode()],
    ids=range(3),
)
def test_with_no_field_it_says_what_was_looked_for(data):
    with pytest.raises(BadFileError, match="ring of 0x10"):
        detect.read(data)


def test_a_stream_finds_a_field_once_wherever_its_windows_meet():
    for offset in [0, *range(CHUNK_BYTES - 18_000, CHUNK_BYTES + 500, 167)]:
        stream = io.BytesIO(bytes(offset) + winmine.with_header() + bytes(CHUNK_BYTES))
        (finding,) = scan(stream.readinto)
        assert (finding.memory.address, finding.complete, finding.problems) == (offset + 16, True, ())
