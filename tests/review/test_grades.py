"""The grades of chords, coin tosses, the solver's own guesses and opening gambles."""

import random
from collections import Counter

import pytest

from msweep import solve
from msweep.dialog.advice.grade_words import grade_remarks
from msweep.dialog.advice.guess_words import why_best, why_safest
from msweep.engine.cells import MINE, cell_at, index_of
from msweep.engine.levels import LEVELS, Level
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.review import risk
from msweep.review.evidence import proof_of
from msweep.review.grades import Grade, Grader
from msweep.solver import guess
from msweep.solver.odds import analyse
from msweep.solver.position import Position
from msweep.solver.tosses import is_coin_toss
from tests.review.player import Player, board, graded, recorded, timed
from tests.solver.checker import Checker
from tests.solver.test_odds import near


def last_move(recording):
    """Return the last move, its proof, and its headline."""
    grader = Grader(recording)
    move = grader.grade(len(recording.steps) - 1)
    odds = grader.odds_before(move.step)
    return move, proof_of(move, odds), grade_remarks(move, odds)[0].text


def lucky_players(seeds, width=6, height=4):
    """Yield a player again after each lucky click, once few enough cells are covered for brute force."""
    for seed in seeds:
        chance = random.Random(seed)
        player = Player(Setup.dealt(Level(width, height, chance.randint(4, 6), 0), RULES["classic"], seed))
        while not player.game.over:
            if len(player.covered) <= 12:
                yield player, chance
            player.play(Move(Action.OPEN, *chance.choice(sorted(set(player.covered) - player.holding(MINE)))))


LONE_ONE = board("*...* ..... ....* ....* .....", "classic")


@pytest.mark.parametrize(("flag", "survival"), [("0 0", 21 / 25 / 8), ("2 2", 21 / 25)])
def test_a_chord_on_a_lone_one_hits_seven_times_in_eight(flag, survival):
    recording = recorded(LONE_ONE, f"1 1, {flag} f, 1 1")
    move, _, said = last_move(recording)
    assert (move.risk, move.least, move.grade, move.exact) == (7 / 8, 1 / 8, Grade.RISKY, True)
    assert "a risky guess: its risk was 88% across seven cells" in said
    assert graded(recording).survival == pytest.approx(survival)


def test_every_chord_has_the_risk_the_grade_and_the_proof_that_brute_force_gives():
    met = Counter()
    for player, chance in lucky_players(range(60)):
        seen, risks, placings = player.seen, player.risks(), player.placings()
        for number in (cell for cell, shown in seen.items() if shown in "123"):
            covered = sorted(near(number) & risks.keys())
            doubtful = [cell for cell in covered if risks[cell] < 1]
            flags = [cell for cell in covered if risks[cell] == 1]
            if not doubtful or len(flags) == int(seen[number]):
                continue
            flags += chance.sample(doubtful, int(seen[number]) - len(flags))
            moves = [*(Move(Action.FLAG, *flag) for flag in flags), Move(Action.CHORD, *number)]
            steps = player.recording.steps + [Step(99_000, move) for move in moves]
            move, proof, said = last_move(player.recording._replace(steps=steps))
            hits = sum(not mines.issuperset(flags) for mines in placings)
            assert (move.risk, move.grade is Grade.BLUNDER) == (hits / len(placings), hits == len(placings))
            if move.grade is not Grade.BLUNDER:
                met["above its riskiest cell"] += move.risk > risks[move.riskiest]
            elif wrong := [flag for flag in flags if not risks[flag]]:
                assert (
                    cell_at(proof.cell) in wrong
                    and f"the flag at {cell_at(proof.cell)} was on a safe" in said
                )
                given = [flag for flag in flags if risks[flag] == 1]
                checker = Checker(seen | dict.fromkeys(flags, "F"), player.game.level.mines, given)
                checker.check(proof.as_json(), cell_at(proof.cell), False)
                met["a wrong flag"] += 1
            else:
                assert proof is None and "its flags cannot all be right" in said
                met["no proof"] += 1
    assert len(+met) == 3, met


