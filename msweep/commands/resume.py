"""Go on with the newest unfinished game."""

from argparse import Namespace

from msweep.commands.screens import run_dialog
from msweep.dialog.game.page import GamePage
from msweep.dialog.game.session import Session


def run(options: Namespace) -> None:
    run_dialog(options, lambda app: GamePage(app, Session.resume(app.warn_once)))
