"""A game in plain mode."""

from collections.abc import Iterator

from msweep.dialog.game import pace
from msweep.dialog.game.name import NamePage
from msweep.dialog.game.page import GamePage
from msweep.dialog.language import Line, info
from msweep.dialog.menus.manual import HOW_TO_PLAY
from msweep.engine.game import Game
from msweep.engine.race import standing
from msweep.formats.boards.printed import board_lines


def game_lines(page: GamePage) -> Iterator[Line | str]:
    if page.wants_help:
        yield from map(info, HOW_TO_PLAY)
    yield from _position(page, with_name=True)
    yield from page.new_options_line()


def name_lines(page: NamePage) -> Iterator[Line | str]:
    return _position(page.game_page, with_name=False)


def status_and_board(game: Game, time_ms: float | None) -> list[Line | str]:
    time = "hidden" if time_ms is None else int(time_ms) // 1000
    status = f"state: {game.state.value}  flags: {game.flags_left}  time: {time}"
    return [info(status), *board_lines(game.rows())]


def _position(page: GamePage, with_name: bool) -> Iterator[Line | str]:
    game, remarks = page.game, [info(remark.text) for remark in page.coach.remarks.steps]
    if not game.paused:
        yield from status_and_board(game, None if page.hides_clock else game.time_ms)
        if page.odds:
            from msweep.dialog.advice.odds_words import odds_grid_lines  # It loads the solver.

            yield from odds_grid_lines(page.odds, game.rows())
            yield from page.coach.odds_lines()
    if after := page.aftermath:
        yield after.last_word
        yield from remarks
        figures = after.ending.summary, after.comparison_sentence, after.explanation
        yield from map(info, filter(None, [*figures, *after.ending.cheers]))
        yield from after.standing(with_name) + after.share_lines()
    else:
        if (ghost := page.session.setup.ghost) and game.time_ms:
            yield info(pace.progress(standing(ghost, game, page.session.steps)))
        yield from remarks[1:] or remarks  # A hint's nudge is no use where nothing can be lit.
    yield from page.app.messages
