"""A slide is a board with a remark on it. Verdicts, proofs and worked examples are rows of slides."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from msweep.dialog.advice.proof_words import proof_remarks
from msweep.dialog.advice.remarks import Remark
from msweep.engine.cells import FLAG, Cell, cell_at, index_of
from msweep.engine.game import Game, playable_level
from msweep.engine.moves import Action, Effect, Move, Outcome, State
from msweep.engine.rules import DEFAULT_RULES, RULES
from msweep.solver.odds import Odds, percent
from msweep.solver.proof import Proof, prove
from msweep.training.puzzles import GUESS, Puzzle, field_of


class Tone(Enum):
    QUESTION = auto()
    LESSON = auto()
    RIGHT = auto()
    WRONG = auto()


class Slide(NamedTuple):
    tone: Tone
    heading: str
    game: Game  # It only holds the board: no move is ever played on it.
    remark: Remark
    odds: Odds | None = None
    outcome: Outcome | None = None  # The screen animates this move.


def game_of(puzzle: Puzzle) -> Game:
    field, rules = field_of(puzzle.board), RULES[DEFAULT_RULES]
    game = Game(field, playable_level(field, rules), rules, 0, None, fixed=True)
    game.state = State.PLAYING
    return game


def after_moves(puzzle: Puzzle, *moves: Move) -> tuple[Game, Outcome]:
    """Make right moves on a copy of the board. `Game.play` is avoided, as a puzzle must never be won."""
    game = game_of(puzzle)
    for action, x, y in moves:
        if action is Action.OPEN:
            outcome = Outcome(Effect.OPENED, (x, y), game.field.flood(x, y))
        else:
            game.field.cells[index_of(x, y)] |= FLAG
            outcome = Outcome(Effect.MARKED, (x, y))
    return game, outcome


def about(cell: Cell, wording: str) -> Remark:
    """Word a remark in both ways. `wording` has `{}` where the cell is named, and begins with that."""
    return Remark(wording.format(cell), pointing=wording.format("This cell"), chosen=cell)


def praise(puzzle: Puzzle, move: Move) -> Slide:
    cell = move.x, move.y
    if puzzle.topic == GUESS:  # The cell stays covered, as a good guess may well be a mine.
        risk, least = (percent(puzzle.risks[each]) for each in (index_of(*cell), puzzle.best_guesses[0]))
        rank = "No cell is safer" if risk == least else f"That is close to the least, {least}%"
        remark = about(cell, f"{{}} has a risk of {risk}%. {rank}.")._replace(guess=cell, chosen=None)
        return Slide(Tone.RIGHT, "Right!", game_of(puzzle), remark, puzzle.odds)
    game, outcome = after_moves(puzzle, move)
    proof = proof_for(puzzle, cell)
    assert proof is not None  # A right answer is a certain cell.
    numbers = tuple(map(cell_at, proof.hardest.clues)) if len(proof.steps) == 1 else ()
    remark = about(cell, f"{{}} is {'a mine' if proof.is_mine else 'safe'}{_shown_by(proof)}.")
    return Slide(Tone.RIGHT, "Right!", game, remark._replace(numbers=numbers), outcome=outcome)


def _shown_by(proof: Proof) -> str:
    others = {"single": "one number", "chain": "a chain of numbers", "count": "the mine total"}
    if len(proof.steps) > 1 or proof.topic is None:
        return ""
    name = f"the {'reduced ' * proof.hardest.is_reduced}{proof.hardest.pattern.value}"
    return f", as {others.get(proof.topic, name)} shows"


def rebuke(puzzle: Puzzle, move: Move) -> Slide:
    """Say what logic knows of the cell. What really lies there is never told."""
    cell, index = (move.x, move.y), index_of(move.x, move.y)
    risk = f"{percent(puzzle.risks[index])}%"
    if index in puzzle.odds.rewinds:
        remark = about(cell, "{} is a rewind mine: a cascade passed it by.")._replace(known_rewinds=(cell,))
    elif index in puzzle.mines:
        remark = about(cell, "{} is certainly a mine, so it must not be opened.")._replace(mines=(cell,))
    elif index in puzzle.safe:
        remark = about(cell, "{} is certainly safe, so it needs no flag.")._replace(safe=(cell,))
    elif move.action is Action.FLAG:
        remark = about(cell, f"{{}} is no certain mine: the chance of one is {risk}.")
    else:
        better = "others are much safer" if puzzle.topic == GUESS else "there is no need to guess"
        remark = about(cell, f"{{}} has a risk of {risk}, and {better}.")
    if 0 < puzzle.risks[index] < 1:
        remark = remark._replace(guess=cell)
    return Slide(Tone.WRONG, "Wrong", game_of(puzzle), remark._replace(fatal=cell))


def proof_for(puzzle: Puzzle, cell: Cell) -> Proof | None:
    index = index_of(*cell)
    return prove(puzzle.odds, [index]) if index in puzzle.safe + puzzle.mines else None


def proof_slides(puzzle: Puzzle, proof: Proof, tone: Tone = Tone.LESSON) -> list[Slide]:
    game, remarks = game_of(puzzle), proof_remarks(proof, puzzle.position)
    return [
        Slide(tone, f"Step {place} of {len(remarks)}" if remarks[1:] else "The proof", game, remark)
        for place, remark in enumerate(remarks, 1)
    ]


def solution(puzzle: Puzzle) -> list[Slide]:
    if puzzle.proof:
        return proof_slides(puzzle, puzzle.proof)
    best = puzzle.best_guesses[0]
    remark = about(cell_at(best), f"{{}} has the least risk, {percent(puzzle.risks[best])}%.")
    remark = remark._replace(guess=cell_at(best), chosen=None)
    return [Slide(Tone.LESSON, "The odds", game_of(puzzle), remark, puzzle.odds)]


def old_mistake(puzzle: Puzzle) -> list[Slide]:
    """Recall what the player did in the real game. A dealt puzzle gives no slide."""
    if (cell := puzzle.board.mistake) is None:
        return []
    index = index_of(*cell)
    if index in puzzle.mines:
        remark = about(cell, "{} is the one that you opened in your game: a certain mine.")
        remark = remark._replace(mines=(cell,))
    else:
        risk = percent(puzzle.odds.chances[index])
        remark = about(cell, f"{{}} is the one that you opened in your game, at a needless risk of {risk}%.")
        remark = remark._replace(guess=cell)
    return [Slide(Tone.LESSON, "In your game", game_of(puzzle), remark)]
