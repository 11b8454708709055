"""The review and the replay both show a recorded game. This module has what the two pages share."""

from msweep.dialog import pages
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App, Page
from msweep.dialog.commands import Actions, Command
from msweep.dialog.game.session import Session
from msweep.engine.race import race_setup
from msweep.engine.recording import Recording

# The help says this of a command. For the others, it uses the words in the table of commands.
ABOUT = {
    Command.LEFT: "go one move back",
    Command.RIGHT: "go one move forward",
    Command.PREVIOUS: "go to the previous guess",
    Command.NEXT: "go to the next guess",
    Command.FIRST: "go to the start",
    Command.LAST: "go to the end",
    Command.SLOWER: "play slower",
    Command.FASTER: "play faster",
    Command.PAUSE: "pause or play",
    Command.HINT: "show the proof, step by step",
    Command.ODDS: "show or hide the odds",
    Command.REVIEW: "review this move",
    Command.RACE: "race against this game",
    Command.ZOOM_IN: "zoom in",
    Command.ZOOM_OUT: "zoom out",
}


class RecordedPage(Page):
    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app)
        self.recording = recording
        self.hints: list[Remark] = []  # The first of these is shown.

    def actions(self) -> Actions:
        return super().actions() | {Command.HINT: self.give_hint, Command.RACE: self.race}

    def new_hints(self) -> list[Remark]:
        """Give the parts of a hint for the position that is shown."""
        raise NotImplementedError

    def give_hint(self) -> None:
        """Show the first part of a hint, or its next part. After the last part, the hint goes away."""
        self.hints = self.hints[1:] if self.hints else self.new_hints()

    def race(self) -> None:
        pages.open_game(self.app, Session.begin(race_setup(self.recording), self.app.warn_once))
