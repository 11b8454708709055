"""The history's tabs as lines, for plain mode."""

from msweep.dialog.history import words
from msweep.dialog.history.choices import Tab
from msweep.dialog.history.days import month_lines
from msweep.dialog.history.selection import Selection


def tab_lines(selection: Selection) -> list[str]:
    ledger, levels = selection.ledger, selection.levels
    if not ledger.categories:
        return [words.NO_GAMES, *words.training_lines(ledger.training)]
    if selection.tab is Tab.DAILY:
        return ["Daily boards", *words.indented(month_lines(ledger.days, selection.day)), ""]
    lines = [*(f"  {number}. {name}" for number, name in levels.items()), ""] if len(levels) > 1 else []
    if selection.tab is Tab.LOSSES:
        lines += [
            f"Why you lose: {levels[selection.level]}",
            *words.indented(words.loss_lines(selection.losses)),
        ]
        return [*lines, *words.training_lines(ledger.training), ""]
    lines.append(f"Level {selection.level}: {levels[selection.level]}")
    bests = words.record_lines(ledger.progress)
    bests += ["", "Roster", *words.entry_lines(ledger.roster)] if ledger.roster else []
    if selection.tab is Tab.RECORDS:
        return [*lines, *(bests or [words.NO_ENTRIES]), ""]
    lines += words.indented(words.progress_lines(ledger.progress) + words.chart_lines(ledger.progress))
    games = words.game_lines(ledger.games(selection.first_listed, words.LISTED), selection.first_listed + 1)
    return [*lines, *bests, "", "Games, newest first", *words.indented(games), ""]
