"""Other programs' board files and codes. The writers here follow each program, not our readers."""

import hashlib
import json
import random

import pytest

from msweep import Field, MsweepError
from msweep.engine import view
from msweep.engine.cells import MINE, OPEN
from msweep.formats import detect, opening
from msweep.formats.export import export
from tests.formats import spelling
from tests.formats.spelling import STYLES, board, finding, position, sight
from tests.formats.test_fuzz import mutated
from tests.formats.test_grids import GAME, mines_of, refusal, text

FIELD = Field.parse("*....\n.....\n...*.\n....*")
NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def bits(field):
    return "".join(mines_of(field)).translate(str.maketrans(".*", "01"))


def tatham_description(field, masked=True):
    def mask(data, seed):
        stream = b"".join(hashlib.sha1(seed + str(count).encode()).digest() for count in range(9))
        return bytes(a ^ b for a, b in zip(data, stream, strict=False))

    count = len(bits(field))
    size = (count + 7) // 8
    data = int(bits(field).ljust(size * 8, "0"), 2).to_bytes(size, "big")
    if masked:
        first = mask(data[: size // 2], data[size // 2 :])
        data = first + mask(data[size // 2 :], first)
    return ("m" if masked else "u") + data.hex()[: (count + 3) // 4]


def tatham_save(*moves, undone=0, **changes):
    description = tatham_description(FIELD)
    values = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "GAME": "Mines",
        "PARAMS": "9x9n10",
        "CPARAMS": "5x4n3",
        "DESC": f"4,0,{description}",
        "PRIVDESC": description,
        "NSTATES": len(moves) + 1,
        "STATEPOS": len(moves) + 1 - undone,
    } | changes
    records = [*values.items(), *(move if isinstance(move, tuple) else ("MOVE", move) for move in moves)]
    return "".join(f"{key:8}:{len(str(value))}:{value}\n" for key, value in records if value is not None)


def pttacg(field):
    digits = max(len(str(field.width)), len(str(field.height)))
    fives = [bits(field)[start : start + 5].ljust(5, "0") for start in range(0, len(bits(field)), 5)]
    mines = "".join("0123456789abcdefghijklmnopqrstuv"[int(five, 2)] for five in fives)
    return f"b={field.width:0{digits}}{field.height:0{digits}}&m={mines}"


def discord(field, cell="||{}||", gap="", mine=":bomb:", number=lambda n: f":{NAMES[n]}:"):
    rows = spelling.solved_rows(field)
    return "".join(
        gap.join(cell.format(mine if c == "*" else number(int(c))) for c in row) + "\n" for row in rows
    )


def minegauler(field, **changes):
    values = {"x_size": field.width, "y_size": field.height, "mine_coords": field.cells_with(MINE)}
    return json.dumps(values | changes)


CODES = {
    "game ID": lambda field: f"{field.width}x{field.height}:{tatham_description(field)}\n",
    "plain game ID": lambda f: f"{f.width}x{f.height}n{f.count(MINE)}a:{tatham_description(f, False)}",
    "game link": lambda f: (
        f"See <https://example.org/js/mines.html#{f.width}x{f.height}%3A{tatham_description(f)}>."
    ),
    "PTTACG": pttacg,
    "PTTACG link": lambda field: f"Mine:\nhttps://example.org/#/game/board-editor?c=1&{pttacg(field)}&z=2\n",
    "MBF as hex": lambda field: export(field, "mbf").hex(" "),
    "MBF in lines": lambda field: export(field, "mbf").hex("\n").upper(),
    "MBF unspaced": lambda field: export(field, "mbf").hex(),
    "minegauler": minegauler,
    "Discord": lambda field: f"Here is a board with 10 :bomb: in it!\n{discord(field)}Have fun ||or not||\n",
    "keycaps": lambda field: discord(field, "|| {} ||", " ", "💥", "{}\ufe0f\u20e3".format),
    "own emoji": lambda f: discord(f, mine="<:Mine:123>", number=lambda n: f"{n}\u20e3" if n else "🟦"),
    "no spoilers": lambda field: discord(field, "{}", " "),
    "UVa": lambda field: f"{field.height} {field.width}\n{text(mines_of(field))}0 0\n",
}


@pytest.mark.parametrize("kind", CODES)
def test_random_boards_come_back(kind):
    chance = random.Random(kind)
    for _ in range(25):
        field = spelling.random_game(chance, smallest=4).covered_copy()
        written = CODES[kind](field)
        assert board(written) == mines_of(field), written
        assert board(written.replace("\n", "\r\n").encode("utf-16")) == mines_of(field), written


def test_a_game_id_opens_its_first_cell():
    assert position(f"5x4:4,0,{tatham_description(FIELD)}") == [".1000", ".1111", ".....", "....."]
    assert board("3:u808") == board("3:808") == ["*..", "...", "..*"]


@pytest.mark.parametrize(
    ("save", "rows"),
    [
        (tatham_save(), ["....."] * 4),
        (tatham_save(PRIVDESC=None), [".1000", ".1111", ".....", "....."]),
        (tatham_save("F3,0", "O4,0"), ["...F0", "...11", ".....", "....."]),
        (tatham_save("O1,0", "F0,0;F0,3", "F0,3", "O0,3", undone=1), ["F1...", *["....."] * 3]),
        (tatham_save("O1,0", "F0,0", "C1,0"), ["F1000", "11111", ".....", "....."]),
        (tatham_save("O3,2"), [".....", ".....", "...@.", "....."]),
        (tatham_save("O0,3", ("RESTART", f"1,0,{tatham_description(FIELD)}")), [".1...", *["....."] * 3]),
        (tatham_save(("SOLVE", "S")), ["F1000", "11111", "001F2", "0012F"]),
    ],
    ids=range(8),
)
def test_a_save_gives_the_game_as_it_stood(save, rows):
    assert sight(save)[:2] == sight(save.replace("\n", "\r\n"))[:2] == (rows, 3)


def test_the_short_sizes_of_pttacg():
    sizes = [finding(f"?b={size}").field for size in (1, 2, 3, 88, 912)]
    assert [(each.width, each.height) for each in sizes] == [(9, 9), (16, 16), (30, 16), (8, 8), (9, 12)]
    assert board("m=g0&b=32") == ["*..", "..."]


def test_a_mine_file_states_its_total_and_is_read_as_its_program_does():
    rows = text(GAME, ".", "H")
    assert sight("6x5x4\n" + rows)[:2] == (GAME, 4)
    assert position("6x5x4\n" + rows.replace("F", "?")) == GAME
    found = sight("6x5x4\n" + rows.replace("HH\n", "Hz\n", 1).replace("F", "f") + "Game created by X\n")
    assert found.rows == GAME
    assert ["passed over" in found.notes[0], "1 unknown character" in found.notes[1]] == [True, True]


def test_discords_open_cells_are_the_position():
    written = discord(FIELD).replace("||:zero:||", ":zero:", 3)
    assert finding(written).field.cells_with(OPEN) == [(2, 0), (3, 0), (4, 0)]
    assert sight(written)[:2] == (["..000", *["....."] * 3], 3)


@pytest.mark.parametrize("kind", ["game ID", "PTTACG link", "Discord"])
def test_several_codes_must_be_chosen_from(kind):
    other = Field.parse("..*\n...")
    both = f"{CODES[kind](FIELD)}\n{CODES[kind](other)}"
    assert "--field" in refusal(board, both)
    assert board(both, field=2) == mines_of(other)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("9x9n10#12345", "only a random seed"),
        ("9x9:r10,u,abcdef", "only a random seed"),
        (CODES["game ID"](FIELD)[:-2], "cut short"),
        (f"5x4:0,0,{tatham_description(FIELD)}", "no safe cell"),
        (f"5x4n4:{tatham_description(FIELD)}", "declares 4 mines"),
        ("40x2:u" + "0" * 20, "width of 40"),
        (tatham_save(GAME="Loopy"), "'Loopy', not of Mines"),
        (tatham_save("O1,0")[:-3], "line 9"),
        (tatham_save("O1,0", NSTATES=3), "1 of 2 moves"),
        (tatham_save("O7,0"), "no move on its board"),
        (tatham_save(CPARAMS=None), "no CPARAMS"),
        (tatham_save() + " " * (1 << 20), "larger than 1 MiB"),
        (pttacg(FIELD)[:-1], "cut short"),
        ("b=22&m=z", "'z'"),
        ("b=22&m=1", "past the end"),
        (CODES["MBF as hex"](FIELD)[:-3], "cut short"),
        ("28 02 00 01 00 00", "width of 40"),
        (minegauler(FIELD, reach=4), "another game"),
        (minegauler(FIELD, mine_coords=[[1, 1], [1, 1]]), "two mines"),
        (minegauler(FIELD, mine_coords=[[5, 1]]), "off its 5x4 board"),
        (minegauler(FIELD, x_size="5"), "whole number"),
        (minegauler(FIELD)[:-5], "cut short"),
        ('{"a":' * 99_999, "nested too deeply"),
        ("6x5x4\n" + text(GAME[:4], ".", "H"), "4 of its 5 rows"),
        ("7x5x4\n" + text(GAME, ".", "H"), "line 2, column 7"),
        ("".join(discord(FIELD).splitlines(True)[:3]), "the 2 at (4, 2), in line 3"),
        (discord(FIELD)[:-4], "line 4"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_code_is_refused_with_the_cause(written, cause):
    assert cause in refusal(board, written)


ORIGINALS = {
    **{kind: write(FIELD) for kind, write in CODES.items()},
    **{name: style.write(spelling.spelled(GAME, ".0F", "#.F")) for name, style in STYLES.items()},
    "save": tatham_save("O1,0", "F0,0", "C1,0"),
    ".mine": "6x5x4\n" + text(GAME, ".", "H"),
    "spaces": text(spelling.solved_rows(FIELD), "0", " "),
    "frames": "# state: lost  flags: 1\n#   0 1\n0 | F 2 | 0\n1 | @ 2 | 1\n" * 2,
    "report": '{"width": 2, "height": 1, "mines": [[0, 0]], "open": [[1, 0]], "placed": true}',
}


@pytest.mark.parametrize("kind", ORIGINALS)
def test_any_damage_gives_a_document_or_one_line(kind):
    chance = random.Random(kind)
    for _ in range(60):
        data = mutated(ORIGINALS[kind].encode(), chance)
        try:
            document = opening.select(detect.read(data, prefer_position=chance.random() < 0.5), 1)[0]
        except MsweepError as error:
            assert str(error).isprintable() and len(str(error)) < 400, data
        else:
            rows = document.position.rows if document.position else view.rows(document.findings[0].field)
            assert len(set(map(len, rows))) == 1 and set("".join(rows)) <= set(".012345678F?r@"), data
