"""What goes into a reader, and what comes out."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from msweep.engine.recording import Recording
from msweep.formats.boards.grids.legend import Legend
from msweep.formats.decoding import as_text
from msweep.formats.dumps.memory import Finding


class InputFile:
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


class Part(NamedTuple):
    """One of several grids in a file. It is read only if chosen, so that a fault in another does no harm."""

    summary: str  # enough to tell it from the others
    read: Callable[[], Document]


class Document(NamedTuple):
    kind: str  # as a message names it
    findings: list[Finding]
    recording: Recording | None = None
    position: Sight | None = None
    parts: tuple[Part, ...] = ()  # in place of all of the above
    usual_part: Part | None = None  # the one to take if the user chooses none

    @classmethod
    def of_parts(cls, parts: list[Part], usual: Part | None = None) -> Document:
        if len(parts) == 1:
            return parts[0].read()
        return cls("text", [], parts=tuple(parts), usual_part=usual)

    @classmethod
    def of_recording(cls, kind: str, recording: Recording) -> Document:
        game = recording.run()
        return cls(kind, [Finding(game.field, placed=game.placed, notes=recording.notes)], recording)


Source = InputFile  # The RAWVF reader still imports this name.
