"""The trainer takes these commands. The buttons and the help list them in this order."""

from msweep.dialog.commands import MOVING, Command, Offer, Offers, Stage

# The trainer gives the stages of a game meanings of its own.
ASKING, EXPLAINING, CHOOSING = Stage.PLAYING, Stage.HIT, Stage.OVER

OFFERS: Offers = {
    Command.OPEN: Offer("open", also="enter", when=ASKING),
    Command.FLAG: Offer("flag", when=ASKING),
    **MOVING,
    Command.NEXT: Offer(when=ASKING),
    Command.PREVIOUS: Offer(when=ASKING),
    Command.GO_ON: Offer("next", 9, shown="enter", when=EXPLAINING | CHOOSING, labels={CHOOSING: "go on"}),
    Command.GO_BACK: Offer("back", 4, when=EXPLAINING),
    Command.SKIP: Offer("skip", 6, when=EXPLAINING),
    # One click too many on "next" lands on the button that takes its place, which must not be the hint.
    Command.EXAMPLE: Offer("example", 4, when=ASKING),
    Command.HINT: Offer("hint", 7, when=ASKING | EXPLAINING, labels={EXPLAINING: "why?"}),
    Command.TOPICS: Offer("topics", 3, when=ASKING | EXPLAINING),
    Command.QUIT: Offer("quit", 8),
    Command.HELP: Offer("help", 2, when=ASKING | EXPLAINING),
    Command.FLAG_MODE: Offer(),
    Command.ZOOM_IN: Offer(also="="),
    Command.ZOOM_OUT: Offer(),
}
