"""The buttons and tips of the game's screen, which name the keys that work just then."""

from msweep.dialog.commands import Command, Stage, on_action_bar
from msweep.dialog.language import Kind, Line
from msweep.storage.settings import Keys, key_name
from msweep.tui.drawing.footer import Button
from msweep.tui.screens.game_modes import Focus

YES, NO = Button("y", "yes"), Button("n", "no")
ANSWER_TIP = "Press y for yes, or any other key for no."
MOUSE_TIP = Line(Kind.INFO, "Click to open and right-click to flag. Or use the arrow keys, or type.")
QUESTIONS = {
    Command.GIVE_UP: "Give up this game?",
    Command.RESTART: "Throw this game away and start over?",
    Command.QUIT: "This game is not saved. Leave it?",
}
LEAVE_QUESTION = "Leave this game for the menu? It is saved."
_TIPS = {
    Stage.HIT: "Enter shows the mines.",
    Stage.PAUSED: "Space, Enter or a click goes on.",
    Stage.OVER: "Enter, F2 or the face starts a new game.",
}


def key_label(keys: Keys, command: Command) -> str:
    """Empty for a command with no key."""
    name = key_name(keys.get(command.row.name, ""))
    return name.capitalize() if len(name) > 1 else name


def buttons(stage: Stage, focus: Focus, keys: Keys) -> dict[Button, Command]:
    found = {}
    for command in on_action_bar(stage):
        if focus is Focus.PROMPT or not command.takes_cell:  # for keys and the mouse, the tip has those
            key = command.row.typed if focus is Focus.PROMPT else key_label(keys, command)
            found[Button(key, command.label(stage), command.rank(stage), not command.takes_cell)] = command
    return found


def tip(stage: Stage, focus: Focus, keys: Keys, flag_mode: bool) -> str:
    """For the prompt's row, while the prompt does not have the focus."""
    if stage in _TIPS:
        return _TIPS[stage]
    if focus is Focus.KEYS:
        opens, flags = key_label(keys, Command.OPEN) or "Enter", key_label(keys, Command.FLAG) or "no key"
        return f"The arrows move, {opens} opens, {flags} flags. Tab or a digit goes back to typing."
    if flag_mode:
        return "Flag mode: a click flags, a right click opens, a click on a number chords."
    return "A click opens, a right click flags, and a click on a number chords."
