"""The hint, the verdict and the odds that a game has on show."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from msweep.dialog.advice.remarks import Remark, numbered
from msweep.dialog.game.session import Session
from msweep.dialog.language import Line, info
from msweep.dialog.stepper import Stepper
from msweep.engine.cells import EXPLODED

if TYPE_CHECKING:
    from msweep.dialog.advice.adviser import Adviser
    from msweep.solver.odds import Odds


class Coach:
    """It loads the solver at the first question, as a first frame does without."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.remarks: Stepper[Remark] = Stepper()  # A nudge or a headline, and then the steps of its proof.
        self.odds: Odds | None = None

    @cached_property
    def _adviser(self) -> Adviser:
        from msweep.dialog.advice.adviser import Adviser

        return Adviser(self._session.recording)

    def give_hint(self) -> None:
        self._show(self._adviser.hint())
        self._session.note_help()

    def put_hint_away(self) -> None:
        self._show([])

    def toggle_odds(self) -> None:
        if self.odds:
            self.odds = None
        else:
            self.odds = self._adviser.odds()
            self._session.note_help()

    def follow_move(self) -> None:
        game = self._session.game
        self._show(self._adviser.verdict_remarks() if game.over and EXPLODED in game.field.cells else [])
        self.odds = self._adviser.odds() if self.odds and not game.over else None

    def odds_lines(self) -> list[Line]:
        """The legend, which has the chance of the unmarked cells and so changes with every move."""
        if self.odds is None:
            return []
        from msweep.dialog.advice.odds_words import odds_legend

        return [info(odds_legend(self.odds))]

    def _show(self, remarks: list[Remark]) -> None:
        self.remarks = Stepper(remarks[:1] + numbered(remarks[1:]))
