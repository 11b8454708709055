"""What one look at a source gives."""

from __future__ import annotations

from typing import NamedTuple

from msweep.engine.moves import State
from msweep.engine.recording import Recording
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError


class NoGameYetError(BadFileError):
    """The source is sound but has no game just now, so a watch can wait for one."""


class Sighting(NamedTuple):
    origin: str  # Where the field was found, as in "hex dump".
    finding: Finding
    recording: Recording | None = None  # The moves that led to the field, if the source has them.
    state: State | None = None  # A file's name says enough, so only a saved game's title has this.

    @classmethod
    def of_game(cls, origin: str, recording: Recording) -> Sighting:
        game = recording.run()
        return cls(origin, Finding(game.field, placed=game.placed), recording, game.state)
