"""The table of formats. Detection, writing and the lists in messages all read it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from msweep.engine.field import Field
from msweep.engine.recording import Recording
from msweep.formats.boards import (
    arrays,
    discord,
    frames,
    jsminesweeper,
    mbf,
    mbf_hex,
    objects,
    printed,
    pttacg,
    tatham,
    tatham_save,
    textgrid,
)
from msweep.formats.document import Document, InputFile
from msweep.formats.dumps import hexdump
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import MAX_FILE_BYTES
from msweep.formats.replays import avf, binary, evf, journal, mvf, rawvf, rmv

MAX_CODE_BYTES = 1 << 20  # real ones take a few KiB


class Holds(Enum):
    BOARD = auto()
    GAME = auto()
    MEMORY = auto()


Content = Field | Recording | list[Finding] | Document


class OfBytes(NamedTuple):
    """The reader of a binary format."""

    resembles: Callable[[bytes], bool]
    read: Callable[[bytes], Content]
    # With no signature, a likeness is only a guess, and a failure lets the later rows try.
    has_signature: bool = False
    # A looser test. If no row reads the file, this reader says what is wrong with it.
    suspects: Callable[[bytes], bool] | None = None
    may_pass_for_text: bool = False


class OfText(NamedTuple):
    """The reader of a text format. The first whose test fits has the last word."""

    resembles: Callable[[str], bool]
    read: Callable[[str], Content]


class OfSource(NamedTuple):
    """The reader of a text format that also needs the bytes, or `--legend`."""

    resembles: Callable[[str], bool]
    read: Callable[[InputFile], Content]


class Format(NamedTuple):
    name: str  # in a list of formats
    kind: str  # in a sentence about one file
    holds: Holds
    reader: OfBytes | OfText | OfSource
    extension: str = ""
    max_bytes: int = MAX_FILE_BYTES
    write_board: Callable[[Field], bytes] | None = None
    write_game: Callable[[Recording], bytes] | None = None


# In the order in which they are tried. A raw memory dump is what remains.
FORMATS = (
    Format(
        "RMV",
        "RMV replay",
        Holds.GAME,
        OfBytes(rmv.resembles, rmv.read, has_signature=True),
        "rmv",
        binary.MAX_BYTES,
    ),
    Format(
        "AVF",
        "AVF replay",
        Holds.GAME,
        OfBytes(avf.resembles, avf.read, has_signature=True),
        "avf",
        binary.MAX_BYTES,
    ),
    Format(
        "MBF",
        "MBF board",
        Holds.BOARD,
        OfBytes(mbf.has_its_length, mbf.read, suspects=mbf.resembles, may_pass_for_text=True),
        "mbf",
        write_board=mbf.write,
    ),
    Format("EVF", "EVF replay", Holds.GAME, OfBytes(evf.resembles, evf.read), "evf", write_game=evf.write),
    Format(
        "MVF",
        "MVF replay",
        Holds.GAME,
        OfBytes(mvf.resembles, mvf.read, has_signature=True),
        "mvf",
        binary.MAX_BYTES,
    ),
    Format(
        "a journal",
        "journal",
        Holds.GAME,
        OfText(journal.resembles, journal.read),
        "msweep",
        write_game=journal.write,
    ),
    Format(
        "RAWVF",
        "RAWVF replay",
        Holds.GAME,
        OfSource(rawvf.resembles, rawvf.read_source),
        "rawvf",
        write_game=rawvf.write,
    ),
    Format(
        "a Mines save",
        "Mines save",
        Holds.BOARD,
        OfText(tatham_save.resembles, tatham_save.read),
        max_bytes=MAX_CODE_BYTES,
    ),
    Format(
        "a .mine file",
        "position",
        Holds.BOARD,
        OfSource(jsminesweeper.resembles, jsminesweeper.read),
        max_bytes=MAX_CODE_BYTES,
    ),
    Format(
        "MBF as hex",
        "MBF board",
        Holds.BOARD,
        OfText(mbf_hex.resembles, mbf_hex.read),
        max_bytes=MAX_CODE_BYTES,
    ),
    Format(
        "a JSON object",
        "JSON board",
        Holds.BOARD,
        OfSource(objects.resembles, objects.read),
        max_bytes=MAX_CODE_BYTES,
    ),
    Format(
        "a Discord board",
        "Discord board",
        Holds.BOARD,
        OfSource(discord.resembles, discord.read),
        max_bytes=MAX_CODE_BYTES,
    ),
    Format("msweep's output", "text board", Holds.BOARD, OfSource(frames.resembles, frames.read)),
    Format(
        "a text grid",
        "text board",
        Holds.BOARD,
        OfSource(textgrid.resembles, textgrid.read),
        "txt",
        write_board=printed.write,
    ),
    # These can also stand in the title of a grid.
    Format(
        "a Mines game ID",
        "Mines game ID",
        Holds.BOARD,
        OfText(tatham.resembles, tatham.read),
        max_bytes=MAX_CODE_BYTES,
    ),
    Format(
        "a PTTACG string",
        "PTTACG string",
        Holds.BOARD,
        OfText(pttacg.resembles, pttacg.read),
        max_bytes=MAX_CODE_BYTES,
    ),
    Format("a hex dump", "hex dump", Holds.MEMORY, OfText(hexdump.resembles, hexdump.read)),
    Format(
        "an array",
        "text board",
        Holds.BOARD,
        OfSource(arrays.resembles, arrays.read),
        max_bytes=MAX_CODE_BYTES,
    ),
    # Last, a grid with faults, or with characters that only a legend explains.
    Format("a text grid", "text board", Holds.BOARD, OfSource(textgrid.might_be, textgrid.read)),
)


def names(holds: Holds) -> list[str]:
    return [each.name for each in FORMATS if each.holds is holds]


def with_extension(extension: str) -> Format | None:
    return next((each for each in FORMATS if extension and each.extension == extension), None)
