"""Word messages, and show other people's text safely."""

from unicodedata import category, east_asian_width

JOINERS = "\u200c\u200d"  # Invisible, but Persian and the scripts of India spell with them.


def printable(text: str) -> str:
    """Return `text` with whatever a terminal could act on written out as an escape, such as `\\x1b`."""
    if text.isprintable():
        return text
    return "".join(char if _is_harmless(char) else _escaped(char) for char in text)


def _is_harmless(char: str) -> bool:
    """`isprintable` refuses every space but ASCII's, such as the no-break and ideographic ones in names."""
    return char.isprintable() or char in JOINERS or category(char) == "Zs"


def _escaped(char: str) -> str:
    code = ord(char)
    if 0xDC80 <= code <= 0xDCFF:  # Python carries a byte that was no UTF-8 in this range.
        code -= 0xDC00
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}"


def quoted(text: str, limit: int = 24) -> str:
    """Return a short, safe quotation of `text` for an error message."""
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(words: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def seconds(milliseconds: int) -> str:
    return f"{milliseconds // 1000}.{milliseconds % 1000:03d}"


def tenths(milliseconds: int) -> str:
    """Return the seconds to one decimal place, rounded down as a clock shows them."""
    return f"{milliseconds // 100 / 10:.1f}"


def reason(error: OSError) -> str:
    """Return the system's own words for a failure, without Python's `[Errno 2]` around them."""
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


def whole_number(word: str) -> int | None:
    """Return `word` as an integer, or None. Unlike `int`, this takes ASCII digits only, and any length."""
    digits = word[1:] if word[:1] in ("-", "+") else word
    if not (digits.isascii() and digits.isdigit()):
        return None
    # Forty digits are past every limit in the program, and `int` refuses thousands of digits.
    size = int(digits.lstrip("0")[:40] or "0")
    return -size if word[0] == "-" else size


def columns(text: str) -> int:
    """Return how many terminal cells printable `text` takes."""
    return len(text) if text.isascii() else sum(map(_columns_of, text))


def _columns_of(char: str) -> int:
    # Importing wcwidth 0.9 takes 70 ms, which every first frame would wait for. Most screens hold only
    # ASCII and symbols, whose widths need none of its tables.
    if char.isascii() or category(char) in ("So", "Sm", "Po", "No", "Zs"):
        return 2 if east_asian_width(char) in ("W", "F") else 1
    from wcwidth import wcwidth

    return max(0, wcwidth(char))
