"""These values describe what a terminal can show, and what is known of the terminals that have a name."""

import os
import re
from enum import IntEnum
from typing import NamedTuple

from msweep.tui.terminal.colours import TRUE_COLOUR


class Repertoire(IntEnum):
    ASCII = 0
    CONSOLE = 1  # Console fonts have Microsoft's WGL4 set.
    FULL = 2  # This adds emoji, heavy lines and eighths of blocks.


class Graphics(IntEnum):
    """This says how far a terminal can be trusted with the kitty graphics protocol."""

    ABSENT = 0
    UNKNOWN = 1  # It gets images only if the player asks for them.
    PROMISED = 2  # Its name is that of a terminal that shows them well, and we have asked whether it does.
    PROVEN = 3


class Abilities(NamedTuple):
    depth: int = TRUE_COLOUR  # It can show this many colours.
    usual: Repertoire = Repertoire.FULL  # Its font can be trusted to have these characters.
    most: Repertoire = Repertoire.FULL  # These characters can be sent to it.
    wide_ambiguous: bool = False  # Lines, blocks and Greek take two columns, as in East Asian set-ups.
    graphics: Graphics = Graphics.UNKNOWN
    character_size: tuple[int, int] = (12, 24)  # A character is this many pixels wide and high.
    draws_sextants: bool = False  # It draws sextants itself, whatever the font.
    has_seams: bool = False  # Its block characters stop short of the top of a row.
    flag_click: str = "a right click"  # These words name a click that sets a flag in this terminal.


_SHOWS_IMAGES = Abilities(graphics=Graphics.PROMISED, draws_sextants=True)
_NO_IMAGES = Abilities(graphics=Graphics.ABSENT)
# A terminal with a depth of 0 here is left with the colours that its environment claims.
_BY_NAME = {
    "kitty": _SHOWS_IMAGES,
    "konsole": _SHOWS_IMAGES,
    "ghostty": _SHOWS_IMAGES,
    "wezterm": Abilities(draws_sextants=True),
    "foot": _NO_IMAGES._replace(draws_sextants=True),
    # Some terminals that are built on VTE keep the right button for their menu.
    "vte": _NO_IMAGES._replace(depth=0, draws_sextants=True, flag_click="a right click or Ctrl + click"),
    "xterm": _NO_IMAGES._replace(depth=0),
    # iTerm2 keeps the right button and Option + click, and reports Cmd as Alt.
    "iterm": Abilities(depth=0, flag_click="Cmd + click"),
    "apple": _NO_IMAGES._replace(depth=0, has_seams=True, flag_click="a click in flag mode"),
    # VS Code pastes or opens its menu on a right click.
    "vscode": Abilities(depth=0, flag_click="Alt + click"),
}
_FIRST_VTE_WITH_SEXTANTS = 6200


def named(name: str, found: Abilities) -> Abilities:
    """Add to `found` what is known of the terminal that calls itself `name`, such as `kitty(0.26.5)`."""
    word = re.split("[^a-z]", name.lower())[0]
    if name.lower().startswith("xterm.js"):  # VS Code answers with the name of the library in it.
        word = "vscode"
    known = _BY_NAME.get(word, Abilities(depth=0))
    if word == "vte" and int(re.sub(r"[^0-9]", "", name)[:5] or 0) < _FIRST_VTE_WITH_SEXTANTS:
        known = known._replace(draws_sextants=False)
    if in_multiplexer():  # It hides the terminal's own drawing from us, and another terminal may attach.
        known = known._replace(depth=0, graphics=Graphics.ABSENT, draws_sextants=False)
    return found._replace(
        depth=found.depth and max(found.depth, known.depth),
        graphics=known.graphics if found.usual is Repertoire.FULL else Graphics.ABSENT,
        draws_sextants=known.draws_sextants,
        has_seams=known.has_seams,
        flag_click=known.flag_click,
    )


def name_in_environment() -> str:
    """Return the name of a terminal that may never answer, as far as its variables give it.

    A terminal hands its variables on to others that are started from it. So they never turn images on,
    and VTE_VERSION counts only where no other terminal has left a sign.
    """
    for variable in ("TERM_PROGRAM", "LC_TERMINAL"):
        if (name := os.environ.get(variable, "")).startswith(("iTerm", "Apple_Terminal", "vscode")):
            return name
    others = "XTERM_VERSION", "ALACRITTY_WINDOW_ID", "TERMINAL_EMULATOR"
    is_vte = os.environ.get("TERM", "").startswith(("xterm", "vte", "gnome")) and "VTE_VERSION" in os.environ
    return f"VTE({os.environ['VTE_VERSION']})" if is_vte and not any(map(os.environ.get, others)) else ""


def in_multiplexer() -> bool:
    variables = "TMUX", "STY", "ZELLIJ"
    return any(map(os.environ.get, variables)) or os.environ.get("TERM", "").startswith(("tmux", "screen"))
