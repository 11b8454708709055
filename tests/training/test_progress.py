"""The schedule, the mix, and the file that keeps them."""

import json
import shutil
import subprocess
from collections import Counter
from zlib import crc32

import pytest

from msweep.dialog.training.words import what_next
from msweep.storage import training
from msweep.storage.training import RushRecord, TopicResult, TrainingProgress
from msweep.training.puzzles import DEALT_TOPICS
from msweep.training.rounds import plan_round
from msweep.training.schedule import Attempt, after_answer, due_boards
from tests.support.programs import ROOT, report, run
from tests.support.terminal import MSWEEP
from tests.training.test_puzzles import dealt

FIXTURE = ROOT / "tests" / "fixtures" / "training-v1.dat"
GIVE_UP = "i\ni\n"


def answered(progress, board, is_right, time_ms=1000, was_helped=False):
    """Return the progress after a round of this one puzzle."""
    return after_answer(progress, Attempt(board, is_right, time_ms, was_helped), begins_round=True)


def rounds_with_the_puzzle(answers):
    """Miss a puzzle in round 0, and give these answers whenever it returns."""
    board, other, answers = dealt("1-2", 0).board, dealt("single", 0).board, iter(answers)
    progress, rounds = answered(TrainingProgress(), board, False), []
    for number in range(1, 40):
        if is_due := board in due_boards(progress):
            rounds.append(number)
        progress = answered(progress, board if is_due else other, not is_due or next(answers))
    return rounds


def test_a_missed_puzzle_returns_at_growing_intervals_until_it_is_learnt():
    assert rounds_with_the_puzzle([True] * 3) == [1, 4, 11]
    assert rounds_with_the_puzzle([True, False, True, True, True]) == [1, 4, 5, 8, 15]


def test_a_puzzle_that_is_not_due_does_not_advance():
    board = dealt("1-2", 0).board
    progress, advances = answered(TrainingProgress(), board, False), []
    while progress.missed:
        before, progress = progress, answered(progress, board, True)
        advances += [before.rounds] * (progress.missed != before.missed)
    assert advances == [1, 4, 11]


def test_the_median_is_of_the_last_twenty_answers_right_or_wrong():
    progress = TrainingProgress()
    for number in range(25):
        progress = answered(progress, dealt("1-2", 0).board, number % 2 == 0, 100 * number)
    assert progress.result_in("1-2").median_ms == 1450


@pytest.mark.parametrize(
    ("slow", "time_ms", "is_favoured"),
    [("1-2-1", 6000, True), ("chain", 6000, False), ("chain", 18_000, True)],
)
def test_a_mix_favours_a_slow_pattern_that_is_never_missed(slow, time_ms, is_favoured):
    results = (
        TopicResult(each, 9, 9, "+" * 9, (time_ms if each == slow else 2000,)) for each in DEALT_TOPICS
    )
    progress = TrainingProgress(9, tuple(results))
    assert (plan_round(progress, None, 10, 1).plan.count(slow) > 2) == is_favoured
    assert (f"slowest topic, {slow}" in what_next(progress)) == is_favoured


def test_a_mix_has_room_for_the_slow_and_for_the_missed():
    results = {each: TopicResult(each, 9, 9, "+" * 9, (2000,)) for each in DEALT_TOPICS}
    results["1-1"] = results["1-1"]._replace(recent_ms=(5000,))
    results["reduced"] = results["reduced"]._replace(recent="+-" * 5)
    shares = Counter(plan_round(TrainingProgress(9, tuple(results.values())), None, 10, 1).plan)
    assert shares["1-1"] >= 3 and shares["reduced"] >= 3


def test_a_right_answer_after_a_hint_counts_but_returns():
    progress = answered(TrainingProgress(), dealt("1-2", 0).board, True, was_helped=True)
    assert progress.results == (TopicResult("1-2", 1, 1, "+", (1000,)),) and len(due_boards(progress)) == 1


def test_a_mix_begins_with_the_easiest_topics_and_then_favours_the_weakest():
    assert set(plan_round(TrainingProgress(), None, 10, 1).plan) == {"single", "1-1", "1-2"}
    results = [TopicResult(topic, 10, 9, "-" + "+" * 9) for topic in DEALT_TOPICS if topic != "chain"]
    progress = TrainingProgress(9, (*results, TopicResult("chain", 10, 5, "+-" * 5)))
    (topic, share), *others = Counter(plan_round(progress, None, 10, 1).plan).most_common()
    assert topic == "chain" and share >= 4 and others


