import shutil

import pytest

from msweep.engine.cells import cell_at
from msweep.engine.moves import Action, Move
from msweep.formats.replays import journal
from msweep.review.evidence import proof_of
from msweep.review.game import Review
from msweep.storage.training import TrainingProgress
from msweep.training.mistakes import own_mistakes
from msweep.training.rounds import plan_round
from msweep.training.schedule import after_answer
from tests.review.player import board, recorded
from tests.support.games import random_recording
from tests.support.programs import ROOT, report, run
from tests.training.test_puzzles import Seen

WALL = "*.*... ...... ...... ......"


def store(home, *recordings):
    """Save games as journals, the oldest first."""
    (home / "games").mkdir(parents=True, exist_ok=True)
    for number, recording in enumerate(recordings, len(list((home / "games").iterdir()))):
        (home / "games" / f"20260101-000000-{number:09}-1.msweep").write_bytes(journal.write(recording))


def mistakes():
    return list(own_mistakes(10_000))


def test_a_blunder_is_set_on_its_own_board_with_the_proof_of_its_mine(home):
    store(home, recorded(board(WALL, "classic"), "5 3, 0 0"))
    (puzzle,) = report("train", "--topic", "mistakes")["puzzles"]
    assert puzzle["position"] == ["...100", "121100", "000000", "000000"]
    assert (puzzle["topic"], puzzle["total"], puzzle["safe"]) == ("mistakes", 2, [[1, 0]])
    assert [0, 0] in puzzle["proof"][-1]["mines"]
    played = run("train", "--topic", "mistakes", typed="0 0 f\n").out
    assert "In your game: (0, 0) is the one that you opened" in played and "Score: 1 of 1" in played
    assert "Step" not in played and "Step" in run("train", "--topic", "mistakes", typed="2 0 f\n").out


def test_the_mistakes_are_those_that_the_review_proves_in_won_and_lost_games(home):
    games = [random_recording(seed, careless=0.05 * (seed % 2)) for seed in range(8)]
    store(home, *games)
    expected, results = [], set()
    for review in map(Review, reversed(games)):
        while not review.done:
            review.grade_next()
        for move in reversed(review.moves if review.final_game.over else []):
            odds = review.odds_before(move.step)
            if proof_of(move, odds) and any(odds.position.character_at(cell) != "F" for cell in odds.safe):
                expected.append((tuple(odds.position.rows), move.riskiest))
                results.add(review.result)
    found = [(puzzle.board.rows, puzzle.board.mistake) for puzzle in mistakes()]
    assert results == {"won", "lost"} and [each for each in found if each in expected] == expected


def test_puzzles_from_games_with_rewinds_undos_and_wrong_flags_follow_from_their_boards(home):
    store(home, *(random_recording(seed, "rewind", 2, careless=0.15) for seed in range(6)))
    puzzles = mistakes()
    assert set("r?F") <= set("".join(row for puzzle in puzzles for row in puzzle.board.rows))
    for puzzle in puzzles:
        seen = Seen(puzzle)
        gone_off = {cell for cell, char in seen.cells.items() if char == "@"}
        seen.checker.given = seen.flags & set(map(cell_at, puzzle.odds.mines)) | gone_off
        seen.checker.check(seen.json["proof"], cell_at(puzzle.proof.cell), puzzle.proof.is_mine)
        assert cell_at(puzzle.proof.cell) in seen.safe | seen.mines


def test_a_known_rewind_mine_is_no_safe_answer(home):
    store(home, recorded("*.*... ...... ...... R.....", "5 3, 0 0, d"))
    (puzzle,) = mistakes()
    assert puzzle.as_json()["rewinds"] == [(0, 3)] and not puzzle.is_right(Move(Action.OPEN, 0, 3))


def test_a_mine_that_went_off_is_shown_where_the_mistake_depends_on_it(home):
    store(home, recorded("*..... ...... ....*.", "1 0, 0 0, z, 4 2"))
    assert [puzzle.board.rows[0] for puzzle in mistakes()] == ["@1...."]


def test_a_game_that_can_still_be_won_unassisted_gives_nothing_away(home):
    game = random_recording(0, careless=0)
    store(home, game._replace(steps=game.steps[:-1]))
    assert mistakes() == []
    store(home, game)
    assert mistakes()


@pytest.mark.parametrize("release", ["home-v1", "home-v2"])
def test_games_of_earlier_releases_count_and_json_changes_no_file(home, release):
    shutil.copytree(ROOT / "tests" / "fixtures" / release, home)
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert report("train", "--topic", "mistakes")["puzzles"]
    assert "mistakes" in {puzzle["topic"] for puzzle in report("train")["puzzles"]}
    assert before == {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_the_work_is_bounded_and_a_damaged_journal_is_passed_over(home):
    store(home, recorded(board(WALL, "classic"), "5 3, 0 0"), *[recorded(WALL, "5 3, 1 0")] * 10)
    (home / "games" / "20270101-000000-0-1.msweep").write_text("rubbish")
    assert (len(list(own_mistakes(20))), len(list(own_mistakes(22)))) == (0, 1)


def test_new_mistakes_come_before_those_that_were_set(home):
    store(home, random_recording(1, "rewind", careless=0.1))
    first, second = plan_round(TrainingProgress(), "mistakes", 2, None).plan
    progress = after_answer(TrainingProgress(), first.board, True, False, True)
    assert plan_round(progress, "mistakes", 1, None).puzzle(0).board == second.board
    assert plan_round(progress, "mistakes", 1000, None).plan[-1].board == first.board
    assert plan_round(progress, "mistakes", 1, seed=1).puzzle(0).board == first.board


def test_a_mix_has_the_pattern_that_was_missed_in_games(home):
    store(home, recorded(board("*.* ... ...", "classic"), "1 2, 0 0"))
    (missed,) = mistakes()
    plan = plan_round(TrainingProgress(), None, 10, 1).plan
    assert missed.proof.topic == "1-2-1" and "1-2-1" in plan and plan[-1].board == missed.board


def test_no_mistakes_is_said_kindly():
    played, printed = run("train", "--topic", "mistakes"), run("train", "--topic", "mistakes", "--json")
    assert (played.returncode, printed.returncode, printed.out) == (0, 0, '{"puzzles": []}\n')
    assert "Good news" in played.out and ">" not in played.out and "Good news" in printed.err
