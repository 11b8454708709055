"""The table of commands, from which every page's keys, buttons, typed words and help come.

A `Command` has one name and one key throughout the program. Each page lists the commands that it takes,
with an `Offer` that says how, and carries them out in its `actions` or in its screen's.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, Flag
from typing import NamedTuple


class CommandRow(NamedTuple):
    name: str  # Typed at the prompt, and written after `key.` in the settings.
    key: str  # The default. A command without one cannot be given a key.
    about: str  # Commands that say the same here share a row of the help.
    typed: str = ""  # A letter, or a form such as `x y`, that calls it at the prompt.
    mouse: str = ""
    also_typed: str = ""  # A second letter for the prompt, which is not shown.


class Command(Enum):
    OPEN = CommandRow("open", " ", "open", "x y", "left click")
    FLAG = CommandRow("flag", "f", "flag", "x y F")
    QUESTION = CommandRow("question", "m", "question mark", "x y ?")
    LEFT = CommandRow("left", "h", "move")
    DOWN = CommandRow("down", "j", "move")
    UP = CommandRow("up", "k", "move")
    RIGHT = CommandRow("right", "l", "move")
    FIRST = CommandRow("first", "", "jump, or turn a page", mouse="the wheel scrolls")
    LAST = CommandRow("last", "", "jump, or turn a page")
    PAGE_UP = CommandRow("page-up", "", "jump, or turn a page")
    PAGE_DOWN = CommandRow("page-down", "", "jump, or turn a page")
    NEXT = CommandRow("next", "w", "next cell to solve")
    PREVIOUS = CommandRow("previous", "b", "next cell to solve")
    UNDO = CommandRow("undo", "z", "undo a hit", "Z")
    GIVE_UP = CommandRow("give-up", "d", "give up", "D")
    HINT = CommandRow("hint", "i", "hint, then its steps", "i", also_typed="h")
    ODDS = CommandRow("odds", "o", "odds on or off", "O")
    PAUSE = CommandRow("pause", "p", "pause", "P")
    RESTART = CommandRow("restart", "r", "new game", "R", "the face")
    RETRY = CommandRow("try-again", "t", "try again, review", "T")
    REVIEW = CommandRow("review", "v", "try again, review", "V")
    RACE = CommandRow("race", "g", "race, copy, rename", "G")
    COPY = CommandRow("copy", "c", "race, copy, rename", "C")
    RENAME = CommandRow("name", "n", "race, copy, rename", "N")
    QUIT = CommandRow("quit", "q", "save and leave", "Q")
    HELP = CommandRow("help", "?", "this page", "?")
    LEVEL = CommandRow("level", "s", "level and rules", "S", "the level's name")
    FLAG_MODE = CommandRow("flag-mode", "x", "flag mode on or off", mouse="the switch")
    ZOOM_IN = CommandRow("zoom-in", "+", "zoom in, out")
    ZOOM_OUT = CommandRow("zoom-out", "-", "zoom in, out")
    FASTER = CommandRow("faster", "+", "play faster, slower")
    SLOWER = CommandRow("slower", "-", "play faster, slower")
    PLAY_ON = CommandRow("play-on", "p", "play on from here")
    SUMMARY = CommandRow("summary", "s", "show the summary")
    STALL = CommandRow("stall", "n", "go to the next stall", mouse="a stall on the timeline")
    CLICKS = CommandRow("clicks", "c", "mark the wasted clicks")
    PAR = CommandRow("par", "a", "play the par solution")
    NEXT_TAB = CommandRow("next-tab", "", "show the next tab")
    GO_ON = CommandRow("go-on", "n", "next step or puzzle", "N", "a click on the board")
    GO_BACK = CommandRow("back", "u", "one step back", "U")
    SKIP = CommandRow("skip", "s", "skip the steps", "S")
    EXAMPLE = CommandRow("example", "e", "a worked example", "E")
    TOPICS = CommandRow("topics", "t", "choose a topic", "T", "the topic's name")
    INSPECT = CommandRow("inspect", "e", "inspect the memory", "E")
    STEP_BACK = CommandRow("step-back", ",", "one move back, on", ",")
    STEP_ON = CommandRow("step-on", ".", "one move back, on", ".")
    NEXT_MINE = CommandRow("next-mine", "n", "go to the next mine", "N")
    GO_TO = CommandRow("go-to", "g", "go to a cell or address", "G")
    SWITCH_VIEW = CommandRow("switch-view", "", "bytes or tiles")
    ANALYSE = CommandRow("analyse", "y", "analyse the position", "Y")
    COVER = CommandRow("cover", ".", "covered", "x y .")
    UNKNOWN = CommandRow("unknown", "r", "open, number unknown", "x y r", "middle click")
    TOTAL = CommandRow("mines", "m", "mine total", "M", "the counter")
    RESIZE = CommandRow("size", "s", "size", "S", "the title")
    CLEAR = CommandRow("clear", "x", "cover every cell", "X")
    BEST = CommandRow("best", "g", "the best move, and why", "G")
    REDO = CommandRow("redo", "y", "redo", "Y")

    @property
    def row(self) -> CommandRow:
        return self.value

    @property
    def takes_cell(self) -> bool:
        return " " in self.row.typed


class Offer(NamedTuple):
    """How one page offers one command. The stages are the page's own, and None stands for all of them."""

    label: str = ""  # Without one there is no button.
    priority: int = 5  # Where room is short, the button with the lowest is left out first.
    extra_keys: str = ""  # A space apart: characters, or names such as `page_up`.
    key_label: str = ""  # The keys that the button names in place of the command's own.
    enabled_in: Flag | None = None
    visible_in: Flag | None = None  # Of the stages that enable the command, those that show its button.
    stage_labels: Mapping[Flag, str] = {}
    about: str = ""  # What the help says here, in place of the command's own words.

    def is_enabled(self, stage: Flag | None) -> bool:
        return _is_among(stage, self.enabled_in)

    def label_in(self, stage: Flag | None) -> str:
        """Return "" where there is no button."""
        if not (self.is_enabled(stage) and _is_among(stage, self.visible_in)):
            return ""
        return self.stage_labels.get(stage, self.label) if stage else self.label

    def priority_in(self, stage: Flag | None) -> int:
        """A button that has a special meaning just now is the last to be left out."""
        return TOP_PRIORITY if stage in self.stage_labels else self.priority


