"""What follows a win or a loss: the figures, the comparison, the roster and the name."""

from typing import NamedTuple

from msweep.dialog.game.session import Session, Warn
from msweep.dialog.language import InputError
from msweep.engine.cells import OPEN
from msweep.engine.effort import Effort
from msweep.engine.moves import State
from msweep.storage.results import Result
from msweep.storage.scores import Place, Scores, ScoresError
from msweep.text import JOINERS, counted, seconds

MAX_NAME = 40  # characters


class Ending(NamedTuple):
    lines: list[str]  # the figures and, after a win, how they compare: two at most, of 76 columns
    place: Place | None = None  # set if the game has entered a roster


def settle(session: Session) -> Ending:
    """Record a finished game."""
    game, recording = session.game, session.recording
    if not game.field.count(OPEN) and not game.time_ms:
        return Ending([])  # given up before it began
    result = Result(
        session.category,
        game.state is State.WON,
        game.time_ms,
        Effort.of(recording, game),
        session.saved.name if session.saved else "",
        eligible=not session.why_unranked(),
        assisted=recording.assisted,
    )
    figures = _figures(result)
    try:
        place, best_ms = Scores(session.warn).record(result)
    except ScoresError as error:
        session.warn(str(error))
        return Ending([figures])
    remarks = [comparison(result, best_ms)] if result.won else []
    if place:
        remarks.append(f"Number {place.rank} on the {session.level_name} roster.")
    return Ending([figures, " ".join(remarks)] if any(remarks) else [figures], place)


def _figures(result: Result) -> str:
    needed, solved, clicks = effort = result.effort
    speed = effort.speed(result.time_ms)
    return (
        f"Time {seconds(result.time_ms)} s, 3BV {needed if solved == needed else f'{solved}/{needed}'}, "
        f"3BV/s {'-' if speed is None else f'{speed:.2f}'}, "
        f"efficiency {effort.efficiency or 0:.0%} ({counted(clicks or 0, 'move')})."
    )


def comparison(win: Result, best_ms: int | None) -> str:
    """With the best time before it."""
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
