"""Debuggers' listings, `*` lines without addresses, and dumps that are long or hold many fields."""

import random
import shutil
import subprocess
from itertools import groupby

import pytest

from msweep import Field
from msweep.engine.cells import MINE, index_of
from msweep.formats import detect
from msweep.formats.dumps import hexdump
from msweep.formats.dumps.ring import STOPPED_NOTE
from msweep.formats.errors import BadFileError
from tests.formats.samples import own_samples
from tests.formats.test_dumps import STYLES, assert_whole, dump, only, played
from tests.formats.test_fuzz import check, mutated
from tests.support import winmine
from tests.support.programs import report
from tests.support.winmine import HEADER_ADDRESS, MINES

BOARD = HEADER_ADDRESS + 16


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"{' and '.join(missing)} not installed")


def words(row, size=4):
    return " ".join("".join(row[i : i + size][::-1]) for i in range(0, len(row), size))


def relative(address, origin=BOARD):
    return "$ ==>" if address == origin else f"${address - origin:+X}"


LINE_STYLES = {
    "winedbg": lambda a, b, t: f"0x{a:08x} winmine+{a - 0x1000000:#x}:  {' '.join(b)}".lower(),
    "winedbg, words": lambda a, b, t: f"0x{a:016x} face+{a - 0x1000000:#x}:  {words(b)}",
    "winedbg, halves": lambda a, b, t: f"0x{a:08x} _board{f'+{a - BOARD:#x}' * (a > BOARD)}:  {words(b, 2)}",
    "winedbg, older": lambda a, b, t: f"0x{a:08x} in winmine (+{a - 0x1000000:#x}):  {' '.join(b)}",
    "x64dbg": lambda a, b, t: f"{relative(a):9} {' '.join(b)}  {t} ",
    "x64dbg, from inside": lambda a, b, t: f"{relative(a, BOARD + 160):9} {' '.join(b)}  {t} ",
    "x64dbg, both": lambda a, b, t: f"{relative(a):8} {a:016X}  {' '.join(b)}  {t} ",
    "x64dbg, narrow": lambda a, b, t: f"{relative(a):8} 0100  {' '.join(b)}  {t} ",
    "x64dbg, words": lambda a, b, t: f"{relative(a):9} {words(b)}",
    "x64dbg, label": lambda a, b, t: f"{relative(a):9} {'<winmine.board>' * (a == BOARD)} {' '.join(b)}",
    "olly, relative": lambda a, b, t: f"{relative(a):9}>{' '.join(b)}  {t}",
}


def ghidra(data, form):
    lines = []
    for start in range(0, 12, 4):
        lines.append(f"{'':29}DAT_{HEADER_ADDRESS + start:08x}{'':20}XREF[1]:     FUN_0100367a:010036fd(RW)")
        lines.append(
            f"{HEADER_ADDRESS + start:08x} {data[start : start + 4].hex(' ')}     ddw  {data[start]:X}h"
        )
    return "\n".join(f"        {line}" for line in [*lines, *form(data[16:])])


def ghidra_bytes(kind):
    return lambda data: [
        f"{BOARD + i:08x} {byte:02x}{'':14}{kind:10} {byte:02X}h    {chr(byte) * (65 <= byte < 91)}"
        for i, byte in enumerate(data)
    ]


def ghidra_words(data):
    return [
        f"ram:{BOARD + i:08x} {data[i : i + 4].hex(' ')}     undefined8 {data[i : i + 8][::-1].hex()}h\n"
        f"{'':17}{data[i + 4 : i + 8].hex(' ')}"
        for i in range(0, len(data), 8)
    ]


def ghidra_array(data):
    rows = [
        f"   {BOARD + i:08x} [{i}]    " + "".join(f"{byte:3X}h," for byte in data[i : i + 4])
        for i in range(0, len(data), 4)
    ]
    return [f"{BOARD:08x} 10 10 10        db[864]", "         10 10 10 ", *rows]