def test_a_chord_that_trusts_a_flag_on_a_known_rewind_mine_is_a_blunder():
    move, proof, said = last_move(recorded("...*. .R..*", "0 0, 1 1 f, 2 0"))
    assert (move.grade, cell_at(proof.cell)) == (Grade.BLUNDER, (1, 1))
    assert "the flag at (1, 1) was on a rewind mine" in said


def test_a_chord_that_is_too_hard_to_count_gets_an_estimate(monkeypatch):
    monkeypatch.setattr(risk, "WORK_LIMIT", -1)
    move, _, said = last_move(recording := recorded(LONE_ONE, "1 1, 3 3, 0 0 f, 1 1"))
    assert (move.exact, "estimated risk" in said) == (False, True)
    assert move.risk == pytest.approx(1 - Grader(recording).odds_before(3).chances[index_of(0, 0)])


def is_a_hidden_swap(player, placings, cell):
    """Tell whether one set of cells can always trade its mines, with no number that could show it."""
    covered = set(player.covered)

    def is_hidden(mines, swap):
        twin = mines ^ swap
        others = covered - mines - twin
        return twin in placings and all(len(mines & near(at)) == len(twin & near(at)) for at in others)

    swaps = (placings[0] ^ other for other in placings)
    fixed = (
        swap for swap in swaps if cell in swap and len({frozenset(swap & each) for each in placings}) == 2
    )
    return any(all(is_hidden(mines, swap) for mines in placings) for swap in fixed)


def test_a_coin_toss_is_a_guess_whenever_it_is_taken():
    met = Counter()
    for player, _ in lucky_players(range(120)):
        odds = analyse(Position(player.game.rows(), player.game.level.mines))
        if even := [index for index, chance in odds.chances.items() if chance == 0.5]:
            placings = player.placings()
        for index in even:
            is_toss = is_a_hidden_swap(player, placings, cell_at(index))
            assert is_coin_toss(odds, index) == is_toss
            if odds.safe:
                steps = [*player.recording.steps, Step(99_000, Move(Action.OPEN, *cell_at(index)))]
                move = Grader(player.recording._replace(steps=steps)).grade(len(steps) - 1)
                assert move.grade is (Grade.GUESS if is_toss else Grade.NEEDLESS)
                met[move.grade] += 1
    assert min(met[Grade.GUESS], met[Grade.NEEDLESS]) > 10


def test_a_chord_whose_only_risk_is_a_coin_toss_is_a_guess():
    move, proof, said = last_move(recorded("*. .. .. ** ..", "0 1, 1 1, 0 2, 1 2, 1 0 f, 0 1"))
    assert (move.grade, move.least, proof, "coin toss" in said) == (Grade.GUESS, 0, None, True)


def solvers_game(level, rules, seed):
    setup = Setup.dealt(level._replace(rewinds=0), RULES[rules], seed)
    game, steps = setup.start(), []
    while not game.over:
        advice = solve(game.rows(), level.mines)
        for x, y in advice.safe or [advice.best]:
            if game.rows(y, 1)[0][x] == ".":
                move = Move(Action.OPEN, x, y)
                steps.append(Step(1000 * len(steps), move, game.play(move).dealt))
    return Recording(setup, steps)


def test_no_move_of_the_solvers_own_is_a_mistake():
    games = [(Level(7, 6, 10, 0), seed) for seed in range(30)] + [
        (LEVELS["expert"], seed) for seed in range(2)
    ]
    riskier_than_need_be = 0
    for level, seed in games:
        review = graded(solvers_game(level, ("classic", "modern")[seed % 2], seed))
        for move in (move for move in review.moves if move.grade is not Grade.SAFE):
            said = grade_remarks(move, review.odds_before(move.step))[0].text
            assert move.grade is Grade.GUESS and ("the solver's own choice" in said or "coin toss" in said)
            riskier_than_need_be += move.risk - move.least > 0.05
    assert riskier_than_need_be


