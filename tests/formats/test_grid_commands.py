"""Grids through the commands: the samples, what msweep prints pasted back, notes and `--legend`."""

import json

import pytest

from tests.formats.samples import own_samples
from tests.formats.spelling import finding, position
from tests.formats.test_grids import GAME, MINES, refusal, text
from tests.support import winmine
from tests.support.programs import failure, last_board, report, run

BOARD = "*...*.......\n....*.......\n....*.*.R..*\n"


@pytest.mark.parametrize(("path", "right"), own_samples("grids") + own_samples("grids-more"))
def test_samples(path, right):
    data, field = path.read_bytes(), right.get("field")
    try:
        if right["command"] == "solve":
            assert position(data, field=field) == right["position"]
        else:
            found = finding(data, field=field).field
            assert (found.width, found.height) == (right["width"], right["height"])
            assert [list(cell) for cell in found.cells_with(0x80)] == right["mine_cells"]
    except ValueError as error:
        assert right.get("ambiguous")
        assert "--legend" in str(error)


@pytest.fixture
def play(tmp_path):
    (tmp_path / "board").write_text(BOARD)
    return lambda moves: run("play", "--board", tmp_path / "board", typed=moves).out


def test_a_whole_game_pastes_back_as_its_last_frame(play):
    out = play("2 1\n0 0 ?\n6 2 f\no\n")
    seen = report("solve", "-", typed=out)
    assert seen["position"] == last_board(out)
    assert "this is the last" in seen["notes"][0]
    assert position(out, field=1) == ["." * 12] * 3
    assert "this is a position" in refusal(finding, out, field=1)


def test_a_hit_is_a_position_and_a_loss_a_board(play):
    assert position(play("1 0\n0 0\n"))[0] == "@1" + "." * 10
    lost = play("9 0\n5 2 f\n6 2 f\n8 2 f\n0 0\nd\n")
    seen = report("inspect", "-", typed=lost)
    assert (seen["mines"], seen["rewinds"]) == ([[0, 0], [4, 0], [4, 1], [4, 2], [6, 2], [11, 2]], [[8, 2]])
    assert seen["flags"] == [[5, 2], [6, 2], [8, 2]]


def test_a_flag_that_no_number_sees_is_said_to_be_in_doubt(play):
    assert "taken to lie on normal mines" in finding(play("1 0\n11 2 f\nd\n")).notes[-1]


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_reports_and_solutions_paste_back(play, flags):
    play("2 1\n5 2 f\n")
    keys = ("width", "height", "mines", "rewinds", "open", "placed")
    seen, again = report("inspect"), report("inspect", "-", typed=run("inspect", *flags).out)
    assert [seen[key] for key in keys] == [again[key] for key in keys]
    for total in ((), ("--mines", 5)):
        solution = run("solve", "-", *total, *flags, typed=text(GAME)).out
        assert report("solve", "-", typed=solution) == report("solve", "-", *total, typed=text(GAME))


def test_a_report_keeps_what_it_lacks():
    run("play")
    assert finding(run("inspect").out).placed is False
    out = run("inspect", "-", typed=bytes(winmine.block())).out
    lines = out.splitlines(True)
    assert "4 of its 9 rows" in refusal(finding, "".join(lines[:6]))
    assert "line 6: this row is cut short" in refusal(finding, "".join(lines[:6])[:-6])
    assert "labels go from '2' to '4'" in refusal(finding, "".join(lines[:5] + lines[6:]))
    found = finding(out.replace("0 | .", "0 | -"))
    assert (found.complete, found.missing) == (False, ((0, 0),))


def test_odds_alone_are_no_position():
    out = run("solve", "-", typed=text(GAME)).out
    assert "lack the numbers" in refusal(position, out[out.index("# Chance") :])


def test_solve_without_a_total_says_what_it_assumed():
    seen = report("solve", "-", typed=text(GAME, ".0", "x."))
    assert (seen["position"], seen["exact"], seen["total"]) == (GAME, False, None)
    assert [3, 2] in seen["mines"]
    assert "'x' as covered" in seen["notes"][0]
    assert "no mine total" in seen["notes"][-1]
    assert "~ Read '.' as 0" in run("solve", "-", typed=text(GAME, ".0", "x.")).out


def test_the_flag_overrules_the_files_total_with_a_warning():
    done = run("solve", "-", "--mines", 6, "--json", typed="6x5x5\n" + text(GAME, ".", "H"))
    assert (json.loads(done.out)["total"], "The file has 5 mines" in done.err) == (6, True)


def test_every_command_shows_the_notes_and_takes_a_legend(tmp_path):
    (path := tmp_path / "grid").write_text(text(MINES, ".*", "~%"))
    legend, note = ("--legend", "covered=~,mine=%"), "Read '%' as a mine and '~' as covered."
    assert report("inspect", path, *legend)["notes"] == report("solve", path, *legend)["notes"] == [note]
    assert note in run("play", "--board", path, *legend).out
    assert note in run("convert", path, tmp_path / "out.txt", *legend).err
    assert (tmp_path / "out.txt").read_text() == text(MINES)


@pytest.mark.parametrize(
    ("legend", "cause"),
    [
        ("", "is not NAME=CHARACTER"),
        ("hidden=x", "'hidden' is none of"),
        ("covered=xy", "needs one character"),
        ("covered=x,zero=x", "cannot be both"),
    ],
)
def test_a_bad_legend_is_bad_usage(legend, cause):
    assert cause in failure("solve", "-", "--legend", legend, typed=text(GAME), status=2)


def test_a_choice_of_over_100_fields_says_that_the_search_stopped():
    dump = b"".join(winmine.block(16, 16, [(count % 16, count // 16)]) for count in range(101))
    assert "found 100 fields and stopped there" in failure("inspect", "-", typed=dump)


def test_a_file_without_moves_is_no_recording():
    assert "has no moves" in failure("review", "-", typed=text(MINES))
