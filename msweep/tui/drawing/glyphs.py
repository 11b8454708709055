"""What each thing looks like, from emoji down to ASCII. A cell's glyph is two columns wide."""

from typing import NamedTuple


class Glyphs(NamedTuple):
    cells: dict[str, str]
    flowers: tuple[str, ...]
    flags: str
    clock: str
    frame: tuple[str, ...]  # four corners in reading order, then across and down
    more: tuple[str, ...]  # above and below
    bar: tuple[str, ...]  # full and empty


_ASCII = Glyphs(
    {char: f" {char}" for char in ".F?*R@rX~"}
    | {"dot": " .", "sprout": " ,", "safe": "ok", "danger": "!!", "guess": "??"},
    (" %",),
    "Flags",
    "Time",
    tuple("++++-|"),
    ("^", "v"),
    ("#", "-"),
)
# All in Microsoft's WGL4 set, which console fonts have.
_UNICODE = Glyphs(
    _ASCII.cells | {".": " ■", "dot": " ·", "F": " ►", "*": " ●", "R": " ◊", "@": " ☼", "r": " ○", "~": " ≈"},
    (" ♣",),
    "► Flags",
    "Time",
    tuple("┌┐└┘─│"),
    ("▲", "▼"),
    ("█", "░"),
)
# None needs a variation selector, on whose width terminals disagree.
_EMOJI = _UNICODE._replace(
    cells=_UNICODE.cells | {"F": "🚩", "*": "💣", "R": "🌑", "@": "💥", "r": "🌀", "sprout": "🌱"},
    flowers=("🌼", "🌸", "🌷", "🌻"),
    flags="🚩",
    clock="⏰",
    frame=tuple("╭╮╰╯─│"),
)
GLYPHS = {"ascii": _ASCII, "unicode": _UNICODE, "emoji": _EMOJI}


def _characters(glyphs: Glyphs) -> str:
    return "".join(
        [
            *glyphs.cells.values(),
            *glyphs.flowers,
            glyphs.flags,
            glyphs.clock,
            *glyphs.frame,
            *glyphs.more,
            *glyphs.bar,
        ]
    )


# Known without wcwidth, whose import would delay the first frame.
WIDTHS = {
    char: 2 if char > "\uffff" or char == "⏰" else 1
    for each in GLYPHS.values()
    for char in _characters(each)
}
