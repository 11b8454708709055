"""In plain mode the trainer prints its slides one after another, so that only a puzzle waits for a line."""

from collections.abc import Iterator

from msweep.dialog.commands import Command
from msweep.dialog.language import Kind, Line, info
from msweep.dialog.training import lessons, words
from msweep.dialog.training.commands import EXPLAINING
from msweep.dialog.training.page import TrainingPage
from msweep.dialog.training.slides import Slide, Tone
from msweep.formats.boards.printed import board_lines

_HOW_TO_ANSWER = (
    "Type a column and a row, as in '3 4', to open a cell, or '3 4 F' to flag it."
    " A dot is a covered cell, and F a flag. A topic's name begins a round of it."
)


def training_lines(page: TrainingPage) -> Iterator[Line | str]:
    yield from page.app.messages
    if page.stage is EXPLAINING and page.drill.is_answered:
        yield from _verdict(page)
    if page.found_nothing:
        page.app.back()
    elif page.drill.is_over:
        yield from _score(page)
        page.app.back()
    elif page.is_choosing:
        yield from _topics(page)
        page.run(Command.GO_ON)
    if page in page.app.pages:
        yield from _lesson(page)
        yield from _puzzle(page)


def _verdict(page: TrainingPage) -> Iterator[Line]:
    number = page.drill.number
    while page.stage is EXPLAINING and page.drill.number == number:
        slide = page.slide
        lead = {Tone.RIGHT: "Right! ", Tone.WRONG: "Wrong. "}.get(slide.tone, f"{slide.heading}: ")
        yield Line(Kind.WARNING if slide.tone is Tone.WRONG else Kind.INFO, lead + slide.remark.text)
        if slide.odds and slide.tone is Tone.LESSON:
            yield from _as_information(slide)
        page.run(Command.GO_ON)


def _lesson(page: TrainingPage) -> Iterator[Line]:
    """An example's board is printed only on request, so that a listener hears no board but the puzzle's."""
    if page.stage is not EXPLAINING:
        return
    if not page.drill.progress.results:
        yield from map(info, lessons.RULES)
    idea, *steps = lessons.worked_example(page.title)
    yield info(idea.remark.text)
    if page.example_was_asked_for:
        yield from _as_information(steps[0])
        yield from (info(f"For example, {step.remark.text}") for step in steps)
    page.run(Command.SKIP)


def _puzzle(page: TrainingPage) -> Iterator[Line | str]:
    drill = page.drill
    if page.wants_help or not (drill.answers or drill.was_helped):
        yield info(_HOW_TO_ANSWER)
    yield info(
        f"puzzle: {drill.number + 1} of {drill.size}  topic: {page.title}  mines: {drill.puzzle.total}"
        f"  flags: {drill.puzzle.mines_left}"
    )
    yield from board_lines(page.game.rows())
    yield info(page.slide.remark.text)
    yield from page.new_options_line()


def _score(page: TrainingPage) -> Iterator[Line]:
    yield info(f"{words.score(page.drill)} {words.cheer(page.drill)}")
    yield info(words.what_next(page.drill.progress))


def _topics(page: TrainingPage) -> Iterator[Line]:
    yield info("Type a topic's name to begin a round of it:")
    for topic, summary in words.SUMMARIES.items():
        yield info(f"  {topic:10}{summary:30}{words.record(page.drill.progress, topic)}")


def _as_information(slide: Slide) -> Iterator[Line]:
    """Mark a board or its odds as information, so that a script does not take it for the puzzle."""
    rows = slide.game.rows()
    lines = board_lines(slide.odds.grid(rows), 2) if slide.odds else board_lines(rows)
    return (info(line.replace(Kind.INFO.value, " ")) for line in lines)
