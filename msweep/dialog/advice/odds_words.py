"""Which cells show their odds, and the legend that speaks for the others."""

from collections import Counter

from msweep.engine.cells import NEIGHBOURS
from msweep.solver.odds import Odds
from msweep.solver.position import DIGITS


def own_figures(odds: Odds) -> tuple[dict[int, str], str | None]:
    """Return the label of each cell that needs its own, and the one that all other covered cells share.

    Cells beside a number need their own. So does any other that differs, such as a known rewind mine.
    """
    labels = {index: odds.label(index).strip() for index in odds.chances}
    at = odds.position.character_at
    away = {index for index in labels if not any(at(index + step) in DIGITS for step in NEIGHBOURS)}
    counts = Counter(labels[index] for index in away if index not in odds.rewinds)
    shared = max(sorted(counts), key=counts.__getitem__, default=None)
    return {index: label for index, label in labels.items() if index not in away or label != shared}, shared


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
