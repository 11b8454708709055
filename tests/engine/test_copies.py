"""A copied or pickled game is the same game, and its clock goes on from where it was."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from msweep import Game, State
from msweep.engine.cells import MINE, REWIND
from msweep.engine.clock import Clock


class Timer:
    seconds = 1e9

    def now(self):
        return self.seconds


@pytest.fixture
def timer(monkeypatch):
    timer = Timer()
    monkeypatch.setattr("time.monotonic", timer.now)
    return timer


def after_five_seconds(timer):
    game = Game.new("beginner", seed=7)
    game.clock = Clock(lambda: timer.seconds)  # No pickle could hold this timer.
    game.open(4, 4)
    timer.seconds += 5
    return game


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
@pytest.mark.parametrize("paused", [False, True])
def test_a_pickle_does_not_count_the_time_between(timer, protocol, paused):
    game = after_five_seconds(timer)
    if paused:
        game.pause()
    stored = pickle.dumps(game, protocol)
    timer.seconds += 3600
    loaded = pickle.loads(stored)
    assert (loaded.time_ms, loaded.rows()) == (5000, game.rows())
    timer.seconds += 1
    assert loaded.time_ms == (5000 if paused else 6000)


def test_a_deep_copy_goes_its_own_way_on_the_same_timer(timer):
    game = after_five_seconds(timer)
    twin = copy.deepcopy(game)
    game.open(*game.field.cells_with(MINE)[0]), game.give_up()
    timer.seconds += 1
    assert (game.time_ms, twin.time_ms, twin.state) == (5000, 6000, State.PLAYING)
    assert "@" not in "".join(twin.rows())


def test_a_pickle_goes_on_in_another_process(timer):
    game = after_five_seconds(timer)
    code = "import pickle, sys; game = pickle.load(sys.stdin.buffer); print(game.time_ms, game.clock.running)"
    time_ms, running = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(game)).split()
    assert 5000 <= int(time_ms) < 600_000
    assert running == b"True"


@pytest.mark.parametrize(("name", "time_ms"), [("ready", 0), ("running", 61_500), ("paused", 61_500)])
def test_games_pickled_by_version_1_0_0_play_on(timer, name, time_ms):
    game = pickle.loads((Path(__file__).parents[1] / "fixtures/games-1.0.0.pickle").read_bytes())[name]
    assert game.time_ms == time_ms
    game.unpause()
    fresh = Game.new("beginner", seed=7)
    fresh.open(4, 4)
    if name == "ready":
        game.open(4, 4)
    for each in (game, fresh):
        each.open(*each.field.cells_with(REWIND)[0])
    assert (game.field.cells, game.flags_left) == (fresh.field.cells, 10)
