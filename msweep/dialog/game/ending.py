"""After a win or a loss, this module records the game, words its figures, and takes the player's name."""

from typing import NamedTuple

from msweep.dialog.game.session import Session, Warn
from msweep.dialog.language import InputError
from msweep.engine.figures import phrase
from msweep.storage.results import Result
from msweep.storage.scores import Place, Scores, ScoresError
from msweep.text import JOINERS, counted, seconds

MAX_NAME = 40  # This counts characters.


class Ending(NamedTuple):
    lines: list[str]  # The first gives the figures, and the second says how a win compares.
    place: Place | None = None  # A game has a place if it has entered a roster.


def settle(session: Session) -> Ending:
    """Record a finished game."""
    if session.kept_result is None:
        return Ending([])  # The game was given up before it began.
    result, kept = session.kept_result
    moves = counted(int(result.figures["clicks"] or 0), "move")
    figures = f"Time {seconds(result.time_ms)} s, {phrase(result.figures)} ({moves})."
    try:
        place, best_ms, _ = Scores(session.warn).record(kept)
    except ScoresError as error:
        session.warn(str(error))
        return Ending([figures])
    remarks = [comparison(result, best_ms)] if result.won else []
    if place:
        remarks.append(f"Number {place.rank} on the {session.level_name} roster.")
    return Ending([figures, " ".join(remarks)] if any(remarks) else [figures], place)


def comparison(win: Result, best_ms: int | None) -> str:
    """Compare a win with the best time before it."""
    if win.assisted:
        return "" if best_ms is None else f"Assisted, so your best stays {seconds(best_ms)} s."
    if best_ms is None:
        return "Your first best time at this level."
    if win.time_ms == best_ms:
        return "Level with your best."
    gap_ms = abs(win.time_ms - best_ms)
    gap = seconds(gap_ms) if gap_ms < 100 else f"{gap_ms / 1000:.1f}"
    return f"A new best, by {gap} s!" if win.time_ms < best_ms else f"{gap} s off your best."


def sign(place: Place, typed: str, warn: Warn) -> list[str]:
    """Put a name to a roster entry. A blank keeps the last name used."""
    name = " ".join("".join(c for c in typed if c.isprintable() or c.isspace() or c in JOINERS).split())
    if len(name) > MAX_NAME:
        raise InputError(f"that name has {len(name)} characters: use {MAX_NAME} at most")
    try:
        if name and name != place.name:
            Scores(warn).rename(place, name)
    except ScoresError as error:
        warn(str(error))
        return []
    return [f"{name or place.name} is number {place.rank} on the roster."]
