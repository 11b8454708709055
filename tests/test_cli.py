import subprocess
import sys

import pytest

from tests.support.programs import ROOT, failure, report, run
from tests.support.terminal import MSWEEP


@pytest.mark.parametrize(
    "command",
    [
        "",
        "play",
        "resume",
        "inspect",
        "solve",
        "analyse",
        "review",
        "train",
        "replay",
        "convert",
        "scores",
        "history",
    ],
)
def test_help_has_an_example(command):
    done = run(*command.split(), "--help")
    assert done.returncode == 0
    assert f"example:\n  msweep {command}" in done.out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dance", "dance"),
        ("play --level nightmare", "easy, medium"),
        ("play --level easy --size 9x9", "not allowed"),
        ("play --size 5x9", "6 to 30"),
        ("play --size big", "20x10"),
        ("play --mines 500", "10 to 80"),
        ("play --mines 1.5", "not a whole number"),
        ("play --mines ²", "not a whole number"),
        (f"play --seed {'9' * 5000}", "out of range"),
        ("play --rules classic --rewinds 1", "no rewind mines"),
        ("play --no-guess --rewinds 1", "no rewind mines"),
        ("play --rules \x1b[31m", r"\x1b[31m"),
        ("play --theme pink", "google"),
        ("play --board b.txt --mines 3", "--mines"),
        ("inspect a --pid 1", "not allowed"),
        ("inspect - --watch", "standard input"),
        ("replay a --speed nan", "out of range"),
        ("convert a b.doc", ".evf"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_usage_is_one_line_and_status_2(words, cause, home):
    assert cause in failure(*words.split(), status=2)
    assert not home.exists()


@pytest.mark.parametrize("command", ["inspect", "solve", "replay", "play --board"])
def test_a_file_that_cannot_be_read_is_status_1(command, tmp_path):
    assert "no such file" in failure(*command.split(), tmp_path / "gone\x1b[2J")
    assert "directory" in failure(*command.split(), tmp_path)
    assert "empty" in failure(*command.split(), "-")
    assert "device" in failure(*command.split(), "/dev/zero")


def test_play_ignores_what_the_menu_remembers():
    run(typed="S\nE\nG\nC\nQ\n")
    assert "20x10, 35 mines, 2 rewind mines, rewind rules" in run("play").out


def test_the_tool_is_the_inspect_command():
    run("play", "--seed", 1, typed="3 3\n")
    assert (
        subprocess.check_output([sys.executable, ROOT / "tools/field_inspector.py"]) == run("inspect").stdout
    )
    assert len(report("inspect")["mines"]) == 35


def test_output_that_nobody_reads_is_no_error():
    with subprocess.Popen(
        [*MSWEEP, "play"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as game:
        game.stdout.close()
        game.stdin.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


def test_a_game_starts_without_the_slow_libraries():
    code = "import sys; from msweep.cli import main; main(['play']); print(*sys.modules, file=sys.stderr)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], input="1 1\n", text=True, capture_output=True
    ).stderr.split()
    assert "msweep.dialog.game.page" in loaded
    assert not [name for name in loaded if name.startswith(("tqdm", "wcwidth"))]


@pytest.mark.parametrize("command", ["solve -", "inspect -", "convert - out.txt", "play --board -"])
def test_a_bad_legend_is_bad_usage(command, tmp_path):
    assert "legend" in failure(*command.split(), "--legend", "colour=x", typed="*..", status=2, cwd=tmp_path)
