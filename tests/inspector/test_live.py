import json
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support import winmine
from tests.support.programs import as_ordinary_user, failure, report
from tests.support.terminal import MSWEEP, Terminal, msweep

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

# Lets a sibling read the process where Yama's ptrace scope is 1.
READABLE = "import ctypes; ctypes.CDLL(None).prctl(0x59616D61, ctypes.c_ulong(-1), 0, 0, 0)\n"
# Makes Linux refuse every reader that lacks CAP_SYS_PTRACE.
NOT_DUMPABLE = "import ctypes; ctypes.CDLL(None).prctl(4, 0, 0, 0, 0)"
STAND_IN = """
import sys
board = bytearray(int(byte) for byte in input().split())
leftover = bytes(board)
print(flush=True)
for line in sys.stdin:
    board[int(line)] ^= 0x80
"""
GAME = [sys.executable, "-c", f"{READABLE}import msweep.__main__"]
KEYS = ("width", "height", "mines", "rewinds", "flags", "open", "placed", "complete")


@contextmanager
def started(*command):
    with subprocess.Popen(
        list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def stand_in(data, preamble=READABLE):
    with started(sys.executable, "-c", preamble + STAND_IN) as process:
        print(*data, file=process.stdin)
        process.stdout.readline()
        yield process


def board(*source):
    seen = report("inspect", *source)
    return [seen[key] for key in KEYS]


def test_a_running_msweep_gives_the_buffer_in_play_never_a_stale_one():
    with Terminal([*GAME, "--plain"]) as terminal:
        terminal.expect("Type an option")
        assert "no game open" in failure("inspect", "--pid", terminal.pid)
        terminal.type("p")
        terminal.expect("state: ready")
        assert report("inspect", "--pid", terminal.pid)["placed"] is False
        terminal.type("1 1\rr\r1 1\rr\r1 1\rr\r5 5")
        terminal.expect(r"at \(5, 5\)")
        terminal.type("{} {}\rz".format(*report("inspect")["mines"][0]))
        terminal.expect("Undone")
        assert board("--pid", terminal.pid) == board()
        terminal.type("q")
        terminal.expect("Main menu")
        assert "no game open" in failure("inspect", "--pid", terminal.pid)


def test_a_process_with_winmines_bytes_is_watched_until_it_ends():
    with (
        stand_in(winmine.with_header()) as process,
        started(*MSWEEP, "inspect", "--pid", process.pid, "--watch", "--json") as watch,
    ):
        assert json.loads(watch.stdout.readline())["mines"] == [list(cell) for cell in winmine.MINES]
        print(16 + 33, file=process.stdin)
        seen = json.loads(watch.stdout.readline())
        assert (seen["changed"], seen["mines"][0]) == ([33], [0, 0])
        assert "header says 10 mines" in seen["problems"][0]
        process.stdin.close()
        assert watch.wait(20) == 0


def test_the_screen_shows_the_own_bytes_and_addresses_of_a_process():
    with stand_in(winmine.with_header()) as process:
        address = report("inspect", "--pid", process.pid)["address"]
        with msweep("inspect", "--pid", process.pid, "--watch", "--hex") as screen:
            screen.expect(f"{address + 32:X} 10{'0F' * 7}8F0F10{'0F' * 21}")


def test_the_screen_waits_for_a_running_msweep_to_open_a_game():
    with Terminal([*GAME, "--plain"]) as game:
        game.expect("Type an option")
        with msweep("inspect", "--pid", game.pid, "--watch") as screen:
            screen.expect("has no game open")
            game.type("p")
            screen.expect("no mines yet")
            game.type("3 3")
            screen.expect("00 → 80.*35")


def test_a_process_without_a_board_or_one_that_has_ended():
    with stand_in(b"none") as process:
        assert "no field found" in failure("inspect", "--pid", process.pid)
    assert "no process" in failure("inspect", "--pid", process.pid)


def test_a_refusal_says_why_and_what_works_instead():
    with stand_in(winmine.block(), NOT_DUMPABLE) as process:
        error = failure("inspect", "--pid", process.pid, prefix=as_ordinary_user())
    assert "sudo" in error
    assert "with no --pid" in error


# Runs msweep with a stand-in for Yama's setting and for the user's id, and changes neither.
UNDER_SCOPE = """
import os, sys
from msweep.inspector import process
process.PTRACE_SCOPE_FILE, user = sys.argv.pop(1), int(sys.argv.pop(1))
os.geteuid = lambda: user
import msweep.__main__
"""


@pytest.mark.parametrize(
    ("scope", "user", "advice"),
    [
        (None, 54321, "belongs to another user: run this as that user or with sudo"),
        (0, 54321, "belongs to another user: run this as that user or with sudo"),
        (1, 54321, "ptrace scope of 1: run this with sudo"),
        (2, 54321, "ptrace scope of 2: run this with sudo"),
        (2, 0, "sudo cannot help"),
        (3, 54321, "ptrace scope of 3, even from root: lower kernel.yama.ptrace_scope"),
        (3, 0, "ptrace scope of 3, even from root: lower kernel.yama.ptrace_scope"),
    ],
)
def test_the_advice_suits_the_ptrace_scope(tmp_path, scope, user, advice):
    setting = tmp_path / "ptrace_scope"
    if scope is not None:
        setting.write_text(f"{scope}\n")
    with stand_in(winmine.block(), NOT_DUMPABLE) as process:
        command = [
            sys.executable,
            "-c",
            UNDER_SCOPE,
            setting,
            str(user),
            "inspect",
            "--pid",
            str(process.pid),
        ]
        done = subprocess.run([*as_ordinary_user(), *command], capture_output=True, text=True)
    assert (done.returncode, advice in done.stderr, "with no --pid" in done.stderr) == (1, True, True)
    assert scope != 3 or "sudo" not in done.stderr


def test_watching_the_newest_game_shows_classic_move_a_mine():
    with msweep("play", "--rules", "classic", "--seed", 1, "--level", "easy") as game:
        game.expect("Move")
        mines = report("inspect")["mines"]
        assert [0, 0] not in mines
        with msweep("inspect", "--watch", "--hex", "--plain", columns=120) as watch:
            watch.expect("10 mines")
            game.type("{} {}".format(*mines[-1]))
            watch.expect(r"0020: 10\[80\]")
            watch.expect(r"\[40[ \]]")
            watch.child.sendintr()
            assert watch.finish() == 130


def test_watching_a_file_outlasts_a_bad_save_and_ends_when_it_goes(tmp_path):
    (path := tmp_path / "board").write_text("*..")
    with msweep("inspect", path, "--watch", "--plain") as watch:
        watch.expect(r"\| \* \. \. \|")
        path.write_text("*.x")
        watch.expect("Waiting")
        path.write_text("*.*")
        watch.expect(r"1 changed byte \(by cell\): \(2,0\)")
        path.unlink()
        assert watch.finish() == 0
