"""Print the rosters, as text or JSON."""

import json
from argparse import Namespace

from msweep.commands import warn
from msweep.dialog.history.words import roster_lines
from msweep.storage import games
from msweep.storage.history import Progress
from msweep.storage.scores import Roster, Scores, WinCounts


def run(options: Namespace) -> None:
    rosters = Scores(warn).rosters()
    if options.json:
        print(json.dumps({"rosters": [_as_json(roster) for roster in rosters]}))
    else:
        print("\n".join(roster_lines(rosters)))


def _as_json(roster: Roster) -> dict[str, object]:
    rules, level, no_guess, *_ = roster.category
    return {
        "rules": rules,
        "level": level,
        "no_guess": no_guess,
        **tally_json(roster.tally),
        "entries": [
            {
                "name": entry.name,
                "time_ms": entry.time_ms,
                "bbbv": entry.bbbv,
                "date": entry.date,
                "journal": games.path_of(entry.journal) if entry.journal else None,
            }
            for entry in roster.entries
        ],
    }


def tally_json(tally: WinCounts | Progress) -> dict[str, object]:
    return {
        "played": tally.played,
        "won": tally.won,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "win_rate": tally.win_rate,
    }
