"""The data folder, and careful ways to read, write and lock a file."""

import os
import sys
from contextlib import suppress

BINARY = getattr(os, "O_BINARY", 0)


def data_path(*names: str) -> str:
    return os.path.join(os.path.expanduser(os.environ.get("MSWEEP_HOME") or _usual_folder()), *names)


def _usual_folder() -> str:
    # Importing platformdirs takes as long as starting Python, so its plainest answer is given here.
    base = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
    if sys.platform.startswith("linux") and os.path.isabs(base):
        return os.path.join(base, "msweep")
    from platformdirs import user_data_dir

    return user_data_dir("msweep", appauthor=False)


def read_limited(path: str, limit: int) -> bytes:
    with open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size > limit:
            raise OSError(f"it is larger than the limit of {limit >> 10} KiB")
        return file.read(size)


def write_whole(path: str, data: bytes, overwrite: bool = True) -> None:
    """Leave either all of `data` at `path`, or what was there before."""
    if overwrite and os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as device:  # such as /dev/stdout, which a rename would replace
            device.write(data)
        return
    path = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(path), f".msweep-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if overwrite:
            os.replace(draft, path)
        else:
            _rename_if_free(draft, path)
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _rename_if_free(draft: str, path: str) -> None:
    try:
        os.link(draft, path)  # fails if the name is taken, with no gap between the test and the act
    except OSError:
        if os.path.exists(path):
            raise FileExistsError(path) from None
        os.replace(draft, path)  # a file system without links


def try_lock(descriptor: int) -> bool:
    """Claim a file until it is closed or the process dies. False if another process has it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # Windows keeps readers out of a locked range, so lock a byte far past the end.
            os.lseek(descriptor, 1 << 30, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # On Unix any other error means a file system without locks, which must not stop a game.
        return not (sys.platform == "win32" or isinstance(error, BlockingIOError))
    return True