def ida_number(value):
    return str(value) if value < 10 else f"{value:X}h" if f"{value:X}"[0].isdigit() else f"0{value:X}h"


def ida(data, size=1, per_line=1, address=lambda line, first: f".data:{line:08X} "):
    head = [
        f"{address(*[HEADER_ADDRESS + i] * 2)}dword_{HEADER_ADDRESS + i:X}   dd {ida_number(data[i])}"
        for i in (0, 4, 8)
    ]
    lines = [
        *head,
        f"{address(*[BOARD - 4] * 2)}      align 10h",
        f"{address(BOARD, BOARD)}; char board[864]",
    ]
    values = [int.from_bytes(data[i : i + size], "little") for i in range(16, len(data), size)]
    runs = (
        [(len(list(run)), value) for value, run in groupby(values)]
        if per_line > 1
        else [(1, v) for v in values]
    )
    at = BOARD
    for start in range(0, len(runs), per_line):
        part = runs[start : start + per_line]
        items = [ida_number(v) if n == 1 else f"{ida_number(n)} dup({ida_number(v)})" for n, v in part]
        name = "board" if at == BOARD else ""
        lines.append(
            f"{address(at, BOARD)}{name:16}d{' bw d   q'[size]} {', '.join(items)}  ; 'x', DATA XREF: a+1↑w"
        )
        at += size * sum(n for n, _ in part)
    return "\n".join(lines)


def gdb(data):
    runs = [(len(list(run)), value) for value, run in groupby(data)]
    items = [f"{value:#x} <repeats {n} times>" if n > 9 else ", ".join([hex(value)] * n) for n, value in runs]
    return "(gdb) p/x board\n$12 = {" + ", \n  ".join(items) + "}\n(gdb) \n"


LISTINGS = {
    **{name: dump(style) for name, style in LINE_STYLES.items()},
    "ghidra": ghidra(played(), ghidra_bytes("??")),
    "ghidra, db": ghidra(played(), ghidra_bytes("db")),
    "ghidra, typed": ghidra(played(), ghidra_bytes("undefined1")),
    "ghidra, words": ghidra(played(), ghidra_words),
    "ghidra, array": ghidra(played(), ghidra_array),
    "ida": ida(played()),
    "ida, lists": ida(played(), per_line=6),
    "ida, one address": ida(played(), per_line=6, address=lambda line, first: f"DATA:{first:016X} "),
    "ida, words": ida(played(), 2, 4),
    "ida, double words": ida(played(), 4, 4),
    "ida, source": ida(played(), per_line=6, address=lambda line, first: ""),
    "ida, text": ida(played(), per_line=6).replace("41h, 42h, 41h", "'ABA'"),
    "gdb": gdb(played()),
}


@pytest.mark.parametrize(("path", "right"), own_samples("listings"))
def test_sample_listings(path, right):
    seen = report("inspect", path)
    assert [seen[key] for key in ("width", "height", "complete", "mines")] == list(right.values())


@pytest.mark.parametrize("name", LISTINGS)
def test_each_listing_as_it_is_and_as_it_is_posted(name):
    text = LISTINGS[name]
    quoted = "".join(f"> {line}\r\n" for line in text.split("\n"))
    squeezed = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    for variant in (
        text,
        f"10 mines, a bad face {{sic}}:\r\n{quoted}Add 10 to it.".encode("utf-16"),
        squeezed,
    ):
        assert_whole(variant)
        assert only(variant).field.cells == only(played()).field.cells


@pytest.mark.parametrize("name", [name for name in LISTINGS if name.startswith(("ghidra", "ida", "winedbg"))])
def test_a_listing_gives_its_address(name):
    assert only(LISTINGS[name]).memory.address == BOARD


@pytest.mark.parametrize("make", [ida, gdb, lambda data: ghidra(data, ghidra_bytes("??"))], ids=range(3))
def test_a_listings_header_is_checked(make):
    data = played()
    data[0] = 11
    assert "says 11 mines" in only(make(data)).problems[0]


