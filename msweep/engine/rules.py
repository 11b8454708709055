"""Each rule set is a record of switches, which one `Game` class reads."""

from typing import NamedTuple


class Rules(NamedTuple):
    name: str
    summary: str
    deals_after_first_move: bool = False  # The first move then always opens a cascade.
    moves_first_mine: bool = False  # A mine under the first cell opened moves elsewhere.
    has_rewinds: bool = False
    flag_first: bool = True  # A flag may be set before any cell is open.
    open_unflags: bool = False  # Opening a flagged cell takes its flag off.
    chord_flag: bool = False  # Flagging a number flags its covered neighbours.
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
        Rules("modern", "the first move opens a cascade, a mine loses", deals_after_first_move=True),
    )
}
DEFAULT_RULES = "rewind"
