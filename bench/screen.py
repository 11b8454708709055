"""The flood fill's answer on one screen: bars for each board, and a verdict."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Iterable, Iterator

from bench.race import Times
from bench.summary import figure, ratio
from msweep.engine.levels import LEVELS

Results = dict[str, Times]

# The boards of the screen, each with what to call it and what is timed on it.
LABELS = {
    "beginner": ("beginner", "first click"),
    "medium": ("medium", "first click"),
    "expert": ("expert", "first click"),
    "expert games": ("whole expert games", "every click"),
    "30x99, 5%": ("30×99 at 5% mines", "first click"),
    "30x99, 8%": ("30×99 at 8% mines", "first click"),
    "across-99": ("a 30×99 maze", "one long corridor"),
    "sparse-24000": ("sparse 30×24,000", "one huge opening"),
    "pocket-24000": ("a small pocket", "in 30×24,000"),
}
_RIVAL_NAMES = {"scipy": "tuned scipy", "stack": "the Python stack fill", "C": "C"}
_COLUMNS = 79
_BAR_COLUMNS = 22
_EVEN = 1.1  # Times closer than this ratio are called the same.
_EIGHTHS = " ▏▎▍▌▋▊▉█"
_TO_ASCII = str.maketrans({"µ": "u", "×": "x", "±": "~"} | dict.fromkeys(_EIGHTHS[1:], "#"))


def lines(results: Results) -> Iterator[tuple[str, bool]]:
    """Yield each line, and whether it stands out."""
    yield "", False
    yield "CPU time of one flood fill: the median, ± half the interquartile range.", False
    yield "scipy is a tuned ndimage.label. stack opens a cell at a time in Python.", False
    has_c = all("C" in times.microseconds for times in results.values())
    yield "C is that stack fill, compiled." if has_c else "C is left out: it needs a compiler, cc.", False
    for case, times in results.items():
        yield "", False
        yield from _board(LABELS[case], times)
    yield "", False
    for line in textwrap.wrap(_verdict(results), _COLUMNS):
        yield line, True


def printable(line: str) -> str:
    return line if sys.stdout.encoding.lower().startswith("utf") else line.translate(_TO_ASCII)


def _board(label: tuple[str, str], times: Times) -> Iterator[tuple[str, bool]]:
    medians = times.microseconds
    captions = iter(label)
    for who, microseconds in medians.items():
        scale, unit = (1000, "ms") if microseconds >= 1000 else (1, "µs")
        if who == "msweep":
            remark = f"± {times.spread:.0%}" if times.spread >= 0.01 else "± <1%"
        else:
            remark = _compared(microseconds / medians["msweep"])
        bar = _bar(microseconds / max(medians.values()))
        time = f"{figure(microseconds / scale):>5} {unit}"
        yield f"{next(captions, ''):<20}{who:<7}{bar:<{_BAR_COLUMNS}} {time}  {remark}", who == "msweep"


def _bar(share: float) -> str:
    whole, eighths = divmod(max(1, round(share * _BAR_COLUMNS * 8)), 8)
    return (_EIGHTHS[8] * whole + _EIGHTHS[eighths]).rstrip()


def _compared(times_ours: float) -> str:
    if 1 / _EVEN < times_ours < _EVEN:
        return "about the same"
    return f"{ratio(times_ours)}× slower" if times_ours > 1 else f"{ratio(1 / times_ours)}× faster"


def _verdict(results: Results) -> str:
    speeds = {
        (case, who): microseconds / times.microseconds["msweep"]
        for case, times in results.items()
        for who, microseconds in times.microseconds.items()
        if who != "msweep"
    }
    losses = sorted((speed, case, who) for (case, who), speed in speeds.items() if speed <= 1 / _EVEN)
    sentences = []
    if named := [case for case in results if case in LEVELS]:
        scipy, stack = (_span(speeds[case, who] for case in named) for who in ("scipy", "stack"))
        sentences.append(
            f"On these named levels msweep is {scipy} as fast as tuned scipy, and {stack} as fast as the "
            "Python stack fill."
        )
    if not losses:
        return " ".join([*sentences, "It loses on none of these boards."])
    worst = f"Its worst loss is to {_loss(*losses[0])}"
    if losses[0][2] == "C" and (others := [loss for loss in losses if loss[2] != "C"]):
        worst += f"; C apart, it is to {_loss(*others[0])}"
    return " ".join([*sentences, worst + "."])


def _loss(speed: float, case: str, who: str) -> str:
    return f"{_RIVAL_NAMES[who]}, {ratio(1 / speed)}× faster on {LABELS[case][0]}"


def _span(speeds: Iterable[float]) -> str:
    ordered = sorted(speeds)
    return "-".join(dict.fromkeys([ratio(ordered[0]), ratio(ordered[-1])])) + "×"
