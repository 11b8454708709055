"""This is the table of pages. A row only names its parts, so that none is loaded before it is needed."""

from enum import Enum
from importlib import import_module
from typing import Any, NamedTuple


class PageRow(NamedTuple):
    """Each part is named as `module:attribute`, with the module inside `msweep.dialog`."""

    page: str  # This is its class.
    screen: str = "menu:MenuScreen"  # This class draws it. Its module is inside `msweep.tui.screens`.
    plain: str = "app:menu_lines"  # This function gives its lines in plain mode.
    commands: str = ""  # These are its `Offers`. A menu has none, as it takes typed lines.


class Pages(Enum):
    MENU = PageRow("menus.main:MainMenu", "front:FrontScreen")
    GAME = PageRow("game.page:GamePage", "game:GameScreen", "game.plain:game_lines", "game.commands:OFFERS")
    REPLAY = PageRow(
        "review.replay:ReplayPage",
        "replay:ReplayScreen",
        "review.replay:replay_lines",
        "review.replay:OFFERS",
    )
    PAR = PageRow("review.replay:ParPage", "replay:ReplayScreen", commands="review.replay:PAR_OFFERS")
    REVIEW = PageRow(
        "review.page:ReviewPage", "review:ReviewScreen", "review.page:plain_lines", "review.page:OFFERS"
    )
    TRAINING = PageRow(
        "training.page:TrainingPage",
        "training:TrainingScreen",
        "training.plain:training_lines",
        "training.commands:OFFERS",
    )
    HISTORY = PageRow(
        "history.page:HistoryPage",
        "history.screen:HistoryScreen",
        "history.plain:history_lines",
        "history.page:OFFERS",
    )
    WATCH = PageRow("watch:WatchPage", "watch:WatchScreen", commands="watch:OFFERS")


def row_of(page: type) -> PageRow:
    """Find a page's row. A page that has none, such as a sub-menu, is shown as a menu."""
    name = f"{page.__module__.removeprefix('msweep.dialog.')}:{page.__name__}"
    return next((each.value for each in Pages if each.value.page == name), PageRow(name))


def load(part: str, package: str = "msweep.dialog") -> Any:
    module, _, attribute = part.partition(":")
    return getattr(import_module(f"{package}.{module}"), attribute)
