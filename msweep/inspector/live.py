"""Find the board in a running process."""

import re
import sys
from collections.abc import Iterator

from msweep.engine.cells import MAX_HEIGHT, MAX_WIDTH, MINE, STRIDE
from msweep.formats import opening
from msweep.formats.detect import NO_FIELD
from msweep.formats.document import Document
from msweep.formats.dumps import winmine
from msweep.formats.dumps.board_pointer import AVAILABLE, LAYOUT, MAGIC
from msweep.formats.dumps.extraction import Candidate, Outline
from msweep.formats.dumps.memory import Finding, Memory
from msweep.formats.dumps.ring import best_of, find_fields
from msweep.formats.dumps.scan import CHUNK_BYTES, MAX_ROWS, scan
from msweep.formats.errors import BadFileError
from msweep.inspector.process import INSTEAD, LinuxProcess, Process, ProcessError
from msweep.inspector.sighting import NoGameYetError, Sighting

_POINTER_START = re.compile(re.escape(MAGIC) + b"(?=(.{8}))", re.DOTALL)  # Its own address follows the magic.


def _open_process(pid: int) -> Process:
    if sys.platform == "win32":
        if not AVAILABLE:
            raise ProcessError(f"--pid needs ctypes, which this Python lacks: use another Python, {INSTEAD}")
        from msweep.inspector.process_windows import WindowsProcess

        return WindowsProcess(pid)
    if not sys.platform.startswith("linux"):
        raise ProcessError(f"--pid works on Linux and Windows only: run it there, {INSTEAD}")
    return LinuxProcess(pid)


class LiveBoard:
    """A process as a source. It is searched once, and after that read only where the board was.

    A running msweep points to its board with `board_pointer`. Any other process is searched for rings.
    """

    def __init__(self, pid: int, number: int | None) -> None:
        self._process = _open_process(pid)
        self._name = f"process {pid}"
        self._number = number
        self._pointer: int | None = None
        self._copies: dict[int, Memory] = {}  # By address. The first is shown.
        self._followed: tuple[bytes, Finding] | None = None  # The last record, and what it led to.

    def look(self) -> Sighting:
        if self._copies:
            return Sighting(self._name, self._look_again())
        self._pointer = self._pointer or self._find_pointer()
        return Sighting(self._name, self._follow(self._pointer) if self._pointer else self._find_ring())

    def stamp(self) -> object:
        # Memory has no time of change, so every stamp differs from the last.
        return object() if self._process.is_running() else None

    def _find_pointer(self) -> int | None:
        for region in self._process.regions():
            for start in region[::CHUNK_BYTES]:
                data = self._process.read(start, min(CHUNK_BYTES + LAYOUT.size, region.stop - start))
                for record in _POINTER_START.finditer(data):
                    if int.from_bytes(record[1], "little") == start + record.start():
                        return start + record.start()
        return None

    def _follow(self, pointer: int) -> Finding:
        record = self._process.read(pointer, LAYOUT.size)
        _, _, address, width, height, mines = LAYOUT.unpack(record.ljust(LAYOUT.size, b"\0"))
        if address and 0 < width <= MAX_WIDTH and 0 < height <= MAX_HEIGHT:
            memory = Memory(self._process.read(address, (height + 2) * STRIDE), address)
            # If the record has changed meanwhile, these are the bytes of a game that has just ended.
            if self._process.read(pointer, LAYOUT.size) == record:
                if not self._followed or (self._followed[0], self._followed[1].source) != (record, memory):
                    finding = Candidate(memory, Outline(0, width, height)).read()
                    placed = not mines or bool(finding.field.count(MINE))
                    self._followed = record, finding._replace(placed=placed)
                return self._followed[1]
        raise NoGameYetError(f"{self._name} is msweep, but has no game open: start one")

    def _find_ring(self) -> Finding:
        findings = best_of(finding for region in self._process.regions() for finding in self._search(region))
        if not findings:
            raise BadFileError(f"{self._name} has {NO_FIELD}; is a game open in it?")
        finding = opening.choose(Document("process", findings), self._number)
        watched = [finding] if self._number else findings
        self._copies = {each.memory.address: each.memory for each in watched}
        return finding

    def _search(self, region: range) -> Iterator[Finding]:
        position = region.start

        def read_into(space: memoryview) -> int:
            nonlocal position
            data = self._process.read(position, min(len(space), region.stop - position))
            space[: len(data)] = data
            position += len(data)
            return len(data)

        return scan(read_into, region.start)

    def _look_again(self) -> Finding:
        """Read the copies again. They were equal at first, so one that changes is the one in play."""
        found = [finding for address in self._copies for finding in self._fields_at(address)[:1]]
        changed = [each for each in found if each.memory != self._copies[each.memory.address]]
        self._copies = {each.memory.address: each.memory for each in changed or found}
        if not found:
            raise BadFileError("the field has gone from where it was")
        return (changed or found)[0]

    def _fields_at(self, address: int) -> list[Finding]:
        header = self._process.read(address - winmine.HEADER_BYTES, winmine.HEADER_BYTES)
        # Windows reads all or nothing, and the memory may end soon after a small board, so try less in turn.
        reads = (self._process.read(address, rows * STRIDE) for rows in (MAX_ROWS + 2, 101, 27))
        nearby = find_fields(Memory(header + next(filter(None, reads), b""), address - len(header)))
        return best_of(finding for finding in nearby if finding.memory.address == address)
