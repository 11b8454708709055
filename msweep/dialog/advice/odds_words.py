"""Which cells show their odds, the legend that speaks for the others, and the odds as plain lines."""

from collections import Counter
from collections.abc import Sequence

from msweep.dialog.language import Kind, Line, info
from msweep.engine.cells import cell_at
from msweep.formats.boards.printed import board_lines
from msweep.solver.masks import lane_members, spread
from msweep.solver.odds import Odds, label_of
from msweep.solver.position import DIGITS


def own_figures(odds: Odds) -> tuple[dict[int, str], str | None]:
    """Return the label of each cell that needs its own, and the one that all other covered cells share.

    Cells beside a number need their own. So does any other that differs, such as a known rewind mine.
    """
    # Thousands of cells may share one chance, so each chance is worded once.
    worded = {chance: label_of(chance) for chance in set(odds.chances.values())}
    apart = set(lane_members(spread(odds.position.lanes(DIGITS)))).union(odds.rewinds)
    counts = Counter([worded[chance] for index, chance in odds.chances.items() if index not in apart])
    shared = max(sorted(counts), key=counts.__getitem__, default=None)
    own = (index for index, chance in odds.chances.items() if index in apart or worded[chance] != shared)
    return {index: odds.label(index).strip() for index in own}, shared


def odds_legend(odds: Odds) -> str:
    """Explain the figures and the letters, which are the same at every zoom and in plain mode."""
    if odds.position.first_move_safe:
        return "Every cell is safe: the rules spare the first cell that you open, whichever it is."
    own, shared = own_figures(odds)
    rough = "" if odds.exact else ", estimated"
    sentences = [f"The chance of a mine is in percent{rough}; S is safe and M a mine."]
    if shared:
        chance = {"S": "no mine", "M": "a mine each"}.get(shared, f"{shared}%")
        sentences.append(f"{'Cells away from the numbers' if own else 'All covered cells'} have {chance}.")
    if odds.rewinds:
        sentences.append("R is a rewind mine.")
    if odds.position.rewinds_can_hide:
        sentences.append("An S may hide a rewind mine.")
    return " ".join(sentences)


def odds_grid_lines(odds: Odds, rows: list[str]) -> list[Line]:
    return grid_as_information(odds.grid(rows), cell_width=2)


def grid_as_information(rows: Sequence[Sequence[str]], cell_width: int = 1) -> list[Line]:
    """Mark a grid as information, so that a script does not take it for the board in play."""
    return [info(line.replace(Kind.INFO.value, " ")) for line in board_lines(rows, cell_width)]


def cell_list(name: str, indices: list[int]) -> Line:
    return info(f"{name} ({len(indices)}): {' '.join(str(cell_at(index)) for index in indices) or 'none'}")
