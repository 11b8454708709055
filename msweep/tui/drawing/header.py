"""The header above the board: the level, the rules, the flags, the face, the clock and the flag switch."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from msweep.tui.drawing.glyphs import Mood
from msweep.tui.drawing.layout import HEADER_WIDTH, Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import BLACK
from msweep.tui.terminal.canvas import BOLD, REVERSE, UNDERLINE, Canvas

_DIG, _FLAG = " dig ", " flag "
_RULES, _GAP_BESIDE_RULES = " rules", 4


class Part(Enum):
    TITLE = auto()
    RULES = auto()
    FLAGS = auto()
    FACE = auto()
    CLOCK = auto()
    ASIDE = auto()
    ROWS = auto()
    SWITCH = auto()


_FIRST_LEFT_OUT = (Part.ASIDE, Part.RULES, Part.ROWS, Part.SWITCH, Part.TITLE)


class Header(NamedTuple):
    title: str
    flags: int | None  # None where the mine total is unknown.
    seconds: int | None
    mood: Mood
    aside: str = ""
    rows: str = ""  # The rows in view, if the board scrolls.
    flag_mode: bool | None = None  # With None there is no switch, and the title opens no list.
    rules: str = ""
    hides_clock: bool = False


class PlacedPart(NamedTuple):
    part: Part
    box: Box
    text: str


@lru_cache(maxsize=8)
def lay_out_header(look: Look, box: Box, header: Header) -> list[PlacedPart]:
    glyphs, playable = look.glyphs, header.flag_mode is not None
    middle = [
        (Part.FLAGS, f"{glyphs.flags} {'?' if header.flags is None else header.flags:<3}"),
        (Part.FACE, f" {glyphs.moods[header.mood]} "),
    ]
    if header.seconds is not None:
        digits = "---" if header.hides_clock else f"{header.seconds:03}"
        middle.append((Part.CLOCK, f" {glyphs.clock} {digits}"))
    left = [(Part.TITLE, f" {header.title} {glyphs.more[1]} " if playable else f" {header.title}")]
    aside = [(part, text) for part, text in ((Part.ASIDE, header.aside), (Part.ROWS, header.rows)) if text]
    switch = [(Part.SWITCH, _DIG + _FLAG)] if playable else []
    rules = [(Part.RULES, f"{header.rules}{_RULES}")] if header.rules else []
    if box.width >= HEADER_WIDTH or box.height == 1:
        return _row(look, box, box.top + box.height // 2, left + rules, middle, aside + switch)
    y = box.top + (box.height - 1) // 2
    upper = _row(look, box, y, left + rules, [], switch)
    has_rules = any(each.part is Part.RULES for each in upper)
    return upper + _row(look, box, y + 1, [] if has_rules else rules, middle, aside)


def _row(look: Look, box: Box, y: int, *groups: list[tuple[Part, str]]) -> list[PlacedPart]:
    left, middle, right = map(list, groups)

    def width(group: list[tuple[Part, str]]) -> int:
        return sum(look.measure(text) + 1 for _, text in group)

    if width(left + middle + right) + _GAP_BESIDE_RULES >= box.width:
        left = [(part, text.removesuffix(_RULES)) for part, text in left]
    for spared in _FIRST_LEFT_OUT:
        if width(left + middle + right) >= box.width:
            left, right = ([each for each in group if each[0] is not spared] for group in (left, right))
    right_start = box.right - width(right)
    centred = box.left + (box.width - width(middle) + 1) // 2
    middle_start = min(max(centred, box.left + 1 + width(left)), right_start - width(middle))
    placed = []
    for x, group in ((box.left + 1, left), (max(0, middle_start), middle), (right_start, right)):
        for part, text in group:
            placed.append(PlacedPart(part, Box(y, x, 1, look.measure(text)), text))
            x += look.measure(text) + 1
    return placed


def draw_header(canvas: Canvas, look: Look, box: Box, header: Header, hovered: Box | None) -> None:
    for y in range(box.top, box.bottom + 1):
        canvas.put(y, box.left, " " * box.width, look.header)
    theme = look.theme
    for part, place, text in lay_out_header(look, box, header):
        is_hovered, y, x = place == hovered, place.top, place.left
        button = look.style(
            theme.header_text, theme.header_button[is_hovered], BOLD, UNDERLINE if is_hovered else 0
        )
        if part is Part.FACE and look.glyphs.moods[header.mood].isascii():
            canvas.put(
                y, x, text, look.style(BLACK, theme.cursor if is_hovered else theme.face, BOLD, REVERSE)
            )
        elif part in (Part.FACE, Part.SWITCH) or (part is Part.TITLE and header.flag_mode is not None):
            canvas.put(y, x, text, button)
        else:
            canvas.put(y, x, text, look.header)
        if part is Part.SWITCH and header.flag_mode:
            canvas.put(y, x + len(_DIG), _FLAG, look.style(BLACK, theme.face, BOLD, REVERSE))
        elif part is Part.SWITCH:
            canvas.put(y, x, _DIG, look.style(BLACK, theme.hover[0], BOLD, REVERSE))
