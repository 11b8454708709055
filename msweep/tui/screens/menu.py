"""Any page but a game or a replay: the sign, facts, options and a prompt."""

from __future__ import annotations

from msweep.dialog.app import Page
from msweep.dialog.language import INFO, Line, Option
from msweep.tui.drawing import sign
from msweep.tui.drawing.lines import TEXT_WIDTH, Prompt, draw_line, wrapped
from msweep.tui.drawing.look import Look
from msweep.tui.screens.screen import Screen
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Event, Key, Mouse

_SWEEP_SECONDS, _CYCLE_SECONDS = 2.0, 3.5
_SIGN_FRAME_TIME = 1 / 20
_USUAL_HEIGHT = 23  # all menus are laid out for this, so that the sign stays put between them
_SCROLLS = {"up": -1, "down": 1, "page-up": -10, "page-down": 10, "wheel-up": -3, "wheel-down": 3}


class MenuScreen(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page.app)
        self.page = page
        self._prompt = Prompt()
        self._scroll = 0
        self._overflows = False

    def handle(self, event: Event, shown: Canvas) -> None:
        name = event.name if isinstance(event, Key) else event.button
        if name in ("up", "down") and not self._overflows:
            self._select(_SCROLLS[name])
        elif name in _SCROLLS:
            self._scroll += _SCROLLS[name]
        elif isinstance(event, Mouse):
            if name == "left" and (clicked := shown.button_at(event.y, event.x)) is not None:
                self._prompt.text = ""
                self.app.submit(clicked)
        elif (line := self._prompt.edit(event)) is not None:
            self.app.submit(line)

    def _select(self, step: int) -> None:
        """The arrows type an option's name, so Enter needs no second meaning."""
        if names := [option.name for option in self.page.options() if option.name]:
            now = names.index(self._prompt.text) if self._prompt.text in names else min(0, -step)
            self._prompt.text = names[(now + step) % len(names)]

    def draw(self, canvas: Canvas, look: Look, now: float) -> float | None:
        facts = [Line(INFO, text) for text in (self.page.title, *self.page.facts())]
        widest = max(sign.WIDTH, *(canvas.measure(str(line)) for line in facts))
        left = max(0, (canvas.width - min(widest, TEXT_WIDTH)) // 2)
        width = min(TEXT_WIDTH, canvas.width - left)
        body: list[Line | Option] = [*wrapped(canvas, facts, width), *self.page.options()]
        messages = wrapped(canvas, self.app.messages, width)[: canvas.height - 3]
        below = max(2, len(messages)) + 1

        top = max(0, (canvas.height - max(_USUAL_HEIGHT, len(body) + below)) // 2)
        wait = None
        if canvas.width >= sign.WIDTH and top + sign.HEIGHT + 2 + len(body) + below <= canvas.height:
            phase = now % _CYCLE_SECONDS if self.animated else _SWEEP_SECONDS
            sign.draw_sign(canvas, look, top + 1, phase / _SWEEP_SECONDS)
            wait = _SIGN_FRAME_TIME if phase < _SWEEP_SECONDS else _CYCLE_SECONDS - phase
            top += sign.HEIGHT + 2

        body = self._visible(body, canvas.height - top - below)
        for y, item in enumerate(body, top):
            if isinstance(item, Option):
                self._draw_option(canvas, look, y, left, item)
            else:
                draw_line(canvas, look, y, left, item)
        y = top + len(body) + below - 1
        for row, line in enumerate(messages, y - len(messages)):
            draw_line(canvas, look, row, left, line)
        self._prompt.draw(canvas, look, y, left, self.page.asking())
        if "go back" in self.page.asking():
            canvas.add_button(y, left, left + len(self.page.asking()) + 2, "")
        return wait if self.animated else None

    def _visible(self, body: list[Line | Option], room: int) -> list[Line | Option]:
        self._overflows = len(body) > room
        if not self._overflows:
            return body
        self._scroll = max(0, min(self._scroll, len(body) - room + 1))
        last = self._scroll + room - 1
        return [*body[self._scroll : last], Line(INFO, f"({last} of {len(body)} lines: the arrows scroll)")]

    def _draw_option(self, canvas: Canvas, look: Look, y: int, left: int, option: Option) -> None:
        typed = self._prompt.text.strip().lower()
        is_typed = bool(typed and option.name) and typed in (option.key.lower(), option.name)
        label = f"{option.key:1} {option.name}" if option.name else option.key
        widest = max(len(each.name or each.key) for each in self.page.options()) + 2
        canvas.put(y, left, INFO, look.comment)
        end = canvas.put(y, left + 2, f" {label:{widest}} ", look.lit if is_typed else look.option)
        draw_line(canvas, look, y, end + 1, Line(INFO, option.summary), marked=False)
        if option.name:
            canvas.add_button(y, left, end + 1 + len(option.summary), option.name)
