import pytest

from msweep.dialog.advice.adviser import Adviser, hint_at
from msweep.dialog.advice.proof_words import proof_remarks
from msweep.engine.cells import index_of
from msweep.solver.proof import prove
from msweep.tui.drawing.faces import Face, Light, Mark
from msweep.tui.drawing.marks import with_remark
from tests.review.player import recorded
from tests.solver.test_proofs import odds_of, reviewed


def remarks_on(rows, mines, cell, **known):
    odds = odds_of(rows, mines, **known)
    return proof_remarks(prove(odds, [index_of(*cell)]), odds.position)


@pytest.mark.parametrize(
    ("rows", "mines", "cell", "caption", "shaded"),
    [
        ("1.r.", 2, (1, 0), "This 1 has only one covered neighbour, so that is its mine.", 1),
        ("1F1..", 2, (3, 0), "This 1 already has its mine, so its other cell is safe.", 1),
        ("11r ...", 1, (2, 1), "the left 1 has its mine in the two shaded cells, which fills the right 1", 2),
        (
            "1. 1. r.",
            1,
            (1, 2),
            "the upper 1 has its mine in the two shaded cells, which fills the lower 1",
            2,
        ),
        ("r12r r...", 2, (3, 1), "allows only one in the two shaded cells, so the 2's other mine is here", 2),
        ("r12r ....", 2, (0, 1), "the 2 can fit only one mine outside the two shaded cells, and", 2),
        ("r121r .....", 2, (1, 1), "make a 1-2-1, where each end allows the middle only one mine", 0),
        ("1rr ... r2r ... 1rr", 2, (2, 1), "The two 1s have their two mines in the shaded cells", 4),
        (".1..", 1, (3, 0), "Only one mine is left, and this 1 has it in the two shaded cells", 2),
        (".1..", 2, (3, 0), "Exactly two mines are left, and this 1 has only one in the two shaded cells", 2),
        (
            ".1.1.",
            1,
            (2, 0),
            "Without a mine here, the numbers would need two mines, but only one is left",
            3,
        ),
    ],
)
def test_each_kind_of_step_points_at_the_board(rows, mines, cell, caption, shaded):
    (remark,) = remarks_on(rows, mines, cell)
    assert caption in remark.caption
    assert (len(remark.shaded), remark.subject) == (shaded, cell)
    assert remark.text.startswith(f"{cell} is ")


def test_what_earlier_steps_settled_stays_on_view():
    first, second, third = remarks_on("1.1.1..", 3, (5, 0))
    assert (first.mines, second.safe, third.mines) == (((1, 0),), ((3, 0),), ((5, 0),))
    assert (1, 0) in second.known_mines
    assert (third.known_safe, (1, 0) in third.known_mines) == (((3, 0),), True)


def test_a_known_rewind_mine_is_explained_and_never_marked_safe():
    known = {"hidden_rewinds": 1, "known_rewinds": frozenset([index_of(1, 0)])}
    first, second = remarks_on("0.1..", 2, (3, 0), **known)
    assert first.text.startswith("(1, 0) is a rewind mine")
    assert "free of normal mines" in first.caption
    assert (first.safe, second.known_safe, second.known_rewinds) == ((), (), ((1, 0),))


def test_a_verdict_names_the_mistake_and_then_proves_it():
    headline, *steps = Adviser(recorded(".*...*...*", "0 0, 2 0, 4 0, 5 0")).verdict_remarks()
    assert headline.caption.startswith("This move was a blunder")
    assert [step.mines + step.safe for step in steps] == [((1, 0),), ((3, 0),), ((5, 0),)]
    assert {remark.fatal for remark in (headline, *steps)} == {(5, 0)}


def test_the_hint_at_a_mistake_explains_that_mistake():
    review = reviewed(recorded(".*.......*.*", "0 0, 2 0, 10 0, 9 0"))
    move = review.moves[-1]
    assert hint_at(None, review.odds_before(move.step))[-1].subject != (9, 0)
    assert hint_at(move, review.odds_before(move.step))[-1].mines[0] == (9, 0)


def test_a_step_lights_what_it_speaks_of_and_only_marks_the_rest():
    second = remarks_on("1.1.1..", 3, (5, 0))[1]._replace(fatal=(5, 0))
    assert with_remark({}, second) == {
        (1, 0): Mark(Light.AREA, Face.DANGER),
        (2, 0): Mark(Light.PROOF),
        (3, 0): Mark(Light.SAFE, Face.SAFE),
        (5, 0): Mark(Light.FATAL),
    }
