import random
from collections import Counter

import pytest

from bench.strength import play
from msweep import Game
from msweep.dialog.advice.proof_words import proof_remarks
from msweep.engine.cells import cell_at, index_of
from msweep.engine.levels import Level
from msweep.formats import opening
from msweep.review.evidence import proof_of
from msweep.review.grades import Grade
from msweep.solver import proof as search
from msweep.solver.odds import analyse
from msweep.solver.position import Position
from msweep.solver.proof import TOPICS, prove, safe_near, way_on
from tests.review.player import Player, graded, recorded
from tests.review.test_truth import setup_for
from tests.solver.checker import Checker
from tests.support.programs import SAMPLES


def odds_of(rows, mines, **known):
    return analyse(Position(rows.split(), mines, **known))


def checker_for(odds, gone_off=()):
    rows = odds.position.rows
    seen = {(x, y): character for y, row in enumerate(rows) for x, character in enumerate(row)}
    flagged = [cell for cell in map(cell_at, odds.mines) if seen[cell] == "F"]
    return Checker(seen, odds.position.mines, [*flagged, *gone_off])


def check(proof, odds, gone_off=()):
    checker_for(odds, gone_off).check(proof.as_json(), cell_at(proof.cell), proof.cell in odds.mines)


def patterns(proof):
    return [step["pattern"] for step in proof.as_json()]


def step(pattern, numbers, safe=(), mines=()):
    return {"pattern": pattern, "numbers": numbers, "safe": list(safe), "mines": list(mines)}


def test_a_proof_finds_the_mine_before_it_uses_it_unless_it_is_flagged():
    goal = [index_of(3, 0)]
    last = step("single", [[2, 0]], safe=[[3, 0]])
    assert prove(odds_of("1.1...", 2), goal).as_json() == [step("single", [[0, 0]], mines=[[1, 0]]), last]
    assert prove(odds_of("1F1...", 2), goal).as_json() == [last]


@pytest.mark.parametrize(
    ("proof", "fault"),
    [
        ([step("single", [[2, 0]], safe=[[3, 0]])], "does not follow"),
        (
            [step("pair", [[0, 0], [2, 0]], mines=[[1, 0]]), step("single", [[2, 0]], [[3, 0]])],
            "a number is",
        ),
        ([step("count", [], safe=[[3, 0]])], "the total is not needed"),
        (
            [step("single", [[0, 0]], mines=[[1, 0]]), step("single", [[7, 0]], mines=[[6, 0]])],
            "a step is",
        ),
    ],
)
def test_the_checker_refuses_a_bad_proof(proof, fault):
    goal, is_mine = ((6, 0), True) if proof[-1]["mines"] else ((3, 0), False)
    with pytest.raises(AssertionError, match=fault):
        checker_for(odds_of("1.1....1", 3)).check(proof, goal, is_mine)


@pytest.mark.parametrize(
    ("rows", "mines", "topic"),
    [
        ("1.1..", 2, "single"),
        ("11r ...", 1, "1-1"),
        ("r12r r...", 2, "1-2"),
        ("r121r .....", 2, "1-2-1"),
        (".r .1 .2 .2 .1 .r", 2, "1-2-2-1"),
        ("r1Frr r232r .....", 3, "reduced"),
        ("1rr ... r2r ... 1rr", 2, "chain"),
        (".1..", 1, "count"),
        ("r1r ... r1r ..r", 1, "1-1"),
        ("r13. ....", 3, "1-2"),
    ],
)
def test_the_topic_of_a_position(rows, mines, topic):
    odds = odds_of(rows, mines)
    assert (way_on(odds).topic, len(way_on(odds).steps)) == (topic, 1)
    check(way_on(odds), odds)


def test_nothing_is_proved_where_nothing_is_certain():
    assert way_on(odds_of(".1.", 1)) is safe_near(odds_of(".1.", 1), index_of(0, 0)) is None


def test_the_safe_cell_is_the_simplest_of_those_near_the_move():
    odds = odds_of("11rrrrrrrrrr0 ...rrrrrrrrr.", 1)
    assert [cell_at(safe_near(odds, index_of(x, 1)).cell) for x in (0, 6, 11)] == [(2, 1), (12, 1), (12, 1)]


def test_a_proof_that_runs_out_of_work_is_still_true(monkeypatch):
    monkeypatch.setattr(search, "_WORK", 0)
    odds = odds_of("1rr ... r2r ... 1rr", 2)
    assert patterns(proof := prove(odds, [index_of(2, 1)])) == ["count"]
    assert (2, 1) in map(tuple, proof.as_json()[0]["safe"])
    assert set(map(tuple, proof.as_json()[0]["safe"])) <= set(map(cell_at, odds.safe))


