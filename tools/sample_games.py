"""Fill a data folder with seeded games of a program that errs, and gets better over the weeks.

python -m tools.sample_games FOLDER
MSWEEP_HOME=FOLDER msweep history
"""

import os
import random
import sys
import time
from collections.abc import Iterator, Mapping
from unittest.mock import patch

from msweep.dialog.game.daily import daily_setup
from msweep.dialog.game.session import Session
from msweep.engine.cells import FLAG, MINE, cell_at
from msweep.engine.levels import choose_level
from msweep.engine.moves import Action, Move, State
from msweep.engine.race import race_setup
from msweep.engine.recording import Setup
from msweep.engine.rules import RULES
from msweep.solver.logic import Knowledge
from msweep.solver.masks import lane_members
from msweep.solver.observe import position_of_field
from msweep.solver.odds import analyse
from msweep.solver.position import COVERED
from msweep.storage.scores import Scores

_GAMES = {"expert": 24, "beginner": 50, "intermediate": 200}
_RULES = RULES["modern"]
_DAY_S = 86_400


def _cells_to_click(session: Session, chance: random.Random, skill: float) -> Iterator[tuple[int, bool]]:
    """Give each next cell, and whether it is taken for a mine. Single numbers seldom go wrong."""
    field, flags_mines = session.game.field, chance.random() < 0.8
    while True:
        position = position_of_field(field)
        knowledge, covered = Knowledge.of(position), position.lanes(COVERED)
        knowledge.settle_single_numbers()
        mines = [index for index in lane_members(knowledge.mines & covered) if field.cells[index] == MINE]
        if not (safe := lane_members(covered & ~(knowledge.unknown | knowledge.mines))):
            odds = analyse(position)
            doubtful = sorted((index for index in odds.chances if index not in mines), key=odds.chances.get)
            unflagged = [index for index in doubtful if not field.cells[index] & FLAG]
            errs = chance.random() > 0.35 + 0.4 * skill
            safe = [chance.choice(unflagged[-6:] + unflagged[:3])] if errs else odds.safe or unflagged[:1]
        elif mines and chance.random() < 0.01:
            safe, mines = mines[:1], []
        yield from ((index, True) for index in mines if flags_mines and chance.random() < 0.5)
        yield from ((index, False) for index in safe if not field.cells[index] & ~MINE)


def play(setup: Setup, chance: random.Random, skill: float) -> Session:
    """Play one game to its end and record it. `skill` runs from 0 to 1."""
    session, now = Session.begin(setup, print), 0.0
    session.game.clock.use_timer(lambda: now)
    session.play(Move(Action.OPEN, *(setup.start_cell or (4, 4))))
    pace, cells = (0.9 - 0.4 * skill) * chance.uniform(0.85, 1.15), _cells_to_click(session, chance, skill)
    while session.game.state is State.PLAYING:
        index, is_mine = next(cells)
        now += chance.expovariate(1 / pace)
        action = Action.FLAG if is_mine else Action.OPEN
        session.play(Move(Action.GIVE_UP) if chance.random() < 0.0003 else Move(action, *cell_at(index)))
    if session.game.state is State.HIT:
        session.play(Move(Action.GIVE_UP))
    assert session.kept_result is not None
    scores = Scores(print)
    if place := scores.record(session.kept_result[1]).place:
        scores.rename(place, "Ada")
    session.close()
    return session


def fill(folder: str, games: Mapping[str, int] = _GAMES, days: int = 45) -> None:
    """Play so many games at each level over the last days, with most daily boards and a few races."""
    os.environ["MSWEEP_HOME"], chance, end = folder, random.Random(1), time.time()
    plan = [((number + 1) / count, level) for level, count in games.items() for number in range(count)]
    plan += [
        ((day + 0.999) / days, "daily") for day in range(days) if chance.random() < 0.7 or day > days - 8
    ]
    for share, level in sorted(plan):
        moment = time.gmtime(end - (1 - share) * days * _DAY_S)
        if level == "daily":
            setup = daily_setup("beginner", time.strftime("%Y-%m-%d", moment), _RULES)
        else:
            setup = Setup.dealt(choose_level(level, _RULES), _RULES, chance.getrandbits(32))
        with patch("time.localtime", return_value=moment):
            session = play(setup, chance, share)
            if chance.random() < 0.05:
                play(race_setup(session.recording), chance, share)


if __name__ == "__main__":
    fill(sys.argv[1])
