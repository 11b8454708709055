"""Chains and counts are argued forwards from groups, and by supposing only where that fails."""

import pytest

from msweep.dialog.advice.proof_words import proof_remarks
from msweep.dialog.advice.remarks import Bound, Group
from msweep.engine.cells import index_of
from msweep.solver.proof import prove
from tests.solver.checker import neighbours
from tests.solver.test_proofs import checker_for, odds_of

CHAIN = "..FF2FF100 ..42233200 ..2112F111 ..22F2223F ....321F3F ....F11121"


def told(rows, total, cell):
    odds = odds_of(rows, total)
    remarks = proof_remarks(prove(odds, [index_of(*cell)]), odds.position)
    checker_for(odds).check_remarks(remarks)
    return remarks


def test_a_chain_is_told_one_group_at_a_time():
    first, second, last = told(CHAIN, 15, (1, 4))
    assert [remark.caption for remark in (first, second, last)] == [
        "This 2 needs two mines and can fit only one outside group A, so A holds at least one.",
        "This 2 has its last mine in group B.",
        "This 2 needs only two mines, and groups A and B hold at least two, so its other cell is safe.",
    ]
    a, b = Group(((1, 2), (1, 3)), Bound.AT_LEAST, 1, "A"), Group(((2, 4), (3, 4)), Bound.EXACTLY, 1, "B")
    assert (first.groups, set(second.groups), set(last.groups)) == ((a,), {a, b}, {a, b})
    assert second.reduced == (((3, 3), 1),)
    assert second.text.startswith("Group B is (2, 4) and (3, 4). The 2 at (3, 3)")


def test_one_group_leads_to_the_next():
    _, second, last = told(CHAIN, None, (1, 1))
    assert second.caption.endswith("and group A holds one, so group B holds at most one.")
    assert (
        last.caption == "This 2 needs two mines, but group B holds at most one, so its other cell is a mine."
    )


@pytest.mark.parametrize("rows", [CHAIN, "1rr ... r2r ... 1rr"])
def test_the_checker_refuses_a_group_that_does_not_follow(rows):
    first, *rest = told(rows, None, (1, 4) if rows == CHAIN else (2, 1))
    wrong = first._replace(groups=(first.groups[0]._replace(mines=2),))
    for remarks in [wrong], rest[-1:]:
        with pytest.raises(AssertionError, match=r"needs|has its"):
            checker_for(odds_of(rows, None)).check_remarks(remarks)


def test_a_ring_of_four_adds_up_two_numbers_that_share_no_cell():
    *_, last = told("rrrrrr r1.1.r r.r.rr r1.1rr", None, (4, 1))
    assert last.caption.startswith(
        "These two numbers share no cell and need only two mines, and groups A and B"
    )


def test_the_total_bounds_a_group():
    rows = ".......... ..2112F4.. ..42112F4F .FFF20113F .F6F211111 .F3111F100"
    *_, bounded, last = told(rows, 15, (3, 0))
    assert bounded.caption.startswith("Only four mines are left, and groups A and B hold three, so group C")
    assert last.mines == ((3, 0),)


def test_a_count_may_settle_another_cell_first():
    count, single = told(".1.1.", 1, (2, 0))
    assert count.caption.startswith("Only one mine is left, and this 1 has it in the two shaded cells")
    assert single.caption == "This 1 has only one neighbour that can hold its mine, so that is its mine."


def test_a_chain_that_groups_cannot_explain_is_followed_from_the_opposite_to_a_clash():
    rows = "....112... ..1..2...3 ...4.213.3 ....22122. ...311.111 ...1011100"
    remarks = told(rows, None, (3, 0))
    assert [remark.caption for remark in remarks] == [
        "Suppose that the shaded cell were a mine.",
        "Then this 1 would be full, so its other cells would be safe.",
        "Then this 4 would have only just enough room, so its other cells would be mines.",
        "But then this 1 would have too many mines.",
        "With a mine here, these three numbers could not all be right, so this cell is safe.",
    ]
    assert remarks[0].supposed_mines == remarks[-1].safe == ((3, 0),)
    assert len(neighbours(remarks[-2].numbers[0]).intersection(remarks[-2].supposed_mines)) == 2
