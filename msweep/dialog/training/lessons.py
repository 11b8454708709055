"""Each topic has a lesson: its idea in a sentence, and a worked example. The rules have one too."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.training.slides import Slide, Tone, after_moves, reasons_for, slide_on, solution
from msweep.engine.cells import cell_at
from msweep.engine.moves import Action, Move
from msweep.storage.training import PuzzleBoard
from msweep.training.dealing import deal_puzzle
from msweep.training.puzzles import GUESS, MISTAKES, Puzzle

MIXED, RUSH = "mixed", "rush"  # The player types these as they would a topic's name.


class Lesson(NamedTuple):
    summary: str  # For the list of topics.
    idea: str
    example_seed: int  # Chosen for dealing a clear example.


LESSONS = {
    "single": Lesson(
        "what one number settles",
        "If a number touches only as many covered cells as it needs, they are mines."
        " If it has all its flags, the rest are safe.",
        1,
    ),
    "1-1": Lesson(
        "two 1s that share a mine",
        "If one 1 touches all the covered cells of the 1 beside it, they share a mine."
        " So its other cells are safe.",
        4,
    ),
    "1-2": Lesson(
        "a 2 that needs one more",
        "The cells that a 2 shares with a 1 hold only one mine."
        " If the 2 has just one other cell, that is its second mine.",
        5,
    ),
    "1-2-1": Lesson(
        "mines face the 1s",
        "When 1-2-1 runs along a wall of covered cells, the mines face the 1s."
        " The cell that faces the 2 is safe.",
        7,
    ),
    "1-2-2-1": Lesson(
        "mines face the 2s",
        "When 1-2-2-1 runs along a wall of covered cells, the mines face the 2s."
        " The cells that face the 1s are safe.",
        3,
    ),
    "reduced": Lesson(
        "patterns hidden by flags",
        "Take off each number the flags that it touches."
        " A 2 with one flag acts as a 1, and a pattern appears.",
        2,
    ),
    "chain": Lesson(
        "three numbers or more",
        "Sometimes no two numbers are enough. Follow the mines from one number to the next,"
        " through the cells that they share.",
        2,
    ),
    "count": Lesson(
        "the mines that are left",
        "Near the end, the count of mines is a clue too. Compare the mines that the numbers need"
        " with those that are left.",
        3,
    ),
    GUESS: Lesson(
        "the least risk",
        "When nothing is safe, take the least risk. Look for a number that needs few mines"
        " among many cells, or go far from all numbers.",
        7,
    ),
    MISTAKES: Lesson(
        "from your own games",
        "These puzzles come from your games, just before a blunder or a needless guess.",
        8,
    ),
}

_RULES_BOARD = PuzzleBoard(
    "single",
    ("000001....", "000001....", "000112....", "0001......", "0002......", "0001......"),
    ("........*.", "......*...", "..........", "....*....*", "..........", "....*..*.."),
)
RULES = (
    "Some covered cells hide mines. Open all the other cells to win a game. Open a mine, and you lose.",
    "A number counts the mines in the eight cells around it, corners included.",
)


def rules_example() -> list[Slide]:
    """Teach the rules on a board that is always the same, so that the sentences can speak of its cells."""
    puzzle, flag, dig = Puzzle(_RULES_BOARD), Move(Action.FLAG, 4, 3), Move(Action.OPEN, 5, 3)
    start = slide_on(puzzle, Tone.LESSON, "", Remark(RULES[0]))
    flagged, opened = after_moves(start, flag), after_moves(start, flag, dig)
    around_the_two = (6, 1), (6, 2), (4, 3), (5, 3), (6, 3)
    count = Remark(f"{RULES[1]} Two of the shaded cells are mines.", ((5, 2),), shaded=around_the_two)
    mine = Remark(
        "This 1 touches only one covered cell, so that is a mine."
        " Flag it with a right click, or type its column, its row and F: 4 3 F",
        ((3, 2),),
        mines=((4, 3),),
    )
    safe = Remark(
        "This 1 has its mine under the flag, so its other cell is safe."
        " Open it with a click, or type its column and its row: 5 3",
        ((4, 2),),
        ((5, 3),),
    )
    clue = Remark(
        "Each cell that you open is a new clue. You can also play with keys: the arrows move,"
        " Space opens and F flags.",
        ((5, 3),),
    )
    return _numbered(
        "The rules",
        [
            start,
            start._replace(remark=count),
            start._replace(remark=mine, invites=flag),
            flagged._replace(remark=safe, invites=dig),
            opened._replace(remark=clue),
        ],
    )


def worked_example(topic: str) -> list[Slide]:
    """State the idea beside its numbers, and then prove the answer."""
    lesson = LESSONS[topic]
    puzzle = _example_puzzle(topic)
    idea = Remark(lesson.idea, tuple(map(cell_at, puzzle.proof.hardest.clues)) if puzzle.proof else ())
    slides = [slide_on(puzzle, Tone.LESSON, "", idea), *solution(puzzle)]
    if topic == MISTAKES:  # An invented blunder stands in for a real one.
        mine = cell_at(puzzle.mines[0])
        blunder = Remark(
            lesson.idea, mines=(mine,), fatal=mine, pointing=f"{lesson.idea} Say that you hit this mine."
        )
        slides = [slides[0]._replace(remark=blunder), *reasons_for(puzzle, mine)]
    return _numbered("Example", slides)


@cache
def _example_puzzle(topic: str) -> Puzzle:
    return deal_puzzle("1-2" if topic == MISTAKES else topic, LESSONS[topic].example_seed, "example")


def _numbered(name: str, slides: list[Slide]) -> list[Slide]:
    return [
        each._replace(heading=f"{name}, {place} of {len(slides)}") for place, each in enumerate(slides, 1)
    ]
