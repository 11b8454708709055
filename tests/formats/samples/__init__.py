"""Files written for this project in the manner of other programs. `expected.json` has their right values."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent


def own_samples(folder):
    """Each file with its right values, as test parameters."""
    answers = json.loads((FOLDER / folder / "expected.json").read_text(encoding="utf-8"))
    return [pytest.param(FOLDER / folder / name, right, id=name) for name, right in answers.items()]
