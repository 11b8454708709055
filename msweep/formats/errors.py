"""The errors of the readers and writers, and the size limit that they share."""

from msweep.engine.errors import MsweepError

# Only a raw memory dump may be larger. Real files are under 1 MiB.
MAX_FILE_BYTES = 32 << 20


class BadFileError(MsweepError):
    """A file is damaged, of the wrong kind, or beyond what msweep can hold."""


class BadLegendError(MsweepError):
    """`--legend` is malformed. That is bad usage, not a bad file: exit status 2."""


class CannotHoldError(MsweepError):
    """The format to be written has no way to say something about this game."""
