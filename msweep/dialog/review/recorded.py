"""What the review and the replay share."""

from msweep.dialog import pages
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App, Page
from msweep.dialog.commands import Actions, Command
from msweep.dialog.game.session import Session
from msweep.dialog.stepper import Stepper
from msweep.engine.race import race_setup
from msweep.engine.recording import Recording
from msweep.solver.observe import Observer


class RecordedPage(Page):
    observer: Observer

    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app)
        self.recording = recording
        self.hints: Stepper[Remark] = Stepper()

    @property
    def steps_made(self) -> int:
        """Count the recording's steps that are on the board shown."""
        raise NotImplementedError

    def new_hints(self) -> list[Remark]:
        """Return the parts of a hint for the position that is shown."""
        raise NotImplementedError

    def actions(self) -> Actions:
        return super().actions() | {
            Command.HINT: self._give_hint,
            Command.RACE: self._race,
            Command.INSPECT: self._inspect,
            Command.ANALYSE: self._analyse,
        }

    def _give_hint(self) -> None:
        """Show the first part of a hint, or its next part. After the last part, the hint goes away."""
        if self.hints:
            self.hints.forward()
        else:
            self.hints = Stepper(self.new_hints())

    def _race(self) -> None:
        pages.open_game(self.app, Session.begin(race_setup(self.recording), self.app.warn_once))

    def _inspect(self) -> None:
        pages.open_inspector(self.app, self.recording, self.steps_made)

    def _analyse(self) -> None:
        """A finished game has nothing left to work out, so its last position in play is taken."""
        self.observer.seek(self.steps_made)
        steps_in_play = self.steps_made - self.observer.timeline.game.over
        pages.open_analysis(self.app, self.observer.position_at(steps_in_play))
