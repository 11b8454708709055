"""Plain mode runs the dialog line by line, without escape codes, for screen readers, scripts and pipes."""

import sys
from collections.abc import Iterable

from msweep.dialog.app import App
from msweep.dialog.language import MAX_LINE, Kind, Line, info
from msweep.dialog.pages import load


def run(app: App, greet: bool) -> None:
    """Show pages and read answers, until the last page closes or the input ends."""
    if greet:
        _show([info("Welcome to msweep.")])
    understood = True
    while app.pages:
        page = app.page
        _show(load(page.row.plain)(page) if understood else app.messages)
        if page not in app.pages:  # It had only something to print, and has closed itself.
            app.messages = []
            continue
        app.on_show()
        line = _ask(page.asking())
        if line is None:
            return
        understood = app.submit(line)
    _show(app.messages)


def _show(lines: Iterable[object]) -> None:
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _ask(prompt: str) -> str | None:
    """Read a line, or give None at the end of input. Of an overlong line, keep only enough to refuse it."""
    # Without a terminal to echo the answer, the prompt must end its own line.
    echoed = sys.stdin.isatty() and sys.stdout.isatty()
    print(Line(Kind.PROMPT, prompt), end=" " if echoed else "\n", flush=True)
    line = rest = sys.stdin.readline(MAX_LINE + 2)
    while len(rest) == MAX_LINE + 2 and not rest.endswith("\n"):
        rest = sys.stdin.readline(MAX_LINE + 2)
    if not line and echoed:
        print()
    return line.rstrip("\r\n").lstrip("\ufeff") if line else None
