"""Run the dialog line by line, without escape codes, for screen readers, scripts and pipes."""

import sys
from collections.abc import Iterable

from msweep.dialog.app import App, Page
from msweep.dialog.language import MAX_LINE, Kind, Line, info
from msweep.dialog.plain_views import PlainViews


def run(app: App, greet: bool) -> None:
    """Show pages and read answers, until the last page closes or the input ends."""
    app.is_plain = True
    if greet:
        _show([info("Welcome to msweep.")])
    while app.pages:
        if _print_top_page(app):
            app.on_show()
            if not _take_answer(app) and not app.page.on_end_of_input():
                app.close()
    _show(app.messages)


def _print_top_page(app: App) -> bool:
    """Return whether the page now waits for a line. It may instead have moved on, or closed."""
    page = app.page
    page.before_printing()
    if not page.is_on_top:
        return False
    _show(page.shown_by(PlainViews()))
    app.messages = []
    return not page.after_printing() and page.is_on_top


def _take_answer(app: App) -> bool:
    """Ask until a line is understood. Return False at the end of input."""
    while (line := _ask(app.page)) is not None:
        if app.submit(line):
            return True
        _show(app.messages)
        app.messages = []
    return False


def _show(lines: Iterable[object]) -> None:
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _ask(page: Page) -> str | None:
    """Read a line, or give None at the end of input. Of an overlong line, keep only enough to refuse it."""
    # Without a terminal to echo the answer, the prompt must end its own line.
    echoed = sys.stdin.isatty() and sys.stdout.isatty()
    print(Line(Kind.PROMPT, page.asking()), end=" " if echoed else "\n", flush=True)
    page.while_waiting()
    line = rest = sys.stdin.readline(MAX_LINE + 2)
    while len(rest) == MAX_LINE + 2 and not rest.endswith("\n"):
        rest = sys.stdin.readline(MAX_LINE + 2)
    if not line and echoed:
        print()
    return line.rstrip("\r\n").lstrip("\ufeff") if line else None
