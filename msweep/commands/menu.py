"""`msweep`: the greeting, the title and the menu."""

from argparse import Namespace

from msweep.commands.screens import run_dialog
from msweep.dialog import beacon
from msweep.dialog.main_menu import MainMenu


def run(options: Namespace) -> None:
    beacon.announce(None)
    run_dialog(options, MainMenu, greet=True)
