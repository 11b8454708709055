"""Tell a file's kind from its content, and read it."""

from msweep.engine.errors import MsweepError
from msweep.engine.field import Field
from msweep.engine.recording import Recording
from msweep.formats.boards.grids.spellings import Legend
from msweep.formats.document import SAMPLE_BYTES, Document, InputFile
from msweep.formats.dumps import ring
from msweep.formats.dumps.memory import Finding, Memory
from msweep.formats.errors import BadFileError
from msweep.formats.pictures import refuse_picture
from msweep.formats.table import REPLAY_NAMES, BinaryReader, Format, formats

NO_FIELD = f"no field found: looked for {ring.LOOKED_FOR}"
_ZIP_SIGNATURE = b"PK\3\4"

_Failures = list[tuple[Format, MsweepError]]


def read(
    data: bytes, extension: str = "", prefer_position: bool = False, legend: Legend | None = None
) -> Document:
    """Read a file of any kind. `extension` only helps to say what is wrong with one that no format reads."""
    refuse_picture(data)
    file = InputFile(data, prefer_position, legend)
    failures: _Failures = []
    for each in formats():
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
    raise _explanation(file, extension, failures or _suspicions(file, extension))


def is_document(head: bytes) -> bool:
    """Tell whether a file that begins so would be read in some format, and so is held to the size limit."""
    file = InputFile(head)
    return any(each.reader.is_certain and _resembles(each, file) for each in formats())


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


def _suspicions(file: InputFile, extension: str) -> _Failures:
    """Find what is wrong with a binary file in each format that its name or its first bytes suggest."""
    failures = []
    for each in formats():
        reader = each.reader
        if file.text or not isinstance(reader, BinaryReader):
            continue
        if each.extension == extension or (reader.suspects and reader.suspects(file.data)):
            try:
                _read_as(each, file)
            except MsweepError as error:
                failures.append((each, error))
    return failures


def _explanation(file: InputFile, extension: str, failures: _Failures) -> MsweepError:
    """Choose the error that best says why no format could read the file."""
    for each, error in failures:
        if (extension and each.extension == extension) or each.reader.is_certain:
            return error
    if file.data.startswith(_ZIP_SIGNATURE):
        return BadFileError("this is a ZIP archive or a workbook: unpack it, or save the sheet as CSV")
    if failures and file.text:
        return failures[0][1]
    if (offset := _stray_zero_in(file.data)) is not None:
        return BadFileError(f"this looks like text, but has a zero byte at offset {offset}: save it again")
    if failures:
        return BadFileError(f"{failures[0][1]}; as a memory dump it has no ring of 0x10 bytes")
    if file.text:
        return BadFileError(
            f"this text has no rows of cells; nor is it a board code, a hex dump, {REPLAY_NAMES}"
        )
    return BadFileError(f"{NO_FIELD}, as raw bytes or hex text; nor is it a board, {REPLAY_NAMES}")


def _stray_zero_in(data: bytes) -> int | None:
    """Find the offset of the zero byte that keeps a file from being text, if there is little else wrong."""
    head = data[:SAMPLE_BYTES]
    odd = sum(byte < 9 or 13 < byte < 32 for byte in head)
    return head.index(0) if 0 in head and odd * 10 <= len(head) and b"\n" in head and head.isascii() else None
