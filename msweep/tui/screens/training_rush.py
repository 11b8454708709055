"""A rush's screen: the board, with the score and the time left, which flash at each answer."""

from msweep.dialog.training import words
from msweep.dialog.training.commands import ASKING, EXPLAINING, SCORED
from msweep.dialog.training.rush import RushPage
from msweep.dialog.training.slides import Tone
from msweep.engine.cells import Cell
from msweep.training.rush import PENALTY_MS, RUSH_MS
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.notes import Block
from msweep.tui.drawing.rush import RushCard
from msweep.tui.drawing.training import RoundProgress, SlideCard
from msweep.tui.screens.board_screen import ScreenLayout
from msweep.tui.screens.training_puzzle import PuzzleScreen
from msweep.tui.terminal.events import Input

_FLASH_MS = 700
_DEAF_SECONDS = 0.8  # When the time runs out, an answer that was on its way must not sweep the score away.


class RushScreen(PuzzleScreen):
    page: RushPage

    def __init__(self, page: RushPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        page.clock.use_timer(lambda: self.now)
        self._deaf_until = now

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        if self.page.check_time():
            self._deaf_until, self.overlay = now + _DEAF_SECONDS, None
            self.prompt.take()

    def update(self, event: Input, shown: ScreenLayout | None) -> None:
        if self.now >= self._deaf_until:
            super().update(event, shown)

    def wake_in(self) -> float | None:
        page, wait = self.page, super().wake_in()
        if page.stage is not ASKING or wait is not None:
            return wait
        until_tick = page.ms_left % 1000 or 1000
        return min(until_tick, self._flash_ms_left or until_tick) / 1000

    def is_dimmed(self, cell: Cell) -> bool:
        return self.page.stage is SCORED or super().is_dimmed(cell)

    def tip(self) -> str:
        return "The rush is over." if self.page.stage is SCORED else super().tip()

    @property
    def _flash_ms_left(self) -> int:
        drill = self.page.drill
        return max(0, _FLASH_MS - drill.clock.milliseconds) if drill.answers else 0

    def layout(self) -> ScreenLayout:
        page, slide, verdicts = self.page, self.page.slide, self.page.drill.verdicts
        card: Block
        if page.stage is EXPLAINING:
            tone, progress = (
                slide.tone,
                RoundProgress(verdicts, len(verdicts), page.drill.puzzles.index(slide.puzzle)),
            )
            card = SlideCard(tone, slide.heading, self.caption, progress)
        else:
            tone, card = (rush_card := self._rush_card()).tone, rush_card
        header = self.header(tone, f"best {page.best}", words.whole_seconds(page.ms_left))
        return self.laid_out(header, self.messages(), self.is_typing and page.stage is ASKING, [card], [card])

    def _rush_card(self) -> RushCard:
        page, verdicts = self.page, self.page.drill.verdicts
        tone, heading, caption = page.slide.tone, page.slide.heading, self.caption
        if page.stage is SCORED:
            tone, heading = Tone.RIGHT if page.is_new_best else Tone.LESSON, page.cheer
        elif self._flash_ms_left:
            tone, heading = (
                (Tone.RIGHT, "Right!") if verdicts[-1] else (Tone.WRONG, f"-{PENALTY_MS // 1000} s")
            )
        elif page.stage is ASKING and not verdicts:
            caption = f"{caption} {words.RUSH_RULES}"
        time = page.ms_left / RUSH_MS, words.whole_seconds(page.ms_left)
        return RushCard(tone, heading, caption, verdicts, *time, page.best if page.is_over else None)
