"""Pythons that lack a module, or a wheel of windows-curses."""

import os
from configparser import ConfigParser
from functools import partial

import pytest
from packaging.requirements import Requirement

from msweep.commands.screens import without_curses
from tests.support import programs
from tests.support.programs import ROOT, states
from tests.support.terminal import msweep

REPLAY = ROOT / "tests/fixtures/classic-lost.msweep"


@pytest.fixture
def without(tmp_path, monkeypatch, unmeasured):
    """Takes modules away from every Python that the test then starts."""

    def take_away(*modules):
        (tmp_path / "sitecustomize.py").write_text(
            f"import sys; sys.modules.update(dict.fromkeys({modules}))"
        )
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(ROOT)]))

    return take_away


@pytest.mark.parametrize(
    ("platform", "implementation", "version", "machine", "has_wheel"),
    [
        ("win32", "cpython", "3.10", "AMD64", True),
        ("win32", "cpython", "3.14", "AMD64", True),
        ("win32", "cpython", "3.12", "x86", True),
        ("win32", "cpython", "3.15", "AMD64", False),
        ("win32", "cpython", "3.13", "ARM64", False),
        ("win32", "pypy", "3.11", "AMD64", False),
        ("cygwin", "cpython", "3.12", "x86_64", False),
        ("linux", "cpython", "3.12", "x86_64", False),
    ],
)
def test_windows_curses_is_required_only_where_it_has_a_wheel(
    platform, implementation, version, machine, has_wheel
):
    (config := ConfigParser()).read(ROOT / "setup.cfg")
    required = map(Requirement, filter(None, config["options"]["install_requires"].splitlines()))
    (marker,) = (each.marker for each in required if each.name == "windows-curses")
    python = {"implementation_name": implementation, "python_version": version}
    assert marker.evaluate(python | {"sys_platform": platform, "platform_machine": machine}) is has_wheel


def test_on_windows_the_warning_names_the_package():
    assert "pip install windows-curses" in without_curses("_curses", "win32")


@pytest.mark.parametrize("module", ["_curses", "termios", "fcntl"])
def test_without_what_curses_needs_the_game_runs_line_by_line_and_says_why_once(without, module):
    without(module)
    with msweep("play", "--seed", 1) as terminal:
        terminal.type("3 3\rq")
        assert terminal.finish() == 0
        output = terminal.output.decode().replace("\r", "")
        assert "Opened" in output
        assert (output.count(f"has no {module.lstrip('_')},"), "\x1b" in output) == (1, False)


def test_without_ctypes_and_sqlite_every_command_works_or_says_why_not(without, tmp_path):
    without("_ctypes", "_sqlite3")
    run, report, failure = (
        partial(each, process=True) for each in (programs.run, programs.report, programs.failure)
    )
    for arguments, typed in (([], "p\n3 3\nd\nq\nh\n\nq\n"), (["play", "--daily"], "h\no\nd\nv\n\n3 3\nd\n")):
        out = run(*arguments, typed=typed).out
        assert ("lost" in states(out), out.count("no ctypes"), "no sqlite3" in out) == (True, 1, True)
    run("play", typed="3 3\n")
    assert states(run("resume").out) == ["playing"]
    assert [3, 3] in report("inspect")["open"]
    assert report("review")["result"] == report("replay", REPLAY)["result"] == "lost"
    assert report("solve", "-", "--mines", 1, typed="1.\n11\n")["mines"] == [[1, 0]]
    assert run("convert", REPLAY, tmp_path / "game.evf").returncode == 0
    for command in ("scores", "history"):
        assert "no sqlite3" in failure(command)


def test_without_ctypes_and_sqlite_the_screens_work(without):
    without("_ctypes", "_sqlite3")
    with msweep("play", "--seed", 1) as terminal:
        terminal.expect("no ctypes")
        terminal.type("3 3")
        terminal.expect("Opened")
        seen = programs.run(
            "inspect", "--pid", terminal.pid, process=True
        )  # its search may also find old copies, and list them
        assert "20x10" in seen.out + seen.err
        terminal.type("d")
        terminal.expect("no sqlite3")
        terminal.type("q")
        assert terminal.finish() == 0
