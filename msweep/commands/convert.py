"""`msweep convert`."""

import os
from argparse import Namespace

from msweep.commands import UsageError, warn
from msweep.commands.output import write_output
from msweep.engine.moves import Action
from msweep.formats import opening
from msweep.formats.detect import refuse_by_name
from msweep.formats.errors import BadFileError
from msweep.formats.export import EXTENSIONS, export
from msweep.text import listed, quoted


def run(options: Namespace) -> None:
    extension = opening.extension_of(options.out)
    refuse_by_name(extension)
    if extension not in EXTENSIONS:
        known = listed([f".{name}" for name in EXTENSIONS], "or")
        raise UsageError(f"{quoted(os.path.basename(options.out))} names no format: end it in {known}")
    document = opening.read(options.file)
    recording = document.recording
    data = export(recording or opening.board_of(document, options.field, warn), extension)
    try:
        write_output(options.out, data, overwrite=options.force)
    except FileExistsError:
        raise BadFileError(f"{options.out} exists: choose another name, or add --force") from None
    if (
        extension == "evf"
        and recording
        and any(step.move.action is Action.QUESTION for step in recording.steps)
    ):
        warn("EVF has no question marks, so they are left out. The result is the same.")
