"""The stages of a game, and its commands in the order of its buttons and its help."""

from enum import Flag, auto

from msweep.dialog.commands import MOVING, Command, Offer, Offers


class GameStage(Flag):
    PLAYING = auto()
    HIT = auto()
    PAUSED = auto()
    OVER = auto()


PLAYING, HIT, PAUSED, OVER = GameStage.PLAYING, GameStage.HIT, GameStage.PAUSED, GameStage.OVER
_UNFINISHED = PLAYING | HIT | PAUSED
_IN_VIEW = PLAYING | HIT | OVER

OFFERS: Offers = {
    Command.OPEN: Offer("open", extra_keys="enter", enabled_in=PLAYING),
    Command.FLAG: Offer("flag", enabled_in=PLAYING),
    Command.QUESTION: Offer("mark", 0, enabled_in=PLAYING),
    **MOVING,
    Command.NEXT: Offer(enabled_in=_IN_VIEW),
    Command.PREVIOUS: Offer(enabled_in=_IN_VIEW),
    Command.UNDO: Offer("undo", 9, enabled_in=HIT),
    Command.HINT: Offer("hint", 6, enabled_in=PLAYING | HIT, stage_labels={OVER: "why?"}),
    Command.ODDS: Offer("odds", 6, enabled_in=PLAYING | HIT),
    Command.PAUSE: Offer(
        "pause", 2, enabled_in=_UNFINISHED, visible_in=PLAYING | PAUSED, stage_labels={PAUSED: "go on"}
    ),
    Command.RESTART: Offer("restart", 9, "f2", stage_labels={OVER: "new game"}),
    Command.GIVE_UP: Offer("give up", 9, enabled_in=_UNFINISHED, stage_labels={HIT: "show mines"}),
    Command.RETRY: Offer("try again", 4, enabled_in=OVER),
    Command.REVIEW: Offer("review", 8, enabled_in=OVER),
    Command.RACE: Offer("race", 6, enabled_in=OVER),
    Command.COPY: Offer("copy board", 5, enabled_in=OVER),
    Command.RENAME: Offer("name", 8, enabled_in=OVER),
    Command.INSPECT: Offer("inspect", 3, enabled_in=OVER),
    Command.LEVEL: Offer("level", 0, visible_in=PLAYING | OVER),
    Command.QUIT: Offer("quit", 9),
    Command.HELP: Offer("help", 7, visible_in=_UNFINISHED),
    Command.FLAG_MODE: Offer(),
    Command.ZOOM_IN: Offer(extra_keys="="),
    Command.ZOOM_OUT: Offer(),
}
