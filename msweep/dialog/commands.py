"""This is the table of commands. Every page's keys, buttons, typed words and help come from it.

A `Command` has one name and one key throughout the program. Each page lists the commands that it takes,
with an `Offer` that says how, and carries them out in its `actions` or in its screen's.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, Flag, auto
from typing import NamedTuple


class CommandRow(NamedTuple):
    name: str  # It is typed at the prompt, and follows `key.` in the settings.
    key: str  # This is the default. Without one, the command cannot be given a key.
    about: str  # The help shows this. Commands that say the same share a row there.
    typed: str = ""  # This letter, or a form such as `x y`, calls it at the prompt.
    mouse: str = ""  # The help names this way to do it with the mouse.
    also_typed: str = ""  # This letter calls it at the prompt too, but is not shown.


class Command(Enum):
    OPEN = CommandRow("open", " ", "open", "x y", "left click")
    FLAG = CommandRow("flag", "f", "flag", "x y F")
    QUESTION = CommandRow("question", "m", "question mark", "x y ?")
    LEFT = CommandRow("left", "h", "move")
    DOWN = CommandRow("down", "j", "move")
    UP = CommandRow("up", "k", "move")
    RIGHT = CommandRow("right", "l", "move")
    FIRST = CommandRow("first", "", "far moves", mouse="the wheel scrolls")
    LAST = CommandRow("last", "", "far moves")
    PAGE_UP = CommandRow("page-up", "", "far moves")
    PAGE_DOWN = CommandRow("page-down", "", "far moves")
    NEXT = CommandRow("next", "w", "along the frontier")
    PREVIOUS = CommandRow("previous", "b", "along the frontier")
    UNDO = CommandRow("undo", "z", "undo a hit", "Z")
    GIVE_UP = CommandRow("give-up", "d", "give up", "D")
    HINT = CommandRow("hint", "i", "hint; again for more", "i", also_typed="h")
    ODDS = CommandRow("odds", "o", "odds on or off", "O")
    PAUSE = CommandRow("pause", "p", "pause", "P")
    RESTART = CommandRow("restart", "r", "new game", "R", "the face")
    RETRY = CommandRow("try-again", "t", "try again, review", "T")
    REVIEW = CommandRow("review", "v", "try again, review", "V")
    RACE = CommandRow("race", "g", "race, share, name", "G")
    COPY = CommandRow("copy", "c", "race, share, name", "C")
    RENAME = CommandRow("name", "n", "race, share, name", "N")
    QUIT = CommandRow("quit", "q", "save and leave", "Q")
    HELP = CommandRow("help", "?", "this page", "?")
    LEVEL = CommandRow("level", "s", "level and rules", "S", "the level's name")
    FLAG_MODE = CommandRow("flag-mode", "x", "swap the buttons", mouse="the switch")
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

    @property
    def row(self) -> CommandRow:
        return self.value

    @property
    def takes_cell(self) -> bool:
        return " " in self.row.typed


class Stage(Flag):
    """Where a page stands, which decides the commands that it takes."""

    PLAYING = auto()
    HIT = auto()
    PAUSED = auto()
    OVER = auto()

    UNFINISHED = PLAYING | HIT | PAUSED
    IN_VIEW = PLAYING | HIT | OVER
    ALWAYS = UNFINISHED | OVER


class Offer(NamedTuple):
    """How one page offers one command."""

    label: str = ""  # The button says this. Without a label there is no button.
    rank: int = 5  # Where room is short, the button with the lowest rank is left out first.
    also: str = ""  # These keys work too, a space apart. They are characters, or names such as `page_up`.
    shown: str = ""  # The button names these keys in place of the command's own.
    when: Stage = Stage.ALWAYS
    listed: Stage = Stage.ALWAYS  # Of the stages that allow the command, these show its button.
    labels: Mapping[Stage, str] = {}  # In these stages the button says something else.

    def label_in(self, stage: Stage) -> str:
        """What the button says in `stage`, or "" if it is not shown then."""
        return self.labels.get(stage, self.label) if stage & self.when & self.listed else ""

    def rank_in(self, stage: Stage) -> int:
        """A button that has a special meaning just now is the last to be left out."""
        return 9 if stage in self.labels else self.rank


Offers = Mapping[Command, Offer]
Actions = dict[Command, Callable[[], object]]

LEAVE = Offer("quit", 9, "escape ctrl_d")
MOVING = {
    Command.LEFT: Offer(also="left"),
    Command.DOWN: Offer(also="down"),
    Command.UP: Offer(also="up"),
    Command.RIGHT: Offer(also="right"),
    Command.FIRST: Offer(also="home"),
    Command.LAST: Offer(also="end"),
    Command.PAGE_UP: Offer(also="page_up"),
    Command.PAGE_DOWN: Offer(also="page_down"),
}


def default_keys(commands: Iterable[Command]) -> dict[str, str]:
    return {command.row.name: command.row.key for command in commands if command.row.key}


DEFAULT_KEYS = default_keys(Command)


def commands_by_key(offers: Offers, keys: Mapping[str, str]) -> dict[str, Command]:
    """Map each key of a page to its command. `keys` has the key in force for each command's name."""
    others = {
        " " if key == "space" else key: command for command in offers for key in offers[command].also.split()
    }
    return others | {keys[command.row.name]: command for command in offers if command.row.name in keys}
