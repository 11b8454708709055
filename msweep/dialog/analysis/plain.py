"""The analysis board in plain mode."""

from collections.abc import Iterator

from msweep.dialog.analysis import words
from msweep.dialog.analysis.page import AnalysisPage
from msweep.dialog.language import Kind, Line, info
from msweep.engine.cells import cell_at
from msweep.formats.boards.printed import ODDS_HEADING, board_lines, position_lines
from msweep.solver.odds import Odds


def analysis_lines(page: AnalysisPage) -> Iterator[Line | str]:
    findings, position = page.findings, page.position
    if page.is_leaving:
        yield from position_lines(position.rows, position.mines)
        return
    if page.wants_help:
        yield from map(info, words.HELP)
    if page.wants_board:
        yield from position_lines(position.rows, position.mines)
        yield from _finding_lines(page)
    elif question := findings.question:
        remarks = question.answer.steps if question.answer else []
        yield from [info(remark.text) for remark in remarks] or words.summary(findings)
    yield from page.app.messages
    if (options := list(page.new_options_line())) and not page.wants_help:
        yield from map(info, words.HELP[:3])
    yield from options


def _finding_lines(page: AnalysisPage) -> Iterator[Line]:
    findings, odds = page.findings, page.findings.odds
    if not findings.is_counted:
        yield info("This position takes a while to count. Type on, or press Enter for its odds.")
        return
    if odds and page.shows_odds:
        yield from _odds_lines(odds)
    if odds:
        yield from (_cell_list("safe", odds.safe), _cell_list("mines", odds.mines))
    if findings.fault and (clashes := findings.fault.clashes):
        yield _cell_list("clashing", sorted(index for numbers in clashes for index in numbers))
    yield from words.summary(findings)
    yield from words.caveats(odds) if odds else []


def _odds_lines(odds: Odds) -> Iterator[Line]:
    """The grid is marked as information, so that a script does not take it for the position."""
    yield info(f"{ODDS_HEADING}. S safe, M mine, - open.")
    for line in board_lines(odds.grid(odds.position.rows), 2):
        yield info(line.replace(Kind.INFO.value, " "))


def _cell_list(name: str, indices: list[int]) -> Line:
    return info(f"{name} ({len(indices)}): {' '.join(str(cell_at(index)) for index in indices) or 'none'}")