def test_with_no_total_it_then_names_all_the_numbers_and_no_count(monkeypatch):
    monkeypatch.setattr(search, "_WORK", 0)
    odds = odds_of("1rr ... r2r ... 1rr", None)
    proof = prove(odds, [index_of(2, 1)])
    assert proof.as_json() == [step("chain", [[0, 0], [1, 2], [0, 4]], safe=[[2, 1]])]
    checker_for(odds).check_remarks(proof_remarks(proof, odds.position))


def test_a_marked_start_is_no_proof_against_a_guess():
    review = graded(recorded(setup_for(0, Level(6, 6, 7, 0)), "5 5"))
    assert (review.moves[0].grade, proof_of(review.moves[0], review.odds_before(0))) == (Grade.NEEDLESS, None)


def test_every_certain_cell_of_dense_boards_is_proved():
    topics, chance = Counter(), random.Random(0)
    for seed in range(120):
        for position in play(Game.new("beginner", "classic", seed, size=(7, 6), mines=10)):
            odds = analyse(position)
            flagged = {cell_at(mine) for mine in odds.mines if chance.random() < seed % 3 / 2}
            rows = [
                "".join("F" if (x, y) in flagged else character for x, character in enumerate(row))
                for y, row in enumerate(position.rows)
            ]
            odds = analyse(Position(rows, 10))
            cells = odds.safe + [mine for mine in odds.mines if cell_at(mine) not in flagged]
            for cell in chance.sample(cells, min(3, len(cells))):
                check(proof := prove(odds, [cell]), odds)
                topics[proof.topic] += 1
                checker_for(odds).check_remarks(remarks := proof_remarks(proof, odds.position))
                captions = " ".join(remark.caption for remark in remarks)
                assert captions.count("Suppose") == captions.count("But then")
                topics["supposed"] += " would " in captions or "could not" in captions
    assert 0 < topics["supposed"] < 0.2 * (topics["chain"] + topics["count"])
    assert set(topics) >= set(TOPICS) - {"1-2-2-1"}  # That one is rare here, and is met below.


def check_mistakes(recording, gone_off_before):
    """Check the proof against each mistake, and return the patterns of the steps."""
    review, met = graded(recording), Counter()
    for move in review.moves:
        if move.grade is Grade.SAFE:
            continue
        odds = review.odds_before(move.step)
        proof, known = proof_of(move, odds), odds.position
        is_provable = move.grade is Grade.NEEDLESS and not known.known_safe.issuperset(odds.safe)
        is_blunder = move.grade is Grade.BLUNDER
        on_a_mine = is_blunder and odds.chances[index_of(*move.riskiest)] == 1
        flags = known.neighbours(index_of(*move.cell), "F") if is_blunder else []
        wrong_flags = [flag for flag in flags if not odds.chances[flag]]
        assert (proof is not None) == (on_a_mine or bool(wrong_flags) or is_provable)
        if proof is None or (
            patterns(proof) == ["known"] and proof.cell in known.known_safe | known.known_rewinds
        ):
            continue
        assert cell_at(proof.cell) == move.riskiest if on_a_mine else proof.cell in (wrong_flags or odds.safe)
        checker, steps = checker_for(odds, gone_off_before(move.step)), proof.as_json()
        if steps[0]["pattern"] == "known" and steps[0]["safe"]:
            # The numbers alone must fall short, and the step may add only what the game has shown.
            assert not checker.follows([], True, cell_at(proof.cell), proof.is_mine, set(), checker.given)
            shown = set(map(tuple, steps.pop(0)["safe"]))
            assert shown <= set(map(cell_at, known.known_safe | known.known_rewinds))
            checker.covered -= shown
            met["shown"] += 1
        checker.check(steps, cell_at(proof.cell), on_a_mine)
        met.update([move.grade.value, move.action.name, *patterns(proof)])
    return met


def test_mistakes_in_games_with_rewinds_undos_wrong_flags_starts_and_chords():
    met = Counter()
    kinds = {
        "blunder",
        "needless",
        "CHORD",
        "known",
        "single",
        "1-1",
        "1-2",
        "1-2-2-1",
        "pair",
        "chain",
        "count",
    }
    for seed in range(200):
        player, gone_off = Player(setup_for(seed, Level(7, 5, 7, 1))), {}
        for _ in player.wander(seed, 70):
            gone_off[len(player.recording.steps)] = set(player.shown_mines)
        met += check_mistakes(player.recording, gone_off.get)
        if seed >= 60 and set(met) > kinds:
            break
    assert set(met) > kinds


def test_mistakes_in_the_sample_replays():
    paths = [path for path in sorted(SAMPLES.glob("replays*/*")) if path.suffix not in (".json", ".md")]
    if not paths:
        pytest.skip("the sample replays are absent")
    met = sum((check_mistakes(opening.read(str(path)).recording, lambda _: ()) for path in paths), Counter())
    assert met["needless"]
