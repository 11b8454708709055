"""The position in a file or a paste, for the analysis board and `solve`."""

from msweep.formats import opening
from msweep.formats.document import Document
from msweep.formats.errors import BadFileError
from msweep.solver import observe
from msweep.solver.position import Position


def position_in(document: Document, number: int | None = None) -> tuple[Position, tuple[str, ...]]:
    """Return what a player sees in the document, and what was assumed to read it. `number` is `--field`."""
    document, number = opening.select(document, number)
    if sight := document.position:
        return Position(sight.rows, sight.mines), sight.notes
    finding = opening.choose(document, number)
    if finding.problems or not finding.complete:
        raise BadFileError(
            f"the dump is not whole, so its numbers may be wrong: {(finding.problems + finding.notes)[0]}"
        )
    if document.recording:
        return observe.final_position(document.recording), finding.notes
    return observe.position_of_field(finding.field), finding.notes
