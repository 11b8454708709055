"""What the adviser knows of a game in play."""

import pytest

from msweep.dialog.advice.adviser import Adviser
from msweep.dialog.advice.odds_words import odds_legend
from msweep.engine.cells import index_of
from msweep.engine.levels import LEVELS, Level
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Setup
from msweep.engine.rules import RULES
from msweep.solver import odds
from tests.review.player import Player, board, recorded

EASY = LEVELS["easy"]._replace(rewinds=0)


def adviser(setup, typed=""):
    return Adviser(recorded(setup, typed))


@pytest.mark.parametrize("typed", ["3 3, 5 4", "3 3, 5 4, z"])
def test_a_mine_that_has_gone_off_is_known_before_and_after_the_undo(typed):
    asked = adviser(Setup.dealt(Level(6, 6, 14, 2), RULES["rewind"], 2080), typed)
    assert asked.odds().label(index_of(5, 4)) == " M"
    assert asked.hint()[-1].safe == ((5, 2),)


def test_a_rewind_makes_it_unknown_again_only_inside_its_chunk():
    asked = adviser("*...R..*.", "1 0, 0 0, z, 7 0, z, 4 0")
    assert [asked.odds().label(index_of(x, 0)) for x in (0, 7)] == [" M", " M"]
    asked = adviser("*...R.*..", "1 0, 0 0, z, 6 0, z, 4 0")
    assert [asked.odds().label(index_of(x, 0)) for x in (0, 6)] == [" M", "20"]


def test_the_verdict_warns_that_its_safe_cell_may_be_a_rewind_mine():
    verdict = adviser("*..R.", "1 0, 0 0, d").verdict_remarks()[0]
    assert "(3, 0) was safe, rewind mines aside" in verdict.text
    assert (verdict.chosen, verdict.safe, verdict.numbers) == ((0, 0), ((3, 0),), ((1, 0),))


def test_a_guess_is_not_called_forced_where_a_much_safer_one_was_on_offer():
    verdict = adviser(Setup.dealt(EASY, RULES["macgrid"], 3), "5 3, 4 3").verdict_remarks()[0]
    assert (
        verdict.text == f"Opening (4, 3) was a risky guess: its risk was 50%, while {verdict.guess} had 10%."
    )


def test_the_verdict_on_a_chord_names_the_mine_that_it_hit():
    verdict = adviser("*.. ... ..*", "1 0, 2 0 f, 1 0").verdict_remarks()[0]
    assert verdict.text.startswith("The chord at (1, 0), which hit (0, 0),")
    assert verdict.chosen == (0, 0)


@pytest.mark.parametrize("typed", ["", "d", "1 0", "1 0, d", "1 0, 0 0, z", "1 0, 0 0, z, d"])
def test_no_verdict_without_a_mine_on_show(typed):
    assert adviser("*...", typed).verdict_remarks() == []


@pytest.mark.parametrize(
    ("setup", "chance"),
    [
        (Setup.dealt(LEVELS["easy"], RULES["rewind"], 1), 0),
        (Setup.dealt(EASY, RULES["classic"], 1), 0),
        (Setup.dealt(EASY, RULES["macgrid"], 1, no_guess=True), 0),
        (Setup.dealt(EASY, RULES["macgrid"], 1), 10 / 72),
        (board("*...", "classic"), 1 / 4),
    ],
)
def test_the_odds_before_the_first_move_follow_the_rules(setup, chance):
    asked = adviser(setup)
    assert set(asked.odds().chances.values()) == {chance}
    assert ("first cell" in odds_legend(asked.odds())) == (chance == 0)
    assert ("always safe" in asked.hint()[-1].text) == (chance == 0)


def test_a_marked_start_is_the_one_safe_cell_unless_the_rules_promise_nothing():
    asked = adviser(Setup.dealt(LEVELS["easy"], RULES["rewind"], 1).starting_at((4, 2)))
    assert asked.odds().safe == [index_of(4, 2)]
    assert [remark.text for remark in asked.hint()] == ["(4, 2) is safe: it is marked as the place to begin."]
    assert adviser(Setup.dealt(EASY, RULES["macgrid"], 1).starting_at((4, 2))).odds().safe == []


def test_marks_do_not_make_it_count_again(monkeypatch):
    counts = []
    analyse = odds.analyse
    monkeypatch.setattr(odds, "analyse", lambda position: counts.append(position) or analyse(position))
    player = Player(board("*...*."))
    asked = Adviser(player.recording)
    for action, x in (Action.OPEN, 1), (Action.FLAG, 2), (Action.QUESTION, 4):
        player.play(Move(action, x, 0))
        asked.odds(), asked.hint()
    assert (len(counts), asked.odds().position.rows) == (1, [".1F.?."])
    player.play(Move(Action.OPEN, 5, 0))
    assert (asked.odds().position.rows, len(counts)) == ([".1F.?1"], 2)
