"""A slide is a board with a remark on it. Verdicts, proofs and worked examples are rows of slides."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from msweep.dialog.advice.guess_words import why_safest
from msweep.dialog.advice.odds_words import own_figures
from msweep.dialog.advice.proof_words import pattern_name, proof_remarks
from msweep.dialog.advice.remarks import Remark, about
from msweep.engine.cells import FLAG, Cell, cell_at, index_of
from msweep.engine.game import Game, playable_level
from msweep.engine.moves import Action, Effect, Move, Outcome, State
from msweep.engine.rules import DEFAULT_RULES, RULES
from msweep.solver.odds import Odds, percent
from msweep.solver.proof import Proof, proof_at
from msweep.storage.training import PuzzleBoard
from msweep.training.dealing import HEIGHT, WIDTH
from msweep.training.puzzles import GUESS, Puzzle, field_of


class Tone(Enum):
    QUESTION = auto()
    LESSON = auto()
    RIGHT = auto()
    WRONG = auto()


class Slide(NamedTuple):
    puzzle: Puzzle
    tone: Tone
    heading: str
    game: Game  # It only holds the board: no move is ever played on it.
    remark: Remark
    odds: Odds | None = None
    outcome: Outcome | None = None  # The screen animates this move.
    invites: Move | None = None  # Making this move goes on to the next slide.


def slide_on(puzzle: Puzzle, tone: Tone, heading: str, remark: Remark, odds: Odds | None = None) -> Slide:
    return Slide(puzzle, tone, heading, _game_of(puzzle), remark, odds)


def question(puzzle: Puzzle, task: Remark) -> Slide:
    return slide_on(puzzle, Tone.QUESTION, "Your move", task)


def while_planning() -> Slide:
    lawn = ("." * WIDTH,) * HEIGHT
    return slide_on(
        Puzzle(PuzzleBoard("", lawn, lawn)), Tone.LESSON, "One moment", Remark("Choosing your puzzles.")
    )


def _game_of(puzzle: Puzzle) -> Game:
    field, rules = field_of(puzzle.board), RULES[DEFAULT_RULES]
    game = Game(field, playable_level(field, rules), rules, 0, None, fixed=True)
    game.state = State.PLAYING
    return game


def after_moves(slide: Slide, *moves: Move) -> Slide:
    """Show right moves on a copy of the board. `Game.play` is avoided, as it could win or start a clock."""
    game = _game_of(slide.puzzle)
    for move in moves:
        action, x, y = move
        if action is Action.OPEN and not slide.puzzle.takes_flag_off(move):
            outcome = Outcome(Effect.OPENED, (x, y), game.field.flood(x, y))
        else:
            game.field.cells[index_of(x, y)] ^= FLAG
            outcome = Outcome(Effect.MARKED, (x, y))
    return slide._replace(game=game, outcome=outcome)


def verdict(puzzle: Puzzle, move: Move, is_right: bool) -> list[Slide]:
    """The verdict, and then the solution. A right answer needs none, unless it passed the lesson by."""
    if not is_right:
        return [_rebuke(puzzle, move), *solution(puzzle)]
    if puzzle.topic == GUESS and not _is_safest(puzzle, index_of(move.x, move.y)):
        return [_praise(puzzle, move), *solution(puzzle)]
    is_elsewhere = puzzle.proof and not puzzle.proof.steps[-1].settled >> index_of(move.x, move.y) & 1
    more = solution(puzzle) if puzzle.board.mistake and is_elsewhere else _old_mistake(puzzle)
    return [_praise(puzzle, move), *more]


def _praise(puzzle: Puzzle, move: Move) -> Slide:
    cell, index = (move.x, move.y), index_of(move.x, move.y)
    if puzzle.topic == GUESS:  # The cell stays covered, as a good guess may well be a mine.
        risk, least = (percent(puzzle.risks[each]) for each in (index, puzzle.best_guesses[0]))
        if _is_safest(puzzle, index):
            return _safest(
                puzzle, Tone.RIGHT, "Right!", index, f"has a risk of {risk}%, and no cell is safer."
            )
        remark = about(cell, f"has a risk of {risk}%, close to the least, {least}%.")
        return slide_on(puzzle, Tone.RIGHT, "Right!", remark._replace(guess=cell), puzzle.odds)
    if proof := proof_at(puzzle.odds, index):
        remark = _proved(proof, cell)
    else:
        remark = about(cell, f"had an unproved flag: the chance of a mine is {_risk(puzzle, index)}.")
    return after_moves(slide_on(puzzle, Tone.RIGHT, "Right!", remark), move)


def _proved(proof: Proof, cell: Cell) -> Remark:
    shown = f", as shown by {pattern_name(proof)}" * (len(proof.steps) == 1)
    return about(cell, f"is {'a mine' if proof.is_mine else 'safe'}{shown}.")._replace(
        numbers=tuple(map(cell_at, proof.hardest.clues)) if len(proof.steps) == 1 else (),
        safe=() if proof.is_mine else (cell,),
        shaded=(cell,) if proof.is_mine else (),
    )


def _risk(puzzle: Puzzle, index: int) -> str:
    return f"{percent(puzzle.odds.chances[index])}%"


def _is_safest(puzzle: Puzzle, index: int) -> bool:
    return _risk(puzzle, index) == _risk(puzzle, puzzle.best_guesses[0])


def _safest(puzzle: Puzzle, tone: Tone, heading: str, index: int, statement: str) -> Slide:
    """Show the odds, and say why this cell has the best."""
    lead, why = about(cell_at(index), statement), why_safest(puzzle.odds, index)
    shared = own_figures(puzzle.odds)[1]
    others = f" Cells away from the numbers have {shared}%." if shared and why.numbers else ""
    remark = why._replace(
        text=f"{lead.text} {why.text}{others}",
        pointing=f"{lead.caption} {why.caption}{others}",
        chosen=lead.chosen,
    )
    return slide_on(puzzle, tone, heading, remark, puzzle.odds)


def _rebuke(puzzle: Puzzle, move: Move) -> Slide:
    """Say what logic knows of the cell. What really lies there is never told."""
    cell, index = (move.x, move.y), index_of(move.x, move.y)
    risk, had_flag = _risk(puzzle, index), puzzle.takes_flag_off(move)
    if index in puzzle.odds.rewinds:
        remark = about(cell, "is a rewind mine: a cascade passed it by.")._replace(known_rewinds=(cell,))
    elif index in puzzle.odds.mines:
        so = "its flag is right" if had_flag else "it must not be opened"
        remark = about(cell, f"is certainly a mine, so {so}.")._replace(mines=(cell,))
    elif index in puzzle.safe:
        remark = about(cell, "is certainly safe, so it needs no flag.")._replace(safe=(cell,))
    elif had_flag:
        remark = about(cell, f"is a mine with a chance of {risk}, and its flag did not mislead you.")
    elif move.action is Action.FLAG:
        remark = about(cell, f"is no certain mine: the chance of one is {risk}.")
    else:
        better = "others are much safer" if puzzle.topic == GUESS else "there is no need to guess"
        remark = about(cell, f"has a risk of {risk}, and {better}.")
    if 0 < puzzle.odds.chances[index] < 1:
        remark = remark._replace(guess=cell)
    return slide_on(puzzle, Tone.WRONG, "Wrong", remark._replace(fatal=cell))


def reasons_for(puzzle: Puzzle, cell: Cell) -> list[Slide]:
    """Prove a cell that the player chose. A doubtful cell has no proof, and gives no slide."""
    proof = proof_at(puzzle.odds, index_of(*cell))
    return _steps(puzzle, proof) if proof else []


def _steps(puzzle: Puzzle, proof: Proof) -> list[Slide]:
    game, remarks = _game_of(puzzle), proof_remarks(proof, puzzle.position)
    return [
        Slide(
            puzzle,
            Tone.LESSON,
            f"Step {place} of {len(remarks)}" if remarks[1:] else "The proof",
            game,
            remark,
        )
        for place, remark in enumerate(remarks, 1)
    ]


def solution(puzzle: Puzzle) -> list[Slide]:
    if puzzle.proof:
        return _old_mistake(puzzle) + _steps(puzzle, puzzle.proof)
    best = puzzle.best_guesses[0]
    return [_safest(puzzle, Tone.LESSON, "The odds", best, f"has the least risk, {_risk(puzzle, best)}.")]


def _old_mistake(puzzle: Puzzle) -> list[Slide]:
    """Recall what the player did in the real game. A dealt puzzle gives no slide."""
    if (cell := puzzle.board.mistake) is None:
        return []
    index = index_of(*cell)
    if chord := puzzle.board.chord:
        is_wrong = any(flag in puzzle.odds.safe for flag in puzzle.misleading_flags)
        trusted = "a wrong flag" if is_wrong else "a flag that nothing proves"
        flags = tuple(map(cell_at, puzzle.misleading_flags))
        remark = about(chord, f"is the number that you chorded, trusting {trusted}.")
        remark = remark._replace(numbers=(chord,), shaded=flags)
    elif index in puzzle.mines:
        remark = about(cell, "is the one that you opened: a certain mine.")._replace(
            mines=(cell,), fatal=cell
        )
    else:
        remark = about(cell, f"is the one that you opened, at a needless risk of {_risk(puzzle, index)}.")
        remark = remark._replace(guess=cell, fatal=cell)
    return [slide_on(puzzle, Tone.LESSON, "In your game", remark)]
