#!/usr/bin/env python3
"""The same as `msweep inspect`, straight from a checkout."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from msweep.cli import main

    sys.exit(main(["inspect", *sys.argv[1:]]))
