"""The keys and buttons of a screen that only shows a game: one row for each thing that it can do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msweep.dialog.app import App
from msweep.tui.drawing.footer import Bar, Button
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.events import Char, Key

LEAVE = ("q", Key.ESCAPE, Key.CTRL_D)


class Control(NamedTuple):
    keys: tuple[Key | str, ...]
    act: Callable[[], object]
    button: Button | None = None


def press(app: App, controls: Sequence[Control], key: Key | Char) -> None:
    """A capital letter that has no meaning of its own acts as the small one."""
    if isinstance(key, Char) and key.pasted:
        return
    for name in (key.text, key.text.lower()) if isinstance(key, Char) else (key,):
        if control := next((each for each in controls if name in each.keys), None):
            app.attempt(control.act)
            return


def buttons_of(controls: Sequence[Control]) -> list[Button]:
    return [control.button for control in controls if control.button]


def targets_of(app: App, controls: Sequence[Control], bar: Bar | None) -> Targets:
    places = bar.places if bar else {}
    return {places[each.button]: partial(app.attempt, each.act) for each in controls if each.button in places}
