"""This module turns bytes into text, however an editor or a shell saved them."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096


def decode(data: bytes) -> str:
    """Decode any bytes. Those that are not Unicode are taken for Windows-1252, as they usually are."""
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def as_text(data: bytes) -> str:
    """Return the text in `data`, or an empty string if it is binary."""
    head = decode(data[:_SAMPLE]).rstrip("\0")
    # Debuggers' text columns do carry control characters, so some are allowed.
    controls = sum(char < " " and not char.isspace() for char in head)
    return "" if not head or "\0" in head or controls * 3 > len(head) else decode(data).rstrip("\0")


def stray_zero_in(data: bytes) -> int | None:
    """Find the offset of the zero byte that keeps a file from being text, if there is little else wrong."""
    head = data[:_SAMPLE]
    odd = sum(byte < 9 or 13 < byte < 32 for byte in head)
    return head.index(0) if 0 in head and odd * 10 <= len(head) and b"\n" in head and head.isascii() else None


def with_line_feeds(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def lines_of(text: str) -> list[str]:
    """Split at line ends only: `splitlines` would also split at control characters in a name."""
    return with_line_feeds(text).split("\n")


def _wide_encoding(data: bytes) -> str | None:
    """Recognise UTF-16 and UTF-32 by their marks, and UTF-16 also by a zero in every other byte."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) * 2 > len(high) and low.count(0) * 50 <= len(low):
            return encoding
    return None
