import json
import shutil

import pytest

from msweep.storage import analysis
from tests.analysis.boards import WALL, printed_positions
from tests.support import winmine
from tests.support.programs import ROOT, failure, report, run


@pytest.fixture
def wall(tmp_path):
    (path := tmp_path / "wall.txt").write_text(WALL.replace(" ", "\n"))
    return path


def from_the_menu():
    return run(typed="a\n").out


@pytest.mark.parametrize("spelling", ["analyse", "analyze"])
def test_plain_mode_prints_the_position_after_each_edit_and_on_leaving(spelling, home):
    out = run(spelling, "--size", "3x2", typed="0 0 1\n1 0 r\n2 0 f\n2 0 .\nz\n1 1\n?\nq\n").out
    tops = ["...", "1..", "1r.", "1rF", "1r.", "1rF", "1rF"]
    assert printed_positions(out) == [f"{top} ..." for top in tops]
    assert [path.name for path in home.iterdir()] == [analysis.NAME]


def test_plain_mode_gives_the_odds_the_best_move_and_each_reason(wall):
    first, safe, doubt, best, *_ = run("analyse", wall, "--mines", 3, typed="1 1\n0 2\ng\n").out.split("\n> ")
    assert "# 1 |  M  S  M | 1\n# 2 | 33 33 33 | 2\n# safe (1): (1, 1)\n# mines (2): (0, 1) (2, 1)\n" in first
    assert "Best move: (1, 1)" in first
    assert ("(1, 1) is safe" in safe, "(0, 2) cannot be known" in doubt, best) == (True, True, safe)


def test_plain_mode_names_a_clash_and_goes_on(wall):
    done = run("analyse", wall, typed="0 0 0\n1 1\nz\nmines 1\n")
    assert (done.returncode, done.err, "\n!" in done.out) == (0, "", False)
    assert "# clashing (2): (0, 0) (1, 0)\n~ This position is impossible" in done.out
    assert done.out.count("Best move") == 2
    assert "no placing of 1 mine fits" in done.out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3 0 1", "Column 3 is out of range: use 0 to 2"),
        ("0 -1", "Row -1 is out of range"),
        ("0", "Missing row"),
        ("0 0 9", "Unknown value '9'"),
        ("mines", "Missing mine total"),
        ("mines 10", "use 0 to 9 on 3x3"),
        ("m lots", "'lots' is not a number"),
        ("size", "Missing size"),
        ("size 4", "'4' is no size"),
        ("s 4x256", "use 1 to 255"),
        ("size huge", "Unknown level 'huge'"),
        ("y", "no undone edit"),
    ],
)
def test_a_bad_line_is_refused_and_changes_nothing(wall, line, cause):
    out = run("analyse", wall, typed=f"{line}\nq\n").out
    assert [cause in each for each in out.splitlines() if each.startswith("!")] == [True]
    assert printed_positions(out) == [WALL, WALL]


@pytest.mark.parametrize(
    ("flags", "size", "total"),
    [
        ([], (20, 10), "no mine total"),
        (["--level", "expert"], (30, 16), "99 mines"),
        (["--level", "beginner", "--mines", 0], (9, 9), "0 mines"),
        (["--size", "1x1"], (1, 1), "no mine total"),
    ],
)
def test_with_no_file_it_starts_covered_and_spares_the_last_position(wall, flags, size, total):
    run("analyse", wall)
    out = run("analyse", *flags).out
    assert (printed_positions(out), f"with {total}." in out) == ([" ".join(["." * size[0]] * size[1])], True)
    assert printed_positions(from_the_menu()) == [WALL]


def test_a_file_can_be_a_corner_of_a_larger_board(wall):
    assert printed_positions(run("analyse", wall, "--size", "4x3").out) == ["121. .... ...."]
    assert "is 3x3, so that size would cut it" in failure("analyse", wall, "--size", "2x9", status=2)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--size", "31x2"], "use 1 to 30"),
        (["--size", "wide"], "is no size"),
        (["--level", "huge"], "unknown level"),
        (["--mines", -1], "use 0 to 200"),
        (["--field", 1], "name the file"),
    ],
)
def test_a_bad_flag_is_a_usage_error(flags, cause):
    assert cause in failure("analyse", *flags, status=2).lower()


@pytest.mark.parametrize(
    ("content", "flags"),
    [
        (b"1q\nqq\n", ["--legend", "covered=q"]),
        (b"1.\n..\n\nand then\n\n2.\n..\n", ["--field", 2]),
        (bytes(winmine.block()), []),
    ],
    ids=["legend", "field", "dump"],
)
def test_it_reads_what_solve_reads(content, flags):
    seen = report("solve", "-", *flags, typed=content)
    assert printed_positions(run("analyse", "-", *flags, typed=content).out) == [" ".join(seen["position"])]


def test_an_unfinished_game_does_not_come_back_from_the_menu(home):
    run("play", "--seed", 3, typed="9 5\n")
    (journal,) = (home / "games").iterdir()
    assert "may still hide a rewind mine" in run("analyse", journal).out
    assert analysis.load() is None


def test_the_first_format_comes_back(home):
    home.mkdir()
    shutil.copy(ROOT / "tests/fixtures/analysis-v1.json", home / analysis.NAME)
    out = from_the_menu()
    assert (printed_positions(out), "with 3 mines" in out) == (["121r F... ...."], True)


@pytest.mark.parametrize(
    "changes",
    [
        {"rows": []},
        {"rows": ["1.", "."]},
        {"rows": ["\x1b"]},
        {"rows": "1."},
        {"rows": ["."] * 256},
        {"mines": "3"},
        {"version": None},
        {"padding": " " * analysis.MAX_BYTES},
    ],
    ids=range(8),
)
def test_a_damaged_file_is_reported_and_then_replaced(home, wall, changes):
    home.mkdir()
    (home / analysis.NAME).write_text(json.dumps({"version": 1, "mines": 1, "rows": ["1."]} | changes))
    assert "~ Cannot read your last position" in from_the_menu()
    run("analyse", wall)
    assert analysis.load().rows == WALL.split()


def test_a_newer_file_is_left_alone(home, wall):
    home.mkdir()
    (home / analysis.NAME).write_text('{"version": 2}')
    assert (
        "~ The position is not saved: a newer msweep wrote the file." in run("analyse", wall, typed="\n").out
    )
    assert (home / analysis.NAME).read_text() == '{"version": 2}'
