"""Writes the file that a command was asked for."""

from msweep.formats.errors import BadFileError
from msweep.storage.files import write_whole
from msweep.text import reason


def write_output(path: str, data: bytes, overwrite: bool) -> None:
    try:
        write_whole(path, data, overwrite)
    except FileExistsError:
        raise
    except OSError as error:
        raise BadFileError(f"cannot write {path}: {reason(error)}") from None
