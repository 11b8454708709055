"""The sentences about a whole game: its grades, its figures, its clicks and its stalls."""

from msweep.dialog.advice.grade_words import OPENING_GAMBLE, with_its_help
from msweep.dialog.advice.proof_words import REWINDS_ASIDE, pattern_name, proof_remarks
from msweep.dialog.advice.remarks import Remark
from msweep.engine.cells import cell_at
from msweep.engine.comparison import as_sentence
from msweep.engine.figures import phrase, shown
from msweep.engine.recording import Recording
from msweep.review.game import Review
from msweep.review.grades import Grade
from msweep.review.pace import Stall
from msweep.review.par.search import TALLEST_BOARD
from msweep.review.stalls import WayOut
from msweep.solver.odds import percent
from msweep.text import counted, listed, printable, seconds

_BEST_FIRST = (Grade.SAFE, Grade.GUESS, Grade.RISKY, Grade.NEEDLESS, Grade.BLUNDER, Grade.REWIND)


def titled(what: str, recording: Recording) -> str:
    return f"{what}: {printable(recording.player[:40])}" if recording.player else what


def tenths(milliseconds: float) -> str:
    return f"{milliseconds / 1000:.1f} s"


def why_no_moves(review: Review) -> str:
    return f"No move to grade: {review.refusal or 'no cell was opened in this game'}."


def why_no_par(review: Review) -> str:
    if not review.final_game.placed:
        return "there is no par, as the mines were never laid"
    if review.recording.setup.level.rewinds:
        return "a board with rewind mines has no par"
    return f"a board of more than {TALLEST_BOARD} rows has no par"


def figure_rows(review: Review, with_par: bool) -> tuple[tuple[str, str], ...]:
    """Return the label and the text of each figure, the most telling first."""
    clicks, par = review.recording.count_clicks().total, review.par_search.par
    rows = [("time", f"{seconds(review.recording.time_ms)} s"), *reversed(shown(review.figures))]
    if review.survival < 1:
        rows.append(("survival", _survival_figure(review)))
    if review.waste:
        rows.append(("wasted clicks", f"{len(review.waste)} of {clicks}"))
    if with_par and par:
        rows += [("clicks", str(clicks)), (_par_label(review), str(par))]
    return tuple(rows)


def result_sentence(review: Review) -> str:
    known = {name: value for name, value in review.figures.items() if value is not None}
    return f"{review.result.capitalize()} after {seconds(review.recording.time_ms)} s: {phrase(known)}."


def comparison_rows(review: Review) -> tuple[tuple[str, str], ...]:
    return tuple(review.comparison.rows(review.result == "won"))


def comparison_sentence(review: Review) -> str:
    return as_sentence(comparison_rows(review))


def grade_sentences(review: Review) -> list[str]:
    if not review.moves:
        return [why_no_moves(review)]
    counts = [f"{count} {grade.value}" for grade in _BEST_FIRST if (count := review.count(grade))]
    gambles = sum(move.opening for move in review.moves)
    among = f", with {counted(gambles, OPENING_GAMBLE)} among them" if gambles else ""
    lines = [f"{counted(len(review.moves), 'move')} graded: {', '.join(counts)}{among}.", _survival(review)]
    if rough := sum(not move.exact for move in review.moves):
        lines.append(f"{counted(rough, 'position')} had to be estimated: too hard to count.")
    return lines


def _survival_figure(review: Review) -> str:
    if review.survival < 0.01:
        return "under 1%"
    return "100%" if review.survival == 1 else f"{percent(review.survival)}%"


def _survival(review: Review) -> str:
    guesses = sum(move.risk > 0 and not move.hit for move in review.moves)
    if not guesses:
        return "Survival 100%: no luck was needed to get this far."
    through = counted(guesses, "lucky move")
    return f"Survival {_survival_figure(review)}: the chance of getting this far, through {through}."


def clicks_sentences(review: Review) -> str:
    """Compare the clicks with par, if that is known yet, and count those that were wasted."""
    made, par = review.recording.count_clicks().total, review.par_search.par
    marks = sum(waste.is_mark for waste in review.waste)
    kinds = {"changed nothing": len(review.waste) - marks, "went on marks that no chord used": marks}
    wasted = listed([f"{count} {did}" for did, count in kinds.items() if count]) or "none was wasted"
    against = f" {_par_label(review).capitalize()} is {par}." if par else ""
    return f"The game took {counted(made, 'click')}, of which {wasted}.{against}"


def _par_label(review: Review) -> str:
    return "par" if review.result == "won" else "par for a win"


def pace_sentence(review: Review) -> str:
    pace = review.pace
    usual = f"A move usually took {pace.usual_wait_ms / 1000:.2f} s"
    if not pace.stalls:
        return f"{usual}, and there was no stall."
    return f"{usual}, and {counted(len(pace.stalls), 'stall')} cost {tenths(pace.time_lost_ms)} beyond that."


def stalls_title(review: Review) -> str:
    return f"stalls cost {review.pace.time_lost_ms / review.pace.time_ms:.0%} of the time"


def longest_first(review: Review) -> list[Stall]:
    return sorted(review.stalls, key=lambda stall: -stall.length_ms)


def stall_rows(review: Review, shown_stall: Stall | None, pointer: str) -> tuple[tuple[str, str], ...]:
    """Give each stall's time and pattern, and its length. A pattern that is not found yet is left out."""
    rows = []
    for stall in longest_first(review):
        way_out = review.stall_search.found.get(stall)
        pattern = _blamed(way_out) if way_out else ""
        sign = pointer if stall == shown_stall else " "
        rows.append((f"{sign}{stall.start_ms // 1000:3} s  {pattern}", tenths(stall.length_ms)))
    return tuple(rows)


def _blamed(way_out: WayOut) -> str:
    if way_out.counted_at:
        return f"see {way_out.counted_at.start_ms // 1000} s"
    return pattern_name(way_out.proof).removeprefix("a ") if way_out.proof else "forced guess"


def stall_remarks(review: Review, stall: Stall) -> list[Remark]:
    """Return a headline that shows the cell that was there to be found, and then each step of its proof."""
    proof, counted_at = review.stall_search.way_out_of(stall)
    odds, waited = review.odds_before(stall.steps_made), f"This stall took {tenths(stall.length_ms)}."
    if counted_at:
        other = review.stalls.index(counted_at) + 1
        return [
            Remark(f"{waited} The nearest way on is counted at stall {other}, where the player came to it.")
        ]
    if proof is None:
        lack = (
            "No cell was safe, so a guess was needed."
            if odds.exact
            else "The position was too hard to count."
        )
        return [Remark(f"{waited} {lack}")]
    steps, cell = proof_remarks(proof, odds.position), cell_at(proof.cell)
    pattern = with_its_help(pattern_name(proof), proof, odds).capitalize()
    aside = REWINDS_ASIDE * odds.position.rewinds_can_hide
    headline = Remark(
        f"{waited} {pattern} showed that {cell} was safe{aside}.",
        pointing=f"{waited} {pattern} showed that the marked cell was safe{aside}.",
        numbers=tuple(cell_at(number) for step in (proof.hardest, proof.steps[-1]) for number in step.clues),
        safe=(cell,),
        known_safe=steps[-1].known_safe,
        known_mines=steps[-1].known_mines,
        known_rewinds=steps[-1].known_rewinds,
    )
    return [headline, *steps]
