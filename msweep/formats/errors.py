"""Defines the errors of the readers and writers, and the size checks that they share."""

from msweep.engine.cells import MAX_WIDTH
from msweep.engine.errors import MsweepError

# Only a raw memory dump may be larger than this. Real files are under 1 MiB.
MAX_FILE_BYTES = 32 << 20


class BadFileError(MsweepError):
    """A file is damaged, of the wrong kind, or beyond what msweep can hold."""


class BadLegendError(MsweepError):
    """`--legend` is malformed. That is bad usage, not a bad file: exit status 2."""


class CannotHoldError(MsweepError):
    """The format to be written has no way to say something about this game."""


def check_declared_size(kind: str, width: int, height: int, mines: int, max_height: int = 255) -> None:
    """Refuse impossible figures in a header, before anything is built from them."""
    if width > MAX_WIDTH:
        raise BadFileError(
            f"this {kind} has a width of {width}, and msweep holds boards up to {MAX_WIDTH} wide"
        )
    if height > max_height:
        raise BadFileError(f"this {kind} has a height of {height}, over the limit of {max_height}")
    if width < 1 or height < 1:
        raise BadFileError(f"this {kind} declares a board of {width}x{height}, which has no cells")
    if not 0 <= mines <= width * height:
        raise BadFileError(f"this {kind} declares {mines} mines on a board of {width * height} cells")
