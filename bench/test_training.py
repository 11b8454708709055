"""The making of puzzles, and how long a player waits for it. Any topic has 0.5 s, at the 99th percentile."""

import os
import statistics
import time

import pytest

from bench.test_review import lucky_game
from msweep.dialog.app import App
from msweep.dialog.training.page import page_for
from msweep.dialog.training.topics import Choice
from msweep.engine.cells import cell_at
from msweep.engine.moves import Action
from msweep.formats.replays import journal
from msweep.storage import games
from msweep.storage.training import TrainingProgress
from msweep.training.dealing import deal_puzzle
from msweep.training.puzzles import DEALT_TOPICS, MISTAKES
from msweep.training.rounds import ROUND_SIZE, plan_round

PUZZLES, STORED = 300, 100_000
TABLE = "Making a puzzle with its proof, ms"
ROUNDS = f"The longest wait for a frame while a round is planned, with {STORED:,} expert games stored, ms"
RUSH = "From an answer in a rush to the next puzzle, ms"


def milliseconds(run, *arguments):
    started = time.perf_counter()
    run(*arguments)
    return (time.perf_counter() - started) * 1000


def note_spread(note, row, times):
    note(TABLE, f"{row}, median of {len(times)}", "msweep", statistics.median(times))
    note(TABLE, f"{row}, 99th percentile", "msweep", statistics.quantiles(times, n=100)[98])


def first_mistake():
    return [puzzle.as_json() for puzzle in plan_round(TrainingProgress(), MISTAKES, 1, 0).plan]


def opened(choice):
    app = App()
    app.open(page_for(app, choice, seed=0))
    return app.page


def store(number, recording):
    os.makedirs(games.path_of(""), exist_ok=True)
    with open(games.path_of(f"20260101-000000-{number:09}-1.msweep"), "wb") as file:
        file.write(journal.write(recording))


@pytest.mark.parametrize("topic", DEALT_TOPICS)
def test_dealing(topic, timed, note):
    def deal(seed):
        return deal_puzzle(topic, seed, "0").as_json()

    timed("dealing", lambda: deal(0))
    note_spread(note, topic, [milliseconds(deal, seed) for seed in range(PUZZLES)])


def test_a_mistake_in_the_newest_expert_game(timed, note):
    times = []
    for seed in range(100):
        store(seed, lucky_game(seed, 0.02)[0])
        times.append(milliseconds(first_mistake))
    timed("mistakes", first_mistake)
    note_spread(note, MISTAKES, times)


@pytest.mark.parametrize(("player", "carelessness"), [("a careless", 0.02), ("a faultless", 0)])
def test_a_round_with_many_games_stored(player, carelessness, timed, note):
    """A faultless player is the slowest case, as the search then runs to its limit."""
    for number in range(STORED - 100):  # Only the names of the older journals are ever read.
        os.makedirs(games.path_of(""), exist_ok=True)
        open(games.path_of(f"20250101-000000-{number:09}-1.msweep"), "w").close()
    for seed in range(100):
        store(seed, lucky_game(seed, carelessness)[0])
    for topic in None, MISTAKES:
        row, page, slices = f"{topic or 'a mix'}, for {player} player", opened(Choice(topic)), []
        while page.is_on_top and not page.drill.puzzles:
            slices.append(milliseconds(page.work))
        note(ROUNDS, row, "msweep", max(slices))
        note(
            ROUNDS,
            row,
            "planning all at once",
            milliseconds(plan_round, TrainingProgress(), topic, ROUND_SIZE, 0),
        )
    timed("rounds", lambda: plan_round(TrainingProgress(), None, ROUND_SIZE, 0))


@pytest.mark.parametrize("topic", [None, "1-2-2-1"])
def test_a_rush(topic, timed, note):
    """Each wait includes storing the answer. A 1-2-2-1 takes longest to deal."""

    def waits(deals_ahead, count):
        page = opened(Choice(topic, is_rush=True))
        page.finish_planning()
        for _ in range(count):
            if deals_ahead:
                page.while_waiting()
            puzzle = page.drill.puzzle
            action = Action.FLAG if puzzle.mines else Action.OPEN
            yield milliseconds(page.act, action, *cell_at((puzzle.mines or puzzle.safe)[0]))

    for who, deals_ahead in ("msweep", True), ("dealing on demand", False):
        times = list(waits(deals_ahead, 40))
        note(RUSH, f"{topic or 'all topics'}, median of 40", who, statistics.median(times))
        note(RUSH, f"{topic or 'all topics'}, slowest", who, max(times))
    timed("rush", lambda: list(waits(True, 1)))