@pytest.mark.parametrize(
    ("rows", "mines", "why"),
    [
        (["..."], 1, "With best play it wins 67% of the time, and no cell wins more."),
        (["." * 8] * 8, 10, f"None is safer, and a safe move follows {53 * 52 * 51 / (63 * 62 * 61):.0%} of"),
        (["1.*.....", "..*.....", "***.....", *["." * 8] * 5], 15, "No number can tell it from its twin"),
        (["1..", "..."], None, "None looks safer."),
    ],
)
def test_the_best_guess_says_why(rows, mines, why):
    odds = analyse(Position(rows, mines))
    assert why_best(guess.best_guess(odds), odds).startswith(why)


@pytest.mark.parametrize(
    ("rows", "mines", "cell", "why"),
    [
        (["....", ".1..", "...."], 2, (0, 0), "The 1 at (1, 1) spreads one mine evenly over eight cells."),
        (["1.....", *["." * 6] * 3], 4, (5, 3), "Away from the numbers, 20 cells can expect about 3 mines."),
        (
            ["....", ".12.", "....", "...."],
            3,
            (0, 0),
            "The 1 at (1, 1) more likely has a mine in one of (1, 0)",
        ),
    ],
)
def test_the_safest_guess_says_where_its_risk_comes_from(rows, mines, cell, why):
    odds = analyse(Position(rows, mines))
    assert odds.chances[index_of(*cell)] == min(odds.chances.values())
    assert why_safest(odds, index_of(*cell)).text.startswith(why)


def test_asking_for_the_best_guess_again_gives_the_same_cell(monkeypatch):
    monkeypatch.setattr(guess, "LOOK_AHEAD_WORK", 400)
    odds = analyse(Position(["........", ".2...3..", "..3.....", "....2...", *["........"] * 4], 14))
    assert len({guess.best_guess(odds) for _ in range(30)}) == 1


# The first click is spared. The 1 at (0, 0) makes (1, 0) a mine, and then the 1 at (2, 0) makes (3, 0) safe.
STRIP = board(".*..*" + "." * 8 + "*.*.*.*", "classic")._replace(fixed=False)


@pytest.mark.parametrize(
    ("typed", "times_ms", "grades"),
    [
        ("0 0, 2 0, 14 0, 17 0", (0, 100, 150, 999), "safe guess needless! needless!"),
        ("0 0, 2 0, 14 0, 17 0", (0, 100, 150, 1000), "safe guess needless! needless"),
        ("14 0, 15 0", (0, 150), "safe blunder"),
        ("12 0, 13 0", (0, 150), "safe risky!"),
        ("0 0, 2 0, 14 0, 1 0 f, 18 0", (0, 1, 2, 3, 4), "safe guess needless! needless"),
        ("1 0 f, 0 0, 2 0, 14 0", (0, 0, 1, 2), "safe guess needless"),
        ("0 0, 2 0, 3 0, 5 0, 14 0", (0, 1, 2, 3, 4), "safe guess safe guess needless"),
    ],
)
def test_a_quick_try_for_an_opening_keeps_its_grade_and_is_called_a_gamble(typed, times_ms, grades):
    recording = timed(recorded(STRIP, typed), *times_ms)
    moves = graded(recording).moves
    assert " ".join(move.grade.value + "!" * move.opening for move in moves) == grades
    move, _, said = last_move(recording)
    assert (move, "was an opening gamble" in said) == (moves[-1], move.opening)


@pytest.mark.parametrize(
    ("text", "typed", "witness"),
    [
        ("*.*.*...", "1 0, 4 0, z, 2 0", "the numbers proved"),
        ("*...*...", "1 0, 0 0, z, 0 0", "an earlier hit had shown"),
        ("*...*...", "1 0, 3 0, 0 0, z, 4 0", "the numbers and an earlier hit proved"),
    ],
)
def test_a_blunder_names_all_that_made_it_certain(text, typed, witness):
    assert f"a mistake: {witness} that it was a mine" in last_move(recorded(text, typed))[2]
