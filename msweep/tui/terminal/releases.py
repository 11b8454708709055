"""The driver still imports this class from here."""

from msweep.tui.terminal.mouse import Releases

__all__ = ["Releases"]
