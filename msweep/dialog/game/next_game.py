"""Change the level, the rules or no-guess from within a game. A choice starts a new game."""

from collections.abc import Callable
from functools import partial

from msweep.dialog.app import App
from msweep.dialog.game.sharing import named_level
from msweep.dialog.language import Option
from msweep.dialog.menus.levels import LEVEL_LETTERS
from msweep.dialog.menus.options import SubMenu
from msweep.engine.dealer import fresh_seed
from msweep.engine.levels import DEFAULT_LEVEL, LEVELS, choose_level
from msweep.engine.recording import Setup
from msweep.engine.rules import RULES, Rules
from msweep.storage.settings import Settings

_RULES = {
    "rewind": "rewind mines, and undo",
    "classic": "as in winmine",
    "macgrid": "flag every mine to win",
    "modern": "as in Google's game",
}


class NextGameMenu(SubMenu):
    """Plain mode opens this as a page. A screen drops its options down from the header instead."""

    title = "Level and rules"

    def __init__(self, app: App, setup: Setup, begin: Callable[[Setup], None]) -> None:
        super().__init__(app)
        self._setup = setup
        self._begin = begin
        self._level = named_level(setup)
        self.chosen = {self._level, setup.rules.name}  # The names of the options in force.

    def options(self) -> list[Option]:
        level, rules, no_guess = self._level, self._setup.rules, self._setup.no_guess
        levels = [
            Option(
                LEVEL_LETTERS.get(name, ""),
                name,
                f"{each.width}x{each.height}, {each.mines} mines",
                partial(self._choose, name, rules, no_guess),
                group="level",
            )
            for name, each in LEVELS.items()
        ]
        rule_sets = [
            Option("", name, _RULES[name], partial(self._choose, level, each, no_guess), group="rules")
            for name, each in RULES.items()
        ]
        toggle = partial(self._choose, level, rules, not no_guess)
        return [*levels, *rule_sets, Option("N", "no-guess", "boards for logic alone", toggle, no_guess)]

    def _choose(self, name: str | None, rules: Rules, no_guess: bool) -> None:
        """Without a `name`, the game keeps its own size and mines."""
        width, height, mines, _ = LEVELS[name] if name else self._setup.level
        level = choose_level(name or DEFAULT_LEVEL, rules, (width, height), mines, no_guess=no_guess)
        self._begin(Setup.dealt(level, rules, fresh_seed(), no_guess))

        # Only what was changed is remembered, as `msweep play` may have chosen the rest for one run.
        def remember(old: Settings) -> Settings:
            if rules != self._setup.rules:
                return old._replace(rules=rules)
            if no_guess != self._setup.no_guess:
                return old._replace(no_guess=no_guess)
            return old.at_level(name) if name else old

        self.app.remember(remember)
