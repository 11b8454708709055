"""No sentence or number of a hint, the odds, a verdict or a review contradicts the board."""

import re
from copy import deepcopy
from textwrap import wrap

import pytest

from msweep import State
from msweep.dialog.advice.adviser import Adviser, hint_at
from msweep.dialog.app import App
from msweep.dialog.review.page import ReviewPage
from msweep.engine.cells import MINE, REWIND, cell_at
from msweep.engine.levels import Level
from msweep.engine.moves import Action
from msweep.engine.recording import Setup
from msweep.engine.rules import RULES
from tests.review.player import Player
from tests.solver.test_odds import near

CELL = r"\((\d+), (\d+)\)"


def in_digits(text):
    words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    text = re.sub(r"\b(its|their|last) mine\b(?! is)", r"\1 one mine", text)
    return re.sub(rf"\b({'|'.join(words)})\b", lambda match: str(words.index(match[1]) + 1), text)


def setup_for(seed, level):
    rules = RULES[("rewind", "rewind", "classic", "rewind", "macgrid")[seed % 5]]
    setup = Setup.dealt(level if rules.has_rewinds else level._replace(rewinds=0), rules, seed)
    return setup.starting_at((0, seed % 3)) if seed % 4 == 0 else setup


class Checker:
    """Holds each claim that it can find in a remark against one player's board, and notes the kinds met."""

    def __init__(self, met, player, risks):
        self.met, self.player, self.risks = met, player, risks
        self.seen = player.seen
        self.mines = set() if player.spared else player.holding(MINE)
        self.rewinds = player.holding(REWIND)

    def claims(self, text, pattern):
        for match in re.finditer(pattern.replace("@", CELL), text):
            self.met.add(pattern)
            yield [int(group) for group in match.groups()]

    def check(self, remark):
        text = in_digits(remark.text)
        assert all(self.seen[cell].isdigit() for cell in remark.numbers), text
        assert all(self.risks[cell] == 0 and cell not in self.mines for cell in remark.safe), text
        assert self.player.passed_over.isdisjoint([*remark.safe, remark.guess]), text
        assert set(remark.mines) <= self.mines | self.player.passed_over, text
        self.check_cells(text)
        self.check_numbers(text)
        self.check_marks(remark)

    def check_cells(self, text):
        for x, y in self.claims(text, r"(?<!Opening )(?<!chord at )@,? (?:is|was) safe"):
            assert self.risks[x, y] == 0 and (x, y) not in self.mines, text
            assert (x, y) not in self.rewinds or "rewind mine" in text, text
        for x, y in self.claims(text, "@ (?:is|was) a mine"):
            assert self.risks[x, y] == 1 and (x, y) in self.mines, text
        for x, y in self.claims(text, "@ is a rewind mine"):
            assert (x, y) in self.rewinds, text
        for x, y in self.claims(text, "@ [^.]*flag is wrong"):
            assert self.seen[x, y] == "F" and self.risks[x, y] == 0, text
        for x, y, percent in self.claims(text, r"@(?:, with an?|,? had) (\d+)%"):
            assert 0 < self.risks[x, y] < 1 and abs(100 * self.risks[x, y] - percent) < 1, text
        for _ in self.claims(text, "Nothing is certain|nothing was safe|risky guess"):
            assert all(risk or cell in self.player.passed_over for cell, risk in self.risks.items()), text

    def check_numbers(self, text):
        def around(x, y, characters):
            return {cell for cell in near((x, y)) if self.seen.get(cell, " ") in characters}

        for shown, x, y in self.claims(text, r"the (\d) at @"):
            assert self.seen[x, y] == str(shown), text
        for x, y, count in self.claims(text, r"@ has only (\d) covered"):
            assert len(around(x, y, ".F?")) == count, text
        for x, y, count in self.claims(text, r"@ has only (\d) neighbours? that can"):
            assert sum(self.risks[cell] > 0 for cell in around(x, y, ".F?")) == count, text
        for x, y, count in self.claims(text, r"@ already has its (\d) mine"):
            assert sum(self.risks[cell] == 1 for cell in around(x, y, ".F?")) == count, text
        for x, y, count in self.claims(text, r"@ has (\d)\."):
            assert len(around(x, y, "F")) == count > int(self.seen[x, y]), text

    def check_marks(self, remark):
        """The counts in a caption must hold of the cells that the screen shades and marks."""
        caption, shaded = in_digits(remark.caption), set(remark.shaded)
        assert len(wrap("Step 1 of 2: " * (not remark.guess) + remark.caption, 76)) <= 2, caption
        assert not re.search(CELL, caption), caption
        supposed = remark.supposed_safe + remark.supposed_mines  # The screen shades these too.
        assert bool(shaded or supposed) >= ("shaded" in caption) and shaded <= set(self.risks), caption
        assert bool(supposed) == bool(re.search("^Suppose|^Then|^But then", caption)), caption
        assert all(self.risks[cell] == 1 for cell in remark.known_mines), caption
        assert all(self.risks[cell] == 0 for cell in remark.known_safe), caption
        assert self.player.passed_over.isdisjoint(remark.known_safe), caption
        assert self.player.passed_over.issuperset(remark.known_rewinds), caption
        if self.rewinds.intersection(remark.safe) and not self.player.spared:
            assert "rewind mine" in caption or "was safe." in caption, caption
        for (count,) in self.claims(caption, r"(?:its|their|last|put|only) (\d) (?:mines? )?in the"):
            assert len(shaded & self.mines) == count, caption
        for (count,) in self.claims(caption, r"the (\d) shaded"):
            assert len(shaded) == count, caption
        for (count,) in self.claims(caption, r"(\d+) (?:normal )?(?:mines? )?(?:is|are) left"):
            flagged = {cell for cell in self.mines if self.seen[cell] == "F" and self.risks[cell] == 1}
            assert len(self.mines - flagged - set(remark.known_mines) | set(remark.mines)) == count, caption

    def check_move(self, move, remark, by_brute_force):
        opened = [move.cell]
        if move.action is Action.CHORD:
            opened = [cell for cell in near(move.cell) if self.seen.get(cell) in (".", "?")]
        risk = max(self.risks[cell] for cell in opened)
        if len(opened) > 1 and 0 < risk < 1:
            assert risk <= move.risk <= sum(self.risks[cell] for cell in opened) + 1e-9
            risk = self.player.risk_of(opened) if by_brute_force else move.risk
        least = min(risk for cell, risk in self.risks.items() if cell not in self.player.passed_over)
        fits = {
            "rewind": not self.player.spared and self.mines.isdisjoint(opened) and self.rewinds & set(opened),
            "safe": risk == 0,
            "blunder": risk == 1,
            "needless": least == 0 and "coin toss" not in remark.text,
            "risky": risk - least > 0.05 + 1e-9 and not re.search("coin toss|own choice", remark.text),
            "guess": True,
        }
        assert (move.risk, move.least) == pytest.approx((risk, least))
        assert move.grade.value == next(grade for grade, fit in fits.items() if fit)
        assert move.hit == bool(self.mines.intersection(opened))
        self.met.add(move.grade.value)
        for (percent,) in self.claims(remark.text, r"risk (?:was|of|of a normal mine was) (\d+)%"):
            assert abs(100 * risk - percent) < 1, remark.text
        self.check(remark)

    def check_coin_toss(self, cell):
        """Each placing has a twin that differs in the cell, and in no number that is safe to look at."""
        fitting = self.player.placings()

        def twins(one, other):
            safe = set(self.player.covered) - one - other - self.player.passed_over
            return (cell in one) != (cell in other) and all(
                len(one & near(place)) == len(other & near(place)) for place in safe
            )

        assert self.risks[cell] == 0.5
        assert all(any(twins(one, other) for other in fitting) for one in fitting)
        self.met.add("coin toss")


