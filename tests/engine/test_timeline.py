import random

import pytest

from msweep import Game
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


def test_a_step_back_plays_no_move(monkeypatch):
    timeline = Timeline(random_recording(3))
    timeline.seek(len(timeline) - 1)
    before = bytes(timeline.game.field.cells)
    timeline.forward()
    monkeypatch.delattr(Game, "play")
    timeline.back()
    assert timeline.game.field.cells == before
