"""`msweep inspect`."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace

from msweep.commands import UsageError, warn
from msweep.commands.output import write_output
from msweep.formats.errors import BadFileError
from msweep.inspector import report, sources
from msweep.inspector.sources import Sighting
from msweep.inspector.watch import changes

_CLEAR_SCREEN = "\x1b[H\x1b[2J"


def run(options: Namespace) -> None:
    if options.watch and options.file == "-":
        raise UsageError("--watch cannot follow standard input: name a file")
    if options.pid is not None and not 0 < options.pid < 2**31:
        raise UsageError(f"a process id is a number from 1 to {2**31 - 1}")
    if options.save and options.file and os.path.realpath(options.save) == os.path.realpath(options.file):
        raise UsageError("--save would overwrite the file being inspected: choose another name")
    source = sources.choose(options.file, options.pid, options.field)
    if options.watch:
        for sighting, before in changes(source, warn):
            if _is_fancy(options) and not options.json:
                print(end=_CLEAR_SCREEN)
            _present(options, sighting, before)
        return
    sighting = source.look()
    _present(options, sighting, None)
    if problems := sighting.finding.problems:
        more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        raise BadFileError(f"the field breaks the layout: {problems[0]}{more}")


def _is_fancy(options: Namespace) -> bool:
    # Windows' older consoles show escape codes as text; its new terminal sets WT_SESSION.
    capable = "WT_SESSION" in os.environ if os.name == "nt" else os.environ.get("TERM", "dumb") != "dumb"
    return capable and sys.stdout.isatty() and not options.plain


def _present(options: Namespace, sighting: Sighting, before: Sighting | None) -> None:
    finding = sighting.finding
    changed = report.changed_offsets(finding, before.finding) if before else set()
    if options.save:
        write_output(options.save, bytes(finding.field.cells), overwrite=True)
    if options.json:
        print(json.dumps(report.as_json(finding, changed if options.watch else None)), flush=True)
        for note in finding.notes:
            warn(note)
    else:
        colour = _is_fancy(options) and not os.environ.get("NO_COLOR") and options.theme != "mono"
        print("\n".join(report.as_text(sighting.origin, finding, changed, options.hex, colour)), flush=True)
