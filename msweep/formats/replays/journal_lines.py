"""A journal's lines: the header, and the running checksum that ends each record."""

from binascii import crc32
from collections.abc import Iterator

from msweep.formats.decoding import lines_of
from msweep.formats.errors import BadFileError
from msweep.text import quoted

MAGIC = "msweep-journal"
VERSION = 2  # it only adds to version 1, so one reader takes both
HEADER = f"{MAGIC} {VERSION}\n".encode()
_CHUNK = 1 << 20  # characters that are split into lines at a time


class DamagedJournalError(BadFileError):
    def __init__(self, line: int, why: object) -> None:
        super().__init__(f"this journal is damaged at line {line}: {why}")


def _lines(text: str) -> Iterator[str]:
    """In lower case, and never all at once: a list of them would take many times the file's size."""
    start = 0
    while (end := text.find("\n", start + _CHUNK) + 1) > 0:
        yield from lines_of(text[start:end].lower())[:-1]
        start = end
    yield from lines_of(text[start:].lower())


def checked_records(text: str) -> Iterator[tuple[int, str]]:
    """Each record without its checksum, and the number of its line."""
    lines = enumerate(_lines(text), 1)
    _check_header(next((line for _, line in lines if line.strip()), "").split())
    checksum = 0
    for number, line in lines:
        record = line[:-10]
        ahead = crc32(record.encode("utf-8", "replace"), checksum)
        if line[-10:] != " #%08x" % ahead:  # noqa: UP031 - twice as fast as an f-string
            if not (words := line.split()):
                continue
            record = " ".join(words[:-1])  # an editor may have changed the spaces
            ahead = crc32(record.encode("utf-8", "replace"), checksum)
            if words[-1] != f"#{ahead:08x}":
                if next(lines, None) is None:  # no line end: the write was cut off
                    return
                raise DamagedJournalError(number, "its checksum is wrong")
        checksum = ahead
        yield number, record


def _check_header(words: list[str]) -> None:
    if words[:1] != [MAGIC]:
        raise BadFileError(f"this is no journal: it does not begin with '{MAGIC}'")
    if (version := " ".join(words[1:])) not in ("1", "2"):
        raise BadFileError(
            f"this journal is version {quoted(version)}, not 1 or {VERSION}: it needs a newer msweep"
        )
