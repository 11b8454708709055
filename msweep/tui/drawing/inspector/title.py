"""The title bar says what is shown and whether it is live. For a game, it has a track through the moves."""

from typing import NamedTuple

from msweep.inspector.snapshot import Progress
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas

_TRACK_COLUMNS = (10, 60)
_LIVE_COLUMNS = 8


class TitleBar(NamedTuple):
    name: str
    about: str
    status: str
    track: Box  # Empty where there are no moves, or no room.
    progress: Progress | None

    def move_at(self, x: int) -> int:
        total = self.progress.total if self.progress else 0
        return round(total * max(0, min(1, (x - self.track.left) / max(1, self.track.width - 1))))


def lay_out_title(
    width: int, name: str, phrases: list[str], progress: Progress | None, live: str
) -> TitleBar:
    """The last phrases give way to the track, and the track to the first two."""
    moves = f"move {progress.made:{len(str(progress.total))}} of {progress.total}" if progress else ""
    status = moves + (live and live.rjust(_LIVE_COLUMNS))
    room = width - len(f" {name}  ") - len(f"  {status} ")
    # A quarter of the window, whatever is said beside it, so that the track stays put as it is dragged.
    track = min(_TRACK_COLUMNS[1], width // 4 - 4) if progress and progress.total else 0
    if track < _TRACK_COLUMNS[0] or len(", ".join(phrases[:2])) + track + 2 > room:
        track = 0
    while phrases and len(", ".join(phrases)) + (track and track + 2) > room:
        phrases = phrases[:-1]
    return TitleBar(
        name, ", ".join(phrases), status, Box(0, width - len(status) - 3 - track, 1, track), progress
    )


def draw_title(canvas: Canvas, look: Look, bar: TitleBar) -> None:
    theme = look.theme
    canvas.put(0, 0, f" {bar.name}".ljust(canvas.width), look.header)
    canvas.put(0, len(bar.name) + 3, bar.about, look.style(theme.header_text, theme.header))
    canvas.put(0, canvas.width - len(bar.status) - 1, bar.status, look.header)
    if bar.progress and bar.track.width:
        place = round((bar.track.width - 1) * bar.progress.made / bar.progress.total)
        lit, rest = (look.style(ink, theme.header) for ink in (theme.header_text, theme.line))
        x = canvas.put(0, bar.track.left, look.glyphs.across * place, lit)
        x = canvas.put(0, x, look.glyphs.bar[0], lit)
        canvas.put(0, x, look.glyphs.across * (bar.track.right - x), rest)
