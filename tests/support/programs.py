"""Runs msweep as a user's shell would."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from msweep import Field
from tests.support.terminal import MSWEEP

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT.parent / "shared" / "samples"


def run(*arguments, typed=b"", prefix=(), **options):
    typed = typed.encode() if isinstance(typed, str) else typed
    done = subprocess.run(
        [*prefix, *MSWEEP, *map(str, arguments)], input=typed, capture_output=True, timeout=60, **options
    )
    done.out, done.err = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.err, done.err
    assert "\x1b" not in done.out + done.err
    return done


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
