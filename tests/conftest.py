import compileall
import gc
import os
import signal
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell starts background jobs with Ctrl-C ignored, which the programs under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)
_test_numbers = count()


def pytest_configure(config):
    """Under PYTHONDONTWRITEBYTECODE, every program that a test starts would compile msweep again."""
    gc.set_threshold(50_000)  # Collecting the tests makes many objects that stay.
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(Path(__file__).parents[1] / "msweep", quiet=2)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """The tests in a pty spend half their time waiting, which leaves room for another worker."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists all the earlier tests' folders to number a new one, which is slow with thousands."""
    return tmp_path_factory.mktemp(f"test{next(_test_numbers)}", numbered=False)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every program that it starts, gets a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MSWEEP_HOME", str(folder))
    for name in ("NO_COLOR", "COLORTERM", "LINES", "COLUMNS", "TMUX", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def unmeasured(monkeypatch):
    """For programs that are started without SQLite or disk space, both of which coverage needs."""
    monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)