def test_what_a_listing_leaves_out_is_missing_and_moves_nothing():
    lines = ida(played()).split("\n")
    at = 5 + index_of(0, 2)
    unread = [*lines[:at], lines[at].replace("0Fh", "2 dup(?)"), *lines[at + 2 :]]
    for text in (unread, [*lines[:at], "...", *lines[at + 2 :]]):
        finding = only("\n".join(text))
        assert (finding.missing, finding.field.cells_with(MINE)) == (((0, 2), (1, 2)), MINES)
    lines = LISTINGS["ida, one address"].split("\n")
    finding = only("\n".join([*lines[:10], "...", *lines[11:]]))
    assert not finding.complete
    assert finding.field.cells_with(MINE) == [cell for cell in MINES if cell[1] < finding.field.height]


def test_each_listing_in_a_file_is_a_field():
    other = winmine.with_header(mines=MINES[1:])
    for text in (gdb(played()) + gdb(other), f"{ida(played(), 1, 6)}\n{ida(other, 1, 6)}"):
        assert [found.field.count(MINE) for found in hexdump.read(text)] == [10, 9]


@pytest.mark.parametrize(
    "text",
    [
        "$1 = {{0x10 <repeats 99999 times>} <repeats 99999999999 times>}",
        ".data:01005340 db 0FFFFFFFFh dup(10h)",
    ],
)
def test_a_count_cannot_fill_the_memory(text):
    with pytest.raises(BadFileError, match="more than 16 MiB"):
        detect.read(text.encode())


@pytest.fixture(scope="module")
def print_in_gdb(tmp_path_factory):
    program = tmp_path_factory.mktemp("gdb") / "a"
    values = ",".join(map(str, played()[16:]))
    source = f"struct {{ int mines, width, height; char board[864]; }} game = {{10, 9, 9, {{{values}}}}};"
    subprocess.run(
        ["cc", "-g", "-xc", "-", "-o", program], input=f"{source} int main(void) {{}}".encode(), check=True
    )

    def print_in_gdb(*commands):
        options = [word for command in ("set width 80", *commands) for word in ("-ex", command)]
        return subprocess.check_output(["gdb", "-nx", "-batch", *options, program])

    return print_in_gdb


@needs("gdb", "cc")
@pytest.mark.parametrize(
    "commands",
    [
        "p/x game.board",
        "p/x game",
        "p/x *(char (*)[27][32])game.board",
        "p/x *(int *)game.board@216",
        "p/x *(short *)game.board@432",
        "output/x game.board",
        "set print repeats unlimited; p/x game.board",
        "set print array on; set print pretty on; set print array-indexes on; p/x game",
    ],
)
def test_real_gdb_prints(print_in_gdb, commands):
    assert_whole(print_in_gdb("set print elements unlimited", *commands.split("; ")))


@needs("gdb", "cc")
def test_gdbs_limit_of_elements_is_named(print_in_gdb):
    finding = only(print_in_gdb("p/x game.board"))
    assert (finding.complete, "set print elements unlimited" in finding.notes[-1]) == (False, True)
    assert finding.field.cells_with(MINE) == [cell for cell in MINES if cell[1] < finding.field.height]


def od(data, options="-tx1 -w32"):
    return subprocess.check_output(["od", "-An", *options.split()], input=bytes(data))


@needs("od")
@pytest.mark.parametrize("options", ["-tx1 -w32", "-tx1", "-tx1z -w8", "-tx4 -w32", "-tx2 -w64", "-w32"])
@pytest.mark.parametrize("size", [(9, 9), (16, 16), (30, 16)])
def test_the_header_tells_what_a_star_stands_for(options, size):
    mines = [(3, 0), (1, 1), (8, size[1] - 1)]
    assert_whole(od(bytes(96) + winmine.with_header(*size, mines), options), mines, size)


@needs("od")
def test_a_star_repeats_the_last_line_with_an_address_and_not_a_remark_in_hex():
    text = od(winmine.with_header(mines=[(3, 0)])[16:], "-Ax -tx4 -w32")
    assert_whole(text.replace(b"*", b"01 02 03 04 05 06 07 08 09\n*", 1), [(3, 0)])


