"""Players' names, which most programs store in a code page that they do not record."""

import re
from contextlib import suppress

_PAIRED_HIGH_BYTES = re.compile(rb"[\x80-\xff]{2}")


def decode_name(raw: bytes) -> str:
    """UTF-8, else GBK, else Windows-1252. Never fails."""
    raw = raw.strip(b" \0")
    with suppress(UnicodeDecodeError):
        return raw.decode()
    # GBK would also take a lone accented letter with the letter after it, and spoil a European name.
    if _PAIRED_HIGH_BYTES.sub(b"", raw).isascii():
        with suppress(UnicodeDecodeError):
            return raw.decode("gbk")
    return raw.decode("cp1252", "replace")
