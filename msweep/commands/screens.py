"""Run the dialog in curses if the terminal allows, and line by line if not."""

from __future__ import annotations

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec

from msweep.commands import warn
from msweep.dialog.app import App, Page
from msweep.storage import connection
from msweep.storage.settings import GlyphSet, ThemeName, TileKind
from msweep.storage.settings_text import ZOOM_WORDS


def run_dialog(options: Namespace, first_page: Callable[[App], Page], greet: bool = False) -> None:
    with _opened(options, first_page) as app:
        if not (suits_curses(options) and _run_curses(app, greet, wants_colour(options))):
            from msweep import plain  # Only the front end that is used is loaded.

            plain.run(app, greet)


def run_in_curses(options: Namespace, first_page: Callable[[App], Page]) -> bool:
    """Show a page on the whole screen or not at all. Return False if curses cannot drive this terminal."""
    with _opened(options, first_page) as app:
        return _run_curses(app, False, wants_colour(options))


@contextmanager
def _opened(options: Namespace, first_page: Callable[[App], Page]) -> Iterator[App]:
    connection.migrate_if_large(warn)
    app = App()
    if options.theme:
        app.settings = app.settings._replace(theme=ThemeName(options.theme))
    if options.ascii:
        app.settings = app.settings._replace(glyphs=GlyphSet.ASCII)
    if options.tiles:
        app.settings = app.settings._replace(tiles=TileKind(options.tiles))
    if options.zoom:
        app.settings = app.settings._replace(zoom=ZOOM_WORDS[options.zoom])
    if not find_spec("_ctypes"):
        app.warn("This Python has no ctypes, so 'inspect --pid' has to search for the board.")
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), _leave)
    try:
        app.open(first_page(app))
        yield app
    finally:
        app.close()


def take_keyboard_back() -> None:
    """After a file came through standard input, keys can still come from the terminal."""
    if sys.stdout.isatty():
        with suppress(OSError), open("CONIN$" if os.name == "nt" else "/dev/tty", "rb") as terminal:
            os.dup2(terminal.fileno(), 0)


def _leave(number: int, _: object) -> None:
    """Unwind, so that the terminal is given back and the clock is saved."""
    signal.signal(number, signal.SIG_IGN)  # A closing terminal sends more than one.
    raise SystemExit(128 + number)


def suits_curses(options: Namespace) -> bool:
    return (
        not options.plain and sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    )


def wants_colour(options: Namespace) -> bool:
    """A theme that is named on the command line wins over NO_COLOR."""
    return bool(options.theme) or not os.environ.get("NO_COLOR")


def _run_curses(app: App, greet: bool, colour: bool) -> bool:
    try:
        from msweep.tui import loop
    except ImportError as error:
        if (error.name or "").startswith("msweep"):
            raise
        app.warn(without_curses(error.name or "curses", sys.platform))
        return False
    try:
        if not loop.run(app, greet, colour):
            return False
    finally:
        if app.to_print:  # Not every terminal can copy, and on the screen the line may have had to wrap.
            with suppress(OSError):
                print(app.to_print, flush=True)
    if not app.pages:
        for line in app.messages:  # The last messages are printed again, as the screen is gone.
            print(line)
    return True


def without_curses(missing: str, platform: str) -> str:
    if platform == "win32":
        lacks = "windows-curses"
        remedy = "try 'pip install windows-curses', or use an x64 Python from 3.10 to 3.14"
    else:
        lacks, remedy = missing.lstrip("_"), "use a Python that has it"
    return f"This Python has no {lacks}, so the game runs line by line. For the full screen, {remedy}."
