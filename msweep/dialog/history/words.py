"""Put the history and the rosters into words and columns, for the page and the commands."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from msweep.dialog.history import charts
from msweep.dialog.history.losses import advice, cause_named, counted_causes, restarts_note
from msweep.engine.figures import COMPARED, phrase, shown
from msweep.storage.history import Losses, PastGame, Progress
from msweep.storage.results import CUSTOM, Category
from msweep.storage.scores import Roster, RosterEntry, WinCounts
from msweep.storage.training import TopicResult, TrainingProgress
from msweep.text import columns, counted, printable, seconds, tenths

NO_GAMES = "No games finished yet. A fast win at a named level enters its roster."
NO_ENTRIES = "No entry yet: an unassisted win at a named level makes one."
ALL_LEVELS = "all levels"
LISTED = 10  # The games in one list of plain text.
_CHART_WIDTH, _CHART_ROWS = 60, 7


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


def progress_figures(progress: Progress) -> dict[str, str]:
    """Return the same figures by their labels, and shorter, for the screen."""
    times = {"best": progress.best_ms, "last 10": progress.mean_10_ms, "last 100": progress.mean_100_ms}
    return {
        **{label: "-" if ms is None else f"{ms // 10 / 100:.2f} s" for label, ms in times.items()},
        f"won {progress.won}/{progress.played}": f"{progress.win_rate:.0%}",
        "streak": f"{progress.streak}, best {progress.best_streak}",
        **dict(shown(progress.means)),
    }


def chart_lines(progress: Progress) -> list[str]:
    """Draw both charts, once there are two times to compare."""
    times = progress.times_ms
    if len(times) < 2:
        return []
    return [
        "",
        f"Times of {len(times)} unassisted wins, oldest first (* best, - trend)",
        *charts.chart_lines(times, _CHART_WIDTH, _CHART_ROWS),
        "",
        "Wins by time",
        *charts.histogram_lines(times, _CHART_WIDTH * 2 // 3, _CHART_ROWS + 1),
    ]


def when(game: PastGame) -> str:
    return printable(f"{game.date} {(game.time_of_day or '')[:5]}".rstrip())


def briefly_when(game: PastGame) -> str:
    """Give a game of this year as in "Dec 25 21:04", and an older one by its date alone."""
    with suppress(ValueError):
        day = date.fromisoformat(game.date)
        if day.year == date.today().year:
            return printable(f"{day:%b} {day.day:2} {(game.time_of_day or '')[:5]}")
    return printable(game.date)


def game_notes(game: PastGame) -> list[str]:
    """Say what sets a game apart. A repeat is always assisted, so that is not said as well."""
    standing = printable(game.repeat) if game.repeat else "assisted" if game.assisted else ""
    return [note for note in (standing, "daily" if game.daily else "") if note]


def game_lines(games: list[PastGame], first_number: int = 1) -> list[str]:
    """Lay the games out as a table with headings. A loss has a second line, which says how it came."""
    rows = [("", "when", "result", "time", *(figure.label for figure in COMPARED), "")]
    for number, game in enumerate(games, first_number):
        figures = (figure.text(game.figures) for figure in COMPARED)
        result, notes = "won" if game.won else "lost", ", ".join(game_notes(game))
        rows.append((f"{number}.", when(game), result, time_text(game.time_ms), *figures, notes))
    heading, *lines = table_lines(rows, "><<>" + ">" * len(COMPARED) + "<")
    stories = (f"{'':{heading.index('when') + 2}}{_how_lost(game)}" for game in games)
    return [heading, *(line for pair in zip(lines, stories, strict=True) for line in pair if line.strip())]


def cause_notes(game: PastGame) -> list[str]:
    cause = cause_named(game.counted_cause)
    return [
        *([cause.label] if cause else []),
        *([f"missed {printable(game.pattern)}"] if game.pattern else []),
    ]


def _how_lost(game: PastGame) -> str:
    return "" if game.won else ", ".join([f"cleared {cleared(game)}", *cause_notes(game)])


def cleared(game: PastGame) -> str:
    """Return the share of the board that was cleared. It is rounded down, so that a loss is never 100%."""
    return "-" if game.share_done is None else f"{int(round(game.share_done * 100, 6))}%"


def table_lines(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """Line the rows up in columns. `sides` has < or > for each column, to set it left or right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=True))
        for row in rows
    ]


def record_lines(progress: Progress) -> list[str]:
    rows = [
        (f"{number:2}.", record.kind.label, record.text, printable(record.date))
        for number, record in enumerate(progress.records, 1)
    ]
    return ["", "Records", *indented(table_lines(rows, "><><"))] if rows else []


def loss_lines(losses: Losses) -> list[str]:
    total = sum(losses.by_cause.values())
    causes = [
        (cause.label, f"{count / total:.0%}", str(count), cause.meaning)
        for cause, count in counted_causes(losses)
        if count
    ]
    lines = [advice(losses), *table_lines(causes, "<>><"), *filter(None, [restarts_note(losses)])]
    if missed := [(printable(topic), str(count)) for topic, count in losses.by_pattern.items()]:
        lines += ["", "Patterns missed most", *indented(table_lines(missed, "<>"))]
    return lines


def answer_time(result: TopicResult) -> str:
    return "" if result.median_ms is None else f"{tenths(result.median_ms)} s"


def rush_summary(training: TrainingProgress) -> str:
    rush = training.rush
    return f"best rush {rush.best}, of {rush.played} played" if rush.played else ""


def training_lines(training: TrainingProgress) -> list[str]:
    rows = [
        (each.topic, f"{each.right} of {each.tried} right", answer_time(each)) for each in training.results
    ]
    lines = [*table_lines(rows, "<>>"), *filter(None, [rush_summary(training)])]
    return ["", "Training, with the median time of an answer", *indented(lines)] if lines else []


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
