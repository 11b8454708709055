"""Read a save of Simon Tatham's Mines. A save has no times, so only its last board counts."""

import re

from msweep.engine.cells import FLAG, MINE, OPEN, cell_at
from msweep.engine.field import Field
from msweep.formats.boards.grids.lines import plain, tidied
from msweep.formats.boards.tatham import starting_field
from msweep.formats.document import InputFile
from msweep.formats.errors import BadFileError
from msweep.text import quoted, whole_number

_KIND = "Mines save"
_MAGIC = "SAVEFILE:41:Simon"
_RECORD = r"([A-Z]+) *:(\d{1,9}):(.*)"
_STEP = r"([OFC])(\d{1,4}),(\d{1,4})"
_MOVES = ("MOVE", "RESTART", "SOLVE")


def resembles(text: str) -> bool:
    return _MAGIC in text


def read(file: InputFile) -> Field:
    records = _records(file.text)
    values = dict(records)
    if (game := values.get("GAME", "Mines")) != "Mines":
        raise BadFileError(f"this is a save of the puzzle {quoted(game)}, not of Mines")
    for key in ("GAME", "CPARAMS", "DESC", "NSTATES", "STATEPOS"):
        if key not in values:
            raise BadFileError(f"this {_KIND} is cut short or damaged: it has no {key} record")
    moves = [record for record in records if record[0] in _MOVES]
    states, current = (whole_number(values[key]) or 0 for key in ("NSTATES", "STATEPOS"))
    if len(moves) != states - 1 or not 0 < current <= states:
        raise BadFileError(
            f"this {_KIND} is cut short or damaged: it has {len(moves)} of {max(0, states - 1)} moves"
        )
    moves = moves[: current - 1]  # The player has undone the rest.
    description = values.get("PRIVDESC", values["DESC"])
    restarts = [index for index, (key, _) in enumerate(moves) if key == "RESTART"]
    if restarts:
        description, moves = moves[restarts[-1]][1], moves[restarts[-1] + 1 :]
    field = starting_field(_KIND, values["CPARAMS"], description)
    for _, steps in moves:
        if steps == "S":
            _show_all(field)
            break
        for step in filter(None, steps.split(";")):
            _play(field, step)
    return field


def _records(text: str) -> list[tuple[str, str]]:
    records: list[tuple[str, str]] = []
    for number, line in enumerate(plain(tidied(text)).split("\n")):
        if not line.strip() or line.startswith("```") or not (records or _MAGIC in line):
            continue
        record = re.fullmatch(_RECORD, line.strip(), re.ASCII)
        # A seed is the user's own text, which may have come through another encoding.
        if not record or (int(record[2]) != len(record[3]) and record[1] != "SEED"):
            raise BadFileError(f"line {number}: this {_KIND} is cut short or damaged at {quoted(line)}")
        records.append((record[1], record[3]))
    return records


def _play(field: Field, step: str) -> None:
    move = re.fullmatch(_STEP, step, re.ASCII)
    if not move or int(move[2]) >= field.width or int(move[3]) >= field.height:
        raise BadFileError(f"this {_KIND} is damaged: {quoted(step)} is no move on its board")
    index = field.index(int(move[2]), int(move[3]))
    if move[1] == "O":
        _open(field, index)
    elif move[1] == "C":
        for neighbour in field.covered_around(index):
            if not field.cells[neighbour] & FLAG:
                _open(field, neighbour)
    elif not field.cells[index] & OPEN:
        field.cells[index] ^= FLAG


def _open(field: Field, index: int) -> None:
    field.cells[index] &= ~FLAG
    if field.cells[index] & MINE:
        field.cells[index] |= OPEN
    else:
        field.flood(*cell_at(index))


def _show_all(field: Field) -> None:
    for y in range(field.height):
        for x in range(field.width):
            index = field.index(x, y)
            field.cells[index] = MINE | FLAG if field.cells[index] & MINE else OPEN
