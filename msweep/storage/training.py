"""The player's progress in training is kept in one small file, which is replaced whole after each answer."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable
from typing import Any, NamedTuple
from zlib import crc32

from msweep.engine.cells import Cell
from msweep.storage.files import TRAINING, data_path, locked, read_limited, write_whole
from msweep.text import printable, reason, whole_number

MAX_BYTES = 16 << 20
_NAME, _VERSION = "msweep-training", 1  # The first line has these, and the CRC-32 of the JSON that follows.


class PuzzleBoard(NamedTuple):
    """This is all that it takes to set a puzzle again, even if a later release deals other puzzles."""

    topic: str
    rows: tuple[str, ...]  # The player sees these.
    layout: tuple[str, ...]  # These rows have `*` for a mine, `R` for a rewind mine and `.` for the rest.
    mistake: Cell | None = None  # In a real game, the player wrongly opened this cell.


class TopicResult(NamedTuple):
    topic: str
    tried: int = 0
    right: int = 0
    recent: str = ""  # The latest answers end this: `+` was right and `-` was wrong.


class MissedPuzzle(NamedTuple):
    board: PuzzleBoard
    right_since: int  # The player has got it right this often since missing it.
    due: int  # It returns in the round of this number.


class TrainingProgress(NamedTuple):
    rounds: int = 0
    results: tuple[TopicResult, ...] = ()  # Only topics that have been tried are here.
    missed: tuple[MissedPuzzle, ...] = ()
    mistakes_seen: tuple[int, ...] = ()  # These are checksums of the own mistakes that have been set.

    def result_in(self, topic: str) -> TopicResult:
        return next((each for each in self.results if each.topic == topic), TopicResult(topic))


class _DamagedError(OSError):
    """The file is neither sound nor of a newer version."""


def load(warn: Callable[[str], None]) -> TrainingProgress:
    """Read the progress without writing anything. If it cannot be read, say why and give an empty one."""
    try:
        return _read()
    except OSError as error:
        warn(
            f"Cannot read your training progress: {reason(error)}. It is at {printable(data_path(TRAINING))}"
        )
        return TrainingProgress()


def change(
    update: Callable[[TrainingProgress], TrainingProgress], warn: Callable[[str], None]
) -> TrainingProgress | None:
    """Update the file as it is now, so that two terminals lose no answer. Return None if that failed."""
    path = data_path(TRAINING)
    try:
        with locked(path):
            progress = update(_read_or_move_aside(warn))
            body = json.dumps(_as_json(progress)).encode() + b"\n"
            write_whole(path, f"{_NAME} {_VERSION} {crc32(body):08x}\n".encode() + body)
    except OSError as error:
        warn(f"Your training progress is not saved: {reason(error)}.")
        return None
    return progress


def _read_or_move_aside(warn: Callable[[str], None]) -> TrainingProgress:
    try:
        return _read()
    except _DamagedError:
        kept = data_path(f"{TRAINING}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}")
        os.rename(data_path(TRAINING), kept)
        warn(f"Your training progress starts afresh. The damaged file is kept at {printable(kept)}")
        return TrainingProgress()


def _read() -> TrainingProgress:
    try:
        header, _, body = read_limited(data_path(TRAINING), MAX_BYTES).partition(b"\n")
    except (FileNotFoundError, NotADirectoryError):
        return TrainingProgress()
    name, version, checksum, *_ = *header[:80].decode("ascii", "replace").split(), "", "", ""
    if name == _NAME and (whole_number(version) or 0) > _VERSION:
        raise OSError("a newer msweep wrote the file")
    try:
        if (name, version, checksum) != (_NAME, str(_VERSION), f"{crc32(body):08x}"):
            raise ValueError
        return _from_json(json.loads(body))
    except (ValueError, TypeError, KeyError, RecursionError):
        raise _DamagedError("the file is damaged") from None


def _as_json(progress: TrainingProgress) -> dict[str, object]:
    return progress._asdict() | {
        "results": [each._asdict() for each in progress.results],
        "missed": [each._asdict() | {"board": each.board._asdict()} for each in progress.missed],
    }


def _from_json(stored: Any) -> TrainingProgress:
    """Values are read by name, so a new key needs no new version."""
    results = (
        TopicResult(_text(each["topic"]), _count(each["tried"]), _count(each["right"]), _text(each["recent"]))
        for each in stored["results"]
    )
    missed = (
        MissedPuzzle(_board(each["board"]), _count(each["right_since"]), _count(each["due"]))
        for each in stored["missed"]
    )
    seen = map(_count, stored["mistakes_seen"])
    return TrainingProgress(_count(stored["rounds"]), tuple(results), tuple(missed), tuple(seen))


def _board(stored: Any) -> PuzzleBoard:
    rows, layout = (tuple(map(_text, stored[key])) for key in ("rows", "layout"))
    if stored["mistake"] is None:
        return PuzzleBoard(_text(stored["topic"]), rows, layout)
    x, y = map(_count, stored["mistake"])
    return PuzzleBoard(_text(stored["topic"]), rows, layout, (x, y))


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value < 1 << 53:
        raise ValueError
    return value


def _text(value: object) -> str:
    if not (isinstance(value, str) and value.isascii() and value.isprintable()):
        raise ValueError
    return value
