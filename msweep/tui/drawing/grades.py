"""A review's timeline has a column for each move. Where moves share a column, the worst one shows."""

from collections.abc import Sequence

from msweep.review.grades import Grade
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import BLACK
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas, Style

# The grades run from best to worst. Each has a sign, so that it can be told without colour.
_SIGNS = {
    Grade.SAFE: ("", 0x5F9E3A),
    Grade.GUESS: ("g", 0x40C4FF),
    Grade.REWIND: ("r", 0xCE93F8),
    Grade.RISKY: ("?", 0xFFE54B),
    Grade.NEEDLESS: ("!", 0xFF9830),
    Grade.BLUNDER: ("X", 0xFF4040),
}
_BADNESS = {grade: rank for rank, grade in enumerate(_SIGNS)}
_MOST_COLUMNS_PER_MOVE = 4


def grade_style(look: Look, grade: Grade) -> Style:
    return look.style(BLACK, _SIGNS[grade][1], BOLD, REVERSE)


def columns_of(grades: Sequence[Grade], width: int) -> list[range]:
    """Return the moves that each column stands for."""
    count = len(grades)
    if not count:
        return []
    width = count * min(_MOST_COLUMNS_PER_MOVE, width // count) if count <= width else width
    starts = [column * count // width for column in range(width)]
    return [
        range(start, max(start + 1, end)) for start, end in zip(starts, [*starts[1:], count], strict=True)
    ]


def worst_of(grades: Sequence[Grade], moves: range) -> int:
    return max(moves, key=lambda move: _BADNESS[grades[move]])


def draw_timeline(canvas: Canvas, look: Look, box: Box, grades: Sequence[Grade], shown: int) -> None:
    theme, before = look.theme, None
    for x, moves in enumerate(columns_of(grades, box.width), box.left):
        grade = grades[worst_of(grades, moves)]
        sign, colour = _SIGNS[grade]
        is_first, before = moves != before, moves
        text = sign if is_first else ""
        if shown in moves:
            canvas.put(
                box.top,
                x,
                (text or look.glyphs.more[0]) if is_first else " ",
                look.style(BLACK, theme.cursor, BOLD, REVERSE | BOLD),
            )
        elif grade is Grade.SAFE:
            canvas.put(box.top, x, look.glyphs.track, look.style(colour, theme.ground))
        else:
            canvas.put(box.top, x, text or " ", look.style(BLACK, colour, BOLD, BOLD))


def draw_legend(canvas: Canvas, look: Look, y: int, x: int, grades: Sequence[Grade]) -> None:
    """Draw the sign and the count of each grade that the game has."""
    for grade, (sign, _) in _SIGNS.items():
        if count := grades.count(grade):
            x = canvas.put(y, x, f" {sign or ' '} ", grade_style(look, grade))
            x = canvas.put(y, x, f" {count} {grade.value}  ", look.comment)
