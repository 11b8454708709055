"""A rush asks puzzle after puzzle against the clock, and explains the misses only when it is over."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App
from msweep.dialog.commands import Actions, Command
from msweep.dialog.training import slides, words
from msweep.dialog.training.commands import ASKING, RUSH_OFFERS, SCORED, TrainingStage
from msweep.dialog.training.drill import Answer, Drill, Supply
from msweep.dialog.training.lessons import RUSH
from msweep.dialog.training.puzzle_page import PuzzlePage
from msweep.dialog.training.topics import Choice
from msweep.dialog.views import View, Views
from msweep.engine.clock import Clock
from msweep.engine.errors import RefusedMoveError
from msweep.engine.moves import Action, Move
from msweep.training.rush import PENALTY_MS, RUSH_MS, rush_puzzles
from msweep.training.schedule import after_rush


class RushPage(PuzzlePage):
    offers = RUSH_OFFERS

    def __init__(
        self, app: App, topic: str | None, seed: int | None, begin: Callable[[Choice], None]
    ) -> None:
        drill, supply = Drill(app.warn_once, is_round=False), Supply(rush_puzzles(topic, seed))
        super().__init__(app, Choice(topic, is_rush=True), drill, supply, begin)
        self.title = f"{RUSH} {topic}" if topic else RUSH
        self.clock = Clock()
        self._best_before = self.best
        self.is_over = False
        self.unprinted: Answer | None = None  # Plain mode has yet to give the verdict on this.

    def shown_by(self, views: Views[View]) -> View:
        return views.rush(self)

    @property
    def stage(self) -> TrainingStage:
        return SCORED if self.is_over and not self.slides else super().stage

    @property
    def misses(self) -> list[Answer]:
        return [each for each in self.drill.answers if not each.is_right]

    @property
    def ms_left(self) -> int:
        return max(0, RUSH_MS - self.clock.milliseconds - PENALTY_MS * len(self.misses))

    @property
    def has_work(self) -> bool:
        return super().has_work and not self.is_over

    @property
    def best(self) -> int:
        return self.drill.progress.rush_in(self.choice.topic).best

    @property
    def is_new_best(self) -> bool:
        return self.drill.score > self._best_before

    @property
    def cheer(self) -> str:
        if self.is_new_best:
            return "A new best!"
        return "The rush is over." if self.ms_left else "Time's up!"

    @property
    def result(self) -> str:
        return f"{self.cheer} Score: {self.drill.score}. {words.rush_figures(self.drill, self.choice.topic)}"

    def slides_of_misses(self) -> list[slides.Slide]:
        row, misses = [], self.misses
        for number, (puzzle, move, _, _) in enumerate(misses, 1):
            assert move is not None  # A rush has no hints.
            rebuke, *solution = slides.verdict(puzzle, move, is_right=False)
            row += [rebuke._replace(heading=f"Miss {number} of {len(misses)}"), *solution]
        return row

    def allows(self, command: Command) -> bool:
        return super().allows(command) and (command is not Command.GO_ON or bool(self.misses))

    def actions(self) -> Actions:
        return super().actions() | {
            Command.ANALYSE: lambda: self.analyse(self.slide.puzzle),
            Command.RESTART: partial(self.begin, self.choice),
            Command.TOPICS: self.give_way_to_topics,
            Command.QUIT: self._end if self.stage is ASKING else self.app.back,
        }

    def act(self, action: Action, x: int, y: int) -> None:
        if self.stage is not ASKING:
            raise RefusedMoveError(self.why_not(Command.OPEN))
        if self.ms_left:  # In plain mode, the time may have run out while the line was awaited.
            self.drill.answer(Move(action, x, y))
            self.unprinted = self.drill.answers[-1]
        self.pose_next()

    def pose_next(self) -> None:
        if self.ms_left and (puzzle := self.supply.take()):
            self.drill.pose(puzzle)
            self.question = slides.question(puzzle, words.task(puzzle))
        else:
            self._end()

    def go_on(self) -> None:
        if self.slides:
            super().go_on()
        else:
            self.show(self.slides_of_misses())

    def leave_slides(self) -> None:
        self.show([])

    def note_shown(self) -> None:
        super().note_shown()
        if self.stage is ASKING:
            self.clock.start()

    def check_time(self) -> bool:
        """Return whether the time has just run out."""
        if is_up := self.stage is ASKING and not self.ms_left:
            self._end()
        return is_up

    def before_printing(self) -> None:
        super().before_printing()
        self.check_time()

    def after_printing(self) -> bool:
        self.unprinted = None
        self.note_shown()
        if self.is_over:
            self.app.back()
        return super().after_printing()

    def on_end_of_input(self) -> bool:
        self._end()
        return True

    def close(self) -> None:
        """A rush that is cut short still counts."""
        if self.stage is ASKING:
            self._end()
            self.app.say(self.result)

    def _end(self) -> None:
        self.clock.stop()
        self.drill.clock.stop()
        self.is_over = True
        self.drill.store(partial(after_rush, topic=self.choice.topic, score=self.drill.score))
        self.question = self.question._replace(
            remark=Remark(words.rush_figures(self.drill, self.choice.topic))
        )
