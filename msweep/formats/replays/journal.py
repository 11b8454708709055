"""msweep's own record of a game: text, one record a line, only ever appended to. See docs/data.md."""

from __future__ import annotations

from binascii import crc32

from msweep.engine.cells import MAX_HEIGHT, cell_at, index_of
from msweep.engine.errors import MsweepError, look_up
from msweep.engine.game import Game
from msweep.engine.levels import Level
from msweep.engine.moves import WITHOUT_CELL, Action, Layout, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.formats.decoding import lines_of
from msweep.formats.errors import BadFileError, check_declared_size
from msweep.text import quoted

MAGIC = "msweep-journal"
VERSION = 1
_SWITCHES = {"fixed": "fixed", "no-guess": "no_guess", "seed-chosen": "seed_chosen"}


class Encoder:
    """Makes a journal's lines. Each ends with a checksum of all so far, so a lost line shows too."""

    def __init__(self, checksum: int = 0) -> None:
        self.checksum = checksum

    def start(self, setup: Setup, player: str = "") -> bytes:
        words = [f"game rules={setup.rules.name} seed={setup.seed}"]
        words += [f"{name}={count}" for name, count in setup.level._asdict().items()]
        words += [word for word, attribute in _SWITCHES.items() if getattr(setup, attribute)]
        words += [f"player={player.encode(errors='replace').hex()}"] if player else []
        return f"{MAGIC} {VERSION}\n".encode() + self.record(*words, *_layout_words(setup.layout))

    def step(self, step: Step) -> bytes:
        action, x, y = step.move
        cell = "" if action in WITHOUT_CELL else f" {x} {y}"
        return self.record(f"{step.time_ms} {action.value}{cell}", *_layout_words(step.dealt))

    def close(self, game: Game) -> bytes:
        """The clock as the player leaves. `end` lets a finished game be told without playing it through."""
        return self.record(str(game.time_ms), "end" if game.over else "clock")

    def record(self, *words: str) -> bytes:
        text = " ".join(words).encode(errors="replace")
        self.checksum = crc32(text, self.checksum)
        return b"%s #%08x\n" % (text, self.checksum)


def _layout_words(layout: Layout | None) -> list[str]:
    if layout is None:
        return []
    return [
        f"{name}-at=" + ";".join("{},{}".format(*cell_at(index)) for index in indices)
        for name, indices in layout._asdict().items()
    ]


def write(recording: Recording) -> bytes:
    encoder = Encoder()
    start = encoder.start(recording.setup, recording.player)
    return b"".join([start, *map(encoder.step, recording.steps), encoder.close(recording.run())])


def resembles(text: str) -> bool:
    return text[:200].lstrip().lower().startswith(MAGIC)


def has_ended(tail: bytes) -> bool:
    return tail.split()[-2:-1] == [b"end"]


def read(text: str) -> Recording:
    return read_to_continue(text)[0]


def read_to_continue(text: str) -> tuple[Recording, bytes, Encoder]:
    """The game, the journal as we would have written it (less a torn last record), and its encoder."""
    records, intact, encoder = _checked_records(text)
    if not records:
        raise BadFileError("this journal is cut short before its game begins")
    number, words = records[0]
    try:
        setup, player = _read_start(words)
        game, steps, clock = setup.start(), [], 0
        for number, words in records[1:]:  # noqa: B007 - the handlers name the line
            clock = max(clock, int(words[0]))
            if words[1] not in ("clock", "end"):
                steps.append(step := _read_step(clock, words))
                game.play(step.move, step.dealt)
    except MsweepError as error:
        raise BadFileError(f"this journal is damaged at line {number}: {error}") from None
    except (ValueError, LookupError):
        raise BadFileError(f"this journal is damaged at line {number}: the record makes no sense") from None
    return Recording(setup, steps, clock, player), intact, encoder


def _checked_records(text: str) -> tuple[list[tuple[int, list[str]]], bytes, Encoder]:
    every_line = lines_of(text.lower())
    lines = [(number, line.split()) for number, line in enumerate(every_line, 1) if line.strip()]
    if not lines or lines[0][1][0] != MAGIC:
        raise BadFileError(f"this is no journal: it does not begin with '{MAGIC}'")
    if (version := " ".join(lines[0][1][1:])) != str(VERSION):
        raise BadFileError(
            f"this journal is version {quoted(version)}, not {VERSION}: it needs a newer msweep"
        )
    records, intact, encoder = [], [f"{MAGIC} {VERSION}\n".encode()], Encoder()
    for number, (*words, checksum) in lines[1:]:
        ahead = Encoder(encoder.checksum)
        line = ahead.record(*words)
        if checksum != f"#{ahead.checksum:08x}":
            if number == len(every_line):  # no line end: the write was cut off
                break
            raise BadFileError(f"this journal is damaged at line {number}: its checksum is wrong")
        records.append((number, words))
        intact.append(line)
        encoder = ahead
    return records, b"".join(intact), encoder


def _values(words: list[str]) -> dict[str, str]:
    return {key: value for key, _, value in (word.partition("=") for word in words)}


def _read_start(words: list[str]) -> tuple[Setup, str]:
    values = _values(words)
    level = Level(*(int(values[name]) for name in Level._fields))
    check_declared_size("journal", level.width, level.height, level.mines + level.rewinds + 1, MAX_HEIGHT)
    rules = look_up("rule set", values["rules"], RULES)
    switches = (word in values for word in _SWITCHES)
    setup = Setup(level, rules, int(values["seed"]), _read_layout(values), *switches)
    return setup, bytes.fromhex(values.get("player", "")).decode(errors="replace")


def _read_step(time_ms: int, words: list[str]) -> Step:
    action = Action(words[1])
    move = Move(action) if action in WITHOUT_CELL else Move(action, int(words[2]), int(words[3]))
    return Step(time_ms, move, _read_layout(_values(words[4:])))


def _read_layout(values: dict[str, str]) -> Layout | None:
    if "mines-at" not in values:
        return None
    lists = (values[f"{name}-at"].split(";") for name in Layout._fields)
    pairs = ([cell.split(",") for cell in cells if cell] for cells in lists)
    return Layout(*(tuple(index_of(int(x), int(y)) for x, y in cells) for cells in pairs))
