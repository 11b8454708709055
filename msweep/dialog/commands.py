"""The commands of a game. The prompt, the keys, the action bar, the help and the settings all read this.

A new command is a row here, and a method under `@handlers.of(...)` in the game's page or its screen.
"""

from collections.abc import Callable, Mapping
from enum import Enum, Flag, auto
from functools import cache
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Stage(Flag):
    PLAYING = auto()
    HIT = auto()
    PAUSED = auto()
    OVER = auto()

    UNFINISHED = PLAYING | HIT | PAUSED
    IN_VIEW = PLAYING | HIT | OVER
    ALWAYS = UNFINISHED | OVER


class Row(NamedTuple):
    name: str  # at the prompt, and after `key.` in the settings
    typed: str  # its letter at the prompt, or a form such as `x y`; empty if only a key calls it
    key: str  # the default
    about: str  # in the help
    when: Stage = Stage.ALWAYS
    label: str = ""  # on the action bar; empty to stay off it
    rank: int = 0  # where the bar is short of room, the lowest goes first
    listed: Stage = Stage.ALWAYS  # of the stages that allow it, those in which the bar has it
    labels: Mapping[Stage, str] = {}  # where it means something else
    other_key: str = ""  # works too, unless it is bound to something
    mouse: str = ""  # in the help
    too_early: str = "this game is not over yet"


class Command(Enum):
    OPEN = Row("open", "x y", " ", "open, or chord", Stage.PLAYING, "open", 5, mouse="left click")
    FLAG = Row("flag", "x y F", "f", "flag", Stage.PLAYING, "flag", 5, mouse="right, or Alt+click")
    QUESTION = Row("question", "x y ?", "m", "question mark", Stage.PLAYING, "mark", 0)
    LEFT = Row("left", "", "h", "move")
    DOWN = Row("down", "", "j", "move")
    UP = Row("up", "", "k", "move")
    RIGHT = Row("right", "", "l", "move")
    NEXT = Row("next", "", "w", "along the frontier", Stage.IN_VIEW)
    PREVIOUS = Row("previous", "", "b", "along the frontier", Stage.IN_VIEW)
    UNDO = Row(
        "undo",
        "Z",
        "z",
        "undo a hit",
        Stage.HIT,
        "undo",
        9,
        too_early="there is nothing to undo: only a hit under the rewind rules can be undone",
    )
    GIVE_UP = Row(
        "give-up", "D", "d", "give up", Stage.UNFINISHED, "give up", 1, labels={Stage.HIT: "show mines"}
    )
    HINT = Row("hint", "H", "i", "hint; again for more", Stage.PLAYING | Stage.HIT, "hint", 6, other_key="H")
    ODDS = Row("odds", "O", "o", "odds on or off", Stage.PLAYING | Stage.HIT, "odds", 6)
    PAUSE = Row(
        "pause",
        "P",
        "p",
        "pause",
        Stage.UNFINISHED,
        "pause",
        2,
        listed=Stage.PLAYING | Stage.PAUSED,
        labels={Stage.PAUSED: "go on"},
    )
    RESTART = Row(
        "restart",
        "R",
        "r",
        "new game",
        label="restart",
        rank=3,
        labels={Stage.OVER: "new game"},
        mouse="the face",
    )
    RETRY = Row("try-again", "T", "t", "same board again", Stage.OVER, "try again", 7)
    REVIEW = Row("review", "V", "v", "review the game", Stage.OVER, "review", 8)
    QUIT = Row("quit", "Q", "q", "save and leave", label="quit", rank=9)
    HELP = Row("help", "?", "?", "this page", label="help", rank=7)
    LEVEL = Row("level", "", "s", "change the level", mouse="the level's name")
    FLAG_MODE = Row("flag-mode", "", "x", "swap the buttons", mouse="the switch")
    ZOOM_IN = Row("zoom-in", "", "+", "zoom in, out", other_key="=")
    ZOOM_OUT = Row("zoom-out", "", "-", "zoom in, out")

    @property
    def row(self) -> Row:
        return self.value

    @property
    def takes_cell(self) -> bool:
        return " " in self.row.typed

    def label(self, stage: Stage) -> str:
        return self.row.labels.get(stage, self.row.label)

    def rank(self, stage: Stage) -> int:
        """What has a special meaning just now is the last to leave the bar."""
        return 9 if stage in self.row.labels else self.row.rank


DEFAULT_KEYS = {command.row.name: command.row.key for command in Command}


def commands_by_key(keys: Mapping[str, str]) -> dict[str, Command]:
    """`keys` has the key in force for each command's name."""
    others = {command.row.other_key: command for command in Command if command.row.other_key}
    return others | {keys[command.row.name]: command for command in Command if command.row.name in keys}


@cache
def on_action_bar(stage: Stage) -> list[Command]:
    return [
        command for command in Command if command.row.label and stage & command.row.when & command.row.listed
    ]


class Handlers(dict[Command, Callable[[T], None]]):
    """The methods of one class that carry commands out."""

    def of(self, command: Command) -> Callable[[Callable[[T], None]], Callable[[T], None]]:
        def register(method: Callable[[T], None]) -> Callable[[T], None]:
            self[command] = method
            return method

        return register
