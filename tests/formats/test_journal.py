import random
import re
from contextlib import suppress

import pytest

from msweep import Field, RefusedMoveError
from msweep.engine.clock import MAX_TIME_MS
from msweep.engine.errors import MsweepError
from msweep.engine.moves import Action, Move
from msweep.engine.recording import ClickKind, Ghost, Setup, Step, WastedClick, make_moves
from msweep.engine.rules import RULES
from msweep.formats.errors import BadFileError
from msweep.formats.replays import journal, journal_lines
from tests.support.games import random_recording
from tests.support.programs import ROOT, failure, report, run


def fixture(name):
    return journal.read((ROOT / f"tests/fixtures/{name}.msweep").read_text())


def test_a_version_2_journal_opens_whole(monkeypatch):
    monkeypatch.setattr("msweep.engine.dealer.Dice.pick", None)
    recording = fixture("daily-v2")
    setup = recording.setup
    assert (setup.daily, setup.start_cell, setup.start_is_safe) == ("2026-12-25", (6, 2), True)
    assert (setup.retry, recording.helped, setup.played_on, setup.ready_made) == (True, True, False, False)
    assert (len(recording.steps), recording.run().state.value) == (2, "lost")


def test_a_version_3_journal_opens_whole():
    recording = fixture("race-v3")
    assert recording.setup.ghost == Ghost("Zoë K", "won", 2500, ((0, 1), (900, 2), (2500, 3)))
    assert (recording.setup.start_cell, recording.assisted, recording.time_ms) == ((0, 0), True, 1500)
    assert [(click.time_ms, click.kind.value, *click[2:]) for click in recording.wasted] == [
        (300, "chord", (0, 0), 1),
        (400, "left", None, 1),
        (1200, "right", (2, 0), 2),
    ]
    assert journal.write(recording) == (ROOT / "tests/fixtures/race-v3.msweep").read_bytes()


@pytest.mark.parametrize("name", ["rewind-hit", "daily-v2"])
def test_an_older_journal_goes_on_as_version_3(name):
    recording, intact = journal.read_to_continue((ROOT / f"tests/fixtures/{name}.msweep").read_text())
    click = WastedClick(recording.time_ms, ClickKind.CHORD, (1, 1), len(recording.steps))
    text = (intact + journal.Encoder(intact).wasted(click)).decode()
    assert text.startswith("msweep-journal 3\n")
    assert journal.read(text) == fixture(name)._replace(wasted=(click,))


def test_version_1_is_assisted_as_far_as_it_tells():
    folder = ROOT / "tests/fixtures/home-v1/games"
    assisted = [journal.read(path.read_text()).assisted for path in sorted(folder.iterdir())]
    assert [number for number, is_so in enumerate(assisted, 1) if is_so] == [3, 6]  # an undo, and a seed


@pytest.mark.parametrize("rules", RULES)
def test_all_that_version_2_adds_is_written_and_read(rules):
    recording = random_recording(1, rules, moves=9)
    setup = recording.setup.starting_at((4, 3))._replace(daily="2027-01-02", retry=True, played_on=True)
    recording = recording._replace(setup=setup, steps=[], helped=True, player="Zoë")
    assert journal.read(journal.write(recording).decode()) == recording


@pytest.mark.parametrize(
    "words", ["start=9,0", "start=1", "start=-1,0", "daily=\x1b[2j", "daily=../../x", "daily=2026-13-01"]
)
def test_a_bad_start_record_is_refused(words):
    start = f"game rules=rewind seed=1 width=9 height=8 mines=14 rewinds=0 {words}"
    with pytest.raises(BadFileError, match="damaged at line 2"):
        journal.read((journal_lines.HEADER + journal.Encoder().record(start)).decode())


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_lines_are_the_same_across_chunks(monkeypatch, line_end):
    monkeypatch.setattr(journal_lines, "_CHARACTERS_SPLIT_AT_ONCE", 50)
    recording = random_recording(2)
    lines = journal.write(recording).decode().split("\n")
    assert journal.read(line_end.join(lines)) == recording
    lines[19] = "7" + lines[19]
    with pytest.raises(BadFileError, match="line 20: its checksum"):
        journal.read(line_end.join(lines))


