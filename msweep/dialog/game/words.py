"""What a game says as it begins, at its prompt, and when it refuses a command."""

from msweep.dialog.commands import Command
from msweep.dialog.game.commands import HIT, OFFERS, OVER, PAUSED, PLAYING, GameStage
from msweep.dialog.game.session import Session
from msweep.engine.cells import Cell
from msweep.storage.connection import games_finished

FIRST_GAMES = 3  # So many games explain what a newcomer cannot know.

PROMPTS = {
    PLAYING: "Move:",
    HIT: "Z to undo, Enter to show the mines:",
    PAUSED: "P to go on:",
    OVER: "Enter to play again, T to retry, V to review, Q to quit:",
}
_REWIND_MINES = (
    "No number counts a rewind mine: opening one covers and shuffles the 5x5 cells around it,"
    " and you play on. For none, type s and choose modern."
)
_REFUSALS = {
    PLAYING: "there is nothing to undo: only a hit under the rewind rules can be undone",
    HIT: "you hit a mine: undo or give up first",
    PAUSED: "the game is paused: go on with it first",
    OVER: "the game is over: start a new one, or review it with hints and odds",
}


def introduction(session: Session, start: Cell | None) -> list[str]:
    setup = session.setup
    sentence = f"{_kind_of_game(session)}: {setup.level.describe()}, {setup.rules.name} rules."
    sentences = [f"{sentence} Start at {start}." if start else sentence]
    deals_rewinds = setup.level.rewinds and not session.steps
    if deals_rewinds and games_finished(FIRST_GAMES, setup.rules.name) < FIRST_GAMES:
        sentences.append(_REWIND_MINES)
    return sentences


def refusal(command: Command, stage: GameStage) -> str:
    if OFFERS[command].enabled_in is not OVER:
        return _REFUSALS[stage]
    if stage is not OVER:
        return "this game is not over yet"
    return "this game is on no roster" if command is Command.RENAME else "there is nothing to copy here"


def _kind_of_game(session: Session) -> str:
    setup = session.setup
    if session.resumed:
        return "Resumed"
    if setup.ghost:
        from msweep.dialog.game import pace  # Only a race needs this for its first frame.

        return pace.introduction(setup.ghost)
    if setup.played_on:
        return "Playing on, assisted"
    return "The same board again, unranked" if setup.retry else "New game"
