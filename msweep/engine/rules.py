"""The three rule sets, as data."""

from typing import NamedTuple


class Rules(NamedTuple):
    name: str
    summary: str
    deals_after_first_move: bool = False
    moves_first_mine: bool = False
    has_rewinds: bool = False
    flag_first: bool = True
    open_unflags: bool = False
    chord_flag: bool = False
    undo: bool = False
    win_needs_flags: bool = False


RULES = {
    rules.name: rules
    for rules in (
        Rules(
            "rewind",
            "a safe opening, rewind mines, and undo after a hit",
            deals_after_first_move=True,
            has_rewinds=True,
            flag_first=False,
            open_unflags=True,
            chord_flag=True,
            undo=True,
        ),
        Rules("classic", "winmine's rules: the first cell is safe, a mine loses", moves_first_mine=True),
        Rules("macgrid", "the first move can lose, and every mine needs its flag", win_needs_flags=True),
    )
}
DEFAULT_RULES = "rewind"
