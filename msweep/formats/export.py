"""Writes a board or a game in the format that an extension names."""

from msweep.engine import view
from msweep.engine.field import Field
from msweep.engine.recording import Recording, Setup
from msweep.engine.rules import RULES
from msweep.formats.boards import mbf
from msweep.formats.replays import clicks, evf, journal, rawvf


def _text_board(field: Field) -> bytes:
    return "".join(f"{row}\n" for row in view.rows(field, view.X_RAY)).encode()


BOARD_WRITERS = {"txt": _text_board, "mbf": mbf.write}
GAME_WRITERS = {"msweep": journal.write, "rawvf": rawvf.write, "evf": evf.write}
EXTENSIONS = [*BOARD_WRITERS, *GAME_WRITERS]


def export(content: Field | Recording, extension: str) -> bytes:
    """A game becomes the board that it began on, and a board a game without moves."""
    if extension in BOARD_WRITERS:
        board = content.covered_copy() if isinstance(content, Field) else clicks.first_board(content)
        return BOARD_WRITERS[extension](board)
    if isinstance(content, Field):
        content = Recording(Setup.of_board(content, RULES["rewind"]), [])
    return GAME_WRITERS[extension](content)
