"""The inspector's page: which moment is shown, and which byte is under the cursor."""

from __future__ import annotations

from collections.abc import Callable
from enum import Flag, auto
from functools import partial
from typing import ClassVar

from msweep.dialog.app import App
from msweep.dialog.commands import LEAVE, MOVING, Actions, Command, Offer, Offers
from msweep.dialog.inspector.demonstration import demonstration
from msweep.dialog.inspector.places import offset_named
from msweep.dialog.language import number, words_of
from msweep.dialog.typed import TypedPage
from msweep.dialog.views import View, Views
from msweep.engine.cells import STRIDE, index_of
from msweep.engine.errors import RefusedMoveError
from msweep.engine.recording import Recording
from msweep.formats.dumps import winmine
from msweep.formats.dumps.memory import Finding
from msweep.inspector.inspection import Inspection, check_move
from msweep.inspector.sighting import Sighting
from msweep.inspector.snapshot import Snapshot
from msweep.inspector.watch import Watch
from msweep.storage import spoilers


class Stage(Flag):
    WAITING = auto()
    STILL = auto()  # A board, a dump or a process, which have no moves.
    RECORDED = auto()

    SHOWING = STILL | RECORDED


_ARROWS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
_showing = partial(Offer, enabled_in=Stage.SHOWING)


