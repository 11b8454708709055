"""`msweep review`, on the player's own games and on real replays."""

import json
import subprocess
import sys
from argparse import Namespace

import pytest

from msweep.commands import review
from msweep.engine.comparison import compare
from msweep.engine.moves import Action
from msweep.engine.timeline import Timeline
from msweep.formats import opening
from msweep.formats.export import export
from tests.formats.samples import FOLDER
from tests.review.player import recorded
from tests.solver.checker import Checker
from tests.solver.test_odds import near
from tests.support.programs import SAMPLES, failure, report, run, samples
from tests.support.terminal import Terminal, msweep

# ms-toollib can abort, so it runs in a process of its own.
TOOLLIB = """
import json, sys, ms_toollib
mines, boards = json.load(sys.stdin)
print(json.dumps([ms_toollib.cal_probability_onboard(board, mines)[0] for board in boards]))
"""
TOOLLIB_FIGURES = """
import sys, ms_toollib
for path in sys.argv[1:]:
    video = ms_toollib.EvfVideo(path)
    video.parse(), video.analyse()
    video.current_time = 1e9
    print([video.etime, video.cl_s, video.op, video.isl])
"""


@pytest.fixture
def play(tmp_path):
    def play(board, typed):
        (tmp_path / "board").write_text(board)
        run("play", "--board", tmp_path / "board", "--rules", "classic", "--seed", 0, typed=typed)

    return play


def test_with_no_file_it_takes_the_newest_finished_game(play):
    assert "no finished game" in failure("review")
    play("*...", "1 0\n0 0\n")
    play("*.*.", "1 0\n")
    seen = report("review")
    assert [
        [move[key] for key in ("action", "cell", "risk", "least", "grade")] for move in seen["moves"]
    ] == [
        ["open", [1, 0], 0.25, 0.25, "guess"],
        ["open", [0, 0], 0.5, 0, "needless"],
    ]
    assert [seen[key] for key in ("result", "bbbv", "bbbv_solved", "survival")] == ["lost", 1, 0, 0.75]
    assert seen["time_ms"] == seen["moves"][-1]["time_ms"]
    assert run("review").out.endswith("0 | . 1 . . | 0\n# Safe there: (3, 0).\n")


def test_plain_on_a_terminal_prints_and_ends(play):
    play("*...", "1 0\n0 0\n")
    with msweep("review", "--plain") as terminal:
        assert terminal.finish() == 0
        assert "2 moves graded" in terminal.text
        assert b"\x1b" not in terminal.output


def test_long_work_shows_its_progress_on_a_terminal(play):
    play("*...", "1 0\n0 0\n")
    at_once = (
        "from msweep import cli; from msweep.commands import progress; progress._DELAY_S = 0; cli.main()"
    )
    with Terminal([sys.executable, "-c", at_once, "review", "--plain"]) as terminal:
        terminal.finish()
        assert b"Grading" in terminal.output
        assert b"Explaining" in terminal.output
        assert "Grading" not in terminal.text


def test_what_cannot_be_reviewed_gets_one_line(play):
    assert "has no moves" in failure("review", "-", typed="*..\n...\n")
    play("*\n" + ".\n" * 255, "0 9\n")
    assert "255 rows" in failure("review", "--json")
    assert "255 rows" in run("review").out


@pytest.mark.parametrize(("path", "right"), samples("replays") + samples("replays-more"))
def test_the_risks_of_a_real_replay_agree_with_ms_toollib(path, right, capsys):
    pytest.importorskip("ms_toollib")
    review.run(Namespace(file=str(path), json=True, plain=False))
    seen = json.loads(capsys.readouterr().out)
    assert [seen[key] for key in ("result", "bbbv")] == [right["result"], right["bbbv"]]
    assert (seen["bbbv_solved"] == seen["bbbv"]) == (right["result"] == "won")
    first, *later = seen["moves"]
    assert (first["risk"], first["grade"]) == (0, "safe")

    boards, opened = boards_before_each_move(opening.read_recording(str(path)))
    asked = json.dumps([right["mines"], boards[1:]]).encode()
    answers = json.loads(subprocess.check_output([sys.executable, "-c", TOOLLIB], input=asked))
    for move, board, cells, theirs in zip(later, boards[1:], opened[1:], answers, strict=True):
        covered = [theirs[y][x] for y, row in enumerate(board) for x, shown in enumerate(row) if shown == 10]
        risks = [theirs[y][x] for x, y in cells]
        assert max(risks) - 1e-9 <= move["risk"] <= sum(risks) + 1e-9
        assert move["least"] == pytest.approx(min(covered), abs=1e-9)


