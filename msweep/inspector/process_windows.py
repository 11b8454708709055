"""Read another process's memory on Windows, through kernel32."""

import ctypes
import sys
from collections.abc import Iterator
from ctypes import wintypes

from msweep.inspector.process import INSTEAD, ProcessError, no_such_process

assert sys.platform == "win32"

_REFUSED = "is protected or another user's: run this as administrator"
_QUERY_AND_READ = 0x0400 | 0x0010
_ACCESS_DENIED = 5
_STILL_ACTIVE = 259
_COMMITTED = 0x1000
_WRITABLE = 0x04 | 0x08 | 0x40 | 0x80
_GUARDED = 0x100  # Touching a guard page would disturb the process.


class _Region(ctypes.Structure):
    """Windows' MEMORY_BASIC_INFORMATION."""

    _fields_ = (
        ("start", ctypes.c_size_t),
        ("allocation", ctypes.c_size_t),
        ("first_rights", wintypes.DWORD),
        ("size", ctypes.c_size_t),
        ("state", wintypes.DWORD),
        ("rights", wintypes.DWORD),
        ("kind", wintypes.DWORD),
    )


class WindowsProcess:
    def __init__(self, pid: int) -> None:
        self._kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        self._kernel.OpenProcess.restype = wintypes.HANDLE
        self._handle = wintypes.HANDLE(self._kernel.OpenProcess(_QUERY_AND_READ, False, pid))
        if not self._handle and ctypes.get_last_error() == _ACCESS_DENIED:
            raise ProcessError(f"process {pid} {_REFUSED}, {INSTEAD}")
        if not self._handle or not self.is_running():
            raise no_such_process(pid)

    def regions(self) -> Iterator[range]:
        region, address = _Region(), 0
        size = ctypes.c_size_t(ctypes.sizeof(region))
        while self._kernel.VirtualQueryEx(self._handle, ctypes.c_void_p(address), ctypes.byref(region), size):
            address = region.start + region.size
            if region.state == _COMMITTED and region.rights & _WRITABLE and not region.rights & _GUARDED:
                yield range(region.start, address)

    def read(self, address: int, size: int) -> bytes:
        buffer, count = ctypes.create_string_buffer(size), ctypes.c_size_t()
        self._kernel.ReadProcessMemory(
            self._handle, ctypes.c_void_p(address), buffer, ctypes.c_size_t(size), ctypes.byref(count)
        )
        return buffer.raw[: count.value]

    def is_running(self) -> bool:
        code = wintypes.DWORD()
        has_answered = self._kernel.GetExitCodeProcess(self._handle, ctypes.byref(code))
        return bool(has_answered) and code.value == _STILL_ACTIVE
