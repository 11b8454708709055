"""Ask for the name to put on the roster. The finished game stays on view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msweep.dialog.app import Page
from msweep.dialog.views import View, Views
from msweep.engine.game import Game
from msweep.text import printable

if TYPE_CHECKING:
    from msweep.dialog.game.aftermath import Aftermath
    from msweep.dialog.game.page import GamePage


class NamePage(Page):
    def __init__(self, game_page: GamePage, aftermath: Aftermath) -> None:
        super().__init__(game_page.app)
        self.game_page = game_page
        self._aftermath = aftermath

    def shown_by(self, views: Views[View]) -> View:
        return views.name(self)

    def asking(self) -> str:
        place = self._aftermath.place
        return f"Your name [{printable(place.name if place else '')}]:"

    def answer(self, line: str) -> None:
        self._aftermath.sign(line)
        self.app.back()

    def game_in_play(self) -> Game:
        return self.game_page.game
