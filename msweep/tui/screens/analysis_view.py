"""The analysis board's marks, header and panel."""

from msweep.dialog.analysis import words
from msweep.dialog.analysis.editor import FLAG, UNKNOWN
from msweep.dialog.analysis.page import AnalysisPage
from msweep.engine.cells import Cell, cell_at, index_of
from msweep.solver.odds import Odds
from msweep.tui.drawing.blocks import FigureTable
from msweep.tui.drawing.faces import Face, Light, Mark
from msweep.tui.drawing.glyphs import Mood
from msweep.tui.drawing.header import Header
from msweep.tui.drawing.layout import BoardLayout
from msweep.tui.drawing.marks import with_remark
from msweep.tui.drawing.odds import odds_marks

_ENTERING = (
    ("a number", "0-8, click, wheel"),
    ("zeros", "drag"),
    ("next row", "Enter"),
    ("a position", "paste it"),
)


def faces_of(page: AnalysisPage) -> list[str]:
    """Return the rows as they are drawn. A flag on a safe cell is crossed out, unless a proof is shown."""
    rows = [row.replace(UNKNOWN, Face.UNNUMBERED.value) for row in page.position.rows]
    odds = page.findings.odds
    for x, y in words.wrong_flags(odds) if odds and page.shows_odds and not page.remark else []:
        rows[y] = rows[y][:x] + Face.WRONG_FLAG.value + rows[y][x + 1 :]
    return rows


def marks_of(page: AnalysisPage, board: BoardLayout, rows: list[str]) -> dict[Cell, Mark]:
    """A proof has the board to itself. `rows` are the rows in view."""
    findings, odds = page.findings, page.findings.odds
    if findings.fault:
        return {cell_at(index): Mark(Light.CLASH) for numbers in findings.fault.clashes for index in numbers}
    if page.remark or odds is None or page.is_blank:
        return with_remark({}, page.remark, dict(zip(board.rows, rows, strict=False)))
    marks = odds_marks(odds, board, rows) | _doubtful_flags(odds) if page.shows_odds else {}
    if findings.best:
        marks[findings.best] = Mark(Light.PROOF, Face.GUESS if findings.guess else Face.SAFE)
    return marks


def _doubtful_flags(odds: Odds) -> dict[Cell, Mark]:
    doubtful = (index for index, chance in odds.chances.items() if 0 < chance < 1)
    return {cell_at(each): Mark(Light.AREA) for each in doubtful if odds.position.character_at(each) == FLAG}


def header_of(page: AnalysisPage, cursor: Cell) -> Header:
    position, odds = page.position, page.findings.odds
    left = None if position.mines is None else position.mines - position.lanes(FLAG + "@").bit_count()
    chance = words.chance_at(odds, index_of(*cursor)) if odds else ""
    mood = Mood.TENSE if page.findings.fault else Mood.CALM
    return Header(words.outline(position), left, None, mood, f"{cursor} {chance}".rstrip())


def panel_of(page: AnalysisPage) -> list[FigureTable]:
    """The table keeps its rows while there are no figures, so that the panel does not jump."""
    odds, best = page.findings.odds, page.findings.best
    figures = (
        ("safe cells", len(odds.safe) if odds else None),
        ("certain mines", len(odds.mines) if odds else None),
        ("best guess" if page.findings.guess else "best move", None if page.is_blank else best),
        ("away from numbers", words.chance_elsewhere(page.findings)),
    )
    rows = tuple((label, "-" if value is None else str(value)) for label, value in figures)
    title = "analysis, odds estimated" if odds and not odds.exact else "analysis"
    return [FigureTable(title, rows, 7), FigureTable("entering", _ENTERING, 3)]
