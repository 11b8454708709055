"""This module runs `msweep history`."""

import json
from argparse import Namespace
from datetime import date

from msweep.commands import warn
from msweep.commands.progress import with_progress
from msweep.dialog.game.daily import today
from msweep.dialog.history import words
from msweep.dialog.history.days import month_lines
from msweep.review.causes import LossGrader
from msweep.storage import games, training
from msweep.storage.history import History, PastGame, Progress
from msweep.storage.results import Category


def run(options: Namespace) -> None:
    history = History(warn)
    grader = LossGrader(history)
    for _ in with_progress("Grading", range(grader.left), "game"):
        grader.grade_next()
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


def _as_json(history: History) -> dict[str, object]:
    folder = games.path_of("")  # This ends with a separator.
    paths = {name: folder + name for name in games.names()}
    levels = [_level_json(*each, paths) for each in history.all_progress().items()]
    topics = training.load(warn).results
    return {
        "levels": levels,
        "games": [_game_json(game, paths) for game in reversed(history.games())],
        "training": [{"topic": each.topic, "tried": each.tried, "right": each.right} for each in topics],
    }


def _level_json(category: Category, progress: Progress, paths: dict[str, str]) -> dict[str, object]:
    figures = progress._asdict()
    del figures["times_ms"], figures["listed"]
    figures["records"] = {
        record.kind.name: {"value": record.value, "date": record.date, "journal": paths.get(record.journal)}
        for record in progress.records
    }
    figures |= figures.pop("means")
    return category._asdict() | figures


def _game_json(game: PastGame, paths: dict[str, str]) -> dict[str, object]:
    return {
        "date": game.date,
        "time_of_day": game.time_of_day,
        **game.category._asdict(),
        "result": "won" if game.won else "lost",
        "time_ms": game.time_ms,
        **game.figures,
        "assisted": game.assisted,
        "counted": not game.repeat,
        "daily": game.daily,
        "cause": game.cause,
        "pattern": game.pattern,
        "journal": paths.get(game.journal),
    }
