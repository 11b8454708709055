"""A slide is a board with a remark on it. Verdicts, proofs and worked examples are rows of slides."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from msweep.dialog.advice.odds_words import own_figures
from msweep.dialog.advice.proof_words import pattern_name, proof_remarks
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
    invites: Move | None = None  # Making this move goes on to the next slide.


def game_of(puzzle: Puzzle) -> Game:
    field, rules = field_of(puzzle.board), RULES[DEFAULT_RULES]
    game = Game(field, playable_level(field, rules), rules, 0, None, fixed=True)
    game.state = State.PLAYING
    return game


def after_moves(slide: Slide, puzzle: Puzzle, *moves: Move) -> Slide:
    """Show right moves on a copy of the board. `Game.play` is avoided, as it could win or start a clock."""
    game = game_of(puzzle)
    for action, x, y in moves:
        if action is Action.OPEN:
            outcome = Outcome(Effect.OPENED, (x, y), game.field.flood(x, y))
        else:
            game.field.cells[index_of(x, y)] |= FLAG
            outcome = Outcome(Effect.MARKED, (x, y))
    return slide._replace(game=game, outcome=outcome)


def _about(cell: Cell, statement: str) -> Remark:
    """Make a sentence of the cell and `statement`, both with its coordinates and pointing at it."""
    return Remark(f"{cell} {statement}", pointing=f"This cell {statement}", chosen=cell)


def verdict(puzzle: Puzzle, move: Move, is_right: bool) -> list[Slide]:
    """Give the verdict, and then the solution. A right answer needs none, unless it passed a mistake by."""
    if not is_right:
        return [_rebuke(puzzle, move), *solution(puzzle)]
    is_elsewhere = puzzle.proof and not puzzle.proof.steps[-1].settled >> index_of(move.x, move.y) & 1
    more = solution(puzzle) if puzzle.board.mistake and is_elsewhere else _old_mistake(puzzle)
    return [_praise(puzzle, move), *more]


def _praise(puzzle: Puzzle, move: Move) -> Slide:
    cell = move.x, move.y
    if puzzle.topic == GUESS:  # The cell stays covered, as a good guess may well be a mine.
        risk, least = (percent(puzzle.risks[each]) for each in (index_of(*cell), puzzle.best_guesses[0]))
        rank = "and no cell is safer" if risk == least else f"close to the least, {least}%"
        return _with_odds(Tone.RIGHT, "Right!", puzzle, cell, f"has a risk of {risk}%, {rank}.")
    proof = prove(puzzle.odds, [index_of(*cell)])
    shown = f", as shown by {pattern_name(proof)}" * (len(proof.steps) == 1)
    remark = _about(cell, f"is {'a mine' if proof.is_mine else 'safe'}{shown}.")._replace(
        numbers=tuple(map(cell_at, proof.hardest.clues)) if len(proof.steps) == 1 else (),
        safe=() if proof.is_mine else (cell,),
        shaded=(cell,) if proof.is_mine else (),
    )
    return after_moves(Slide(Tone.RIGHT, "Right!", game_of(puzzle), remark), puzzle, move)


def _with_odds(tone: Tone, heading: str, puzzle: Puzzle, cell: Cell, statement: str) -> Slide:
    if shared := own_figures(puzzle.odds)[1]:
        statement += f" Cells away from the numbers have {shared}%."
    return Slide(tone, heading, game_of(puzzle), _about(cell, statement)._replace(guess=cell), puzzle.odds)


def _rebuke(puzzle: Puzzle, move: Move) -> Slide:
    """Say what logic knows of the cell. What really lies there is never told."""
    cell, index = (move.x, move.y), index_of(move.x, move.y)
    risk = f"{percent(puzzle.risks[index])}%"
    if index in puzzle.odds.rewinds:
        remark = _about(cell, "is a rewind mine: a cascade passed it by.")._replace(known_rewinds=(cell,))
    elif index in puzzle.mines:
        remark = _about(cell, "is certainly a mine, so it must not be opened.")._replace(mines=(cell,))
    elif index in puzzle.safe:
        remark = _about(cell, "is certainly safe, so it needs no flag.")._replace(safe=(cell,))
    elif move.action is Action.FLAG:
        remark = _about(cell, f"is no certain mine: the chance of one is {risk}.")
    else:
        better = "others are much safer" if puzzle.topic == GUESS else "there is no need to guess"
        remark = _about(cell, f"has a risk of {risk}, and {better}.")
    if 0 < puzzle.risks[index] < 1:
        remark = remark._replace(guess=cell)
    return Slide(Tone.WRONG, "Wrong", game_of(puzzle), remark._replace(fatal=cell))


def reasons_for(puzzle: Puzzle, cell: Cell) -> list[Slide]:
    """Prove a cell that the player chose. A doubtful cell has no proof, and gives no slide."""
    index = index_of(*cell)
    return _steps(puzzle, prove(puzzle.odds, [index])) if index in puzzle.safe + puzzle.mines else []


def _steps(puzzle: Puzzle, proof: Proof) -> list[Slide]:
    game, remarks = game_of(puzzle), proof_remarks(proof, puzzle.position)
    return [
        Slide(Tone.LESSON, f"Step {place} of {len(remarks)}" if remarks[1:] else "The proof", game, remark)
        for place, remark in enumerate(remarks, 1)
    ]


def solution(puzzle: Puzzle) -> list[Slide]:
    if puzzle.proof:
        return _old_mistake(puzzle) + _steps(puzzle, puzzle.proof)
    best = puzzle.best_guesses[0]
    statement = f"has the least risk, {percent(puzzle.risks[best])}%."
    return [_with_odds(Tone.LESSON, "The odds", puzzle, cell_at(best), statement)]


def _old_mistake(puzzle: Puzzle) -> list[Slide]:
    """Recall what the player did in the real game. A dealt puzzle gives no slide."""
    if (cell := puzzle.board.mistake) is None:
        return []
    index = index_of(*cell)
    if index in puzzle.mines:
        remark = _about(cell, "is the one that you opened: a certain mine.")
        remark = remark._replace(mines=(cell,))
    else:
        risk = percent(puzzle.odds.chances[index])
        remark = _about(cell, f"is the one that you opened, at a needless risk of {risk}%.")
        remark = remark._replace(guess=cell)
    return [Slide(Tone.LESSON, "In your game", game_of(puzzle), remark._replace(fatal=cell))]
