"""A replay, on the game's own board, with a time bar."""

from __future__ import annotations

import time

from msweep.dialog.language import INFO, PROMPT, Line, Option
from msweep.dialog.playback import ReplayPage
from msweep.engine.moves import Action
from msweep.tui.drawing.board import BoardView, Highlights
from msweep.tui.drawing.lines import TextArea, draw_actions, draw_bar, draw_messages
from msweep.tui.drawing.look import Look
from msweep.tui.screens.screen import FRAME_TIME, Screen
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Event, Key

_KEYS = {
    **dict.fromkeys((" ", "p", "enter"), "toggle"),
    **dict.fromkeys(("left", "h", ","), "back"),
    **dict.fromkeys(("right", "l", "."), "forward"),
    **dict.fromkeys(("up", "+", "="), "faster"),
    **dict.fromkeys(("down", "-"), "slower"),
    **dict.fromkeys(("q", "escape", "ctrl-d"), "quit"),
    "home": "start",
    "end": "end",
}


class ReplayScreen(Screen):
    def __init__(self, page: ReplayPage) -> None:
        super().__init__(page.app)
        self.page = page
        self._board = BoardView(page.game)
        self._drawn_at = time.monotonic()
        self._bar = (0, range(0))

    def least_size(self) -> tuple[int, int]:
        rows, columns = self._board.least_size()
        return rows, max(columns, 40)

    def handle(self, event: Event, shown: Canvas) -> None:
        page = self.page
        self._catch_up(time.monotonic())
        if isinstance(event, Key):
            self._run(_KEYS.get(event.name.lower()))
        elif event.button.startswith("wheel"):
            self._board.turn_wheel(event.button)
        elif event.y == self._bar[0] and event.x in (bar := self._bar[1]):
            page.seek(page.recording.time_ms * bar.index(event.x) / max(1, len(bar) - 1))
        else:
            self._run(shown.button_at(event.y, event.x))

    def _run(self, command: str | None) -> None:
        page, everything = self.page, len(self.page.recording.steps) + 1
        steps = {"back": -1, "forward": 1, "start": -everything, "end": everything}
        if command in steps:
            page.step(steps[command])
        elif command == "toggle":
            page.toggle()
        elif command in ("faster", "slower"):
            page.change_speed(2 if command == "faster" else 0.5)
        elif command == "quit":
            self.app.back()

    def _catch_up(self, now: float) -> None:
        self.page.advance(1000 * max(0, now - self._drawn_at))
        self._drawn_at = now

    def draw(self, canvas: Canvas, look: Look, now: float) -> float | None:
        page, board = self.page, self._board
        self._catch_up(now)
        board.game = page.game
        moving = board.animate(page.last, now, self.animated)
        move = page.recording.steps[page.made - 1].move if page.made and not page.game.over else None
        marks = {(move.x, move.y): ("cursor", "")} if move and move.action is not Action.UNDO else {}
        area = board.draw(canvas, look, now, page.title, page.time_ms, Highlights(marks))
        actions = [
            Option("Space", "toggle", "pause" if page.playing else "play"),
            Option("Left", "back", "back"),
            Option("Right", "forward", "step"),
            Option("+", "faster", "faster"),
            Option("-", "slower", "slower"),
            Option("q", "quit", "quit"),
        ]
        if draw_messages(canvas, look, area, [*self.app.messages, Line(INFO, page.describe())]):
            draw_actions(canvas, look, area, actions)
        self._draw_time_bar(canvas, look, area)
        return FRAME_TIME if moving or page.playing else None

    def _draw_time_bar(self, canvas: Canvas, look: Look, area: TextArea) -> None:
        page, y = self.page, area.bottom
        total = f"{page.recording.time_ms / 1000:.1f}"
        figures = f" {page.time_ms / 1000:{len(total)}.1f}/{total} s  {f'x{page.speed:.4g}':7}"
        x = canvas.put(y, area.left, f"{PROMPT} ", look.prompt)
        length = max(1, area.width - 2 - len(figures))
        share = page.time_ms / page.recording.time_ms if page.recording.time_ms else page.at_end
        self._bar = y, range(x, x + length)
        canvas.put(y, draw_bar(canvas, look, y, x, length, share), figures, look.prompt)
