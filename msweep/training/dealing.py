"""Find puzzles by dealing small boards and playing them, until a position fits the topic."""

from __future__ import annotations

from collections.abc import Iterator

from msweep.engine.cells import FLAG, MINE, OPEN, STRIDE, byte_table, cell_at, index_of, neighbour_sums
from msweep.engine.dealer import Dice, places_for_mines
from msweep.engine.field import Field
from msweep.engine.levels import Level
from msweep.review.grades import RISKY_MARGIN
from msweep.solver.groups import forwards
from msweep.solver.guess import best_guess
from msweep.solver.logic import Knowledge
from msweep.solver.masks import around, lane_members, lanes_at, lanes_of, mask_at, mask_of, members, union
from msweep.solver.steps import NAMED, WALLS, Clues, Pattern, ProofStep, cells_of, pairs, singles, walls
from msweep.solver.tosses import is_coin_toss
from msweep.training.puzzles import GUESS, Puzzle, board_of
from msweep.training.work import Work, finish

WIDTH, HEIGHT = 10, 6  # Leaves room for large tiles and some text in an 80x24 window.
# These topics turn up more readily with fewer or more mines than the usual.
_MINES = {"single": 10, "1-2-1": 11, "1-2-2-1": 11, "chain": 15}
_USUAL_MINES = 13
# A game is given up at more flags than these, as they seldom leave a pattern as it stands.
_MOST_FLAGS = {pattern.value: 3 for pattern in NAMED}
_FEWEST_UNKNOWN = 8  # With fewer cells to choose from, a puzzle could be answered without a look.
_FEWEST_OPEN = 15
_MOST_MINES_TO_COUNT = 5
_MOST_NUMBERS = 4  # A longer chain is too much to hold in mind.
_POOR_GUESS = 0.15  # A puzzle about guessing has a cell that is this much riskier than the best.
_CLOSE_CALL = 0.01  # No cell's risk comes this close to the line between right and wrong.
_BOARD = mask_at(index_of(x, y) for x in range(WIDTH) for y in range(HEIGHT))
_BOARD_LANES = lanes_of(_BOARD)
_IS_OPEN = byte_table(lambda byte: byte == OPEN)


def deal_puzzle(topic: str, seed: int, purpose: str) -> Puzzle:
    """The same three arguments give the same puzzle."""
    return finish(dealing(topic, seed, purpose))


def dealing(topic: str, seed: int, purpose: str) -> Work[Puzzle]:
    dice = Dice(seed, f"{topic} {purpose}")
    # A wide board has more patterns one way than the other, so the way is chosen first.
    along, across = dice.pick([1, STRIDE], 2)
    across *= dice.pick([1, -1], 1)[0]
    # The first step after an opening is always a flag, so half of the single numbers must ask for more.
    needs_safe_cell = topic == "single" and dice.below(2) == 0
    level = Level(WIDTH, HEIGHT, _MINES.get(topic, _USUAL_MINES), 0)
    shapes = list(_wall_shapes(topic, along, across))
    while True:
        yield
        first = index_of(dice.below(WIDTH), dice.below(HEIGHT))
        mines = dice.pick(places_for_mines(level, first), level.mines)
        dealt = mask_at(mines)
        if shapes and not any(dealt & area == wanted for area, wanted in shapes):
            continue
        for field, known in _play(mines, first, dice, _MOST_FLAGS.get(topic, level.mines)):
            puzzle = Puzzle(board_of(field, topic)) if _may_teach(topic, known) else None
            if puzzle and (puzzle.safe or not needs_safe_cell) and _teaches(puzzle, along):
                return puzzle


def _wall_shapes(topic: str, along: int, across: int) -> Iterator[tuple[int, int]]:
    """For each place of a 1-2-1 or a 1-2-2-1, yield the cells around it and the mines that they must hold.

    Few deals have such a wall, and this test is far quicker than playing them.
    """
    for needs, opposite in (wall for pattern, wall in WALLS.items() if pattern.value == topic):
        for start in members(_BOARD):
            numbers = {start + place * along: need for place, need in enumerate(needs)}
            if not mask_at(numbers) & ~_BOARD:
                mines = (number + across for number, need in numbers.items() if need == opposite)
                yield union(map(around, numbers)), mask_at(mines)


