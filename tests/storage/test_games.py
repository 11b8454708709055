import os
import re
import shutil
import signal

import pytest

from msweep.dialog.game.session import Session
from msweep.storage import games
from tests.support.programs import (
    ROOT,
    as_ordinary_user,
    failure,
    last_board,
    limit_file_size,
    report,
    run,
    states,
)
from tests.support.terminal import msweep


def begin(seed, typed="5 5\n"):
    run("play", "--seed", seed, typed=typed)
    return report("inspect")


def journal(home):
    (path,) = (home / "games").iterdir()
    return path


def test_a_resumed_game_has_the_same_hit_and_the_same_future():
    seen = begin(2)
    hit, rewinds = "{} {}\n".format(*seen["mines"][0]), "".join(f"{x} {y}\n" for x, y in seen["rewinds"])
    straight = begin(2, f"5 5\n{hit}z\n{rewinds}")
    assert straight["mines"] != seen["mines"]
    begin(2, f"5 5\n{hit}q\n")
    assert states(run("resume", typed=f"z\n{rewinds}").out)[0] == "hit"
    assert report("inspect") == straight


def test_the_clock_goes_on_from_where_it_was_left():
    with msweep("play") as terminal:
        terminal.type("5 5")
        terminal.expect("⏰ 001")
        terminal.type("q")
        terminal.finish()
        assert b"msweep resume" in terminal.output.rpartition(b"?1049l")[2]
    left = report("replay", games.newest())["time_ms"]
    assert left >= 1000
    assert f"time: {left // 1000}\n" in run("resume").out


def test_the_newest_with_a_move_is_resumed_and_r_and_d_end_a_game():
    first, second = begin(1), begin(2)
    begin(3, "5 5\nd\n"), begin(4, "5 5\nr\n"), begin(5, "")
    for expected in (second, first):
        run(typed="c\n")
        assert report("inspect") == expected
        run("resume", typed="d\n")
    assert "no unfinished game" in failure("resume")


@pytest.mark.parametrize("ending", ["kill", "close"])
def test_every_move_shown_survives(ending):
    with msweep("play", "--rules", "classic") as terminal:
        for x in range(8):
            terminal.type(f"{x} 0 f")
        terminal.expect("🚩 27")
        terminal.child.kill(signal.SIGKILL) if ending == "kill" else terminal.child.ptyproc.fileobj.close()
        terminal.child.wait()
    assert last_board(run("resume").out)[0].startswith("F" * 8 + ".")


def test_a_game_being_played_is_not_resumed_twice():
    with msweep("play", "--seed", 1) as one, msweep("play", "--seed", 2) as other:
        for terminal in (one, other):
            terminal.type("5 5")
            terminal.expect("Opened")
        assert "another terminal" in failure("resume")
        one.type("q")
        one.finish()
        assert last_board(run("resume").out) == last_board(run("play", "--seed", 1, typed="5 5\n").out)


@pytest.mark.parametrize("cut", [1, 2, 9, 15])
def test_a_torn_last_record_costs_only_itself(home, cut):
    run("play", "--rules", "classic", typed="0 0 f\n1 0 f\n")
    lines = journal(home).read_bytes().splitlines(keepends=True)
    journal(home).write_bytes(b"".join(lines[:-1])[:-cut])
    run("resume", typed="2 0 f\n")
    assert report("inspect")["flags"] == [[0, 0], *[[1, 0]] * (cut == 1), [2, 0]]


def test_a_journal_saved_again_by_an_editor_goes_on(home):
    run("play", "--rules", "classic", typed="0 0 f\n")
    journal(home).write_bytes(journal(home).read_text().upper().replace("\n", "\r\n\r\n").encode("utf-16"))
    run("resume", typed="2 0 f\n")
    assert report("inspect")["flags"] == [[0, 0], [2, 0]]


@pytest.mark.parametrize(("old", "new"), [("flag 0 0", "flag 5 0"), (r"0 flag 0 0.*\n", "")])
def test_other_damage_is_named_and_the_file_kept(home, old, new):
    run("play", "--rules", "classic", typed="0 0 f\n1 0 f\n")
    journal(home).write_text(damaged := re.sub(old, new, journal(home).read_text()))
    error = failure("resume")
    assert "damaged at line 3" in error
    assert str(journal(home)) in error
    assert journal(home).read_text() == damaged


@pytest.mark.usefixtures("unmeasured")
def test_a_disk_that_fills_up_keeps_the_moves_so_far():
    typed = "".join(f"{x} 0 f\n" for x in range(20))
    out = run("play", "--rules", "classic", typed=typed, preexec_fn=limit_file_size(500)).out
    assert (out.count("not being saved"), last_board(out)[0]) == (1, "F" * 20)
    assert re.fullmatch(r"F+\.+", last_board(run("resume").out)[0])


def test_a_read_only_game_is_resumed_with_a_warning(home):
    begin(1)
    journal(home).chmod(0o444)
    out = run("resume", prefix=as_ordinary_user()).out
    assert (states(out), out.count("not being saved")) == (["playing"], 1)


def test_a_version_1_game_goes_on_as_version_3(home):
    (home / "games").mkdir(parents=True)
    old = shutil.copy(ROOT / "tests/fixtures/rewind-hit.msweep", home / "games")
    before = journal(home).read_bytes()
    assert states(run("resume", typed="z\n").out) == ["hit", "playing"]
    assert journal(home).read_bytes().startswith(before.replace(b"journal 1", b"journal 3"))
    assert games.load(old).assisted


def test_there_is_an_unfinished_game_only_if_resume_would_take_it(home):
    assert (games.has_unfinished(), games.newest(), games.last_finished()) == (False, None, None)
    assert not home.exists()
    begin(1, ""), begin(2, "5 5\nd\n")
    assert not games.has_unfinished()
    begin(3)
    assert games.has_unfinished()
    assert (games.load(games.newest()).setup.seed, games.last_finished().setup.seed) == (3, 2)
    session = Session.resume(pytest.fail)
    assert not games.has_unfinished()
    session.close()
    with open(games.newest(), "a") as file:
        file.write("0 open 1 1 #00000000\n")
    assert not games.has_unfinished()


def test_a_locked_journal_is_read_through_its_own_descriptor(home, monkeypatch):
    """Where locks are mandatory, as on CIFS, any other one fails."""
    begin(1)
    opened, lock, os_open = [], games.try_lock, os.open
    monkeypatch.setattr(games, "try_lock", lambda descriptor: opened.clear() or lock(descriptor))
    monkeypatch.setattr(os, "open", lambda path, *how: opened.append(path) or os_open(path, *how))
    Session.resume(pytest.fail).close()
    assert str(journal(home)) not in opened


def test_no_journal_is_deleted(home):
    (home / "games").mkdir(parents=True)
    for number in range(150):
        shutil.copy(ROOT / "tests/fixtures/classic-lost.msweep", home / f"games/2099{number:04}.msweep")
    (home / "games/newer.msweep").write_text("msweep-journal 9\n0 end #00000000\n")
    (home / "scores.db").write_text("damaged" * 99)
    begin(1, "5 5\nd\n")
    assert len(os.listdir(home / "games")) == 152
