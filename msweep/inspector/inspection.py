"""The moment that the inspector shows, as a source changes and as the user steps through its moves."""

from msweep.engine.errors import check_range
from msweep.engine.recording import Recording
from msweep.engine.timeline import Timeline
from msweep.formats.errors import BadFileError
from msweep.inspector.sighting import Sighting
from msweep.inspector.snapshot import Snapshot


class Inspection:
    """At the last move of a game it follows the source. At any earlier move it stays where it is."""

    def __init__(self, sighting: Sighting, moves_made: int | None = None) -> None:
        self._timeline: Timeline | None = None
        self._put_off: Sighting | None = None  # Another game, which began while this one was stepped back.
        self.snapshot = Snapshot(sighting, {})
        if sighting.recording:
            self._timeline = Timeline(sighting.recording)
            self.seek(len(self._timeline) if moves_made is None else moves_made)

    @property
    def is_following(self) -> bool:
        return self._timeline is None or self._timeline.position == len(self._timeline)

    def see(self, sighting: Sighting) -> None:
        """Take a newer look at the source."""
        timeline, recording, was_following = self._timeline, sighting.recording, self.is_following
        self._put_off = None
        if timeline is not None and recording and _goes_on(timeline.recording, recording):
            timeline.recording = recording
            self.seek(len(timeline) if was_following else timeline.position)
        elif not was_following:
            self._put_off = sighting
        elif recording:
            self._timeline, self.snapshot = Timeline(recording), Snapshot(sighting, {})
            self.seek(len(self._timeline))
        else:
            self._timeline, self.snapshot = None, Snapshot.since(self.snapshot.sighting, sighting)

    def seek(self, moves_made: int) -> None:
        """Go to a move, or to the nearer end. Without moves, stay."""
        if self._timeline is None:
            return
        self._timeline.seek(moves_made)
        self.snapshot = Snapshot.on_timeline(self.snapshot.sighting, self._timeline)
        if self._put_off and self.is_following:
            self.see(self._put_off)


def check_move(sighting: Sighting, moves_made: int, what: str) -> int:
    if sighting.recording is None:
        name = sighting.origin if sighting.origin[-1].isdigit() else f"this {sighting.origin}"
        raise BadFileError(f"{name} has no moves: only a saved game or a replay has them")
    return check_range(what, moves_made, 0, len(sighting.recording.steps))


def _goes_on(old: Recording, new: Recording) -> bool:
    return old.setup == new.setup and old.steps == new.steps[: len(old.steps)]
