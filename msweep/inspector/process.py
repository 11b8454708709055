"""Read another process's memory on Linux, without stopping it or writing to it."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

from msweep.engine.errors import MsweepError

INSTEAD = "or use 'msweep inspect' with no --pid for a game of msweep, or with a dump file"
PTRACE_SCOPE_FILE = "/proc/sys/kernel/yama/ptrace_scope"


class ProcessError(MsweepError):
    """The system will not let us read the process."""


class Process(Protocol):
    """One platform's way to read a process."""

    def regions(self) -> Iterator[range]:
        """Yield the ranges of writable memory, since a board can only be there."""

    def read(self, address: int, size: int) -> bytes:
        """Read `size` bytes, or fewer if the memory ends or cannot be read."""

    def is_running(self) -> bool: ...


def no_such_process(pid: int) -> ProcessError:
    return ProcessError(f"there is no process {pid} running: check the id, {INSTEAD}")


class LinuxProcess:
    def __init__(self, pid: int) -> None:
        self._folder = f"/proc/{pid}"
        if not self.is_running():
            raise no_such_process(pid)
        try:
            # The file stays open for as long as the process is watched.
            self._memory = open(f"{self._folder}/mem", "rb", buffering=0)  # noqa: SIM115
        except PermissionError:
            raise ProcessError(f"process {pid} {_why_refused(self._folder)}, {INSTEAD}") from None
        except (FileNotFoundError, ProcessLookupError):
            raise no_such_process(pid) from None

    def regions(self) -> Iterator[range]:
        with suppress(OSError), open(f"{self._folder}/maps", "rb") as maps:
            for line in maps.readlines():
                #   7f3a1c000000-7f3a1c021000 rw-p 00000000 00:00 0    [heap]
                span, rights, *_, name = line.split()
                is_device = name.startswith(b"/dev/") and b"/shm/" not in name
                if rights.startswith(b"rw") and not is_device:  # Reading a device can have side effects.
                    yield range(*(int(end, 16) for end in span.split(b"-")))

    def read(self, address: int, size: int) -> bytes:
        try:
            self._memory.seek(address)
            return self._memory.read(size)
        except (OSError, OverflowError):
            return b""

    def is_running(self) -> bool:
        #   4242 (python3) S ...     The letter after the name is Z or X once the process has ended.
        try:
            with open(f"{self._folder}/stat", "rb") as status:
                return status.read().rpartition(b")")[2].split()[:1] not in ([b"Z"], [b"X"], [])
        except OSError:
            return False


def _why_refused(folder: str) -> str:
    """Say why Linux refused to show the process in this /proc folder, and advise only what can help."""
    scope, user = "0", 0
    if sys.platform == "linux":  # Always so, but the types are checked for Windows too.
        user = os.geteuid()
    with suppress(OSError), open(PTRACE_SCOPE_FILE) as setting:  # A kernel without Yama has no such file.
        scope = setting.read().strip()
    by_scope = f"is protected by the system's ptrace scope of {scope}"
    if scope == "3":
        return f"{by_scope}, even from root: lower kernel.yama.ptrace_scope in /etc/sysctl.d and reboot"
    if user == 0:
        return "is protected even from root, so sudo cannot help: in a container, allow CAP_SYS_PTRACE"
    if scope != "0":  # At scopes 1 and 2, being the process's owner is not enough.
        return f"{by_scope}: run this with sudo"
    with suppress(OSError):
        if os.stat(folder).st_uid != user:
            return "belongs to another user: run this as that user or with sudo"
    return "is protected by the system: run this with sudo"
