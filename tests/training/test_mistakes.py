import re
import shutil

import pytest

from msweep import RefusedMoveError
from msweep.engine.cells import cell_at
from msweep.engine.moves import Action, Move
from msweep.formats.replays import journal
from msweep.review.evidence import proof_of
from msweep.review.game import Review
from msweep.storage import training
from msweep.storage.training import PuzzleBoard, TrainingProgress
from msweep.training.mistakes import is_like_any, own_mistakes
from msweep.training.puzzles import Puzzle, board_of
from msweep.training.rounds import plan_round
from tests.review.player import board, recorded
from tests.support.games import random_recording
from tests.support.programs import ROOT, report, run
from tests.training.test_progress import answered
from tests.training.test_puzzles import Seen

WALL = "*.*... ...... ...... ......"
# The same wall at the left, a lone mine far to the right, and a wall beyond that.
WIDE = board(" ".join(["*.*" + "." * 12 + "*" + "." * 9 + "*.*", *["." * 28] * 3]), "classic")


def store(home, *recordings):
    """Save games as journals, the oldest first."""
    (home / "games").mkdir(parents=True, exist_ok=True)
    for number, recording in enumerate(recordings, len(list((home / "games").iterdir()))):
        (home / "games" / f"20260101-000000-{number:09}-1.msweep").write_bytes(journal.write(recording))


def mistakes(most_moves=10_000):
    return list(filter(None, own_mistakes(most_moves)))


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
    expected, layouts, results = [], [], set()
    for review in map(Review, reversed(games)):
        while not review.done:
            review.grade_next()
        for move in reversed(review.moves if review.final_game.over else []):
            odds = review.odds_before(move.step)
            has_way_on = any(odds.position.character_at(cell) != "F" for cell in odds.safe)
            if proof_of(move, odds) and has_way_on and not move.opening:
                expected.append((tuple(odds.position.rows), move.riskiest))
                layouts.append(board_of(review.final_game.field, "").layout)
                results.add(review.result)
    puzzles = mistakes()
    found = [(puzzle.board.rows, puzzle.board.mistake) for puzzle in puzzles]
    assert results == {"won", "lost"}
    assert [each for each in found if each in expected] == [each for each in expected if each in found]
    for (rows, mistake), layout in zip(expected, layouts, strict=True):
        assert is_like_any(Puzzle(PuzzleBoard("mistakes", rows, layout, mistake)), puzzles)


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
    assert (len(mistakes(20)), len(mistakes(22))) == (0, 1)


def test_new_mistakes_come_before_those_that_were_set(home):
    store(home, random_recording(1, "rewind", careless=0.1))
    first, second = plan_round(TrainingProgress(), "mistakes", 2, None).plan
    progress = answered(TrainingProgress(), first.board, True)
    assert plan_round(progress, "mistakes", 1, None).plan[0].board == second.board
    assert plan_round(progress, "mistakes", 1000, None).plan[-1].board == first.board
    assert plan_round(progress, "mistakes", 1, seed=1).plan[0].board == first.board


def test_a_mix_has_the_pattern_that_was_missed_in_games(home):
    store(home, recorded(board("*.* ... ...", "classic"), "1 2, 0 0"))
    (missed,) = mistakes()
    plan = plan_round(TrainingProgress(), None, 10, 1).plan
    assert missed.proof.topic == "1-2-1" and "1-2-1" in plan and plan[-1].board == missed.board


def test_no_mistakes_is_said_kindly():
    played, printed = run("train", "--topic", "mistakes"), run("train", "--topic", "mistakes", "--json")
    assert (played.returncode, printed.returncode, printed.out) == (0, 0, '{"puzzles": []}\n')
    assert "Good news" in played.out and ">" not in played.out and "Good news" in printed.err


def test_a_move_away_from_the_mistake_is_refused_at_no_cost(home):
    store(home, recorded(WIDE, "5 3, 0 0"))
    (puzzle,) = report("train", "--topic", "mistakes")["puzzles"]
    assert [15, 0] in puzzle["mines"]
    played = run("train", "--topic", "mistakes", typed="15 0 f\n26 0\n0 0 f\n").out
    assert re.search(
        r"^# You went wrong .* Answer in columns 0 to \d of rows 0 to 3\.$", played, re.MULTILINE
    )
    assert played.count("is away from the mistake") == 2 and "Score: 1 of 1" in played


def test_the_place_takes_in_a_safe_cell_that_lies_far_from_a_needless_guess(home):
    store(
        home,
        recorded(board("*.*...*" + ".*" * 7 + " ......*" + "." * 14 + " ......*" + "." * 14), "1 2, 20 2, d"),
    )
    puzzle = mistakes()[0]
    assert [area.holds((20, 2)) for area in puzzle.place] == [True, False]
    assert puzzle.is_right(Move(Action.OPEN, *cell_at(puzzle.proof.cell)))
    with pytest.raises(RefusedMoveError, match="rows 0 to 2, or columns 0 to"):
        puzzle.is_right(Move(Action.OPEN, 13, 1))


@pytest.mark.parametrize("fatal", ["0 1", "0 0"], ids=["chord", "click"])
@pytest.mark.parametrize(
    ("answer", "verdict"),
    [("1 0 f", "Right! (1, 0) is safe"), ("1 0", "Right!"), ("2 0 f", "its flag is right")],
)
def test_taking_off_the_wrong_flag_is_right_and_taking_off_a_right_one_is_wrong(home, fatal, answer, verdict):
    store(home, recorded(board(WALL, "classic"), f"5 3, 1 0 f, 2 0 f, {fatal}"))
    played = run("train", "--topic", "mistakes", typed=answer + "\n").out
    assert verdict in played and ("you chorded, trusting a wrong flag" in played) == (fatal == "0 1")


def test_a_chord_that_must_hit_is_set_with_the_proof_of_its_wrong_flag(home):
    store(home, recorded(board("*... .... ...* *.*.", "classic"), "0 1, 1 1, 2 0 f, 1 1"))
    (puzzle,) = mistakes()
    assert (cell_at(puzzle.proof.cell), puzzle.proof.is_mine, puzzle.mines) == ((2, 0), False, [])
    assert puzzle.is_right(Move(Action.FLAG, 2, 0))


def test_an_opening_gamble_makes_no_puzzle(home):
    slow = recorded(board("*.*.*.* ....*.. ....*.. ....*..", "classic"), "0 3, 5 3, d")
    quick = slow._replace(steps=[step._replace(time_ms=step.time_ms // 10) for step in slow.steps])
    store(home, quick)
    assert mistakes() == []
    store(home, slow)
    assert [puzzle.board.mistake for puzzle in mistakes()] == [(5, 3)]


def test_nearly_equal_positions_make_one_puzzle(home):
    for moves in "5 3, 0 0", "5 3, 1 0, 0 0", "5 3, 15 0 f, 26 0, 2 0":
        store(home, recorded(WIDE, moves))
    assert len(mistakes()) == 1
    store(home, recorded(board(WALL, "classic"), "5 3, 0 0"))
    assert len(mistakes()) == 2


def test_rounds_of_mistakes_do_not_learn_a_puzzle_before_it_is_due(home):
    store(home, recorded(board(WALL, "classic"), "5 3, 0 0"))
    for answer in "0 0", "1 0", "1 0", "1 0":
        assert "Score" in run("train", "--topic", "mistakes", typed=answer + "\n").out
    assert [each[1:] for each in training.load(pytest.fail).missed] == [(1, 5)]
