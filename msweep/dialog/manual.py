"""How to play."""

from msweep.dialog.app import Page

HOW_TO_PLAY = [
    "Open every cell that has no mine. A number counts the mines among its eight",
    "neighbours. Flags are your own notes of where the mines must be.",
    "",
    "Type a move and Enter. x is the column and y the row, both from 0:",
    "  x y      open; on a number with all its flags set, open the rest (a chord)",
    "  x y F    flag or unflag; x y ? sets a question mark",
    "  H  O     a hint that says why; the odds of every cell",
    "  P  Z     pause; undo after a hit",
    "  D  R  Q  give up; start over; leave, with the game saved",
    "",
    "Or click: left opens, right flags. Or press an arrow key: Space opens,",
    "f flags, and ? lists all the keys.",
    "",
    "Rewind mines are not counted by the numbers. One does not lose the game:",
    "it covers the 5x5 cells around it and shuffles their mines. A cell that",
    "stays covered when the cascade opens all around it is a rewind mine.",
]


class ManualPage(Page):
    title = "How to play"

    def facts(self) -> list[str]:
        return HOW_TO_PLAY
