"""Let the solver play seeded games under the classic rules, on all cores, and print its win rates.

python -m bench.strength --games 10000
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from functools import partial
from math import sqrt
from multiprocessing import Pool

from tqdm import tqdm

from msweep import Game, State
from msweep.engine.cells import OPEN, cell_at
from msweep.engine.levels import LEVELS
from msweep.solver.guess import best_move
from msweep.solver.odds import analyse
from msweep.solver.position import Position


def position_of(game: Game) -> Position:
    return Position(game.rows(), game.level.mines)


def play(game: Game) -> Iterator[Position]:
    """Play to the end, and yield each position that it had to think about."""
    while not game.over:
        yield (position := position_of(game))
        odds = analyse(position)
        for index in odds.safe or [best_move(odds)]:
            if not game.field.cells[index] & OPEN:
                game.open(*cell_at(index))


def wins(level: str, seed: int) -> bool:
    game = Game.new(level, rules="classic", seed=seed)
    for _ in play(game):
        pass
    return game.state is State.WON


def wilson_interval(won: int, games: int, z: float = 1.96) -> tuple[float, float]:
    centre = (won + z * z / 2) / (games + z * z)
    half = z * sqrt(won * (games - won) / games + z * z / 4) / (games + z * z)
    return centre - half, centre + half


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000, help="at each level (default: 1000)")
    parser.add_argument("--first-seed", type=int, default=0, help="tune from 1000000 on; figures are from 0")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=["beginner", "intermediate", "expert"])
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be 1 or more")
    seeds = range(options.first_seed, options.first_seed + options.games)
    with Pool() as pool:
        for level in options.levels:
            results = pool.imap_unordered(partial(wins, level), seeds, chunksize=10)
            won = sum(tqdm(results, total=len(seeds), desc=level, unit="game", leave=False, disable=None))
            low, high = wilson_interval(won, len(seeds))
            print(
                f"{level:13}{won:6} of {len(seeds)}  {won / len(seeds):.2%}  (95%: {low:.1%} to {high:.1%})"
            )


if __name__ == "__main__":
    main()
