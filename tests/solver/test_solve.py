"""`msweep.solve` and `msweep solve`, with and without a total."""

import json
import random

import pytest

from msweep import BadBoardError, BadValueError, Field, Game, PositionError, State, solve
from msweep.engine import view
from msweep.engine.cells import MINE, cell_at
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.solver.observe import final_position, position_of_field
from msweep.solver.odds import analyse, percent
from msweep.solver.position import Position
from msweep.solver.summary import summarise
from tests.solver.test_odds import placings, scattered
from tests.solver.test_proofs import checker_for, odds_of
from tests.support.programs import run


def test_with_no_total_it_agrees_with_brute_force_over_every_total():
    chance = random.Random(0)
    for _ in range(40):
        rows = view.rows(scattered(chance, 5, 3, chance.randrange(6), chance.randrange(6, 10)))
        covered = placings(rows, 0)[0]
        fitting = [mines for total in range(len(covered) + 1) for mines in placings(rows, total)[1]]
        weight = sum(0.25 ** len(mines) for mines in fitting)
        advice = solve(rows)
        assert advice.safe == [cell for cell in covered if not any(cell in mines for mines in fitting)]
        assert advice.mines == [cell for cell in covered if all(cell in mines for mines in fitting)]
        for x, y in covered:
            share = sum(0.25 ** len(mines) for mines in fitting if (x, y) in mines) / weight
            assert advice.probabilities[y][x] == pytest.approx(share)
        assert not advice.exact
        assert "20%" in advice.notes[0]


def test_rows_and_text_give_the_same_advice():
    advice = solve(["F1.r?"], mines=1)
    assert advice == solve("\ufeff# a comment\r\nf 1 . r ?\r\n", 1)
    assert advice == ([(4, 0)], [], [], [[0.5, None, 0.5, None, 0]], (4, 0), True, ["F1.r?"], [])


def test_it_takes_the_rows_of_a_game_in_any_state():
    game = Game.from_field(Field.parse("*...*.R"))
    game.open(1, 0), game.flag(5, 0), game.open(0, 0)
    assert (game.state, solve(game.rows(), 2).safe) == (State.HIT, [(2, 0)])
    game.give_up()
    advice = solve(game.rows(), 2)
    assert advice.position == ["@1..*XR"]
    assert advice[:3] == ([(2, 0), (3, 0), (5, 0)], [(4, 0)], [(6, 0)])


@pytest.mark.parametrize(
    ("rows", "mines", "error"),
    [
        (None, 1, BadValueError),
        (b"1.", 1, BadValueError),
        ([[1, 0]], 1, BadValueError),
        ("1.", -1, BadValueError),
        ("1.", "1", BadValueError),
        ("1.", 3, BadValueError),
        ([], 1, BadBoardError),
        (["1..", "1."], 1, BadBoardError),
        (["1.%", "1.."], 1, BadBoardError),
        ("2.", None, PositionError),
        ("1.", 2, PositionError),
        (["."] * 256, 1, PositionError),
    ],
)
def test_each_mistake_has_its_public_error(rows, mines, error):
    with pytest.raises(error):
        solve(rows, mines)


@pytest.mark.parametrize("seed", range(5))
def test_estimates_add_up_to_the_total_and_claim_nothing_false(seed, monkeypatch):
    field = scattered(random.Random(seed), 20, 14, 78, 60 + 20 * seed)
    rows, mines = view.rows(field), set(field.cells_with(MINE))
    exact = analyse(Position(rows, 78))
    monkeypatch.setattr("msweep.solver.odds.WORK_LIMIT", 0)
    rough = analyse(Position(rows, 78))
    assert (exact.exact, rough.exact) == (True, False)
    assert sum(rough.chances.values()) == pytest.approx(78, abs=1e-6)
    assert sum(abs(rough.chances[i] - p) for i, p in exact.chances.items()) < 0.1 * len(exact.chances)
    for odds in rough, analyse(Position(rows)):
        assert mines.isdisjoint(cell_at(i) for i, p in odds.chances.items() if p == 0)
        assert mines.issuperset(cell_at(i) for i, p in odds.chances.items() if p == 1)


