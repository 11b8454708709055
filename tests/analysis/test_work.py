"""A position that is too hard to count holds nothing up."""

import threading
from math import inf
from time import monotonic

import pytest

from msweep.dialog.analysis.findings import Findings, Question
from msweep.dialog.analysis.jobs import Job
from msweep.solver.position import Position
from msweep.solver.tally import Budget
from tests.analysis.boards import TOO_HARD, WALL, printed_positions
from tests.support.programs import run


def test_a_search_stands_still_between_its_slices_and_ends_when_cancelled():
    budget, reached, ended = [], threading.Event(), threading.Event()

    def search():
        budget.append(Budget(10**12))
        try:
            while True:
                reached.set()
                budget[0].spend(1)
        finally:
            ended.set()

    job = Job(search)
    while not reached.is_set():
        job.run_until(monotonic() + 0.001)
    left = budget[0].left
    assert (ended.wait(0.02), job.done, left - budget[0].left <= 1) == (False, False, True)
    job.cancel()
    assert ended.wait(20)


def test_a_fault_in_a_search_is_raised_where_its_result_is_taken():
    (job := Job(lambda: 1 / 0)).run_until(inf)
    with pytest.raises(ZeroDivisionError):
        _ = job.result


def test_a_hard_position_is_counted_in_slices_and_a_question_waits_for_it():
    findings = Findings(Position(TOO_HARD.split(), 270))
    findings.ask(question := Question(None))
    findings.work(0)
    assert (findings.odds, findings.has_work, question.answer) == (None, True, None)
    while findings.has_work:
        findings.work(0.01)
    assert findings.odds.too_hard
    assert question.cell == findings.best == question.answer.steps[-1].safe[0]


def test_plain_mode_takes_the_next_edit_without_waiting_for_a_hard_count(monkeypatch):
    monkeypatch.setattr(Job, "run_until", _only_when_waited_for(Job.run_until))
    out = run("analyse", "--size", "3x3", typed="0 0 1\n1 0 2\n2 0 1\n\n").out
    assert (out.count("takes a while to count"), printed_positions(out)[-2:]) == (3, [WALL, WALL])
    assert out.count("Best move: (1, 1)") == 1


def _only_when_waited_for(run_until):
    return lambda job, deadline: run_until(job, deadline) if deadline == inf else None
