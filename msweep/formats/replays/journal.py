"""Read and write msweep's own record of a game: text that only grows, one record a line.

docs/data.md describes the format.
"""

import re
import time
from binascii import crc32
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from typing import Any, NamedTuple

from msweep.engine.cells import MAX_HEIGHT, MAX_WIDTH, Cell, cell_at, index_of
from msweep.engine.clock import MAX_TIME_MS
from msweep.engine.dealer import SEEDS
from msweep.engine.errors import MsweepError, check_range, look_up
from msweep.engine.game import Game
from msweep.engine.levels import HEIGHTS, Level
from msweep.engine.moves import WITHOUT_CELL, Action, Layout, Move
from msweep.engine.recording import (
    ClickKind,
    Ghost,
    PlayedSteps,
    Recording,
    Setup,
    Step,
    WastedClick,
    make_moves,
)
from msweep.engine.rules import RULES
from msweep.formats.errors import BadFileError
from msweep.formats.replays.journal_lines import HEADER, MAGIC, DamagedJournalError, checked_records
from msweep.text import quoted

DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
_SWITCHES = {
    "fixed": "fixed",
    "no-guess": "no_guess",
    "seed-chosen": "seed_chosen",
    "from-seed": "from_seed",
    "retry": "retry",
    "played-on": "played_on",
}
_WASTED = "wasted"
_RESULTS = ("won", "lost", "unfinished")
_KNOWN_MOVES = 50_000


class Note(Enum):
    """A record that is not a move."""

    CLOCK = "clock"  # The player paused, left or came back.
    END = "end"  # Shows that a game is over without playing it through.
    HELP = "help"  # The player took a hint, looked at the odds, or was shown the board elsewhere.
    RETRY = "retry"  # Another terminal had begun the same daily board.


_NOTES = {note.value: note for note in Note}


class Encoder:
    """Makes a journal's lines. Each ends with a checksum of all so far, so that a lost line shows."""

    def __init__(self, after: bytes | bytearray = b"", played_at: int | None = None) -> None:
        """Go on `after` a journal's last record. `played_at` dates the new ones, in ms since 1970."""
        self._checksum = int(after[-9:], 16) if after else 0
        self._played_at = played_at

    def opening(self, recording: Recording) -> bytes:
        """Return a journal that holds all of `recording`, and to which more can be added."""
        lines = [HEADER, self._start(recording.setup, recording.player)]
        lines += [
            self.step(each) if isinstance(each, Step) else self.wasted(each) for each in recording.in_order()
        ]
        if recording.helped:
            lines.append(self.note(Note.HELP, recording.time_ms))
        return b"".join(lines)

    def step(self, step: Step) -> bytes:
        action, x, y = step.move
        cell = "" if action in WITHOUT_CELL else f" {x} {y}"
        return self._timed(step.time_ms, action.value + cell, *_layout_words(step.dealt))

    def wasted(self, click: WastedClick) -> bytes:
        return self._timed(click.time_ms, _WASTED, click.kind.value, *map(str, click.cell or ()))

    def note(self, note: Note, time_ms: int) -> bytes:
        return self._timed(time_ms, note.value)

    def close(self, game: Game) -> bytes:
        return self.note(Note.END if game.over else Note.CLOCK, game.time_ms)

    def record(self, *words: str) -> bytes:
        stamp = "" if self._played_at is None else f" @{self._played_at}"
        text = (" ".join(words) + stamp).encode(errors="replace")
        self._checksum = crc32(text, self._checksum)
        return b"%s #%08x\n" % (text, self._checksum)

    def _timed(self, time_ms: int, *words: str) -> bytes:
        # A game that is resumed at the limit must stay readable.
        return self.record(str(min(time_ms, MAX_TIME_MS)), *words)

    def _start(self, setup: Setup, player: str) -> bytes:
        words = [f"game rules={setup.rules.name} seed={setup.seed}"]
        words += [f"{name}={count}" for name, count in setup.level._asdict().items()]
        words += [word for word, attribute in _SWITCHES.items() if getattr(setup, attribute)]
        if setup.start_cell:
            words.append("start={},{}".format(*setup.start_cell))
        if setup.daily:
            words.append(f"daily={setup.daily}")
        if player:
            words.append(f"player={_name_as_hex(player)}")
        if ghost := setup.ghost:
            words.append(f"ghost={ghost.result},{ghost.time_ms},{_name_as_hex(ghost.player)}")
            words.append("ghost-opened=" + ";".join(f"{time_ms},{count}" for time_ms, count in ghost.opened))
        return self.record(*words, *_layout_words(setup.layout))


def _name_as_hex(name: str) -> str:
    """Spell a name in hex, so that neither its spaces nor an editor's change of case can spoil it."""
    return name.encode(errors="replace").hex()


def _layout_words(layout: Layout | None) -> list[str]:
    if layout is None:
        return []
    return [
        f"{name}-at=" + ";".join("{},{}".format(*cell_at(index)) for index in indices)
        for name, indices in layout._asdict().items()
    ]


def write(recording: Recording) -> bytes:
    encoder = Encoder()
    return encoder.opening(recording) + encoder.close(recording.run())


def resembles(text: str) -> bool:
    return text[:200].lstrip().lower().startswith(MAGIC)


def read(text: str) -> Recording:
    return _JournalReader(checked_records(text)).read()


class Continuation(NamedTuple):
    recording: Recording
    intact: bytearray  # The journal as this version would write it, without a torn last record.


def read_to_continue(text: str) -> Continuation:
    encoder, intact = Encoder(), bytearray(HEADER)

    def copied() -> Iterator[tuple[int, str]]:
        for number, record in checked_records(text):
            intact.extend(encoder.record(record))
            yield number, record

    return Continuation(_JournalReader(copied()).read(), intact)


