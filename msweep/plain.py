"""The same dialog, line by line and without escape codes: for screen readers, scripts and pipes."""

from __future__ import annotations

import sys
from collections.abc import Iterable

from msweep.dialog.app import App, Page
from msweep.dialog.game.page import GamePage
from msweep.dialog.language import MAX_LINE, Kind, Line
from msweep.dialog.menus.manual import HOW_TO_PLAY
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.replay import ReplayPage
from msweep.engine.game import Game
from msweep.formats.boards.printed import board_lines


def run(app: App, greet: bool) -> None:
    """Until the last page closes or the input ends."""
    if greet:
        _inform(["Welcome to msweep."])
    understood = True
    actions: list[str] = []
    while app.pages:
        page = app.page
        if isinstance(page, ReplayPage | ReviewPage):
            _show(app.messages)
            app.messages = []
            if isinstance(page, ReplayPage):
                _show_replay(page)
            else:
                _show(page.lines())
            app.back()
            continue
        if not understood:
            _show(app.messages)
        elif isinstance(page, GamePage):
            _show_game(page, list_actions=_actions(page) != actions)
        else:
            _show_menu(page)
        actions = _actions(page)
        app.on_show()
        line = _ask(page.asking())
        if line is None:
            return
        understood = app.submit(line)
    _show(app.messages)


def _show(lines: Iterable[object]) -> None:
    sys.stdout.write("".join(f"{line}\n" for line in lines))


def _inform(texts: Iterable[str]) -> None:
    _show(Line(Kind.INFO, text) for text in texts)


def _show_menu(page: Page) -> None:
    _show(page.app.messages)
    options = page.options()
    widest = max((len(option.label()) for option in options), default=0)
    _inform(
        [page.title, *page.facts(), *(f"  {option.label():{widest}}  {option.summary}" for option in options)]
    )


def _show_game(page: GamePage, list_actions: bool) -> None:
    game = page.game
    if page.wants_help:
        page.wants_help = False
        _inform(HOW_TO_PLAY)
    if not game.paused:
        _show_board(game, game.time_ms)
        if page.odds:
            # Marked as information, so that a script does not take it for the board.
            _inform(
                line.replace(Kind.INFO.value, " ") for line in board_lines(page.odds.grid(game.rows()), 2)
            )
    _show(page.result + page.app.messages)
    if list_actions and page.options():
        _inform([", ".join(_actions(page))])


def _actions(page: Page) -> list[str]:
    return [f"{option.key} {option.summary}" for option in page.options()]


def _show_board(game: Game, time_ms: float) -> None:
    _inform([f"state: {game.state.value}  flags: {game.flags_left}  time: {int(time_ms) // 1000}"])
    _show(board_lines(game.rows()))


def _show_replay(page: ReplayPage) -> None:
    _inform([f"{page.title}, {page.recording.setup.level.describe()}"])
    while True:
        page.step(1)
        _inform([page.describe()])
        _show_board(page.game, page.time_ms)
        if page.at_end:
            return


def _ask(prompt: str) -> str | None:
    """None at the end of input. Of an overlong line only enough is kept to refuse it."""
    # Without a terminal to echo the answer, the prompt must end its own line.
    echoed = sys.stdin.isatty() and sys.stdout.isatty()
    print(Line(Kind.PROMPT, prompt), end=" " if echoed else "\n", flush=True)
    line = rest = sys.stdin.readline(MAX_LINE + 2)
    while len(rest) == MAX_LINE + 2 and not rest.endswith("\n"):
        rest = sys.stdin.readline(MAX_LINE + 2)
    if not line and echoed:
        print()
    return line.rstrip("\r\n").lstrip("\ufeff") if line else None
