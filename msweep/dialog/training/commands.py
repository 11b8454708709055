"""The trainer takes these commands. The buttons and the help list them in this order."""

from enum import Flag, auto

from msweep.dialog.commands import MOVING, Command, Offer, Offers


class TrainingStage(Flag):
    ASKING = auto()
    EXPLAINING = auto()
    CHOOSING = auto()


ASKING, EXPLAINING, CHOOSING = TrainingStage.ASKING, TrainingStage.EXPLAINING, TrainingStage.CHOOSING

OFFERS: Offers = {
    Command.OPEN: Offer("open", extra_keys="enter", enabled_in=ASKING),
    Command.FLAG: Offer("flag", enabled_in=ASKING),
    **MOVING,
    Command.NEXT: Offer(enabled_in=ASKING),
    Command.PREVIOUS: Offer(enabled_in=ASKING),
    Command.GO_ON: Offer(
        "next", 9, key_label="enter", enabled_in=EXPLAINING | CHOOSING, stage_labels={CHOOSING: "go on"}
    ),
    Command.GO_BACK: Offer("back", 4, enabled_in=EXPLAINING),
    Command.SKIP: Offer("skip", 6, enabled_in=EXPLAINING),
    # One click too many on "next" lands on the button that takes its place, which must not be the hint.
    Command.EXAMPLE: Offer("example", 4, enabled_in=ASKING),
    Command.HINT: Offer("hint", 7, enabled_in=ASKING | EXPLAINING, stage_labels={EXPLAINING: "why?"}),
    Command.TOPICS: Offer("topics", 3, enabled_in=ASKING | EXPLAINING),
    Command.QUIT: Offer("quit", 8),
    Command.HELP: Offer("help", 2, enabled_in=ASKING | EXPLAINING),
    Command.FLAG_MODE: Offer(),
    Command.ZOOM_IN: Offer(extra_keys="="),
    Command.ZOOM_OUT: Offer(),
}
