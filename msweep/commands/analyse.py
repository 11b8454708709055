"""Open the analysis board, on a file's position or on a covered one."""

from __future__ import annotations

from argparse import Namespace

from msweep.commands import UsageError
from msweep.commands.screens import run_dialog, take_keyboard_back
from msweep.dialog.analysis import editor, typed
from msweep.dialog.analysis.page import AnalysisPage
from msweep.dialog.analysis.text import position_in
from msweep.dialog.app import App
from msweep.engine.errors import MsweepError
from msweep.formats import opening
from msweep.formats.boards.grids import legend
from msweep.solver.position import Position


def run(options: Namespace) -> None:
    if options.file is None and options.field is not None:
        raise UsageError("--field chooses among the fields of a file: name the file too")
    meanings = None if options.legend is None else legend.parse(options.legend)
    document = None
    if options.file is not None:
        document = opening.read(options.file, prefer_position=True, legend=options.legend)
    given, notes = position_in(document, options.field) if document else (None, ())
    if options.file == "-":
        take_keyboard_back()

    def first_page(app: App) -> AnalysisPage:
        position = _as_asked(given or editor.covered(*app.settings.size), options)
        if given and any(new < old for new, old in zip(position.size, given.size, strict=True)):
            raise UsageError(
                "the position is {}x{}, so that size would cut it: leave it out".format(*given.size)
            )
        page = AnalysisPage(app, position, meanings)
        if document and document.recording and not document.recording.run().over:
            page.keeper.pass_over(position)  # The menu must not show the odds of a game that may go on.
        app.warn(*notes)
        return page

    run_dialog(options, first_page)


def _as_asked(position: Position, options: Namespace) -> Position:
    try:
        if options.level is not None:
            position = typed.at_level(position, options.level)
        elif options.size is not None:
            position = editor.resized(position, *typed.size_in(options.size))
        return position if options.mines is None else editor.with_total(position, options.mines)
    except MsweepError as error:
        raise UsageError(str(error)) from None
