"""The menus for the next game's size, mines, rewind mines and rules."""

from __future__ import annotations

from functools import partial

from msweep.dialog.app import App
from msweep.dialog.language import Option, is_numeric, number, pick
from msweep.dialog.menus.options import SubMenu
from msweep.engine import levels
from msweep.engine.levels import DENSITIES, LEVELS, Density, Level, RewindMode
from msweep.engine.rules import RULES, Rules
from msweep.storage.settings import Settings

LEVEL_LETTERS = {"easy": "E", "medium": "M", "hard": "H"}
_RULE_LETTERS = {"rewind": "R", "classic": "C", "macgrid": "M", "modern": "G"}  # G is for Google.


def _remember_counts(
    app: App, size: tuple[int, int], mines: Density | int, rewinds: RewindMode | int
) -> None:
    """Store all three at once, so that they still fit each other if another game changes the file."""
    if isinstance(rewinds, int):  # Fewer mines may no longer allow this count.
        mine_count = app.settings._replace(size=size, mines=mines).mine_count()
        if rewinds > (most := levels.most_rewinds(mine_count)):
            app.warn(
                f"That lowers the rewind mines from {rewinds} to {most}: there can be one for every 7 mines."
            )
            rewinds = most
    app.remember(lambda old: old._replace(size=size, mines=mines, rewinds=rewinds))


class _LevelMenu(SubMenu):
    """Besides its options it takes figures, which `figures` describes."""

    figures = "a number"

    @property
    def level(self) -> Level:
        return self.app.settings.level

    def apply(self, words: list[str]) -> None:
        if is_numeric(words[0]):
            self.take_figures(words)
        else:
            options = self.options()
            pick(words[0], options, [*options, Option(self.figures, "", "")]).act()
        self.app.say(f"Now {self.level.describe()}.")

    def take_figures(self, words: list[str]) -> None:
        raise NotImplementedError


class SizeMenu(_LevelMenu):
    title = "Size"
    figures = "two numbers such as 20 10"

    def facts(self) -> list[str]:
        return [f"Now {self.level.describe()}."]

    def options(self) -> list[Option]:
        return [
            Option(
                LEVEL_LETTERS.get(name, ""),
                name,
                level._replace(rewinds=0).describe(),
                partial(self.app.remember, partial(Settings.at_level, name=name)),
            )
            for name, level in LEVELS.items()
        ]

    def footnotes(self) -> list[str]:
        limits = "{} to {} wide and {} to {} high".format(*levels.WIDTHS, *levels.HEIGHTS)
        return [f"Or type your own size, such as 20 10: {limits}."]

    def take_figures(self, words: list[str]) -> None:
        if "x" in words[0]:
            words = words[0].split("x")
        width, height = levels.check_size(
            number(words, 0, "width", "20 10"), number(words, 1, "height", "20 10")
        )
        mines = self.app.settings.mines
        if isinstance(mines, int):
            mines = levels.mines_at_density(width * height, mines, self.level.area)
        _remember_counts(self.app, (width, height), mines, self.app.settings.rewinds)


class MinesMenu(_LevelMenu):
    title = "Mines"

    def facts(self) -> list[str]:
        level = self.level
        return [
            f"Now {level.mines} mines in {level.area} cells: a density of {level.mines / level.area:.1%}."
        ]

    def options(self) -> list[Option]:
        area = self.level.area
        return [
            Option(
                mode.value[0].upper(),
                mode.value,
                f"{density / 10:g}%: {levels.mines_at_density(area, density)} mines",
                partial(self._set, mode),
            )
            for mode, density in DENSITIES.items()
        ]

    def footnotes(self) -> list[str]:
        return ["Or type a number from {} to {}.".format(*levels.mine_limits(self.level.area))]

    def take_figures(self, words: list[str]) -> None:
        self._set(number(words, 0, "count", "35"))

    def _set(self, mines: Density | int) -> None:
        _remember_counts(self.app, self.app.settings.size, mines, self.app.settings.rewinds)


class RewindsMenu(_LevelMenu):
    title = "Rewind mines"

    def facts(self) -> list[str]:
        level = self.level
        facts = [
            f"Now {level.rewinds} beside {level.mines} mines: a density of {level.rewinds / level.area:.1%}.",
            "Opening one covers and shuffles the 5x5 cells around it, and you play on.",
        ]
        if not self.app.settings.allows_rewinds:
            facts.append("Only the rewind rules have them, with no-guess off.")
        return facts

    def options(self) -> list[Option]:
        mines = self.level.mines
        return [
            Option(
                mode.value[0].upper(),
                mode.value,
                str(levels.rewinds_in_mode(mode, mines)),
                partial(self._set, mode),
            )
            for mode in RewindMode
        ]

    def footnotes(self) -> list[str]:
        most = levels.most_rewinds(self.level.mines)
        return [f"Or type a number from 0 to {most}." if most else "A board needs 7 mines for each of them."]

    def take_figures(self, words: list[str]) -> None:
        self._set(number(words, 0, "count", "2"))

    def _set(self, rewinds: RewindMode | int) -> None:
        settings = self.app.settings
        count = settings._replace(rewinds=rewinds).rewind_count()
        levels.check_rewinds(count, self.level.mines, settings.rules, settings.no_guess)
        _remember_counts(self.app, settings.size, settings.mines, rewinds)


class RulesMenu(SubMenu):
    title = "Rules"

    def facts(self) -> list[str]:
        return [f"Now the {self.app.settings.rules.name} rules."]

    def options(self) -> list[Option]:
        return [
            Option(_RULE_LETTERS[name], name, rules.summary, partial(self._set, rules))
            for name, rules in RULES.items()
        ]

    def _set(self, rules: Rules) -> None:
        self.app.remember(lambda old: old._replace(rules=rules))
        self.app.say(f"Now the {rules.name} rules: {self.app.settings.level.describe()}.")