def _play(
    mines_dealt: list[int], first: int, dice: Dice, most_flags: int
) -> Iterator[tuple[Field, Knowledge]]:
    """Yield the positions of one game. Only single numbers set flags, so every flag can be proved."""
    field, safe = Field.from_mines(WIDTH, HEIGHT, map(cell_at, mines_dealt)), [first]
    counts, flagged = neighbour_sums(lanes_at(mines_dealt)), 0
    while True:
        for cell in safe:
            field.flood(*cell_at(cell))
        opened = int.from_bytes(field.cells.translate(_IS_OPEN), "little")
        known = Knowledge(opened, counts & opened * 0xF, _BOARD_LANES ^ opened ^ flagged, flagged)
        if known.unknown.bit_count() < _FEWEST_UNKNOWN:
            return
        if known.numbered.bit_count() >= _FEWEST_OPEN:
            yield field, known
        found, mines = known.from_single_numbers()
        if (flagged := flagged | mines).bit_count() > most_flags:
            return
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
    """A quick test that takes no count. It passes only if no other kind of step would do just as well."""
    if any(known.from_single_numbers()) != (topic == "single"):
        return False
    if topic == "count" and _USUAL_MINES - known.mines.bit_count() > _MOST_MINES_TO_COUNT:
        return False
    clues, flags = known.clues(), mask_of(known.mines)
    if topic == "single":
        return 0 < 3 * _settled(list(singles(clues))).bit_count() <= cells_of(clues).bit_count()
    by_pairs = [step._replace(known_mines=flags) for step in pairs(clues)]
    if topic in ("chain", "count", GUESS):
        return bool(clues) and not by_pairs
    if topic == "reduced":
        return bool(by_pairs) and all(step.is_reduced for step in by_pairs + _walls(clues, flags))
    pattern = Pattern(topic)
    if pattern not in WALLS:
        return _are_all(pattern, by_pairs) and not _walls(clues, flags)
    # A wall has a 1-2 at each end, and looking for those first saves time.
    if sum(_are_all(Pattern.ONE_TWO, [step]) for step in by_pairs) < 2:
        return False
    found = _walls(clues, flags)
    return (
        _are_all(pattern, found)
        and all(map(_is_straight, found))
        and not _settled(by_pairs) & ~_settled(found)
        # Players find a 1-1 sooner than a wall, so none may offer another way on.
        and not any(_are_all(Pattern.ONE_ONE, [step]) for step in by_pairs)
    )


def _walls(clues: Clues, flags: int) -> list[ProofStep]:
    return [step._replace(known_mines=flags) for step in walls(clues)]


def _are_all(pattern: Pattern, steps: list[ProofStep]) -> bool:
    """Tell whether there are steps, and all of them are this pattern as it stands."""
    return bool(steps) and all(step.pattern is pattern and not step.is_reduced for step in steps)


def _settled(steps: list[ProofStep]) -> int:
    return union(step.settled for step in steps)


def _is_straight(wall: ProofStep) -> bool:
    """Tell whether the covered cells of a wall lie in one line, as the pattern is usually drawn."""
    columns, rows = zip(*map(cell_at, members(cells_of(wall.clues))), strict=True)
    return len(set(columns)) == 1 or len(set(rows)) == 1


def _teaches(puzzle: Puzzle, along: int) -> bool:
    """Tell whether one short step of the puzzle's topic is the simplest way on, and lies the chosen way."""
    if puzzle.topic == GUESS:
        return _is_a_fair_guess(puzzle)
    if 2 * len(puzzle.safe) > len(puzzle.risks) or not (proof := puzzle.proof):
        return False
    numbers = sorted(proof.hardest.clues)
    if proof.hardest.pattern in NAMED and numbers[1] - numbers[0] != along:
        return False
    if proof.topic != puzzle.topic or len(proof.steps) > 1 or len(numbers) > _MOST_NUMBERS:
        return False
    may_need_supposing = proof.hardest.pattern is Pattern.CHAIN or proof.hardest.mines_otherwise
    return not may_need_supposing or bool(forwards(proof.hardest, 1 << proof.cell))


def _is_a_fair_guess(puzzle: Puzzle) -> bool:
    if puzzle.safe or puzzle.mines or 3 * len(puzzle.best_guesses) > len(puzzle.risks):
        return False
    extra = [risk - puzzle.risks[puzzle.best_guesses[0]] for risk in puzzle.risks.values()]
    if max(extra) < _POOR_GUESS or any(abs(each - RISKY_MARGIN) <= _CLOSE_CALL for each in extra):
        return False
    # The review finds no fault with a coin toss or the solver's own guess, so neither may be a wrong answer.
    wrong, guess = puzzle.risks.keys() - puzzle.best_guesses, best_guess(puzzle.odds)
    return not (guess and guess.cell in wrong) and not any(is_coin_toss(puzzle.odds, cell) for cell in wrong)
