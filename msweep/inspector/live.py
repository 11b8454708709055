"""Finds the board in a running process."""

from __future__ import annotations

import sys
from collections.abc import Iterator

from msweep.engine.cells import MAX_HEIGHT, MAX_WIDTH, MINE, STRIDE
from msweep.formats import opening
from msweep.formats.detect import NO_FIELD, Document
from msweep.formats.dumps import board_pointer, winmine
from msweep.formats.dumps.extraction import Outline, extract_field
from msweep.formats.dumps.memory import Finding, Memory
from msweep.formats.dumps.ring import best_of, find_fields
from msweep.formats.dumps.scan import CHUNK_BYTES, MAX_ROWS, scan
from msweep.formats.errors import BadFileError
from msweep.inspector.process import INSTEAD, LinuxProcess, Process, ProcessError


def _open_process(pid: int) -> Process:
    if sys.platform == "win32":
        if not board_pointer.AVAILABLE:
            raise ProcessError(f"--pid needs ctypes, which this Python lacks: use another Python, {INSTEAD}")
        from msweep.inspector.process_windows import WindowsProcess

        return WindowsProcess(pid)
    if not sys.platform.startswith("linux"):
        raise ProcessError(f"--pid works on Linux and Windows only: run it there, {INSTEAD}")
    return LinuxProcess(pid)


class LiveBoard:
    """Searches once, and after that looks only where the board was."""

    def __init__(self, pid: int, number: int | None) -> None:
        self.process = _open_process(pid)
        self._pid = pid
        self._number = number
        self._pointer: int | None = None
        self._copies: dict[int, Memory] = {}  # by address; the one to show is first

    def find(self) -> Finding:
        if self._pointer is None and not self._copies:
            self._pointer = self._find_pointer()
        if self._pointer is not None:
            return self._follow(self._pointer)
        if self._copies:
            return self._look_again()
        findings = best_of(finding for region in self.process.regions() for finding in self._search(region))
        if not findings:
            raise BadFileError(f"process {self._pid} has {NO_FIELD}; is a game open in it?")
        finding = opening.choose(Document("process", findings), self._number)
        self._copies = {
            each.memory.address: each.memory for each in ([finding] if self._number else findings)
        }
        return finding

    def _find_pointer(self) -> int | None:
        for region in self.process.regions():
            for start in region[::CHUNK_BYTES]:
                data = self.process.read(
                    start, min(CHUNK_BYTES + board_pointer.LAYOUT.size, region.stop - start)
                )
                at = data.find(board_pointer.MAGIC)
                while 0 <= at <= len(data) - board_pointer.LAYOUT.size:
                    if board_pointer.LAYOUT.unpack_from(data, at)[1] == start + at:
                        return start + at
                    at = data.find(board_pointer.MAGIC, at + 1)
        return None

    def _follow(self, at: int) -> Finding:
        record = self.process.read(at, board_pointer.LAYOUT.size)
        _, _, address, width, height, mines = board_pointer.LAYOUT.unpack(
            record.ljust(board_pointer.LAYOUT.size, b"\0")
        )
        finding = None
        if address and 0 < width <= MAX_WIDTH and 0 < height <= MAX_HEIGHT:
            data = self.process.read(address, (height + 2) * STRIDE)
            finding = extract_field(Memory(data, address), Outline(0, width, height), certain=True)
        # A pointer that changed meanwhile means that the bytes were of a game just ended.
        if finding is None or self.process.read(at, board_pointer.LAYOUT.size) != record:
            raise BadFileError(f"process {self._pid} is msweep, but has no game open: start one")
        return finding._replace(placed=not mines or bool(finding.field.count(MINE)))

    def _search(self, region: range) -> Iterator[Finding]:
        position = region.start

        def read_into(space: memoryview) -> int:
            nonlocal position
            data = self.process.read(position, min(len(space), region.stop - position))
            space[: len(data)] = data
            position += len(data)
            return len(data)

        return scan(read_into, region.start)

    def _look_again(self) -> Finding:
        """Of copies that were equal, the one that changes is the one in play."""
        found = [finding for address in self._copies for finding in self._fields_at(address)[:1]]
        changed = [each for each in found if each.memory != self._copies[each.memory.address]]
        self._copies = {each.memory.address: each.memory for each in changed or found}
        if not found:
            raise BadFileError("the field has gone from where it was")
        return (changed or found)[0]

    def _fields_at(self, address: int) -> list[Finding]:
        header = self.process.read(address - winmine.HEADER.size, winmine.HEADER.size)
        # Windows reads all or nothing, and the memory may end soon after a small board.
        reads = (self.process.read(address, rows * STRIDE) for rows in (MAX_ROWS + 2, 101, 27))
        nearby = find_fields(Memory(header + next(filter(None, reads), b""), address - len(header)))
        return best_of(finding for finding in nearby if finding.memory.address == address)
