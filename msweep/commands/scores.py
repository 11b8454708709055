"""`msweep scores`."""

import json
from argparse import Namespace

from msweep.commands import warn
from msweep.dialog.rosters import describe
from msweep.storage import games
from msweep.storage.scores import Roster, Scores


def run(options: Namespace) -> None:
    rosters = Scores(warn).rosters()
    if options.json:
        print(json.dumps({"rosters": [_as_json(roster) for roster in rosters]}))
    else:
        print("\n".join(describe(rosters)))


def _as_json(roster: Roster) -> dict[str, object]:
    return {
        **roster.category._asdict(),
        "played": roster.played,
        "won": roster.won,
        "win_rate": roster.won / roster.played,
        "streak": roster.streak,
        "best_streak": roster.best_streak,
        "entries": [
            entry._asdict() | {"journal": games.path_of(entry.journal) if entry.journal else None}
            for entry in roster.entries
        ],
    }
