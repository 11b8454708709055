"""Tells a file's kind from its content, and reads it."""

from msweep.engine.errors import MsweepError
from msweep.engine.field import Field
from msweep.engine.recording import Recording
from msweep.formats import table
from msweep.formats.boards.grids.spellings import Legend
from msweep.formats.decoding import stray_zero_in
from msweep.formats.document import Document as Document
from msweep.formats.document import InputFile
from msweep.formats.dumps import ring
from msweep.formats.dumps.memory import Finding, Memory
from msweep.formats.errors import BadFileError
from msweep.formats.table import BinaryReader, Format
from msweep.text import listed

NO_FIELD = f"no field found: looked for {ring.LOOKED_FOR}"


def read(
    data: bytes, extension: str = "", prefer_position: bool = False, legend: Legend | None = None
) -> Document:
    """Read a file of any kind. `extension` only helps to say what is wrong with one that no format reads."""
    file = InputFile(data, prefer_position, legend)
    failures: list[tuple[Format, MsweepError]] = []
    for each in table.FORMATS:
        if data and _resembles(each, file):
            try:
                return _read_as(each, file)
            except MsweepError as error:
                failures.append((each, error))
                if each.reader.is_certain:
                    break
    if not (file.text or data).strip():
        raise BadFileError("the file is empty")
    if findings := ring.best_of(ring.find_fields(Memory(data))):
        return Document("memory dump", findings)
    raise _explanation(file, table.with_extension(extension), failures or _suspicions(file, extension))


def is_document(head: bytes) -> bool:
    """Whether a file that begins so would be read in some format, and so is held to the size limit."""
    file = InputFile(head)
    return any(each.reader.is_certain and _resembles(each, file) for each in table.FORMATS)


def _resembles(each: Format, file: InputFile) -> bool:
    reader = each.reader
    if isinstance(reader, BinaryReader):
        could_be = reader.is_certain or reader.may_pass_for_text or not file.text
        return could_be and reader.resembles(file.data)
    return bool(file.text) and reader.resembles(file.text if reader.sees_all else file.head)


def _read_as(each: Format, file: InputFile) -> Document:
    if len(file.data) > each.max_bytes:
        raise BadFileError(f"it is larger than {each.max_bytes >> 20} MiB, the limit for {each.name}")
    reader = each.reader
    content = reader.read(file.data) if isinstance(reader, BinaryReader) else reader.read(file)
    if isinstance(content, Document):
        return content
    if isinstance(content, Recording):
        game = content.run()
        return Document(each.kind, [Finding(game.field, placed=game.placed, notes=content.notes)], content)
    if isinstance(content, Field):
        return Document(each.kind, [Finding(content)])
    if not content:
        raise BadFileError(f"this {each.kind} has {NO_FIELD}, and at winmine's own address")
    return Document(each.kind, content)


def _suspicions(file: InputFile, extension: str) -> list[tuple[Format, MsweepError]]:
    """Find what is wrong with a binary file in each format that its name or its first bytes suggest."""
    failures = []
    for each in table.FORMATS:
        reader = each.reader
        if file.text or not isinstance(reader, BinaryReader):
            continue
        if each.extension == extension or (reader.suspects and reader.suspects(file.data)):
            try:
                _read_as(each, file)
            except MsweepError as error:
                failures.append((each, error))
    return failures


def _explanation(
    file: InputFile, named: Format | None, failures: list[tuple[Format, MsweepError]]
) -> MsweepError:
    """Choose the error that best says why no format could read the file."""
    for each, error in failures:
        if each is named or each.reader.is_certain:
            return error
    if failures and file.text:
        return failures[0][1]
    if (offset := stray_zero_in(file.data)) is not None:
        return BadFileError(f"this looks like text, but has a zero byte at offset {offset}: save it again")
    if failures:
        return BadFileError(f"{failures[0][1]}; as a memory dump it has no ring of 0x10 bytes")
    games = table.REPLAY_NAMES
    if file.text:
        return BadFileError(f"this text has no rows of cells; nor is it a board code, a hex dump, {games}")
    return BadFileError(f"{NO_FIELD}, as raw bytes or hex text; nor is it a board, {games}")


def refuse_by_name(extension: str) -> None:
    """Refuse to write a format that msweep only reads."""
    named = table.with_extension(extension)
    if named and not (named.write_board or named.write_game):
        others = [f".{each.extension}" for each in table.FORMATS if each.write_game]
        raise BadFileError(f"msweep reads {named.name} but does not write it: use {listed(others, 'or')}")
