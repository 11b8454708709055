"""How a terminal is recognised, and what is known of each one that has a name."""

import os
import re
import sys

from msweep.tui.terminal.abilities import Abilities, Graphics, Repertoire

_SHOWS_IMAGES = Abilities(graphics=Graphics.PROMISED, draws_sextants=True)
_NO_IMAGES = Abilities(graphics=Graphics.ABSENT)
# A terminal with a depth of 0 here is left with the colours that its environment claims.
_UNKNOWN = Abilities(depth=0)
_BY_NAME = {
    "kitty": _SHOWS_IMAGES,
    "konsole": _SHOWS_IMAGES,
    "ghostty": _SHOWS_IMAGES,
    "wezterm": Abilities(draws_sextants=True),
    "foot": _NO_IMAGES._replace(draws_sextants=True),
    "alacritty": _NO_IMAGES._replace(draws_sextants=True, has_rim_corners=False),
    # Some terminals that are built on VTE keep the right button for their menu.
    "vte": _NO_IMAGES._replace(draws_sextants=True, flag_click="a right click or Ctrl + click"),
    "xterm": _NO_IMAGES._replace(depth=0),
    # iTerm2 keeps the right button and Option + click, and reports Cmd as Alt.
    "iterm": Abilities(draws_sextants=True, has_rim_corners=False, flag_click="Cmd + click"),
    "apple": _NO_IMAGES._replace(depth=0, has_seams=True, flag_click="a click in flag mode"),
    # VS Code pastes or opens its menu on a right click.
    "vscode": Abilities(right_click_pastes=True, flag_click="Alt + click"),
    "windows": _NO_IMAGES._replace(right_click_pastes=True),
}
# Alacritty gives the version of its `alacritty_terminal` library, which was 0.23.0 in Alacritty 0.13.2.
_SEXTANTS_SINCE = {"vte": (6200,), "iterm": (3, 6, 7), "alacritty": (2300,)}
ALACRITTY = "Alacritty"


def named(name: str, found: Abilities) -> Abilities:
    """Add to `found` what is known of the terminal that calls itself `name`, such as `kitty(0.26.5)`."""
    known = _known(name)
    if in_multiplexer():  # It stands between us and the terminal's own drawing.
        known = known._replace(depth=0, graphics=Graphics.ABSENT, draws_sextants=False)
    if sys.platform == "win32":  # The console has said how many colours it takes, whatever hosts it.
        known = known._replace(depth=0, right_click_pastes=True)
    return known._replace(
        depth=found.depth and max(found.depth, known.depth),
        graphics=known.graphics if found.usual is Repertoire.FULL else Graphics.ABSENT,
        usual=found.usual,
        most=found.most,
        wide_ambiguous=found.wide_ambiguous,
        character_size=found.character_size,
    )


def through_tmux(client: str, found: Abilities) -> Abilities:
    """Add what is known of tmux's client. tmux passes its characters on, but no images."""
    name = client or name_in_environment()
    return named(name, found)._replace(draws_sextants=_known(client).draws_sextants)


def name_in_environment() -> str:
    """The name of a terminal that may never answer, as far as its variables give it.

    A terminal hands its variables on to others that are started from it. So they never turn images on,
    and VTE_VERSION counts only where no other terminal has left a sign.
    """
    term = os.environ.get("TERM", "")
    if term.startswith("alacritty"):
        return ALACRITTY
    for variable in ("TERM_PROGRAM", "LC_TERMINAL"):
        if (name := os.environ.get(variable, "")).startswith(("iTerm", "Apple_Terminal", "vscode")):
            return name
    if os.environ.get("ALACRITTY_WINDOW_ID"):  # Zed sets it too, beside its own name.
        return "" if os.environ.get("TERM_PROGRAM") else ALACRITTY
    others = "XTERM_VERSION", "TERMINAL_EMULATOR"
    is_vte = term.startswith(("xterm", "vte", "gnome")) and "VTE_VERSION" in os.environ
    if is_vte and not any(map(os.environ.get, others)):
        return f"VTE({os.environ['VTE_VERSION']})"
    return "Windows Terminal" if os.environ.get("WT_SESSION") else ""


def in_multiplexer() -> bool:
    variables = "TMUX", "STY", "ZELLIJ"
    return any(map(os.environ.get, variables)) or os.environ.get("TERM", "").startswith(("tmux", "screen"))


def is_directly_in_tmux() -> bool:
    """GNU screen and Zellij hand TMUX on when they are started inside it, and only screen adds a dot."""
    has_other = os.environ.get("STY") or os.environ.get("ZELLIJ")
    return bool(os.environ.get("TMUX")) and not (
        has_other or os.environ.get("TERM", "").startswith("screen.")
    )


def _known(name: str) -> Abilities:
    if not name:  # As at most first frames, which then compile no pattern.
        return _UNKNOWN
    word = re.split("[^a-z]", name.lower())[0]
    if name.lower().startswith("xterm.js"):  # VS Code answers with the name of the library in it.
        word = "vscode"
    version = tuple(map(int, re.findall(r"(?<=[ (.])[0-9]{1,9}", name)))
    known = _BY_NAME.get(word, _UNKNOWN)
    return known._replace(draws_sextants=False) if version < _SEXTANTS_SINCE.get(word, ()) else known
