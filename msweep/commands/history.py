"""`msweep history`."""

import json
import os
from argparse import Namespace

from msweep.commands import warn
from msweep.dialog import progress as words
from msweep.storage import games
from msweep.storage.history import History, PastGame, Progress
from msweep.storage.results import Category

LISTED = 20  # games, in the text


def run(options: Namespace) -> None:
    history = History(warn)
    print(json.dumps(_as_json(history)) if options.json else "\n".join(_as_text(history)))


def _as_text(history: History) -> list[str]:
    if not (levels := history.all_progress()):
        return [words.NO_GAMES]
    lines = []
    for category, progress in levels.items():
        details = words.progress_lines(progress) + words.chart_lines(progress)
        lines += [words.category_name(category), *words.indented(details), ""]
    newest = history.games(count=LISTED)
    rows: list[tuple[str, ...]] = [(*words.GAME_HEADINGS, "level")]
    rows += [(*words.game_cells(game), words.category_name(game.category)) for game in newest]
    lines += ["Games, newest first", *words.indented(words.table(rows, range(2, 5)))]
    if older := sum(progress.played for progress in levels.values()) - len(newest):
        lines.append(f"  and {older:,} more, which --json and the menu's history list")
    return lines


def _as_json(history: History) -> dict[str, object]:
    levels = [_level_json(*each) for each in history.all_progress().items()]
    folder = games.path_of("")
    paths = {name: os.path.join(folder, name) for name in games.names()}
    return {"levels": levels, "games": [_game_json(game, paths) for game in reversed(history.games())]}


def _level_json(category: Category, progress: Progress) -> dict[str, object]:
    figures = progress._asdict()
    del figures["times_ms"]
    figures["bbbv_per_s"] = figures.pop("speed")
    return category._asdict() | figures


def _game_json(game: PastGame, paths: dict[str, str]) -> dict[str, object]:
    return {
        "date": game.date,
        "time_of_day": game.time_of_day,
        **game.category._asdict(),
        "result": "won" if game.won else "lost",
        "time_ms": game.time_ms,
        **game.effort._asdict(),
        "assisted": game.assisted,
        "journal": paths.get(game.journal),
    }
