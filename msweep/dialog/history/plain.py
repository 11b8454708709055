"""This module gives the history's tabs as lines, for plain mode."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msweep.dialog.app import menu_lines
from msweep.dialog.history import words
from msweep.dialog.history.choices import Tab
from msweep.dialog.history.days import month_lines
from msweep.dialog.language import Line

if TYPE_CHECKING:
    from msweep.dialog.history.page import HistoryPage


def history_lines(page: HistoryPage) -> Iterator[Line]:
    if page.leave_if_unreadable():
        yield from page.app.messages
        return
    # The causes of all losses need every one graded. A list of games can do with the next few.
    while page.ledger.grader.left:
        if page.ledger.grade_next() and page.tab is not Tab.LOSSES:
            break
    yield from menu_lines(page)


def facts(page: HistoryPage) -> list[str]:
    ledger, levels = page.ledger, page.levels
    if not ledger.categories:
        return [words.NO_GAMES, *words.training_lines(ledger.training)]
    if page.tab is Tab.DAILY:
        return ["Daily boards", *words.indented(month_lines(ledger.days, page.day)), ""]
    lines = [*(f"  {number}. {name}" for number, name in levels.items()), ""] if len(levels) > 1 else []
    if page.tab is Tab.LOSSES:
        lines += [f"Why you lose: {levels[page.level]}", *words.indented(words.loss_lines(page.losses))]
        return [*lines, *words.training_lines(ledger.training), ""]
    lines.append(f"Level {page.level}: {levels[page.level]}")
    bests = words.record_lines(ledger.progress)
    bests += ["", "Roster", *words.entry_lines(ledger.roster)] if ledger.roster else []
    if page.tab is Tab.RECORDS:
        return [*lines, *(bests or [words.NO_ENTRIES]), ""]
    lines += words.indented(words.progress_lines(ledger.progress) + words.chart_lines(ledger.progress))
    games = words.game_lines(ledger.games(page.first_listed, words.LISTED), page.first_listed + 1)
    return [*lines, *bests, "", "Games, newest first", *words.indented(games), ""]
