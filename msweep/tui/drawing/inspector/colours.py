"""The colours of a byte. They are the theme's own, so that the bytes look like the board."""

from functools import lru_cache

from msweep.inspector.snapshot import ByteKind
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import BLACK, WHITE, Cover, Pair, Theme
from msweep.tui.terminal.canvas import BOLD, DIM, REVERSE, UNDERLINE, Style
from msweep.tui.terminal.colours import BASIC, blend, contrast, readable

_CONTRAST = 4.5  # WCAG's least for small text. The quiet kinds may have less, so that mines stand out.
_SHADE = 0.12  # How much darker the second square is, where the theme has no chequer for a kind.
_FAULT = 0xFF5FD7
_QUIET = (ByteKind.RING, ByteKind.PADDING, ByteKind.COVERED, ByteKind.OPEN, ByteKind.MISSING)
_WITHOUT_COLOUR = {
    ByteKind.RING: REVERSE | DIM,
    ByteKind.PADDING: DIM,
    ByteKind.COVERED: UNDERLINE | DIM,
    ByteKind.QUESTION: UNDERLINE | BOLD,
    ByteKind.WRONG_FLAG: UNDERLINE | BOLD,
    ByteKind.MINE: REVERSE | BOLD,
    ByteKind.EXPLODED: REVERSE | BOLD,
    ByteKind.FLAGGED_MINE: REVERSE | UNDERLINE,
    ByteKind.FLAGGED_REWIND: REVERSE | UNDERLINE,
    ByteKind.REWIND: BOLD,
    ByteKind.SPENT: BOLD,
    ByteKind.FAULT: REVERSE | BOLD | UNDERLINE,
}
_LIT_WITHOUT_COLOUR = REVERSE | BOLD | UNDERLINE


@lru_cache(maxsize=512)
def byte_style(
    look: Look, kind: ByteKind, square: int = 0, is_changed: bool = False, is_text: bool = False
) -> Style:
    """A byte that `is_text` is on a card or printed, where none has to keep in the background."""
    if not look.depth:
        return look.style(
            WHITE, BLACK, 0, _LIT_WITHOUT_COLOUR if is_changed else _WITHOUT_COLOUR.get(kind, 0)
        )
    theme = look.theme
    ink, grounds = (_basic_colours(theme) if look.depth < 256 else _colours(theme))[kind]
    if is_changed:  # Under the light, a mine or a flag keeps its colour as its ink.
        ink = BLACK if kind in _QUIET else grounds[0]
        grounds = (
            (theme.lit, theme.lit) if look.depth < 256 else (theme.lit, blend(theme.lit, theme.danger, 0.25))
        )
    ground = grounds[square]
    # Few colours make no chequer, so every other byte is underlined.
    attributes = (0 if kind in _QUIET else BOLD) | (UNDERLINE if look.depth < 256 and square else 0)
    ratio = theme.min_contrast if kind in _QUIET and not is_text else _CONTRAST
    return look.style(readable(ink, grounds, ratio, look.depth), ground, attributes)


def cursor_style(look: Look) -> Style:
    """Without colour, the terminal's own cursor stands on the byte as well."""
    return look.style(BLACK, look.theme.safe, BOLD, BOLD)


def _chequer(ground: int) -> Pair:
    return ground, blend(ground, BLACK if contrast(ground, BLACK) > 2 else WHITE, _SHADE)


@lru_cache(maxsize=4)
def _colours(theme: Theme) -> dict[ByteKind, tuple[int, Pair]]:
    lawn = theme.covered if theme.cover is Cover.LAWN else _chequer(theme.covered[0])
    dirt = theme.opened
    if theme.cover is Cover.RAISED and contrast(lawn[0], dirt[0]) < 2:  # No bevel tells two greys apart here.
        dirt = _chequer(blend(dirt[0], BLACK, 0.15))
    ring = theme.header if theme.cover is Cover.LAWN else blend(theme.line, BLACK, 0.5)
    nothing = theme.ground, theme.panel
    return {
        ByteKind.RING: (blend(ring, WHITE, 0.8), _chequer(ring)),
        ByteKind.PADDING: (blend(theme.dim, theme.ground, 0.5), nothing),
        ByteKind.COVERED: (blend(lawn[0], theme.ink, 0.5), lawn),
        ByteKind.OPEN: (blend(dirt[0], theme.ink, 0.7), dirt),
        ByteKind.QUESTION: (theme.ink, lawn),
        ByteKind.MINE: (WHITE, _chequer(blend(theme.blast, BLACK, 0.15))),
        ByteKind.FLAGGED_MINE: (BLACK, _chequer(theme.danger)),
        ByteKind.REWIND: (WHITE, _chequer(theme.rewind_mine)),
        ByteKind.FLAGGED_REWIND: (theme.rewind_mine, _chequer(theme.danger)),
        ByteKind.WRONG_FLAG: (theme.lit, _chequer(theme.wrong)),
        ByteKind.EXPLODED: (theme.lit, _chequer(blend(theme.blast, BLACK, 0.55))),
        ByteKind.SPENT: (BLACK, _chequer(theme.rewind)),
        ByteKind.HEADER: (theme.bright, theme.button),
        ByteKind.MISSING: (theme.warning, _chequer(theme.button[0])),
        ByteKind.FAULT: (BLACK, _chequer(_FAULT)),
    }


@lru_cache(maxsize=4)
def _basic_colours(theme: Theme) -> dict[ByteKind, tuple[int, Pair]]:
    black, red, green, yellow, blue, magenta, cyan, white = BASIC[:8]
    colours = {
        ByteKind.RING: (black, green),
        ByteKind.PADDING: (theme.faded, black),
        ByteKind.COVERED: (green, black),
        ByteKind.OPEN: (yellow, black),
        ByteKind.QUESTION: (cyan, black),
        ByteKind.MINE: (WHITE, red),
        ByteKind.FLAGGED_MINE: (WHITE, blue),
        ByteKind.REWIND: (WHITE, magenta),
        ByteKind.FLAGGED_REWIND: (cyan, blue),
        ByteKind.WRONG_FLAG: (yellow, blue),
        ByteKind.EXPLODED: (theme.lit, red),
        ByteKind.SPENT: (black, magenta),
        ByteKind.HEADER: (white, black),
        ByteKind.MISSING: (cyan, black),
        ByteKind.FAULT: (red, white),
    }
    return {kind: (ink, (ground, ground)) for kind, (ink, ground) in colours.items()}
