"""Open what the user names, for every command that takes a file."""

import io
import os
import stat
import sys
from collections.abc import Callable

from msweep.engine.errors import MsweepError, check_range
from msweep.engine.field import Field
from msweep.engine.recording import Recording
from msweep.formats import detect, table
from msweep.formats.boards.grids.legend import parse as parse_legend
from msweep.formats.boards.grids.spellings import Legend
from msweep.formats.document import Document
from msweep.formats.dumps.memory import Finding
from msweep.formats.dumps.ring import STOPPED_NOTE, best_of
from msweep.formats.dumps.scan import scan
from msweep.formats.errors import MAX_FILE_BYTES, BadFileError
from msweep.formats.pictures import refuse_picture
from msweep.formats.replays import clicks
from msweep.text import reason

MAX_DUMP_BYTES = 64 << 30
_HEAD_BYTES = 8192


def extension_of(path: str) -> str:
    return os.path.splitext(path)[1][1:].lower()


def read(path: str, prefer_position: bool = False, legend: str | None = None) -> Document:
    """Read a file, a link itself, or standard input if `path` is `-`. `legend` is the text of `--legend`.

    A grid that could be either, such as one of only `.`, is a board unless a position is preferred.
    """
    meanings = None if legend is None else parse_legend(legend)
    if path.startswith(("http://", "https://")):
        return _read_link(path)
    name = "standard input" if path == "-" else path
    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
            return _read(file, extension_of(path), prefer_position, meanings)
    except OSError as error:
        raise BadFileError(f"cannot read {name}: {reason(error)}; check the path") from None
    except MsweepError as error:
        raise BadFileError(f"{name}: {error}") from None


def read_recording(path: str) -> Recording:
    """Read the game in a file. The caller should show its `notes` to the user."""
    document = read(path, prefer_position=True)
    if document.recording is None:
        raise BadFileError(
            f"this {document.kind} has no moves: study it with 'msweep analyse', "
            f"or name a recorded game, as {table.REPLAY_NAMES}"
        )
    return document.recording


def _read_link(link: str) -> Document:
    data = os.fsencode(link)
    if not detect.is_document(data):
        raise BadFileError(
            "this link holds no board, and msweep downloads nothing: save the file, and name it"
        )
    return detect.read(data)


def _read(file: io.BufferedReader, extension: str, prefer_position: bool, legend: Legend | None) -> Document:
    status = os.fstat(file.fileno())
    if stat.S_ISCHR(status.st_mode) and not file.isatty() and file.peek(1):
        raise BadFileError("this is a device, which may never end: name a file")
    size = status.st_size if stat.S_ISREG(status.st_mode) else None
    if size and size > MAX_DUMP_BYTES:
        raise _too_large()
    # Only a file known to be small is read whole. A pipe's length is found by trying.
    is_large = size is not None and size > MAX_FILE_BYTES
    head = file.read(_HEAD_BYTES if is_large else (size or MAX_FILE_BYTES) + 1)
    if not is_large and len(head) <= MAX_FILE_BYTES:
        return detect.read(head, extension, prefer_position, legend)
    refuse_picture(head)
    if detect.is_document(head[:_HEAD_BYTES]):
        raise BadFileError(
            f"it is larger than {MAX_FILE_BYTES >> 20} MiB, the limit for all but raw memory dumps"
        )
    if findings := _scan_large(head, file, size):
        return Document("memory dump", findings)
    raise BadFileError(f"{detect.NO_FIELD}; no other format may be over {MAX_FILE_BYTES >> 20} MiB")


def _too_large() -> BadFileError:
    return BadFileError(f"it is larger than {MAX_DUMP_BYTES >> 30} GiB, the limit for a memory dump")


def _scan_large(head: bytes, file: io.BufferedReader, size: int | None) -> list[Finding]:
    """Search a raw dump as it streams past, with a progress bar if standard error is a terminal."""
    from tqdm import tqdm  # Slow to import, and only large files need it.

    start, total = io.BytesIO(head), 0
    with tqdm(total=size, desc="Searching", unit="B", unit_scale=True, leave=False, disable=None) as bar:

        def read_into(space: memoryview) -> int:
            nonlocal total
            count = start.readinto(space) or file.readinto(space)
            total += count
            if total > MAX_DUMP_BYTES:
                raise _too_large()
            bar.update(count)
            return count

        return best_of(scan(read_into))


def select(document: Document, number: int | None) -> tuple[Document, int | None]:
    """Read the part that `--field` names. Also return the number, if it is still to choose among fields."""
    parts = document.parts
    if not parts:
        if document.position and number is not None:
            check_range("--field", number, 1, 1)
        return document, number
    part = document.usual_part
    if number is not None:
        part = parts[check_range("--field", number, 1, len(parts)) - 1]
    if part is None:
        raise _several("grids that stand apart", [each.summary for each in parts])
    return part.read(), None


def _several(what: str, summaries: list[str]) -> BadFileError:
    each = "; ".join(f"{n}) {summary}" for n, summary in enumerate(summaries[:9], 1))
    return BadFileError(f"found {len(summaries)} {what}, so choose one with --field N: {each}")


def choose(document: Document, number: int | None) -> Finding:
    """Return the only field in a document, or the one that the user chose."""
    document, number = select(document, number)
    findings = document.findings
    if not findings:
        raise BadFileError(
            "this is a position, which does not say where the mines are: study it with 'msweep analyse', "
            "or if it does show them all, name their character as in --legend mine=*"
        )
    if number is not None:
        return findings[check_range("--field", number, 1, len(findings)) - 1]
    if all(found.field.cells == findings[0].field.cells for found in findings[1:]):
        if len(findings) == 1:
            return findings[0]
        copies = f"There are {len(findings)} copies of this field; --field N chooses another."
        return findings[0].with_note(copies)
    stopped = " and stopped there" if STOPPED_NOTE in findings[0].notes else ""
    raise _several(f"fields{stopped}", [found.summary() for found in findings])


def board_of(document: Document, number: int | None, warn: Callable[[str], None]) -> Field:
    """Return the document's board with every cell covered, as a game would begin on it."""
    if document.recording:
        for note in document.recording.notes:
            warn(note)
        return clicks.first_board(document.recording)
    finding = choose(document, number)
    if not finding.placed:
        raise BadFileError("no mines are placed in this field yet: save it again after the first move")
    for note in finding.notes:
        warn(note)
    if finding.problems:
        warn(f"The field breaks the layout: {finding.problems[0]}.")
    return finding.field.covered_copy()
