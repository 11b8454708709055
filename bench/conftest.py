"""Choose the benchmarks to run, show their progress, and end with their figures."""

import importlib.util
import time

import pytest
from tqdm import tqdm

from bench import screen as one_screen
from bench import summary

_FIGURES: summary.Figures = {}
_SCREEN: one_screen.Results = {}
_PLAIN_RUN = "test_flood.py"


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run every benchmark, not only the flood fill's")


def pytest_configure(config):
    if config.getoption("all") and not all(map(importlib.util.find_spec, ("matplotlib", "ms_toollib"))):
        raise pytest.UsageError("--all needs more than the bench extra: run pip install -e '.[dev]'")


def pytest_ignore_collect(collection_path, config):
    """pytest does not ask about a file that is named on the command line, so such a file always runs."""
    if collection_path.match("test_*.py") and collection_path.name != _PLAIN_RUN:
        return not config.getoption("all") or None
    return None


def pytest_collection_finish(session):
    terminal = session.config.pluginmanager.get_plugin("terminalreporter")
    if terminal.isatty() and session.config.get_verbosity() < 0 and not session.config.option.collectonly:
        session.config.pluginmanager.register(_ProgressBar(len(session.items)))


class _ProgressBar:
    """On a terminal, a bar that names the running benchmark takes the place of pytest's dots."""

    def __init__(self, total):
        self._bar = tqdm(total=total, leave=False, bar_format="{desc:36.36} {bar:20} {n}/{total} {elapsed}")

    def pytest_runtest_logstart(self, location):
        self._bar.set_description_str(location[2].removeprefix("test_"))

    def pytest_runtest_logfinish(self):
        self._bar.update()

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self):
        category, _, _ = yield
        return category, "", ""

    def pytest_sessionfinish(self):
        self._bar.close()


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    # Not MSWEEP_HOME, which would spare the game the look-up that a player's start has to make.
    monkeypatch.delenv("MSWEEP_HOME", raising=False)
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.fixture
def screen():
    """The times that the flood fill's one screen shows, by board."""
    return _SCREEN


@pytest.fixture
def note():
    """Put a figure in a table's row, under the name of whoever it is for."""

    def note(table, row, who, value):
        _FIGURES.setdefault(table, {}).setdefault(row, {})[who] = value

    return note


@pytest.fixture
def timed(benchmark):
    """Time `run` for about `seconds`, with `setup` untimed before each round, and return the statistics."""

    def timed(group, run, setup=None, teardown=None, seconds=0.15):
        benchmark.group = group
        if benchmark.disabled:
            pytest.skip("benchmarks are disabled")
        started = time.perf_counter()
        for step in filter(None, (setup, run, teardown)):
            step()
        rounds = max(2, min(500, int(seconds / (time.perf_counter() - started))))
        benchmark.pedantic(run, setup=setup, teardown=teardown, rounds=rounds)
        return benchmark.stats.stats

    return timed


@pytest.hookimpl(wrapper=True)
def pytest_benchmark_group_stats(config):
    """Leave out pytest-benchmark's own tables, which repeat ours, unless an option needs them."""
    groups = yield
    options = ("compare", "histogram", "cprofile", "verbose")
    return groups if any(config.getoption(f"benchmark_{name}") for name in options) else []


@pytest.hookimpl(wrapper=True)
def pytest_terminal_summary(terminalreporter):
    yield
    for line in summary.report(_FIGURES) if _FIGURES else ():
        terminalreporter.write_line(one_screen.printable(line))
    for line, bold in one_screen.lines(_SCREEN) if _SCREEN else ():
        terminalreporter.write_line(one_screen.printable(line), bold=bold)
