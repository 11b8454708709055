"""This page is the inspector's live view of a field."""

from collections.abc import Callable

from msweep.dialog.app import App, Page
from msweep.dialog.commands import LEAVE, MOVING, Command, Offer, Offers
from msweep.dialog.language import Kind, Line
from msweep.dialog.views import View, Views
from msweep.engine.cells import MINE, REWIND, Cell, cell_at
from msweep.formats.dumps.memory import Finding
from msweep.inspector import report
from msweep.inspector.sources import Source
from msweep.inspector.watch import Watch
from msweep.text import counted

OFFERS: Offers = {
    **{
        command: MOVING[command] for command in (Command.UP, Command.DOWN, Command.PAGE_UP, Command.PAGE_DOWN)
    },
    Command.ZOOM_IN: Offer("zoom in", extra_keys="="),
    Command.ZOOM_OUT: Offer("zoom out"),
    Command.QUIT: LEAVE,
}


class WatchPage(Page):
    title = "inspector"
    offers = OFFERS

    def __init__(self, app: App, source: Source, on_change: Callable[[Finding], None]) -> None:
        super().__init__(app)
        self._watch = Watch(source, app.warn)
        self._on_change = on_change
        self.changed: list[Cell] = []  # The last change touched these cells.
        on_change(self.finding)

    def shown_by(self, views: Views[View]) -> View:
        return views.watch(self)

    @property
    def finding(self) -> Finding:
        return self._watch.shown.finding

    @property
    def flags_left(self) -> int:
        return self.finding.field.flags_owed()

    def poll(self) -> None:
        """Look at the field again. The page closes when its source has gone."""
        watch = self._watch
        if watch.poll() and watch.before:
            self.app.messages = []
            self.changed = sorted(map(cell_at, report.changed_offsets(self.finding, watch.before.finding)))
            self._on_change(self.finding)
        if watch.gone:
            self.app.back()

    def lines(self) -> list[Line]:
        finding = self.finding
        mines, rewinds = finding.field.count(MINE), finding.field.count(REWIND)
        counts = f"{counted(mines, 'mine')}, {counted(rewinds, 'rewind mine')}"
        if not finding.placed:
            counts = "no mines are placed yet"
        said = f"{report.title(self._watch.shown)}; {counts}."
        if self.changed:
            said += f" {counted(len(self.changed), 'byte')} changed."
        notes = [Line(Kind.WARNING, note) for note in finding.notes]
        return [Line(Kind.INFO, said), *notes, *(Line(Kind.ERROR, text) for text in finding.problems[:1])]
