"""The trainer's screen shows a puzzle or a slide on the board, or else the score and the topics."""

from functools import partial

from msweep.dialog.commands import Command
from msweep.dialog.language import info
from msweep.dialog.training import words
from msweep.dialog.training.commands import ASKING, EXPLAINING
from msweep.dialog.training.lessons import LESSONS, MIXED
from msweep.dialog.training.page import TrainingPage
from msweep.dialog.training.slides import Tone
from msweep.training.puzzles import MISTAKES
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.glyphs import Mood
from msweep.tui.drawing.header import Header, Part
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.notes import Block, Notes, draw_notes, lay_out_notes
from msweep.tui.drawing.topics import TopicRow, TopicsLayout, draw_score, lay_out_topics
from msweep.tui.drawing.training import Reminder, RoundProgress, SlideCard, fill_box
from msweep.tui.screens.board_screen import ScreenLayout
from msweep.tui.screens.play import PlayScreen
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Gesture, Input, Key, Mouse

_NAMES = list(words.SUMMARIES)
_MOODS = {Tone.RIGHT: Mood.WON, Tone.WRONG: Mood.DEAD}
_SLIDE_KEYS = {Command.LEFT: Command.GO_BACK, Command.RIGHT: Command.GO_ON}
_ONWARD_KEYS = Key.ENTER, Char(" ")
_REPEAT_SECONDS = 0.5
_LIST_KEYS = {Command.UP: -1, Command.DOWN: 1}