def test_a_read_game_runs_rightly_after_its_steps_or_setup_change():
    recording = random_recording(3, moves=30, careless=0)
    read = journal.read(journal.write(recording).decode())

    def check(change):
        change(read.steps), change(recording.steps)
        assert read.run().field.cells == recording.run().field.cells

    x, y = recording.run().field.cells_with(0x80)[0]
    check(lambda steps: None)
    check(lambda steps: steps.append(Step(0, Move(Action.QUESTION, x, y))))
    check(lambda steps: steps.__delitem__(slice(-3, None)))
    marks = recording._replace(steps=[Step(0, Move(Action.FLAG))])
    other = Setup.of_board(Field.parse("..*"), RULES["classic"])
    assert journal.read(journal.write(marks).decode())._replace(setup=other).run().rows() == ["F.."]


@pytest.mark.parametrize("rules", RULES)
def test_the_quick_rerun_does_and_refuses_just_what_play_does(rules):
    chance = random.Random(1)
    actions = [Action.FLAG, Action.QUESTION] * 4 + [Action.OPEN] * 3 + [Action.UNDO, Action.CHORD_FLAG]
    setup = Setup.of_board(Field.parse("*..\n..*" if rules != "rewind" else "*.R\n..*"), RULES[rules])
    endings = set()
    for _ in range(400):
        slow, steps = setup.start(), []
        for _ in range(chance.choice([3, 60])):
            move = Move(chance.choice(actions), chance.randint(-1, 3), chance.randint(-1, 2))
            with suppress(MsweepError):
                slow.play(move)
                steps.append(Step(0, move))
        make_moves(quick := setup.start(), steps)
        assert (quick.field.cells, quick.state) == (slow.field.cells, slow.state)
        endings.add(slow.state.value)
        last = Move(Action.FLAG, chance.randint(-1, 3), chance.randrange(2))
        try:
            slow.play(last)
        except MsweepError as error:
            with pytest.raises(type(error)):
                make_moves(setup.start(), [*steps, Step(0, last)])
    assert {"ready", "playing"} <= endings


def test_the_last_flag_of_a_run_of_marks_wins():
    game = Setup.of_board(Field.parse("*.*"), RULES["macgrid"]).start()
    moves = [(Action.OPEN, 1), (Action.QUESTION, 0), (Action.FLAG, 0), (Action.FLAG, 2), (Action.FLAG, 2)]
    with pytest.raises(RefusedMoveError, match="won"):
        make_moves(game, [Step(0, Move(*move)) for move in moves])


START = "game rules=rewind seed=1 width=9 height=8 mines=2 rewinds=1 start=4,4"
DEAL = "0 open 4 4 mines-at=0,0;2,0 rewinds-at=8,7"


def signed(*records):
    return (journal_lines.HEADER + b"".join(map(journal.Encoder().record, records))).decode()


@pytest.mark.parametrize("number", ["9" * 400, "-" + "9" * 400, "9" * 5000, "1" + "0" * 20], ids=len)
def test_every_number_in_a_journal_has_a_limit(number):
    text = f"{START} ghost=won,8, ghost-opened=0,5;8,69\n{DEAL}\n7 flag 0 0\n8 wasted left 4 4\n9 clock"
    assert len(journal.read(signed(*text.splitlines())).steps) == 2
    for found in re.finditer("[0-9]+", text):
        changed = text[: found.start()] + number + text[found.end() :]
        with pytest.raises(BadFileError, match="damaged at line") as refusal:
            journal.read(signed(*changed.splitlines()))
        assert len(str(refusal.value)) < 150


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mines=2", "mines=-1", "mine count -1"),
        ("mines=2", "mines=70", "deals no such level"),
        ("height=8", "height=9999", "deals no such level"),
        ("2,0", "34,0", "x 34 is out of range"),
    ],
)
def test_numbers_that_no_game_has_are_refused(old, new, cause):
    with pytest.raises(BadFileError, match=cause):
        journal.read(signed(START.replace(old, new), DEAL.replace(old, new)))


def test_every_command_takes_a_game_of_the_longest_time(tmp_path, home):
    (home / "games").mkdir(parents=True)
    path = home / "games/long.msweep"
    path.write_text(signed(START.replace("rewinds=1", "rewinds=0"), DEAL[:-3], f"{MAX_TIME_MS} flag 0 0"))
    assert run("convert", path, tmp_path / "long.rawvf").returncode == 0
    assert report("replay", tmp_path / "long.rawvf")["time_ms"] == MAX_TIME_MS
    assert "49 days" in failure("convert", path, tmp_path / "long.evf")
    assert "You won" in run("resume", typed="1 0\n").out
    for command in ("replay", path), ("review", path), ("inspect", path), ("history",), ("scores",):
        assert (run(*command).returncode, run(*command, "--json").returncode) == (0, 0)
