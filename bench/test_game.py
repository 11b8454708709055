"""Games played through `Game`, each part beside the bare work that it cannot do without."""

import random

import pytest

from bench.baselines import stack
from msweep import Game
from msweep.engine.cells import REWIND, cell_at
from msweep.engine.dealer import deal_uniformly
from msweep.engine.levels import LEVELS

TABLE = "Expert games, µs"
SEEDS = range(20)
EXPERT = LEVELS["expert"]


def opened(seed):
    game = Game.new("expert", seed=seed)
    game.open(15, 8)
    return game


@pytest.mark.parametrize("who", ["msweep", "bare"])
def test_placement(who, timed, note):
    def run():
        for seed in SEEDS:
            if who == "msweep":
                deal_uniformly(EXPERT, seed, 300)
            else:
                random.Random(seed).sample(range(EXPERT.area), EXPERT.mines + EXPERT.rewinds)

    note(
        TABLE, "placing the mines (bare: random.sample)", who, timed("placement", run).min * 1e6 / len(SEEDS)
    )


@pytest.mark.parametrize("who", ["msweep", "bare"])
def test_rewind(who, timed, note):
    games = []

    def setup():
        games[:] = [(game, game.field.cells_with(REWIND)[0]) for game in map(opened, SEEDS)]

    def run():
        for game, cell in games:
            if who == "msweep":
                game.open(*cell)
            else:
                random.Random(game.seed).sample(range(24), 5)

    note(TABLE, "a rewind (bare: random.sample)", who, timed("rewind", run, setup).min * 1e6 / len(SEEDS))


@pytest.mark.parametrize("who", ["msweep", "bare"])
def test_moves(who, timed, note):
    scripts = []
    for game in map(opened, SEEDS):
        cells = (
            cell_at(index) for index, byte in enumerate(game.field.cells) if not byte and 0 < index % 32 < 31
        )
        scripts.append([cell for cell in list(cells) if game.field.flood(*cell)])
    games = []

    def setup():
        games[:] = [game.open if who == "msweep" else stack(game.field).run for game in map(opened, SEEDS)]

    def run():
        for move, script in zip(games, scripts, strict=True):
            for x, y in script:
                move(x, y)

    each = timed("moves", run, setup, seconds=0.4).min / sum(map(len, scripts))
    note(TABLE, "a move of a whole game (bare: the stack fill)", who, each * 1e6)
    if who == "msweep":
        assert all(move.__self__.state.value == "won" for move in games)
        note("Expert games, moves a second", "through Game.open", who, 1 / each)
