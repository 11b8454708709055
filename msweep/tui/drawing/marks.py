"""Turn hints and verdicts into marks on the board."""

from collections.abc import Iterator, Mapping

from msweep.dialog.advice.remarks import Group, Remark
from msweep.engine.cells import Cell
from msweep.tui.drawing.faces import NO_MARK, Face, GroupPart, Light, Mark, edges_of


def with_remark(
    marks: dict[Cell, Mark], remark: Remark | None, rows: Mapping[int, str] = {}
) -> dict[Cell, Mark]:
    """Light what the remark speaks of. What is already settled keeps its face, but gets no light.

    `rows` has the rows in view by their y, so that a group's count can keep clear of flags and mines.
    """
    if remark is None:
        return marks
    faces = (
        dict.fromkeys(remark.known_rewinds, Face.REWIND)
        | dict.fromkeys(remark.known_safe + remark.supposed_safe + remark.safe, Face.SAFE)
        | dict.fromkeys(remark.known_mines + remark.supposed_mines + remark.mines, Face.DANGER)
    )
    parts = {cell: part for group in remark.groups for cell, part in _parts(group, rows)}
    lights = (
        dict.fromkeys([*remark.shaded, *parts, *remark.supposed_safe, *remark.supposed_mines], Light.AREA)
        | dict.fromkeys(remark.numbers, Light.PROOF)
        | dict.fromkeys(remark.safe, Light.SAFE)
        | dict.fromkeys(remark.mines, Light.DANGER)
    )
    if remark.guess:
        faces[remark.guess], lights[remark.guess] = Face.GUESS, Light.PROOF
    if remark.fatal and lights.get(remark.fatal) is not Light.AREA:  # The sentence counts the shaded cells.
        lights[remark.fatal] = Light.FATAL
    reduced = dict.fromkeys(remark.numbers, "") if remark.reduced else {}
    reduced |= {cell: str(value) for cell, value in remark.reduced}
    return marks | {
        cell: Mark(
            lights.get(cell, Light.NONE), faces.get(cell), group=parts.get(cell), reduced=reduced.get(cell)
        )
        for cell in {*faces, *lights}
    }


def _parts(group: Group, rows: Mapping[int, str]) -> Iterator[tuple[Cell, GroupPart]]:
    cells = group.cells
    bare = [(x, y) for x, y in cells if y in rows and rows[y][x] == Face.COVERED] or cells
    for x, y in cells:
        outside = [(x + dx, y + dy) not in cells for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        yield (x, y), GroupPart(group, edges_of(outside), shows_count=(x, y) == bare[len(bare) // 2])


def with_cursor(marks: dict[Cell, Mark], cell: Cell) -> dict[Cell, Mark]:
    return marks | {cell: marks.get(cell, NO_MARK)._replace(cursor=True)}