def test_the_figures_of_real_replays_agree_with_ms_toollib(tmp_path):
    pytest.importorskip("ms_toollib")
    if not (
        paths := [path for path in sorted(SAMPLES.glob("replays*/*")) if path.suffix not in (".json", ".md")]
    ):
        pytest.skip("no real files in ../shared/samples")
    recordings = [each for path in paths if (each := opening.read_recording(str(path))).time_ms]
    files = [tmp_path / f"{number}.evf" for number in range(len(recordings))]
    for file, recording in zip(files, recordings, strict=True):
        file.write_bytes(export(recording, "evf"))
    answers = subprocess.check_output([sys.executable, "-c", TOOLLIB_FIGURES, *files]).splitlines()
    for recording, answer in zip(recordings, answers, strict=True):
        ours = compare(recording, recording.run())
        figures = ours.estimated_ms / 1000, ours.clicks_per_s, ours.openings, ours.islands
        assert figures == pytest.approx(json.loads(answer), abs=0.001)


@pytest.mark.parametrize("name", ["own-best-guess.rawvf", "early-coin-toss.rawvf"])
def test_the_reported_games_get_their_right_grades(name):
    right = json.loads((FOLDER / "reports/expected.json").read_text())[name]["last_move"]
    last = report("review", FOLDER / "reports" / name)["moves"][-1]
    assert {key: last[key] for key in right} == right
    assert (last["proof"], last["opening"]) == (None, False)


def test_the_json_has_exactly_the_promised_keys(play):
    play("*.*\n...\n...\n...", "1 3\n2 0\n")
    seen = report("review")
    assert set(seen) == {
        *("result", "time_ms", "estimated_ms", "bbbv", "bbbv_solved", "bbbv_per_s", "efficiency", "openings"),
        *("islands", "clicks", "par", "par_moves", "survival", "moves", "deciding_move", "notes"),
    }
    of_a_move = {
        "time_ms",
        "action",
        "cell",
        "risk",
        "least",
        "grade",
        "opening",
        "set_off",
        "exact",
        "proof",
    }
    assert [set(move) for move in seen["moves"]] == [of_a_move] * 2
    assert set(seen["clicks"]) == {"left", "right", "chord"}
    assert set(seen["par_moves"][0]) == {"action", "cell"}
    assert set(seen["moves"][1]["proof"][0]) == {"pattern", "numbers", "safe", "mines"}
    replayed = report("replay", FOLDER / "reports/own-best-guess.rawvf")
    assert set(replayed) == {
        "width",
        "height",
        "mines",
        "rewinds",
        "result",
        "time_ms",
        "bbbv",
        "moves",
        "player",
    }


@pytest.mark.parametrize(
    ("typed", "estimated_ms"), [("0 0, 1 0, d", 4000), ("0 0, 3 0", 1000), ("1 0, d", None), ("d", None)]
)
def test_the_estimated_time_is_null_only_where_no_3bv_was_done(typed, estimated_ms):
    seen = report("review", "-", typed=export(recorded(".*...*", typed), "msweep"))
    assert (seen["estimated_ms"], seen["openings"], seen["islands"]) == (estimated_ms, 1, 1)


def boards_before_each_move(recording):
    """In ms-toollib's spelling, with 10 for a covered cell, and the cells that each move opens."""
    timeline, boards, opened = Timeline(recording), [], []
    for action, column, row in (step.move for step in recording.steps):
        rows = timeline.game.rows()
        unflagged = {(x, y) for y, line in enumerate(rows) for x, char in enumerate(line) if char in ".?"}
        if action in (Action.OPEN, Action.CHORD):
            boards.append([[int(char) if char.isdigit() else 10 for char in line] for line in rows])
            opened.append([(column, row)] if action is Action.OPEN else near((column, row)) & unflagged)
        timeline.forward()
    return boards, opened


def test_json_has_the_clicks_par_and_a_proof_for_each_mistake(play):
    play("*.*\n...\n...\n...", "1 3\n1 3\n0 0 f\n2 0\n")
    seen = report("review")
    assert (seen["clicks"], seen["efficiency"]) == ({"left": 2, "right": 1, "chord": 1}, 1 / 4)
    assert seen["par"] == len(seen["par_moves"]) == 2
    assert {"action": "open", "cell": [1, 0]} in seen["par_moves"]
    first, blunder = seen["moves"]
    assert (first["proof"], blunder["grade"]) == (None, "blunder")
    rows = ["F..", "121", "000", "000"]
    shown = {(x, y): character for y, row in enumerate(rows) for x, character in enumerate(row)}
    Checker(shown, 2, [(0, 0)]).check(blunder["proof"], (2, 0), True)


def test_json_has_no_par_with_rewind_mines():
    run("play", "--seed", 1, typed="3 3\nd\n")
    seen = report("review")
    assert (seen["par"], seen["par_moves"]) == (None, None)
