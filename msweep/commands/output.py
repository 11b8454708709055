"""Write a command's output file, and notice when nothing reads its standard output any more."""

import os
import select
import stat
import sys
import time

from msweep.formats.errors import BadFileError
from msweep.storage.files import write_whole
from msweep.text import reason


def write_output(path: str, data: bytes, overwrite: bool) -> None:
    try:
        write_whole(path, data, overwrite)
    except FileExistsError:
        raise  # The caller knows how its user can allow the overwrite.
    except OSError as error:
        raise BadFileError(f"cannot write {path}: {reason(error)}") from None


def wait_while_read(seconds: float) -> bool:
    """Sleep and return True. Return False as soon as the reader of a pipe has left, as `head` does."""
    if sys.platform != "win32":  # On Windows, only the next write can tell.
        mode = os.fstat(sys.stdout.fileno()).st_mode
        if stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode):
            poller = select.poll()
            poller.register(sys.stdout, select.POLLERR | select.POLLHUP)
            return not poller.poll(seconds * 1000)
    time.sleep(seconds)
    return True
