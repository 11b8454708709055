"""The rosters and statistics, as lines."""

from __future__ import annotations

from msweep.dialog.history.words import NO_GAMES, category_name, tally_line
from msweep.storage.scores import Entry, Roster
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
