"""Print each level's figures and games, as text, JSON or CSV."""

import csv
import io
import json
import sys
from argparse import Namespace
from datetime import date

from msweep.commands import warn
from msweep.commands.progress import with_progress
from msweep.commands.scores import tally_json
from msweep.dialog.game.daily import today
from msweep.dialog.history import words
from msweep.dialog.history.days import month_lines
from msweep.engine.figures import COMPARED, FIGURES
from msweep.review.causes import LossGrader
from msweep.storage import games, training
from msweep.storage.history import History, PastGame, Progress
from msweep.storage.results import Category
from msweep.text import printable

_DATE_KEYS = ("date", "time_of_day", "daily")
# Any game gives the keys, and a history without games still has its heading.
_BLANK_GAME = PastGame._make(None for _ in PastGame._fields)._replace(
    category=Category("", "", False), figures=dict.fromkeys(each.name for each in FIGURES)
)


def run(options: Namespace) -> None:
    history = History(warn)
    grader = LossGrader(history)
    for _ in with_progress("Grading", range(grader.left), "game"):
        grader.grade_next()
    if options.csv:
        print(_as_csv(history), end="")
    else:
        print(json.dumps(_as_json(history)) if options.json else "\n".join(_as_text(history)))


def _as_text(history: History) -> list[str]:
    practice = words.training_lines(training.load(warn))
    if not (levels := history.all_progress()):
        return [words.NO_GAMES, *practice]
    lines = []
    for category, progress in levels.items():
        details = words.progress_lines(progress) + words.chart_lines(progress) + words.record_lines(progress)
        details += ["", *words.game_lines(history.games(category, count=words.LISTED))]
        if (older := progress.listed - words.LISTED) > 0:
            details.append(f"and {older:,} more: --json and the menu's history list them all")
        lines += [words.category_name(category), *words.indented(details), ""]
    lines += [f"Why you lose, at {words.ALL_LEVELS}", *words.indented(words.loss_lines(history.losses()))]
    if days := history.daily_results():
        lines += ["", "Daily boards", *words.indented(month_lines(days, date.fromisoformat(today())))]
    return lines + practice


def _as_csv(history: History) -> str:
    paths, text = _journal_paths(), io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(_game_json(_BLANK_GAME, {}))
    for game in reversed(history.games()):
        table.writerow(_csv_cell(*item) for item in _game_json(game, paths).items())
    # Excel reads UTF-8 only after a byte order mark.
    needs_mark = not text.getvalue().isascii() and sys.stdout.encoding.lower() == "utf-8"
    return "\ufeff" * needs_mark + text.getvalue()


def _csv_cell(key: str, value: object) -> object:
    """An apostrophe stops a spreadsheet from running text as a formula, or taking "1-2" for a date."""
    if not isinstance(value, str):
        return json.dumps(value) if isinstance(value, bool) else value
    first = (text := printable(value)).lstrip()[:1]
    is_at_risk = first in ("=", "+", "-", "@") or (first.isdigit() and key not in _DATE_KEYS)
    return "'" * is_at_risk + text


def _journal_paths() -> dict[str, str]:
    folder = games.path_of("")  # Ends with a separator.
    return {name: folder + name for name in games.names()}


def _as_json(history: History) -> dict[str, object]:
    paths, practice = _journal_paths(), training.load(warn)
    return {
        "levels": [_level_json(*each, paths) for each in history.all_progress().items()],
        "games": [_game_json(game, paths) for game in reversed(history.games())],
        "training": [
            {"topic": each.topic, "tried": each.tried, "right": each.right, "median_ms": each.median_ms}
            for each in practice.results
        ],
        "rush": {"played": practice.rush.played, "best": practice.rush.best},
    }


def _category_json(category: Category) -> dict[str, object]:
    return {
        "rules": category.rules,
        "level": category.level,
        "no_guess": category.no_guess,
        "width": category.width,
        "height": category.height,
        "mines": category.mines,
    }


def _level_json(category: Category, progress: Progress, paths: dict[str, str]) -> dict[str, object]:
    return {
        **_category_json(category),
        **tally_json(progress),
        "best_ms": progress.best_ms,
        "mean_10_ms": progress.mean_10_ms,
        "mean_100_ms": progress.mean_100_ms,
        "records": {
            each.kind.name: {"value": each.value, "date": each.date, "journal": paths.get(each.journal)}
            for each in progress.records
        },
        **{figure.name: progress.means[figure.name] for figure in COMPARED},
    }


def _game_json(game: PastGame, paths: dict[str, str]) -> dict[str, object]:
    return {
        "date": game.date,
        "time_of_day": game.time_of_day,
        **_category_json(game.category),
        "result": "won" if game.won else "lost",
        "time_ms": game.time_ms,
        **{figure.name: game.figures[figure.name] for figure in FIGURES},
        "assisted": game.assisted,
        "counted": not game.repeat,
        "daily": game.daily,
        "cause": game.cause,
        "pattern": game.pattern,
        "journal": paths.get(game.journal),
    }
