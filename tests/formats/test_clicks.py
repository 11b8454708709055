"""Every click counts as ms-toollib counts it, and the counts survive a conversion."""

import json
import random
import subprocess
import sys

import pytest

from msweep import Field
from msweep.engine.bbbv import bbbv_progress
from msweep.engine.moves import Action, Move
from msweep.engine.recording import ClickKind, Recording, Setup, Step, WastedClick
from msweep.engine.rules import RULES
from msweep.engine.timeline import Timeline
from msweep.formats import detect
from msweep.formats.export import export
from msweep.formats.replays import losses, rawvf
from tests.formats.test_replays import HEAD, summary
from tests.support.programs import SAMPLES

COUNTS = SAMPLES / "clicks.json"
WRITTEN = ("evf", "rawvf", "msweep")


def converted(recording, extension):
    return detect.read(export(recording, extension)).recording


def oracle_counts(paths):
    """Ask ms-toollib for the counts of some EVF files. It can abort, so it gets a process of its own."""
    pytest.importorskip("ms_toollib")
    code = """if True:
        import sys, ms_toollib
        for path in sys.argv[1:]:
            video = ms_toollib.EvfVideo(path)
            video.parse(), video.analyse()
            video.current_time = 1e9
            print("counts", video.left, video.right, video.double)
    """
    lines = subprocess.check_output([sys.executable, "-c", code, *paths], text=True).splitlines()
    return [tuple(map(int, line.split()[1:])) for line in lines if line.startswith("counts")]


@pytest.mark.skipif(not COUNTS.exists(), reason="no real files in ../shared/samples")
def test_real_replays_have_the_counts_of_ms_toollib_in_every_format(tmp_path):
    written = {}
    for name, right in json.loads(COUNTS.read_text()).items():
        counts = right["left"], right["right"], right["chord"]
        recording = detect.read((SAMPLES / name).read_bytes()).recording
        for each in (recording, *(converted(recording, extension) for extension in WRITTEN)):
            assert each.count_clicks() == counts, name
            efficiency = bbbv_progress(each.run().field)[0] / each.count_clicks().total
            assert efficiency == pytest.approx(right["efficiency"], abs=0.001), name
        (path := tmp_path / f"{len(written)}.evf").write_bytes(export(recording, "evf"))
        written[path] = counts
    assert oracle_counts(written) == list(written.values())


@pytest.mark.parametrize(
    ("events", "counts"),
    [
        ("lc1 lr1", (1, 0, 0)),  # The cell is open already.
        ("lc1 lr9", (1, 0, 0)),  # Column 9 is off the board.
        ("rc1 rr1", (0, 1, 0)),
        ("rc9 rr9", (0, 1, 0)),
        ("rc1 lc1 lr1 rr1", (0, 0, 1)),
        ("lc1 rc1 rr1 lr1", (0, 0, 1)),
        ("rc1 lc1 lr1 lc1 lr1 rr1", (0, 0, 2)),
        ("rc0 lc1 lr1 rr1", (0, 1, 1)),  # The press set a flag, so it counts as well as the chord.
        ("rc1 lc1 lr9 rr9", (0, 0, 0)),
        ("mc4 mr4 sc4 lr4", (0, 0, 2)),
        ("rc0 rr0 lc0 lr0", (1, 1, 0)),
        ("mt0 rc0 rr0 rc0 rr0 rc0 rr0", (0, 3, 0)),
        ("lc0 lr0 lc1 lr1 mc1 mr1", (1, 0, 0)),  # Nothing counts after the game is lost.
    ],
)
def test_what_counts_after_the_first_opening(events, counts):
    events = f"mc1 mr1 lc1 lr9 lc1 lr1 {events}".split()  # Of the clicks in front, only the opening counts.
    lines = (f"{time}.0 {event[:2]} ({int(event[2]) * 16} 0)\n" for time, event in enumerate(events))
    recording = rawvf.read(HEAD + "".join(lines))
    for each in (recording, *(converted(recording, extension) for extension in WRITTEN)):
        left, right, chord = each.count_clicks()
        assert (left - 1, right, chord) == counts
    assert converted(recording, "msweep").wasted == recording.wasted


def test_ms_toollib_counts_random_clicking_alike(tmp_path):
    chance, counts = random.Random(1), {}
    board = "0*00*0\n" * 4
    head = f"Width: 6\nHeight: 4\nMines: 8\nBoard:\n{board}Events:\n0 lc (0 0)\n0 lr (0 0)\n"
    gestures = ["lc lr", "rc rr", "lc rc lr rr", "rc lc lr rr", "rc lc rr lr", "mc mr"]
    for number in range(40):
        lines = []
        for time in range(1, 30):
            place = chance.choice([0, 2, 3, 5]) * 16, chance.randrange(4) * 16
            lines += [
                "{} {} ({} {})\n".format(time, code, *place) for code in chance.choice(gestures).split()
            ]
        recording = rawvf.read(head + "".join(lines))
        (path := tmp_path / f"{number}.evf").write_bytes(export(recording, "evf"))
        counts[path] = recording.count_clicks()
    assert oracle_counts(counts) == list(counts.values())


def game(*moves, wasted=()):
    steps = [Step(100 * number, Move(*move)) for number, move in enumerate(moves)]
    setup = Setup.of_board(Field.parse("*.*..*."), RULES["rewind"])
    return Recording(setup, steps, steps[-1].time_ms, wasted=wasted)


@pytest.mark.parametrize("extension", WRITTEN)
def test_a_wasted_click_stays_wasted_under_other_rules(extension):
    refused_flag, slid = WastedClick(0, ClickKind.RIGHT, (1, 0), 0), WastedClick(0, ClickKind.LEFT, (0, 0), 1)
    recording = game((Action.OPEN, 1), (Action.OPEN, 3), wasted=(refused_flag, slid))
    again = converted(recording, extension)
    assert (again.count_clicks(), summary(again)) == ((3, 1, 0), summary(recording))


@pytest.mark.parametrize(
    ("moves", "extension", "change"),
    [
        ([(Action.QUESTION, 0), (Action.QUESTION, 0)], "evf", None),
        ([(Action.QUESTION, 0)], "rawvf", "1 left, 1 right and 0 chords to 1 left, 2 right and 0 chords"),
        ([(Action.CHORD_FLAG, 1)], "evf", "1 left, 1 right and 0 chords to 1 left, 2 right and 0 chords"),
        ([(Action.FLAG, 0), (Action.OPEN, 0)], "evf", "2 left, 1 right and 0 chords to 1 left, 2 right"),
    ],
)
def test_a_move_that_takes_other_clicks_elsewhere_is_warned_of(moves, extension, change):
    recording = game((Action.OPEN, 1), *moves)
    said = " ".join(losses.of_game_as_clicks(extension, recording, converted(recording, extension)))
    assert f"The clicks change from {change}" in said if change else "clicks change" not in said


def test_playing_on_takes_only_the_clicks_so_far():
    wasted = tuple(WastedClick(50 * made, ClickKind.CHORD, (1, 0), made) for made in (1, 2))
    timeline = Timeline(game((Action.OPEN, 1), (Action.OPEN, 3), (Action.OPEN, 4), wasted=wasted))
    timeline.seek(2)
    assert timeline.so_far().count_clicks() == (2, 0, 1)
