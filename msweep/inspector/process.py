"""Reading another process's memory, without stopping it or writing to it, and how Linux does that."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

from msweep.engine.errors import MsweepError

INSTEAD = "or use 'msweep inspect' with no --pid for a game of msweep, or with a dump file"


class ProcessError(MsweepError):
    """The system will not let us read the process."""


class Process(Protocol):
    def regions(self) -> Iterator[range]:
        """The addresses of its writable memory, where a board must be."""

    def read(self, address: int, size: int) -> bytes:
        """Fewer bytes than `size` where the memory ends or cannot be read."""

    def is_running(self) -> bool: ...


def no_such_process(pid: int) -> ProcessError:
    return ProcessError(f"there is no process {pid} running: check the id, {INSTEAD}")


class LinuxProcess:
    def __init__(self, pid: int) -> None:
        self._folder = f"/proc/{pid}"
        if not self.is_running():
            raise no_such_process(pid)
        try:
            self._memory = open(f"{self._folder}/mem", "rb", buffering=0)  # noqa: SIM115 - open while we watch
        except PermissionError:
            raise ProcessError(f"process {pid} {self._why_refused()}, {INSTEAD}") from None
        except (FileNotFoundError, ProcessLookupError):
            raise no_such_process(pid) from None

    def regions(self) -> Iterator[range]:
        with suppress(OSError), open(f"{self._folder}/maps", "rb") as maps:
            for line in maps.readlines():
                span, rights, *rest = line.split()
                # Reading a device's memory can have effects of its own.
                if rights.startswith(b"rw") and not (
                    rest[-1].startswith(b"/dev/") and b"/shm/" not in rest[-1]
                ):
                    yield range(*(int(end, 16) for end in span.split(b"-")))

    def read(self, address: int, size: int) -> bytes:
        try:
            self._memory.seek(address)
            return self._memory.read(size)
        except (OSError, OverflowError):
            return b""

    def is_running(self) -> bool:
        try:
            with open(f"{self._folder}/stat", "rb") as status:
                return status.read().rpartition(b")")[2].split()[:1] not in ([b"Z"], [b"X"], [])
        except OSError:
            return False

    def _why_refused(self) -> str:
        with suppress(OSError):
            if sys.platform == "linux" and os.stat(self._folder).st_uid != os.geteuid():
                return "belongs to another user: run this as that user or with sudo"
        with suppress(OSError), open("/proc/sys/kernel/yama/ptrace_scope") as setting:
            if (scope := setting.read().strip()) != "0":
                return f"is protected by the system's ptrace scope of {scope}: run this with sudo"
        return "is protected by the system: run this with sudo"
