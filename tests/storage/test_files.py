import os
import sys
from concurrent.futures import ThreadPoolExecutor

import platformdirs
import pytest

from msweep.storage.files import data_path, holds_games_or_scores, locked, read_limited, write_whole
from tests.support.programs import ROOT

unix = pytest.mark.skipif(sys.platform == "win32", reason="needs FIFOs, links and modes")


@pytest.mark.parametrize("xdg", ["", " ", "/somewhere/else", "relative"])
def test_the_data_folder_is_the_platforms(monkeypatch, tmp_path, xdg):
    monkeypatch.delenv("MSWEEP_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", xdg)
    assert data_path() == platformdirs.user_data_dir("msweep", appauthor=False)


@unix
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
def test_a_replaced_file_keeps_its_mode(tmp_path, mode):
    (path := tmp_path / "out").write_text("old")
    path.chmod(mode)
    write_whole(str(path), b"new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", mode)


@unix
def test_what_is_no_ordinary_file_is_refused_at_once(tmp_path):
    os.mkfifo(tmp_path / "fifo")
    for path in (tmp_path / "fifo", tmp_path, os.devnull):
        with pytest.raises(OSError, match="not an ordinary file"):
            read_limited(str(path), 99)
        assert not holds_games_or_scores(str(path))


@unix
def test_journals_and_scores_are_known_under_any_name(home, tmp_path):
    home.mkdir()
    journal = (ROOT / "tests/fixtures/classic-lost.msweep").read_text()
    (tmp_path / "game.bin").write_text(journal)
    (tmp_path / "wide").write_text(journal, encoding="utf-16")
    (tmp_path / "newer").write_text("msweep-journal 9\n")
    (home / "scores.db").write_text("scores")
    (tmp_path / "soft").symlink_to(home / "scores.db")
    (tmp_path / "folder").symlink_to(home)
    os.link(home / "scores.db", tmp_path / "hard")
    beside = ("scores.db", "scores.db-journal", "scores.db.damaged-3", "waiting/result", "training.dat")
    for name in ("game.bin", "wide", "newer", "soft", "hard", *(f"folder/{name}" for name in beside)):
        assert holds_games_or_scores(str(tmp_path / name)), name
    for name in ("other.msweep", "scores.db", "home/scores.dbx", "home/board.bin"):
        (tmp_path / name).write_text("anything else")
        assert not holds_games_or_scores(str(tmp_path / name)), name
    assert not holds_games_or_scores(str(tmp_path / "absent.msweep"))


def test_changes_under_the_lock_take_turns(tmp_path, monkeypatch):
    monkeypatch.setattr("msweep.storage.files.LOCK_WAIT_SECONDS", 30)
    (path := tmp_path / "count").write_text("0")

    def add_one(_):
        with locked(str(path)):
            write_whole(str(path), b"%d" % (int(path.read_text()) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_one, range(20)))
    assert path.read_text() == "20"


def test_a_lock_that_is_never_given_back_is_not_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr("msweep.storage.files.LOCK_WAIT_SECONDS", 0.02)
    path = str(tmp_path / "file")
    with locked(path), pytest.raises(OSError, match="another game"), locked(path):
        pass
