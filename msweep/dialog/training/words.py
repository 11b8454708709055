"""Sentences for a puzzle's task, the scores and the list of topics."""

from __future__ import annotations

from statistics import median_low

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.training.drill import Drill
from msweep.dialog.training.lessons import LESSONS, MIXED, RUSH
from msweep.storage.training import TrainingProgress
from msweep.text import counted, tenths
from msweep.training.puzzles import DEALT_TOPICS, GUESS, MISTAKES, Puzzle
from msweep.training.schedule import due_boards, slowness, weakness

NO_MISTAKES = (
    "Good news: your recent games have no blunder or needless guess to learn from."
    " Play some more, or try another topic."
)
RUSH_RULES = "You have three minutes, and a miss costs ten seconds."
PENALTY = "Wrong. That costs ten seconds."
SUMMARIES = {
    MIXED: "your weak spots and mistakes",
    RUSH: "three minutes on the clock",
    **{topic: each.summary for topic, each in LESSONS.items()},
}
_KNOWN_WELL = 0.3  # A topic that is no weaker and no slower than this needs no more practice for now.


def task(puzzle: Puzzle, is_returning: bool = False) -> Remark:
    left = f"{counted(puzzle.mines_left, 'mine')} {'is' if puzzle.mines_left == 1 else 'are'} left."
    has_own_flags = puzzle.topic == MISTAKES and puzzle.position.lanes("F")
    sentences = {
        "This one is back for another try.": is_returning,
        "You went wrong here in a game.": puzzle.topic == MISTAKES and not is_returning,
        left: puzzle.topic in ("count", GUESS),
        "Nothing is safe: open a cell with the least risk.": puzzle.topic == GUESS,
        "Open a cell that is certainly safe, or flag a certain mine.": puzzle.topic != GUESS,
        "Your flags may be wrong: taking a wrong one off is an answer too.": has_own_flags,
    }
    text = " ".join(sentence for sentence, applies in sentences.items() if applies)
    if puzzle.place:
        return Remark(
            f"{text} Answer in {puzzle.name_place()}.", pointing=f"{text} Keep to the bright cells."
        )
    return Remark(text)


def whole_seconds(ms_left: int) -> int:
    """Round up, so that a countdown shows 0 only when the time is gone."""
    return -(-ms_left // 1000)


def score(verdicts: tuple[bool, ...]) -> str:
    return f"Score: {sum(verdicts)} of {len(verdicts)}"


def cheer(verdicts: tuple[bool, ...]) -> str:
    share = sum(verdicts) / len(verdicts)
    return "Perfect!" if share == 1 else "Well done!" if share >= 0.7 else "Keep going!"


def rush_figures(drill: Drill, topic: str | None) -> str:
    """An easy topic gives high scores, so each has a best of its own."""
    own, overall = drill.progress.rush_in(topic).best, drill.progress.rush.best
    best = f"Best: {own}." if own == overall else f"Best: {own} in this kind of rush, {overall} in any."
    if not drill.answers:
        return best
    pace = tenths(median_low(each.time_ms for each in drill.answers))
    return f"{best} Missed: {len(drill.answers) - drill.score}. Median time: {pace} s."


def suggested_topic(progress: TrainingProgress) -> str:
    return _suggestion(progress)[0]


def _suggestion(progress: TrainingProgress) -> tuple[str, str]:
    """Suggest the weakest topic if it needs work, then the easiest that is new, the slowest, or a mix."""
    results, slow = [progress.result_in(topic) for topic in DEALT_TOPICS], slowness(progress)
    weakest = max((each for each in results if "-" in each.recent), key=weakness, default=None)
    if weakest and weakness(weakest) > _KNOWN_WELL:
        return weakest.topic, f"practise your weakest topic, {weakest.topic}"
    if new := next((each.topic for each in results if not each.tried), None):
        return new, f"learn a new topic, {new}"
    if slow and slow[slowest := max(slow, key=slow.__getitem__)] > _KNOWN_WELL:
        return slowest, f"speed up your slowest topic, {slowest}"
    return MIXED, "keep in form with a mixed round"


def what_next(progress: TrainingProgress) -> str:
    due = len(due_boards(progress))
    returning = f" {counted(due, 'missed puzzle')} will come back." if due else ""
    return f"Next, {_suggestion(progress)[1]}.{returning}"


def record(progress: TrainingProgress, name: str) -> str:
    """Say how the player has done in one row of the list."""
    if name == RUSH and progress.rush.played:
        return f"best {progress.rush_in(None).best}"
    result = progress.result_in(name)
    if not result.tried:
        return "" if name == MIXED else "new"
    pace = "" if result.median_ms is None else f", {tenths(result.median_ms)} s"
    return f"{result.right} of {result.tried} right{pace}"
