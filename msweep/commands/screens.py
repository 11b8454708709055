"""Runs the dialog in curses if the terminal allows, and line by line if not."""

from __future__ import annotations

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

from msweep.dialog.app import App, Page


def run_dialog(options: Namespace, first_page: Callable[[App], Page], greet: bool = False) -> None:
    app = App()
    if options.theme:
        app.settings.override("theme", options.theme)
    if options.ascii:
        app.settings.override("glyphs", "ascii")
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), _leave)
    try:
        app.open(first_page(app))
        if not (_suits_curses(options) and _run_curses(app, greet)):
            from msweep import plain

            plain.run(app, greet)
        elif not app.pages:
            print(*app.messages, sep="\n", end="\n" * bool(app.messages))  # the last words outlive the screen
    finally:
        app.close()


def take_keyboard_back() -> None:
    """After a file came through standard input, keys can still come from the terminal."""
    if sys.stdout.isatty():
        with suppress(OSError), open("CONIN$" if os.name == "nt" else "/dev/tty", "rb") as terminal:
            os.dup2(terminal.fileno(), 0)


def _leave(number: int, _: object) -> None:
    """Unwind, so that the terminal is given back and the clock is saved."""
    signal.signal(number, signal.SIG_IGN)  # a closing terminal sends more than one
    raise SystemExit(128 + number)


def _suits_curses(options: Namespace) -> bool:
    return (
        not options.plain and sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    )


def _run_curses(app: App, greet: bool) -> bool:
    try:
        from msweep.tui import loop
    except ImportError:
        app.warn("This Python has no curses, so the game runs line by line.")
        return False
    return loop.run(app, greet)
