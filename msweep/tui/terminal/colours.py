"""Fit colours to a terminal, and keep one readable on another."""

from functools import cache

TRUE_COLOUR = 1 << 24

# As xterm shows them.
BASIC = (
    *(0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5),
    *(0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF),
)
_CUBE = (0, 95, 135, 175, 215, 255)
_GREYISH = 40  # A grey cannot stand for a colour whose channels differ by more than this.


def channels(rgb: int) -> tuple[int, int, int]:
    return rgb >> 16, rgb >> 8 & 255, rgb & 255


def blend(rgb: int, other: int, share: float) -> int:
    red, green, blue = (
        round(a + (b - a) * share) for a, b in zip(channels(rgb), channels(other), strict=True)
    )
    return red << 16 | green << 8 | blue


@cache
def to_code(rgb: int, depth: int) -> int:
    """Return the terminal's number for the colour that best stands for `rgb`."""
    if depth == TRUE_COLOUR:
        return rgb
    if depth < 256:
        return min(range(depth), key=lambda code: _distance(rgb, BASIC[code]))
    red, green, blue = (0 if level < 48 else max(1, (level - 35) // 40) for level in channels(rgb))
    coloured = 16 + 36 * red + 6 * green + blue
    if max(channels(rgb)) - min(channels(rgb)) > _GREYISH:
        return coloured
    grey = 232 + max(0, min(23, (sum(channels(rgb)) // 3 - 3) // 10))
    return min(coloured, grey, key=lambda code: _distance(rgb, to_rgb(code, 256)))


def to_rgb(code: int, depth: int) -> int:
    if depth == TRUE_COLOUR:
        return code
    if code < 16:
        return BASIC[code]
    if code >= 232:
        return 0x010101 * (8 + 10 * (code - 232))
    code -= 16
    return _CUBE[code // 36] << 16 | _CUBE[code // 6 % 6] << 8 | _CUBE[code % 6]


def contrast(rgb: int, other: int) -> float:
    """Return WCAG's contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(rgb), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def readable(ink: int, grounds: tuple[int, ...], ratio: float, depth: int) -> int:
    """Darken `ink`, or lighten it on a dark ground, until its contrast on this terminal is `ratio`."""
    shown = [to_rgb(to_code(ground, depth), depth) for ground in grounds]
    extreme = 0xFFFFFF if contrast(shown[0], 0xFFFFFF) > contrast(shown[0], 0) else 0
    for step in range(20 if depth >= 256 else 1):  # With few colours, the steps between are all grey.
        tried = blend(ink, extreme, step / 20)
        if all(contrast(to_rgb(to_code(tried, depth), depth), ground) >= ratio for ground in shown):
            return tried
    return extreme


def _luminance(rgb: int) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels(rgb))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _distance(rgb: int, other: int) -> int:
    return sum((a - b) ** 2 for a, b in zip(channels(rgb), channels(other), strict=True))
