"""The plain form of each page, imported when the page is first printed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msweep.dialog.app import Page, menu_lines
from msweep.dialog.language import Line

if TYPE_CHECKING:
    from msweep.dialog.analysis.page import AnalysisPage
    from msweep.dialog.game.name import NamePage
    from msweep.dialog.game.page import GamePage
    from msweep.dialog.history.page import HistoryPage
    from msweep.dialog.inspector.page import InspectorPage
    from msweep.dialog.menus.main import MainMenu
    from msweep.dialog.review.page import ReviewPage
    from msweep.dialog.review.replay import ReplayPage
    from msweep.dialog.training.page import TrainingPage
    from msweep.dialog.training.rush import RushPage
    from msweep.dialog.training.topics import TopicsPage

Lines = Iterable[Line | str]


class PlainViews:
    def menu(self, page: Page) -> Lines:
        return menu_lines(page)

    def main_menu(self, page: MainMenu) -> Lines:
        return menu_lines(page)

    def game(self, page: GamePage) -> Lines:
        from msweep.dialog.game.plain import game_lines

        return game_lines(page)

    def name(self, page: NamePage) -> Lines:
        from msweep.dialog.game.plain import name_lines

        return name_lines(page)

    def replay(self, page: ReplayPage) -> Lines:
        from msweep.dialog.review.replay import replay_lines

        return replay_lines(page)

    def review(self, page: ReviewPage) -> Lines:
        from msweep.dialog.review.page import plain_lines

        return plain_lines(page)

    def history(self, page: HistoryPage) -> Lines:
        return menu_lines(page)

    def training(self, page: TrainingPage) -> Lines:
        from msweep.dialog.training.plain import training_lines

        return training_lines(page)

    def topics(self, page: TopicsPage) -> Lines:
        from msweep.dialog.training.plain import topics_lines

        return topics_lines(page)

    def rush(self, page: RushPage) -> Lines:
        from msweep.dialog.training.plain import rush_lines

        return rush_lines(page)

    def inspector(self, page: InspectorPage) -> Lines:
        from msweep.dialog.inspector.plain import inspector_lines

        return inspector_lines(page)

    def analysis(self, page: AnalysisPage) -> Lines:
        from msweep.dialog.analysis.plain import analysis_lines

        return analysis_lines(page)
