"""Progress in training, kept in one small file that is replaced whole after each answer."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable
from statistics import median
from typing import Any, NamedTuple
from zlib import crc32

from msweep.engine.cells import Cell
from msweep.storage.files import TRAINING, data_path, locked, read_limited, write_whole
from msweep.text import printable, reason, whole_number

MAX_BYTES = 16 << 20
_NAME, _VERSION = "msweep-training", 2  # The first line has these, and the CRC-32 of the JSON that follows.


class PuzzleBoard(NamedTuple):
    """All that it takes to set a puzzle again, even if a later release deals other puzzles."""

    topic: str
    rows: tuple[str, ...]  # What the player sees.
    layout: tuple[str, ...]  # `*` for a mine, `R` for a rewind mine and `.` for the rest.
    mistake: Cell | None = None  # The cell that the player wrongly opened in a real game.
    chord: Cell | None = None  # The number whose chord opened it, if it was a chord.


class TopicResult(NamedTuple):
    topic: str
    tried: int = 0
    right: int = 0
    recent: str = ""  # `+` for a right answer and `-` for a wrong one, the latest last.
    recent_ms: tuple[int, ...] = ()

    @property
    def median_ms(self) -> int | None:
        """The median time of the recent answers, right or wrong. Version 1 timed none."""
        return round(median(self.recent_ms)) if self.recent_ms else None


class MissedPuzzle(NamedTuple):
    board: PuzzleBoard
    right_since: int  # Right answers since the last miss.
    due: int  # The number of the round in which it returns.


class RushRecord(NamedTuple):
    topic: str | None = None  # None for rushes through all topics.
    played: int = 0
    best: int = 0


class TrainingProgress(NamedTuple):
    rounds: int = 0
    results: tuple[TopicResult, ...] = ()  # Only of the topics that have been tried.
    missed: tuple[MissedPuzzle, ...] = ()
    mistakes_seen: tuple[int, ...] = ()  # Checksums of the own mistakes that have been set.
    rushes: tuple[RushRecord, ...] = ()

    @property
    def rush(self) -> RushRecord:
        """All rushes together, whatever their topic."""
        best = max((each.best for each in self.rushes), default=0)
        return RushRecord(None, sum(each.played for each in self.rushes), best)

    def result_in(self, topic: str) -> TopicResult:
        return next((each for each in self.results if each.topic == topic), TopicResult(topic))

    def rush_in(self, topic: str | None) -> RushRecord:
        return next((each for each in self.rushes if each.topic == topic), RushRecord(topic))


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
    number = whole_number(version) if name == _NAME else None
    if number and number > _VERSION:
        raise OSError("a newer msweep wrote the file")
    try:
        if number not in (1, _VERSION) or checksum != f"{crc32(body):08x}":
            raise ValueError
        stored = json.loads(body)
        return _from_json(_from_version_1(stored) if number == 1 else stored)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise _DamagedError("the file is damaged") from None


def _from_version_1(stored: Any) -> Any:
    return stored | {
        "results": [each | {"recent_ms": []} for each in stored["results"]],
        "missed": [each | {"board": each["board"] | {"chord": None}} for each in stored["missed"]],
        "rushes": [],
    }


def _as_json(progress: TrainingProgress) -> dict[str, object]:
    return {
        "rounds": progress.rounds,
        "results": [
            {"topic": topic, "tried": tried, "right": right, "recent": recent, "recent_ms": recent_ms}
            for topic, tried, right, recent, recent_ms in progress.results
        ],
        "missed": [
            {"board": _board_as_json(board), "right_since": right_since, "due": due}
            for board, right_since, due in progress.missed
        ],
        "mistakes_seen": progress.mistakes_seen,
        "rushes": [
            {"topic": topic, "played": played, "best": best} for topic, played, best in progress.rushes
        ],
    }


def _board_as_json(board: PuzzleBoard) -> dict[str, object]:
    topic, rows, layout, mistake, chord = board
    return {"topic": topic, "rows": rows, "layout": layout, "mistake": mistake, "chord": chord}


def _from_json(stored: Any) -> TrainingProgress:
    return TrainingProgress(
        _count(stored["rounds"]),
        tuple(map(_result, stored["results"])),
        tuple(map(_missed, stored["missed"])),
        tuple(map(_count, stored["mistakes_seen"])),
        tuple(map(_rush, stored["rushes"])),
    )


def _result(stored: Any) -> TopicResult:
    tried, right = _count(stored["tried"]), _count(stored["right"])
    recent_ms = tuple(map(_count, stored["recent_ms"]))
    return TopicResult(_text(stored["topic"]), tried, right, _text(stored["recent"]), recent_ms)


def _missed(stored: Any) -> MissedPuzzle:
    return MissedPuzzle(_board(stored["board"]), _count(stored["right_since"]), _count(stored["due"]))


def _rush(stored: Any) -> RushRecord:
    topic = None if stored["topic"] is None else _text(stored["topic"])
    return RushRecord(topic, _count(stored["played"]), _count(stored["best"]))


def _board(stored: Any) -> PuzzleBoard:
    rows, layout = (tuple(map(_text, stored[key])) for key in ("rows", "layout"))
    return PuzzleBoard(_text(stored["topic"]), rows, layout, _cell(stored["mistake"]), _cell(stored["chord"]))


def _cell(stored: Any) -> Cell | None:
    if stored is None:
        return None
    x, y = map(_count, stored)
    return x, y


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value < 1 << 53:
        raise ValueError
    return value


def _text(value: object) -> str:
    if not (isinstance(value, str) and value.isascii() and value.isprintable()):
        raise ValueError
    return value
