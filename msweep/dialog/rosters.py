"""The rosters and statistics, as lines, and the menu page that replays an entry."""

from __future__ import annotations

import os

from msweep.dialog.app import App, Page
from msweep.dialog.language import InputError, Option, number, words_of
from msweep.dialog.playback import ReplayPage
from msweep.dialog.progress import NO_GAMES, category_name, tally_line
from msweep.engine.errors import check_range
from msweep.storage import games
from msweep.storage.scores import Entry, Roster, Scores
from msweep.text import columns, printable, seconds


def describe(rosters: list[Roster]) -> list[str]:
    lines = []
    for position, roster in enumerate(rosters, 1):
        lines += [f"Roster {position}: {category_name(roster.category)}", f"  {tally_line(roster.tally)}"]
        lines += [*entry_lines(roster.entries), ""]
    return lines[:-1] or [NO_GAMES]


def entry_lines(entries: list[Entry]) -> list[str]:
    names = [printable(entry.name) for entry in entries]
    widest = max(map(columns, names), default=0)
    return [
        f"  {rank:2}. {seconds(entry.time_ms):>8} s  {name}{' ' * (widest - columns(name))}"
        f"  3BV {entry.bbbv:<3}  {printable(entry.date)}"
        for rank, (entry, name) in enumerate(zip(entries, names, strict=True), 1)
    ]


class RostersPage(Page):
    title = "High scores"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rosters = Scores(app.warn).rosters()

    def facts(self) -> list[str]:
        return describe(self.rosters)

    def options(self) -> list[Option]:
        replay = Option("roster rank", "", "replay an entry, as in 1 1")
        return [replay] if any(roster.entries for roster in self.rosters) else []

    def answer(self, line: str) -> None:
        words = words_of(line)
        if not words or words[0] in ("q", "quit"):
            self.app.back()
            return
        if not self.options():
            raise InputError("there is no entry to replay yet: press Enter to go back")
        roster = check_range("roster", number(words, 0, "roster", "1 1"), 1, len(self.rosters))
        if not (entries := self.rosters[roster - 1].entries):
            raise InputError(f"roster {roster} has no entries")
        entry = entries[check_range("rank", number(words, 1, "rank", "1 1"), 1, len(entries)) - 1]
        if not os.path.isfile(path := games.path_of(entry.journal)):
            raise InputError("that game was not saved, or its journal has been deleted")
        self.app.open(ReplayPage(self.app, games.load(path)._replace(player=entry.name)))
