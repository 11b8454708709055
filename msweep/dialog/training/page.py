"""A round asks each puzzle in turn, with hints, and explains a new topic and every answer."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msweep.dialog.advice.hint_words import nudge
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App
from msweep.dialog.commands import Actions, Command
from msweep.dialog.training import lessons, slides, words
from msweep.dialog.training.commands import ASKING, EXPLAINING, ROUND_OFFERS
from msweep.dialog.training.drill import Drill, Supply
from msweep.dialog.training.puzzle_page import PuzzlePage
from msweep.dialog.training.rush import RushPage
from msweep.dialog.training.slides import Slide
from msweep.dialog.training.topics import Choice, TopicsPage
from msweep.dialog.views import View, Views
from msweep.engine.errors import RefusedMoveError
from msweep.engine.moves import Action, Move
from msweep.storage.history import History
from msweep.training.puzzles import Puzzle
from msweep.training.rounds import ROUND_SIZE, planning

_GUESS_HINT = "Divide the mines that a number needs by its covered cells. Ask again for the answer."


def open_round(app: App, topic: str | None) -> None:
    app.open(TrainingPage(app, topic))


def page_for(app: App, choice: Choice, size: int = ROUND_SIZE, seed: int | None = None) -> PuzzlePage:
    if choice.is_rush:
        return RushPage(app, choice.topic, seed, partial(_begin, app, size))
    return TrainingPage(app, choice.topic, size, seed)


def _begin(app: App, size: int, choice: Choice) -> None:
    app.open(page_for(app, choice, size))


class TrainingPage(PuzzlePage):
    offers = ROUND_OFFERS

    def __init__(
        self, app: App, topic: str | None = None, size: int = ROUND_SIZE, seed: int | None = None
    ) -> None:
        drill, supply = Drill(app.warn_once, is_round=True), Supply(self._puzzles(seed))
        super().__init__(app, Choice(topic), drill, supply, partial(_begin, app, size))
        self.title = self.choice.name
        self.size = size  # A round of mistakes may turn out shorter.
        self.teaches_rules = False
        self.example_was_asked_for = False
        self._why: list[Slide] = []  # The proof of the cell that the player chose, should they ask.

    def _puzzles(self, seed: int | None) -> Iterator[Puzzle | None]:
        planned = yield from planning(self.drill.progress, self.choice.topic, self.size, seed)
        self.size = len(planned.plan)
        yield from planned.puzzles()

    def shown_by(self, views: Views[View]) -> View:
        return views.training(self)

    def allows(self, command: Command) -> bool:
        has_a_use = {
            Command.HINT: bool(self._why) or self.stage is ASKING,
            # Plain mode has gone on to the next puzzle before the player can ask.
            Command.ANALYSE: bool(self.drill.answers) if self.app.is_plain else self.drill.is_answered,
        }
        return super().allows(command) and has_a_use.get(command, True)

    def actions(self) -> Actions:
        return super().actions() | {
            Command.HINT: self._hint,
            Command.EXAMPLE: self._repeat_example,
            Command.ANALYSE: lambda: self.analyse(self.drill.answers[-1].puzzle),
            Command.TOPICS: self._list_topics,
        }

    def act(self, action: Action, x: int, y: int) -> None:
        move = Move(action, x, y)
        if self.stage is EXPLAINING and move == self.slide.invites:
            self.go_on()
            return
        if self.stage is not ASKING:
            raise RefusedMoveError(self.why_not(Command.OPEN))
        puzzle = self.drill.puzzle
        self.show(slides.verdict(puzzle, move, self.drill.answer(move)))
        self._why = slides.reasons_for(puzzle, (x, y))

    def after_printing(self) -> bool:
        """Plain mode prints all the slides at once, so that only a puzzle waits for a line."""
        if self.stage is EXPLAINING:
            self.leave_slides()
            return True
        self.note_shown()
        return super().after_printing()

    def pose_next(self) -> None:
        """A topic that has never been tried begins with its example."""
        drill, puzzle = self.drill, self.supply.take()
        if puzzle is None:
            self.give_way_to_topics(drill.verdicts)
            return
        drill.pose(puzzle)
        self.title = puzzle.topic
        self.question = slides.question(puzzle, words.task(puzzle, drill.is_returning))
        self._why, self.example_was_asked_for, self.teaches_rules = [], False, self._is_new_to_the_game()
        self.show([] if drill.progress.result_in(puzzle.topic).tried else self._lesson())

    def leave_slides(self) -> None:
        if self.drill.is_answered:
            self.pose_next()
        else:
            self.show([])

    def _is_new_to_the_game(self) -> bool:
        return not (self.choice.topic or self.drill.progress.results or History(self.app.warn_once).has_won())

    def _lesson(self) -> list[Slide]:
        return (lessons.rules_example() if self.teaches_rules else []) + lessons.worked_example(self.title)

    def _hint(self) -> None:
        """The first hint says where to look, and the second gives the puzzle up."""
        drill, puzzle = self.drill, self.drill.puzzle
        if self._why:
            after = self.slides.place + 1
            self.slides.steps[after:after], self._why = self._why, []
            self.go_on()
        elif drill.was_helped:
            drill.answer(None)
            self.show(slides.solution(puzzle))
        else:
            drill.was_helped = True
            hint = nudge(puzzle.proof, puzzle.position) if puzzle.proof else Remark(_GUESS_HINT)
            self.question = self.question._replace(heading="Hint", remark=hint)

    def _repeat_example(self) -> None:
        self.example_was_asked_for, self.teaches_rules = True, self.title == "single"
        self.show(self._lesson())

    def _list_topics(self) -> None:
        self.drill.clock.stop()
        self.app.open(TopicsPage(self.app, self.drill.progress, self.begin, paused=(self, self.choice)))
