"""The table of formats. Detection, writing and the lists in messages all read it."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from msweep.engine.field import Field
from msweep.engine.recording import Recording
from msweep.formats.boards import mbf, printed, textgrid
from msweep.formats.document import Document, Source
from msweep.formats.dumps import hexdump
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import MAX_FILE_BYTES
from msweep.formats.replays import avf, binary, evf, journal, mvf, rawvf, rmv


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
    read: Callable[[Source], Content]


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
    Format("a hex dump", "hex dump", Holds.MEMORY, OfText(hexdump.resembles, hexdump.read)),
    Format(
        "a text grid",
        "text board",
        Holds.BOARD,
        OfSource(textgrid.resembles, textgrid.read),
        "txt",
        write_board=printed.write,
    ),
)


def names(holds: Holds) -> list[str]:
    return [each.name for each in FORMATS if each.holds is holds]


def with_extension(extension: str) -> Format | None:
    return next((each for each in FORMATS if extension and each.extension == extension), None)
