"""The list of topics, chosen by a click, by the arrows or by typing a name."""

from functools import partial
from typing import NamedTuple

from msweep.dialog.commands import Command
from msweep.dialog.language import info
from msweep.dialog.training import words
from msweep.dialog.training.topics import NAMES, TopicsPage
from msweep.tui.drawing.lines import draw_prompt
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.notes import Notes, NotesLayout, draw_notes, lay_out_below
from msweep.tui.drawing.topics import TopicRow, TopicsLayout, draw_score, lay_out_topics
from msweep.tui.drawing.training import RoundProgress, fill_box
from msweep.tui.screens.pointer import DOUBLE_CLICK_SECONDS
from msweep.tui.screens.prompt import Prompt
from msweep.tui.screens.screen import Screen, Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Input, Key, Mouse


class ListLayout(NamedTuple):
    topics: TopicsLayout
    notes: NotesLayout


class TopicsScreen(Screen[ListLayout]):
    """While nothing is typed, a command's key acts at once, unless a topic's name begins with it."""

    page: TopicsPage

    def __init__(self, page: TopicsPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self._prompt = Prompt()
        self._opened_at = now

    def update(self, event: Input, shown: ListLayout | None) -> None:
        """The second half of a double click that ended a round must not choose a topic."""
        is_too_soon = self.page.verdicts and self.now - self._opened_at < DOUBLE_CLICK_SECONDS
        if not (isinstance(event, Mouse) and is_too_soon):
            super().update(event, shown)

    def on_key(self, key: Key | Char) -> None:
        command = self.command_of(key)
        begins_name = isinstance(key, Char) and any(name.startswith(key.text) for name in NAMES)
        if command in (Command.UP, Command.DOWN) and isinstance(key, Key):
            self._prompt.take()
        if command and not (self._prompt.text or begins_name):
            self.run(command)
        elif key is Key.ESCAPE and not self._prompt.text:
            if len(self.app.pages) > 1:
                self.app.attempt(self.app.back)
        elif (line := self._prompt.edit(key)) is not None:
            self.app.submit(line)
        elif (name := self._prompt.text.strip().lower()) in NAMES:
            self.page.lit = name

    def on_wheel(self, rows: int) -> None:
        self.run(Command.DOWN if rows > 0 else Command.UP)

    def targets(self, layout: ListLayout) -> Targets:
        rows: Targets = {box: partial(self._choose, name) for name, box in layout.topics.rows.items()}
        return rows | self.button_targets(layout.notes.bar)

    def _choose(self, name: str) -> None:
        self._prompt.take()
        self.app.submit(name)

    def layout(self) -> ListLayout:
        page = self.page
        topics = lay_out_topics(self.window, NAMES, page.lit, bool(page.verdicts))
        advice = [info(words.what_next(page.progress))] if page.verdicts else []
        notes = Notes(tuple(self.app.messages or advice), tuple(self.buttons()))
        return ListLayout(topics, lay_out_below(self.look, topics.footer, notes))

    def draw(self, canvas: Canvas, layout: ListLayout) -> None:
        page, look, hovered = self.page, self.look, self.hovered(layout)
        if page.verdicts:
            line = f"{words.cheer(page.verdicts)}  {words.score(page.verdicts)}"
            draw_score(
                canvas, look, layout.topics.top, line, RoundProgress(page.verdicts, len(page.verdicts))
            )
        else:
            fill_box(canvas, layout.topics.top, ["What would you like to train?"], look.header)
        for name, box in layout.topics.rows.items():
            result = page.progress.result_in(name)
            share = result.right / result.tried if result.tried else None
            row = TopicRow(name, words.SUMMARIES[name], words.record(page.progress, name), share)
            row.draw(canvas, look, box, name == page.lit, box == hovered)
        draw_notes(canvas, look, layout.notes, hovered)
        if layout.notes.prompt:
            draw_prompt(canvas, look, layout.notes.prompt, page.asking(), self._prompt.text)
