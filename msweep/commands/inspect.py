"""This module runs `msweep inspect`, which shows where the mines are."""

import json
import os
import shutil
import sys
from argparse import Namespace
from functools import partial

from msweep.commands import UsageError, warn
from msweep.commands.output import wait_while_read, write_output
from msweep.commands.screens import run_in_curses, suits_curses, wants_colour
from msweep.dialog.watch import WatchPage
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError
from msweep.inspector import report, sources
from msweep.inspector.sources import Source
from msweep.inspector.watch import INTERVAL, Watch
from msweep.storage.files import holds_games_or_scores
from msweep.storage.settings import ThemeName

_CLEAR_SCREEN = "\x1b[H\x1b[2J"


def run(options: Namespace) -> None:
    _check_usage(options)
    source = sources.choose(options.file, options.pid, options.field, options.legend)
    if options.watch:
        if options.json or options.hex or not _shown_on_tiles(options, source):
            _print_changes(options, Watch(source, warn))
        return
    sighting = source.look()
    _present(options, sighting, None)
    if problems := sighting.finding.problems:
        more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        raise BadFileError(f"the field breaks the layout: {problems[0]}{more}")


def _check_usage(options: Namespace) -> None:
    if options.watch and options.file == "-":
        raise UsageError("--watch cannot follow standard input: name a file")
    if options.pid is not None and not 0 < options.pid < 2**31:
        raise UsageError(f"a process id is a number from 1 to {2**31 - 1}")
    if options.save and options.file and os.path.realpath(options.save) == os.path.realpath(options.file):
        raise UsageError("--save would overwrite the file being inspected: choose another name")


def _shown_on_tiles(options: Namespace, source: Source) -> bool:
    """Watch the source on the whole screen. Return False at once if the terminal cannot show that."""
    on_change = partial(_save, options.save)
    return suits_curses(options) and run_in_curses(options, lambda app: WatchPage(app, source, on_change))


def _print_changes(options: Namespace, watch: Watch) -> None:
    has_changed = True
    while not watch.gone:
        if has_changed:
            if _takes_escapes(options) and not options.json:
                print(end=_CLEAR_SCREEN)
            _present(options, watch.shown, watch.before)
        if not wait_while_read(INTERVAL):
            return
        has_changed = watch.poll()


def _takes_escapes(options: Namespace) -> bool:
    # Windows' older consoles show escape codes as text; its new terminal sets WT_SESSION.
    capable = "WT_SESSION" in os.environ if os.name == "nt" else os.environ.get("TERM", "dumb") != "dumb"
    return capable and sys.stdout.isatty() and not options.plain


def _save(path: str | None, finding: Finding) -> None:
    """Write the field to the file that --save names, if it names one."""
    if not path:
        return
    if holds_games_or_scores(path):
        raise BadFileError(f"--save would overwrite {path}, a journal or the scores: choose another name")
    write_output(path, bytes(finding.field.cells), overwrite=True)


def _present(options: Namespace, sighting: report.Sighting, before: report.Sighting | None) -> None:
    finding = sighting.finding
    changed = report.changed_offsets(finding, before.finding) if before else set()
    _save(options.save, finding)
    if options.json:
        print(json.dumps(report.as_json(finding, changed if options.watch else None)), flush=True)
        for note in finding.notes:
            warn(note)
        return
    colour = wants_colour(options) and options.theme != ThemeName.MONO.value and _takes_escapes(options)
    if options.hex:
        columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else report.COLUMNS
        lines = report.as_hex(sighting, changed, colour, columns)
    else:
        lines = report.as_grid(sighting, changed, colour)
    print("\n".join(lines), flush=True)
