"""`msweep review`."""

import json
import os
import sys
from argparse import Namespace

from msweep.commands import warn
from msweep.commands.screens import run_dialog, take_keyboard_back
from msweep.dialog.app import App
from msweep.dialog.review_words import review_lines
from msweep.dialog.reviewing import ReviewPage
from msweep.engine.errors import MsweepError
from msweep.engine.recording import Recording
from msweep.formats import opening
from msweep.review.game import Review
from msweep.storage import games

_PROGRESS_DELAY = 0.5  # seconds: most reviews are done by then


def run(options: Namespace) -> None:
    recording = _last_game() if options.file is None else opening.read_recording(options.file)
    if not (options.json or options.plain) and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        if options.file == "-":
            take_keyboard_back()
        if sys.stdin.isatty():
            run_dialog(options, lambda app: _first_page(app, recording))
            return
    review = Review(recording)
    if options.json and review.refusal:
        raise MsweepError(f"{review.refusal}: 'msweep replay --json' gives its result, time and 3BV")
    for note in recording.notes:
        warn(note)
    _grade(review)
    print(json.dumps(_as_json(review)) if options.json else "\n".join(review_lines(review)))


def _last_game() -> Recording:
    recording = games.last_finished()
    if recording is None:
        raise MsweepError("there is no finished game to review: play one to its end, or name a replay file")
    return recording


def _first_page(app: App, recording: Recording) -> ReviewPage:
    app.warn(*recording.notes)
    return ReviewPage(app, recording)


def _grade(review: Review) -> None:
    if not sys.stderr.isatty():
        review.finish()
        return
    from tqdm import trange

    for _ in trange(
        review.steps, desc="Grading", unit="move", delay=_PROGRESS_DELAY, miniters=1, leave=False
    ):
        review.grade_next()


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
        "bbbv": figures.bbbv,
        "bbbv_solved": figures.bbbv_solved,
        "survival": review.survival,
        "moves": moves,
        "deciding_move": review.deciding_move,
        "notes": review.recording.notes,
    }
