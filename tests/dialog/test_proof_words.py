import pytest

from msweep.dialog.advice.adviser import Adviser, hint_at
from msweep.dialog.advice.hint_words import why_remarks
from msweep.dialog.advice.proof_words import proof_remarks
from msweep.dialog.advice.remarks import Bound, Group
from msweep.engine.cells import index_of
from msweep.solver.proof import prove
from msweep.tui.drawing.faces import Face, Light, Mark
from msweep.tui.drawing.marks import with_remark
from tests.review.player import graded, recorded
from tests.solver.test_proofs import odds_of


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
        (".1..", 1, (3, 0), "Only one mine is left, and this 1 has it in the two shaded cells", 2),
        (".1..", 2, (3, 0), "Exactly two mines are left, and this 1 has only one in the two shaded cells", 2),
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
    review = graded(recorded(".*.......*.*", "0 0, 2 0, 10 0, 9 0"))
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


@pytest.mark.parametrize(
    ("rows", "cell", "bound", "words"),
    [
        ("11r ...", (2, 1), Bound.EXACTLY, "has its mine in (0, 1) or (1, 1)"),
        ("r12r r...", (3, 1), Bound.AT_MOST, "allows only one among (1, 1) and (2, 1)"),
        ("r12r ....", (0, 1), Bound.AT_LEAST, "can fit only one mine outside (1, 1) and (2, 1)"),
    ],
)
def test_a_pair_shows_the_count_of_its_shared_cells(rows, cell, bound, words):
    (remark,) = remarks_on(rows, None, cell)
    assert remark.groups == (Group(remark.shaded, bound, 1),)
    assert words in remark.text


def test_a_reduced_number_shows_what_it_still_needs():
    (remark,) = remarks_on("r1Frr r232r .....", 3, (1, 2))
    assert remark.reduced == (((1, 1), 1), ((2, 1), 2), ((3, 1), 1))


def test_a_count_first_shows_the_mines_that_have_no_flag():
    stock, count = remarks_on("1.r.1r.1..", 3, (9, 0))
    assert stock.text == "Of the board's three mines, two are certain: (1, 0) and (3, 0), which leaves one."
    assert stock.mines == count.known_mines == ((1, 0), (3, 0))
    assert count.caption.startswith("Besides the two known mines, only one mine is left")
    (flagged,) = remarks_on("1FrF1r.1..", 3, (9, 0))
    assert flagged.caption.startswith("Only one mine is left")


def test_a_count_says_that_it_leaves_out_a_flag_in_doubt():
    stock, _ = remarks_on("1FrF1..", 2, (6, 0))
    assert stock.mines == ((1, 0),) and stock.caption.endswith("A flag counts only on a certain mine.")


def test_a_proof_owns_up_to_a_hit_that_was_undone():
    hit, step = remarks_on(".1.", None, (2, 0), known_mines=frozenset([index_of(0, 0)]))
    assert hit.text == "(0, 0) is a mine: it has gone off before."
    assert step.text == "(2, 0) is safe: the 1 at (1, 0) already has its mine, at (0, 0)."


@pytest.mark.parametrize(
    ("total", "cell", "words"),
    [
        (2, (1, 0), "(1, 0) is open already."),
        (
            2,
            (0, 0),
            "the numbers fit with a mine there and without one, and the mine total does not settle it",
        ),
        (2, (4, 0), "no number touches it, and the mine total does not settle it. Its risk is 50%."),
        (None, (4, 0), "the mine total is unknown. Its risk is about 20%."),
        (1, (4, 0), "(4, 0) is safe"),
    ],
)
def test_any_cell_can_be_asked_about(total, cell, words):
    (remark,) = why_remarks(odds_of(".1...", total), cell)
    assert words in remark.text and remark.subject == cell
