import random

import pytest

from msweep import Field, Game
from msweep.engine.cells import OPEN
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.engine.timeline import Timeline
from tests.support.games import random_recording


@pytest.mark.parametrize(("rules", "rewinds"), [("rewind", 2), ("classic", 0), ("macgrid", 0)])
@pytest.mark.parametrize("seed", range(5))
def test_any_walk_gives_the_game_that_a_replay_from_the_start_does(seed, rules, rewinds):
    recording = random_recording(seed, rules, rewinds, careless=0.05)
    timeline, chance = Timeline(recording), random.Random(seed)
    for _ in range(40):
        wanted = chance.choice([0, len(timeline), chance.randint(-2, len(timeline) + 2)])
        timeline.seek(wanted)
        assert timeline.position == max(0, min(wanted, len(timeline)))
        game, replayed = timeline.game, timeline.so_far().run()
        assert (game.field.cells, game.state, game.placed, game.flags_left) == (
            replayed.field.cells,
            replayed.state,
            replayed.placed,
            replayed.flags_left,
        )


def test_a_move_that_writes_far_apart_in_a_tall_field_is_listed_and_taken_back():
    setup = Setup.of_board(Field.from_mines(3, 1000, [(0, 0), (0, 900)]), RULES["classic"])
    timeline = Timeline(Recording(setup, [Step(0, Move(Action.OPEN, 2, 500))]))
    field, before = timeline.game.field, bytes(timeline.game.field.cells)
    assert timeline.last_overwritten() == {}
    timeline.forward()
    assert timeline.last_overwritten() == dict.fromkeys(field.indices_with(OPEN), 0)
    assert len(timeline.last_overwritten()) == 2998
    timeline.back()
    assert field.cells == before


def test_a_step_back_plays_no_move(monkeypatch):
    timeline = Timeline(random_recording(3))
    timeline.seek(len(timeline) - 1)
    before = bytes(timeline.game.field.cells)
    timeline.forward()
    monkeypatch.delattr(Game, "play")
    timeline.back()
    assert timeline.game.field.cells == before
