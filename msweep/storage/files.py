"""Find the data folder, and read, write and lock its files safely."""

import os
import stat
import sys
import time
from binascii import crc32
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO

from msweep.formats.decoding import decode
from msweep.formats.replays import journal

JOURNAL_SUFFIX = ".msweep"
SCORES = "scores.db"
SQLITE_SIDE_FILES = ("-journal", "-wal", "-shm")
TRAINING = "training.dat"
WAITING = "waiting"  # The folder of results that are not in the score file yet.
FINAL_SUFFIX = ".final"  # A waiting result so named counts whatever its journal says.
LOCK_WAIT_SECONDS = 0.5
BINARY = getattr(os, "O_BINARY", 0)
_WITHOUT_WAITING = getattr(os, "O_NONBLOCK", 0)  # Opening a FIFO would wait for its other end.
_TEMPORARY_PREFIX, _TEMPORARY_SUFFIX = ".msweep-", ".tmp"


def data_path(*names: str) -> str:
    return os.path.join(os.path.expanduser(os.environ.get("MSWEEP_HOME") or _usual_folder()), *names)


def _usual_folder() -> str:
    # Importing platformdirs takes 20 ms, an eighth of the time to a first frame, so Linux does without it.
    base = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
    if sys.platform.startswith("linux") and os.path.isabs(base):
        return os.path.join(base, "msweep")
    from platformdirs import user_data_dir

    return user_data_dir("msweep", appauthor=False)


def open_regular(path: str, flags: int = os.O_RDONLY) -> int:
    """Return a descriptor for an ordinary file. A FIFO, a device or a folder is refused at once."""
    descriptor = os.open(path, flags | BINARY | _WITHOUT_WAITING, 0o666)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise OSError("it is not an ordinary file")
    return descriptor


def read_limited(path: str, limit: int) -> bytes:
    with open(open_regular(path), "rb") as file:
        return read_all(file, limit)


def read_all(file: BinaryIO, limit: int) -> bytes:
    size = os.fstat(file.fileno()).st_size
    if size > limit:
        raise OSError(f"it is larger than the limit of {limit >> 10} KiB")
    file.seek(0)
    return file.read(size)


def with_checksum(text: str) -> str:
    return f"{text}check {crc32(text.encode(errors='replace')):08x}\n"


def has_right_checksum(text: str) -> bool:
    return text == with_checksum(text.rpartition("check ")[0])


def holds_games_or_scores(path: str) -> bool:
    """Tell whether writing to `path` would destroy a journal, or this data folder's scores or training."""
    is_training = os.path.realpath(path) == os.path.realpath(data_path(TRAINING))
    return is_training or _is_journal(path) or _is_score_file(path)


def _is_journal(path: str) -> bool:
    if not os.path.isfile(path):  # Merely opening a FIFO would be noticed at its other end.
        return False
    try:
        with open(open_regular(path), "rb") as file:
            return journal.resembles(decode(file.read(1024)))
    except OSError:  # The file is locked or private, but a rename would still replace it.
        return os.path.realpath(path).endswith(JOURNAL_SUFFIX)


def _is_score_file(path: str) -> bool:
    """Recognise the score file and those that SQLite or msweep keep beside it, even before they exist."""
    target = os.path.normcase(os.path.realpath(path))
    for scores in (os.path.join(os.path.realpath(data_path()), SCORES), os.path.realpath(data_path(SCORES))):
        stem = os.path.normcase(scores)
        sides = [stem + side for side in SQLITE_SIDE_FILES]
        if target == stem or target in sides or target.startswith(f"{stem}.damaged-"):
            return True
    if os.path.dirname(target) == os.path.normcase(os.path.realpath(data_path(WAITING))):
        return True
    with suppress(OSError):
        return os.path.samefile(path, data_path(SCORES))  # A hard link has another path.
    return False


def write_whole(path: str, data: bytes, overwrite: bool = True) -> None:
    """Leave either all of `data` at `path`, or what was there before. A file keeps its mode."""
    if overwrite and os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as device:  # A rename would replace a device such as /dev/stdout.
            device.write(data)
        return
    path = os.path.realpath(path)
    name = _TEMPORARY_PREFIX + os.urandom(6).hex() + _TEMPORARY_SUFFIX
    temporary = os.path.join(os.path.dirname(path), name)
    try:
        with open(temporary, "xb") as file:
            # The mode comes before the data, so that a private file is never exposed.
            with suppress(OSError):
                os.chmod(temporary, stat.S_IMODE(os.stat(path).st_mode))
            file.write(data)
            file.flush()
            try_lock(file.fileno())  # The lock tells `sweep_temporaries` that the writer is alive.
            os.fsync(file.fileno())
        try:
            (os.replace if overwrite else _rename_if_free)(temporary, path)
        except FileNotFoundError:  # Another game swept it away in a moment when it was not locked.
            write_whole(path, data, overwrite)
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def _rename_if_free(temporary: str, path: str) -> None:
    try:
        os.link(temporary, path)  # Fails if the name is taken, with no gap between the test and the act.
    except OSError:
        if os.path.exists(path):
            raise FileExistsError(path) from None
        os.replace(temporary, path)  # Some file systems have no links.


def sweep_temporaries(folder: str) -> list[str]:
    """Delete what a kill left behind in `write_whole`, and return the folder's other names."""
    names = names_in(folder)
    temporaries = {
        name for name in names if name.startswith(_TEMPORARY_PREFIX) and name.endswith(_TEMPORARY_SUFFIX)
    }
    for path in (os.path.join(folder, name) for name in temporaries):
        with suppress(OSError):
            with open(open_regular(path), "rb") as file:
                is_abandoned = try_lock(file.fileno())
            if is_abandoned:
                os.unlink(path)
    return [name for name in names if name not in temporaries]


def names_in(folder: str) -> list[str]:
    """List a folder. One that is absent or cannot be read counts as empty."""
    with suppress(OSError):
        return os.listdir(folder)
    return []


def try_lock(descriptor: int) -> bool:
    """Claim a file until it is closed or the process dies. Return False if another process has it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # Windows keeps readers out of a locked range, so lock a byte far past the end.
            os.lseek(descriptor, 1 << 30, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except ImportError:  # A Python that was built without fcntl has no locks.
        return True
    except OSError as error:
        # On Unix any other error means a file system without locks, which must not stop a game.
        return not (sys.platform == "win32" or isinstance(error, BlockingIOError))
    return True


@contextmanager
def locked(path: str) -> Iterator[None]:
    """Take turns with other running games at reading, changing and writing `path`.

    It waits for LOCK_WAIT_SECONDS at most, and then raises OSError. Where no lock can be made, as in a
    read-only folder, it goes ahead: the write will then fail with the better message.
    """
    # The lock is on a file of its own, as `write_whole` replaces the one at `path`.
    folder, name = os.path.split(path)
    with ExitStack() as stack:
        descriptor = None
        with suppress(OSError):
            os.makedirs(folder, exist_ok=True)
            descriptor = open_regular(os.path.join(folder, f".{name}.lock"), os.O_RDWR | os.O_CREAT)
            stack.callback(os.close, descriptor)
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while descriptor is not None and not try_lock(descriptor):
            if time.monotonic() > deadline:
                raise OSError("another game is changing the file")
            time.sleep(0.005)
        yield
