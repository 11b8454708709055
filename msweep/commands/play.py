"""`msweep play`."""

from argparse import Namespace

from msweep.commands import UsageError
from msweep.commands.screens import run_dialog, take_keyboard_back
from msweep.dialog.app import App
from msweep.dialog.playing import GamePage
from msweep.dialog.session import Session
from msweep.engine.errors import BadValueError, look_up
from msweep.engine.game import check_seed
from msweep.engine.levels import DEFAULT_LEVEL, choose_level
from msweep.engine.recording import Setup
from msweep.engine.rules import RULES, Rules
from msweep.formats import opening
from msweep.storage.settings import parse_size


def run(options: Namespace) -> None:
    warnings: list[str] = []
    try:
        rules, seed = look_up("rule set", options.rules, RULES), check_seed(options.seed)
        setup = _dealt(options, rules, seed) if options.board is None else None
    except BadValueError as error:
        raise UsageError(str(error)) from None
    setup = setup or _from_file(options, rules, seed, warnings)

    def first_page(app: App) -> GamePage:
        app.warn(*warnings)
        return GamePage(app, Session.begin(setup, app.warn_once))

    run_dialog(options, first_page)


def _dealt(options: Namespace, rules: Rules, seed: int) -> Setup:
    if options.field is not None:
        raise UsageError("--field chooses among the fields in a file: give --board too")
    name = DEFAULT_LEVEL if options.level is None else options.level
    size = None if options.size is None else parse_size(options.size)
    level = choose_level(name, rules, size, options.mines, options.rewinds, options.no_guess)
    return Setup.dealt(level, rules, seed, options.no_guess, chosen=options.seed is not None)


def _from_file(options: Namespace, rules: Rules, seed: int, warnings: list[str]) -> Setup:
    given = [name for name in ("level", "size", "mines", "rewinds") if getattr(options, name) is not None]
    if clash := given + ["no-guess"] * options.no_guess:
        raise UsageError(f"--board fixes the size and the mines, so it cannot go with --{clash[0]}")
    board = opening.board_of(opening.read(options.board), options.field, warnings.append)
    if options.board == "-":
        take_keyboard_back()
    return Setup.of_board(board, rules, seed)._replace(seed_chosen=options.seed is not None)