def test_a_missed_puzzle_returns_in_the_next_run_but_not_under_a_seed():
    seeded = "train", "--topic", "chain", "--seed", 5, "--count", 2
    missed = report(*seeded)["puzzles"]
    run(*seeded, typed=GIVE_UP)
    assert (
        missed[0] in report("train")["puzzles"]
        and missed[0] in report("train", "--topic", "chain")["puzzles"]
    )
    assert missed[0] not in report("train", "--topic", "chain", "--seed", 6)["puzzles"]
    assert report(*seeded)["puzzles"] == missed


def test_the_first_version_of_the_file_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURE, home / "training.dat")
    progress = training.load(pytest.fail)
    assert progress.results == (TopicResult("1-2", 2, 1, "-+"), TopicResult("mistakes", 1, 0, "-"))
    assert [(each.board.mistake, each.due) for each in progress.missed] == [(None, 2), ((0, 0), 3)]
    assert [each.board for each in plan_round(progress, None, 4, 1).plan if not isinstance(each, str)] == [
        each.board for each in progress.missed
    ]
    assert progress.result_in("1-2").median_ms is None and progress.rush == RushRecord(None, 0, 0)
    assert training.change(lambda same: same, pytest.fail) == progress == training.load(pytest.fail)
    assert (home / "training.dat").read_bytes().startswith(b"msweep-training 2 ")


def test_the_second_version_of_the_file_opens_whole_and_is_written_as_it_was(home):
    home.mkdir()
    stored = FIXTURE.with_name("training-v2.dat").read_bytes()
    (home / "training.dat").write_bytes(stored)
    progress = training.change(lambda same: same, pytest.fail)
    assert [each.median_ms for each in progress.results] == [2400, None]
    assert progress.rush == RushRecord(None, 3, 21) and progress.rush_in(None) == RushRecord(None, 2, 14)
    assert progress.missed[-1].board[-2:] == ((0, 0), (0, 1))
    assert (home / "training.dat").read_bytes() == stored


def test_any_flipped_bit_or_cut_is_noticed(home):
    home.mkdir()
    sound = FIXTURE.read_bytes()
    for place in range(0, len(sound), 3):
        for damaged in sound[:place], sound[:place] + bytes([sound[place] ^ 4]) + sound[place + 1 :]:
            (home / "training.dat").write_bytes(damaged)
            warnings = []
            assert training.load(warnings.append) == TrainingProgress() and warnings


def test_a_damaged_file_is_kept_and_training_goes_on(home):
    home.mkdir()
    (home / "training.dat").write_bytes(damaged := FIXTURE.read_bytes().replace(b"2", b"3"))
    assert "damaged" in run("train", "--count", 1, "--json").err
    assert [path.name for path in home.iterdir()] == ["training.dat"]
    played = run("train", "--count", 1, typed=GIVE_UP).out
    (kept,) = home.glob("training.dat.damaged-*")
    assert kept.read_bytes() == damaged and str(kept) in played
    assert training.load(pytest.fail).rounds == 1


@pytest.mark.parametrize("cause", ["newer", "larger than the limit"])
def test_a_newer_or_huge_file_is_left_as_it_is(home, cause):
    home.mkdir()
    content = b"msweep-training 3\n" if cause == "newer" else bytes(training.MAX_BYTES + 1)
    (home / "training.dat").write_bytes(content)
    played = run("train", "--count", 1, typed=GIVE_UP).out
    assert cause in played and "not saved" in played and "Score: 0 of 1" in played
    assert (home / "training.dat").read_bytes() == content


@pytest.mark.parametrize(
    "edit",
    [
        {"rows": []},
        {"rows": ["9"]},
        {"layout": ["x"]},
        {"topic": "new"},
        {"mistake": [99, 0]},
        {"mistake": [9, 0]},
        {"rows": 1},
        {"chord": [0, 5]},
    ],
)
def test_a_puzzle_that_was_edited_into_nonsense_is_passed_over(home, edit):
    stored = json.loads(FIXTURE.with_name("training-v2.dat").read_text().partition("\n")[2])
    stored["missed"] = stored["missed"][:1]
    stored["missed"][0]["board"] |= edit
    body = json.dumps(stored).encode()
    home.mkdir()
    (home / "training.dat").write_bytes(f"msweep-training 2 {crc32(body):08x}\n".encode() + body)
    assert all(isinstance(each, str) for each in plan_round(training.load(print), None, 2, 1).plan)


def test_two_terminals_lose_no_answer():
    command = [*MSWEEP, "train", "--topic", "single", "--count", "25"]
    games = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for _ in range(2)]
    for game in games:
        game.stdin.write(GIVE_UP.encode() * 25)
        game.stdin.close()
    assert [game.wait(60) for game in games] == [0, 0]
    assert training.load(pytest.fail).result_in("single").tried == 50