@needs("od")
def test_a_star_can_be_the_last_line():
    mines = [(y, y) for y in range(16)]
    text = od(Field.from_mines(30, 16, mines).cells, "-tx1")
    assert text.endswith(b"*\n")
    assert_whole(text, mines, (30, 16))


@needs("od")
def test_several_stars_are_counted_where_only_one_way_fits():
    mines = [(0, 2), (1, 5), (2, 8)]  # each `*` is one copy
    assert_whole(od(bytes(16) + winmine.with_header(mines=mines)), mines)
    mines = [(5, 0), (5, 1), (5, 2), (1, 3)]  # the count of mines tells
    assert_whole(od(bytes(16) + winmine.with_header(mines=mines)), mines)


@needs("od")
@pytest.mark.parametrize("options", ["-tx1 -w32", "-tx1", "-tx1 -w8"])
def test_a_star_is_never_guessed_at(options):
    chance, whole = random.Random(options), 0
    for _ in range(40):
        size = chance.randrange(8, 31), chance.randrange(8, 25)
        mines = {
            (chance.randrange(size[0]), chance.randrange(size[1])) for _ in range(chance.randrange(1, 30))
        }
        mines.add((0, 0))
        ours = Field.from_mines(*size, mines).cells
        data = chance.choice([winmine.with_header(*size, mines), winmine.block(*size, mines), ours])
        finding = only(od(bytes(chance.choice([0, 16, 70])) + data, options))
        shown = {cell for cell in mines if cell[1] < finding.field.height and cell not in finding.missing}
        assert (set(finding.field.cells_with(MINE)), finding.problems) == (shown, ())
        assert finding.field.height == size[1] if finding.complete else "od -v" in finding.notes[-1]
        whole += finding.complete
    assert whole >= 5


@pytest.mark.parametrize("name", [*STYLES, "winedbg", "x64dbg, words"])
def test_a_field_at_the_end_of_a_long_dump(name, monkeypatch):
    """After the lines that tell the style, the usual ones take a shorter way."""
    monkeypatch.setattr(hexdump, "_SAMPLE_LINES", 20)
    lead = random.Random(1).randbytes(640)
    finding = only(dump({**STYLES, **LINE_STYLES}[name], lead + played(), HEADER_ADDRESS - len(lead)))
    assert (finding.field.cells, finding.problems) == (only(played()).field.cells, ())


@needs("od")
@pytest.mark.parametrize("options", ["-Ax -tx1 -w32", "-Ao -w32", "-Ad -tx4 -w32", "-tx1 -w32"])
def test_stars_after_the_usual_lines_of_a_long_dump(options, monkeypatch):
    monkeypatch.setattr(hexdump, "_SAMPLE_LINES", 20)
    mines = [(3, 0), (8, 8)]
    assert_whole(od(random.Random(1).randbytes(1600) + winmine.with_header(mines=mines), options), mines)


@pytest.mark.parametrize("count", [100, 101])
def test_a_dump_with_too_many_fields_says_where_it_stopped(count):
    blocks = [Field.from_mines(12, 9, [(n % 12, n // 12)]).cells + bytes(32) for n in range(count)]
    in_turn = "".join(dump(STYLES["olly"], block) for block in blocks)
    for data in (b"".join(blocks), dump(STYLES["olly"], b"".join(blocks)).encode(), in_turn.encode()):
        findings = detect.read(data).findings
        assert [STOPPED_NOTE in found.notes for found in findings] == [count > 100] * 100


STARS = "\n*\n".join(dump(STYLES["bare"], played()[start : start + 96], size=32) for start in (0, 96, 256))


@pytest.mark.parametrize("name", ["winedbg", "x64dbg", "ghidra, words", "ida, lists", "gdb", "stars"])
def test_mutated_listings(name):
    chance = random.Random(name)
    for _ in range(70):
        check(mutated(LISTINGS.get(name, STARS).encode(), chance))
