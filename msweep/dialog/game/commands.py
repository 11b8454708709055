"""A game takes these commands. Its buttons and its help list them in this order."""

from msweep.dialog.commands import MOVING, Command, Offer, Offers, Stage

OFFERS: Offers = {
    Command.OPEN: Offer("open", also="enter", when=Stage.PLAYING),
    Command.FLAG: Offer("flag", when=Stage.PLAYING),
    Command.QUESTION: Offer("mark", 0, when=Stage.PLAYING),
    **MOVING,
    Command.NEXT: Offer(when=Stage.IN_VIEW),
    Command.PREVIOUS: Offer(when=Stage.IN_VIEW),
    Command.UNDO: Offer("undo", 9, when=Stage.HIT),
    Command.HINT: Offer("hint", 6, when=Stage.IN_VIEW, labels={Stage.OVER: "why?"}),
    Command.ODDS: Offer("odds", 6, when=Stage.PLAYING | Stage.HIT),
    Command.PAUSE: Offer(
        "pause", 2, when=Stage.UNFINISHED, listed=Stage.PLAYING | Stage.PAUSED, labels={Stage.PAUSED: "go on"}
    ),
    Command.RESTART: Offer("restart", 3, "f2", labels={Stage.OVER: "new game"}),
    Command.GIVE_UP: Offer("give up", 1, when=Stage.UNFINISHED, labels={Stage.HIT: "show mines"}),
    Command.RETRY: Offer("try again", 4, when=Stage.OVER),
    Command.REVIEW: Offer("review", 8, when=Stage.OVER),
    Command.RACE: Offer("race", 6, when=Stage.OVER),
    Command.COPY: Offer("copy board", 5, when=Stage.OVER),
    Command.RENAME: Offer("name", 8, when=Stage.OVER),
    Command.LEVEL: Offer("level", 0, listed=Stage.PLAYING | Stage.OVER),
    Command.QUIT: Offer("quit", 9),
    Command.HELP: Offer("help", 7, listed=Stage.UNFINISHED),
    Command.FLAG_MODE: Offer(),
    Command.ZOOM_IN: Offer(also="="),
    Command.ZOOM_OUT: Offer(),
}
