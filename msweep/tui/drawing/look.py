"""A Look is a theme and a set of glyphs, fitted to one terminal. A Window adds the size to it."""

from functools import lru_cache
from typing import NamedTuple

from msweep.storage.settings import GlyphSet, Settings, ThemeName, TileKind
from msweep.tui.drawing.glyphs import glyphs_for
from msweep.tui.drawing.themes import BLACK, theme_for
from msweep.tui.terminal.abilities import Abilities, Graphics, Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, UNDERLINE, Canvas, Charset, Style, measure
from msweep.tui.terminal.colours import to_code

_WANTED = {
    GlyphSet.ASCII: Repertoire.ASCII,
    GlyphSet.UNICODE: Repertoire.CONSOLE,
    GlyphSet.EMOJI: Repertoire.FULL,
}
_HIGHEST = {Repertoire.ASCII: "\x7f", Repertoire.CONSOLE: "\uffff", Repertoire.FULL: "\U0010ffff"}


class Look:
    def __init__(
        self,
        theme: ThemeName,
        glyphs: GlyphSet,
        terminal: Abilities,
        tiles: TileKind = TileKind.AUTO,
        fades_numbers: bool = False,
    ) -> None:
        self.depth = 0 if theme is ThemeName.MONO else terminal.depth
        self.theme = colours = theme_for(theme, self.depth)
        repertoire = min(_WANTED.get(glyphs, terminal.usual), terminal.most)
        self.glyphs = glyphs_for(repertoire, terminal.wide_ambiguous)
        self.has_rim_corners = terminal.has_rim_corners
        self.has_seams = terminal.has_seams
        if self.has_seams:  # Only the lower half block joins its neighbours there.
            self.glyphs = self.glyphs._replace(blocks=min(self.glyphs.blocks, Repertoire.CONSOLE))
        self.tiles = self._kind_of_tile(tiles, terminal, repertoire)
        self.character_size = terminal.character_size
        self.flag_click = terminal.flag_click
        self.fades_numbers = fades_numbers
        # Names may use all that can be sent, unless there is to be nothing but ASCII.
        self.charset = Charset(_HIGHEST[terminal.most if repertoire else repertoire], terminal.wide_ambiguous)
        self.style = lru_cache(maxsize=None)(self._style)
        self.comment, self.prompt, self.warning, self.number, self.option = (
            self.style(ink, colours.ground)
            for ink in (colours.comment, colours.prompt, colours.warning, colours.number, colours.option)
        )
        self.error = self.style(colours.error, colours.ground, 0, BOLD)
        self.header = self.style(colours.header_text, colours.header, BOLD, BOLD)
        self.lit = self.style(BLACK, colours.lit, 0, REVERSE)

    def measure(self, text: str) -> int:
        return measure(text, self.charset)

    def on_button(self, ink: int, hovered: bool) -> Style:
        return self.style(ink, self.theme.button[hovered], 0, UNDERLINE if hovered else 0)

    def _kind_of_tile(self, wanted: TileKind, terminal: Abilities, repertoire: Repertoire) -> TileKind:
        """Return the wanted kind if the terminal may show it, and otherwise the best that it can."""
        if wanted is TileKind.BLOCKS or repertoire is Repertoire.ASCII:
            return TileKind.BLOCKS
        needed = {TileKind.IMAGES: Graphics.UNKNOWN, TileKind.AUTO: Graphics.PROVEN}.get(wanted)
        if needed is not None and terminal.graphics >= needed and self.depth >= 256:
            return TileKind.IMAGES
        if self.glyphs.blocks is Repertoire.FULL and (terminal.draws_sextants or wanted is TileKind.SEXTANTS):
            return TileKind.SEXTANTS
        return TileKind.BLOCKS

    def _style(self, ink: int, ground: int, attributes: int = 0, without_colour: int = 0) -> Style:
        if not self.depth:
            return -1, -1, without_colour
        if self.depth < 256:
            attributes &= ~BOLD  # Bold turns black into grey on many such terminals.
        return to_code(ink, self.depth), to_code(ground, self.depth), attributes


_shared_look = lru_cache(maxsize=4)(Look)


def look_for(settings: Settings, terminal: Abilities) -> Look:
    """Return the same Look for the same arguments, because all that has been drawn is cached by it."""
    return _shared_look(settings.theme, settings.glyphs, terminal, settings.tiles, settings.fade_numbers)


class Window(NamedTuple):
    height: int
    width: int
    look: Look

    def canvas(self) -> Canvas:
        return Canvas(self.height, self.width, self.look.comment, self.look.charset)
