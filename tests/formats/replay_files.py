"""Writes small AVF, RMV and MVF files, each as its program would."""

import math
import struct
from typing import NamedTuple

# A wall of mines at x = 3, but for its last row: a click on each side opens nearly all.
MINES = [*((3, y) for y in range(7)), (0, 7), (1, 7), (7, 7)]


class Play(NamedTuple):
    events: list  # (ms, RAWVF code, x, y), by cell
    size: tuple = (8, 8)
    mines: list = MINES
    marks: bool = False
    name: bytes = b"Ada"


def click(time_ms, x, y, codes="lc lr"):
    return [(time_ms, code, x, y) for code in codes.split()]


OPENING = click(0, 0, 0)
WON = Play(
    [
        *OPENING,
        (200, "mv", 5, 1),
        *click(310, 6, 0),
        *click(900, 3, 6, "rc rr"),
        *click(1000, 1, 7, "rc rr"),
        *click(1200, 3, 5, "rc rr"),
        *click(1500, 4, 6, "mc mr"),
        *click(2340, 2, 6, "lc rc rr lr"),
    ]
)
LOST = Play([*OPENING, *click(1250, 3, 1)])
UNFINISHED = Play([*OPENING, (700, "mv", 4, 4)])


def _pixels(x, y, square=16):
    return x * square + 3, y * square + square - 1


