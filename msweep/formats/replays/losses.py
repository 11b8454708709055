"""Say, in sentences, what a conversion changed or left out."""

from collections.abc import Iterator

from msweep.engine.cells import FLAG, OPEN, QUESTION
from msweep.engine.field import Field
from msweep.engine.moves import Action, State
from msweep.engine.recording import ClickCounts, Recording
from msweep.text import counted, listed, quoted, seconds

ONLY_MOVES = "Only the board, the clicks and the player's name are kept, not the pointer's path or the date."


def of_position(field: Field) -> Iterator[str]:
    """Say what a field with play on it loses when it becomes a covered board."""
    nouns = {OPEN: "open cell", FLAG: "flag", QUESTION: "question mark"}
    if lost := [counted(count, noun) for bit, noun in nouns.items() if (count := field.count(bit))]:
        yield f"Only the mines are kept, without {listed(lost)}."


def of_game_as_board(game: Recording) -> Iterator[str]:
    lost = [f"the game's {counted(len(game.steps), 'move')}"] if game.steps else []
    lost += ["the player's name"] if game.player else []
    lost += [f"the {game.setup.rules.name} rules"] if lost or not game.setup.ready_made else []
    if lost := lost + _circumstances(game):
        yield f"Only the mines are kept, without {listed(lost)}."
    first = game.first_opening
    if any(step.dealt and step is not first for step in game.steps):
        yield "They lie as they did at the first move, before a rewind dealt some again."


def of_game_as_clicks(kind: str, game: Recording, written: Recording) -> Iterator[str]:
    """Compare a game with what was `written` in another program's format, under winmine's rules."""
    rules = game.setup.rules
    if game.steps and rules != written.setup.rules:
        yield f"{kind} plays by the {written.setup.rules.name} rules, not the {rules.name} rules."
    if written.time_ms != game.time_ms:
        change = f"The time changes from {seconds(game.time_ms)} s to {seconds(written.time_ms)} s"
        waited = rules.win_needs_flags and game.run().state is State.WON
        yield f"{change}: in {kind} the last safe cell wins, not the last flag." if waited else f"{change}."
    if (missing := game.run().field.count(FLAG) - written.run().field.count(FLAG)) > 0:
        yield f"The game ends without {counted(missing, 'flag')} set after the last safe cell was open."
    if _has(game, Action.QUESTION) and not _has(written, Action.QUESTION):
        yield f"{kind} has no question marks, so they are left out. The result is the same."
    if _has(game, Action.CHORD_FLAG):
        yield f"{kind} has no chord-flag, so each became a click for each flag."
    if (clicks := written.count_clicks()) != game.count_clicks():
        yield f"The clicks change from {_spelled(game.count_clicks())} to {_spelled(clicks)}."
    if written.player != game.player:
        yield f"The player's name changes from {quoted(game.player)} to {quoted(written.player)}."
    if lost := _circumstances(game):
        yield f"{kind} has no place for {listed(lost, 'or')}."


def _spelled(clicks: ClickCounts) -> str:
    return f"{clicks.left} left, {clicks.right} right and {counted(clicks.chord, 'chord')}"


def _has(game: Recording, action: Action) -> bool:
    return any(step.move.action is action for step in game.steps)


def _circumstances(game: Recording) -> list[str]:
    """List the facts about this game that only a journal can hold."""
    setup = game.setup
    facts = {
        "the seed": not setup.ready_made,
        "the marked start": setup.start_cell is not None,
        "the daily board's date": bool(setup.daily),
        "the mark of a no-guess board": setup.no_guess,
        "the mark of a hint or a look at the odds": game.helped,
        "the ghost that was raced": setup.ghost is not None,
        "the mark of a second try": setup.retry or setup.played_on,
    }
    return [fact for fact, is_there in facts.items() if is_there]
