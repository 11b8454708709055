"""Between the mouse events that RAWVF and EVF record, and msweep's moves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msweep.engine.buttons import Button, Buttons
from msweep.engine.cells import FLAG, MARKS, OPEN, QUESTION, cell_at
from msweep.engine.errors import RefusedMoveError
from msweep.engine.field import Field
from msweep.engine.game import Game
from msweep.engine.moves import Action, Effect, Move, State
from msweep.engine.recording import Recording, Setup, Step, result_of
from msweep.engine.rules import RULES
from msweep.engine.timeline import Timeline, starting_board
from msweep.formats.boards.mbf import check_plain_board
from msweep.formats.errors import CannotHoldError

SQUARE = 16  # pixels a cell, in what we write


class MouseEvent(NamedTuple):
    time_ms: int
    code: str  # as RAWVF spells it
    px: int
    py: int


_BUTTONS = {"l": Button.LEFT, "m": Button.MIDDLE, "r": Button.RIGHT}


def _action_of(code: str, buttons: Buttons) -> Action | None:
    """Which move, if any, an event makes. FLAG stands for a right click's mark."""
    if code in _BUTTONS:  # a change of the button, whichever way
        code += "r" if _BUTTONS[code] in buttons.down else "c"
    if code in ("lc", "mc", "rc"):
        return buttons.press(_BUTTONS[code[0]])
    if code in ("lr", "mr", "rr"):
        return buttons.release(_BUTTONS[code[0]])
    if code == "sc":
        return buttons.press(Button.LEFT, shift=True)
    if code == "cc":
        buttons.press_both()
    return Action.FLAG if code == "pf" else None


def to_recording(
    board: Field, events: Iterable[MouseEvent], square: int, marks: bool, player: str
) -> Recording:
    """Play `events` on `board`, and keep the moves that changed it. Time counts from the first open."""
    setup = Setup.of_board(board, RULES["classic"])
    game, buttons = setup.start(), Buttons()
    steps: list[Step] = []
    started: int | None = None
    clock = 0
    for event in events:
        if game.over:
            continue  # read on all the same, so that a file cut short is noticed
        if started is not None:
            clock = max(clock, event.time_ms - started)
        if event.code == "mt":
            marks = not marks
        action = _action_of(event.code, buttons)
        x, y = event.px // square, event.py // square
        if action is None or not (0 <= x < board.width and 0 <= y < board.height):
            continue
        byte = game.field.cells[game.field.index(x, y)]
        if action is Action.FLAG and (byte & QUESTION or (marks and byte & FLAG)):
            action = Action.QUESTION
        try:
            if game.play(move := Move(action, x, y)).changed:
                steps.append(Step(clock, move))
        except RefusedMoveError:
            continue  # a click that does nothing, as players make all the time
        if started is None and game.state is not State.READY:
            started = event.time_ms
    return Recording(setup, steps, clock, player)


class Script(NamedTuple):
    board: Field
    events: list[MouseEvent]
    end: Game


def from_recording(kind: str, recording: Recording, question_marks: bool) -> Script:
    """The clicks that make the same game under winmine's rules, or the reason that none do."""
    board = first_board(recording)
    check_plain_board(kind, board)
    if any(step.move.action is Action.UNDO for step in recording.steps):
        raise CannotHoldError(f"{kind} cannot hold an undo, and this game has one: use .msweep")
    timeline = Timeline(recording)
    game = timeline.game
    events = []
    for step in recording.steps:
        before = bytes(game.field.cells)
        effect = timeline.forward().effect
        for codes, x, y in _clicks(step.move, effect, before, game.field, question_marks):
            centre = x * SQUARE + SQUARE // 2, y * SQUARE + SQUARE // 2
            events += [MouseEvent(step.time_ms, code, *centre) for code in codes.split()]
        if game.state is State.HIT:
            break
    if not game.over and game.state is not State.HIT:
        events.append(MouseEvent(recording.time_ms, "mv", SQUARE // 2, SQUARE // 2))
    end, original = to_recording(board, events, SQUARE, False, "").run(), recording.run()
    if result_of(end) != result_of(original):
        raise CannotHoldError(f"{kind} cannot hold {_odd_ending(original)}: use .msweep")
    return Script(board, events, end)


def first_board(recording: Recording) -> Field:
    board = starting_board(recording)
    if board is None:
        raise CannotHoldError("no mines are placed in this game yet: make a first move, or use .msweep")
    return board


def _odd_ending(game: Game) -> str:
    if game.state is State.LOST:
        return "a give-up, which is how this game ended"
    if game.state is State.HIT:
        return "a hit that may still be undone"
    return "a cleared board that still waits for its flags"


def _clicks(
    move: Move, effect: Effect, before: bytes, field: Field, question_marks: bool
) -> Iterator[tuple[str, int, int]]:
    if effect in (Effect.OPENED, Effect.EXPLODED):
        yield "lc lr" if move.action is Action.OPEN else "lc rc lr rr", move.x, move.y
    elif effect in (Effect.MARKED, Effect.UNMARKED):
        index = field.index(move.x, move.y)
        kept = MARKS if question_marks else FLAG
        for place in field.covered_around(index) if before[index] & OPEN else [index]:
            if codes := _MARKING.get((before[place] & kept, field.cells[place] & kept)):
                yield codes, *cell_at(place)


# Marks stay off except around the click that makes a question mark.
_MARKING = {
    (0, FLAG): "rc rr",
    (FLAG, 0): "rc rr",
    (QUESTION, 0): "rc rr",
    (QUESTION, FLAG): "rc rr rc rr",
    (FLAG, QUESTION): "mt rc rr mt",
    (0, QUESTION): "mt rc rr rc rr mt",
}
