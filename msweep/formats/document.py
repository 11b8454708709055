"""What goes into a reader, and what comes out."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from msweep.engine.recording import Recording
from msweep.formats.boards.grids.spellings import Legend
from msweep.formats.decoding import decode
from msweep.formats.dumps.memory import Finding

_HEAD_CHARACTERS = 1 << 18  # Room for much prose above a board.
SAMPLE_BYTES = 4096  # Enough to tell text from a binary file.


class InputFile:
    """A file's content, and what the user said about it."""

    def __init__(self, data: bytes, prefer_position: bool = False, legend: Legend | None = None) -> None:
        self.data = data
        self.prefer_position = prefer_position
        self.legend = legend or {}

    @cached_property
    def text(self) -> str:
        """The file as text, or an empty string if it is binary."""
        start = decode(self.data[:SAMPLE_BYTES]).rstrip("\0")
        # Debuggers' text columns do carry control characters, so some are allowed.
        controls = sum(char < " " and not char.isspace() for char in start)
        is_binary = not start or "\0" in start or controls * 3 > len(start)
        return "" if is_binary else decode(self.data).rstrip("\0")

    @cached_property
    def head(self) -> str:
        return self.text[:_HEAD_CHARACTERS]


class SeenPosition(NamedTuple):
    """What a player sees of a board, which does not say where the mines are."""

    rows: list[str]  # In msweep's spelling.
    mines: int | None = None  # The total, if the file states it.
    notes: tuple[str, ...] = ()


class Excerpt(NamedTuple):
    """One of a file's grids. It is read only if chosen, so that a fault in another does no harm."""

    summary: str  # Tells it from the others in a list of choices.
    read: Callable[[], Document]


class Document(NamedTuple):
    """All that a file holds: fields, a recorded game, a position, or parts to choose from."""

    kind: str  # What messages call the file.
    findings: list[Finding]
    recording: Recording | None = None
    position: SeenPosition | None = None
    parts: tuple[Excerpt, ...] = ()
    usual_part: Excerpt | None = None  # Taken if the user chooses none.

    @classmethod
    def of_parts(cls, parts: list[Excerpt], usual: Excerpt | None = None) -> Document:
        if len(parts) == 1:
            return parts[0].read()
        return cls("text", [], parts=tuple(parts), usual_part=usual)
