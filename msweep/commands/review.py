"""This module runs `msweep review`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import partial

from msweep.commands import warn
from msweep.commands.screens import run_dialog, suits_curses, take_keyboard_back
from msweep.dialog.app import App
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.words import review_lines
from msweep.engine.errors import MsweepError
from msweep.engine.recording import Recording
from msweep.formats import opening
from msweep.review.game import Review
from msweep.storage import games

_PROGRESS_DELAY = 0.5  # Most reviews are done within this many seconds.


def run(options: Namespace) -> None:
    recording = _last_game() if options.file is None else opening.read_recording(options.file)
    if options.file == "-":
        take_keyboard_back()
    if suits_curses(options) and not options.json:
        run_dialog(options, lambda app: _first_page(app, recording))
        return
    review = Review(recording)
    if options.json and review.refusal:
        raise MsweepError(f"{review.refusal}: 'msweep replay --json' gives its result, time and 3BV")
    for note in recording.notes:
        warn(note)
    for _ in _with_progress("Grading", range(review.steps)):
        review.grade_next()
    if options.json:
        print(json.dumps(_as_json(review)))
    else:
        print(*review_lines(review, partial(_with_progress, "Explaining")), sep="\n")


def _last_game() -> Recording:
    recording = games.last_finished()
    if recording is None:
        raise MsweepError("there is no finished game to review: play one to its end, or name a replay file")
    return recording


def _first_page(app: App, recording: Recording) -> ReviewPage:
    app.warn(*recording.notes)
    return ReviewPage(app, recording)


def _with_progress(work: str, moves: Sequence[int]) -> Iterable[int]:
    if not sys.stderr.isatty():
        return moves
    from tqdm import tqdm

    return tqdm(moves, desc=work, unit="move", delay=_PROGRESS_DELAY, miniters=1, leave=False)


def _as_json(review: Review) -> dict[str, object]:
    figures = review.figures
    moves = [
        {
            "time_ms": move.time_ms,
            "action": move.action.value,
            "cell": move.cell,
            "risk": move.risk,
            "least": move.least,
            "grade": move.grade.value,
            "set_off": move.set_off,
            "exact": move.exact,
        }
        for move in review.moves
    ]
    return {
        "result": figures.result,
        "time_ms": figures.time_ms,
        **figures.values,
        "survival": review.survival,
        "moves": moves,
        "deciding_move": review.deciding_move,
        "notes": review.recording.notes,
    }
