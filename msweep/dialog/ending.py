"""What follows a win or a loss: the figures, the roster and the name."""

from __future__ import annotations

from msweep.dialog.app import App
from msweep.dialog.language import InputError
from msweep.dialog.session import Session
from msweep.engine.bbbv import bbbv_progress
from msweep.engine.cells import OPEN
from msweep.engine.moves import WITHOUT_CELL, State
from msweep.storage import games
from msweep.storage.scores import Category, Place, Result, Scores, ScoresError
from msweep.text import JOINERS, counted, seconds

MAX_NAME = 40  # characters


def settle(session: Session, quietly: bool = False) -> Place | None:
    """Report and record a finished game. Returns its place, if it has entered a roster."""
    app, game = session.app, session.game
    if not game.field.count(OPEN) and not game.time_ms:
        return None  # given up before it began
    won = game.state is State.WON
    done, needed = bbbv_progress(game.field)
    if not quietly:
        app.say(_figures(session, done, needed))
    category = Category(game.rules.name, session.level_name, session.setup.no_guess)
    journal = session.saved.name if session.saved else ""
    scores = Scores(app.warn)
    try:
        place = scores.record(
            Result(category, won, game.time_ms, needed, journal, not session.why_unranked())
        )
        if len(games.newest_first()) > games.KEPT_FINISHED:
            games.prune({entry.journal for roster in scores.rosters() for entry in roster.entries})
    except ScoresError as error:
        app.warn_once("scores", str(error))
        return None
    if place:
        app.say(f"That is number {place.rank} on the {session.level_name} roster.")
    return place


def _figures(session: Session, done: int, needed: int) -> str:
    game = session.game
    clicks = sum(step.move.action not in WITHOUT_CELL for step in session.steps)
    rate = f"{done * 1000 / game.time_ms:.2f}" if game.time_ms else "-"
    return (
        f"Time {seconds(game.time_ms)} s, 3BV {needed if done == needed else f'{done}/{needed}'}, "
        f"3BV/s {rate}, efficiency {done / clicks:.0%} ({counted(clicks, 'move')})."
    )


def sign(app: App, place: Place, typed: str) -> None:
    """Put a name to a roster entry. A blank keeps the last name used."""
    name = " ".join("".join(c for c in typed if c.isprintable() or c.isspace() or c in JOINERS).split())
    if len(name) > MAX_NAME:
        raise InputError(f"that name has {len(name)} characters: use {MAX_NAME} at most")
    try:
        Scores(app.warn).rename(place, name or place.name)
    except ScoresError as error:
        app.warn(str(error))
    else:
        app.say(f"{name or place.name} is number {place.rank} on the roster.")
