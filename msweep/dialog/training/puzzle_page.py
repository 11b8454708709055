"""What a round and a rush share: they wait for a first puzzle, ask it, and explain with slides."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from msweep.dialog import pages
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App
from msweep.dialog.board import BoardPage
from msweep.dialog.commands import Actions, Command
from msweep.dialog.language import InputError, words_of
from msweep.dialog.stepper import Stepper
from msweep.dialog.training import slides, words
from msweep.dialog.training.commands import ASKING, EXPLAINING, PLANNING, SCORED, TrainingStage
from msweep.dialog.training.drill import Drill, Supply
from msweep.dialog.training.slides import Slide
from msweep.dialog.training.topics import Choice, TopicsPage, choice_in
from msweep.engine.game import Game
from msweep.solver.odds import Odds
from msweep.training.puzzles import Puzzle

# Nothing else can happen before the first puzzle. After it, dealing ahead must not delay an answer.
_PLANNING_SLICE_SECONDS, _DEALING_SLICE_SECONDS = 0.04, 0.005
_PROMPTS = {PLANNING: "", ASKING: "Answer:", EXPLAINING: "Enter to go on:", SCORED: "What next:"}
_REFUSALS = {
    PLANNING: "the puzzles are still being chosen",
    ASKING: "answer the puzzle first: type a cell as in '3 4', or '3 4 F' to flag it",
    EXPLAINING: "that cannot be done just now: Enter goes on",
    SCORED: "the rush is over: R begins another",
}


class PuzzlePage(BoardPage):
    """A subclass gives `act`, `pose_next` and `leave_slides`."""

    def __init__(
        self, app: App, choice: Choice, drill: Drill, supply: Supply, begin: Callable[[Choice], None]
    ) -> None:
        """`begin` opens another round or rush, which then takes this one's place."""
        super().__init__(app)
        self.choice = choice
        self.drill = drill
        self.supply = supply
        self.begin = begin
        self.slides: Stepper[Slide] = Stepper()
        self.question = slides.while_planning()  # On show while there are no slides.

    @property
    def stage(self) -> TrainingStage:
        return EXPLAINING if self.slides else ASKING if self.drill.puzzles else PLANNING

    @property
    def slide(self) -> Slide:
        return self.slides.current or self.question

    @property
    def game(self) -> Game:
        return self.slide.game

    @property
    def remark(self) -> Remark:
        return self.slide.remark

    @property
    def odds(self) -> Odds | None:
        return self.slide.odds

    @property
    def has_work(self) -> bool:
        return self.stage is PLANNING or self.supply.has_work

    def pose_next(self) -> None:
        """Take the next puzzle from the supply, or end if it has none."""
        raise NotImplementedError

    def leave_slides(self) -> None:
        raise NotImplementedError

    def work(self) -> None:
        """Do a slice of planning or of dealing ahead."""
        if self.supply.has_work:
            self.supply.work(_PLANNING_SLICE_SECONDS if self.stage is PLANNING else _DEALING_SLICE_SECONDS)
        if self.stage is PLANNING and not self.supply.would_wait:
            self._start()

    def finish_planning(self) -> None:
        while self.stage is PLANNING and self.is_on_top:
            self.work()

    def _start(self) -> None:
        """The trainer's other pages close only now, so that a topic with no puzzles costs no round."""
        others = [each for each in self.app.pages[:-1] if isinstance(each, PuzzlePage | TopicsPage)]
        if not self.supply.is_empty:
            for page in others:
                self.app.remove(page)
            self.pose_next()
            return
        self.app.say(words.NO_MISTAKES)
        if others:
            self.app.back()
        else:
            self.give_way_to_topics()

    def give_way_to_topics(self, verdicts: tuple[bool, ...] = ()) -> None:
        self.app.open(TopicsPage(self.app, self.drill.progress, self.begin, verdicts))
        self.app.remove(self)

    def note_shown(self) -> None:
        """Start the clock, if what the player now sees is a puzzle."""
        if self.stage is ASKING:
            self.drill.clock.start()

    def before_printing(self) -> None:
        self.finish_planning()

    def while_waiting(self) -> None:
        while self.has_work:
            self.work()

    def asking(self) -> str:
        return _PROMPTS[self.stage]

    def blank_line(self) -> Command | None:
        return Command.GO_ON if self.allows(Command.GO_ON) else None

    def why_not(self, command: Command) -> str:
        return _REFUSALS[self.stage]

    def allows(self, command: Command) -> bool:
        return super().allows(command) and (command is not Command.GO_BACK or self.slides.place > 0)

    def label_of(self, command: Command) -> str:
        """On the last slide, skipping does the same as going on, so it needs no button."""
        return "" if command is Command.SKIP and not self.slides.has_next else super().label_of(command)

    def actions(self) -> Actions:
        return super().actions() | {
            Command.GO_ON: self.go_on,
            Command.GO_BACK: self._go_back,
            Command.SKIP: self.leave_slides,
        }

    def answer(self, line: str) -> None:
        typed = words_of(line)
        if choice := choice_in(typed):
            self.drill.clock.stop()
            self.begin(choice)
        elif not typed and self.stage is ASKING:
            raise InputError(_REFUSALS[ASKING])
        else:
            super().answer(line)

    def answer_cell(self, words: list[str]) -> None:
        self.finish_planning()  # A move that was typed ahead waits for its puzzle.
        super().answer_cell(words)

    def show(self, row: Iterable[Slide]) -> None:
        self.slides = Stepper(row)
        self.last = self.slide.outcome
        if self.slides:
            self.drill.clock.stop()

    def go_on(self) -> None:
        if self.slides.has_next:
            self.slides.forward()
            self.last = self.slide.outcome
        else:
            self.leave_slides()

    def _go_back(self) -> None:
        self.slides.back()
        self.last = self.slide.outcome

    def analyse(self, puzzle: Puzzle) -> None:
        self.drill.clock.stop()
        pages.open_analysis(self.app, puzzle.position)
