import json
import os
import subprocess
import sys

import pytest

from msweep import Field
from tests.formats.test_dumps import STYLES, dump
from tests.support import winmine
from tests.support.programs import ROOT, failure, last_board, report, run
from tests.support.terminal import MSWEEP, msweep

MINES = [list(cell) for cell in winmine.MINES]


def test_a_text_board_as_a_grid_lists_json_and_a_buffer(tmp_path):
    board = "*..\n..R\n"
    out = run("inspect", "-", "--save", tmp_path / "raw", typed=board).out
    assert "0 | * . . | 0\n1 | . . R | 1\n" in out
    assert "1 mine (& 0x80): (0,0)\n# 1 rewind mine (& 0x20): (2,1)" in out
    assert (tmp_path / "raw").read_bytes() == Field.parse(board).cells
    wanted = {"width": 3, "height": 2, "mines": [[0, 0]], "rewinds": [[2, 1]], "flags": [], "open": []}
    assert (wanted | {"placed": True, "complete": True}).items() <= report(
        "inspect", tmp_path / "raw"
    ).items()
    assert "overwrite" in failure("inspect", tmp_path / "raw", "--save", tmp_path / "raw", status=2)


def test_hex_rows_have_offsets_and_a_legend_and_read_back():
    out = run("inspect", "-", "--hex", typed="*..\n..R\n").out
    assert f"0020: 10 80 00 00 10{' 00' * 11}  row 0\n0030:{' 00' * 16}\n" in out
    assert "80 mine  20 rewind" in out
    assert report("inspect", "-", typed=out)["rewinds"] == [[2, 1]]


@pytest.mark.parametrize("size", [(9, 9), (30, 16)])
def test_hex_fits_80_columns_with_any_address_or_remark_and_reads_back(size):
    data = winmine.with_header(*size)[: 16 + 32 * 10]
    data[0] = 3
    out = run("inspect", "-", "--hex", typed=dump(STYLES["x64dbg"], data, 0x7FFF_1234_5678_0000)).out
    assert ("~ The dump is cut short" in out, "! the header says" in out) == (True, True)
    assert max(map(len, out.splitlines())) <= 80
    assert report("inspect", "-", typed=out)["mines"] == MINES


def test_the_newest_game_before_and_after_its_first_move():
    assert "no game to inspect" in failure("inspect")
    with msweep("play") as terminal:
        terminal.expect("Move")
        assert "No mines are placed yet" in run("inspect").out
        assert (report("inspect")["placed"], report("inspect")["mines"]) == (False, [])
        terminal.type("3 4")
        terminal.expect("Opened")
        seen = report("inspect")
    assert (seen["placed"], len(seen["mines"]), len(seen["rewinds"]), [3, 4] in seen["open"]) == (
        True,
        35,
        2,
        True,
    )


def test_several_fields_must_be_chosen_from(tmp_path):
    (path := tmp_path / "dump").write_bytes(bytes(7) + winmine.block() + winmine.block(16, 16, [(1, 1)]))
    assert "1) 9x9 with 10 mines at 0x7; 2) 16x16 with 1 mine" in failure("inspect", path)
    assert report("inspect", path, "--field", 2)["mines"] == [[1, 1]]
    assert "1 to 2" in failure("inspect", path, "--field", 3)
    assert last_board(run("play", "--board", path, "--field", 1, typed="d\n").out)[0] == ".......*."


def test_a_dump_with_more_than_100_fields_says_that_it_stopped(tmp_path):
    (path := tmp_path / "dump").write_bytes(winmine.block() * 101)
    assert "stopped after 100 fields" in run("inspect", path).out
    assert "stopped after 100 fields" in report("inspect", path, "--field", 100)["notes"][0]
    path.write_bytes(winmine.block(mines=[(0, 0)]) + winmine.block() * 100)
    assert "found 100 fields and stopped there" in failure("inspect", path)


