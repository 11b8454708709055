"""Step through a recording, forwards and backwards."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from msweep.engine.field import Field
from msweep.engine.game import Phase
from msweep.engine.moves import Outcome, State
from msweep.engine.recording import Recording, Step

_BLOCK_BYTES = 4096


class _PlayedMove(NamedTuple):
    """The outcome of a move, and what is needed to take the move back."""

    outcome: Outcome
    phase: Phase
    offset: int
    overwritten: bytes


class Timeline:
    """`game` stays the same object as it moves. The recording's steps may grow, as they do during play."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.game = recording.setup.start()
        self._played: list[_PlayedMove] = []

    def __len__(self) -> int:
        return len(self.recording.steps)

    @property
    def position(self) -> int:
        """Count the moves that are on the board."""
        return len(self._played)

    @property
    def last_step(self) -> Step | None:
        return self.recording.steps[self.position - 1] if self._played else None

    @property
    def last_outcome(self) -> Outcome | None:
        return self._played[-1].outcome if self._played else None

    def last_overwritten(self) -> dict[int, int]:
        """Map each offset that the last move on the board changed to the byte that was there."""
        if not self._played:
            return {}
        _, _, start, old = self._played[-1]
        new = self.game.field.cells[start : start + len(old)]
        return {start + offset: old[offset] for offset in differences(old, new)}

    @property
    def time_ms(self) -> int:
        """Return when the last move on the board was made."""
        return step.time_ms if (step := self.last_step) else 0

    def forward(self) -> Outcome:
        step, cells = self.recording.steps[self.position], self.game.field.cells
        phase, before = self.game.phase, bytes(cells)
        outcome = self.game.play(step.move, step.dealt)
        start, end = _changed_span(before, cells)
        self._played.append(_PlayedMove(outcome, phase, start, before[start:end]))
        return outcome

    def back(self) -> None:
        made = self._played.pop()
        self.game.field.cells[made.offset : made.offset + len(made.overwritten)] = made.overwritten
        self.game.phase = made.phase

    def seek(self, position: int) -> None:
        """Go to `position`, or to the nearer end if it is out of range."""
        while self.position > max(0, position):
            self.back()
        while self.position < min(position, len(self)):
            self.forward()

    def seek_time(self, time_ms: float) -> None:
        self.seek(bisect_right(self.recording.steps, time_ms, key=lambda step: step.time_ms))

    def so_far(self) -> Recording:
        """Return the game up to this position, so that it can be played on."""
        steps = self.recording.steps[: self.position]
        wasted = tuple(click for click in self.recording.wasted if click.steps_before < self.position)
        return self.recording._replace(steps=steps, wasted=wasted, time_ms=self.time_ms)


def starting_board(recording: Recording) -> Field | None:
    """Return the mines as they lay once the first cell was open, or None if none were ever placed."""
    timeline = Timeline(recording)
    while timeline.game.state is State.READY and timeline.position < len(timeline):
        timeline.forward()
    return timeline.game.field.covered_copy() if timeline.game.placed else None


def differences(before: bytes | bytearray, after: bytes | bytearray) -> Iterator[int]:
    """Yield the offsets at which two buffers differ, as far as the shorter one goes."""
    for block in _changed_blocks(before, after):
        yield from compress(count(block.start), map(ne, before[block], after[block]))


def _changed_blocks(before: bytes | bytearray, after: bytes | bytearray) -> list[slice]:
    blocks = (slice(start, start + _BLOCK_BYTES) for start in range(0, len(before), _BLOCK_BYTES))
    return [block for block in blocks if before[block] != after[block]]


def _changed_span(before: bytes, after: bytearray) -> tuple[int, int]:
    if not (blocks := _changed_blocks(before, after)):
        return 0, 0
    start, span = blocks[0].start, slice(blocks[0].start, blocks[-1].stop)
    difference = int.from_bytes(before[span], "little") ^ int.from_bytes(after[span], "little")
    lowest_bit = difference & -difference
    return start + (lowest_bit.bit_length() - 1) // 8, start + (difference.bit_length() + 7) // 8
