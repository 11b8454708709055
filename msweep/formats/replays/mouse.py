"""Play the mouse events that other programs record, to find the moves that they make."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum
from math import inf
from typing import NamedTuple

from msweep.engine.buttons import Buttons, PointerButton
from msweep.engine.cells import FLAG, MINE, OPEN, QUESTION, cell_at, index_of, indices_of
from msweep.engine.clock import MAX_TIME_MS
from msweep.engine.errors import RefusedMoveError
from msweep.engine.field import Field
from msweep.engine.marks import chord_targets
from msweep.engine.moves import Action, Move, State
from msweep.engine.recording import CLICK_KINDS, ClickKind, PlayedSteps, Recording, Setup, Step, WastedClick
from msweep.engine.rules import RULES
from msweep.formats.errors import BadFileError
from msweep.text import counted, seconds

SQUARE = 16  # A cell's width in pixels, in what msweep writes, and where a file does not say.
_JITTER_MS = 10  # Even in undamaged files, moves of the pointer can be slightly out of order.
_UNKNOWN = "Passed over {} unknown mouse event{} ({}), so the game may differ from the one played."
_BACKWARDS = (
    "Time runs backwards at {} event{} ({}). The moves keep their order, but their times may be wrong."
)


class MouseCode(Enum):
    """A mouse event, by its RAWVF spelling. EVF and RMV number the events in this order, from 1."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    EARLY_FLAG = "pf"
    BOTH_DOWN = "cc"
    LEFT_CHANGE = "l"
    RIGHT_CHANGE = "r"
    MIDDLE_CHANGE = "m"
    SHIFT_LEFT_DOWN = "sc"
    SWITCH_MARKS = "mt"


class MouseEvent(NamedTuple):
    time_ms: int
    kind: MouseCode
    px: int
    py: int


class UnknownEvent(NamedTuple):
    code: str  # As a warning shows it.
    place: str  # Such as "line 9".


Event = MouseEvent | UnknownEvent

# A button's letter is followed by "c" for a press, by "r" for a release, or by nothing for either.
_BUTTONS = {
    MouseCode(button.value[0] + ending): button for button in PointerButton for ending in ("c", "r", "")
}


class Dialect(NamedTuple):
    """The ways in which a program's clicks differ from winmine's."""

    left_chords: bool = False  # A left click on an open cell is a chord.
    cascade_opens_flags: bool = False


_WINMINE = Dialect()


def to_recording(
    board: Field, events: Iterable[Event], square: int, marks: bool, player: str, dialect: Dialect = _WINMINE
) -> Recording:
    """Play `events` on `board`, and record every click. Time counts from the first cell opened."""
    playback = _Playback(board, square, marks, dialect)
    notes: list[str] = []
    for event in _known_events(events, notes):  # Reading past the game's end shows if the file is cut short.
        playback.take(event)
    if playback.clock > MAX_TIME_MS:
        raise BadFileError(f"this replay lasts longer than the limit of {seconds(MAX_TIME_MS)} s")
    if playback.flags_opened:
        flags = counted(playback.flags_opened, "wrong flag")
        notes.append(f"A cascade opened {flags}. Such a flag counts as a click, but is not shown.")
    steps: list[Step] = []
    wasted = []
    for click in playback.clicks:
        if isinstance(click, Step):
            steps.append(click)
        else:
            wasted.append(click._replace(steps_before=len(steps)))
    played = PlayedSteps(playback.setup, steps, playback.game)
    return Recording(playback.setup, played, playback.clock, player, tuple(notes), wasted=tuple(wasted))


def _known_events(events: Iterable[Event], notes: list[str]) -> Iterator[MouseEvent]:
    """Yield the mouse events, and then add warnings of unknown ones and of time that runs backwards."""
    counts: Counter[str] = Counter()
    firsts: dict[str, str] = {}  # Each warning names only the first place of its fault.

    def note(warning: str, place: str) -> None:
        counts[warning] += 1
        firsts.setdefault(warning, place)

    last_ms = -inf
    for event in events:
        if isinstance(event, UnknownEvent):
            note(_UNKNOWN, f"{event.code} at {event.place}")
            continue
        if event.time_ms >= last_ms:
            last_ms = event.time_ms
        elif event.kind is not MouseCode.MOVE or last_ms - event.time_ms >= _JITTER_MS:
            note(_BACKWARDS, f"from {last_ms / 1000:.3f} s to {event.time_ms / 1000:.3f} s")
            last_ms = event.time_ms
        yield event
    for warning, count in counts.items():
        plural, first = ("s", "first ") if count > 1 else ("", "")
        notes.append(warning.format(count, plural, first + firsts[warning]))