class InspectorPage(TypedPage):
    title = "inspector"
    offers: ClassVar[Offers] = {
        **{command: offer._replace(enabled_in=Stage.SHOWING) for command, offer in MOVING.items()},
        Command.STEP_BACK: Offer("back", 8, "<", enabled_in=Stage.RECORDED),
        Command.STEP_ON: Offer("forward", 8, ">", enabled_in=Stage.RECORDED),
        Command.SWITCH_VIEW: _showing("switch", 8, "tab", "tab"),
        Command.NEXT_MINE: _showing("next mine", 6),
        Command.NEXT: _showing("next change", 3),
        Command.GO_TO: _showing("go to", 5),
        Command.ZOOM_IN: _showing(extra_keys="="),
        Command.ZOOM_OUT: _showing(),
        Command.HELP: _showing("help", 7),
        Command.QUIT: LEAVE,
    }

    def __init__(self, app: App, opens_on_bytes: bool = True) -> None:
        super().__init__(app)
        self.opens_on_bytes = opens_on_bytes
        self.watch: Watch | None = None
        self.cursor = index_of(0, 0)
        # Offsets that a screen should scroll to, the most important last. Each request is a new list.
        self.to_show: list[int] = []
        self.printed: Snapshot | None = None  # The last one whose bytes plain mode has printed.
        self._inspection: Inspection | None = None
        self._is_cursor_placed = False  # Until the user places the cursor, it goes to each change.
        self._on_change: Callable[[Finding], None] = lambda _: None

    @classmethod
    def at_step(
        cls, app: App, recording: Recording, steps_made: int, origin: str = "this game"
    ) -> InspectorPage:
        page = cls(app)
        page._begin(Sighting.of_game(origin, recording), steps_made)
        return page

    @classmethod
    def of_last_game(cls, app: App) -> InspectorPage:
        if recording := spoilers.last_finished(app.warn_once):
            return cls.at_step(app, recording, len(recording.steps), "last game")
        app.say("No game is finished yet, so this is a demonstration. Step through its moves.")
        return cls.at_step(app, demonstration(), 2, "demonstration")

    @classmethod
    def watching(
        cls, app: App, watch: Watch, move: int | None, on_bytes: bool, on_change: Callable[[Finding], None]
    ) -> InspectorPage:
        page = cls(app, on_bytes)
        page.watch, page._on_change = watch, on_change
        if watch.shown:
            page._begin(watch.shown, move)
            on_change(page.snapshot.finding)
        return page

    def shown_by(self, views: Views[View]) -> View:
        return views.inspector(self)

    @property
    def stage(self) -> Stage:
        if self._inspection is None:
            return Stage.WAITING
        return Stage.RECORDED if self.snapshot.progress else Stage.STILL

    @property
    def snapshot(self) -> Snapshot:
        assert self._inspection, "there is nothing to show while the page waits"
        return self._inspection.snapshot

    @property
    def is_following(self) -> bool:
        return self._inspection is None or self._inspection.is_following

    def asking(self) -> str:
        return "Cell, hex address or 'move N':" if self.stage is Stage.RECORDED else "Cell or hex address:"

    def actions(self) -> Actions:
        return (
            super().actions()
            | {command: partial(self.move_cursor, *step) for command, step in _ARROWS.items()}
            | {
                Command.STEP_BACK: partial(self._step, -1),
                Command.STEP_ON: partial(self._step, 1),
                Command.FIRST: partial(self._go_to_end, False),
                Command.LAST: partial(self._go_to_end, True),
                Command.NEXT_MINE: self._go_to_next_mine,
                Command.NEXT: self._go_to_next_change,
            }
        )

    def label_of(self, command: Command) -> str:
        if command is Command.NEXT and self.stage is Stage.STILL and not self.snapshot.old_bytes:
            return "next fault" if self.snapshot.finding.faults else ""
        return super().label_of(command)

    def why_not(self, command: Command) -> str:
        if self.stage is Stage.WAITING:
            return "there is no game yet"
        return "there are no moves to step through: only a saved game or a replay has them"

    def answer(self, line: str) -> None:
        steps = {each.row.typed: each for each in (Command.STEP_BACK, Command.STEP_ON)}
        first, *others = words_of(line) or [""]
        if command := steps.get(line.strip()):
            self.run(command)
        elif first in ("g", "go-to"):
            self.go_to(" ".join(others))
        elif first in ("m", "move") or first.startswith("("):
            self.go_to(line)
        else:
            super().answer(line)

    def answer_cell(self, words: list[str]) -> None:
        self.go_to(" ".join(words))

    def blank_line(self) -> Command | None:
        return Command.STEP_ON

    def after_printing(self) -> bool:
        self.printed = self.snapshot
        return super().after_printing()

    def go_to(self, line: str) -> None:
        """Go to a typed cell, address or move."""
        words = words_of(line.replace("(", " ").replace(")", " "))
        if words[:1] in (["m"], ["move"]):
            self.seek(check_move(self.snapshot.sighting, number(words, 1, "move", "move 3"), "move"))
        elif words:
            self.place_cursor(offset_named(self.snapshot, words))

    def place_cursor(self, offset: int) -> None:
        self.cursor, self.to_show, self._is_cursor_placed = offset, [offset], True

    def move_cursor(self, columns: int, rows: int) -> None:
        """Move within the rows. The header counts as a shorter row above them."""
        snapshot, size = self.snapshot, winmine.HEADER_BYTES
        row, column = divmod(self.cursor, STRIDE) if self.cursor >= 0 else (-1, self.cursor + size)
        row = max(-1 if snapshot.finding.header else 0, min(row + rows, snapshot.row_count - 1))
        column = max(0, min(column + columns, (size if row < 0 else STRIDE) - 1))
        self.place_cursor(column - size if row < 0 else row * STRIDE + column)

    def seek(self, moves_made: int) -> None:
        if self._inspection:
            self._inspection.seek(moves_made)
            self._show_change()

    def poll(self) -> None:
        """Look at the source again. The page closes when that has gone."""
        if not (watch := self.watch):
            return
        last = watch.shown
        has_changed = watch.poll()
        if watch.shown and watch.shown is not last:
            self._see(watch.shown, has_changed)
        if watch.gone:
            self.app.back()

    def _see(self, sighting: Sighting, has_changed: bool) -> None:
        if self._inspection is None:
            self._begin(sighting, None)
        elif has_changed or sighting.recording:  # Moves can be made that leave the bytes as they were.
            progress = self.snapshot.progress
            self._inspection.see(sighting)
            if self.is_following and (has_changed or progress != self.snapshot.progress):
                self._show_change()
        if has_changed:
            self.app.messages = []
            self._on_change(sighting.finding)

    def _begin(self, sighting: Sighting, moves_made: int | None) -> None:
        self._inspection = Inspection(sighting, moves_made)
        snapshot = self.snapshot
        if sighting.recording:  # Its card is taken up by the moves.
            self.app.warn(*sighting.finding.notes)
        self.cursor = min(snapshot.finding.faults, default=snapshot.next_mine(0) or self.cursor)
        self._show_change()

    def _show_change(self) -> None:
        snapshot = self.snapshot
        if self.cursor not in snapshot.offsets:
            self.cursor = index_of(0, 0)
        if not (changed := snapshot.old_bytes):
            self.to_show = [self.cursor]
            return
        first, last = min(changed), max(changed)
        outcome = snapshot.progress and snapshot.progress.outcome
        clicked = index_of(*outcome.cell) if outcome else first
        centre = clicked if clicked in changed else first
        self.to_show = [last, first, centre]
        if not self._is_cursor_placed:
            self.cursor = centre

    def _step(self, moves: int) -> None:
        if progress := self.snapshot.progress:
            self.seek(progress.made + moves)
            if not 0 <= progress.made + moves <= progress.total:
                self.app.say("This is the last move." if moves > 0 else "This is before the first move.")

    def _go_to_end(self, is_last: bool) -> None:
        """Go to the first or the last move, or without moves to the first or the last row."""
        if progress := self.snapshot.progress:
            self.seek(progress.total if is_last else 0)
        else:
            self.place_cursor(self.snapshot.offsets[-STRIDE] if is_last else 0)

    def _go_to_next_mine(self) -> None:
        if (offset := self.snapshot.next_mine(self.cursor)) is None:
            raise RefusedMoveError("there is no mine in the field")
        self.place_cursor(offset)

    def _go_to_next_change(self) -> None:
        if not (offsets := [*self.snapshot.old_bytes, *self.snapshot.finding.faults]):
            raise RefusedMoveError("no byte has changed, and none has a fault")
        self.place_cursor(min((each for each in offsets if each > self.cursor), default=min(offsets)))
