"""Read and write RAWVF, a replay as text: header lines, the board, and then one mouse event a line."""

import re
from collections.abc import Iterator

from msweep.engine import view
from msweep.engine.bbbv import bbbv
from msweep.engine.field import Field
from msweep.engine.recording import Recording, result_of
from msweep.formats import declared
from msweep.formats.decoding import with_line_feeds
from msweep.formats.document import InputFile
from msweep.formats.errors import BadFileError
from msweep.formats.replays import clicks
from msweep.formats.replays.binary import decode_name
from msweep.formats.replays.mouse import (
    SQUARE,
    Dialect,
    Event,
    MouseCode,
    MouseEvent,
    UnknownEvent,
    to_recording,
)
from msweep.text import printable, quoted, seconds, whole_number

_Lines = Iterator[tuple[int, str]]

_SIGNATURE = re.compile(r"(?:^|[\r\n])[ \t]*rawvf_version[ \t]*:", re.IGNORECASE)
_REQUIRED = [re.compile(rf"(?:^|[\r\n])[ \t]*{key}[ \t]*:", re.IGNORECASE) for key in ("width", "board")]
_STORED_NAME = re.compile(rb"(?:^|[\r\n])[ \t]*player[ \t]*:([^\r\n]*)", re.IGNORECASE)
_HEAD = 8192
_MAX_DIGITS = 9  # Of whole seconds, which keeps a time within the limit of a game.
_LINE = re.compile(r"\S.*")
_EVENT = re.compile(r"(-?)(\d+)(?:[.,](\d+))?\s+(\w+)(.*)", re.ASCII)
_KINDS = {kind.value: kind for kind in MouseCode if len(kind.value) == 2}  # Only EVF has the others.
_SCROLLING = ("sx", "sy")
_PIXELS = re.compile(r"\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)", re.ASCII)
_RULE_SWITCHES = ("Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")
_KEYS = {"width", "height", "mines", "squaresize", "marks", "questionmarks", "player", "level", "mode"}
_KEYS.update(("program", "status", "superclick"), map(str.lower, _RULE_SWITCHES))
_WEB_PROGRAMS = ("llamasweeper", "minesweeper online")  # Their cascades open flagged cells too.
_STATUSES = {"won": "won", "lost": "lost", "loss": "lost"}
_LEVEL_NAMES = {(8, 8, 10): "Beginner", (16, 16, 40): "Intermediate", (30, 16, 99): "Expert"}


def resembles(text: str) -> bool:
    head = text[:_HEAD]
    return bool(_SIGNATURE.search(head)) or all(key.search(head) for key in _REQUIRED)


def read_source(source: InputFile) -> Recording:
    """Read the game, but take the player's name from the bytes, as it can have an encoding of its own."""
    recording = read(source.text)
    if stored := _STORED_NAME.search(source.data, 0, _HEAD):
        return recording._replace(player=decode_name(stored[1].strip()).strip())
    return recording


def read(text: str) -> Recording:
    lines = _lines(text)
    header = _read_header(lines)
    _refuse_other_rules(header)
    width, height = _figure(header, "Width"), _figure(header, "Height")
    declared.check_size("RAWVF replay", width, height)
    board = _read_board(lines, width, height)
    if "mines" in header:  # LlamaSweeper leaves the line out.
        declared.check_mine_count("RAWVF replay", board, _figure(header, "Mines"))
    square = _figure(header, "SquareSize") if header.get("squaresize") else SQUARE
    if square < 1:
        raise BadFileError(f"this RAWVF replay has a SquareSize of {square}; it must be 1 or more")
    marks = header.get("marks", header.get("questionmarks", "")).lower() == "on"
    dialect = Dialect(_is_on(header, "superclick"), header.get("program", "").lower() in _WEB_PROGRAMS)
    recording = to_recording(board, _read_events(lines), square, marks, header.get("player", ""), dialect)
    notes = recording.notes
    stated = _STATUSES.get(header.get("status", "").lower())
    if stated and stated != (result := result_of(recording.run())):
        notes += (f"The file says that the game was {stated}, but its clicks leave it {result}.",)
    return recording._replace(notes=notes, helped="hinted" in header.get("mode", "").lower())


