"""Deal the board of the day. Everyone gets the same one for ever, so nothing here may change."""

import re
import time

from msweep.dialog.game.session import dealer_for
from msweep.engine.dealer import Dice
from msweep.engine.errors import BadValueError
from msweep.engine.levels import DEFAULT_LEVEL, choose_level, level_name
from msweep.engine.recording import Setup
from msweep.engine.rules import DEFAULT_RULES, RULES, Rules
from msweep.formats.replays.journal import DAY
from msweep.storage.settings import Settings
from msweep.text import quoted


def today() -> str:
    """Return the date in UTC, so that it is the same day for everyone."""
    return time.strftime("%Y-%m-%d", time.gmtime())


def daily_level(settings: Settings) -> str:
    """Name the level of the player's daily board. A custom level has none, so the default stands in."""
    return level_name(settings.level, settings.allows_rewinds) or DEFAULT_LEVEL


def daily_setup(name: str, day: str | None = None, rules: Rules = RULES[DEFAULT_RULES]) -> Setup:
    """Deal a no-guess board with its start marked. The mines are the same under every rule set."""
    day = today() if day is None else check_day(day)
    level = choose_level(name, rules, no_guess=True)
    seed = int(day.replace("-", ""))
    dice = Dice(seed, f"daily start {level.width}x{level.height}")
    start = 1 + dice.below(level.width - 2), 1 + dice.below(level.height - 2)  # Never on the edge.
    setup = Setup.dealt(level, rules, seed, no_guess=True)
    return setup.starting_at(start, dealer_for(setup))._replace(daily=day)


def check_day(day: str) -> str:
    if not re.fullmatch(DAY, day):
        raise BadValueError(f"{quoted(day)} is no date: write the year, month and day as in {today()}")
    try:
        time.strptime(day, "%Y-%m-%d")
    except ValueError:
        raise BadValueError(f"there is no such day as {day}: check the month and the day") from None
    return day
