"""How to play, for a newcomer."""

from msweep.dialog.app import Page

HOW_TO_PLAY = [
    "Open every cell that has no mine. A number counts the mines among its eight",
    "neighbours. Flags are your own notes of where the mines must be.",
    "",
    "Click to open a cell, and right-click to flag it. A click on a number with",
    "all its flags set opens the rest around it (a chord). Or press an arrow key:",
    "Space opens, f flags, and ? lists all the keys.",
    "",
    "Or type a move and Enter. x is the column and y the row, both from 0:",
    "  x y      open, or chord        x y F    flag or unflag",
    "  l x y    read a cell out       i  o     a hint; the odds",
    "  d  r     give up; start over   p  z     pause; undo after a hit",
    "  s  q     level and rules; save and leave",
    "  t  v  g  after the end: the same board again; review it; race its ghost",
    "",
    "No number counts a rewind mine. Opening one covers and shuffles the 5x5 cells",
    "around it, and you play on. To spot one: a zero opens all its neighbours, so",
    "a cell that it leaves covered, with no flag on it, is a rewind mine.",
    "",
    "New to the game? T in the menu teaches it with small puzzles.",
]


class ManualPage(Page):
    title = "How to play"

    def facts(self) -> list[str]:
        return HOW_TO_PLAY
