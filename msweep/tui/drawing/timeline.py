"""A game's timeline: a chart of the safe cells open against time, in which the stalls stand out.

Under the chart come a track with a sign for each move of note, the time axis, and a legend. A box of few
rows goes without the legend first, then the axis, and then the signs stand in the chart itself.
"""

from __future__ import annotations

from collections import Counter
from enum import Enum
from typing import NamedTuple

from msweep.review.grades import GradedMove
from msweep.review.pace import Pace, Stall
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import BLACK, WHITE
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas, Style

_PLAYED, _TO_COME, _PLAIN_GREEN, _STALL = 0x8BC34A, 0x4F7A2E, 0x00CD00, 0xFFB300
_BACKDROP, _STALL_BACKDROP = 0x262D35, 0x5F4A12
_ROWS_FOR_TRACK, _ROWS_FOR_AXIS, _ROWS_FOR_LEGEND = 2, 4, 6
_SECONDS_BETWEEN_TICKS = (1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600)
_COLUMNS_BETWEEN_TICKS = 9


class Sign(Enum):
    """A label, a shape, a shape in ASCII and a colour. A later one hides an earlier one."""

    GUESS = "guess", "○", "o", 0x40C4FF
    REWIND = "rewind", "◊", "r", 0xCE93F8
    GAMBLE = "gamble", "»", "g", 0x80CBC4
    RISKY = "risky", "●", "?", 0xFFE54B
    NEEDLESS = "needless", "♦", "!", 0xFF9830
    BLUNDER = "blunder", "☼", "X", 0xFF4040
    IDLE_MARK = "unused marks", "►", "F", 0xFFE54B
    DUD = "changed nothing", "×", "x", 0xFF4040

    def __init__(self, label: str, shape: str, ascii_shape: str, colour: int) -> None:
        self.label = label
        self.colour = colour
        self._shapes = shape, ascii_shape

    @classmethod
    def of(cls, move: GradedMove) -> Sign | None:
        """Return the sign of a move. A safe one has none."""
        return cls.GAMBLE if move.opening else cls.__members__.get(move.grade.name)

    @property
    def rank(self) -> int:
        return list(Sign).index(self) + 1

    def shape(self, look: Look) -> str:
        return self._shapes[look.glyphs.blocks is Repertoire.ASCII]


class TimeScale(NamedTuple):
    """Converts between the columns of a box and the times of a game."""

    box: Box
    time_ms: int

    def column_of(self, time_ms: float) -> int:
        return self.box.left + min(self.box.width - 1, int(time_ms * self.box.width / max(1, self.time_ms)))

    def time_at(self, x: int) -> float:
        """Return the time at a column's middle. The two outer columns mean the start and the end."""
        column = x - self.box.left
        if 0 < column < self.box.width - 1:
            return self.time_ms * (column + 0.5) / self.box.width
        return self.time_ms if column > 0 else 0

    def columns_of(self, stall: Stall) -> range:
        """Return the columns of a stall, which are at least one."""
        first = self.column_of(stall.start_ms)
        return range(first, max(first + 1, self.column_of(stall.end_ms)))


