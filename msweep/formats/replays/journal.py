"""msweep's own record of a game: text, one record a line, only ever appended to. See docs/data.md."""

import re
from binascii import crc32
from collections.abc import Iterator
from enum import Enum
from typing import Any, NamedTuple

from msweep.engine.cells import MAX_HEIGHT, cell_at, index_of
from msweep.engine.errors import MsweepError, check_range, look_up
from msweep.engine.game import Game
from msweep.engine.levels import Level
from msweep.engine.moves import WITHOUT_CELL, Action, Layout, Move
from msweep.engine.recording import PlayedSteps, Recording, Setup, Step
from msweep.engine.rerun import make_moves
from msweep.engine.rules import RULES
from msweep.formats.errors import BadFileError, check_declared_size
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
_KNOWN_MOVES = 50_000


class Note(Enum):
    """A record that is no move."""

    CLOCK = "clock"  # the player paused, left or came back
    END = "end"  # lets a finished game be told without playing it through
    HELP = "help"
    RETRY = "retry"


_NOTES = {note.value: note for note in Note}


class Encoder:
    """Makes a journal's lines. Each ends with a checksum of all so far, so a lost line shows too."""

    def __init__(self, checksum: int = 0) -> None:
        self.checksum = checksum
        self.played_at: int | None = None  # milliseconds since 1970, for the records that follow

    def opening(self, recording: Recording) -> bytes:
        """A journal that holds all of `recording`, and can go on."""
        lines = [HEADER, self._start(recording.setup, recording.player), *map(self.step, recording.steps)]
        if recording.helped:
            lines.append(self.note(Note.HELP, recording.time_ms))
        return b"".join(lines)

    def step(self, step: Step) -> bytes:
        action, x, y = step.move
        cell = "" if action in WITHOUT_CELL else f" {x} {y}"
        return self.record(f"{step.time_ms} {action.value}{cell}", *_layout_words(step.dealt))

    def note(self, note: Note, time_ms: int) -> bytes:
        return self.record(str(time_ms), note.value)

    def close(self, game: Game) -> bytes:
        return self.note(Note.END if game.over else Note.CLOCK, game.time_ms)

    def record(self, *words: str) -> bytes:
        stamp = "" if self.played_at is None else f" @{self.played_at}"
        text = (" ".join(words) + stamp).encode(errors="replace")
        self.checksum = crc32(text, self.checksum)
        return b"%s #%08x\n" % (text, self.checksum)

    def _start(self, setup: Setup, player: str) -> bytes:
        words = [f"game rules={setup.rules.name} seed={setup.seed}"]
        words += [f"{name}={count}" for name, count in setup.level._asdict().items()]
        words += [word for word, attribute in _SWITCHES.items() if getattr(setup, attribute)]
        if setup.start_cell:
            words.append("start={},{}".format(*setup.start_cell))
        if setup.daily:
            words.append(f"daily={setup.daily}")
        if player:
            words.append(f"player={player.encode(errors='replace').hex()}")
        return self.record(*words, *_layout_words(setup.layout))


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
    return _Reader(checked_records(text)).read()


class Continuation(NamedTuple):
    recording: Recording
    intact: bytearray  # the journal as this version would have written it, less a torn last record
    encoder: Encoder


def read_to_continue(text: str) -> Continuation:
    encoder, intact = Encoder(), bytearray(HEADER)

    def copied() -> Iterator[tuple[int, str]]:
        for number, record in checked_records(text):
            intact.extend(encoder.record(record))
            yield number, record

    return Continuation(_Reader(copied()).read(), intact, encoder)


class _Reader:
    """Each move is made as it is read, so that a fault in either is told with its line."""

    def __init__(self, records: Iterator[tuple[int, str]]) -> None:
        self._records = records
        self._line = 0
        self._clock = 0
        self._steps: list[Step] = []
        self._notes: set[Note] = set()

    def read(self) -> Recording:
        if (first := next(self._records, None)) is None:
            raise BadFileError("this journal is cut short before its game begins")
        self._line, record = first
        try:
            setup, player = _read_start(record.split())
            game = setup.start()
            make_moves(game, self._read_steps())
        except DamagedJournalError:
            raise
        except MsweepError as error:
            raise DamagedJournalError(self._line, error) from None
        except (ValueError, LookupError):
            raise DamagedJournalError(self._line, "the record makes no sense") from None
        if Note.RETRY in self._notes:
            setup = setup._replace(retry=True)
        steps = PlayedSteps(setup, self._steps, game)
        return Recording(setup, steps, self._clock, player, helped=Note.HELP in self._notes)

    def _read_steps(self) -> Iterator[Step]:
        known: dict[str, Move] = {}  # a long game repeats itself, so its moves are parsed once and shared
        for self._line, record in self._records:  # noqa: B020
            time, _, rest = record.partition(" @")[0].partition(" ")
            if (time_ms := int(time)) > self._clock:
                self._clock = time_ms
            dealt = None
            if (move := known.get(rest)) is None:
                if note := _NOTES.get(rest):
                    self._notes.add(note)
                    continue
                move, dealt = _read_move(rest.split())
                if dealt is None and len(known) < _KNOWN_MOVES:
                    known[rest] = move
            self._steps.append(step := Step(self._clock, move, dealt))
            yield step


def _values(words: list[str]) -> dict[str, str]:
    return {key: value for key, _, value in (word.partition("=") for word in words)}


def _read_start(words: list[str]) -> tuple[Setup, str]:
    values = _values(words)
    level = Level(*(int(values[name]) for name in Level._fields))
    check_declared_size("journal", level.width, level.height, level.mines + level.rewinds + 1, MAX_HEIGHT)
    rules = look_up("rule set", values["rules"], RULES)
    setup = Setup(level, rules, int(values["seed"]), _read_layout(values))
    switches: dict[str, Any] = {attribute: word in values for word, attribute in _SWITCHES.items()}
    setup = setup._replace(**switches)
    if "start" in values:
        x, y = map(int, values["start"].split(","))
        cell = check_range("x", x, 0, level.width - 1), check_range("y", y, 0, level.height - 1)
        setup = setup._replace(start_cell=cell)
    if "daily" in values:
        if not re.fullmatch(DAY, values["daily"]):
            raise BadFileError(f"{quoted(values['daily'])} is no date")
        setup = setup._replace(daily=values["daily"])
    return setup, bytes.fromhex(values.get("player", "")).decode(errors="replace")


def _read_move(words: list[str]) -> tuple[Move, Layout | None]:
    action = Action(words[0])
    move = Move(action) if action in WITHOUT_CELL else Move(action, int(words[1]), int(words[2]))
    return move, _read_layout(_values(words[3:]))


def _read_layout(values: dict[str, str]) -> Layout | None:
    if "mines-at" not in values:
        return None
    lists = (values[f"{name}-at"].split(";") for name in Layout._fields)
    pairs = ([cell.split(",") for cell in cells if cell] for cells in lists)
    return Layout(*(tuple(index_of(int(x), int(y)) for x, y in cells) for cells in pairs))
