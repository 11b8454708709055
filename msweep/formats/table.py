"""The table of formats, which detection, writing and the lists in messages all read."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msweep.engine.field import Field
from msweep.engine.recording import Recording
from msweep.formats.boards import mbf
from msweep.formats.document import Document, InputFile
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import MAX_FILE_BYTES
from msweep.formats.replays import avf, evf, journal, mvf, rawvf, rmv
from msweep.text import listed

MAX_REPLAY_BYTES = 8 << 20  # For AVF, RMV and MVF. A real game takes about 1 KiB a second.
MAX_CODE_BYTES = 1 << 20  # Real board codes and arrays take a few KiB.

Content = Field | Recording | list[Finding] | Document


class BinaryReader(NamedTuple):
    resembles: Callable[[bytes], bool]
    read: Callable[[bytes], Content]
    # A signature makes the test certain. Without one, a failure to read lets the later formats try.
    is_certain: bool = False
    # If no format reads a file that passes this looser test, this reader says what is wrong with it.
    suspects: Callable[[bytes], bool] | None = None
    may_pass_for_text: bool = False


class TextReader(NamedTuple):
    resembles: Callable[[str], bool]
    read: Callable[[InputFile], Content]
    is_certain: bool = True  # The first text reader whose test fits has the last word.
    sees_all: bool = False  # Its test is given the whole text, and not only the start.


class Format(NamedTuple):
    name: str  # In a list of formats.
    kind: str  # In a sentence about one file.
    reader: BinaryReader | TextReader
    extension: str = ""
    max_bytes: int = MAX_FILE_BYTES
    write_board: Callable[[Field], bytes] | None = None
    write_game: Callable[[Recording], bytes] | None = None


def _replay(
    name: str, reader: BinaryReader | TextReader, write: Callable[[Recording], bytes] | None = None
) -> Format:
    """Describe another program's replays. The formats that msweep does not write have a lower size limit."""
    max_bytes = MAX_FILE_BYTES if write else MAX_REPLAY_BYTES
    return Format(name, f"{name} replay", reader, name.lower(), max_bytes, write_game=write)


def _code(name: str, kind: str, reader: TextReader) -> Format:
    """Describe a short text that msweep only reads, and that holds a board or a position."""
    return Format(name, kind, reader, max_bytes=MAX_CODE_BYTES)


JOURNAL = Format(
    "a journal",
    "journal",
    TextReader(journal.resembles, lambda file: journal.read(file.text)),
    "msweep",
    write_game=journal.write,
)
# All of these but MBF hold a recorded game.
_FIRST_FORMATS = (
    _replay("RMV", BinaryReader(rmv.resembles, rmv.read, is_certain=True)),
    _replay("AVF", BinaryReader(avf.resembles, avf.read, is_certain=True)),
    Format(
        "MBF",
        "MBF board",
        BinaryReader(mbf.has_its_length, mbf.read, suspects=mbf.resembles, may_pass_for_text=True),
        "mbf",
        write_board=mbf.write,
    ),
    _replay("EVF", BinaryReader(evf.resembles, evf.read), evf.write),
    _replay("MVF", BinaryReader(mvf.resembles, mvf.read, is_certain=True)),
    JOURNAL,
    _replay("RAWVF", TextReader(rawvf.resembles, rawvf.read_source), rawvf.write),
)
REPLAY_NAMES = listed([each.name for each in _FIRST_FORMATS if not each.write_board], "or")


def formats() -> Iterator[Format]:
    """Yield the formats in the order in which they are tried. A file in none is searched as a raw dump."""
    yield from _FIRST_FORMATS
    # The other readers are slow to import, and opening a replay never gets this far.
    from msweep.formats.boards import (
        analysis_link,
        arrays,
        discord,
        frames,
        jsminesweeper,
        objects,
        printed,
        pttacg,
        tatham,
        tatham_save,
        textgrid,
    )
    from msweep.formats.dumps import hexdump

    yield from (
        _code("a Mines save", "Mines save", TextReader(tatham_save.resembles, tatham_save.read)),
        _code("a .mine file", "position", TextReader(jsminesweeper.resembles, jsminesweeper.read)),
        _code("MBF as hex", "MBF board", TextReader(mbf.resembles_hex, mbf.read_hex)),
        _code("a JSON object", "JSON board", TextReader(objects.resembles, objects.read)),
        _code("a Discord board", "Discord board", TextReader(discord.resembles, discord.read)),
        Format("msweep's output", "text board", TextReader(frames.resembles, frames.read)),
        Format(
            "a text grid",
            "text board",
            TextReader(textgrid.resembles, textgrid.read),
            "txt",
            write_board=printed.write,
        ),
        # These codes come after the text grid, because one of them can stand in a grid's title.
        _code("a JSMinesweeper link", "position", TextReader(analysis_link.resembles, analysis_link.read)),
        _code("a Mines game ID", "Mines game ID", TextReader(tatham.resembles, tatham.read)),
        _code("a PTTACG string", "PTTACG string", TextReader(pttacg.resembles, pttacg.read)),
        Format(
            "a hex dump",
            "hex dump",
            TextReader(hexdump.resembles, lambda file: hexdump.read(file.text), sees_all=True),
        ),
        _code("an array", "text board", TextReader(arrays.resembles, arrays.read)),
        # What remains may be a grid with faults, or with characters that only a legend explains.
        Format("a text grid", "text board", TextReader(textgrid.might_be, textgrid.read)),
    )


def with_extension(extension: str) -> Format | None:
    return next((each for each in formats() if extension and each.extension == extension), None)
