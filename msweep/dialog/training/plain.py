"""The trainer's pages in plain mode, where a row of slides is printed whole."""

from collections.abc import Iterator

from msweep.dialog.advice.odds_words import grid_as_information, odds_grid_lines
from msweep.dialog.language import Kind, Line, info
from msweep.dialog.training import lessons, words
from msweep.dialog.training.commands import ASKING
from msweep.dialog.training.page import TrainingPage
from msweep.dialog.training.puzzle_page import PuzzlePage
from msweep.dialog.training.rush import RushPage
from msweep.dialog.training.slides import Slide, Tone
from msweep.dialog.training.topics import TopicsPage
from msweep.formats.boards.printed import board_lines

_HOW_TO_ANSWER = (
    "Type a column and a row, as in '3 4', to open a cell, or '3 4 F' to flag it."
    " A dot is a covered cell, and F a flag. A topic's name begins a round of it."
)
_VERDICTS = {"Right!": "Right! ", "Wrong": "Wrong. "}


def training_lines(page: TrainingPage) -> Iterator[Line | str]:
    yield from page.app.messages
    if page.stage is ASKING:
        yield from _puzzle(page, f"puzzle: {len(page.drill.puzzles)} of {page.size}")
    elif page.drill.is_answered:
        for slide in page.slides.steps:
            yield from _explanation(slide)
    else:
        yield from _lesson(page)


def rush_lines(page: RushPage) -> Iterator[Line | str]:
    yield from page.app.messages
    drill = page.drill
    if page.unprinted:
        yield info("Right!") if page.unprinted.is_right else Line(Kind.WARNING, words.PENALTY)
    if page.is_over:
        yield info(page.result)
        for slide in page.slides_of_misses():
            if slide.tone is Tone.WRONG:
                yield from _as_information(slide)
            yield from _explanation(slide)
        return
    if not drill.answers:
        yield info(words.RUSH_RULES)
    time = words.whole_seconds(page.ms_left)
    yield from _puzzle(page, f"puzzle: {len(drill.puzzles)}  score: {drill.score}  time: {time}")


def topics_lines(page: TopicsPage) -> Iterator[Line]:
    yield from page.app.messages
    if page.verdicts:
        yield info(f"{words.score(page.verdicts)}. {words.cheer(page.verdicts)}")
        yield info(words.what_next(page.progress))
    elif page.paused:
        yield info("Type a topic's name to begin a round of it:")
        for topic, summary in words.SUMMARIES.items():
            yield info(f"  {topic:10}{summary:30}{words.record(page.progress, topic)}")


def _puzzle(page: PuzzlePage, status: str) -> Iterator[Line | str]:
    drill, puzzle = page.drill, page.drill.puzzle
    if page.wants_help or not (drill.answers or drill.was_helped):
        yield info(_HOW_TO_ANSWER)
    yield info(f"{status}  topic: {puzzle.topic}  mines: {puzzle.total}  flags: {puzzle.mines_left}")
    yield from board_lines(page.game.rows())
    yield info(page.remark.text)
    yield from page.new_options_line()


def _explanation(slide: Slide) -> Iterator[Line]:
    lead = _VERDICTS.get(slide.heading, f"{slide.heading}: ")
    yield Line(Kind.WARNING if slide.tone is Tone.WRONG else Kind.INFO, lead + slide.remark.text)
    if slide.odds and slide.tone is Tone.LESSON:
        yield from _as_information(slide)


def _lesson(page: TrainingPage) -> Iterator[Line]:
    """An example's board is printed only on request, so that a listener hears no board but the puzzle's."""
    if page.teaches_rules:
        yield from map(info, lessons.RULES)
    yield info(lessons.LESSONS[page.title].idea)
    if page.example_was_asked_for:
        _, *steps = lessons.worked_example(page.title)
        yield from _as_information(steps[0])
        yield from (info(f"For example, {step.remark.text}") for step in steps)


def _as_information(slide: Slide) -> list[Line]:
    rows = slide.game.rows()
    return odds_grid_lines(slide.odds, rows) if slide.odds else grid_as_information(rows)
