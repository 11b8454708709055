"""What goes into a reader, and what comes out."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from msweep.engine.recording import Recording
from msweep.formats.boards.legend import Legend
from msweep.formats.decoding import as_text
from msweep.formats.dumps.memory import Finding


class Source:
    """A file's content, and what the user said about it."""

    def __init__(self, data: bytes, prefer_position: bool = False, legend: Legend | None = None) -> None:
        self.data = data
        self.prefer_position = prefer_position
        self.legend = legend

    @cached_property
    def text(self) -> str:
        """Empty if the file is binary."""
        return as_text(self.data) or ""


class Sight(NamedTuple):
    """What a player sees of a board, which does not say where the mines are."""

    rows: list[str]  # in msweep's spelling
    mines: int | None = None  # the total, if the file states it
    notes: tuple[str, ...] = ()


class Document(NamedTuple):
    kind: str  # as a message names it
    findings: list[Finding]
    recording: Recording | None = None
    position: Sight | None = None

    @classmethod
    def of_recording(cls, kind: str, recording: Recording) -> Document:
        game = recording.run()
        return cls(kind, [Finding(game.field, placed=game.placed, notes=recording.notes)], recording)
