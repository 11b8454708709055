import random

import pytest

from msweep import State
from msweep.dialog.advice.adviser import Adviser
from msweep.dialog.advice.hint_words import hint_remarks
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App
from msweep.dialog.game.page import GamePage
from msweep.dialog.game.session import Session
from msweep.engine.cells import FLAG, MINE, REWIND, index_of
from msweep.engine.levels import Level
from msweep.engine.recording import Setup
from msweep.engine.rules import RULES
from msweep.solver.hints import hint
from msweep.solver.odds import analyse
from msweep.solver.position import Position
from tests.support.programs import run


def remarks(rows, mines, **known):
    odds = analyse(Position(rows.split(), mines, **known))
    return hint_remarks(hint(odds), odds)


@pytest.mark.parametrize(
    ("rows", "mines", "text", "proof"),
    [
        ("0..", 1, "(1, 0) is safe: the 0 at (0, 0) has no mines around it.", 1),
        ("1.1..", 2, "(1, 0) is a mine: the 1 at (0, 0) has only one covered neighbour. Flag it.", 1),
        ("1F1..", 2, "(3, 0) is safe: the 1 at (2, 0) already has its mine.", 1),
        ("1F1F.", 2, "(3, 0) is safe, so its flag is wrong.", 0),
        (
            "11. ...",
            1,
            "the 1 at (0, 0) has its mine in (0, 1) or (1, 1), which fills the 1 at (1, 0)",
            2,
        ),
        (
            "r12r r...",
            2,
            "(3, 1) is a mine: the 2 at (2, 0) needs two mines, but the 1 at (1, 0) allows only one among",
            2,
        ),
        (".1..", 1, "(3, 0) is safe: only one mine is left, and the 1 at (1, 0) has it in (0, 0)", 1),
        ("F1.", 1, "Nothing is certain. The best guess is", 0),
        ("F1F", 1, "A flag is wrong: the 1 at (1, 0) has 2. Nothing is certain.", 1),
        (".1.", 1, "with a 50% chance of a mine", 0),
    ],
)
def test_the_simplest_proof_in_words(rows, mines, text, proof):
    given = remarks(rows, mines)[-1]
    assert text in given.text
    assert len(given.numbers) == proof


@pytest.mark.parametrize(
    ("rows", "mines", "name", "numbers", "answer"),
    [
        ("11r ...", 1, "a 1-1 pattern", [(0, 0), (1, 0)], "(2, 1) is safe"),
        ("r12r r...", 2, "a 1-2 pattern", [(1, 0), (2, 0)], "(3, 1) is a mine"),
        ("r121r .....", 2, "a 1-2-1", [(1, 0), (2, 0), (3, 0)], "(0, 1) is safe"),
        (".r .1 .2 .2 .1 .r", 2, "a 1-2-2-1", [(1, 1), (1, 2), (1, 3), (1, 4)], "(0, 0) is safe"),
        ("r1Frr r232r .....", 3, "1-2-1", [(1, 1), (2, 1), (3, 1)], "make a reduced 1-2-1"),
    ],
)
def test_the_nudge_names_the_pattern_and_keeps_the_cell_back(rows, mines, name, numbers, answer):
    nudge, whole = remarks(rows, mines)
    assert nudge == Remark(nudge.text, tuple(numbers), pointing=nudge.pointing)
    assert name in nudge.text and name in nudge.caption
    assert str(whole.subject) not in nudge.text
    assert (name in whole.text, answer in whole.text, whole.numbers) == (True, True, nudge.numbers)


@pytest.mark.parametrize(("rows", "mines"), [("1.1 ... rr.", 1), ("..... r121r .....", 2)])
def test_numbers_apart_or_off_a_wall_are_not_given_a_name_that_would_mislead(rows, mines):
    assert not any("1-2-1" in remark.text or "1-1" in remark.text for remark in remarks(rows, mines))


def test_a_known_rewind_mine_is_not_left_out_of_the_covered_neighbours():
    text = remarks("F1.", 1, hidden_rewinds=1, known_rewinds=frozenset([index_of(0, 0)]))[-1].text
    assert "the 1 at (1, 0) has only one neighbour that can hold its mine" in text


