"""Start the program, for `msweep` and `python -m msweep` alike."""

import gc
import sys

# Loading the game makes many objects and no garbage. By default Python would search them again and again.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def run() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from msweep.cli import main

    sys.exit(main())
