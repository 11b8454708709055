"""Remembers which daily boards were tried, finished or not: one empty file for each."""

import os

from msweep.engine.recording import Setup
from msweep.storage.files import data_path


def was_tried(setup: Setup) -> bool:
    return os.path.lexists(_path(setup))


def claim_first_try(setup: Setup) -> bool:
    """False if an earlier game, or one in another terminal, has made a move on this board."""
    try:
        os.makedirs(data_path("daily"), exist_ok=True)
        os.close(os.open(_path(setup), os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666))
    except OSError:
        return not was_tried(setup)
    return True


def _path(setup: Setup) -> str:
    return data_path("daily", f"{setup.daily}-{setup.level.width}x{setup.level.height}")