def test_a_legend_and_a_choice_of_grid_reach_inspect_and_convert(tmp_path):
    (path := tmp_path / "grids").write_text("ook\nooo\n\n\nnext one\nkoooo\nooooo\n")
    options = ("--legend", "covered=o,mine=k", "--field", 2)
    assert run("inspect", path, *options).out.startswith("# Text board: a 5x2 field")
    run("convert", path, tmp_path / "out.txt", *options)
    assert (tmp_path / "out.txt").read_text() == "*....\n.....\n"
    with msweep("inspect", path, "--watch", "--plain", *options) as watch:
        watch.expect(r"1 mine \(& 0x80\): \(0,0\)")
        path.write_text(path.read_text().replace("koooo", "okooo"))
        watch.expect(r"1 mine \(& 0x80\): \(1,0\)")


def test_save_replaces_any_file_but_a_journal_or_the_scores(tmp_path, home):
    (board := tmp_path / "board").write_text("..*")
    run("play", "--level", "easy", typed="0 0\nd\n")
    (outside := tmp_path / "kept.txt").write_bytes((ROOT / "tests/fixtures/classic-lost.msweep").read_bytes())
    for number, precious in enumerate([outside, home / "scores.db", max(home.glob("games/*.msweep"))]):
        before = precious.read_bytes()
        (symbolic := tmp_path / f"symbolic{number}").symlink_to(precious)
        os.link(precious, hard := tmp_path / f"hard{number}")
        for path in (precious, symbolic, hard):
            assert "a journal or the scores" in failure("inspect", board, "--save", path)
            assert path.read_bytes() == before
    assert "a journal or the scores" in failure("inspect", "--watch", "--save", outside)
    for path in (tmp_path / "old.msweep", tmp_path / "scores.db", home / "buffer"):
        path.write_text("anything")
        assert run("inspect", board, "--save", path).returncode == 0
        assert path.read_bytes() == Field.parse("..*").cells


def test_without_ctypes_a_game_and_its_inspection_work():
    without = [sys.executable, "-c", "import sys; sys.modules['_ctypes'] = None; import msweep.__main__"]
    subprocess.run([*without, "play"], input=b"3 4\n", capture_output=True, check=True)
    assert [3, 4] in json.loads(subprocess.check_output([*without, "inspect", "--json"]))["open"]


def test_a_broken_buffer_is_shown_but_fails_with_the_offset():
    data = winmine.block()
    data[64] = 0
    done = run("inspect", "-", "--json", typed=bytes(data))
    assert (done.returncode, json.loads(done.out)["mines"]) == (1, MINES)
    assert "offset 0x0040" in done.err


def test_a_short_dump_says_so_wherever_it_is_used(tmp_path):
    (path := tmp_path / "dump").write_bytes(winmine.block()[:200])
    assert "cut short" in run("inspect", path).out
    assert "cut short" in run("inspect", path, "--json").err
    assert "cut short" in run("play", "--board", path).out
    assert "cut short" in failure("solve", path)


def test_a_gigabyte_is_searched_in_little_memory_behind_a_progress_bar(tmp_path):
    with open(path := tmp_path / "core", "wb") as file:
        file.seek(2**30 - 12_345)
        file.write(winmine.with_header())
    measure = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:]);"
    measure += "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    seen, kilobytes = subprocess.check_output(
        [sys.executable, "-S", "-c", measure, *MSWEEP, "inspect", path, "--json"]
    ).splitlines()
    assert json.loads(seen)["mines"] == MINES
    assert int(kilobytes) < 60_000 * (1024 if sys.platform == "darwin" else 1)
    with open(path, "wb") as file:  # Anything over 32 MiB has the bar.
        file.seek(33 << 20)
        file.write(winmine.with_header())
    with msweep("inspect", path) as terminal:
        assert terminal.finish() == 0
        assert b"Searching" in terminal.output


def test_a_long_pipe_is_streamed_too():
    assert report("inspect", "-", typed=bytes(40 << 20) + winmine.block())["mines"] == MINES


@pytest.mark.parametrize(
    ("start", "size", "limit"),
    [(b"..*\n" * 9999, 33 << 20, "32 MiB"), (b"", 65 << 30, "64 GiB")],
    ids=["text", "raw"],
)
def test_size_limits(tmp_path, start, size, limit):
    with open(tmp_path / "big", "wb") as file:
        file.write(start)
        file.truncate(size)
    assert f"larger than {limit}" in failure("inspect", tmp_path / "big")
