"""This module puts the history and the rosters into words and columns, for the page and the commands."""

from msweep.dialog.history import charts
from msweep.engine.figures import COMPARED, phrase
from msweep.storage.history import PastGame, Progress
from msweep.storage.results import CUSTOM, Category
from msweep.storage.scores import Roster, RosterEntry, WinCounts
from msweep.text import columns, counted, printable, seconds

NO_GAMES = "No games finished yet. A fast win at a named level enters its roster."
LISTED = 10  # Plain text lists this many games at a time.
GAME_HEADINGS = ("when", "result", "time", *(figure.label for figure in COMPARED), "")
_CHART_WIDTH, _CHART_ROWS = 60, 6


def category_name(category: Category) -> str:
    """Name a category as in "expert, classic rules, no guess" or "8x8 with 10 mines, rewind rules"."""
    rules, level, no_guess, width, height, mines = category
    if level == CUSTOM and mines is not None:
        level = f"{width}x{height} with {counted(mines, 'mine')}"
    return printable(f"{level}, {rules} rules{', no guess' if no_guess else ''}")


def time_text(time_ms: int | None) -> str:
    return "-" if time_ms is None else f"{seconds(time_ms)} s"


def tally_line(tally: WinCounts | Progress) -> str:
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
        phrase(progress.means),
    ]


def chart_lines(progress: Progress) -> list[str]:
    """Draw both charts, once there are two times to compare."""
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
    """Return a game's cell under each of GAME_HEADINGS."""
    return (
        printable(f"{game.date} {(game.time_of_day or '')[:5]}".rstrip()),
        "won" if game.won else "lost",
        time_text(game.time_ms),
        *(figure.text(game.figures) for figure in COMPARED),
        "assisted" if game.assisted else "",
    )


def game_lines(games: list[PastGame], first_number: int = 1) -> list[str]:
    """Lay the games out as a table with headings."""
    rows = [
        ("", *GAME_HEADINGS),
        *((f"{n}.", *game_cells(game)) for n, game in enumerate(games, first_number)),
    ]
    sides = "><<>" + ">" * len(COMPARED) + "<"
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=True))
        for row in rows
    ]


def roster_lines(rosters: list[Roster]) -> list[str]:
    lines = []
    for position, roster in enumerate(rosters, 1):
        lines += [f"Roster {position}: {category_name(roster.category)}", f"  {tally_line(roster.tally)}"]
        lines += [*entry_lines(roster.entries), ""]
    return lines[:-1] or [NO_GAMES]


def entry_lines(entries: list[RosterEntry]) -> list[str]:
    names = [printable(entry.name) for entry in entries]
    widest = max(map(columns, names), default=0)
    return [
        f"  {rank:2}. {seconds(entry.time_ms):>8} s  {name}{' ' * (widest - columns(name))}"
        f"  3BV {entry.bbbv:<3}  {printable(entry.date)}"
        for rank, (entry, name) in enumerate(zip(entries, names, strict=True), 1)
    ]


def indented(lines: list[str]) -> list[str]:
    return [f"  {line}".rstrip() for line in lines]
