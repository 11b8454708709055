"""Dealt puzzles are checked from their JSON, by trying placings of mines and without the solver."""

import json
from functools import cache
from itertools import combinations

import pytest

from msweep import RefusedMoveError, solve
from msweep.dialog.training.slides import solution
from msweep.engine.moves import Action, Move
from msweep.solver.guess import best_move
from msweep.training.dealing import deal_puzzle
from msweep.training.puzzles import DEALT_TOPICS
from tests.solver.checker import NAMED, Checker, neighbours

SEEDS = range(12)


@cache
def dealt(topic, seed):
    return deal_puzzle(topic, seed, "0")


class Seen:
    """A puzzle as a stranger reads it."""

    def __init__(self, puzzle):
        self.json = json.loads(json.dumps(puzzle.as_json()))
        self.cells = {
            (x, y): char for y, row in enumerate(self.json["position"]) for x, char in enumerate(row)
        }
        self.flags = {cell for cell, char in self.cells.items() if char == "F"}
        self.unknown = {cell for cell, char in self.cells.items() if char in ".?"}
        self.checker = Checker(self.cells, self.json["total"], self.flags)
        self.numbers = [cell for cell in self.checker.numbers if neighbours(cell) & self.unknown]
        self.safe, self.mines = ({*map(tuple, self.json[key])} for key in ("safe", "mines"))

    def settled_by(self, numbers, counts=False):
        cells = self.unknown if counts else self.unknown & set().union(*map(neighbours, numbers))
        claims = ((cell, is_mine) for cell in cells for is_mine in (False, True))
        return {claim for claim in claims if self.checker.follows(numbers, counts, *claim, set(), self.flags)}

    def groups_that_settle(self, size):
        return [group for group in combinations(self.numbers, size) if self.settled_by(group)]

    def name_of(self, pair):
        """Return the name of two numbers side by side, as they stand and once their flags are taken off."""
        (x, y), other = pair
        needs = sorted(int(self.cells[cell]) - len(neighbours(cell) & self.flags) for cell in pair)
        is_reduced = any(neighbours(cell) & self.flags for cell in pair)
        return ("{}-{}".format(*needs) if other in ((x + 1, y), (x, y + 1)) else None), is_reduced


@pytest.mark.parametrize("topic", DEALT_TOPICS)
def test_the_answers_are_the_certain_cells_and_every_flag_can_be_proved(topic):
    for seed in SEEDS:
        seen = Seen(dealt(topic, seed))
        advice = solve(seen.json["position"], seen.json["total"])
        assert set("".join(seen.json["position"])) <= set("012345678.F")
        assert (seen.safe, seen.mines | seen.flags) == (set(advice.safe), set(advice.mines))
        assert not seen.mines & seen.flags and seen.unknown - seen.safe
        assert all(
            seen.checker.follows(seen.checker.numbers, False, flag, True, set(), set()) for flag in seen.flags
        )
        if topic != "guess":
            last = seen.json["proof"][-1]
            cell = tuple([*last["safe"], *last["mines"]][0])
            seen.checker.check(seen.json["proof"], cell, cell in seen.mines)


@pytest.mark.parametrize("topic", DEALT_TOPICS)
def test_the_topic_is_the_simplest_way_on(topic):
    for seed in SEEDS:
        seen = Seen(dealt(topic, seed))
        assert bool(seen.groups_that_settle(1)) == (topic == "single")
        if topic == "single":
            continue
        pairs = seen.groups_that_settle(2)
        names = set(map(seen.name_of, pairs))
        if topic in ("1-1", "1-2"):
            assert names == {(topic, False)}
        elif topic in NAMED:
            wall = [*map(tuple, seen.json["proof"][0]["numbers"])]
            assert [int(seen.cells[cell]) for cell in wall] == NAMED[topic]
            assert not any(neighbours(cell) & seen.flags for cell in wall)
            assert ("1-1", False) not in names
        elif topic == "reduced":
            assert names and names <= {("1-1", True), ("1-2", True)}
        else:
            assert not pairs
            assert bool(seen.settled_by(seen.numbers)) == (topic == "chain")
            assert bool(seen.safe | seen.mines) == (topic != "guess")


@pytest.mark.parametrize("topic", ["1-1", "1-2", "1-2-1", "1-2-2-1"])
def test_patterns_face_all_four_ways(topic):
    def facing(seed):
        step = dealt(topic, seed).as_json()["proof"][0]
        (x, y), (next_x, _) = step["numbers"][:2]
        cells = step["safe"] + step["mines"]
        side = sum(cell[0] - x for cell in cells) if x == next_x else sum(cell[1] - y for cell in cells)
        return x == next_x, side > 0

    assert len(set(map(facing, range(20)))) == 4


def test_single_numbers_ask_for_safe_cells_and_for_mines():
    assert {dealt("single", seed).proof.is_mine for seed in SEEDS} == {False, True}


@pytest.mark.parametrize("topic", DEALT_TOPICS)
def test_logic_judges_and_not_what_lies_under_the_cell(topic):
    puzzle = dealt(topic, 0)
    seen = Seen(puzzle)
    chances = solve(seen.json["position"], seen.json["total"]).probabilities
    least = min(chances[y][x] for x, y in seen.unknown)
    good = (
        {(x, y) for x, y in seen.unknown if chances[y][x] <= least + 0.05} if topic == "guess" else seen.safe
    )
    assert good < seen.unknown
    assert {cell for cell in seen.unknown if puzzle.is_right(Move(Action.OPEN, *cell))} == good
    assert {cell for cell in seen.unknown if puzzle.is_right(Move(Action.FLAG, *cell))} == seen.mines


def test_a_move_that_is_no_answer_is_refused():
    puzzle = dealt("reduced", 0)
    seen = Seen(puzzle)
    for move, cause in [
        (Move(Action.OPEN, *min(seen.flags)), "has a flag already"),
        (Move(Action.FLAG, *seen.numbers[0]), "is open already"),
        (Move(Action.QUESTION, *min(seen.unknown)), "no answer"),
    ]:
        with pytest.raises(RefusedMoveError, match=cause):
            puzzle.is_right(move)


def test_the_solvers_own_guess_is_always_a_right_answer():
    puzzles = [dealt("guess", seed) for seed in range(40)]
    assert all(best_move(puzzle.odds) in puzzle.best_guesses for puzzle in puzzles)


@pytest.mark.parametrize("topic", ["chain", "count"])
def test_a_dealt_proof_is_argued_forwards(topic):
    assert not any("uppose" in each.remark.text for seed in SEEDS for each in solution(dealt(topic, seed)))
