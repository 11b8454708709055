"""The history in words and columns, for the menu's page and `msweep history`."""

from msweep.dialog.history import charts
from msweep.storage.history import PastGame, Progress
from msweep.storage.results import CUSTOM, Category
from msweep.storage.scores import Tally
from msweep.text import counted, printable, seconds

NO_GAMES = "No games finished yet. A fast win at a named level enters its roster."
LISTED = 10  # games at a time, as lines
GAME_HEADINGS = ("when", "result", "time", "3BV/s", "efficiency", "")
_CHART_WIDTH, _CHART_ROWS = 60, 6


def category_name(category: Category) -> str:
    """As in "expert, classic rules, no guess", or "8x8 with 10 mines, rewind rules"."""
    rules, level, no_guess, width, height, mines = category
    if level == CUSTOM and mines is not None:
        level = f"{width}x{height} with {counted(mines, 'mine')}"
    return printable(f"{level}, {rules} rules{', no guess' if no_guess else ''}")


def time_text(time_ms: int | None) -> str:
    return "-" if time_ms is None else f"{seconds(time_ms)} s"


def speed_text(speed: float | None) -> str:
    return "-" if speed is None else f"{speed:.2f}"


def share_text(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def tally_line(tally: Tally | Progress) -> str:
    return (
        f"played {tally.played}, won {tally.won} ({tally.win_rate:.0%}), "
        f"streak {tally.streak}, best streak {tally.best_streak}"
    )


def progress_lines(progress: Progress) -> list[str]:
    if not progress.times_ms:
        return [tally_line(progress), "no unassisted win yet"]
    return [
        tally_line(progress),
        f"best {time_text(progress.best_ms)}, mean of the last 10 wins {time_text(progress.mean_10_ms)}, "
        f"last 100 {time_text(progress.mean_100_ms)}",
        f"3BV/s {speed_text(progress.speed)}, efficiency {share_text(progress.efficiency)}",
    ]


def chart_lines(progress: Progress) -> list[str]:
    """Both charts, once there are two times to compare."""
    times = progress.times_ms
    if len(times) < 2:
        return []
    return [
        "",
        f"Times of {len(times)} unassisted wins, oldest first",
        *charts.chart_lines(times, _CHART_WIDTH, _CHART_ROWS),
        "",
        "Wins by time",
        *charts.histogram_lines(times, _CHART_WIDTH * 2 // 3, _CHART_ROWS + 2),
    ]


def game_cells(game: PastGame) -> tuple[str, ...]:
    """Under GAME_HEADINGS."""
    return (
        printable(f"{game.date} {(game.time_of_day or '')[:5]}".rstrip()),
        "won" if game.won else "lost",
        time_text(game.time_ms),
        speed_text(game.speed),
        share_text(game.efficiency),
        "assisted" if game.assisted else "",
    )


def game_lines(games: list[PastGame], first_number: int = 1) -> list[str]:
    """A table, with its headings."""
    rows = [
        ("", *GAME_HEADINGS),
        *((f"{n}.", *game_cells(game)) for n, game in enumerate(games, first_number)),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, "><<>>><", widths, strict=True))
        for row in rows
    ]


def indented(lines: list[str]) -> list[str]:
    return [f"  {line}".rstrip() for line in lines]
