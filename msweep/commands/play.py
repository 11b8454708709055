"""Work out a game from the flags of `msweep play`, and start it."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msweep.commands import UsageError
from msweep.commands.cell_option import parse_cell
from msweep.commands.screens import run_dialog, take_keyboard_back
from msweep.dialog.app import App
from msweep.dialog.game.page import GamePage
from msweep.dialog.game.session import Session, dealer_for
from msweep.engine.errors import BadValueError, look_up
from msweep.engine.game import check_seed
from msweep.engine.levels import DEFAULT_LEVEL, choose_level
from msweep.engine.recording import Setup
from msweep.engine.rules import DEFAULT_RULES, RULES, Rules
from msweep.storage.settings import parse_size

_OTHER_FLAGS = (
    "level",
    "size",
    "mines",
    "rewinds",
    "rules",
    "seed",
    "board",
    "field",
    "legend",
    "start",
    "daily",
)


def run(options: Namespace) -> None:
    warnings: list[str] = []
    setup = choose_setup(options, warnings.append)

    def first_page(app: App) -> GamePage:
        app.warn(*warnings)
        return GamePage(app, Session.go_on_or_begin(setup, app.warn_once, any_rules=options.rules is None))

    run_dialog(options, first_page)


def choose_setup(options: Namespace, warn: Callable[[str], None]) -> Setup:
    _refuse_clashes(options)
    if options.race is not None:
        return _race_against(options.race, warn)
    name = DEFAULT_LEVEL if options.level is None else options.level
    with _as_usage():
        rules, seed = (
            look_up("rule set", DEFAULT_RULES if options.rules is None else options.rules, RULES),
            check_seed(options.seed),
        )
        if options.daily is not None:
            from msweep.dialog.game.daily import daily_setup  # Only a daily board needs the solver.

            return daily_setup(name, None if options.daily.lower() == "today" else options.daily, rules)
        if options.board is None:
            size = None if options.size is None else parse_size(options.size)
            level = choose_level(name, rules, size, options.mines, options.rewinds, options.no_guess)
    if options.board is None:
        setup = Setup.dealt(level, rules, seed, options.no_guess)
    else:
        setup = _from_file(options, rules, seed, warn)
    setup = setup._replace(seed_chosen=options.seed is not None)
    with _as_usage():
        return setup if options.start is None else _starting_at(setup, options.start)


@contextmanager
def _as_usage() -> Iterator[None]:
    try:
        yield
    except BadValueError as error:
        raise UsageError(str(error)) from None


def _refuse_clashes(options: Namespace) -> None:
    def first_given(*names: str) -> str | None:
        return next((name for name in names if getattr(options, name) is not None), None)

    if options.race is not None and ((clash := first_given(*_OTHER_FLAGS)) or options.no_guess):
        raise UsageError(f"--race takes its game from the file, so it cannot go with --{clash or 'no-guess'}")
    if options.daily is not None and (
        clash := first_given("size", "mines", "rewinds", "seed", "board", "start")
    ):
        raise UsageError(f"--daily is one board for each day and level, so it cannot go with --{clash}")
    if options.board is None:
        if clash := first_given("field", "legend"):
            raise UsageError(f"--{clash} is for reading a board from a file: give --board too")
    elif (clash := first_given("level", "size", "mines", "rewinds")) or options.no_guess:
        raise UsageError(
            f"--board fixes the size and the mines, so it cannot go with --{clash or 'no-guess'}"
        )


def _from_file(options: Namespace, rules: Rules, seed: int, warn: Callable[[str], None]) -> Setup:
    from msweep.formats import opening  # A dealt game starts without the file readers.

    board = opening.board_of(opening.read(options.board, legend=options.legend), options.field, warn)
    if options.board == "-":
        take_keyboard_back()
    return Setup.of_board(board, rules, seed)


def _race_against(path: str, warn: Callable[[str], None]) -> Setup:
    from msweep.engine.race import race_setup
    from msweep.formats import opening

    recording = opening.read_recording(path)
    for note in recording.notes:
        warn(note)
    if path == "-":
        take_keyboard_back()
    return race_setup(recording)


def _starting_at(setup: Setup, typed: str) -> Setup:
    cell = parse_cell("--start", typed, setup.level.width, setup.level.height)
    if setup.ready_made and setup.has_mine_at(cell):
        raise UsageError(f"this board has a mine at {cell}: give --start another cell")
    return setup.starting_at(cell, dealer_for(setup))
