"""What each thing looks like in one row of text, from emoji down to ASCII."""

from enum import Enum, auto
from typing import NamedTuple

from msweep.tui.drawing.faces import Face
from msweep.tui.terminal.abilities import Repertoire


class Mood(Enum):
    """Of the face in the header."""

    CALM = auto()
    TENSE = auto()
    WON = auto()
    DEAD = auto()


class Glyphs(NamedTuple):
    cells: dict[Face, str]  # Each is at most two columns wide.
    flowers: tuple[str, ...]
    moods: dict[Mood, str]
    flags: str
    clock: str
    corners: tuple[str, ...]  # The corners of a frame come in reading order.
    across: str
    down: str
    more: str  # The board goes on above, and below.
    sideways: tuple[str, str]  # Arrows to the left and to the right.
    track: str  # Of a timeline.
    bar: str  # A progress bar has a full part and an empty one.
    textures: str  # The two squares of a chequer without colours.
    levels: str  # A chart's column, from empty to full.
    blocks: Repertoire  # The blocks and lines that large tiles may use.


_ASCII = Glyphs(
    cells={face: face.value for face in Face}
    | {Face.SAFE: "ok", Face.DANGER: "!!", Face.GUESS: "??", Face.START: "go"},
    flowers=("%",),
    moods={Mood.CALM: ":)", Mood.TENSE: ":o", Mood.WON: "B)", Mood.DEAD: "X("},
    flags="Flags",
    clock="Time",
    corners=tuple("++++"),
    across="-",
    down="|",
    more="^v",
    sideways=("<", ">"),
    track="-",
    bar="#-",
    textures=":.",
    levels=" .#",
    blocks=Repertoire.ASCII,
)
_CONSOLE = _ASCII._replace(
    cells=_ASCII.cells
    | {
        Face.FLAG: "►",
        Face.MINE: "●",
        Face.REWIND: "◊",
        Face.EXPLODED: "☼",
        Face.SPENT: "«",
        Face.WATER: "≈",
    },
    flowers=("♣",),
    flags="► Flags",
    corners=tuple("┌┐└┘"),
    across="─",
    down="│",
    more="▲▼",
    sideways=("◄", "►"),
    track="▬",
    bar="█░",
    textures="▒░",
    levels=" ▄█",
    blocks=Repertoire.CONSOLE,
)
# None of these needs a variation selector, on whose width terminals disagree.
_EMOJI_CELLS = {
    Face.FLAG: "🚩",
    Face.MINE: "💣",
    Face.REWIND: "🌑",
    Face.EXPLODED: "💥",
    Face.SPENT: "🌀",
    Face.SPROUT: "🌱",
}


def _with_emoji(glyphs: Glyphs) -> Glyphs:
    return glyphs._replace(
        cells=glyphs.cells | _EMOJI_CELLS,
        flowers=("🌼", "🌸", "🌷", "🌻"),
        moods={Mood.CALM: "🙂", Mood.TENSE: "😬", Mood.WON: "🤩", Mood.DEAD: "🤕"},
        flags="🚩",
        clock="⏰",
    )


def glyphs_for(repertoire: Repertoire, wide_ambiguous: bool) -> Glyphs:
    """Lines, blocks and symbols are all of ambiguous width. Emoji are wide everywhere."""
    if repertoire is not Repertoire.FULL:
        return _CONSOLE if repertoire is Repertoire.CONSOLE and not wide_ambiguous else _ASCII
    if wide_ambiguous:
        return _with_emoji(_ASCII)
    return _with_emoji(_CONSOLE._replace(cells=_CONSOLE.cells | {Face.SAFE: "✓"}))._replace(
        corners=tuple("╭╮╰╯"), levels=" ▁▂▃▄▅▆▇█", blocks=Repertoire.FULL
    )