def _lines(text: str) -> _Lines:
    """Yield each line that is not blank, with its number. A list of them all could be very large."""
    text = with_line_feeds(text)
    number, end = 1, 0
    for line in _LINE.finditer(text):
        number += text.count("\n", end, line.start())
        end = line.end()
        yield number, line[0].rstrip()


def _read_header(lines: _Lines) -> dict[str, str]:
    header: dict[str, str] = {}
    for _, line in lines:
        written, _, value = line.partition(":")
        if (key := written.strip().lower()) == "board":
            return header
        if key in _KEYS:
            header[key] = value.strip()
    raise BadFileError("this RAWVF replay is cut short: it has no 'Board:' line")


def _figure(header: dict[str, str], key: str) -> int:
    if key.lower() not in header:
        raise BadFileError(f"this RAWVF replay has no '{key}:' line")
    figure = whole_number(header[key.lower()])
    if figure is None:
        raise BadFileError(f"this RAWVF replay's {key} is {quoted(header[key.lower()])}, not a whole number")
    return figure


def _is_on(header: dict[str, str], key: str) -> bool:
    return header.get(key, "").lower() not in ("", "off", "0")


def _refuse_other_rules(header: dict[str, str]) -> None:
    changed = [key for key in _RULE_SWITCHES if _is_on(header, key.lower())]
    for key, value in (("Level", "Marathon"), ("Mode", "Cheat")):
        if header.get(key.lower(), "").lower() == value.lower():
            changed.append(f"{key}: {value}")
    if changed:
        raise BadFileError(
            f"this RAWVF replay uses {changed[0]}, a change of rules that msweep does not play"
        )


def _read_board(lines: _Lines, width: int, height: int) -> Field:
    mines = []
    for y in range(height):
        number, row = next(lines, (0, "events:"))
        if row.lower().startswith("events:"):
            raise BadFileError(f"this RAWVF replay is cut short: its board has {y} of {height} rows")
        if len(row) != width:
            raise BadFileError(
                f"line {number}: this board row has {len(row)} cells, but the Width is {width}"
            )
        mines += [(x, y) for x, char in enumerate(row) if char == "*"]
    return Field.from_mines(width, height, mines)


def _read_events(lines: _Lines) -> Iterator[Event]:
    """Yield the mouse events, such as `0.25 lc 2 2 (24 18)`. Other events, such as `won`, are skipped."""
    for number, line in lines:
        if not (event := _EVENT.match(line)):
            continue
        sign, whole, fraction, code, rest = event.groups("0")
        kind, pixels = _KINDS.get(code.lower()), _PIXELS.search(rest)
        if kind is None:
            if (pixels or len(code) == 2) and not code.isdigit() and code.lower() not in _SCROLLING:
                yield UnknownEvent(quoted(code), f"line {number}")
        elif pixels or kind is MouseCode.SWITCH_MARKS:
            if len(whole) > _MAX_DIGITS:
                raise BadFileError(f"line {number}: the time has more than {_MAX_DIGITS} digits")
            time_ms = int(whole) * 1000 + (int(fraction.ljust(4, "0")[:4]) + 5) // 10
            px, py = map(int, pixels.groups()) if pixels else (0, 0)
            yield MouseEvent(-time_ms if sign else time_ms, kind, px, py)
        else:
            raise BadFileError(f"line {number}: the event {quoted(line)} is cut short or lacks its (x y)")


def write(recording: Recording) -> bytes:
    board, events, end = clicks.from_recording("RAWVF", recording, question_marks=True)
    lines = [
        "RawVF_Version: Rev6",
        "Program: msweep",
        f"Player: {printable(recording.player)}",
        f"Level: {_LEVEL_NAMES.get(end.level[:3], 'Custom')}",
        f"Width: {board.width}",
        f"Height: {board.height}",
        f"Mines: {end.level.mines}",
        "Marks: Off",
        f"Time: {seconds(end.time_ms)}",
        f"BBBV: {bbbv(board)}",
        "Board:",
        *(row.replace(".", "0") for row in view.rows(board, view.X_RAY)),
        "Events:",
        *(
            f"{seconds(time_ms)} {kind.value} {px // SQUARE + 1} {py // SQUARE + 1} ({px} {py})"
            for time_ms, kind, px, py in events
        ),
    ]
    return "\n".join([*lines, ""]).encode()
