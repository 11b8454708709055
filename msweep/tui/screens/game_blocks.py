"""The blocks that show how a game is going, the player's bests, and the card at the end."""

from msweep.dialog.game.page import GamePage
from msweep.engine.cells import OPEN
from msweep.engine.moves import State
from msweep.storage.connection import Bests
from msweep.text import seconds
from msweep.tui.drawing.blocks import FigureTable
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.notes import ESSENTIAL, OVER_FRAME, Block

_TALL_PANEL_ROWS = 32


def game_blocks(page: GamePage, look: Look, panel_rows: int) -> tuple[list[Block], list[Block]]:
    """The blocks for a panel beside the board, and those for the rows under it."""
    game, bests = page.game, _bests(page.bests, look)
    if after := page.aftermath:
        from msweep.tui.drawing.card import EndCard  # A first frame needs neither the card nor the bars.

        card = EndCard(after.won, seconds(game.time_ms), after.ending.cheers)
        # Where room is short, a win keeps its large time, and a loss its figures.
        table = [FigureTable("", after.figures, ESSENTIAL + (not after.won))] if after.figures else []
        in_panel = card._replace(may_be_tall=panel_rows >= _TALL_PANEL_ROWS)
        return [in_panel, *table, bests], [card._replace(figures=after.figures, rank=OVER_FRAME)]
    safe = game.level.safe_cells
    rows = (
        ("opened", f"{100 * game.field.cells.count(OPEN) // safe}%"),
        ("clicks", str(len(page.session.steps) + len(page.session.wasted))),
    )
    bars = _bars(page, safe)
    return [FigureTable("this game", rows, 3), *bars, bests], bars


def _bests(bests: Bests, look: Look) -> FigureTable:
    if bests.best_ms is None:
        return FigureTable("your best", (("time", "no win yet"),), 2)
    rows = [("time", f"{seconds(bests.best_ms)} s")]
    if bests.best_speed is not None:
        rows.append(("3BV/s", f"{bests.best_speed:.2f}"))
    times = bests.recent_ms
    chart = f"last {len(times)} wins"
    if len(times) > 2 and max(times) > 0:
        levels = look.glyphs.levels
        rows.append(
            (chart, "".join(levels[max(1, each * (len(levels) - 1) // max(times))] for each in times))
        )
    return FigureTable("your best", tuple(rows), 2, chart)


def _bars(page: GamePage, safe: int) -> list[Block]:
    """A race has its ghost. An ordinary game, once it has begun, is paced by the best game at its level."""
    ghost, best_ms = page.session.setup.ghost, page.bests.best_ms
    if ghost is None and (best_ms is None or page.hides_clock or page.game.state is State.READY):
        return []
    from msweep.dialog.game import pace
    from msweep.engine.race import standing
    from msweep.tui.drawing.race import RaceBars

    rival = ghost or pace.ghost_of_best(page.bests.best_journal, best_ms or 0, safe)
    now = standing(rival, page.game, page.session.steps)
    title, name, rank = ("race", "ghost", ESSENTIAL) if ghost else ("pace", "best", 4)
    shares = now.opened / safe, min(1, now.ghost_opened / safe)
    return [RaceBars(title, name, shares, pace.lead(now), (now.lead_ms or 0) >= 0, rank)]
