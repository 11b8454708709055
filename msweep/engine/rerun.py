"""Makes a recording's moves again, quickly: the largest journal has a million and a half."""

from collections.abc import Iterable

from msweep.engine.cells import FLAG, MARKS, OPEN, QUESTION, index_of
from msweep.engine.game import Game
from msweep.engine.moves import Action, Layout, Move, State
from msweep.engine.progress import unfinished_cell


def make_moves(game: Game, steps: Iterable[tuple[int, Move, Layout | None]]) -> None:
    """As `game.play` for each step, but a mark that can change only its own byte is written directly.

    That is several times as fast, and few other moves can be repeated for long.
    """
    field, cells, flag, question = game.field, game.field.cells, Action.FLAG, Action.QUESTION
    only_opening = game.rules._replace(win_needs_flags=False)
    covered_safe: int | None = index_of(0, 0)
    marks_are_free = False
    for _, move, dealt in steps:
        action, x, y = move
        mark = FLAG if action is flag else QUESTION if action is question else 0
        if mark and marks_are_free and 0 <= x < field.width and 0 <= y < field.height:
            byte = cells[index := index_of(x, y)]
            if not byte & OPEN:
                cells[index] = byte & ~MARKS | mark & ~byte
                continue
        game.play(move, dealt)
        marks_are_free = False
        if mark and (game.state is State.PLAYING or (game.state is State.READY and game.rules.flag_first)):
            # While a safe cell is covered, no flag can win.
            covered_safe = unfinished_cell(field, only_opening, covered_safe or index_of(0, 0))
            marks_are_free = covered_safe is not None
