"""Turn a file's bytes into text and lines, however an editor or a shell saved them."""

UNREADABLE = "\ufffd"  # Stands for a byte that is not Unicode, most often a Windows-1252 accent.


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Other bytes become `UNREADABLE`."""
    from json import detect_encoding  # A first frame that reads no file does not wait for `json`.

    return data.decode(detect_encoding(data), "replace")


def with_line_feeds(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def lines_of(text: str) -> list[str]:
    """Split at line ends only: `splitlines` would also split at control characters in a name."""
    return with_line_feeds(text).split("\n")