class _Playback:
    def __init__(self, board: Field, square: int, marks: bool, dialect: Dialect) -> None:
        self.setup = Setup.of_board(board, RULES["classic"])
        self.clicks: list[Step | WastedClick] = []
        self.flags_opened = 0
        self.clock = 0
        self.game = self.setup.start()
        self._buttons = Buttons()
        self._square = square
        self._marks = marks
        self._dialect = dialect
        self._moves_made = 0
        self._flagged_by: dict[int, int] = {}  # From a cell's index to its last flag's place in `clicks`.
        self._started: int | None = None
        self._over = False
        # A right press that changed nothing waits here for its release, as it may yet become a chord.
        self._idle_press: WastedClick | None = None

    def take(self, event: MouseEvent) -> None:
        if self._over:
            return
        if self._started is not None:
            self.clock = max(self.clock, event.time_ms - self._started)
        if event.kind is MouseCode.MOVE:
            return
        if action := self._action_of(event.kind):
            self._click(action, event.px // self._square, event.py // self._square)
            self._over = self.game.over
            if self._started is None and self.game.state is not State.READY:
                self._started = event.time_ms
        if self._idle_press and PointerButton.RIGHT not in self._buttons.down:
            self._waste(self._idle_press)
            self._idle_press = None

    def _action_of(self, kind: MouseCode) -> Action | None:
        """Return what the event asks for. FLAG stands for whichever mark a right click makes."""
        buttons = self._buttons
        if button := _BUTTONS.get(kind):
            ending = kind.value[1:]
            is_release = ending == "r" if ending else button in buttons.down
            return buttons.release(button) if is_release else buttons.press(button)
        if kind is MouseCode.SHIFT_LEFT_DOWN:
            return buttons.press(PointerButton.LEFT, shift=True)
        if kind is MouseCode.BOTH_DOWN:
            buttons.press_both()
        elif kind is MouseCode.SWITCH_MARKS:
            self._marks = not self._marks
        return Action.FLAG if kind is MouseCode.EARLY_FLAG else None

    def _click(self, action: Action, x: int, y: int) -> None:
        level = self.setup.level
        cell = (x, y) if 0 <= x < level.width and 0 <= y < level.height else None
        self._idle_press = None
        if cell and action is Action.OPEN and self._dialect.left_chords:
            action = self.game.move_for(action, x, y).action
        if cell and self._play(action, x, y):
            return
        click = WastedClick(self.clock, CLICK_KINDS[action], cell, self._moves_made)
        if action is Action.FLAG:
            self._idle_press = click
        else:
            self._waste(click)

    def _play(self, action: Action, x: int, y: int) -> bool:
        """Make the move, and tell whether it changed the board."""
        index = index_of(x, y)
        byte = self.game.field.cells[index]
        if action is Action.FLAG and (byte & QUESTION or (self._marks and byte & FLAG)):
            action = Action.QUESTION
        with suppress(RefusedMoveError):
            if self._dialect.cascade_opens_flags and action in (Action.OPEN, Action.CHORD):
                self._lift_flags_before_cascade(action, index)
            if self.game.play(move := Move(action, x, y)).changed:
                if action is Action.FLAG:
                    self._flagged_by[index] = len(self.clicks)
                self.clicks.append(Step(self.clock, move))
                self._moves_made += 1
                return True
        return False

    def _lift_flags_before_cascade(self, action: Action, index: int) -> None:
        """Take away each flag that this move's cascade would open, as if its click had set none.

        A right click to take the flag off would also do, but the player would be charged for it.
        """
        field = self.game.field
        targets = chord_targets(field, index) if action is Action.CHORD else [index]
        if FLAG not in field.cells or any(field.cells[target] & (MINE | FLAG | OPEN) for target in targets):
            return  # No flag lies on a safe cell, or the move starts no cascade.
        trial = field.covered_copy()
        for target in targets:
            trial.flood(*cell_at(target))
        for flag in list(indices_of(FLAG, field.cells)):
            if trial.cells[flag] & OPEN:
                field.cells[flag] = 0
                place = self._flagged_by[flag]
                self.clicks[place] = WastedClick(
                    self.clicks[place].time_ms, ClickKind.RIGHT, cell_at(flag), 0
                )
                self.flags_opened += 1

    def _waste(self, click: WastedClick) -> None:
        if click.counts:
            self.clicks.append(click)
