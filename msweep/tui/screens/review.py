"""The board before a move, what was safe there and why, and the game's timeline."""

from __future__ import annotations

from functools import partial

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.commands import Command
from msweep.dialog.language import Kind, Line, info
from msweep.dialog.review import words
from msweep.dialog.review.page import ReviewPage, ReviewView
from msweep.engine.cells import Cell, index_of
from msweep.review.grades import Grade, GradedMove
from msweep.solver.odds import Odds
from msweep.tui.drawing.blocks import FigureTable
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.faces import Light, Mark
from msweep.tui.drawing.header import draw_header
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.lines import draw_bar
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.marks import with_cursor
from msweep.tui.drawing.notes import Block, draw_notes
from msweep.tui.drawing.race import RaceBars
from msweep.tui.drawing.timeline import Sign, Timechart, TimeScale
from msweep.tui.screens.board_screen import ScreenLayout, advice_marks, header_of, size_of
from msweep.tui.screens.recorded import RecordedScreen
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Mouse

# The work between two frames. Par gets less, as keys work by then.
_GRADING_SECONDS, _PAR_SECONDS = 0.15, 0.02
# After a win, the buttons about speed matter more than those about mistakes.
_RANKS_AFTER_A_WIN = {
    Command.STALL: 7,
    Command.CLICKS: 7,
    Command.RACE: 6,
    Command.PLAY_ON: 3,
    Command.ODDS: 3,
    Command.NEXT: 5,
}


