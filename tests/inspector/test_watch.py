import json
import subprocess
import sys

import pytest

from msweep.engine.cells import MINE
from msweep.formats.errors import BadFileError
from msweep.inspector import sources
from msweep.inspector.watch import Watch
from tests.support.programs import run
from tests.support.terminal import MSWEEP


def mines(sighting):
    return sighting.finding.field.cells_with(MINE)


def test_each_poll_is_one_look(tmp_path):
    (path := tmp_path / "board").write_text("*..")
    warnings = []
    watch = Watch(sources.choose(str(path), None, None), warnings.append)
    assert (watch.poll(), mines(watch.shown), watch.before) == (False, [(0, 0)], None)
    path.write_text("*..\n")  # saved again, and the same
    assert not watch.poll()
    path.write_text("")
    assert ([watch.poll() for _ in range(9)], len(warnings)) == ([False] * 9, 1)
    assert warnings.pop().startswith("Waiting")
    path.unlink()  # as some editors do on saving
    assert (watch.poll(), watch.gone) == (False, False)
    path.write_text(".*.")
    assert (watch.poll(), mines(watch.before), mines(watch.shown)) == (True, [(0, 0)], [(1, 0)])
    path.unlink()
    assert ([watch.poll() for _ in range(9)], watch.gone) == ([False] * 9, True)
    assert (warnings, mines(watch.shown)) == (["The source has gone, so the watch ends."], [(1, 0)])


def test_a_watch_waits_for_the_first_game_and_says_so_once():
    warnings = []
    watch = Watch(sources.choose(None, None, None), warnings.append)
    assert ([watch.poll() for _ in range(9)], watch.shown, watch.gone) == ([False] * 9, None, False)
    run("play", "--level", "easy", typed="3 3\n")
    assert (watch.poll(), len(mines(watch.shown)), watch.before) == (True, 10, None)
    assert [warning[:25] for warning in warnings] == ["Waiting: there is no game"]


def test_a_printed_watch_waits_too():
    command = [*MSWEEP, "inspect", "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as watch:
        try:
            assert b"Waiting" in watch.stderr.readline()
            run("play", "--level", "easy", typed="3 3\n")
            assert json.loads(watch.stdout.readline())["changed"] == []
        finally:
            watch.kill()


def test_only_the_first_look_fails(tmp_path):
    with pytest.raises(BadFileError, match="cannot read"):
        Watch(sources.choose(str(tmp_path / "none"), None, None), print)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows tells only at the next write")
@pytest.mark.parametrize("form", ["--json", "--hex"])
def test_a_watch_ends_with_its_reader_though_nothing_changes(tmp_path, form):
    (path := tmp_path / "board").write_text("*..")
    command = [*MSWEEP, "inspect", path, "--watch", form]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as watch:
        try:
            assert watch.stdout.readline()
            watch.stdout.close()
            assert (watch.wait(20), watch.stderr.read()) == (0, b"")
        finally:
            watch.kill()