def play_and_check(seed, level, moves, met, by_brute_force):
    player = Player(setup_for(seed, level))
    adviser, checkers = Adviser(player.recording), {}
    for _ in player.wander(seed, moves):
        if (made := len(player.recording.steps)) in checkers:
            continue
        odds = {cell_at(index): chance for index, chance in adviser.odds().chances.items()}
        risks = player.risks() if by_brute_force else odds
        assert odds == pytest.approx(risks)
        assert player.spared or sum(odds.values()) == pytest.approx(level.mines)
        checkers[made] = Checker(met, snapshot(player), risks)
        hints = adviser.hint()
        nudges, answer = hints[:-1][:1], hints[-1]
        for remark in hints:
            checkers[made].check(remark)
        assert all(str(answer.subject) not in nudge.text for nudge in nudges)
        assert all(nudge.numbers or "Count the mines" in nudge.text for nudge in nudges)
        assert bool(adviser.verdict_remarks()) == (player.game.state is State.HIT)
    page = ReviewPage(App(), player.recording)
    page.work(60)
    for index, move in reversed(list(enumerate(page.review.moves))):
        page.go_to_move(index)
        checkers[move.step].check_move(move, page.remark, by_brute_force)
        odds = Adviser(player.recording._replace(steps=player.recording.steps[: move.step])).odds()
        for remark in hint_at(move, odds):
            checkers[move.step].check(remark)
        if move.hit:
            so_far = player.recording._replace(steps=player.recording.steps[: move.step + 1])
            assert Adviser(so_far).verdict_remarks()[0] == page.remark
            assert page.remark.chosen in checkers[move.step].mines
        if by_brute_force and "coin toss" in page.remark.text:
            checkers[move.step].check_coin_toss(move.riskiest)


def snapshot(player):
    return deepcopy(player, {id(player.recording): player.recording})


def test_small_games_agree_with_brute_force():
    met = set()
    for seed in range(24):
        play_and_check(seed, Level(6, 3, 4, 2), 40, met, by_brute_force=True)
    assert {"rewind", "safe", "blunder", "needless", "risky", "guess", "coin toss"} < met
    assert len(met) == 22, met  # and every kind of claim above


def test_larger_games_with_longer_proofs_and_coordinates():
    met = set()
    for seed in range(2):
        play_and_check(seed, Level(13, 13, 35, 5), 120, met, by_brute_force=False)
    assert len(met) > 12