def avf(play, footer=True):
    level = {(8, 8, 10): 3, (16, 16, 40): 4, (30, 16, 99): 5}.get((*play.size, len(play.mines)), 6)
    data = b"4abcd" + bytes([level])
    if level == 6:
        data += struct.pack(">BBH", play.size[0] - 1, play.size[1] - 1, len(play.mines))
    data += b"".join(bytes([y + 1, x + 1]) for x, y in play.mines)
    info = b"[%d|1.2.2020.10:00:00:1123|1.10:00:05:5533|B20T99,41]" % (level - 3)
    data += b"\7\x0b[\xd3 noise \xd3" + (b"\x11" if play.marks else b"\x7f") + bytes([len(info)]) + info
    data += bytes([5, 3, 9, 12, 3])
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
    for time_ms, code, *cell in play.events:
        (px, py), second = _pixels(*cell), time_ms // 1000 + 1
        data += bytes([codes.get(code, code), px >> 8, second & 255, px & 255])
        data += bytes([time_ms % 1000 // 10, py >> 8, second >> 8, py & 255])
    data += b"\1" + bytes(7)
    if footer:
        data += b"123\rcs=" + b"\rchecksu" * 2 + b"\rRealTime: 98.41\rSkin: 3.1\r" + play.name
        data += b"\rMinesweeper Arbiter 0.52.3. Copyright \xa9"
    return data


def rmv(play, version=2, ending=17, end_ms=None, flags=(), mode=0, extra=b""):
    square = 24 if version == 2 else 16
    codes = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr"]
    events = b"\0time" if version == 1 else b""
    for time_ms, code, *cell in play.events[1:]:  # the first press is not recorded
        px, py = _pixels(*cell, square)
        place = struct.pack(">hh", px, py) if version == 2 else struct.pack(">HH", px + 12, py + 56)
        events += struct.pack(">IB", codes.index(code) << 24 | time_ms, 0) + place + b"\x12\0\0"
    end = (play.events[-1][0] if end_ms is None else end_ms).to_bytes(3, "big")
    sections = {
        "result": b"\nLEVEL:Beginner#SCORE:99.99#\n",
        "program": b"Vienna Minesweeper",
        "player": b"\0\2" + bytes([len(play.name)]) + play.name + b"\4Nick",
        "board": struct.pack(">IBBH", 0, *play.size, len(play.mines)) + b"".join(map(bytes, play.mines)),
        "flags": struct.pack(">H", len(flags)) + b"".join(map(bytes, flags)) if flags else b"",
        "properties": bytes([play.marks, 0, mode, 0]) + (bytes([9, 0, square]) if version == 2 else b""),
        "extensions": bytes(2),
        "events": events + extra + bytes([ending]) + end + bytes(2) + end,
        "checksum": bytes(18),
    }
    del sections["result" if version == 2 else "extensions"]
    sizes = b"".join(
        len(part).to_bytes(4 if name == "events" else 2, "big") for name, part in sections.items()
    )
    head = b"*rmv\0\2\1\5" if version == 2 else b"*rmv\0\1"
    return head + bytes(4) + sizes + b"".join(sections.values())


def _states(play):
    held = set()
    for time_ms, code, *cell in play.events:
        if code != "mv":
            held = held | {code[0]} if code[1] == "c" else held - {code[0]}
        yield time_ms, held, *_pixels(*cell)


def _bit_places(key, count):
    a, b = math.sqrt(key), math.sqrt(key + 1000)
    c, d = math.sqrt(a + 1000), math.sqrt(b + 1000)
    values = [
        math.cos(c + 1000),
        math.sin(b**0.5),
        math.cos(c),
        math.sin(a**0.5 + 1000),
        math.cos(d),
        math.sin(d),
    ]
    digits = "".join(f"{abs(value):.8f}"[2:] for value in values)[:count]
    return [place for digit in "0123456789" for place in range(count) if digits[place] == digit]


def mvf(play, year=7, key=4321, mode=1):
    """`year` is the last digit of the copyright's, or None for a file without the heading."""
    short = year not in (6, 7)
    heading = b"\0\0" if year is None else b"\x11Minesweeper Clone\x092004-200%d" % year
    data = heading.ljust(7 if year is None else 74 if short else 71, b"\x01")
    data += bytes([1, 2, 7, 215, 10, 0, 0, 1, mode]) + bytes(13 if short else 3)
    data += struct.pack(">BBBH", play.marks, *play.size, len(play.mines))
    data += b"".join(bytes([x + 1, y + 1]) for x, y in play.mines)
    data += bytes([len(play.name)]) + play.name + struct.pack(">H", key) + len(play.events).to_bytes(3, "big")
    places = _bit_places(key, 40 if short else 48)
    for time_ms, held, px, py in _states(play):
        plain = sum(1 << "rml".index(button) for button in held) | 1 << len(places) - 1
        if short:
            plain |= py << 3 | px << 12 | time_ms % 1000 // 10 << 21 | time_ms // 1000 << 28
        else:
            plain |= py + 32 << 3 | px + 32 << 14 | time_ms << 25
        stored = sum((plain >> bit & 1) << place for bit, place in enumerate(places))
        data += stored.to_bytes(len(places) // 8, "little")
    return data + bytes(32)


def old_mvf(play, tail=125, stray=b"\x26\5\0\1\xba\0"):
    data = struct.pack(">BBH", *play.size, len(play.mines)) + b"".join(map(bytes, play.mines))
    data += bytes([play.marks, 0])
    for time_ms, held, px, py in _states(play):
        buttons = sum(1 << "lmr".index(button) for button in held)
        data += struct.pack(">BBBHHx", time_ms // 1000, time_ms % 1000 // 10, buttons, px, py)
    end = max(event[0] for event in play.events)
    name = play.name.ljust(100)
    endings = {125: name + b"\0" + b"\x98checksum!" * 2 + b"\0", 113: name + b"0123456789", 13: b"0123456789"}
    return data + stray + struct.pack(">HB", end // 1000, end % 1000 // 10) + endings[tail]


# By name: the format, and a writer of one of its versions.
WRITERS = {
    "avf": ("avf", avf),
    "rmv 1": ("rmv", lambda play: rmv(play, 1)),
    "rmv 2": ("rmv", rmv),
    "mvf 0.75": ("mvf", lambda play: old_mvf(play, 13)),
    "mvf 0.76": ("mvf", lambda play: old_mvf(play, 113)),
    "mvf 0.96": ("mvf", old_mvf),
    "mvf 0.97": ("mvf", lambda play: mvf(play, 5)),
    "mvf funny": ("mvf", lambda play: mvf(play, 8)),
    "mvf headless": ("mvf", lambda play: mvf(play, None)),
    "mvf 2006": ("mvf", lambda play: mvf(play, 6)),
    "mvf 2007": ("mvf", mvf),
}
