"""A program in a pty, with nothing between it and the clock."""

import fcntl
import os
import re
import select
import struct
import subprocess
import termios
import time
import venv
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DEPTHS = {"256 colours": "", "true colour": "truecolor"}
EXPERT = ["-m", "msweep", "play", "--level", "expert", "--seed", "1"]


@cache
def empty_python(home):
    """Installed packages slow every start of Python, which would flatter our ratio to the bare program."""
    venv.create(folder := Path(home, "venv"), symlinks=True)
    return folder / "bin/python"


class Pty:
    """Bare reads and writes: a terminal emulator here would be most of the time measured."""

    def __init__(self, arguments, colours="", size=(24, 80), ready=b"Move:"):
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", *size, 0, 0))
        env = os.environ | {
            "TERM": "xterm-256color",
            "LC_ALL": "C.UTF-8",
            "COLORTERM": colours,
            "NO_COLOR": "",
        }
        # Both run from compiled bytecode, as an installed program does.
        env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": os.path.join(env["HOME"], "bytecode")}
        self.process = subprocess.Popen(
            [empty_python(env["HOME"]), *arguments], stdin=slave, stdout=slave, env=env, cwd=ROOT
        )
        os.close(slave)
        seen = b""
        while ready not in seen:
            seen += os.read(self.master, 1 << 16)

    def press(self, keys):
        os.write(self.master, keys)
        return os.read(self.master, 1 << 16)

    def answer_ms(self, keys, quiet=0.03):
        """Time `keys` until the last byte of the output that they cause."""
        began = last = time.perf_counter()
        while keys:
            keys = keys[os.write(self.master, keys) :]
        wait = 5
        while select.select([self.master], [], [], wait)[0]:
            os.read(self.master, 1 << 16)
            last, wait = time.perf_counter(), quiet
        return (last - began) * 1000

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def drain(self, quiet=0.003):
        seen = b""
        while select.select([self.master], [], [], quiet)[0]:
            seen += os.read(self.master, 1 << 16)
        return seen

    def status(self, name):
        return int(re.search(rf"\n{name}:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1])

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)


def mouse(code, row, column, final=b"M"):
    return b"\x1b[<%d;%d;%d%s" % (code, column + 1, row + 1, final)


def click(row, column, button=0):
    return mouse(button, row, column) + mouse(button, row, column, b"m")