class _JournalReader:
    """Each move is played as it is read, so that an impossible move is reported with its line."""

    def __init__(self, records: Iterator[tuple[int, str]]) -> None:
        self._records = records
        self._line = 0
        self._clock = 0
        self._steps: list[Step] = []
        self._wasted: list[WastedClick] = []
        self._notes: set[Note] = set()

    def read(self) -> Recording:
        if (first := next(self._records, None)) is None:
            raise BadFileError("this journal is cut short before its game begins")
        self._line, record = first
        try:
            setup, player = _read_start(record.split())
            game = setup.start()
            make_moves(game, self._read_steps(setup.level))
        except DamagedJournalError:
            raise
        except MsweepError as error:
            raise DamagedJournalError(self._line, error) from None
        except (ValueError, LookupError):
            raise DamagedJournalError(self._line, "the record makes no sense") from None
        if Note.RETRY in self._notes:
            setup = setup._replace(retry=True)
        steps = PlayedSteps(setup, self._steps, game)
        helped = Note.HELP in self._notes
        return Recording(setup, steps, self._clock, player, helped=helped, wasted=tuple(self._wasted))

    def _read_steps(self, level: Level) -> Iterator[Step]:
        known: dict[str, Move] = {}  # A long game repeats its moves, so each is parsed only once.
        for self._line, record in self._records:  # noqa: B020
            written_time, _, rest = record.partition(" @")[0].partition(" ")
            if not self._clock <= (time_ms := int(written_time)) <= MAX_TIME_MS:
                time_ms = max(self._clock, _read_time(written_time))
            self._clock = time_ms
            dealt = None
            if (move := known.get(rest)) is None:
                if self._take_unless_move(rest, level):
                    continue
                move, dealt = _read_move(rest.split(), level)
                if dealt is None and len(known) < _KNOWN_MOVES:
                    known[rest] = move
            self._steps.append(step := Step(self._clock, move, dealt))
            yield step

    def _take_unless_move(self, record: str, level: Level) -> bool:
        """Keep a note or a wasted click, and tell whether the record was one."""
        if note := _NOTES.get(record):
            self._notes.add(note)
        elif record.startswith(_WASTED):
            _, kind, *place = record.split()
            cell = _read_cell(place, level) if place else None
            self._wasted.append(WastedClick(self._clock, ClickKind(kind), cell, len(self._steps)))
        else:
            return False
        return True


def _values(words: list[str]) -> dict[str, str]:
    return {key: value for key, _, value in (word.partition("=") for word in words)}


def _read_start(words: list[str]) -> tuple[Setup, str]:
    values = _values(words)
    level = _read_level(values)
    switches: dict[str, Any] = {attribute: word in values for word, attribute in _SWITCHES.items()}
    setup = Setup(
        level,
        look_up("rule set", values["rules"], RULES),
        check_range("the seed", int(values["seed"]), *SEEDS),
        _read_layout(values, level),
        start_cell=_read_cell(values["start"].split(","), level) if "start" in values else None,
        daily=_read_day(values["daily"]) if "daily" in values else "",
        ghost=_read_ghost(values, level) if "ghost" in values else None,
        **switches,
    )
    # A deal keeps the 3x3 around the first move clear, and starting over deals this level again.
    can_be_dealt = level.height <= HEIGHTS[1] and level.mines + level.rewinds <= level.area - 9
    if not can_be_dealt and (setup.layout is None or not setup.ready_made):
        raise BadFileError(f"msweep deals no such level ({level.describe()})")
    return setup, _read_name(values.get("player", ""))


def _read_level(values: dict[str, str]) -> Level:
    width = check_range("the width", int(values["width"]), 1, MAX_WIDTH)
    height = check_range("the height", int(values["height"]), 1, MAX_HEIGHT)
    mines = check_range("the mine count", int(values["mines"]), 0, width * height - 1)
    rewinds = check_range("the rewind mine count", int(values["rewinds"]), 0, width * height - 1 - mines)
    return Level(width, height, mines, rewinds)


def _read_ghost(values: dict[str, str], level: Level) -> Ghost:
    result, time_ms, player = values["ghost"].split(",")
    pairs = (pair.split(",") for pair in values["ghost-opened"].split(";") if pair)
    opened = [(_read_time(when), check_range("a count", int(count), 0, level.area)) for when, count in pairs]
    result = look_up("result", result, {known: known for known in _RESULTS})
    return Ghost(_read_name(player), result, _read_time(time_ms), tuple(opened))


def _read_time(digits: str) -> int:
    return check_range("the time", int(digits), 0, MAX_TIME_MS)


def _read_name(digits: str) -> str:
    return bytes.fromhex(digits).decode(errors="replace")


def _read_day(day: str) -> str:
    with suppress(ValueError):
        if re.fullmatch(DAY, day) and time.strptime(day, "%Y-%m-%d"):
            return day
    raise BadFileError(f"{quoted(day)} is no date")


def _read_cell(words: list[str], level: Level) -> Cell:
    x, y = map(int, words)
    return check_range("x", x, 0, level.width - 1), check_range("y", y, 0, level.height - 1)


def _read_move(words: list[str], level: Level) -> tuple[Move, Layout | None]:
    action = Action(words[0])
    move = Move(action) if action in WITHOUT_CELL else Move(action, int(words[1]), int(words[2]))
    return move, _read_layout(_values(words[3:]), level)


def _read_layout(values: dict[str, str], level: Level) -> Layout | None:
    if "mines-at" not in values:
        return None

    def indices(cells: str) -> tuple[int, ...]:
        return tuple(index_of(*_read_cell(cell.split(","), level)) for cell in cells.split(";") if cell)

    return Layout(indices(values["mines-at"]), indices(values["rewinds-at"]))