def test_a_rewind_mine_is_never_the_best_cell_where_that_can_be_told():
    opening = [Step(0, Move(Action.OPEN, 1, 0))]
    recording = Recording(Setup.of_board(Field.parse("R...*."), RULES["rewind"]), opening)
    game = recording.run()
    assert solve(game.rows(), 1).best == (5, 0)
    for position in final_position(recording), position_of_field(game.field):
        advice = summarise(analyse(position))
        assert (advice.rewinds, advice.best) == ([(0, 0)], (5, 0))
    cleared = Recording(Setup.of_board(Field.parse("...*R"), RULES["rewind"]), opening)
    advice = summarise(analyse(final_position(cleared)))
    assert (advice.safe, advice.rewinds, advice.best) == ([], [(4, 0)], None)


@pytest.mark.parametrize("size", [(1, 6), (6, 1), (4, 3), (6, 6)])
def test_no_row_of_a_game_is_taken_for_a_title_or_for_labels(size):
    chance = random.Random(0)
    for _ in range(60):
        mines = chance.randrange(1, 4)
        game = Game.from_field(scattered(chance, *size, mines, chance.randrange(size[0] * size[1] - mines)))
        if chance.random() < 0.5:
            game.give_up()
        assert solve(game.rows(), mines).position == game.rows()


def test_only_a_certain_cell_is_given_no_chance_of_a_mine(tmp_path):
    (tmp_path / "grid").write_text("\n".join(["1.1" + "." * 27, *["." * 30] * 59]))
    assert "with less than a 0.1% chance of a mine" in run("solve", tmp_path / "grid", "--mines", 2).out
    assert "with a 0.0% chance of a mine" in run("solve", tmp_path / "grid", "--mines", 1).out
    assert [percent(chance) for chance in (0, 1e-9, 0.5, 1 - 1e-9, 1)] == [0, 1, 50, 99, 100]


@pytest.fixture
def solving(tmp_path):
    def solving(rows, *options):
        (tmp_path / "grid").write_text(rows.replace(" ", "\n"))
        return run("solve", tmp_path / "grid", *options)

    return solving


def test_the_json_has_exactly_these_keys(solving):
    keys = "safe mines rewinds probabilities best exact position notes total proof"
    assert set(json.loads(solving("1.1..", "--json").out)) == set(keys.split())


def test_it_proves_the_simplest_safe_cell_and_its_output_reads_back(solving, tmp_path):
    out = solving("11r1. ...rr rrrr0 rrr..").out
    assert "# Why (3, 3) is safe:\n# - (3, 3) is safe, and so is (4, 3): the 0 at (4, 2) has no mines" in out
    (tmp_path / "pasted").write_text(out)
    assert run("solve", tmp_path / "pasted").out == out


@pytest.mark.parametrize("total", [None, 4])
@pytest.mark.parametrize("rows", ["1F1F.. rrr12. ...r..", "F...r. 121r1F rrrr.. ..rrrr"])
def test_why_proves_each_certain_cell_and_no_other(solving, rows, total):
    odds, mines = odds_of(rows, total), ["--mines", total] if total else []
    for index, chance in odds.chances.items():
        x, y = cell = cell_at(index)
        proof = json.loads(solving(rows, "--json", "--why", f"{x},{y}", *mines).out)["proof"]
        assert (proof is None) == (0 < chance < 1)
        if proof:
            checker = checker_for(odds)
            checker.given.discard(cell)
            checker.check(proof, cell, chance == 1)
        else:
            assert f"# {cell} cannot be known" in solving(rows, "--why", f"{x},{y}", *mines).out


def test_with_no_safe_cell_there_is_no_proof(solving):
    assert json.loads(solving("1.r.", "--json").out)["proof"] is None
    assert "Why" not in solving("1.r.").out


@pytest.mark.parametrize(
    ("why", "fault"),
    [
        ("3", "is no cell"),
        ("", "is no cell"),
        ("5,0", "use 0 to 4"),
        ("0,1", "row 1 is out of range"),
        ("0,0", "is open"),
    ],
)
def test_why_needs_a_covered_cell(solving, why, fault):
    result = solving("1.1..", "--why", why)
    assert (result.returncode, result.out, result.err.count("\n")) == (2, "", 1) and fault in result.err
