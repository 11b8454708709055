"""The sentences of the analysis board."""

from msweep.dialog.advice.guess_words import why_best
from msweep.dialog.analysis.findings import Findings
from msweep.dialog.language import Kind, Line, info, sentence
from msweep.engine.cells import Cell, cell_at
from msweep.solver.odds import Odds, percent
from msweep.solver.position import Position, PositionError
from msweep.text import counted

HELP = (
    "Type x y V to set the cell in column x and row y, both counted from 0. V is one of these:",
    "  0 to 8 for a number, . for covered, F for a flag, or r for open with its number unknown.",
    "Type x y to ask why a cell is safe, a mine or in doubt, and G to ask about the best move.",
    "Type mines 99 to set the total, or mines ? if it is unknown, as it is for a part of a board.",
    "Type size 30 16 or size expert to change the size, and X to cover every cell.",
    "Z undoes an edit and Y redoes it. O hides or shows the odds. C copies the position, and Q leaves.",
)


def outline(position: Position) -> str:
    width, height = position.size
    return (
        f"{width}x{height}, {'total unknown' if position.mines is None else counted(position.mines, 'mine')}"
    )


def summary(findings: Findings) -> list[Line]:
    """Say what to do now, or why that cannot be said."""
    if findings.fault:
        return [Line(Kind.WARNING, _fault(findings.fault))]
    if (odds := findings.odds) is None:
        return [info("Counting... Keep typing if you like.")]
    lines = [info(_advice(findings, odds))]
    if wrong := wrong_flags(odds):
        others = (
            f", and so {'is 1' if len(wrong) == 2 else f'are {len(wrong) - 1}'} more" if wrong[1:] else ""
        )
        lines.append(Line(Kind.WARNING, f"The flag at {wrong[0]} is on a safe cell{others}."))
    return lines


def caveats(odds: Odds) -> list[Line]:
    """Say how far the odds can be trusted."""
    lines = []
    if odds.too_hard:
        lines.append(info("It is too hard to count: the odds are estimates, and more may be certain."))
    elif odds.position.mines is None:
        text = "With no mine total the odds are estimates, but what is certain holds."
        lines.append(Line(Kind.INFO, text, optional=True))
    if odds.position.rewinds_can_hide:
        lines.append(info("A safe cell may still hide a rewind mine."))
    return lines


def wrong_flags(odds: Odds) -> list[Cell]:
    return [cell_at(index) for index in odds.safe if odds.position.character_at(index) == "F"]


def chance_elsewhere(findings: Findings) -> str | None:
    """Word the chance that the covered cells away from the numbers share, if there are any."""
    return findings.shared_label and _label_in_words(findings.shared_label)


def chance_at(odds: Odds, index: int) -> str:
    return _label_in_words(odds.label(index).strip()) if index in odds.chances else ""


def _label_in_words(label: str) -> str:
    return {"S": "safe", "M": "mine", "R": "rewind mine"}.get(label, f"{label}%")


def _fault(error: PositionError) -> str:
    more = len(error.clashes) - 1
    others = f" There {'is 1 more clash' if more == 1 else f'are {more} more clashes'}." if more > 0 else ""
    return sentence(error) + others


def _advice(findings: Findings, odds: Odds) -> str:
    if odds.position.first_move_safe:
        return "The rules make the first move safe, wherever it is."
    if odds.safe:
        certain = f"{counted(len(odds.safe), 'safe cell')} and {counted(len(odds.mines), 'mine')}"
        return f"Best move: {findings.best}, which is safe. Certain: {certain}."
    if guess := findings.guess:
        risk = f"{percent(odds.chances[guess.cell])}% risk"
        return f"No cell is sure to be safe. Best guess: {findings.best}, at {risk}. {why_best(guess, odds)}"
    if any(0 < chance < 1 for chance in odds.chances.values()):
        return "No cell is sure to be safe. Looking for the best guess..."
    return "Every covered cell holds a mine." if odds.chances else "No cell is covered."
