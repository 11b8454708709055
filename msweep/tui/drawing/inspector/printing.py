"""The screen's colours for a printed hex dump. Each byte has its own ground, so the terminal's can be any."""

import os
import re
from functools import cache

from msweep.inspector.hex_report import Painter
from msweep.inspector.snapshot import ByteKind
from msweep.storage.settings import GlyphSet, ThemeName
from msweep.tui.drawing.inspector.colours import byte_style
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.abilities import Abilities
from msweep.tui.terminal.canvas import BOLD, UNDERLINE

_FEW_COLOURS = re.compile(r"linux|vt\d|ansi|cons|.*-(8|16)color")


def painter_for(theme: ThemeName) -> Painter:
    """Use the 256 colours where there are that many, since no terminal's scheme redefines those."""
    depth = 8 if _FEW_COLOURS.match(os.environ.get("TERM", "")) else 256
    look = Look(theme, GlyphSet.ASCII, Abilities(depth))

    @cache
    def paint(text: str, kind: ByteKind, square: int, is_changed: bool) -> str:
        ink, ground, attributes = byte_style(look, kind, square, is_changed, is_text=True)
        codes = [f"38;5;{ink}", f"48;5;{ground}"] if depth == 256 else [f"3{ink}", f"4{ground}"]
        codes += [code for flag, code in ((BOLD, "1"), (UNDERLINE, "4")) if attributes & flag]
        return f"\x1b[{';'.join(codes)}m{text}\x1b[0m"

    return paint
