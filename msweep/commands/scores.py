"""This module runs `msweep scores`."""

import json
from argparse import Namespace

from msweep.commands import warn
from msweep.dialog.history.words import roster_lines
from msweep.storage import games
from msweep.storage.scores import Roster, Scores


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
        **roster.tally._asdict(),
        "entries": [
            entry._asdict() | {"journal": games.path_of(entry.journal) if entry.journal else None}
            for entry in roster.entries
        ],
    }
