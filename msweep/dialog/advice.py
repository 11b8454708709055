"""Asks the solver about a game, telling it only what the player has seen."""

from __future__ import annotations

from msweep.dialog.session import Session
from msweep.engine.moves import Action, State
from msweep.solver import hints, observe
from msweep.solver.odds import Odds, analyse
from msweep.solver.position import MAX_ROWS, Position


def _position(session: Session) -> Position:
    if session.observer is None:
        session.observer = observe.Observer(session.setup)
    return session.observer.catch_up(session.steps)


def hint(session: Session) -> hints.Hint:
    setup = session.setup
    protected = setup.layout is None or (setup.rules.moves_first_mine and not setup.fixed)
    if session.game.state is State.READY and protected:
        return hints.Hint("The first cell that you open is always safe: pick any.")
    found = hints.hint(_position(session), session.hinted_mines)
    if found.is_mine and found.cell is not None:
        session.hinted_mines.add(found.cell)
    return found


def odds(session: Session) -> Odds:
    return analyse(_position(session))


def odds_legend(session: Session, shown: Odds) -> str:
    rough = "" if shown.exact else ", estimated"
    known = " R is a rewind mine." * bool(shown.rewinds)
    unknown = observe.position_of(session.game).hidden_rewinds > len(shown.rewinds)
    caveat = " A rewind mine can hide under an S." * unknown
    return f"The chance of a mine in percent{rough}; S is safe and M a mine.{known}{caveat}"


def verdict(session: Session) -> str:
    """After a loss by a mine: was the fatal move a forced guess or a mistake?"""
    field = session.game.field
    exploded = [(x, y) for y, row in enumerate(session.game.rows()) if (x := row.find("@")) >= 0]
    if not exploded or field.height > MAX_ROWS:
        return ""
    steps = session.steps
    fatal = max(n for n, step in enumerate(steps) if step.move.action in (Action.OPEN, Action.CHORD))
    return hints.verdict(observe.Observer(session.setup).catch_up(steps[:fatal]), exploded[0])
