"""AVF, RMV and MVF in each command that takes a replay."""

import pytest

from msweep.formats import detect
from msweep.formats.export import export
from tests.formats import replay_files as files
from tests.formats.replay_files import MINES, OPENING, WON, WRITERS, Play, click
from tests.formats.test_replays import HEAD, summary
from tests.support.programs import failure, last_board, report, run, samples

CELLS = sorted(map(list, MINES), key=lambda cell: cell[::-1])
ONE_OF_EACH = ["avf", "rmv 2", "mvf 2007"]


@pytest.mark.parametrize(("path", "right"), samples("replays-more"))
def test_real_replays_reach_their_result_in_every_format(path, right):
    seen = report("replay", "-", typed=path.read_bytes())
    keys = ("width", "height", "result", "time_ms", "bbbv")
    assert [seen[key] for key in (*keys, "mines")] == [right[key] for key in (*keys, "mine_cells")]
    recording = detect.read(path.read_bytes()).recording
    for extension in ("evf", "rawvf", "msweep"):
        again = detect.read(export(recording, extension)).recording
        assert (summary(again), again.player) == (summary(recording), recording.player)


@pytest.mark.parametrize("version", WRITERS)
def test_each_version_is_told_by_its_content(version):
    extension, write = WRITERS[version]
    assert detect.read(write(WON), "mbf").kind == f"{extension.upper()} replay"


@pytest.mark.parametrize("version", ONE_OF_EACH)
def test_every_command_takes_it(version, tmp_path):
    (path := tmp_path / "game").write_bytes(WRITERS[version][1](WON._replace(name="王五".encode("gbk"))))
    assert report("inspect", path)["mines"] == CELLS
    assert report("review", path)["result"] == "won"
    assert last_board(run("play", "--board", path, typed="d\n").out)[7] == "**.....*"
    assert run("convert", path, tmp_path / "out.rawvf").returncode == 0
    for each in (path, tmp_path / "out.rawvf"):
        seen = report("replay", each)
        assert (seen["result"], seen["time_ms"], seen["player"]) == ("won", 2340, "王五")


@pytest.mark.parametrize("version", [*ONE_OF_EACH, "mvf 0.96"])
def test_a_cut_file_gets_one_line(version):
    extension, write = WRITERS[version]
    data = write(WON)
    error = failure("replay", "-", typed=data[: len(data) // 2])
    assert f"this {extension.upper()} replay is cut short" in error


def test_a_rawvf_with_a_name_in_gbk():
    assert report("replay", "-", typed=f"Player: 无名氏\n{HEAD}".encode("gbk"))["player"] == "无名氏"


def test_inspect_and_convert_pass_a_replays_warnings_on(tmp_path):
    data = files.avf(Play([*OPENING, (900, 77, 0, 0), *click(800, 6, 0), *click(700, 3, 0)]))
    for said in (
        run("inspect", "-", typed=data).out,
        run("inspect", "-", "--json", typed=data).err,
        run("convert", "-", tmp_path / "out.evf", typed=data).err,
        run("convert", "-", tmp_path / "out.mbf", typed=data).err,
    ):
        assert (said.count("unknown mouse event"), said.count("Time runs backwards")) == (1, 1)
