"""The analysis board in plain mode."""

from collections.abc import Iterator

from msweep.dialog.advice.odds_words import cell_list, odds_grid_lines
from msweep.dialog.analysis import words
from msweep.dialog.analysis.page import AnalysisPage
from msweep.dialog.language import Line, info
from msweep.formats.boards.printed import ODDS_HEADING, position_lines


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
        yield info(f"{ODDS_HEADING}. S safe, M mine, - open.")
        yield from odds_grid_lines(odds, odds.position.rows)
    if odds:
        yield from (cell_list("safe", odds.safe), cell_list("mines", odds.mines))
    if findings.fault and (clashes := findings.fault.clashes):
        yield cell_list("clashing", sorted(index for numbers in clashes for index in numbers))
    yield from words.summary(findings)
    yield from words.caveats(odds) if odds else []
