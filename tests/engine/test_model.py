"""Random games, checked after every move against the rules written again with sets."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from msweep import Field, Game, RefusedMoveError
from msweep.engine.cells import FLAG, MINE, OPEN, QUESTION, REWIND


class Refused(Exception):
    pass


class Model:
    """Knows no dice: where chance has a say it takes the engine's mines, and checks that they are legal."""

    def __init__(self, game):
        self.rules, self.level = game.rules.name, game.level
        self.board = [(x, y) for y in range(game.level.height) for x in range(game.level.width)]
        self.mines, self.rewinds = set(game.field.cells_with(MINE)), set()
        self.open, self.flags, self.questions = set(), set(), set()
        self.state, self.before_hit = "ready", None

    def near(self, cell, reach=1):
        return [c for c in self.board if c != cell and max(abs(c[0] - cell[0]), abs(c[1] - cell[1])) <= reach]

    def number(self, cell):
        return len(self.mines.intersection(self.near(cell)))

    def play(self, verb, cell, field):
        if self.state in ("won", "lost") or (self.state == "hit") != (verb == "undo"):
            raise Refused
        if verb == "undo":
            (self.open, self.questions), self.state = self.before_hit, "playing"
        else:
            getattr(self, f"_{verb}")(cell, field)
        cleared = set(self.board) - self.mines - self.rewinds <= self.open
        if self.state == "playing" and cleared and (self.rules != "macgrid" or self.mines <= self.flags):
            self.state = "won"

    def _open(self, cell, field):
        if cell in self.open:
            if cell in self.rewinds or self.number(cell) != len(self.flags.intersection(self.near(cell))):
                raise Refused
            self.reveal([c for c in self.near(cell) if c not in self.open | self.flags], field)
        elif cell in self.flags:
            if self.rules != "rewind":
                raise Refused
            self.flags.remove(cell)
        else:
            if self.state == "ready" and self.rules in ("rewind", "modern"):
                self.mines, self.rewinds = set(field.cells_with(MINE)), set(field.cells_with(REWIND))
                assert (self.mines | self.rewinds).isdisjoint([cell, *self.near(cell)])
            elif self.state == "ready" and self.rules == "classic" and cell in self.mines:
                self.mines ^= {cell, next(c for c in self.board if c not in self.mines)}
            self.state = "playing"
            self.reveal([cell], field)

    def reveal(self, cells, field):
        if hit := [c for c in cells if c in self.mines]:
            self.before_hit = set(self.open), set(self.questions)
            self.open.add(hit[0])
            self.state = "hit" if self.rules == "rewind" else "lost"
        elif hit := [c for c in cells if c in self.rewinds]:
            chunk = set(self.near(hit[0], 2))
            self.open = (self.open - (chunk - self.rewinds)) | {hit[0]}
            self.flags -= chunk
            self.questions -= chunk
            self.mines = (self.mines - chunk) | ((chunk - self.rewinds) & set(field.cells_with(MINE)))
        else:
            while cells:
                cell = cells.pop()
                if cell not in self.open | self.flags | self.rewinds:
                    self.open.add(cell)
                    cells += [] if self.number(cell) else self.near(cell)
        self.questions -= self.open

    def _flag(self, cell, _):
        cells = {cell}
        if cell in self.open:
            cells = set(self.near(cell)) - self.open
            if self.rules != "rewind" or cell in self.rewinds or len(cells) != self.number(cell):
                raise Refused
        elif self.state == "ready" and self.rules == "rewind":
            raise Refused
        self.flags = self.flags - cells if cells <= self.flags else self.flags | cells
        self.questions -= cells

    def _question(self, cell, _):
        if cell in self.open:
            raise Refused
        self.questions ^= {cell}
        self.flags.discard(cell)

    def buffer(self):
        cells = Field(*self.level[:2]).cells
        sets = {
            MINE: self.mines,
            REWIND: self.rewinds,
            OPEN: self.open,
            FLAG: self.flags,
            QUESTION: self.questions,
        }
        for bit, members in sets.items():
            for x, y in members:
                cells[(y + 1) * 32 + x + 1] |= bit
        return cells


MOVES = st.tuples(
    st.sampled_from(["open"] * 4 + ["flag"] * 2 + ["question", "undo"]),
    st.integers(0, 9999),
    st.integers(0, 9),
)


@pytest.mark.parametrize("rules", ["rewind", "classic", "macgrid", "modern"])
@settings(max_examples=40)
@given(
    size=st.sampled_from([(6, 6), (7, 8), (30, 6)]),
    seed=st.integers(0, 10**6),
    moves=st.lists(MOVES, min_size=40, max_size=120),
)
def test_the_engine_agrees_with_the_model_and_with_its_twin(rules, size, seed, moves):
    mines = size[0] * size[1] // 4
    counts = {"size": size, "mines": mines, "rewinds": mines // 7 if rules == "rewind" else 0}
    game, twin = (Game.new(rules=rules, seed=seed, **counts) for _ in range(2))
    model = Model(game)
    for verb, pick, care in moves:
        # Mostly sensible moves, or few games would get past their third.
        sensible = [c for c in model.board if (c in model.mines) == (verb == "flag") or c in model.open]
        choices = sensible if care and sensible else model.board
        cell = choices[pick % len(choices)]
        verb = "undo" if care and model.state == "hit" else verb
        try:
            for each in (game, twin):
                getattr(each, verb)(*(() if verb == "undo" else cell))
        except RefusedMoveError:
            with pytest.raises(Refused):
                model.play(verb, cell, game.field)
        else:
            model.play(verb, cell, game.field)
        assert game.field.cells == model.buffer() == twin.field.cells  # the ring and padding too
        assert game.state.value == model.state
        assert game.flags_left == mines + counts["rewinds"] - len(model.rewinds & model.open) - len(
            model.flags
        )
        if game.placed:
            assert (len(model.mines), len(model.rewinds)) == (mines, counts["rewinds"])
