"""Write the command line that deals a game's board again."""

from msweep.engine.errors import BadValueError
from msweep.engine.levels import DEFAULT_LEVEL, choose_level, level_name
from msweep.engine.recording import Recording, Setup
from msweep.engine.rules import DEFAULT_RULES


def named_level(setup: Setup) -> str | None:
    """A board from a file has no level, but a race or a game played on has the level of its replay."""
    if setup.ready_made and not (setup.ghost or setup.played_on):
        return None
    return level_name(setup.level, with_rewinds=setup.rules.has_rewinds and not setup.no_guess)


def share_line(recording: Recording) -> str:
    """Return "" for a board from a file, and while no mines are dealt. The line leaves out defaults."""
    setup, first = recording.setup, recording.first_opening
    if setup.ready_made or (setup.layout is None and first is None):
        return ""
    try:
        words = _level_flags(setup)
    except BadValueError:  # A journal from elsewhere may have counts that `play` refuses.
        return ""
    if setup.rules.name != DEFAULT_RULES:
        words.append(f"--rules {setup.rules.name}")
    if setup.daily:
        return " ".join(["msweep play --daily", setup.daily, *words])
    if setup.no_guess:
        words.append("--no-guess")
    words.append(f"--seed {setup.seed}")
    start = setup.start_cell or (first and (first.move.x, first.move.y))
    # Where the first move can lose, the board is the same without a start, and a mine is no place to begin.
    if start and (setup.first_move_is_safe or not setup.has_mine_at(start)):
        words.append("--start {},{}".format(*start))
    return " ".join(["msweep play", *words])


def _level_flags(setup: Setup) -> list[str]:
    if name := named_level(setup):
        return [] if name == DEFAULT_LEVEL else [f"--level {name}"]
    width, height, mines, rewinds = setup.level
    choose_level(DEFAULT_LEVEL, setup.rules, (width, height), mines, rewinds, setup.no_guess)
    usual = choose_level(DEFAULT_LEVEL, setup.rules, (width, height), mines, no_guess=setup.no_guess)
    words = [f"--size {width}x{height} --mines {mines}"]
    return words if rewinds == usual.rewinds else [*words, f"--rewinds {rewinds}"]
