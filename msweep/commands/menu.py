"""Show the greeting, the title and the menu."""

from argparse import Namespace

from msweep.commands.screens import run_dialog
from msweep.dialog.menus.main import MainMenu


def run(options: Namespace) -> None:
    run_dialog(options, MainMenu, greet=True)
