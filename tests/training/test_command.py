"""`msweep train` in plain mode and for JSON."""

import re

import pytest

from msweep import solve
from msweep.dialog.app import App
from msweep.dialog.plain_views import PlainViews
from msweep.dialog.training.lessons import RULES
from msweep.dialog.training.page import page_for
from msweep.dialog.training.topics import Choice
from msweep.storage import training
from msweep.storage.training import TopicResult
from msweep.training.puzzles import DEALT_TOPICS, TOPICS
from tests.support.programs import failure, report, run


def boards_in(output):
    rows = [row.replace(" ", "") for row in re.findall(r"^\d \| (.*) \| \d$", output, re.MULTILINE)]
    return [rows[start : start + 6] for start in range(0, len(rows), 6)]


def cells_by_risk(puzzle):
    chances = solve(puzzle["position"], puzzle["total"]).probabilities
    cells = [(x, y) for y, row in enumerate(puzzle["position"]) for x, char in enumerate(row) if char == "."]
    return sorted(cells, key=lambda cell: chances[cell[1]][cell[0]])


@pytest.mark.parametrize("topic", DEALT_TOPICS)
def test_json_has_the_puzzles_that_are_played_and_each_line_is_one_answer(home, topic):
    command = "train", "--topic", topic, "--seed", 3, "--count", 3
    puzzles = report(*command)["puzzles"]
    assert not home.exists()
    answers = ["{} {}".format(*cells_by_risk(puzzles[0])[-1])]
    for puzzle in puzzles[1:]:
        answers.append(
            "{} {} F".format(*puzzle["mines"][0])
            if puzzle["mines"]
            else "{} {}".format(*cells_by_risk(puzzle)[0])
        )
    played = run(*command, typed="\n".join(answers) + "\n")
    assert boards_in(played.out) == [puzzle["position"] for puzzle in puzzles]
    assert re.findall(r"Wrong|Right|^>|Score: 2 of 3", played.out, re.MULTILINE) == [
        *(">", "Wrong", ">", "Right", ">", "Right", "Score: 2 of 3")
    ]
    assert re.search("The odds: " if topic == "guess" else r"The proof: |Step 1 of \d+: ", played.out)
    (result,) = training.load(pytest.fail).results
    assert result._replace(recent_ms=()) == TopicResult(topic, 3, 2, "-++") and len(result.recent_ms) == 3
    assert not (home / "scores.db").exists()
    assert not list(home.rglob("*.msweep"))


@pytest.mark.parametrize("rush", [(), ("--rush",)])
def test_the_json_has_exactly_these_keys(rush):
    printed = report("train", "--count", 1, "--topic", "1-2", *rush)
    (puzzle,) = printed["puzzles"]
    assert set(printed) == {"puzzles"}
    assert set(puzzle) == {"topic", "position", "total", "safe", "mines", "rewinds", "proof"}
    assert set(puzzle["proof"][0]) == {"pattern", "numbers", "safe", "mines"}


def test_only_a_newcomer_who_names_no_topic_is_taught_the_rules(tmp_path):
    assert RULES[0] in run("train").out
    assert RULES[0] not in run("train", "--topic", "single").out + run("train", "--rush").out
    (board := tmp_path / "board.txt").write_text("*..\n...\n...\n")
    run("play", "--board", board, "--rules", "classic", typed="0 0\n")
    assert RULES[0] in run("train").out
    assert "state: won" in run("play", "--board", board, "--rules", "classic", typed="2 2\n").out
    assert RULES[0] not in run("train").out


@pytest.mark.parametrize("seed", range(4))
def test_a_guess_puzzle_says_why_its_best_cell_is_best(seed):
    command = "train", "--topic", "guess", "--seed", seed, "--count", 1
    cells = cells_by_risk(report(*command)["puzzles"][0])
    for cell in cells[0], cells[1], cells[-1]:
        played = run(*command, typed="{} {}\n".format(*cell)).out
        assert re.search(r"(least risk, \d+%|no cell is safer)\. (The \d at|Away from the numbers)", played)


@pytest.mark.parametrize(
    ("choice", "lines"), [(Choice("1-2"), ["i", "i", "t", "i", "i"]), (Choice(None, True), ["9 5 f", "q"])]
)
def test_printing_a_page_changes_nothing(choice, lines):
    app, printed = App(), set()
    app.is_plain = True
    app.open(page_for(app, choice, 2, 1))
    while app.pages:
        (page := app.page).before_printing()
        before = app.pages.copy(), page.stage
        assert list(page.shown_by(PlainViews())) == list(page.shown_by(PlainViews()))
        assert (app.pages, page.stage) == before
        printed.add((type(page), page.stage))
        if not page.after_printing() and page.is_on_top:
            assert app.submit(lines.pop(0))
    assert not lines and len(printed) == (2 if choice.is_rush else 3)


def test_a_round_has_ten_puzzles_and_they_differ():
    assert len({tuple(puzzle["position"]) for puzzle in report("train")["puzzles"]}) == 10


def test_a_line_that_is_no_answer_costs_nothing(home):
    played = run("train", "--topic", "single", "--seed", 1, typed="\n99 0\n3\nwhat\n1 1 x\nq\n")
    assert played.returncode == 0 and len(re.findall(r"^! ", played.out, re.MULTILINE)) == 5
    assert not (home / "training.dat").exists()


def test_a_topic_is_typed_by_its_name_and_an_example_comes_on_request():
    played = run("train", typed="t\n1-2-1\ne\n").out
    assert all(f"  {topic} " in played for topic in TOPICS)
    assert played.index("topic: 1-2-1") < played.index("For example") and len(boards_in(played)) == 4


def test_the_menu_opens_a_round_and_comes_back_after_it():
    played = run(typed="t\n" + "i\ni\n" * 10 + "q\n").out
    assert "Main menu" in played.partition("Score: 0 of 10")[2]


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--topic", "1-3", "unknown topic '1-3': use single, 1-1"),
        ("--count", 0, "use 1 to 1000"),
        ("--count", "ten", "not a whole number"),
        ("--seed", 10**30, "out of range"),
    ],
)
def test_bad_options_are_refused_with_their_cause(option, value, cause):
    assert cause in failure("train", option, value, status=2)


def test_the_help_names_every_topic():
    assert set(TOPICS) <= set(re.split(r"[\s,;]+", run("train", "--help").out))
