"""Write a board or a game in another format, and warn of what that loses."""

import os
from argparse import Namespace
from collections.abc import Iterator

from msweep.commands import UsageError, warn
from msweep.commands.output import write_output
from msweep.engine.recording import Recording
from msweep.formats import detect, opening, table
from msweep.formats.document import Document
from msweep.formats.errors import BadFileError
from msweep.formats.export import export
from msweep.formats.replays import losses
from msweep.formats.table import Format
from msweep.text import listed, quoted


def run(options: Namespace) -> None:
    target = _format_named_by(options.out)
    document, number = opening.select(opening.read(options.file, legend=options.legend), options.field)
    notes: list[str] = []  # The warnings wait for the write, so that a failure is a single line.
    if game := document.recording:
        data = export(game, target.extension)
        notes += [*game.notes, *_losses_of(game, document, target, data)]
    else:
        data = export(opening.board_of(document, number, notes.append), target.extension)
        notes += losses.of_position(opening.choose(document, number).field)
    try:
        write_output(options.out, data, overwrite=options.force)
    except FileExistsError:
        raise BadFileError(f"{options.out} exists: choose another name, or add --force") from None
    for note in notes:
        warn(note)


def _format_named_by(path: str) -> Format:
    """Return the format that the file's extension names, if msweep writes it."""
    boards = [each for each in table.formats() if each.write_board]
    games = [each for each in table.formats() if each.write_game]
    target = table.with_extension(opening.extension_of(path))
    if target is None:
        name = quoted(os.path.basename(path))
        raise UsageError(f"{name} names no format: end it in {_extensions(boards + games)}")
    if not (target.write_board or target.write_game):
        raise BadFileError(f"msweep reads {target.name} but does not write it: use {_extensions(games)}")
    return target


def _extensions(formats: list[Format]) -> str:
    return listed([f".{each.extension}" for each in formats], "or")


def _losses_of(game: Recording, document: Document, target: Format, data: bytes) -> Iterator[str]:
    if target.write_board:
        yield from losses.of_game_as_board(game)
        return
    if game.steps and document.kind != table.JOURNAL.kind:
        yield losses.ONLY_MOVES
    if target is table.JOURNAL:
        return
    if len(data) > target.max_bytes:
        yield f"The file is over {target.max_bytes >> 20} MiB, so msweep cannot read it back to check it."
    elif written := detect.read(data).recording:
        yield from losses.of_game_as_clicks(target.name, game, written)
