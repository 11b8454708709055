"""Draw a frame, sleep until something happens, and hand that to the screens."""

from __future__ import annotations

import curses
import os
import time

from msweep.dialog.app import App
from msweep.text import quoted
from msweep.tui.drawing.look import Window, look_for
from msweep.tui.driver import Driver
from msweep.tui.terminal.display import Terminal


def run(app: App, greet: bool, colour: bool) -> bool:
    """Run the pages until the last one closes. Return False at once if curses cannot drive the terminal."""
    try:
        terminal = Terminal()
    except curses.error:
        name = quoted(os.environ.get("TERM", ""))
        app.warn(
            f"Curses cannot draw on TERM={name}, so the game runs line by line. Try TERM=xterm-256color."
        )
        return False
    try:
        terminal.start(colour)
        app.system_copy = terminal.copy
        _until_the_last_page_closes(app, terminal, greet)
    except EOFError:
        pass
    except (OSError, curses.error):
        if os.isatty(1):  # An error that comes from a closed terminal is no fault of ours.
            raise
    finally:
        terminal.console.stop()
    return True


def _until_the_last_page_closes(app: App, terminal: Terminal, greet: bool) -> None:
    def window() -> Window:
        look = look_for(app.settings, terminal.abilities)
        return Window(*terminal.console.size(), look)

    driver = Driver(app, window(), time.monotonic(), greet)
    while app.pages:
        terminal.show(driver.frame(window(), time.monotonic()))
        if not app.pages:
            break
        app.on_show()
        events = terminal.wait(driver.wake_in(time.monotonic()))
        driver.handle(events, time.monotonic())
