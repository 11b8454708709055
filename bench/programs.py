"""Measure a whole command, from the start of Python to its exit."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# A child starts with its parent's peak memory, so a small process stands between it and pytest.
_MEASURE = """
import os, subprocess, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)
sys.exit(status != 0)
"""


def python(arguments, home, typed=""):
    """Return the seconds of wall time and of CPU time, and the peak memory in MB."""
    environment = os.environ | {"MSWEEP_HOME": str(home), "PYTHONPATH": str(ROOT)}
    # Bytecode is cached, as after an install. Compiling at each start would flatter the ratio.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home.parent / "bytecode")}
    command = [sys.executable, "-c", _MEASURE, sys.executable, *arguments]
    return tuple(
        map(
            float, subprocess.check_output(command, cwd=home, env=environment, input=typed, text=True).split()
        )
    )
