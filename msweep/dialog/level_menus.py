"""The menus that decide the next game: size, mines, rewind mines and rules."""

from __future__ import annotations

from msweep.dialog.language import Option, choose, is_numeric, number
from msweep.dialog.submenu import SubMenu
from msweep.engine import levels
from msweep.engine.levels import DENSITIES, LEVELS, REWIND_MODES, Level
from msweep.engine.rules import RULES
from msweep.storage.settings import Settings, mine_count, parse_size, rewind_count


def allows_rewinds(settings: Settings) -> bool:
    return RULES[settings["rules"]].has_rewinds and settings["no-guess"] == "off"


def chosen_level(settings: Settings) -> Level:
    mines = mine_count(settings["size"], settings["mines"])
    rewinds = rewind_count(mines, settings["rewinds"]) if allows_rewinds(settings) else 0
    return Level(*parse_size(settings["size"]), mines, rewinds)


class _LevelMenu(SubMenu):
    @property
    def level(self) -> Level:
        return chosen_level(self.app.settings)

    def change(self, size: str, mines: str, rewinds: str) -> None:
        if rewinds not in REWIND_MODES:  # a count, which fewer mines may no longer allow
            rewinds = str(min(int(rewinds), levels.most_rewinds(mine_count(size, mines))))
        self.app.remember({"size": size, "mines": mines, "rewinds": rewinds})
        self.app.say(f"Now {self.level.describe()}.")


class SizeMenu(_LevelMenu):
    title = "Size"

    def facts(self) -> list[str]:
        return [f"Now {self.level.describe()}."]

    def options(self) -> list[Option]:
        named = [
            Option(
                name[0].upper() * (name in ("easy", "medium", "hard")),
                name,
                level._replace(rewinds=0).describe(),
            )
            for name, level in LEVELS.items()
        ]
        limits = "your own: {} to {} wide, {} to {} high".format(*levels.WIDTHS, *levels.HEIGHTS)
        return [*named, Option("W H", "", limits)]

    def apply(self, words: list[str]) -> None:
        if not is_numeric(words[0]):
            level = LEVELS[choose(words[0], self.options())]
            self.change(f"{level.width}x{level.height}", str(level.mines), "some")
            return
        if "x" in words[0]:
            words = words[0].split("x")
        width, height = levels.check_size(
            number(words, 0, "width", "20 10"), number(words, 1, "height", "20 10")
        )
        mines = self.app.settings["mines"]
        if mines not in DENSITIES:
            mines = str(levels.mines_at_density(width * height, self.level.mines, self.level.area))
        self.change(f"{width}x{height}", mines, self.app.settings["rewinds"])


class MinesMenu(_LevelMenu):
    title = "Mines"

    def facts(self) -> list[str]:
        level = self.level
        return [
            f"Now {level.mines} mines in {level.area} cells: a density of {level.mines / level.area:.1%}."
        ]

    def options(self) -> list[Option]:
        area = self.level.area
        modes = [
            Option(
                name[0].upper(), name, f"{density / 10:g}%: {levels.mines_at_density(area, density)} mines"
            )
            for name, density in DENSITIES.items()
        ]
        return [*modes, Option("a count", "", "from {} to {}".format(*levels.mine_limits(area)))]

    def apply(self, words: list[str]) -> None:
        settings = self.app.settings
        mines = (
            str(number(words, 0, "count", "35")) if is_numeric(words[0]) else choose(words[0], self.options())
        )
        self.change(settings["size"], mines, settings["rewinds"])


class RewindsMenu(_LevelMenu):
    title = "Rewind mines"

    def facts(self) -> list[str]:
        level = self.level
        facts = [
            f"Now {level.rewinds} beside {level.mines} mines: a density of {level.rewinds / level.area:.1%}.",
            "One does not lose the game: it covers its 5x5 chunk and shuffles the mines.",
        ]
        return facts + ["Only the rewind rules have them, with no-guess off."] * (
            not allows_rewinds(self.app.settings)
        )

    def options(self) -> list[Option]:
        mines = self.level.mines
        modes = [
            Option(mode[0].upper(), mode, str(levels.rewinds_in_mode(mode, mines))) for mode in REWIND_MODES
        ]
        return [*modes, Option("a count", "", f"from 0 to {levels.most_rewinds(mines)}")]

    def apply(self, words: list[str]) -> None:
        settings, mines = self.app.settings, self.level.mines
        rewinds = (
            str(number(words, 0, "count", "2")) if is_numeric(words[0]) else choose(words[0], self.options())
        )
        levels.check_rewinds(
            rewind_count(mines, rewinds), mines, RULES[settings["rules"]], settings["no-guess"] == "on"
        )
        self.change(settings["size"], settings["mines"], rewinds)


class RulesMenu(_LevelMenu):
    title = "Rules"

    def facts(self) -> list[str]:
        return [f"Now the {self.app.settings['rules']} rules."]

    def options(self) -> list[Option]:
        return [Option(name[0].upper(), name, rules.summary) for name, rules in RULES.items()]

    def apply(self, words: list[str]) -> None:
        self.app.remember({"rules": (name := choose(words[0], self.options()))})
        self.app.say(f"Now the {name} rules: {self.level.describe()}.")
