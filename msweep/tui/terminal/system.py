"""What other programs know or do better than a terminal's escape codes: tmux, and the clipboard's own."""

import os
import re
import subprocess
import sys
from typing import NamedTuple

from msweep.tui.terminal.colours import TRUE_COLOUR

_PATIENCE_SECONDS = 1.0
_TERMS_WITH_8_COLOURS = re.compile(r"(ansi|linux|rxvt|screen|vt\d+|xterm)(-color)?")


class TmuxClient(NamedTuple):
    name: str = ""  # What the terminal answered when tmux asked for its name.
    depth: int = 256


def tmux_client() -> TmuxClient:
    """With no client attached, or a tmux before 3.2, little is known."""
    command = ["tmux", "display", "-p", "#{client_termname} #{client_termtype} #{client_termfeatures}"]
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return TmuxClient()
    term, _, rest = done.stdout.decode("ascii", "replace").rstrip("\n").partition(" ")
    name, _, features = rest.rpartition(" ")
    if "RGB" in features.split(","):
        return TmuxClient(name, TRUE_COLOUR)
    has_few_colours = _TERMS_WITH_8_COLOURS.fullmatch(term) and "256" not in features.split(",")
    return TmuxClient(name, 8 if has_few_colours else 256)


def copy(text: str) -> str:
    """Return where the text is known to be now, or "" if no program took it."""
    data = text.encode(errors="replace")
    # tmux has had -w, which passes the text on to its terminal, since 3.2.
    in_tmux = os.environ.get("TMUX") and (
        _takes(["tmux", "load-buffer", "-w", "-"], data) or _takes(["tmux", "load-buffer", "-"], data)
    )
    if sys.platform == "win32":
        clip = os.path.join(os.environ.get("SYSTEMROOT", "C:\\Windows"), "System32", "clip.exe")
        on_clipboard = _takes([clip], text.encode("utf-16-le", "replace"))
    else:
        # Over SSH, only X's clipboard can be the player's own.
        local = [] if os.environ.get("SSH_CONNECTION") else [["pbcopy"], ["wl-copy"]]
        on_clipboard = any(
            _takes(command, data) for command in [*local, ["xclip", "-selection", "clipboard"]]
        )
    return "the clipboard" if on_clipboard else "tmux's paste buffer" if in_tmux else ""


def _takes(command: list[str], data: bytes) -> bool:
    """xclip and wl-copy leave a child behind to serve the text, which must not hold our terminal."""
    try:
        subprocess.run(
            command,
            input=data,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            timeout=_PATIENCE_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True
