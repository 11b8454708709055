"""The trainer's page asks a puzzle, explains with slides, or lists the topics to choose from."""

from __future__ import annotations

from msweep.dialog.advice.hint_words import nudge
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App
from msweep.dialog.board import BoardPage
from msweep.dialog.commands import Actions, Command
from msweep.dialog.language import InputError, words_of
from msweep.dialog.training import lessons, slides, words
from msweep.dialog.training.commands import ASKING, CHOOSING, EXPLAINING, OFFERS, TrainingStage
from msweep.dialog.training.drill import Drill
from msweep.dialog.training.lessons import MIXED
from msweep.dialog.training.slides import Slide, Tone
from msweep.dialog.views import View, Views
from msweep.engine.errors import RefusedMoveError
from msweep.engine.game import Game
from msweep.engine.moves import Action, Move
from msweep.solver.odds import Odds
from msweep.storage import training
from msweep.training.rounds import ROUND_SIZE, plan_round

_PROMPTS = {ASKING: "Answer:", EXPLAINING: "Enter to go on:", CHOOSING: "Topic:"}
_REFUSALS = {
    ASKING: "answer the puzzle first: type a cell as in '3 4', or '3 4 F' to flag it",
    EXPLAINING: "that cannot be done just now: Enter goes on",
    CHOOSING: "there is no puzzle just now: choose a topic first",
}
_GUESS_HINT = "Divide the mines that a number needs by its covered cells. Ask again for the answer."


def open_round(app: App, topic: str | None) -> None:
    app.open(TrainingPage(app, topic))


class TrainingPage(BoardPage):
    offers = OFFERS

    def __init__(
        self, app: App, topic: str | None = None, size: int = ROUND_SIZE, seed: int | None = None
    ) -> None:
        super().__init__(app)
        self.size = size
        self.is_choosing = False
        self.found_nothing = False  # The player asked for their mistakes, and there are none.
        self.example_was_asked_for = False
        self._slides: list[Slide] = []  # While there are none, the puzzle waits for its answer.
        self._place = 0
        self._why: list[Slide] = []  # These prove the cell that the player chose, if they ask.
        if not self._begin(topic, seed):  # The topics are offered instead. The page always needs some round.
            self._begin("single", None)
            self.is_choosing = self.found_nothing = True

    def shown_by(self, views: Views[View]) -> View:
        return views.training(self)

    @property
    def remark(self) -> Remark:
        return self.slide.remark

    @property
    def odds(self) -> Odds | None:
        return self.slide.odds

    @property
    def stage(self) -> TrainingStage:
        return CHOOSING if self.is_choosing else EXPLAINING if self._slides else ASKING

    @property
    def slide(self) -> Slide:
        return self._slides[self._place] if self._slides else self._question

    @property
    def game(self) -> Game:
        return self.slide.game

    @property
    def has_round_to_go_on_with(self) -> bool:
        return not (self.drill.is_over or self.found_nothing)

    def asking(self) -> str:
        return _PROMPTS[self.stage]

    def blank_line(self) -> Command | None:
        return None if self.stage is ASKING else Command.GO_ON

    def why_not(self, command: Command) -> str:
        return _REFUSALS[self.stage]

    def allows(self, command: Command) -> bool:
        has_a_use = {
            Command.GO_BACK: self._place > 0,
            Command.HINT: bool(self._why) or self.stage is ASKING,
        }
        return super().allows(command) and has_a_use.get(command, True)

    def label_of(self, command: Command) -> str:
        """On the last slide, skipping does the same as going on, so it needs no button."""
        is_last = self._place == len(self._slides) - 1
        return "" if command is Command.SKIP and is_last else super().label_of(command)

    def actions(self) -> Actions:
        return super().actions() | {
            Command.GO_ON: self._go_on,
            Command.GO_BACK: lambda: self._show(self._slides, self._place - 1),
            Command.SKIP: self._leave_slides,
            Command.HINT: self._hint,
            Command.EXAMPLE: self._repeat_example,
            Command.TOPICS: self._list_topics,
        }

    def answer(self, line: str) -> None:
        first = next(iter(words_of(line)), "")
        if first in words.SUMMARIES:
            self._choose(first)
        elif not first and self.stage is ASKING:
            raise InputError(_REFUSALS[ASKING])
        else:
            super().answer(line)

    def _choose(self, name: str) -> None:
        """Begin a new round on the topic of this name."""
        self._begin(None if name == MIXED else name, None)

    def act(self, action: Action, x: int, y: int) -> None:
        puzzle, move = self.drill.puzzle, Move(action, x, y)
        if self.stage is EXPLAINING and move == self.slide.invites:
            self._go_on()
            return
        if self.stage is not ASKING:
            raise RefusedMoveError(_REFUSALS[self.stage])
        self._show(slides.verdict(puzzle, move, self.drill.answer(move)))
        self._why = slides.reasons_for(puzzle, (x, y))

    def _begin(self, topic: str | None, seed: int | None) -> bool:
        """Begin a round, or say that it would be empty and return False."""
        progress = training.load(self.app.warn_once)
        planned = plan_round(progress, topic, self.size, seed)
        if not planned.plan:
            self.app.say(words.NO_MISTAKES)
            return False
        self.drill = Drill(planned, progress, self.app.warn_once)
        self.is_choosing = self.found_nothing = False
        self._pose_puzzle()
        return True

    def _pose_puzzle(self) -> None:
        """A topic that has never been tried begins with its example, and a first round with the rules."""
        drill = self.drill
        self.title = drill.puzzle.topic
        self._question = Slide(
            Tone.QUESTION, "Your move", slides.game_of(drill.puzzle), Remark(words.task(drill))
        )
        self._why, self.example_was_asked_for = [], False
        rules = [] if drill.progress.results else lessons.rules_example()
        is_new = not drill.progress.result_in(self.title).tried
        self._show(rules + lessons.worked_example(self.title) if is_new else [])

    def _show(self, row: list[Slide], place: int = 0) -> None:
        self._slides, self._place = row, place
        self.last = self.slide.outcome

    def _go_on(self) -> None:
        if self.is_choosing and not self.has_round_to_go_on_with:
            self._choose(words.suggested_topic(self.drill.progress))
        elif self.is_choosing:
            self.is_choosing = False
        elif self._place + 1 < len(self._slides):
            self._show(self._slides, self._place + 1)
        else:
            self._leave_slides()

    def _leave_slides(self) -> None:
        if self.drill.is_over:
            self.is_choosing = True
        elif self.drill.is_answered:
            self.drill.next_puzzle()
            self._pose_puzzle()
        else:
            self._show([])

    def _hint(self) -> None:
        """The first hint says where to look, and the second gives the puzzle up."""
        drill, puzzle = self.drill, self.drill.puzzle
        if self._why:
            after = self._place + 1
            self._show([*self._slides[:after], *self._why, *self._slides[after:]], after)
            self._why = []
        elif drill.was_helped:
            drill.answer(None)
            self._show(slides.solution(puzzle))
        else:
            drill.was_helped = True
            hint = nudge(puzzle.proof, puzzle.position) if puzzle.proof else Remark(_GUESS_HINT)
            self._question = self._question._replace(heading="Hint", remark=hint)
            self._show([])

    def _repeat_example(self) -> None:
        self.example_was_asked_for = True
        rules = lessons.rules_example() if self.title == "single" else []
        self._show(rules + lessons.worked_example(self.title))

    def _list_topics(self) -> None:
        self.is_choosing = True
