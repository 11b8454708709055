"""Each topic has a lesson: its idea in a sentence, and a worked example. The rules have one too."""

from __future__ import annotations

from typing import NamedTuple

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.training.slides import Slide, Tone, after_moves, game_of, solution
from msweep.engine.cells import cell_at
from msweep.engine.moves import Action, Move
from msweep.storage.training import PuzzleBoard
from msweep.training.dealing import deal_puzzle
from msweep.training.puzzles import GUESS, MISTAKES, Puzzle

MIXED = "mixed"  # The player types this for a round with no topic.


class Lesson(NamedTuple):
    summary: str  # The list of topics shows this.
    idea: str
    example_seed: int = 0


LESSONS = {
    "single": Lesson(
        "what one number settles",
        "If a number touches only as many covered cells as it needs, they are mines."
        " If it has all its flags, the rest are safe.",
    ),
    "1-1": Lesson(
        "two 1s that share a mine",
        "If one 1 touches all the covered cells of the 1 beside it, they share a mine."
        " So its other cells are safe.",
    ),
    "1-2": Lesson(
        "a 2 that needs one more",
        "The cells that a 2 shares with a 1 hold only one mine."
        " If the 2 has just one other cell, that is its second mine.",
    ),
    "1-2-1": Lesson(
        "mines face the 1s",
        "When 1-2-1 runs along a wall of covered cells, the mines face the 1s."
        " The cell that faces the 2 is safe.",
    ),
    "1-2-2-1": Lesson(
        "mines face the 2s",
        "When 1-2-2-1 runs along a wall of covered cells, the mines face the 2s."
        " The cells that face the 1s are safe.",
    ),
    "reduced": Lesson(
        "patterns hidden by flags",
        "Take off each number the flags that it touches."
        " A 2 with one flag acts as a 1, and a pattern appears.",
    ),
    "chain": Lesson(
        "three numbers or more",
        "Sometimes no two numbers are enough. Follow the mines from one number to the next,"
        " through the cells that they share.",
    ),
    "count": Lesson(
        "the mines that are left",
        "Near the end, the count of mines is a clue too. Compare the mines that the numbers need"
        " with those that are left.",
    ),
    GUESS: Lesson(
        "the least risk",
        "When nothing is safe, take the least risk. A number that needs few mines among many cells"
        " is a good neighbour.",
    ),
    MISTAKES: Lesson(
        "from your own games",
        "These puzzles come from your games, just before a blunder or a needless guess."
        " Each had a sure way on.",
    ),
}

_RULES_BOARD = PuzzleBoard(
    "single",
    ("000001....", "000001....", "000112....", "0001......", "0002......", "0001......"),
    ("........*.", "......*...", "..........", "....*....*", "..........", "....*..*.."),
)
_CORNER, _MINE, _FULL, _SAFE = (3, 2), (4, 3), (4, 2), (5, 3)
RULES = (
    "Some covered cells hide mines. Open all the other cells to win a game. Open a mine, and you lose.",
    "A number counts the mines in the eight cells around it, corners included. An empty cell has none.",
)


def rules_example() -> list[Slide]:
    """Teach the rules on a board that is always the same, so that the sentences can speak of its cells."""
    puzzle, flag = Puzzle(_RULES_BOARD), Move(Action.FLAG, *_MINE)
    start, flagged = (game_of(puzzle), None), after_moves(puzzle, flag)
    opened = after_moves(puzzle, flag, Move(Action.OPEN, *_SAFE))
    around = tuple((_CORNER[0] + dx, _CORNER[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
    steps = [
        (start, Remark(RULES[0])),
        (start, Remark(RULES[1], (_CORNER,), shaded=around)),
        (
            start,
            Remark(
                "This 1 touches only one covered cell, so its mine must be there.", (_CORNER,), mines=(_MINE,)
            ),
        ),
        (
            flagged,
            Remark("Mark a mine with a flag. Right-click it, or type its column, its row and F: 4 3 F"),
        ),
        (
            flagged,
            Remark(
                "This 1 touches that mine too. It has no other, so this cell is safe.", (_FULL,), (_SAFE,)
            ),
        ),
        (
            opened,
            Remark(
                "Open a safe cell to get a new clue. Click it, or type its column and its row: 5 3", (_SAFE,)
            ),
        ),
    ]
    return [
        Slide(Tone.LESSON, f"The rules, {place} of {len(steps)}", game, remark, outcome=outcome)
        for place, ((game, outcome), remark) in enumerate(steps, 1)
    ]


def worked_example(topic: str) -> list[Slide]:
    """State the idea beside its numbers, and then prove the answer. A 1-2 stands in for a real mistake."""
    lesson = LESSONS[topic]
    puzzle = deal_puzzle("1-2" if topic == MISTAKES else topic, lesson.example_seed, "example")
    numbers = tuple(map(cell_at, puzzle.proof.hardest.clues)) if puzzle.proof else ()
    slides = [Slide(Tone.LESSON, "", game_of(puzzle), Remark(lesson.idea, numbers)), *solution(puzzle)]
    return [
        slide._replace(heading=f"Example, {place} of {len(slides)}") for place, slide in enumerate(slides, 1)
    ]
