"""These helpers store results without playing games."""

from pathlib import Path

from msweep.storage import games


def figures_of(bbbv, clicks, time_ms):
    speed = bbbv * 1000 / time_ms if time_ms else None
    return {
        "bbbv": bbbv,
        "bbbv_solved": bbbv,
        "clicks": clicks,
        "bbbv_per_s": speed,
        "efficiency": bbbv / clicks,
    }


def saved_games():
    return [games.load(str(path)) for path in Path(games.path_of("")).iterdir()]
