"""What all sub-menus share."""

from msweep.dialog.app import Page
from msweep.dialog.language import pick, words_of


class SubMenu(Page):
    """A blank line goes back with no change, and a good line goes back with one."""

    def asking(self) -> str:
        return f"{self.title} (Enter to go back):"

    def answer(self, line: str) -> None:
        if words := words_of(line):
            self.apply(words)
        self.app.back()

    def apply(self, words: list[str]) -> None:
        pick(words[0], self.options()).act()
