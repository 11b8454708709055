"""`msweep replay` plays a recorded game back, or sums it up as JSON."""

import json
from argparse import Namespace

from msweep.commands import UsageError, warn
from msweep.commands.screens import run_dialog, take_keyboard_back
from msweep.dialog.review.replay import SPEEDS, ReplayPage
from msweep.engine.bbbv import bbbv
from msweep.engine.cells import MINE, REWIND
from msweep.engine.recording import result_of
from msweep.formats import opening


def run(options: Namespace) -> None:
    if not SPEEDS[0] <= options.speed <= SPEEDS[1]:
        raise UsageError(f"speed {options.speed:g} is out of range: use {SPEEDS[0]:g} to {SPEEDS[1]:g}")
    recording = opening.read_recording(options.file)
    if not options.json:
        if options.file == "-":
            take_keyboard_back()
        run_dialog(options, lambda app: ReplayPage(app, recording, options.speed))
        return
    for note in recording.notes:
        warn(note)
    game = recording.run()
    summary = {
        "width": game.field.width,
        "height": game.field.height,
        "mines": game.field.cells_with(MINE),
        "rewinds": game.field.cells_with(REWIND),
        "result": result_of(game),
        "time_ms": recording.time_ms,
        "bbbv": bbbv(game.field) if game.placed else 0,
        "moves": len(recording.steps),
        "player": recording.player,
    }
    print(json.dumps(summary))
