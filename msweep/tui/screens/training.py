"""A round's screen: the board, with a card that has the task, the verdict or a step of the proof."""

from msweep.dialog.training.commands import ASKING, PLANNING
from msweep.dialog.training.lessons import LESSONS
from msweep.dialog.training.page import TrainingPage
from msweep.training.puzzles import MISTAKES
from msweep.tui.drawing.notes import Block
from msweep.tui.drawing.training import Reminder, RoundProgress, SlideCard
from msweep.tui.screens.board_screen import ScreenLayout
from msweep.tui.screens.training_puzzle import PuzzleScreen


class TrainingScreen(PuzzleScreen):
    page: TrainingPage

    def layout(self) -> ScreenLayout:
        page, slide, posed = self.page, self.page.slide, len(self.page.drill.puzzles)
        header = self.header(slide.tone, "" if page.stage is PLANNING else f"{posed} of {page.size}")
        progress = RoundProgress(page.drill.verdicts, max(1, page.size), posed - 1)
        card = SlideCard(slide.tone, slide.heading, self.caption, progress)
        beside: list[Block] = [card]
        if page.stage is ASKING and page.title != MISTAKES:
            beside.append(Reminder(LESSONS[page.title].idea))
        return self.laid_out(header, self.messages(), self.is_typing and page.stage is ASKING, beside, [card])
