"""`msweep convert` writes a board or a game in another format, and warns of what that loses."""

import os
from argparse import Namespace
from collections.abc import Iterator

from msweep.commands import UsageError, warn
from msweep.commands.output import write_output
from msweep.engine.recording import Recording
from msweep.formats import detect, opening, table
from msweep.formats.document import Document
from msweep.formats.errors import BadFileError
from msweep.formats.export import EXTENSIONS, export
from msweep.formats.replays import losses
from msweep.formats.table import Format
from msweep.text import listed, quoted

_JOURNAL = table.with_extension("msweep")


def run(options: Namespace) -> None:
    extension = opening.extension_of(options.out)
    detect.refuse_by_name(extension)
    target = table.with_extension(extension)
    if target is None or extension not in EXTENSIONS:
        known = listed([f".{name}" for name in EXTENSIONS], "or")
        raise UsageError(f"{quoted(os.path.basename(options.out))} names no format: end it in {known}")
    document, number = opening.select(opening.read(options.file, legend=options.legend), options.field)
    notes: list[str] = []  # The warnings wait for the write, so that a failure is a single line.
    if game := document.recording:
        data = export(game, extension)
        notes += [*game.notes, *_losses_of(game, document, target, data)]
    else:
        data = export(opening.board_of(document, number, notes.append), extension)
        notes += losses.of_position(opening.choose(document, number).field)
    try:
        write_output(options.out, data, overwrite=options.force)
    except FileExistsError:
        raise BadFileError(f"{options.out} exists: choose another name, or add --force") from None
    for note in notes:
        warn(note)


def _losses_of(game: Recording, document: Document, target: Format, data: bytes) -> Iterator[str]:
    if target.write_board:
        yield from losses.of_game_as_board(game)
        return
    if game.steps and not (_JOURNAL and document.kind == _JOURNAL.kind):
        yield losses.ONLY_MOVES
    if target is _JOURNAL:
        return
    if len(data) > target.max_bytes:
        yield f"The file is over {target.max_bytes >> 20} MiB, so msweep cannot read it back to check it."
    elif written := detect.read(data).recording:
        yield from losses.of_game_as_clicks(target.name, game, written)
