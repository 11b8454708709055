"""Turn msweep's moves into the mouse events that RAWVF and EVF record."""

from collections.abc import Iterator
from contextlib import suppress

from msweep.engine.cells import FLAG, MARKS, OPEN, QUESTION, Cell, cell_at
from msweep.engine.errors import RefusedMoveError
from msweep.engine.field import Field
from msweep.engine.game import Game
from msweep.engine.marks import chord_targets
from msweep.engine.moves import Action, Effect, State
from msweep.engine.recording import CLICK_KINDS, ClickKind, Recording, Step, WastedClick, result_of
from msweep.engine.timeline import starting_board
from msweep.formats.boards.mbf import check_plain_board
from msweep.formats.errors import CannotHoldError
from msweep.formats.replays.mouse import SQUARE, MouseCode, MouseEvent, to_recording

_Click = tuple[tuple[MouseCode, ...], Cell | None]

_RIGHT_CLICK = (MouseCode.RIGHT_DOWN, MouseCode.RIGHT_UP)
_CLICKS = {
    ClickKind.LEFT: (MouseCode.LEFT_DOWN, MouseCode.LEFT_UP),
    ClickKind.RIGHT: _RIGHT_CLICK,
    ClickKind.CHORD: (MouseCode.LEFT_DOWN, MouseCode.RIGHT_DOWN, MouseCode.LEFT_UP, MouseCode.RIGHT_UP),
}
# The events that change a cell from one mark to another. Question marks are on only while one is made.
_MARKING = {
    (0, FLAG): _RIGHT_CLICK,
    (FLAG, 0): _RIGHT_CLICK,
    (QUESTION, 0): _RIGHT_CLICK,
    (QUESTION, FLAG): (*_RIGHT_CLICK, *_RIGHT_CLICK),
    (FLAG, QUESTION): (MouseCode.SWITCH_MARKS, *_RIGHT_CLICK, MouseCode.SWITCH_MARKS),
    (0, QUESTION): (MouseCode.SWITCH_MARKS, *_RIGHT_CLICK, *_RIGHT_CLICK, MouseCode.SWITCH_MARKS),
}


def from_recording(
    kind: str, recording: Recording, question_marks: bool
) -> tuple[Field, list[MouseEvent], Game]:
    """Return a board, the clicks that make the same game on it under winmine's rules, and that game."""
    board = first_board(recording)
    check_plain_board(kind, board)
    if recording.has_undo:
        raise CannotHoldError(f"{kind} cannot hold an undo, and this game has one: use .msweep")
    events = list(_events(recording, question_marks))
    end, original = to_recording(board, events, SQUARE, False, "").run(), recording.run()
    if result_of(end) != result_of(original):
        raise CannotHoldError(f"{kind} cannot hold {_odd_ending(original)}: use .msweep")
    return board, events, end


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


def _events(recording: Recording, question_marks: bool) -> Iterator[MouseEvent]:
    # A flag that the rules refused at the start is written after the first move, where readers count it.
    wasted = [click._replace(steps_before=max(1, click.steps_before)) for click in recording.wasted]
    game, clock = recording.setup.start(), 0
    for entry in recording._replace(wasted=wasted).in_order():
        clock = max(clock, entry.time_ms)
        if isinstance(entry, Step):
            clicks = _play(entry, game, MARKS if question_marks else FLAG)
        else:
            clicks = [_wasted_click(entry, game.field)]
        for kinds, cell in clicks:
            yield from (MouseEvent(clock, kind, *_pixels(cell, game.field)) for kind in kinds)
        if game.over or game.state is State.HIT:
            return
    yield MouseEvent(recording.time_ms, MouseCode.MOVE, *_pixels((0, 0), game.field))


def _play(step: Step, game: Game, marks: int) -> list[_Click]:
    """Play the step, and return the clicks that do the same. Only the given `marks` are written."""
    field, (action, x, y) = game.field, step.move
    index = field.index(x, y)
    places = field.covered_around(index) if action is Action.CHORD_FLAG else [index]
    before = {place: field.cells[place] & marks for place in places}
    effect = game.play(step.move, step.dealt).effect
    if effect in (Effect.OPENED, Effect.EXPLODED):
        return [(_CLICKS[CLICK_KINDS[action]], (x, y))]
    changes = {cell_at(place): (mark, field.cells[place] & marks) for place, mark in before.items()}
    clicks: list[_Click] = [
        (_MARKING[change], cell) for cell, change in changes.items() if change in _MARKING
    ]
    # A question mark that is left out still cost a click.
    return [(_RIGHT_CLICK, None)] if action is Action.QUESTION and not clicks else clicks


def _wasted_click(click: WastedClick, field: Field) -> _Click:
    """Move the click off the board if it would change its cell under winmine's rules."""
    if click.cell is None:
        return _CLICKS[click.kind], None
    index = field.index(*click.cell)
    if click.kind is ClickKind.CHORD:
        # A chord off the board does not count, so one that would open cells goes to a covered cell instead.
        with suppress(RefusedMoveError):
            index = next(iter(chord_targets(field, index)), index)
        return _CLICKS[click.kind], cell_at(index)
    is_harmless = field.cells[index] & (OPEN | FLAG if click.kind is ClickKind.LEFT else OPEN)
    return _CLICKS[click.kind], click.cell if is_harmless else None


def _pixels(cell: Cell | None, field: Field) -> tuple[int, int]:
    """Return the middle of the cell. For a click off the board, EVF asks for the board's far corner."""
    if cell is None:
        return field.width * SQUARE, field.height * SQUARE
    return cell[0] * SQUARE + SQUARE // 2, cell[1] * SQUARE + SQUARE // 2
