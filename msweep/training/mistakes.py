"""This module makes puzzles of the player's own blunders and needless guesses. It only reads journals."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from heapq import nlargest

from msweep.engine.cells import EXPLODED, REWIND, SPENT, index_of
from msweep.engine.errors import MsweepError
from msweep.engine.recording import Recording
from msweep.review.game import Review
from msweep.review.grades import Grade, GradedMove
from msweep.storage import games
from msweep.storage.files import JOURNAL_SUFFIX
from msweep.training.puzzles import MISTAKES, Puzzle, board_of

_MOST_GAMES = 500


def own_mistakes(most_moves: int) -> Iterator[Puzzle]:
    """Yield mistakes, the newest first, until about `most_moves` moves of the stored games are graded."""
    names = (name for name in games.names() if name.endswith(JOURNAL_SUFFIX))
    seen = set()
    for name in nlargest(_MOST_GAMES, names):  # A journal's name begins with its date.
        with suppress(MsweepError):  # The history warns of a journal that cannot be read.
            recording = games.load(games.path_of(name))
            for puzzle in _mistakes_in(recording, most_moves):
                if puzzle.board.rows not in seen:
                    seen.add(puzzle.board.rows)
                    yield puzzle
            if (most_moves := most_moves - len(recording.steps)) <= 0:
                return


def _mistakes_in(recording: Recording, most_moves: int) -> Iterator[Puzzle]:
    """Yield a game's mistakes, the last first. An unassisted game that may go on gives nothing away."""
    review = Review(recording)
    game = review.final_game
    if not (game.over or recording.assisted or EXPLODED in game.field.cells):
        return
    while not review.done and review.steps_graded < most_moves:
        review.grade_next()
    for move in reversed(review.moves):
        is_mistake = move.exact and move.grade in (Grade.BLUNDER, Grade.NEEDLESS)
        if is_mistake and (puzzle := _puzzle_before(move, review)):
            yield puzzle


def _puzzle_before(move: GradedMove, review: Review) -> Puzzle | None:
    """A puzzle must follow from its board alone, whatever else the player knew at the time."""
    known = review.observer.position_at(move.step)
    field = deepcopy(review.observer.timeline.game.field)
    for cell in field.indices_with(REWIND):  # No logic can find a hidden rewind mine, so it is taken away.
        if field.cells[cell] != SPENT and cell not in known.known_rewinds:
            field.cells[cell] &= ~REWIND
    puzzle = Puzzle(board_of(field, MISTAKES, move.riskiest))
    if known.known_mines and not _shows_the_mistake(puzzle, move):
        for cell in known.known_mines:  # These had gone off, and were covered again by an undo.
            field.cells[cell] = EXPLODED
        puzzle = Puzzle(board_of(field, MISTAKES, move.riskiest))
    return puzzle if _shows_the_mistake(puzzle, move) else None


def _shows_the_mistake(puzzle: Puzzle, move: GradedMove) -> bool:
    is_proved = index_of(*move.riskiest) in puzzle.mines if move.grade is Grade.BLUNDER else bool(puzzle.safe)
    return is_proved and puzzle.odds.exact
