"""Record a finished game, word its result, and take the player's name."""

from typing import NamedTuple

from msweep.dialog.game.session import Session, Warn
from msweep.dialog.language import InputError
from msweep.engine.figures import phrase, shown
from msweep.storage.results import Result
from msweep.storage.scores import Place, Scores, ScoresError
from msweep.text import JOINERS, counted, seconds

MAX_NAME_CHARACTERS = 40


class Ending(NamedTuple):
    """What a screen shows as a card, and plain mode line by line."""

    figures: tuple[tuple[str, str], ...] = ()  # Labels and values.
    summary: str = ""  # The time and the figures, as a sentence.
    cheers: tuple[str, ...] = ()  # One for each record that fell.
    comparison: str = ""  # How a win that is no new best compares with the best.
    place: Place | None = None  # A game has a place if it has entered a roster.


def settle(session: Session) -> Ending:
    """Record a finished game."""
    if session.kept_result is None:
        return Ending()  # The game was given up before it began.
    result, kept = session.kept_result
    clicks = session.recording.count_clicks().total
    ending = Ending(
        tuple(shown(result.figures)),
        f"Time {seconds(result.time_ms)} s, {phrase(result.figures)} ({counted(clicks, 'click')}).",
    )
    try:
        place, best_ms, records = Scores(session.warn).record(kept)
    except ScoresError as error:
        session.warn(str(error))
        return ending
    # The first win at a level sets every record, and one cheer is enough for that.
    others = [each.new for each in records if each.new.kind.name != "time_ms" and best_ms is not None]
    cheers = [f"New {record.kind.label}!" for record in others]
    compared = comparison(result, best_ms) if result.won else ""
    if any(record.new.kind.name == "time_ms" for record in records):
        cheers, compared = [compared, *cheers], ""
    return ending._replace(cheers=tuple(cheers), comparison=compared, place=place)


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


def sign(place: Place, typed: str, warn: Warn) -> Place:
    """Put a name to a roster entry. A blank keeps the last name used."""
    name = " ".join("".join(c for c in typed if c.isprintable() or c.isspace() or c in JOINERS).split())
    if len(name) > MAX_NAME_CHARACTERS:
        raise InputError(f"that name has {len(name)} characters: use {MAX_NAME_CHARACTERS} at most")
    try:
        if name and name != place.name:
            Scores(warn).rename(place, name)
    except ScoresError as error:
        warn(str(error))
    return place._replace(name=name or place.name)