@pytest.mark.parametrize("hinted", [(), (index_of(1, 0),)])
def test_of_two_flags_beside_a_1_the_right_one_is_proved_first(hinted):
    odds = analyse(Position(["1F1F."], 2))
    found = hint(odds, hinted)
    nudge, right, full, wrong = hint_remarks(found, odds)
    assert (nudge.numbers, right.mines, wrong.safe) == (((0, 0),), ((1, 0),), ((3, 0),))
    assert full.text == "(3, 0) is safe: the 1 at (2, 0) already has its mine, at (1, 0)."
    assert len(found.proof.as_json()) == 1  # In JSON, a flag on a certain mine is given.


def test_a_guess_says_why_it_is_the_best():
    assert "No number can tell it from its twin" in remarks(".1.", 1)[-1].caption


@pytest.fixture
def said(tmp_path):
    def said(board, typed, rules="rewind"):
        (tmp_path / "board").write_text(board)
        return run("play", "--board", tmp_path / "board", "--rules", rules, typed=typed).out.split("\n> ")[-2]

    return said


def test_a_cell_that_a_cascade_passed_by_is_a_rewind_mine(said):
    assert "(0, 0) is a rewind mine" in said("R...*.", "1 0\nh\n")
    assert " 0 |  R  -  -  -  M  S | 0" in said("R...*.", "1 0\no\n")


def test_unless_a_flag_or_a_rewind_explains_it(said):
    hidden = "rewind mines aside"
    flagged = said("....*.R", "5 0\n0 0 f\n2 0\n0 0 f\nh\n")
    assert "(0, 0) is safe" in flagged
    assert hidden in flagged
    rewound = said("R.....*.", "3 0\n0 0\nh\n")
    assert "(2, 0) is safe" in rewound
    assert hidden not in rewound


def test_hints_go_on_for_a_player_who_sets_no_flags(said):
    assert "(3, 0) is safe" in said(".*...*.", "0 0\n2 0\nh\nh\n", "classic")


@pytest.mark.parametrize(
    ("board", "typed", "verdict"),
    [
        ("*..", "1 0\n0 0\n", "forced guess: nothing was safe. Its risk was 50%"),
        (
            "*...",
            "1 0\n3 0 f\n3 0 f\n0 0\n",
            "Opening (0, 0) was a mistake: its risk was 50%, while (3, 0) was safe",
        ),
        (".*..", "0 0\n1 0\n", "Opening (1, 0) was a mistake: the numbers proved that it was a mine"),
    ],
)
def test_the_verdict_after_a_loss(said, board, typed, verdict):
    assert verdict in said(board, typed, "classic")
    assert verdict not in said(board, typed)  # an undo is still possible
    assert verdict in said(board, typed + "\n")


def test_hints_stay_true_through_rewinds_and_wrong_flags():
    kinds = set()
    for seed in range(10):
        chance, app = random.Random(seed), App()
        app.open(
            page := GamePage(
                app, Session.begin(Setup.dealt(Level(12, 9, 24, 3), RULES["rewind"], seed), app.warn)
            )
        )
        game, adviser = page.game, Adviser(page.session.recording)
        app.submit("6 4")
        while game.state is State.PLAYING:
            if chance.random() < 0.05:
                app.submit(
                    chance.choice(["{} {} f", "{} {}"]).format(*chance.choice(game.field.cells_with(REWIND)))
                )
                app.submit(f"{chance.randrange(12)} {chance.randrange(9)} f")
                continue
            given = adviser.hint()[-1]
            byte = game.field.cells[game.field.index(*given.subject)]
            kind = next(
                k
                for k in ("passed it by", "flag is wrong", "guess", "is a mine" if given.mines else "is safe")
                if k in given.text
            )
            kinds |= {kind, "long" if len(given.numbers) > 2 else kind}
            if given.mines:
                assert byte == (REWIND if "passed" in kind else MINE)
            elif kind != "guess":
                assert not byte & MINE
                assert not byte & REWIND or "rewind mine" in given.text
                assert bool(byte & FLAG) == (kind == "flag is wrong")
            app.submit("{} {} {}".format(*given.subject, "f" * bool(given.mines)))
            if game.state is State.HIT:
                app.submit("z"), app.submit("{} {} f".format(*given.subject))
                break
        app.close()
    assert len(kinds) == 6
