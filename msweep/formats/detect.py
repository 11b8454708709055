"""Tells a file's kind from its content, and reads it."""

from __future__ import annotations

from typing import NamedTuple

from msweep.engine import grid
from msweep.engine.errors import MsweepError
from msweep.engine.field import Field
from msweep.engine.recording import Recording
from msweep.formats.boards import mbf
from msweep.formats.decoding import as_text
from msweep.formats.dumps import hexdump, ring
from msweep.formats.dumps.memory import Finding, Memory
from msweep.formats.errors import BadFileError
from msweep.formats.replays import evf, journal, rawvf

_NOT_READ_YET = {"avf": "Minesweeper Arbiter", "rmv": "Viennasweeper", "mvf": "Minesweeper Clone"}
NO_FIELD = f"no field found: looked for {ring.LOOKED_FOR}"


class Document(NamedTuple):
    kind: str  # as a message names it
    findings: list[Finding]
    recording: Recording | None = None
    position: list[str] | None = None  # a typed position has no mines to find


def read(data: bytes, extension: str = "", prefer_position: bool = False) -> Document:
    """`extension` never decides the kind. It only helps to explain a file that is of no kind."""
    failures: list[MsweepError] = []
    if mbf.has_its_length(data):  # first, as a small board's bytes can pass for text
        try:
            return Document("MBF board", [Finding(mbf.read(data))])
        except MsweepError as error:
            failures.append(error)  # another kind can have that length by chance
    text = as_text(data)
    if not (data if text is None else text).strip():
        raise BadFileError("the file is empty")
    refuse_by_name(_foreign_replay(data))
    try:
        if document := _read_binary(data) if text is None else _read_text(text, prefer_position):
            return document
    except MsweepError as error:
        failures.append(error)
    if findings := ring.best_of(ring.find_fields(Memory(data))):
        return Document("memory dump", findings)
    refuse_by_name(extension)
    if (
        failures and text is None and extension not in ("evf", "mbf")
    ):  # neither has a mark, so this is a guess
        raise BadFileError(f"{failures[0]}; as a memory dump it has no ring of 0x10 bytes")
    if failures:
        raise failures[0]
    if text is None and extension in ("evf", "mbf"):
        (evf.read if extension == "evf" else mbf.read)(data)
    raise BadFileError(
        f"{NO_FIELD}, as raw bytes or hex text; nor is it a board, MBF, EVF, RAWVF or a journal"
    )


def is_text_document(head: bytes) -> bool:
    """Whether a file that begins so would be read as text, and so is held to the size limit."""
    text = as_text(head)
    tests = (journal.resembles, rawvf.resembles, hexdump.resembles, _resembles_grid)
    return text is not None and any(resembles(text) for resembles in tests)


def of_recording(kind: str, recording: Recording) -> Document:
    game = recording.run()
    return Document(kind, [Finding(game.field, placed=game.placed)], recording)


def _read_binary(data: bytes) -> Document | None:
    if evf.resembles(data):
        return of_recording("EVF replay", evf.read(data))
    if mbf.resembles(data):
        mbf.read(data)  # to say what is wrong with it
    return None


def _read_text(text: str, prefer_position: bool) -> Document | None:
    if journal.resembles(text):
        return of_recording("journal", journal.read(text))
    if rawvf.resembles(text):
        return of_recording("RAWVF replay", rawvf.read(text))
    if hexdump.resembles(text):
        if findings := hexdump.read(text):
            return Document("hex dump", findings)
        raise BadFileError(f"this hex dump has {NO_FIELD}, and at winmine's own address")
    if not _resembles_grid(text):
        return None
    cells = "".join(grid.cell_text(text))
    if sum(map(cells.count, "*R")) >= sum(map(cells.count, "012345678F?")) + prefer_position:
        return Document("text board", [Finding(Field.parse(text))])
    return Document("position", [], position=grid.parse_grid(text, grid.POSITION_CHARACTERS))


def _resembles_grid(text: str) -> bool:
    return bool(grid.cell_text(text[: 1 << 16]))


def _foreign_replay(data: bytes) -> str:
    if data.startswith(b"*rmv"):
        return "rmv"
    if data.startswith(b"\x11M") and data[27:28] in (b"5", b"6", b"7"):
        return "mvf"
    if data[5:6] in (b"\3", b"\4", b"\5", b"\6") and b"Minesweeper Arbiter" in data[-400:]:
        return "avf"
    return ""


def refuse_by_name(extension: str) -> None:
    if extension in _NOT_READ_YET:
        raise BadFileError(
            f"{extension.upper()} is {_NOT_READ_YET[extension]}'s replay format, which msweep "
            "does not read or write yet: use RAWVF or EVF"
        )
