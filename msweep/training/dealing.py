"""This module finds puzzles by dealing small boards and playing them, until a position fits the topic."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import count

from msweep.engine import view
from msweep.engine.cells import FLAG, MINE, STRIDE, cell_at, index_of
from msweep.engine.dealer import Dice, places_for_mines
from msweep.engine.field import Field
from msweep.engine.levels import Level
from msweep.review.grades import RISKY_MARGIN
from msweep.solver.logic import Knowledge
from msweep.solver.masks import lane_members, lanes_at, mask_of, members, union
from msweep.solver.position import Position
from msweep.solver.steps import NAMED, WALLS, Clues, Pattern, ProofStep, cells_of, pairs, singles, walls
from msweep.training.puzzles import GUESS, Puzzle, board_of

WIDTH, HEIGHT = 10, 6  # This size leaves room for large tiles and some text in an 80x24 window.
_MINES = {"single": 10, "1-2-1": 11, "1-2-2-1": 12}  # Walls of small numbers are rare among more mines.
_USUAL_MINES = 13
_FEWEST_UNKNOWN = 8  # With fewer cells to choose from, a puzzle could be answered without a look.
_MOST_NUMBERS = 4  # A longer chain cannot be explained in a sentence.
_POOR_GUESS = 0.15  # A puzzle about guessing has a cell that is this much riskier than the best.
_CLOSE_CALL = 0.01  # No cell's risk comes this close to the line between right and wrong.


def deal_puzzle(topic: str, seed: int, purpose: str) -> Puzzle:
    """The same three arguments give the same puzzle."""
    dice = Dice(seed, f"{topic} {purpose}")
    level = Level(WIDTH, HEIGHT, _MINES.get(topic, _USUAL_MINES), 0)
    positions = (position for _ in count() for position in _play(level, dice))
    candidates = (Puzzle(board_of(field, topic)) for field, known in positions if _may_teach(topic, known))
    return next(filter(_CHECKS.get(topic, _is_proved_by_its_topic), candidates))


def _play(level: Level, dice: Dice) -> Iterator[tuple[Field, Knowledge]]:
    """Deal a board and yield its positions. Only single numbers set flags, so every flag can be proved."""
    field = Field(level.width, level.height)
    safe = [index_of(dice.below(level.width), dice.below(level.height))]
    for mine in dice.pick(places_for_mines(level, safe[0]), level.mines):
        field.cells[mine] = MINE
    flagged = 0
    while True:
        for cell in safe:
            field.flood(*cell_at(cell))
        known = Knowledge.of(Position(view.rows(field)))
        known.settle(0, flagged)
        yield field, known
        found, mines = known.from_single_numbers()
        flagged |= mines
        for mine in lane_members(mines):
            field.cells[mine] |= FLAG
        safe = lane_members(found)
        if not found and not mines:
            # Where single numbers stick, play goes on as a lucky player would.
            choices = members(cells_of(known.clues()))
            if not (choices := [cell for cell in choices if not field.cells[cell] & MINE]):
                return
            safe = dice.pick(choices, 1)


def _may_teach(topic: str, known: Knowledge) -> bool:
    """This quick test takes no count. It passes only if no other kind of step would do just as well."""
    if known.unknown.bit_count() < _FEWEST_UNKNOWN or any(known.from_single_numbers()) != (topic == "single"):
        return False
    clues, flags = known.clues(), mask_of(known.mines)
    if topic == "single":
        return 0 < 3 * _settled(list(singles(clues))).bit_count() <= cells_of(clues).bit_count()
    by_pairs, by_walls = (
        [step._replace(known_mines=flags) for step in find(clues)] for find in (pairs, walls)
    )
    if topic in ("chain", "count", GUESS):
        return bool(clues) and not by_pairs
    if topic == "reduced":
        return bool(by_pairs) and all(step.is_reduced for step in by_pairs + by_walls)
    pattern = Pattern(topic)
    steps = by_walls if pattern in WALLS else by_walls + by_pairs
    is_alone = bool(steps) and all(step.pattern is pattern and not step.is_reduced for step in steps)
    return is_alone and all(map(_is_straight, by_walls)) and not _settled(by_pairs) & ~_settled(steps)


def _settled(steps: list[ProofStep]) -> int:
    return union(step.settled for step in steps)


def _is_straight(wall: ProofStep) -> bool:
    """Tell whether the covered cells of a wall lie in one line, as the pattern is usually drawn."""
    columns, rows = zip(*map(cell_at, members(cells_of(wall.clues))), strict=True)
    return len(set(columns)) == 1 or len(set(rows)) == 1


def _is_proved_by_its_topic(puzzle: Puzzle) -> bool:
    if (proof := puzzle.proof) is None or proof.topic != puzzle.topic or len(proof.steps) > 1:
        return False
    step = proof.steps[0]
    is_short = step.pattern is Pattern.COUNT or len(step.clues) <= _MOST_NUMBERS
    return is_short and 2 * len(puzzle.safe) <= len(puzzle.risks)


def _is_a_fair_guess(puzzle: Puzzle) -> bool:
    if puzzle.safe or puzzle.mines or 3 * len(puzzle.best_guesses) > len(puzzle.risks):
        return False
    extra = [risk - puzzle.risks[puzzle.best_guesses[0]] for risk in puzzle.risks.values()]
    return max(extra) >= _POOR_GUESS and all(abs(each - RISKY_MARGIN) > _CLOSE_CALL for each in extra)


_CHECKS: dict[str, Callable[[Puzzle], bool]] = {GUESS: _is_a_fair_guess}
