"""Write a board or a game in the format that an extension names."""

from msweep.engine.field import Field
from msweep.engine.recording import Recording, Setup
from msweep.engine.rules import RULES
from msweep.formats import table
from msweep.formats.errors import CannotHoldError
from msweep.formats.replays import clicks


def export(content: Field | Recording, extension: str) -> bytes:
    """In a board format, a game becomes its first board. In a replay format, a board has no moves."""
    chosen = table.with_extension(extension)
    if chosen and chosen.write_board:
        board = content.covered_copy() if isinstance(content, Field) else clicks.first_board(content)
        return chosen.write_board(board)
    if chosen and chosen.write_game:
        if isinstance(content, Field):
            content = Recording(Setup.of_board(content, RULES["rewind"]), [])
        return chosen.write_game(content)
    raise CannotHoldError(f"msweep does not write .{extension} files")
