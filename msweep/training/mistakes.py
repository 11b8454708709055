"""Make puzzles of the player's own blunders and needless guesses. The journals are only read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from heapq import nlargest
from operator import ne

from msweep.engine.cells import EXPLODED, REWIND, SPENT, index_of
from msweep.engine.errors import MsweepError
from msweep.engine.moves import Action
from msweep.engine.recording import Recording
from msweep.review.game import Review
from msweep.review.grades import Grade, GradedMove
from msweep.storage import games
from msweep.storage.files import JOURNAL_SUFFIX
from msweep.storage.spoilers import UnfinishedGames
from msweep.training.puzzles import MISTAKES, Puzzle, board_of

_MOST_GAMES = 500
_NEARLY_EQUAL_CELLS = 8


def own_mistakes(most_moves: int) -> Iterator[Puzzle | None]:
    """Yield mistakes, the newest first, and None for each pause, until about `most_moves` are graded."""
    names = games.names()
    yield None
    journals = (name for name in names if name.endswith(JOURNAL_SUFFIX))
    found: list[Puzzle] = []
    unfinished = UnfinishedGames()
    for name in nlargest(_MOST_GAMES, journals):  # A journal's name begins with its date.
        yield None
        with suppress(MsweepError):  # The history warns of a journal that cannot be read.
            recording = games.load(games.path_of(name))
            is_secret = unfinished.on_board_of(recording)
            for puzzle in () if is_secret else _mistakes_in(recording, most_moves):
                yield None
                if puzzle and not is_like_any(puzzle, found):
                    found.append(puzzle)
                    yield puzzle
            if (most_moves := most_moves - len(recording.steps)) <= 0:
                return


def is_like_any(puzzle: Puzzle, others: Iterable[Puzzle]) -> bool:
    return any(_are_nearly_equal(puzzle, other) for other in others)


def _are_nearly_equal(one: Puzzle, other: Puzzle) -> bool:
    """Tell whether two mistakes teach the same cell of one board, or their positions differ in few cells."""
    is_same_lesson = one.proof and other.proof and one.proof.cell == other.proof.cell
    if one.board.layout == other.board.layout and (
        is_same_lesson or one.board.mistake == other.board.mistake
    ):
        return True
    cells, other_cells = ("/".join(each.board.rows) for each in (one, other))
    allowed = min(_NEARLY_EQUAL_CELLS, sum(map(str.isdigit, cells)) // 2)
    return len(cells) == len(other_cells) and sum(map(ne, cells, other_cells)) <= allowed


def _mistakes_in(recording: Recording, most_moves: int) -> Iterator[Puzzle | None]:
    """Yield a game's mistakes, the last first."""
    review = Review(recording)
    while not review.done and review.steps_graded < most_moves:
        yield None
        review.grade_next()
    for move in reversed(review.moves):
        if move.exact and move.grade in (Grade.BLUNDER, Grade.NEEDLESS) and not move.opening:
            yield _puzzle_before(move, review)


def _puzzle_before(move: GradedMove, review: Review) -> Puzzle | None:
    """A puzzle must follow from its board alone, whatever else the player knew at the time."""
    known = review.observer.position_at(move.step)
    field = deepcopy(review.observer.timeline.game.field)
    for cell in field.indices_with(REWIND):  # No logic can find a hidden rewind mine, so it is taken away.
        if field.cells[cell] != SPENT and cell not in known.known_rewinds:
            field.cells[cell] &= ~REWIND
    chord = move.cell if move.action is Action.CHORD else None
    puzzle = Puzzle(board_of(field, MISTAKES, move.riskiest, chord))
    if known.known_mines and not _shows_the_mistake(puzzle, move):
        for cell in known.known_mines:  # These had gone off, and were covered again by an undo.
            field.cells[cell] = EXPLODED
        puzzle = Puzzle(board_of(field, MISTAKES, move.riskiest, chord))
    return puzzle if _shows_the_mistake(puzzle, move) else None


def _shows_the_mistake(puzzle: Puzzle, move: GradedMove) -> bool:
    """A blunder needs a certain mine or a certainly wrong flag. For a guess, any safe cell will do."""
    if not (puzzle.odds.exact and puzzle.proof):
        return False
    return move.grade is Grade.NEEDLESS or puzzle.proof.cell in (
        index_of(*move.riskiest),
        *puzzle.misleading_flags,
    )
