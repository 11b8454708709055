"""Check a journal's header, and the running checksum that ends each record."""

from binascii import crc32
from collections.abc import Iterator

from msweep.formats.decoding import lines_of
from msweep.formats.errors import BadFileError
from msweep.text import quoted

MAGIC = "msweep-journal"
VERSION = 3  # Each version only adds to the one before, so one reader takes them all.
HEADER = f"{MAGIC} {VERSION}\n".encode()
_CHARACTERS_SPLIT_AT_ONCE = 1 << 20


class DamagedJournalError(BadFileError):
    def __init__(self, line: int, why: object) -> None:
        super().__init__(f"this journal is damaged at line {line}: {why}")


def _lines(text: str) -> Iterator[str]:
    """Yield the lines in lower case. A list of them all would take many times the file's size."""
    start = 0
    while (end := text.find("\n", start + _CHARACTERS_SPLIT_AT_ONCE) + 1) > 0:
        yield from lines_of(text[start:end].lower())[:-1]
        start = end
    yield from lines_of(text[start:].lower())


def checked_records(text: str) -> Iterator[tuple[int, str]]:
    """Yield each record's line number, and the record without its checksum."""
    lines = enumerate(_lines(text), 1)
    _check_header(next((line for _, line in lines if line.strip()), "").split())
    checksum = 0
    for number, line in lines:
        record = line[:-10]
        ahead = crc32(record.encode("utf-8", "replace"), checksum)
        if line[-10:] != " #%08x" % ahead:  # noqa: UP031 - Twice as fast as an f-string.
            if not (words := line.split()):
                continue
            record = " ".join(words[:-1])  # An editor may have changed the spaces.
            ahead = crc32(record.encode("utf-8", "replace"), checksum)
            if words[-1] != f"#{ahead:08x}":
                if next(lines, None) is None:  # The last line has no end, so its write was cut off.
                    return
                raise DamagedJournalError(number, "its checksum is wrong")
        checksum = ahead
        yield number, record


def _check_header(words: list[str]) -> None:
    if words[:1] != [MAGIC]:
        raise BadFileError(f"this is no journal: it does not begin with '{MAGIC}'")
    if (version := " ".join(words[1:])) not in map(str, range(1, VERSION + 1)):
        raise BadFileError(
            f"this journal is version {quoted(version)}, not 1 to {VERSION}: it needs a newer msweep"
        )