class Timechart(NamedTuple):
    pace: Pace
    now_ms: float  # Where the pointer stands.
    signs: tuple[tuple[int, Sign], ...] = ()  # With their times.
    safe_moves: int = 0  # The legend counts these too, although they have no sign.

    def has_legend(self, box: Box) -> bool:
        return box.height >= _ROWS_FOR_LEGEND

    def track_row(self, box: Box) -> int:
        return box.bottom - self.has_legend(box) - (box.height >= _ROWS_FOR_AXIS)

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        if not box.height:
            return
        track, has_track = self.track_row(box), box.height >= _ROWS_FOR_TRACK
        scale = TimeScale(box._replace(height=track - has_track - box.top + 1), self.pace.time_ms)
        self._draw_progress(canvas, look, scale)
        if has_track:
            canvas.put(track, box.left, look.glyphs.across * box.width, look.style(look.theme.dim, ground))
        self._draw_signs(canvas, look, scale, track, ground)
        if box.height >= _ROWS_FOR_AXIS:
            _draw_axis(canvas, look, scale, track + 1, ground)
        if self.has_legend(box):
            self.draw_legend(canvas, look, box._replace(top=box.bottom, height=1), ground)

    def draw_legend(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        """Count each kind of sign, on as many rows as the box has."""
        counts, glyphs = Counter(sign for _, sign in self.signs), look.glyphs
        entries = [(glyphs.across, look.theme.dim, f"{self.safe_moves} safe")] if self.safe_moves else []
        entries += [
            (sign.shape(look), sign.colour, f"{counts[sign]} {sign.label}") for sign in Sign if counts[sign]
        ]
        if self.pace.stalls:
            entries.append((glyphs.levels[-1] if look.depth else glyphs.textures[0], _STALL, "stall"))
        entries.append((glyphs.levels[-1], _green(look, is_played=True), "cells open"))
        y, x = box.top, box.left
        for shape, colour, label in entries:
            if x + len(label) + 2 > box.right:
                y, x = y + 1, box.left
            if y <= box.bottom:
                x = canvas.put(y, x, shape, look.style(colour, ground, BOLD, BOLD))
                x = canvas.put(y, x + 1, label, look.style(look.theme.dim, ground)) + 2

    def _draw_progress(self, canvas: Canvas, look: Look, scale: TimeScale) -> None:
        plot, now, steps = scale.box, scale.column_of(self.now_ms), len(look.glyphs.levels) - 1
        # A stall is drawn flat even where it shares a column with the move that ended it.
        stalled = {x: stall.start_ms for stall in self.pace.stalls for x in scale.columns_of(stall)}
        for x in range(plot.left, plot.right):
            share = self.pace.share_open_at(stalled.get(x, scale.time_at(x)))
            height = max(1, round(share * steps * plot.height)) if share else 0
            for row in range(plot.height):
                level = max(0, min(steps, height - row * steps))
                canvas.put(plot.bottom - row, x, *_spot(look, level, x in stalled, x - now))

    def _draw_signs(self, canvas: Canvas, look: Look, scale: TimeScale, y: int, ground: int) -> None:
        by_rank = sorted(self.signs, key=lambda timed: timed[1].rank)
        signs, now = (
            {scale.column_of(time_ms): sign for time_ms, sign in by_rank},
            scale.column_of(self.now_ms),
        )
        canvas.put(y, now, look.glyphs.more[0], look.style(WHITE, ground, BOLD, REVERSE))
        for x, sign in signs.items():
            inks = (BLACK, sign.colour) if x == now else (sign.colour, ground)
            canvas.put(y, x, sign.shape(look), look.style(*inks, BOLD, REVERSE if x == now else BOLD))


def _spot(look: Look, level: int, is_stalled: bool, past_now: int) -> tuple[str, Style]:
    """Give one character of the chart, which is filled up to `level`."""
    glyphs, has_shades = look.glyphs, look.depth >= 256
    if not look.depth:
        return glyphs.textures[0] if is_stalled else glyphs.levels[level], look.comment
    ink = _STALL if is_stalled else _green(look, is_played=past_now <= 0)
    backdrop = (_STALL_BACKDROP if is_stalled else _BACKDROP) if has_shades else look.theme.ground
    if level == len(glyphs.levels) - 1:
        return " ", look.style(ink, ink)  # Some fonts leave seams between full blocks.
    if not level and not past_now:
        return glyphs.down, look.style(WHITE, backdrop)
    return glyphs.levels[level], look.style(ink, backdrop)


def _green(look: Look, is_played: bool) -> int:
    if look.depth < 256:
        return _PLAIN_GREEN  # Among few colours, the nearest to a leaf's green is the stalls' yellow.
    return _PLAYED if is_played else _TO_COME


def _draw_axis(canvas: Canvas, look: Look, scale: TimeScale, y: int, ground: int) -> None:
    box, seconds = scale.box, scale.time_ms // 1000
    least = scale.time_ms / 1000 * _COLUMNS_BETWEEN_TICKS / box.width
    between = next((each for each in _SECONDS_BETWEEN_TICKS if each >= least), seconds + 1)
    for second in range(0, seconds + 1, between):
        x, label = scale.column_of(second * 1000), f"{second} s"
        if x + len(label) <= box.right:
            canvas.put(y, x, label, look.style(look.theme.dim, ground))
