"""A new figure is one definition and one migration. Here they are added to a copy of the package."""

import json
import shutil
import subprocess
import sys

from tests.support.programs import ROOT

FIGURE = 'Figure("rows", "board rows", "03.0f", lambda played: played.game.field.height),'
MIGRATION = 'Migration(optional("INTEGER", "rows")),'
ON_SCREEN = """
from tests.support.frames import at_the_menu

with at_the_menu(columns=120) as frames:
    frames.type("h")
    frames.expect("(?s)board rows.*board rows.* 001")
"""


def add_to_list(path, name, row):
    text = path.read_text(encoding="utf-8")
    end = text.index("\n]\n", text.index(f"\n{name} = ["))
    path.write_text(text[:end] + row + text[end:], encoding="utf-8")


def test_a_new_figure_shows_everywhere_and_old_data_survives_it(home, tmp_path, unmeasured):
    shutil.copytree(ROOT / "tests/fixtures/home-v2", home)
    shutil.copytree(ROOT / "tests/support", tmp_path / "tests/support")
    package = shutil.copytree(ROOT / "msweep", tmp_path / "msweep")
    add_to_list(package / "engine/figures.py", "FIGURES", FIGURE)
    add_to_list(package / "storage/schema.py", "MIGRATIONS", MIGRATION)

    def python(*arguments, typed=""):
        how = {"input": typed, "cwd": tmp_path, "capture_output": True, "encoding": "utf-8"}
        done = subprocess.run([sys.executable, *arguments], **how)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def msweep(line, typed=""):
        return python("-m", "msweep", *line.split(), typed=typed)

    (tmp_path / "board").write_text("*..\n")
    assert "board rows 001" in msweep("play --board board", "2 0\n")
    assert "board rows 001" in msweep("review")
    assert json.loads(msweep("review --json"))["rows"] == 1
    assert "board rows" in msweep("history")
    history = json.loads(msweep("history --json"))
    assert [game["rows"] for game in history["games"]] == [*[None] * 8, 1]
    assert history["levels"][0]["rows"] is None  # The win was assisted, so it is in no mean.
    python("-c", ON_SCREEN)
