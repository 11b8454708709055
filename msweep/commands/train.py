"""Play a round or a rush of puzzles, or print them as JSON."""

import json
from argparse import Namespace
from itertools import islice

from msweep.commands import UsageError, warn
from msweep.commands.screens import run_dialog
from msweep.dialog.training.lessons import MIXED
from msweep.dialog.training.page import page_for
from msweep.dialog.training.topics import Choice
from msweep.dialog.training.words import NO_MISTAKES
from msweep.engine.dealer import SEEDS
from msweep.engine.errors import BadValueError, check_range, look_up
from msweep.storage import training
from msweep.training.puzzles import TOPICS
from msweep.training.rounds import MOST_PUZZLES, ROUND_SIZE, plan_round
from msweep.training.rush import rush_puzzles

_TOPICS = {topic: topic for topic in TOPICS} | {MIXED: None}


def run(options: Namespace) -> None:
    try:
        topic = None if options.topic is None else look_up("topic", options.topic, _TOPICS)
        size = ROUND_SIZE if options.count is None else check_range("count", options.count, 1, MOST_PUZZLES)
        seed = None if options.seed is None else check_range("seed", options.seed, *SEEDS)
    except BadValueError as error:
        raise UsageError(str(error)) from None
    if options.json:
        _print_json(Choice(topic, options.rush), size, seed)
    elif options.rush and options.count is not None:
        raise UsageError("a rush lasts three minutes, however many puzzles that is: leave out --count")
    else:
        run_dialog(options, lambda app: page_for(app, Choice(topic, options.rush), size, seed))


def _print_json(choice: Choice, size: int, seed: int | None) -> None:
    if choice.is_rush:
        source = rush_puzzles(choice.topic, seed)
    else:
        source = plan_round(training.load(warn), choice.topic, size, seed).puzzles()
    puzzles = [puzzle.as_json() for puzzle in islice(filter(None, source), size)]
    if not puzzles:
        warn(NO_MISTAKES)
    print(json.dumps({"puzzles": puzzles}))