def _is_among(stage: Flag | None, stages: Flag | None) -> bool:
    return stage is None or stages is None or stage in stages


Offers = Mapping[Command, Offer]
Actions = dict[Command, Callable[[], object]]

TOP_PRIORITY = 9
LEAVE = Offer("quit", TOP_PRIORITY, "escape ctrl_d")
MOVING = {
    Command.LEFT: Offer(extra_keys="left"),
    Command.DOWN: Offer(extra_keys="down"),
    Command.UP: Offer(extra_keys="up"),
    Command.RIGHT: Offer(extra_keys="right"),
    Command.FIRST: Offer(extra_keys="home"),
    Command.LAST: Offer(extra_keys="end"),
    Command.PAGE_UP: Offer(extra_keys="page_up"),
    Command.PAGE_DOWN: Offer(extra_keys="page_down"),
}


def default_keys(commands: Iterable[Command]) -> dict[str, str]:
    return {command.row.name: command.row.key for command in commands if command.row.key}


DEFAULT_KEYS = default_keys(Command)


def commands_by_key(offers: Offers, keys: Mapping[str, str]) -> dict[str, Command]:
    """Map each key of a page to its command. `keys` has the key in force for each command's name."""
    others = {
        " " if key == "space" else key: command
        for command in offers
        for key in offers[command].extra_keys.split()
    }
    return others | {keys[command.row.name]: command for command in offers if command.row.name in keys}
