"""This module turns msweep's moves into the mouse events that RAWVF and EVF record."""

from collections.abc import Iterator
from typing import NamedTuple

from msweep.engine.cells import FLAG, MARKS, OPEN, QUESTION, cell_at
from msweep.engine.field import Field
from msweep.engine.game import Game
from msweep.engine.moves import Action, Effect, Move, State
from msweep.engine.recording import Recording, result_of
from msweep.engine.timeline import Timeline, starting_board
from msweep.formats.boards.mbf import check_plain_board
from msweep.formats.errors import CannotHoldError
from msweep.formats.replays.mouse import SQUARE, MouseCode, MouseEvent, to_recording

_LEFT_CLICK = (MouseCode.LEFT_DOWN, MouseCode.LEFT_UP)
_RIGHT_CLICK = (MouseCode.RIGHT_DOWN, MouseCode.RIGHT_UP)
_BOTH_CLICK = (MouseCode.LEFT_DOWN, MouseCode.RIGHT_DOWN, MouseCode.LEFT_UP, MouseCode.RIGHT_UP)
# These events change a cell from one mark to another. Question marks are on only while one is made.
_MARKING = {
    (0, FLAG): _RIGHT_CLICK,
    (FLAG, 0): _RIGHT_CLICK,
    (QUESTION, 0): _RIGHT_CLICK,
    (QUESTION, FLAG): (*_RIGHT_CLICK, *_RIGHT_CLICK),
    (FLAG, QUESTION): (MouseCode.SWITCH_MARKS, *_RIGHT_CLICK, MouseCode.SWITCH_MARKS),
    (0, QUESTION): (MouseCode.SWITCH_MARKS, *_RIGHT_CLICK, *_RIGHT_CLICK, MouseCode.SWITCH_MARKS),
}


class Script(NamedTuple):
    """Playing `events` on `board` gives the game `end`."""

    board: Field
    events: list[MouseEvent]
    end: Game


def from_recording(kind: str, recording: Recording, question_marks: bool) -> Script:
    """Find the clicks that make the same game under winmine's rules, or say why there are none."""
    board = first_board(recording)
    check_plain_board(kind, board)
    if recording.has_undo:
        raise CannotHoldError(f"{kind} cannot hold an undo, and this game has one: use .msweep")
    timeline = Timeline(recording)
    game = timeline.game
    events = []
    for step in recording.steps:
        before = bytes(game.field.cells)
        effect = timeline.forward().effect
        for kinds, x, y in _clicks(step.move, effect, before, game.field, question_marks):
            centre = x * SQUARE + SQUARE // 2, y * SQUARE + SQUARE // 2
            events += [MouseEvent(step.time_ms, each, *centre) for each in kinds]
        if game.state is State.HIT:
            break
    if not game.over and game.state is not State.HIT:
        events.append(MouseEvent(recording.time_ms, MouseCode.MOVE, SQUARE // 2, SQUARE // 2))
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
) -> Iterator[tuple[tuple[MouseCode, ...], int, int]]:
    if effect in (Effect.OPENED, Effect.EXPLODED):
        yield _LEFT_CLICK if move.action is Action.OPEN else _BOTH_CLICK, move.x, move.y
    elif effect in (Effect.MARKED, Effect.UNMARKED):
        index = field.index(move.x, move.y)
        kept = MARKS if question_marks else FLAG
        for place in field.covered_around(index) if before[index] & OPEN else [index]:
            if kinds := _MARKING.get((before[place] & kept, field.cells[place] & kept)):
                yield kinds, *cell_at(place)
