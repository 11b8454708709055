"""The mouse events that other programs record, and the moves that they make."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from msweep.engine.buttons import Button, Buttons
from msweep.engine.cells import FLAG, QUESTION, index_of
from msweep.engine.errors import RefusedMoveError
from msweep.engine.field import Field
from msweep.engine.moves import Action, Move, State
from msweep.engine.recording import PlayedSteps, Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.text import counted, seconds

SQUARE = 16  # pixels a cell, where a file does not say, and in what we write
_JITTER_MS = 10  # sound files have moves of the pointer that are out of order by less than this


class Mouse(Enum):
    """The values are RAWVF's spellings."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    SHIFT_LEFT_DOWN = "sc"
    BOTH_DOWN = "cc"
    LEFT_CHANGE = "l"
    RIGHT_CHANGE = "r"
    MIDDLE_CHANGE = "m"
    EARLY_FLAG = "pf"
    SWITCH_MARKS = "mt"


class MouseEvent(NamedTuple):
    time_ms: int
    kind: Mouse
    px: int
    py: int


class UnknownEvent(NamedTuple):
    code: str  # as a message shows it
    place: str  # such as "line 9"


Event = MouseEvent | UnknownEvent

_PRESSES = {Mouse.LEFT_DOWN: Button.LEFT, Mouse.MIDDLE_DOWN: Button.MIDDLE, Mouse.RIGHT_DOWN: Button.RIGHT}
_RELEASES = {Mouse.LEFT_UP: Button.LEFT, Mouse.MIDDLE_UP: Button.MIDDLE, Mouse.RIGHT_UP: Button.RIGHT}
_CHANGES = {
    Mouse.LEFT_CHANGE: Button.LEFT,
    Mouse.MIDDLE_CHANGE: Button.MIDDLE,
    Mouse.RIGHT_CHANGE: Button.RIGHT,
}


def to_recording(board: Field, events: Iterable[Event], square: int, marks: bool, player: str) -> Recording:
    """Play `events` on `board`, and keep the moves that changed it. Time counts from the first open."""
    playing, oddities = _Playing(board, square, marks), _Oddities()
    for event in events:  # past the game's end too, so that a file cut short is noticed
        if isinstance(event, UnknownEvent):
            oddities.note_unknown(event)
        else:
            oddities.note_time(event)
            playing.take(event)
    steps = PlayedSteps(playing.setup, playing.steps, playing.game)
    return Recording(playing.setup, steps, playing.clock, player, oddities.notes())


class _Playing:
    def __init__(self, board: Field, square: int, marks: bool) -> None:
        self.setup = Setup.of_board(board, RULES["classic"])
        self.steps: list[Step] = []
        self.clock = 0
        self.game = self.setup.start()
        self._buttons = Buttons()
        self._square = square
        self._marks = marks
        self._started: int | None = None
        self._over = False

    def take(self, event: MouseEvent) -> None:
        if self._over:
            return
        if self._started is not None:
            self.clock = max(self.clock, event.time_ms - self._started)
        if event.kind is not Mouse.MOVE and (action := self._action_of(event.kind)):
            self._play(action, event.px // self._square, event.py // self._square)
            self._over = self.game.over
            if self._started is None and self.game.state is not State.READY:
                self._started = event.time_ms

    def _action_of(self, kind: Mouse) -> Action | None:
        """FLAG stands for a right click's mark."""
        buttons = self._buttons
        if button := _PRESSES.get(kind):
            return buttons.press(button)
        if button := _RELEASES.get(kind):
            return buttons.release(button)
        if button := _CHANGES.get(kind):
            return buttons.release(button) if button in buttons.down else buttons.press(button)
        if kind is Mouse.SHIFT_LEFT_DOWN:
            return buttons.press(Button.LEFT, shift=True)
        if kind is Mouse.BOTH_DOWN:
            buttons.press_both()
        elif kind is Mouse.SWITCH_MARKS:
            self._marks = not self._marks
        return Action.FLAG if kind is Mouse.EARLY_FLAG else None

    def _play(self, action: Action, x: int, y: int) -> None:
        field = self.game.field
        if not (0 <= x < field.width and 0 <= y < field.height):
            return
        byte = field.cells[index_of(x, y)]
        if action is Action.FLAG and (byte & QUESTION or (self._marks and byte & FLAG)):
            action = Action.QUESTION
        try:
            if self.game.play(move := Move(action, x, y)).changed:
                self.steps.append(Step(self.clock, move))
        except RefusedMoveError:
            pass  # a click that does nothing, as players make all the time


class _Oddities:
    """Counts what a sound file would not have, for one note of each kind."""

    def __init__(self) -> None:
        self._time_ms: int | None = None
        self._unknowns = self._reversals = 0
        self._first_unknown = self._first_reversal = ""

    def note_unknown(self, event: UnknownEvent) -> None:
        self._unknowns += 1
        self._first_unknown = self._first_unknown or f"{event.code} at {event.place}"

    def note_time(self, event: MouseEvent) -> None:
        time_ms = event.time_ms
        if self._time_ms is not None and time_ms < self._time_ms:
            if event.kind is Mouse.MOVE and self._time_ms - time_ms < _JITTER_MS:
                return
            self._reversals += 1
            if not self._first_reversal:
                self._first_reversal = f"from {_signed(self._time_ms)} s to {_signed(time_ms)} s"
        self._time_ms = time_ms

    def notes(self) -> tuple[str, ...]:
        notes = []
        if self._unknowns:
            notes.append(
                f"Passed over {counted(self._unknowns, 'unknown mouse event')} "
                f"({_first(self._unknowns)}{self._first_unknown}), "
                "so the game may differ from the one played."
            )
        if self._reversals:
            notes.append(
                f"Time runs backwards at {counted(self._reversals, 'event')} "
                f"({_first(self._reversals)}{self._first_reversal}). "
                "The moves keep their order, but their times may be wrong."
            )
        return tuple(notes)


def _first(count: int) -> str:
    return "first " if count > 1 else ""


def _signed(time_ms: int) -> str:
    return f"-{seconds(-time_ms)}" if time_ms < 0 else seconds(time_ms)