class ReviewScreen(RecordedScreen):
    page: ReviewPage

    def __init__(self, page: ReviewPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self.review = page.review
        self._scrolled_to: Remark | None = None

    @property
    def board_size(self) -> Size:
        return size_of(self.review.final_game)

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        self.page.work(_PAR_SECONDS if self.review.done else _GRADING_SECONDS)
        if (remark := self.page.remark) != self._scrolled_to:
            self._scrolled_to = remark
            if remark.subject:
                self.show_row(remark.subject[1])

    def wake_in(self) -> float | None:
        return 0 if self.page.has_work else None

    def targets(self, layout: ScreenLayout) -> Targets:
        targets = super().targets(layout)
        table = self._stall_table() if self.review.done and self.review.stalls else None
        if table and not self.shows_help and (box := layout.notes.blocks.get(table)):
            for row, stall in zip(table.row_boxes(box), words.longest_first(self.review), strict=False):
                targets[row] = partial(self.app.attempt, partial(self.page.go_to_stall, stall))
        return targets

    def on_timeline(self, box: Box, mouse: Mouse) -> None:
        """Go to the sign that was clicked, or else to the stall, or else to the move nearest in time."""
        review, scale = self.review, TimeScale(box, self.review.pace.time_ms)
        if not (review.done and review.moves):
            return
        stall = next((stall for stall in review.stalls if mouse.x in scale.columns_of(stall)), None)

        def claim(place: int) -> tuple[int, float]:
            """Rank a move by its sign in the clicked column, and then by how near in time it is."""
            move = review.moves[place]
            sign = Sign.of(move) if scale.column_of(move.time_ms) == mouse.x else None
            return sign.rank if sign else 0, -abs(move.time_ms - scale.time_at(mouse.x))

        place = max(range(len(review.moves)), key=claim)
        if stall and not (claim(place)[0] and mouse.y >= self._timechart().track_row(box)):
            self.page.go_to_stall(stall)
        else:
            self.page.go_to_move(place)

    def layout(self) -> ScreenLayout:
        page = self.page
        header = header_of(page.game, page.title, page.time_ms)._replace(aside=self._place())
        layout = self.laid_out(header, self._messages(), beside=self._blocks())
        if page.view is ReviewView.SUMMARY and not layout.board.has_panel:
            return layout._replace(notes=layout.notes._replace(blocks=self._summary_tables(layout)))
        return layout

    def buttons(self) -> dict[Button, Command]:
        ranks = _RANKS_AFTER_A_WIN if self.review.result == "won" else {}
        return {
            button._replace(rank=ranks.get(command, button.rank)): command
            for button, command in super().buttons().items()
        }

    def _place(self) -> str:
        page, stalls = self.page, self.review.stalls
        if page.view is not ReviewView.POSITION:
            return page.view.name.lower()
        if page.stall:
            return f"stall {stalls.index(page.stall) + 1} of {len(stalls)}"
        return f"move {page.index + 1} of {len(self.review.moves)}" if page.move else ""

    def _messages(self) -> list[Line]:
        page, review = self.page, self.review
        if page.view is ReviewView.SUMMARY:
            texts = words.grade_sentences(review)
            if not self.board_layout().has_panel:
                texts.append(words.comparison_sentence(review))
        elif page.view is ReviewView.CLICKS:
            has_par = review.par_search.moves is not None
            texts = [words.clicks_sentences(review) + self._tip(Command.PAR, "to play par") * has_par]
        else:
            has_proof = len(page.remarks) > 1 and not page.hints
            texts = [page.remark.caption + self._tip(Command.HINT, "to see why") * has_proof]
        lines = [*map(info, texts), *self.app.messages]
        if review.done and page.view is ReviewView.POSITION:
            figures = ", ".join(map(" ".join, words.figure_rows(review, with_par=True)))
            lines.insert(0, Line(Kind.INFO, f"{review.result.capitalize()}: {figures}.", optional=True))
        return lines

    def _tip(self, command: Command, purpose: str) -> str:
        return f" Press {key} {purpose}." if (key := self.key_label(command)) else ""

    def _blocks(self) -> list[Block]:
        review = self.review
        if not review.done:
            return self.timeline_blocks()
        clicks, par = review.recording.count_clicks().total, review.par_search.par
        blocks: list[Block] = [self._figure_table(with_par=review.result != "won")]
        if par and review.result == "won":
            shares = clicks / max(clicks, par), par / max(clicks, par)
            blocks.append(RaceBars("clicks", "par", shares, f"{clicks}, par {par}", clicks <= par, rank=6))
        if review.stalls:
            blocks.append(self._stall_table())
        is_summary = self.page.view is ReviewView.SUMMARY
        blocks.insert(1, FigureTable("", words.comparison_rows(review), rank=8 if is_summary else 4))
        return blocks if is_summary else self.timeline_blocks() + blocks

    def _figure_table(self, with_par: bool) -> FigureTable:
        return FigureTable(self.review.result, words.figure_rows(self.review, with_par), rank=7)

    def _stall_table(self) -> FigureTable:
        rows = words.stall_rows(self.review, self.page.stall, self.look.glyphs.sideways[1])
        return FigureTable(words.stalls_title(self.review), rows)

    def _summary_tables(self, layout: ScreenLayout) -> dict[Block, Box]:
        """Stand the figures and the stalls side by side above the messages, in at most half of the rows."""
        tables = [self._figure_table(with_par=True), *([self._stall_table()] if self.review.stalls else [])]
        notes = layout.notes.box
        room = (notes.top - layout.board.frame.top) // 2
        height, width = min(room, max(len(table.rows) + 1 for table in tables)), notes.width // 2 - 2
        boxes = (
            Box(notes.top - height - 1, left, height, width) for left in (notes.left, notes.right - width)
        )
        return dict(zip(tables, boxes, strict=False)) if height > 0 else {}

    def timeline_box(self, layout: ScreenLayout) -> Box:
        board, notes = layout.board, layout.notes
        if self.page.view is not ReviewView.SUMMARY:
            return super().timeline_box(layout)
        below = board.strip.bottom + 1
        if not board.has_panel:
            below = min(box.top for box in (notes.box, *notes.blocks.values())) - 1
        return board.strip._replace(top=board.frame.top, height=max(0, below - board.frame.top))

    def _timechart(self) -> Timechart:
        page, review = self.page, self.review
        if page.view is ReviewView.CLICKS:
            signs = [(each.time_ms, Sign.IDLE_MARK if each.is_mark else Sign.DUD) for each in review.waste]
        else:
            signs = [(move.time_ms, sign) for move in review.moves if (sign := Sign.of(move))]
        safe = 0 if page.view is ReviewView.CLICKS else review.count(Grade.SAFE)
        return Timechart(review.pace, page.time_ms, tuple(signs), safe)

    def draw_page(self, canvas: Canvas, layout: ScreenLayout) -> None:
        page, look, board = self.page, self.look, layout.board
        if page.view is ReviewView.SUMMARY:
            draw_header(canvas, look, board.header, layout.header, None)
            draw_notes(canvas, look, layout.notes, self.hovered(layout))
        else:
            rows = page.game.rows(board.scroll, board.rows_shown)
            self.draw_scene(canvas, layout, Scene(rows, self._marks(layout, rows)))
        box = self.timeline_box(layout)
        if not self.review.done:
            draw_bar(canvas, look, box.top, box.left, box.width * bool(box.height), self.review.progress)
        elif self.review.moves:
            chart = self._timechart()
            chart.draw(canvas, look, box, self.ground_under(layout, box))
            if layout.board.has_panel and layout.notes.prompt and not chart.has_legend(box):
                chart.draw_legend(canvas, look, layout.notes.prompt, look.theme.panel)

    def _marks(self, layout: ScreenLayout, rows: list[str]) -> dict[Cell, Mark]:
        page = self.page
        if page.view is ReviewView.CLICKS:
            lights = {False: Mark(Light.FATAL), True: Mark(Light.PROOF)}
            return {each.cell: lights[each.is_mark] for each in reversed(self.review.waste) if each.cell}
        marks = advice_marks(layout.board, rows, page.odds() if page.shows_odds else None, page.remark)
        if page.stall:
            return with_cursor(marks, page.stall.near)
        if page.move is None or page.hints:
            return marks
        risks = _risk_marks(page.move, page.odds()) if page.move.risk else {}
        return with_cursor(marks | risks, page.move.cell)


def _risk_marks(move: GradedMove, odds: Odds) -> dict[Cell, Mark]:
    """Show the risk of each cell of the move that had any."""
    fatal = move.set_off if move.hit else None
    return {
        cell: Mark(Light.FATAL if cell == fatal else Light.DANGER, odds=odds.label(index_of(*cell)).strip())
        for cell in move.targets
        if odds.chances[index_of(*cell)]
    }
