"""`msweep train` plays a round of puzzles, or prints them as JSON."""

import json
from argparse import Namespace

from msweep.commands import UsageError, warn
from msweep.commands.screens import run_dialog
from msweep.dialog.training.lessons import MIXED
from msweep.dialog.training.page import TrainingPage
from msweep.dialog.training.words import NO_MISTAKES
from msweep.engine.dealer import SEEDS
from msweep.engine.errors import BadValueError, check_range, look_up
from msweep.storage import training
from msweep.training.puzzles import TOPICS
from msweep.training.rounds import MOST_PUZZLES, ROUND_SIZE, plan_round

_TOPICS = {topic: topic for topic in TOPICS} | {MIXED: None}


def run(options: Namespace) -> None:
    try:
        topic = None if options.topic is None else look_up("topic", options.topic, _TOPICS)
        size = ROUND_SIZE if options.count is None else check_range("count", options.count, 1, MOST_PUZZLES)
        seed = None if options.seed is None else check_range("seed", options.seed, *SEEDS)
    except BadValueError as error:
        raise UsageError(str(error)) from None
    if not options.json:
        run_dialog(options, lambda app: TrainingPage(app, topic, size, seed))
        return
    planned = plan_round(training.load(warn), topic, size, seed)
    if not planned.plan:
        warn(NO_MISTAKES)
    print(json.dumps({"puzzles": [planned.puzzle(number).as_json() for number in range(len(planned.plan))]}))