class TrainingScreen(PlayScreen):
    page: TrainingPage

    def __init__(self, page: TrainingPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self._chosen: str | None = None  # The arrows have moved to this topic.
        self._presses_board = False
        self._repeats_until = now
        self._show_mistake()

    def update(self, event: Input, shown: ScreenLayout | None) -> None:
        page = self.page
        puzzle, stage = page.drill.puzzle, page.stage
        # The keys that go on also open a cell, so one press too many must not answer the next puzzle.
        if event in _ONWARD_KEYS and self.now < self._repeats_until:
            return
        super().update(event, shown)
        is_posed = event in _ONWARD_KEYS and page.stage is ASKING and stage is not ASKING
        self._repeats_until = self.now + _REPEAT_SECONDS * is_posed
        if page.stage is not stage:
            self._chosen = None
            if isinstance(event, Mouse):  # The second click of a double click must not act on what is new.
                self.ignore_double_click(event)
        if page.drill.puzzle is not puzzle or (page.stage is ASKING and stage is EXPLAINING):
            self._show_mistake()

    def _show_mistake(self) -> None:
        """On a tall board, scroll to where the player went wrong."""
        if cell := self.page.drill.puzzle.board.mistake:
            self.scroll = cell[1] - self.board_layout().rows_shown // 2
            board = self.board_layout()
            self.scroll, self.cursor = board.scroll, (self.cursor[0], board.rows[board.rows_shown // 2])

    def buttons(self) -> dict[Button, Command]:
        """Enter goes on whatever has the focus, so its button names that key, and says where it leads."""
        page = self.page
        begins_round = page.is_choosing and (self._chosen or not page.has_round_to_go_on_with)
        label = f"train {self._lit_topic}" if begins_round else page.label_of(Command.GO_ON)
        return {
            button._replace(key="Enter", label=label) if command is Command.GO_ON else button: command
            for button, command in super().buttons().items()
        }

    def run(self, command: Command) -> None:
        if command is Command.GO_ON and self.page.is_choosing and self._chosen:
            self._choose(self._chosen)
        else:
            super().run(command)

    def on_key(self, key: Key | Char) -> None:
        page, command = self.page, self.command_of(key)
        if self.overlay or self.prompt.text or page.stage is ASKING:
            super().on_key(key)
        elif key in _ONWARD_KEYS:
            self.run(Command.GO_ON)
        elif isinstance(key, Char) and self.is_typing:
            super().on_key(key)
        elif page.is_choosing and command in _LIST_KEYS:
            self._chosen = _NAMES[(_NAMES.index(self._lit_topic) + _LIST_KEYS[command]) % len(_NAMES)]
        elif page.stage is EXPLAINING and command in _SLIDE_KEYS:
            if page.allows(_SLIDE_KEYS[command]):
                self.run(_SLIDE_KEYS[command])
        else:
            super().on_key(key)

    def on_escape(self) -> None:
        page = self.page
        if page.is_choosing and page.has_round_to_go_on_with:
            self.app.attempt(partial(page.run, Command.GO_ON))
        elif len(self.app.pages) > 1:
            self.run(Command.QUIT)

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        """Any click on a slide's board goes on."""
        if self.page.is_choosing:
            return
        is_on_slide = self.page.stage is EXPLAINING and not self.overlay
        is_on_board = is_on_slide and layout.board.tiles.holds(mouse.y, mouse.x)
        super().on_mouse(mouse, layout)
        if mouse.gesture is Gesture.PRESS:
            self._presses_board = is_on_board
        elif mouse.gesture is Gesture.RELEASE and self._presses_board:
            self._presses_board = False
            if is_on_board:
                self.run(Command.GO_ON)

    def targets(self, layout: ScreenLayout) -> Targets:
        targets = super().targets(layout)
        if self.page.is_choosing:
            return targets | {
                box: partial(self._choose, name) for name, box in self._topics_layout().rows.items()
            }
        commands = {} if self.overlay else {Part.TITLE: Command.TOPICS, Part.SWITCH: Command.FLAG_MODE}
        parts = self.header_parts(layout).items()
        return targets | {box: partial(self.run, commands[part]) for part, box in parts if part in commands}

    def _choose(self, name: str) -> None:
        self.prompt.take()
        self.app.submit(name)

    @property
    def _lit_topic(self) -> str:
        """Enter begins a round of this topic, or goes on with it."""
        page, typed = self.page, self.prompt.text.strip().lower()
        if typed in _NAMES:
            return typed
        if not page.has_round_to_go_on_with:
            return self._chosen or words.suggested_topic(page.drill.progress)
        return self._chosen or page.drill.planned.topic or MIXED

    @property
    def _progress(self) -> RoundProgress:
        drill = self.page.drill
        return RoundProgress(tuple(drill.answers), drill.size, drill.number)

    def tip(self) -> str:
        if self.page.is_choosing:
            return "Click a topic, or choose it with the arrows and Enter."
        if self.page.stage is EXPLAINING:
            return "A click on the board goes on, and so does Enter."
        return super().tip().replace(" or chords", "")

    def layout(self) -> ScreenLayout:
        page, slide, drill = self.page, self.page.slide, self.page.drill
        header = Header(
            page.title,
            page.game.flags_left,
            None,
            _MOODS.get(slide.tone, Mood.CALM),
            f"{drill.number + 1} of {drill.size}",
            flag_mode=self.pointer.flag_mode,
        )
        if page.is_choosing:
            board = self.board_layout()._replace(notes=self._topics_layout().footer, has_panel=False)
            advice = [info(words.what_next(drill.progress))] if drill.is_over else []
            notes = Notes(tuple(self.messages() or advice), self.shown_buttons())
            return ScreenLayout(board, header, lay_out_notes(self.look, board, notes))
        card = SlideCard(slide.tone, slide.heading, slide.remark.caption, self._progress)
        beside: list[Block] = [card]
        if page.stage is ASKING and page.title != MISTAKES:
            beside.append(Reminder(LESSONS[page.title].idea))
        return self.laid_out(header, self.messages(), self.is_typing and page.stage is ASKING, beside, [card])

    def _topics_layout(self) -> TopicsLayout:
        return lay_out_topics(self.window, _NAMES, self._lit_topic, self.page.drill.is_over)

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        if not self.page.is_choosing:
            super().draw(canvas, layout)
            return
        look, drill, places = self.look, self.page.drill, self._topics_layout()
        hovered = self.hovered(layout)
        if drill.is_over:
            draw_score(canvas, look, places.top, words.cheer(drill), self._progress)
        else:
            fill_box(canvas, places.top, ["What would you like to train?"], look.header)
        for name, box in places.rows.items():
            result = drill.progress.result_in(name)
            share = result.right / result.tried if result.tried else None
            row = TopicRow(name, words.SUMMARIES[name], words.record(drill.progress, name), share)
            row.draw(canvas, look, box, name == self._lit_topic, box == hovered)
        draw_notes(canvas, look, layout.notes, hovered)
        self.draw_prompt(canvas, layout.notes)
