"""The screen of any page that has none of its own: the sign, facts, options and a prompt."""

from functools import partial
from typing import NamedTuple

from msweep.dialog.app import Page
from msweep.dialog.language import Kind, Line, Option, info
from msweep.tui.drawing.blocks import draw_heading
from msweep.tui.drawing.buttons import draw_switch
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


# A menu is made of lines, options and the headings of groups.
MenuItems = dict[Box, Line | Option | str]


class MenuLayout(NamedTuple):
    sign: Box | None
    body: Box
    items: MenuItems
    hidden: int  # The body's lines that do not fit, and are scrolled to.
    messages: list[Line]
    prompt: Box


class MenuScreen(Screen[MenuLayout]):
    def __init__(self, page: Page, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self.prompt = Prompt()
        self._scroll = 0
        self._label_width = max((len(each.name or each.key) for each in page.options()), default=0) + 2

    @property
    def _can_go_back(self) -> bool:
        return self.page is not self.app.pages[0]

    def on_key(self, key: Key | Char) -> None:
        if isinstance(key, Key) and key in _SCROLLS:
            if self.layout().hidden:
                self.on_wheel(_SCROLLS[key])
            elif key in (Key.UP, Key.DOWN):
                self._select(_SCROLLS[key])
        elif key is Key.ESCAPE and not self.prompt.text and self._can_go_back:
            self._submit("")
        elif (line := self.prompt.edit(key)) is not None:
            self._submit(line)

    def on_wheel(self, rows: int) -> None:
        self._scroll = max(0, min(self._scroll + rows, self.layout().hidden))

    def targets(self, layout: MenuLayout) -> Targets:
        options = {box: item for box, item in layout.items.items() if isinstance(item, Option) and item.name}
        found: Targets = {box: partial(self._submit, option.name) for box, option in options.items()}
        if self._can_go_back:
            found[layout.prompt] = partial(self._submit, "")
        return found

    def _submit(self, line: str) -> None:
        self.prompt.take()
        self.app.submit(line)

    def _select(self, step: int) -> None:
        """The arrows type an option's name, so Enter needs no second meaning."""
        if names := [option.name for option in self.page.options() if option.name]:
            now = names.index(self.prompt.text) if self.prompt.text in names else min(0, -step)
            self.prompt.text = names[(now + step) % len(names)]

    def arranged(self) -> tuple[Box, MenuItems] | None:
        """A subclass may place the items itself, inside a box that begins at row and column 0."""
        return None

    def layout(self) -> MenuLayout:
        look, (height, window_width) = self.look, self.window[:2]
        body, items = self.arranged() or self._listed()
        left = (window_width - body.width) // 2
        messages = wrapped(look, self.app.messages, min(TEXT_WIDTH, window_width - left))[: height - 3]
        below = max(2, len(messages)) + 1

        sign = sign_box(self.window)
        has_sign = sign.left >= 0 and sign.bottom + 2 + body.height + below <= height
        top = sign.bottom + 2 if has_sign else max(0, (height - body.height - below) // 2)
        room = height - top - below
        hidden = body.height - room + 1 if body.height > room else 0
        first = min(self._scroll, hidden)
        last = first + body.height - hidden
        placed: MenuItems = {
            box._replace(top=top + box.top - first, left=left + box.left): item
            for box, item in items.items()
            if first <= box.top < last
        }
        if hidden:
            placed[Box(top + room - 1, left, 1, body.width)] = info(
                f"({last} of {body.height} lines: the arrows scroll)"
            )
        body = Box(top, left, min(room, body.height), body.width)
        prompt = Box(body.bottom + below, left, 1, look.measure(self.page.asking()) + 2)
        return MenuLayout(sign if has_sign else None, body, placed, hidden, messages, prompt)

    def _listed(self) -> tuple[Box, MenuItems]:
        facts, options = [info(text) for text in (self.page.title, *self.page.facts())], self.page.options()
        footnotes = [info(text) for text in self.page.footnotes()]
        needs = [self.look.measure(str(line)) for line in facts + footnotes]
        needs += [self._label_width + len(each.summary) + 12 for each in options]
        width = min(TEXT_WIDTH, self.window.width, max(SMALL_WIDTH, *needs))
        lines = wrapped(self.look, facts, width)
        items: MenuItems = {Box(y, 0, 1, width): line for y, line in enumerate(lines)}
        items |= {Box(y, 2, 1, width - 2): option for y, option in enumerate(options, len(lines))}
        below = enumerate(wrapped(self.look, footnotes, width), len(items))
        items |= {Box(y, 0, 1, width): line for y, line in below}
        return Box(0, 0, len(items), width), items

    def draw(self, canvas: Canvas, layout: MenuLayout) -> None:
        look, hovered, body = self.look, self.hovered(layout), layout.body
        if layout.sign:
            draw_sign(canvas, look, layout.sign, self._sweep() / _SWEEP_SECONDS)
        for y in range(body.top, body.bottom + 1):
            canvas.put(y, body.left, Kind.INFO.value, look.comment)
        for box, item in layout.items.items():
            if isinstance(item, Option):
                self.draw_option(canvas, box, item, box == hovered, look.theme.ground)
            elif isinstance(item, Line):
                draw_line(canvas, look, box.top, box.left, item)
            else:
                draw_heading(canvas, look, box, f" {item}".ljust(box.width), look.theme.panel)
        y, x = layout.prompt.top, layout.prompt.left
        for row, line in enumerate(layout.messages, y - len(layout.messages)):
            draw_line(canvas, look, row, x, line)
        draw_prompt(canvas, look, Box(y, x, 1, canvas.width - x), self.page.asking(), self.prompt.text)

    def wake_in(self) -> float | None:
        if not self.app.settings.animations or not self.layout().sign:
            return None
        return _SIGN_FRAME_TIME if self._sweep() < _SWEEP_SECONDS else _CYCLE_SECONDS - self._sweep()

    def _sweep(self) -> float:
        """The seconds since the light last entered the sign."""
        return self.now % _CYCLE_SECONDS if self.app.settings.animations else _SWEEP_SECONDS

    def is_typed(self, option: Option) -> bool:
        typed = self.prompt.text.strip().lower()
        return bool(typed and option.name) and typed in (option.key.lower(), option.name)

    def draw_option(self, canvas: Canvas, box: Box, option: Option, hovered: bool, ground: int) -> None:
        look, theme, y = self.look, self.look.theme, box.top
        label = f"{option.key:1} {option.name}" if option.name else option.key
        ground = theme.button[hovered] if hovered else ground
        canvas.put(y, box.left, " " * box.width, look.style(theme.comment, ground))
        style = look.on_button(theme.option, hovered) if hovered else look.style(theme.option, ground)
        x = canvas.put(
            y,
            box.left,
            f" {label:{self._label_width}} ",
            look.lit if self.is_typed(option) else style,
        )
        if option.is_on is not None:
            x = draw_switch(canvas, look, y, x + 1, option.is_on)
        draw_text(canvas, look, y, x + 1, option.summary, theme.comment, ground)
