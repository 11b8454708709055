"""The words of a race, and the ghost of the best game, which paces an ordinary one."""

from contextlib import suppress
from functools import lru_cache

from msweep.engine.errors import MsweepError
from msweep.engine.game import Game
from msweep.engine.moves import State
from msweep.engine.race import Standing, final_margin, ghost_of
from msweep.engine.recording import Ghost
from msweep.storage import games
from msweep.text import counted, printable, seconds


@lru_cache(maxsize=4)
def ghost_of_best(journal: str, time_ms: int, safe_cells: int) -> Ghost:
    """If the best game's journal is gone, its ghost opens cells at an even pace."""
    with suppress(MsweepError):
        return ghost_of(games.load(games.path_of(journal)))
    even = tuple((time_ms * count // safe_cells, count) for count in range(1, safe_cells + 1))
    return Ghost("", State.WON.value, time_ms, even)


def name_of(ghost: Ghost) -> str:
    return printable(ghost.player[:40]) or "the ghost"


def introduction(ghost: Ghost) -> str:
    deed = {"won": "won in", "lost": "lost after"}.get(ghost.result, "stopped after")
    return f"A race against {name_of(ghost)}, who {deed} {seconds(ghost.time_ms)} s"


def lead(standing: Standing) -> str:
    if standing.lead_ms is None:
        return "past the ghost"
    tenths = round(standing.lead_ms / 100)
    return f"{abs(tenths) / 10:.1f} s {'ahead' if tenths > 0 else 'behind'}" if tenths else "even"


def progress(standing: Standing) -> str:
    """Say in one line what a screen shows with two bars."""
    opened, ghost_opened, safe, _ = standing
    return f"race: you {opened}/{safe}  ghost {ghost_opened}/{safe}  {lead(standing)}"


def race_result(ghost: Ghost, game: Game) -> str:
    margin = final_margin(ghost, game)
    if not margin.sign:
        return f"The race against {name_of(ghost)} is a dead heat."
    gap = ""
    if margin.time_ms is not None:
        gap = f", by {seconds(abs(margin.time_ms))} s"
    elif margin.cells * margin.sign > 0:
        gap = f", by {counted(abs(margin.cells), 'cell')}"
    if margin.sign > 0:
        return f"You won the race against {name_of(ghost)}{gap}."
    return f"{name_of(ghost) if ghost.player else 'The ghost'} won the race{gap}."
