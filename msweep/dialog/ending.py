"""What follows a win or a loss: the figures, the roster and the name."""

from __future__ import annotations

from typing import NamedTuple

from msweep.dialog.language import InputError
from msweep.dialog.session import Session, Warn
from msweep.engine.bbbv import bbbv_progress
from msweep.engine.cells import OPEN
from msweep.engine.moves import WITHOUT_CELL, State
from msweep.storage.scores import Category, Place, Result, Scores, ScoresError
from msweep.text import JOINERS, counted, seconds

MAX_NAME = 40  # characters


class Ending(NamedTuple):
    lines: list[str]  # the figures, and how they compare
    place: Place | None = None  # set if the game has entered a roster


def settle(session: Session) -> Ending:
    """Record a finished game."""
    game = session.game
    if not game.field.count(OPEN) and not game.time_ms:
        return Ending([])  # given up before it began
    won = game.state is State.WON
    done, needed = bbbv_progress(game.field)
    lines = [_figures(session, done, needed)]
    category = Category(game.rules.name, session.level_name, session.setup.no_guess)
    journal = session.saved.name if session.saved else ""
    scores = Scores(session.warn)
    try:
        place = scores.record(
            Result(category, won, game.time_ms, needed, journal, not session.why_unranked())
        )
    except ScoresError as error:
        session.warn(str(error))
        return Ending(lines)
    if place:
        lines.append(f"That is number {place.rank} on the {session.level_name} roster.")
    return Ending(lines, place)


def _figures(session: Session, done: int, needed: int) -> str:
    game = session.game
    clicks = sum(step.move.action not in WITHOUT_CELL for step in session.steps)
    rate = f"{done * 1000 / game.time_ms:.2f}" if game.time_ms else "-"
    return (
        f"Time {seconds(game.time_ms)} s, 3BV {needed if done == needed else f'{done}/{needed}'}, "
        f"3BV/s {rate}, efficiency {done / clicks:.0%} ({counted(clicks, 'move')})."
    )


def sign(place: Place, typed: str, warn: Warn) -> list[str]:
    """Put a name to a roster entry. A blank keeps the last name used."""
    name = " ".join("".join(c for c in typed if c.isprintable() or c.isspace() or c in JOINERS).split())
    if len(name) > MAX_NAME:
        raise InputError(f"that name has {len(name)} characters: use {MAX_NAME} at most")
    try:
        Scores(warn).rename(place, name or place.name)
    except ScoresError as error:
        warn(str(error))
        return []
    return [f"{name or place.name} is number {place.rank} on the roster."]
