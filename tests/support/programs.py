"""Runs msweep as a user's shell would."""

import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from msweep import Field
from msweep.cli import main
from tests.support.terminal import MSWEEP

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT.parent / "shared" / "samples"


def run(*arguments, typed=b"", prefix=(), process=False, **options):
    """Starting Python takes most of a short command's time, so a process is only for tests that need one."""
    typed, words = typed.encode() if isinstance(typed, str) else typed, list(map(str, arguments))
    if process or prefix or options:
        command = [*prefix, *MSWEEP, *words]
        done = subprocess.run(command, input=typed, capture_output=True, timeout=60, **options)
    else:
        done = _run_here(words, typed)
    done.out, done.err = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.err, done.err
    assert "\x1b" not in done.out + done.err
    return done


def _run_here(words, typed):
    """Call `main` with real files for its streams, and put back what it changes in the process."""
    handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        files = [stack.enter_context(tempfile.TemporaryFile()) for _ in range(3)]
        files[0].write(typed)
        files[0].seek(0)
        streams = [stack.enter_context(io.TextIOWrapper(file, "utf-8", newline="\n")) for file in files]
        for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
            patch.setattr(sys, name, stream)
        try:
            status = main(words)
        except SystemExit as leaving:
            status = leaving.code
        finally:
            for number, handler in handlers.items():
                if signal.getsignal(number) != handler:
                    signal.signal(number, handler)
        for stream in streams[1:]:
            stream.seek(0)
        return subprocess.CompletedProcess(words, status, files[1].read(), files[2].read())


def report(*arguments, **options):
    done = run(*arguments, "--json", **options)
    assert done.returncode == 0, done.err
    return json.loads(done.out)


def failure(*arguments, status=1, **options):
    """The one line of error."""
    done = run(*arguments, **options)
    assert (done.returncode, done.err.count("\n")) == (status, 1), done.err
    return done.err


def safe_cells(seen):
    """From the inspector's JSON: the covered cells with no mine of either kind."""
    taken = seen["mines"] + seen["rewinds"] + seen["open"]
    return [(x, y) for y in range(seen["height"]) for x in range(seen["width"]) if [x, y] not in taken]


def clicks_to_win(seen, first=None):
    """Without the cells that cascades open on the way, as opening one of those would be a chord."""
    field = Field.from_mines(seen["width"], seen["height"], seen["mines"], seen["rewinds"])
    if first:
        field.flood(*first)
    return [cell for cell in safe_cells(seen) if field.flood(*cell)]


def states(output):
    return re.findall(r"^# state: (\w+)  flags: -?\d+  time: \d+$", output, re.MULTILINE)


def last_board(output):
    rows = re.findall(r"^ *(\d+) \| (.*) \| \1$", output[output.rindex("# state:") :], re.MULTILINE)
    return [cells.replace(" ", "") for _, cells in rows]


def samples(folder):
    """Each real file with its right answer, as test parameters."""
    answers = SAMPLES / folder / "expected.json"
    if not answers.exists():
        return [
            pytest.param(
                None, None, marks=pytest.mark.skip(reason=f"no real files in ../shared/samples/{folder}")
            )
        ]
    return [
        pytest.param(answers.with_name(name), right, id=name)
        for name, right in json.loads(answers.read_text()).items()
    ]


def limit_file_size(size):
    """For `preexec_fn`: a disk that is full, even for root."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def as_ordinary_user():
    """A command prefix under which file permissions and other users' processes are out of reach."""
    if os.geteuid():
        return []
    prefix = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"]
    if not shutil.which("setpriv") or subprocess.run([*prefix, "true"]).returncode:
        pytest.skip("root cannot drop its rights here")
    return prefix
