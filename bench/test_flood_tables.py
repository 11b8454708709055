"""The flood fill on every board, beside every baseline and beside an earlier fill from git."""

import importlib
import subprocess
import sys
from unittest import mock

import pytest

from bench import baselines
from bench.boards import CASES, DEALT
from bench.programs import ROOT
from bench.race import by_cpu_time, race
from bench.summary import FLOOD_BUILT, FLOOD_DEALT, FLOOD_EARLIER

EARLIER = "3cbacc0"  # Its fill kept a hex digit for each cell.
pytestmark = by_cpu_time


@pytest.mark.parametrize("case", CASES)
def test_baselines(case, benchmark, note):
    for who, microseconds in race(benchmark, CASES[case](), baselines.RIVALS).microseconds.items():
        note(FLOOD_DEALT if case in DEALT else FLOOD_BUILT, case, who, microseconds)


@pytest.fixture(scope="module")
def earlier_field_class(tmp_path_factory):
    archive = tmp_path_factory.mktemp("earlier") / "msweep.zip"
    try:
        subprocess.run(["git", "archive", "-o", archive, EARLIER, "msweep"], cwd=ROOT, check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"git cannot give commit {EARLIER} here")
    with mock.patch.dict(sys.modules), mock.patch.object(sys, "path", [str(archive), *sys.path]):
        for name in [name for name in sys.modules if name.partition(".")[0] == "msweep"]:
            del sys.modules[name]
        module = importlib.import_module("msweep.engine.field")
    assert module.__file__.startswith(str(archive))
    return module.Field


@pytest.mark.parametrize("case", CASES)
def test_earlier_fill(case, earlier_field_class, benchmark, note):
    rival = {EARLIER: baselines.of_class(earlier_field_class)}
    for who, microseconds in race(
        benchmark, CASES[case](), rival, turns=60, seconds_each=2
    ).microseconds.items():
        note(FLOOD_EARLIER, case, who, microseconds)
