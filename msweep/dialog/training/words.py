"""This module words a puzzle's task, a round's score and the list of topics."""

from __future__ import annotations

from msweep.dialog.training.drill import Drill
from msweep.dialog.training.lessons import LESSONS, MIXED
from msweep.storage.training import TrainingProgress
from msweep.text import counted
from msweep.training.puzzles import DEALT_TOPICS, GUESS, MISTAKES
from msweep.training.schedule import due_boards, weakness

NO_MISTAKES = (
    "Good news: your recent games have no blunder or needless guess to learn from."
    " Play some more, or try another topic."
)
SUMMARIES = {MIXED: "your weak spots and mistakes"} | {topic: each.summary for topic, each in LESSONS.items()}
_KNOWN_WELL = 0.3  # A topic that is no weaker than this needs no more practice for now.


def task(drill: Drill) -> str:
    puzzle = drill.puzzle
    left = f"{counted(puzzle.mines_left, 'mine')} {'is' if puzzle.mines_left == 1 else 'are'} left."
    sentences = {
        "This one is back for another try.": drill.is_returning,
        "You went wrong here in a game.": puzzle.topic == MISTAKES and not drill.is_returning,
        left: puzzle.topic in ("count", GUESS),
        "Nothing is safe: open a cell with the least risk.": puzzle.topic == GUESS,
        "Open a cell that is certainly safe, or flag a certain mine.": puzzle.topic != GUESS,
        "Your flags may be wrong.": puzzle.topic == MISTAKES and puzzle.position.lanes("F"),
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def score(drill: Drill) -> str:
    return f"Score: {sum(drill.answers)} of {drill.size}."


def cheer(drill: Drill) -> str:
    share = sum(drill.answers) / drill.size
    return "Perfect!" if share == 1 else "Well done!" if share >= 0.7 else "Keep going!"


def suggested_topic(progress: TrainingProgress) -> str:
    """Suggest the weakest topic if it needs work, or else the easiest that is new, or else a mix."""
    results = [progress.result_in(topic) for topic in DEALT_TOPICS]
    weakest = max((each for each in results if "-" in each.recent), key=weakness, default=None)
    if weakest and weakness(weakest) > _KNOWN_WELL:
        return weakest.topic
    return next((each.topic for each in results if not each.tried), MIXED)


def what_next(progress: TrainingProgress) -> str:
    topic, due = suggested_topic(progress), len(due_boards(progress))
    if topic == MIXED:
        advice = "Next, keep in form with a mixed round."
    elif progress.result_in(topic).tried:
        advice = f"Next, practise your weakest topic, {topic}."
    else:
        advice = f"Next, learn a new topic, {topic}."
    return advice + (f" {counted(due, 'missed puzzle')} will come back." if due else "")


def record(progress: TrainingProgress, topic: str) -> str:
    result = progress.result_in(topic)
    return f"{result.right} of {result.tried} right" if result.tried else "" if topic == MIXED else "new"
