"""What can be chosen in the history: a tab, and on it a game, a record, a drill or a daily board."""

import os
from enum import Enum
from typing import NamedTuple

from msweep.dialog import pages
from msweep.dialog.app import App
from msweep.dialog.game.daily import daily_level, daily_setup
from msweep.dialog.game.session import Session
from msweep.dialog.language import InputError
from msweep.engine.race import race_setup
from msweep.engine.recording import Recording
from msweep.storage import games, spoilers


class Tab(Enum):
    PROGRESS = "Progress"
    LOSSES = "Why you lose"
    RECORDS = "Records"
    DAILY = "Daily"


class Verb(Enum):
    REVIEW = "review"
    REPLAY = "replay"
    RACE = "race"
    TRAIN = "train"
    PLAY = "play"


class Choice(NamedTuple):
    verb: Verb
    subject: str  # A topic to train, a day to play, or else the name of a journal.
    player: str = ""  # A roster entry has a name, which its journal does not hold.

    @property
    def is_game(self) -> bool:
        return self.verb in (Verb.REVIEW, Verb.REPLAY)

    @property
    def race(self) -> "Choice":
        return self._replace(verb=Verb.RACE)

    def take(self, app: App) -> None:
        if self.verb is Verb.TRAIN:
            pages.open_training(app, self.subject or None)
        elif self.verb is Verb.PLAY:
            setup = daily_setup(daily_level(app.settings), self.subject, app.settings.rules)
            pages.open_game(app, Session.go_on_or_begin(setup, app.warn_once))
        elif self.verb is Verb.RACE:
            pages.open_game(app, Session.begin(race_setup(self._revealed(app)), app.warn_once))
        else:
            (pages.open_review if self.verb is Verb.REVIEW else pages.open_replay)(app, self._revealed(app))

    def _revealed(self, app: App) -> Recording:
        if not os.path.isfile(path := games.path_of(self.subject)):
            raise InputError("that game was not saved, or its journal has been deleted")
        recording = games.load(path)
        spoilers.reveal(recording, app.warn_once)
        return recording._replace(player=self.player) if self.player else recording
