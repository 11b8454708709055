"""`msweep review` grades a recorded game, on the screen, in plain lines or as JSON."""

import json
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from msweep.commands import warn
from msweep.commands.progress import with_progress
from msweep.commands.screens import run_dialog, suits_curses, take_keyboard_back
from msweep.dialog.app import App
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.printed import review_lines
from msweep.engine.errors import MsweepError
from msweep.engine.figures import FIGURES
from msweep.engine.recording import Recording
from msweep.formats import opening
from msweep.review.evidence import proof_of
from msweep.review.game import Review
from msweep.review.grades import MISTAKES, GradedMove
from msweep.storage import spoilers


def run(options: Namespace) -> None:
    warnings: list[str] = []
    recording = _last_game(warnings.append) if options.file is None else opening.read_recording(options.file)
    warnings += recording.notes
    if options.file == "-":
        take_keyboard_back()
    if suits_curses(options) and not options.json:
        run_dialog(options, lambda app: _first_page(app, recording, warnings))
        return
    review = Review(recording)
    if options.json and review.refusal:
        raise MsweepError(f"{review.refusal}: 'msweep replay --json' gives its result, time and 3BV")
    for text in warnings:
        warn(text)
    for _ in with_progress("Grading", range(review.steps)):
        review.grade_next()
    if options.json:
        print(json.dumps(_as_json(review)))
    else:
        for line in review_lines(review, partial(with_progress, "Explaining")):
            print(line, flush=True)


def _last_game(on_warning: Callable[[str], None]) -> Recording:
    recording = spoilers.last_finished(on_warning)
    if recording is None:
        raise MsweepError("there is no finished game to review: play one to its end, or name a replay file")
    return recording


def _first_page(app: App, recording: Recording, warnings: list[str]) -> ReviewPage:
    app.warn(*warnings)
    return ReviewPage(app, recording)


def _as_json(review: Review) -> dict[str, object]:
    review.par_search.finish()
    par_moves = review.par_search.moves
    compared, clicks = review.comparison, review.comparison.clicks
    moves = [
        {
            "time_ms": move.time_ms,
            "action": move.action.value,
            "cell": move.cell,
            "risk": move.risk,
            "least": move.least,
            "grade": move.grade.value,
            "opening": move.opening,
            "set_off": move.set_off,
            "exact": move.exact,
            "proof": _proof_as_json(review, move),
        }
        for move in review.moves
    ]
    return {
        "result": review.result,
        "time_ms": review.recording.time_ms,
        "estimated_ms": compared.estimated_ms,
        **{figure.name: review.figures[figure.name] for figure in FIGURES if figure.name != "clicks"},
        "openings": compared.openings,
        "islands": compared.islands,
        "clicks": {"left": clicks.left, "right": clicks.right, "chord": clicks.chord},
        "par": review.par_search.par,
        "par_moves": par_moves and [{"action": action.value, "cell": cell} for action, *cell in par_moves],
        "survival": review.survival,
        "moves": moves,
        "deciding_move": review.deciding_move,
        "notes": review.recording.notes,
    }


def _proof_as_json(review: Review, move: GradedMove) -> list[dict[str, object]] | None:
    proof = proof_of(move, review.odds_before(move.step)) if move.grade in MISTAKES else None
    return proof.as_json() if proof else None
