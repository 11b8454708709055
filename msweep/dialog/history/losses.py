"""Name the causes of losses, and say what the player should train."""

from typing import NamedTuple

from msweep.dialog.advice.grade_words import OPENING_GAMBLE
from msweep.storage.history import GAVE_UP, OPENING, Losses
from msweep.text import counted, printable
from msweep.training.puzzles import GUESS, MISTAKES, TOPICS


class LossCause(NamedTuple):
    name: str  # Its key in `Losses`.
    label: str
    meaning: str
    topic: str = ""  # The drill that helps against it. Nothing helps against bad luck.

    @property
    def letter(self) -> str:
        return self.label[0].upper()


CAUSES = (
    LossCause("blunder", "blunder", "opened a certain mine", MISTAKES),
    LossCause("needless", "needless guess", "another cell was safe", MISTAKES),
    LossCause("risky", "risky guess", "a better guess was there", GUESS),
    LossCause(OPENING, OPENING_GAMBLE, "a quick try for an opening"),
    LossCause("guess", "forced guess", "it was only bad luck"),
    LossCause(GAVE_UP, "gave up", "no mine went off"),
)


def cause_named(name: str | None) -> LossCause | None:
    return next((cause for cause in CAUSES if cause.name == name), None)


def counted_causes(losses: Losses) -> list[tuple[LossCause, int]]:
    return [(cause, losses.by_cause.get(cause.name, 0)) for cause in CAUSES]


def topics_by_misses(losses: Losses) -> list[str]:
    """List the trainer's topics, with the one that was missed most first."""
    return sorted(TOPICS, key=lambda topic: -losses.by_pattern.get(topic, 0))


def restarts_note(losses: Losses) -> str:
    if not losses.restarts:
        return ""
    return f"Left out: {counted(losses.restarts, 'game')} given up with under a tenth cleared."


def advice(losses: Losses) -> str:
    """Say how many losses better play could have saved, and which pattern was missed most."""
    if not (total := sum(losses.by_cause.values())):
        return "There is no loss to learn from yet."
    mistakes = sum(count for cause, count in counted_causes(losses) if cause.topic)
    verdict = f"Mistakes caused {mistakes} of {total} loss{'es' * (total > 1)}."
    weakest = next(iter(losses.by_pattern), None)
    return f"{verdict} Train '{printable(weakest)}' first." if weakest else verdict
