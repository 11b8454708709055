"""Gathers every figure, and ends the run with the tables of ratios and the plot."""

import time

import pytest

from bench import summary

_FIGURES: summary.Figures = {}


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    # Not MSWEEP_HOME, which would spare the game the look-up that a player's start has to make.
    monkeypatch.delenv("MSWEEP_HOME", raising=False)
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))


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
def pytest_terminal_summary(terminalreporter):
    yield
    for line in summary.report(_FIGURES):
        terminalreporter.write_line(line)
