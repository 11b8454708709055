"""What stays on view after a game: its result, its figures, its place on the roster and its share line."""

from msweep.dialog.game import ending
from msweep.dialog.game.session import Session
from msweep.dialog.game.words import FIRST_GAMES
from msweep.dialog.language import Kind, Line, info
from msweep.engine.comparison import as_sentence, comparison_rows
from msweep.engine.moves import State
from msweep.storage.connection import games_finished
from msweep.text import printable, seconds


class Aftermath:
    """Making one records the game."""

    def __init__(self, session: Session, last_word: Line) -> None:
        self._session = session
        self.ending = ending.settle(session)
        self.place = self.ending.place
        self.won = session.game.state is State.WON
        # A screen's card tells of a plain win or loss, so there the line is needed only if it says more.
        self.last_word = last_word
        if self.won and (cause := session.why_unranked()):
            self.last_word = info(f"You won! With {cause}, it enters no roster.")
        elif self.won:
            self.last_word = Line(Kind.INFO, "You won!", optional=True)
        self.share = self._to_share()
        compared = comparison_rows(session.recording, session.game) if session.kept_result else []
        self.figures = (*self.ending.figures, *compared)
        self.comparison_sentence = as_sentence(compared)
        self.explanation = self._explain_3bv() if games_finished(FIRST_GAMES + 1) <= FIRST_GAMES else ""

    def sign(self, name: str) -> None:
        if self.place:
            self.place = ending.sign(self.place, name, self._session.warn)

    def standing(self, with_name: bool) -> list[Line]:
        """Say how the game compares with the best, with the roster and with its ghost."""
        session, sentences = self._session, [self.ending.comparison]
        if self.place:
            who = f"{printable(self.place.name)} is number" if with_name else "Number"
            sentences.append(f"{who} {self.place.rank} on the {session.level_name} roster.")
        if session.setup.ghost and session.kept_result:
            from msweep.dialog.game.pace import race_result

            sentences.insert(0, race_result(session.setup.ghost, session.game))
        return [info(sentence) for sentence in sentences if sentence]

    def share_lines(self) -> list[Line]:
        return [Line(Kind.INFO, f"Share: {self.share}", optional=True)] if self.share else []

    def _explain_3bv(self) -> str:
        if not self._session.kept_result:
            return ""
        figures = self._session.kept_result[0].figures
        return f"3BV is the clicks a board needs: you made {figures['bbbv_solved']} of {figures['bbbv']}."

    def _to_share(self) -> str:
        """A daily board is shared with its result. Its command names the day, and gives no cell away."""
        session = self._session
        command = session.share_line()
        if not (command and session.setup.daily and session.kept_result):
            return command
        assisted = ", assisted" if session.recording.assisted else ""
        return (
            f"{'Won in' if self.won else 'Lost after'} {seconds(session.game.time_ms)} s{assisted}: {command}"
        )
