import sys

from msweep.cli import main

sys.exit(main())
