"""How one page opens another. Each function imports its page, so that none is loaded before it is needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from msweep.dialog.app import App
    from msweep.dialog.commands import Offers
    from msweep.dialog.game.session import Session
    from msweep.engine.recording import Recording
    from msweep.solver.position import Position


def open_game(app: App, session: Session) -> None:
    from msweep.dialog.game.page import GamePage

    app.open(GamePage(app, session))


def open_replay(app: App, recording: Recording) -> None:
    from msweep.dialog.review.replay import ReplayPage

    app.open(ReplayPage(app, recording))


def open_par(app: App, solution: Recording) -> None:
    from msweep.dialog.review.replay import ParPage

    app.open(ParPage(app, solution))


def open_review(app: App, recording: Recording, first_step: int | None = None) -> None:
    from msweep.dialog.review.page import ReviewPage

    app.open(ReviewPage(app, recording, first_step))


def open_history(app: App) -> None:
    from msweep.dialog.history.page import HistoryPage

    app.open(HistoryPage(app))


def open_training(app: App, topic: str | None = None) -> None:
    from msweep.dialog.training.page import open_round

    open_round(app, topic)


def open_inspector(app: App, recording: Recording, steps_made: int) -> None:
    from msweep.dialog.inspector.page import InspectorPage

    app.open(InspectorPage.at_step(app, recording, steps_made))


def open_inspector_on_last_game(app: App) -> None:
    from msweep.dialog.inspector.page import InspectorPage

    app.open(InspectorPage.of_last_game(app))


def open_analysis(app: App, position: Position | None = None) -> None:
    """Without a position, the one that was analysed last comes back."""
    from msweep.dialog.analysis.page import AnalysisPage

    app.open(AnalysisPage(app, position))


def offers_of_every_page() -> list[Offers]:
    from msweep.dialog.analysis.page import AnalysisPage
    from msweep.dialog.game.page import GamePage
    from msweep.dialog.history.page import HistoryPage
    from msweep.dialog.inspector.page import InspectorPage
    from msweep.dialog.review.page import ReviewPage
    from msweep.dialog.review.replay import ReplayPage
    from msweep.dialog.training.page import TrainingPage
    from msweep.dialog.training.rush import RushPage
    from msweep.dialog.training.topics import TopicsPage

    boards = GamePage, ReplayPage, ReviewPage, InspectorPage, AnalysisPage
    return [page.offers for page in (*boards, HistoryPage, TrainingPage, TopicsPage, RushPage)]
