"""Show where the mines are, and the bytes that hold them: printed, as JSON, or on the whole screen."""

import json
import os
import shutil
import sys
from argparse import Namespace
from functools import partial

from msweep.commands import UsageError, warn
from msweep.commands.output import wait_while_read, write_output
from msweep.commands.screens import run_in_curses, suits_curses, wants_colour
from msweep.dialog.app import App
from msweep.dialog.inspector.page import InspectorPage
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError
from msweep.inspector import hex_report, report, sources
from msweep.inspector.inspection import Inspection, check_move
from msweep.inspector.snapshot import Snapshot
from msweep.inspector.sources import Source
from msweep.inspector.watch import POLL_SECONDS, Watch
from msweep.storage.files import holds_games_or_scores
from msweep.storage.settings import ThemeName
from msweep.tui.drawing.inspector.printing import painter_for

_CLEAR_SCREEN = "\x1b[H\x1b[2J"


def run(options: Namespace) -> None:
    _check_usage(options)
    source = sources.choose(options.file, options.pid, options.field, options.legend)
    if options.watch:
        if not (_may_use_screen(options) and run_in_curses(options, partial(_page, options, source))):
            _print_changes(options, source)
        return
    sighting = source.look()
    if options.move is None:
        _present(options, Snapshot(sighting, {}))
    else:
        _present(options, Inspection(sighting, check_move(sighting, options.move, "--move")).snapshot)
    if problems := sighting.finding.problems:
        more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        raise BadFileError(f"the field breaks the layout: {problems[0]}{more}")


def _check_usage(options: Namespace) -> None:
    if options.watch and options.file == "-":
        raise UsageError("--watch cannot follow standard input: name a file")
    if options.pid is not None and not 0 < options.pid < 2**31:
        raise UsageError(f"a process id is a number from 1 to {2**31 - 1}")
    if options.pid is not None and options.move is not None:
        raise BadFileError("a process has no moves, only a board: leave --pid out to see the newest game's")
    if options.save and options.file and os.path.realpath(options.save) == os.path.realpath(options.file):
        raise UsageError("--save would overwrite the file being inspected: choose another name")


def _may_use_screen(options: Namespace) -> bool:
    return not options.json and suits_curses(options)


def _page(options: Namespace, source: Source, app: App) -> InspectorPage:
    watch = Watch(source, app.warn)
    if options.move is not None:
        check_move(watch.shown or source.look(), options.move, "--move")
    return InspectorPage.watching(app, watch, options.move, options.hex, partial(_save, options.save))


def _print_changes(options: Namespace, source: Source) -> None:
    if options.move is not None:
        raise UsageError("a printed --watch follows the newest move: leave out --move or --watch")
    watch, has_changed = Watch(source, warn), True
    while not watch.gone:
        if has_changed and watch.shown:
            if _takes_escapes(options) and not options.json:
                print(end=_CLEAR_SCREEN)
            _present(options, Snapshot.since(watch.before, watch.shown))
        if not wait_while_read(POLL_SECONDS):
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


def _present(options: Namespace, snapshot: Snapshot) -> None:
    _save(options.save, snapshot.finding)
    if options.json:
        print(json.dumps(report.as_json(snapshot, options.watch or options.move is not None)), flush=True)
        for note in snapshot.finding.notes:
            warn(note)
        return
    theme = ThemeName(options.theme or ThemeName.GOOGLE.value)
    colour = wants_colour(options) and theme is not ThemeName.MONO and _takes_escapes(options)
    if not options.hex:
        lines = report.as_grid(snapshot, colour)
    elif sys.stdout.isatty():
        columns = shutil.get_terminal_size().columns
        lines = hex_report.for_terminal(snapshot, columns, painter_for(theme) if colour else None)
    else:
        lines = hex_report.for_pipe(snapshot)
    print("\n".join(lines), flush=True)
