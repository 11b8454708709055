"""The screen of any page that has none of its own. It has the sign, facts, options and a prompt."""

from functools import partial
from typing import NamedTuple

from msweep.dialog.app import Page
from msweep.dialog.language import Kind, Line, Option, info
from msweep.tui.drawing.layout import TEXT_WIDTH, Box
from msweep.tui.drawing.lines import draw_line, draw_prompt, draw_text, wrapped
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.sign import SMALL_WIDTH, draw_sign, sign_box
from msweep.tui.screens.prompt import Prompt
from msweep.tui.screens.screen import Screen, Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Key

_SWEEP_SECONDS, _CYCLE_SECONDS = 2.0, 3.5
_SIGN_FRAME_TIME = 1 / 20
_SCROLLS = {Key.UP: -1, Key.DOWN: 1, Key.PAGE_UP: -10, Key.PAGE_DOWN: 10}


class MenuLayout(NamedTuple):
    sign: Box | None
    body: dict[Box, Line | Option]
    hidden: int  # The body scrolls if this many of its lines do not fit.
    messages: list[Line]
    prompt: Box


class MenuScreen(Screen[MenuLayout]):
    def __init__(self, page: Page, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self._prompt = Prompt()
        self._scroll = 0

    @property
    def _can_go_back(self) -> bool:
        return self.page is not self.app.pages[0]

    def on_key(self, key: Key | Char) -> None:
        if isinstance(key, Key) and key in _SCROLLS:
            if self.layout().hidden:
                self.on_wheel(_SCROLLS[key])
            elif key in (Key.UP, Key.DOWN):
                self._select(_SCROLLS[key])
        elif key is Key.ESCAPE and not self._prompt.text and self._can_go_back:
            self._submit("")
        elif (line := self._prompt.edit(key)) is not None:
            self._submit(line)

    def on_wheel(self, rows: int) -> None:
        self._scroll = max(0, min(self._scroll + rows, self.layout().hidden))

    def targets(self, layout: MenuLayout) -> Targets:
        options = {box: item for box, item in layout.body.items() if isinstance(item, Option) and item.name}
        found: Targets = {box: partial(self._submit, option.name) for box, option in options.items()}
        if self._can_go_back:
            found[layout.prompt] = partial(self._submit, "")
        return found

    def _submit(self, line: str) -> None:
        self._prompt.take()
        self.app.submit(line)

    def _select(self, step: int) -> None:
        """The arrows type an option's name, so Enter needs no second meaning."""
        if names := [option.name for option in self.page.options() if option.name]:
            now = names.index(self._prompt.text) if self._prompt.text in names else min(0, -step)
            self._prompt.text = names[(now + step) % len(names)]

    def layout(self) -> MenuLayout:
        look, (height, window_width) = self.look, self.window[:2]
        facts = [info(text) for text in (self.page.title, *self.page.facts())]
        widest = min(TEXT_WIDTH, window_width, max(SMALL_WIDTH, *(look.measure(str(line)) for line in facts)))
        left = (window_width - widest) // 2
        width = min(TEXT_WIDTH, window_width - left)
        items: list[Line | Option] = [*wrapped(look, facts, width), *self.page.options()]
        messages = wrapped(look, self.app.messages, width)[: height - 3]
        below = max(2, len(messages)) + 1

        sign = sign_box(self.window)
        has_sign = sign.left >= 0 and sign.bottom + 2 + len(items) + below <= height
        top = sign.bottom + 2 if has_sign else max(0, (height - len(items) - below) // 2)
        room, hidden = height - top - below, 0
        if len(items) > room:
            hidden = len(items) - room + 1
            first = min(self._scroll, hidden)
            last = first + room - 1
            items = [
                *items[first:last],
                info(f"({last} of {len(items)} lines: the arrows scroll)"),
            ]
        body = {Box(y, left, 1, widest): item for y, item in enumerate(items, top)}
        prompt = Box(top + len(items) + below - 1, left, 1, look.measure(self.page.asking()) + 2)
        return MenuLayout(sign if has_sign else None, body, hidden, messages, prompt)

    def draw(self, canvas: Canvas, layout: MenuLayout) -> None:
        look, hovered = self.look, self.hovered(layout)
        if layout.sign:
            draw_sign(canvas, look, layout.sign, self._sweep() / _SWEEP_SECONDS)
        widest = max((len(option.name or option.key) for option in self.page.options()), default=0) + 2
        for box, item in layout.body.items():
            if isinstance(item, Option):
                self._draw_option(canvas, box, item, widest, box == hovered)
            else:
                draw_line(canvas, look, box.top, box.left, item)
        y, x = layout.prompt.top, layout.prompt.left
        for row, line in enumerate(layout.messages, y - len(layout.messages)):
            draw_line(canvas, look, row, x, line)
        draw_prompt(canvas, look, Box(y, x, 1, canvas.width - x), self.page.asking(), self._prompt.text)

    def wake_in(self) -> float | None:
        if not self.app.settings.animations or not self.layout().sign:
            return None
        return _SIGN_FRAME_TIME if self._sweep() < _SWEEP_SECONDS else _CYCLE_SECONDS - self._sweep()

    def _sweep(self) -> float:
        """Give the seconds since the light last entered the sign."""
        return self.now % _CYCLE_SECONDS if self.app.settings.animations else _SWEEP_SECONDS

    def _draw_option(self, canvas: Canvas, box: Box, option: Option, widest: int, hovered: bool) -> None:
        look, theme, y = self.look, self.look.theme, box.top
        typed = self._prompt.text.strip().lower()
        is_typed = bool(typed and option.name) and typed in (option.key.lower(), option.name)
        label = f"{option.key:1} {option.name}" if option.name else option.key
        ground = theme.button[hovered] if hovered else theme.ground
        canvas.put(y, box.left, Kind.INFO.value, look.comment)
        canvas.put(y, box.left + 2, " " * (box.width - 2), look.style(theme.comment, ground))
        style = look.on_button(theme.option, hovered) if hovered else look.option
        end = canvas.put(y, box.left + 2, f" {label:{widest}} ", look.lit if is_typed else style)
        draw_text(canvas, look, y, end + 1, option.summary, theme.comment, ground)
