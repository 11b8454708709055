"""What a front end must be able to show: one method for each kind of page.

A page names its method in `shown_by`. So the type checker sees that both front ends show every page, and
each can import a page's screen or plain form when it is first needed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, TypeVar

if TYPE_CHECKING:
    from msweep.dialog.analysis.page import AnalysisPage
    from msweep.dialog.app import Page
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

View = TypeVar("View")
_View_co = TypeVar("_View_co", covariant=True)


class Views(Protocol[_View_co]):
    def menu(self, page: Page) -> _View_co: ...

    def main_menu(self, page: MainMenu) -> _View_co: ...

    def game(self, page: GamePage) -> _View_co: ...

    def name(self, page: NamePage) -> _View_co: ...

    def replay(self, page: ReplayPage) -> _View_co: ...

    def review(self, page: ReviewPage) -> _View_co: ...

    def history(self, page: HistoryPage) -> _View_co: ...

    def training(self, page: TrainingPage) -> _View_co: ...

    def topics(self, page: TopicsPage) -> _View_co: ...

    def rush(self, page: RushPage) -> _View_co: ...

    def inspector(self, page: InspectorPage) -> _View_co: ...

    def analysis(self, page: AnalysisPage) -> _View_co: ...
