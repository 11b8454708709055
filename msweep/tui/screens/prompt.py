"""The line that is being typed, and its editing."""

from msweep.dialog.language import MAX_LINE
from msweep.tui.terminal.events import Char, Key


class Prompt:
    def __init__(self) -> None:
        self.text = ""

    def edit(self, key: Key | Char) -> str | None:
        """Return the line when Enter ends it. Raise EOFError for Ctrl-D on an empty line."""
        # In a paste only line ends and tabs act. Other controls stay text, and spoil their line.
        if key is Key.ENTER or (isinstance(key, Char) and key.text in "\r\n"):
            return self.take()
        if key is Key.TAB or isinstance(key, Char):
            if len(self.text) <= MAX_LINE:  # One character too many is enough to be refused.
                self.text += key.text.replace("\t", " ") if isinstance(key, Char) else " "
        elif key is Key.BACKSPACE:
            self.text = self.text[:-1]
        elif key in (Key.CTRL_U, Key.ESCAPE):
            self.text = ""
        elif key is Key.CTRL_W:
            kept, space, _ = self.text.rstrip().rpartition(" ")
            self.text = kept + space
        elif key is Key.CTRL_D and not self.text:
            raise EOFError
        return None

    def take(self) -> str:
        line, self.text = self.text, ""
        return line
