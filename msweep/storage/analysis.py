"""The last position on the analysis board, in one small JSON file that is replaced whole."""

import json
import os
import re
from typing import Any

from msweep.engine.cells import MAX_WIDTH
from msweep.formats.document import SeenPosition
from msweep.storage.files import data_path, read_limited, write_whole

NAME = "analysis.json"
MAX_BYTES = 64 << 10
_VERSION = 1
_ROW = re.compile(rf"[0-8.F?r@*RX]{{1,{MAX_WIDTH}}}")


class _NewerError(OSError):
    """A later release wrote the file."""


def load() -> SeenPosition | None:
    """Return None if no position has been kept. Raise OSError if the file cannot be read."""
    try:
        data = read_limited(data_path(NAME), MAX_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return None
    try:
        return _from_json(json.loads(data))
    except (ValueError, TypeError, KeyError, RecursionError):
        raise OSError("the file is damaged") from None


def save(position: SeenPosition) -> None:
    """Replace the position that is kept, unless a later release wrote it. Raise OSError on failure."""
    try:
        load()
    except _NewerError:
        raise
    except OSError:
        pass
    os.makedirs(data_path(), exist_ok=True)
    stored = {"version": _VERSION, "mines": position.mines, "rows": position.rows}
    write_whole(data_path(NAME), json.dumps(stored, indent=1).encode() + b"\n")


def _from_json(stored: Any) -> SeenPosition:
    if stored["version"] > _VERSION:
        raise _NewerError("a newer msweep wrote the file")
    rows, mines = stored["rows"], stored["mines"]
    is_grid = isinstance(rows, list) and all(map(_ROW.fullmatch, rows)) and len(set(map(len, rows))) == 1
    if not is_grid or not (mines is None or (type(mines) is int and mines >= 0)):
        raise ValueError
    return SeenPosition(rows, mines)
