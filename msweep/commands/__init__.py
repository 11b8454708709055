"""Each command is a module here, with a function `run(options)`."""

import sys

from msweep.engine.errors import MsweepError
from msweep.text import printable


class UsageError(MsweepError):
    """The command line is wrong, rather than a file. The exit status is 2."""


def warn(text: str) -> None:
    print(f"~ {printable(text)}", file=sys.stderr)
