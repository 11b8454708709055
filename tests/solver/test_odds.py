import json
import random
import subprocess
import sys
from itertools import combinations

import pytest

from bench.strength import play, wilson_interval, wins
from msweep import Field, Game
from msweep.engine import view
from msweep.engine.cells import MINE, OPEN, cell_at, index_of
from msweep.solver.guess import best_move
from msweep.solver.odds import analyse
from msweep.solver.position import Position, PositionError
from tests.support import winmine
from tests.support.programs import failure, report, run


def near(cell):
    return {(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {cell}


def placings(rows, total):
    cells = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}
    covered = [cell for cell, char in cells.items() if char in ".F?"]
    numbers = [(near(cell), int(char)) for cell, char in cells.items() if char.isdigit()]
    every = map(set, combinations(covered, total))
    return covered, [mines for mines in every if all(len(mines & around) == n for around, n in numbers)]


def scattered(chance, width, height, mines, opened):
    """Numbers anywhere, as no cascade would leave them."""
    cells = chance.sample([(x, y) for x in range(width) for y in range(height)], mines + opened)
    field = Field.from_mines(width, height, cells[:mines])
    for cell in cells[mines:]:
        field.cells[index_of(*cell)] = OPEN
    return field


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_brute_force_on_possible_and_impossible_positions(seed):
    chance = random.Random(seed)
    for _ in range(40):
        mines = chance.randrange(6)
        rows = view.rows(
            scattered(chance, *chance.choice([(5, 4), (10, 2), (1, 20)]), mines, chance.randrange(4, 12))
        )
        rows = [
            "".join(chance.choice("F?r12") if chance.random() < 0.04 else char for char in row)
            for row in rows
        ]
        total = mines + chance.choice([0, 0, 0, 1])
        covered, fitting = placings(rows, total)
        if not fitting:
            with pytest.raises(PositionError, match="impossible"):
                analyse(Position(rows, total))
            continue
        odds = analyse(Position(rows, total))
        right = {index_of(*cell): sum(cell in each for each in fitting) / len(fitting) for cell in covered}
        assert odds.chances == pytest.approx(right, abs=1e-12)
        assert (odds.safe, odds.mines) == tuple([i for i, p in right.items() if p == sure] for sure in (0, 1))


def test_agrees_with_ms_toollib_on_expert_positions():
    pytest.importorskip("ms_toollib")
    positions = [p for seed in range(6) for p in play(Game.new("expert", "classic", seed))][::2]
    boards = [[[10 if char == "." else int(char) for char in row] for row in p.rows] for p in positions]
    code = "import sys, json, ms_toollib as m;"
    code += "print(json.dumps([m.cal_probability_onboard(b, 99)[0] for b in json.load(sys.stdin)]))"
    answers = json.loads(
        subprocess.check_output([sys.executable, "-c", code], input=json.dumps(boards).encode())
    )
    assert len(answers) > 30
    for position, theirs in zip(positions, answers, strict=True):
        ours = analyse(position).chances
        assert ours == pytest.approx({i: theirs[cell_at(i)[1]][cell_at(i)[0]] for i in ours}, abs=1e-9)


def test_a_position_too_hard_to_count_calls_nothing_safe_that_is_not():
    field = scattered(random.Random(1), 30, 30, 270, 280)
    seen = report("solve", "-", "--mines", 270, typed="\n".join(view.rows(field)))
    mines = set(field.cells_with(MINE))
    assert seen["exact"] is False
    assert seen["safe"]
    assert mines.isdisjoint(map(tuple, seen["safe"]))
    assert mines.issuperset(map(tuple, seen["mines"]))
    assert sum(row.count(0) for row in seen["probabilities"]) == len(seen["safe"])


def test_the_mine_total_counts_and_flags_do_not():
    seen = report("solve", "-", "--mines", 1, typed="Position 1\nF 1 . r ?\n")
    assert (seen["probabilities"], seen["safe"], seen["best"]) == (
        [[0.5, None, 0.5, None, 0]],
        [[4, 0]],
        [4, 0],
    )
    assert report("solve", "-", "--mines", 2, typed="F1.r?")["mines"] == [[4, 0]]
    assert "0 | 50  - 50  -  S | 0" in run("solve", "-", "--mines", 1, typed="F1.r?").out
    assert report("solve", "-", typed="F1.r?")["exact"] is False


@pytest.mark.parametrize(
    ("text", "mines", "cause"),
    [
        ("..3.", 3, "the 3 at (2, 0) has too few covered neighbours"),
        ("1.0..1.", 2, "the 1 at (0, 0) and the 0 at (2, 0) cannot all be right"),
        ("1..\n...", 4, "no placing of 4 mines"),
        ("1.\n4.\n..", 4, "the 1 at (0, 0) and the 4 at (0, 1)"),
        (".\n" * 256, 1, "255 rows"),
    ],
    ids=range(5),
)
def test_an_impossible_position_names_what_clashes(text, mines, cause):
    assert cause in failure("solve", "-", "--mines", mines, typed=text)


def test_a_saved_game_or_dump_is_solved_from_what_is_open_alone(home):
    assert {
        p for row in report("solve", "-", typed=bytes(winmine.block()))["probabilities"] for p in row
    } == {10 / 81}
    out = run("play", "--rules", "classic", "--seed", 3, typed="9 5\n").out
    (journal,) = (home / "games").iterdir()
    typed = "\n".join([line for line in out.splitlines() if "|" in line][-10:])
    assert report("solve", journal) == report("solve", "-", "--mines", 35, typed=typed)


def most_wins(cells, fitting):
    """By trying every order of play, with no shortcuts."""
    return 1 if len(fitting) == 1 else max(wins_from(cell, cells, fitting) for cell in cells)


def wins_from(cell, cells, fitting):
    outcomes = {}
    for mines in fitting:
        if cell not in mines:
            outcomes.setdefault(len(mines & near(cell)), []).append(mines)
    return sum(most_wins([other for other in cells if other != cell], part) for part in outcomes.values())


def test_the_guess_in_a_small_endgame_is_the_best_there_is():
    chance, guesses = random.Random(1), 0
    while guesses < 40:
        rows = view.rows(scattered(chance, 5, 2, 3, 3))
        covered, fitting = placings(rows, 3)
        odds = analyse(Position(rows, 3))
        if len(fitting) > 2 and not odds.safe:
            guesses += 1
            assert wins_from(cell_at(best_move(odds)), covered, fitting) == most_wins(covered, fitting)


def test_the_solver_wins_most_beginner_games():
    assert sum(wins("beginner", seed) for seed in range(100)) >= 85
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
