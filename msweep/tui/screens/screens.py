"""The screen of each page, imported when the page is first shown."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msweep.dialog.app import Page
from msweep.tui.drawing.look import Window
from msweep.tui.screens.screen import Screen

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
    from msweep.tui.screens.intro import Intro

AnyScreen = Screen[Any]  # Each has a layout of its own type, which only it looks into.


class Screens:
    """The screens of the open pages. Each keeps its state while another is above it."""

    def __init__(self) -> None:
        self._made: dict[Page, AnyScreen] = {}

    def __contains__(self, page: Page) -> bool:
        return page in self._made

    def of(self, page: Page, window: Window, now: float) -> AnyScreen:
        if page not in self._made:
            self._made = {each: screen for each, screen in self._made.items() if each in page.app.pages}
            self._made[page] = page.shown_by(_ScreenViews(self, window, now))
        return self._made[page]


def intro_screen(page: Page, window: Window, now: float) -> Intro:
    from msweep.tui.screens.intro import Intro

    return Intro(page, window, now)


class _ScreenViews:
    def __init__(self, screens: Screens, window: Window, now: float) -> None:
        self.screens, self.window, self.now = screens, window, now

    def menu(self, page: Page) -> AnyScreen:
        from msweep.tui.screens.menu import MenuScreen

        return MenuScreen(page, self.window, self.now)

    def main_menu(self, page: MainMenu) -> AnyScreen:
        from msweep.tui.screens.front import FrontScreen

        return FrontScreen(page, self.window, self.now)

    def game(self, page: GamePage) -> AnyScreen:
        from msweep.tui.screens.game import GameScreen

        return GameScreen(page, self.window, self.now)

    def name(self, page: NamePage) -> AnyScreen:
        from msweep.tui.screens.game import GameScreen
        from msweep.tui.screens.name import NameScreen

        below = self.screens.of(page.game_page, self.window, self.now)
        assert isinstance(below, GameScreen)
        return NameScreen(page, below, self.window, self.now)

    def replay(self, page: ReplayPage) -> AnyScreen:
        from msweep.tui.screens.replay import ReplayScreen

        return ReplayScreen(page, self.window, self.now)

    def review(self, page: ReviewPage) -> AnyScreen:
        from msweep.tui.screens.review import ReviewScreen

        return ReviewScreen(page, self.window, self.now)

    def history(self, page: HistoryPage) -> AnyScreen:
        from msweep.tui.screens.history.screen import HistoryScreen

        return HistoryScreen(page, self.window, self.now)

    def training(self, page: TrainingPage) -> AnyScreen:
        from msweep.tui.screens.training import TrainingScreen

        return TrainingScreen(page, self.window, self.now)

    def topics(self, page: TopicsPage) -> AnyScreen:
        from msweep.tui.screens.training_topics import TopicsScreen

        return TopicsScreen(page, self.window, self.now)

    def rush(self, page: RushPage) -> AnyScreen:
        from msweep.tui.screens.training_rush import RushScreen

        return RushScreen(page, self.window, self.now)

    def inspector(self, page: InspectorPage) -> AnyScreen:
        from msweep.tui.screens.inspector.screen import InspectorScreen

        return InspectorScreen(page, self.window, self.now)

    def analysis(self, page: AnalysisPage) -> AnyScreen:
        from msweep.tui.screens.analysis import AnalysisScreen

        return AnalysisScreen(page, self.window, self.now)
