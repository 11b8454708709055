"""The trainer's stages and commands. The buttons and the help list the commands in this order."""

from enum import Flag, auto

from msweep.dialog.commands import MOVING, TOP_PRIORITY, Command, Offer, Offers


class TrainingStage(Flag):
    PLANNING = auto()
    ASKING = auto()
    EXPLAINING = auto()
    SCORED = auto()  # A rush is over, and its score is on show.


PLANNING, ASKING = TrainingStage.PLANNING, TrainingStage.ASKING
EXPLAINING, SCORED = TrainingStage.EXPLAINING, TrainingStage.SCORED

_ANSWERING = {
    Command.OPEN: Offer("open", extra_keys="enter", enabled_in=ASKING),
    Command.FLAG: Offer("flag", enabled_in=ASKING),
    **MOVING,
    Command.NEXT: Offer(enabled_in=ASKING),
    Command.PREVIOUS: Offer(enabled_in=ASKING),
}
_STEPPING = {
    Command.GO_ON: Offer(
        "next",
        TOP_PRIORITY,
        key_label="enter",
        enabled_in=EXPLAINING | SCORED,
        stage_labels={SCORED: "misses"},
    ),
    Command.GO_BACK: Offer("back", 4, enabled_in=EXPLAINING),
    Command.SKIP: Offer("skip", 6, enabled_in=EXPLAINING),
}
_ANALYSE = Offer("analyse", 3, about="analyse the answered puzzle")
_VIEWING = {Command.FLAG_MODE: Offer(), Command.ZOOM_IN: Offer(extra_keys="="), Command.ZOOM_OUT: Offer()}

ROUND_OFFERS: Offers = {
    **_ANSWERING,
    **_STEPPING,
    # One click too many on "next" lands on the button that takes its place, which must not be the hint.
    Command.EXAMPLE: Offer("example", 4, enabled_in=ASKING),
    Command.HINT: Offer("hint", 7, enabled_in=ASKING | EXPLAINING, stage_labels={EXPLAINING: "why?"}),
    Command.ANALYSE: _ANALYSE,
    Command.TOPICS: Offer("topics", 3, enabled_in=ASKING | EXPLAINING),
    Command.QUIT: Offer("quit", 8, about="leave"),
    Command.HELP: Offer("help", 2, enabled_in=ASKING | EXPLAINING),
    **_VIEWING,
}
RUSH_OFFERS: Offers = {
    **_ANSWERING,
    **_STEPPING,
    Command.ANALYSE: _ANALYSE._replace(enabled_in=EXPLAINING),
    Command.RESTART: Offer("again", 7, enabled_in=EXPLAINING | SCORED, about="another rush"),
    Command.TOPICS: Offer("topics", 3, enabled_in=EXPLAINING | SCORED),
    Command.QUIT: Offer("quit", 8, stage_labels={ASKING: "stop"}, about="stop the rush, or leave"),
    Command.HELP: Offer("help", 2, visible_in=EXPLAINING | SCORED),
    **_VIEWING,
}
TOPICS_OFFERS: Offers = {
    Command.GO_ON: Offer("go on", TOP_PRIORITY, "enter space", key_label="enter"),
    Command.UP: MOVING[Command.UP],
    Command.DOWN: MOVING[Command.DOWN],
    Command.QUIT: Offer("quit", 8),
}
