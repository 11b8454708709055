"""`inspect --move`, and the stepping that the screen shares with it."""

import pytest

from msweep import Field
from msweep.dialog.inspector.demonstration import demonstration
from msweep.engine.cells import MINE, cell_at, index_of
from msweep.engine.levels import LEVELS
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.formats.replays import journal
from msweep.inspector.inspection import Inspection
from msweep.inspector.sighting import Sighting
from msweep.inspector.story import story
from tests.support.games import random_recording
from tests.support.programs import ROOT, failure, report, run, samples

KEYS = {"width", "height", "mines", "rewinds", "flags", "open", "placed", "complete"}
KEYS |= {"address", "missing", "notes", "problems"}


def after(recording, moves):
    return recording._replace(steps=recording.steps[:moves])


def told(recording, move):
    return story(Inspection(Sighting.of_game("game", recording), move).snapshot)


@pytest.fixture
def saved(tmp_path):
    (path := tmp_path / "game.msweep").write_bytes(journal.write(demonstration()))
    return path


def test_the_exact_keys(saved):
    assert set(report("inspect", saved)) == KEYS
    assert set(report("inspect", saved, "--move", 1)) == KEYS | {"changed"}


@pytest.mark.parametrize(("rules", "rewinds"), [("rewind", 2), ("classic", 0), ("macgrid", 0)])
def test_each_move_gives_the_buffer_of_a_game_that_stopped_there(tmp_path, rules, rewinds):
    recording = random_recording(4, rules, rewinds, moves=25, careless=0.05)
    (path := tmp_path / "game").write_bytes(journal.write(recording))
    before = recording.setup.start().field.cells
    for move in range(report("replay", path)["moves"] + 1):
        seen = report("inspect", path, "--move", move, "--save", tmp_path / "raw")
        cells = after(recording, move).run().field.cells
        assert (tmp_path / "raw").read_bytes() == cells
        assert seen["changed"] == [at for at in range(len(cells)) if cells[at] != before[at]]
        before = cells
    assert seen == report("inspect", path) | {"changed": seen["changed"]}


@pytest.mark.parametrize(("path", "_"), samples("replays")[:3])
def test_the_last_move_of_another_programs_replay_is_its_end(path, _):
    seen = report("inspect", path, "--move", report("replay", path)["moves"])
    assert seen.pop("changed")
    assert seen == report("inspect", path)


def test_a_move_is_printed_with_what_it_wrote(saved):
    out = run("inspect", saved, "--move", 7, "--hex").out
    assert out.startswith("# Journal after move 7 of 10 (playing): a 20x10 field\n")
    assert " 40[80]80 " in out
    assert (
        "# Move 7: undo clears 0x40 on the mine at (10, 6).\n#   C0 -> 80 in 1 byte: exploded -> mine\n"
        in out
    )
    assert "No mines are placed yet" in run("inspect", saved, "--move", 0).out
    grid = run("inspect", saved, "--move", 1).out
    assert report("inspect", "-", typed=grid)["open"] == report("inspect", saved, "--move", 1)["open"]


def test_the_newest_game_has_moves_too():
    run("play", "--level", "easy", "--seed", 1, typed="3 3\n")
    assert [report("inspect", "--move", move)["placed"] for move in (0, 1)] == [False, True]


def test_refusals_name_the_cause(saved):
    for move in (-1, 11):
        assert f"--move {move} is out of range: use 0 to 10" in failure("inspect", saved, "--move", move)
    assert "this hex dump has no moves" in failure("inspect", ROOT / "docs/samples/winmine.txt", "--move", 0)
    assert "a process has no moves" in failure("inspect", "--pid", 1, "--move", 0)
    assert "leave out --move or --watch" in failure("inspect", saved, "--watch", "--move", 1, status=2)


def test_the_demonstration_has_each_kind_of_write():
    assert [told(demonstration(), move) for move in range(11)] == [
        "before the first move, no mine is dealt yet",
        "open (9, 4) deals the mines, and its cascade sets 0x40 in 57 bytes",
        "flag (6, 3) sets 0x01 in 1 byte",
        "flag (1, 3) sets 0x01 in 1 byte",
        "chord (2, 3) sets 0x40 in 4 bytes",
        "question (11, 5) sets 0x02 in 1 byte",
        "open (10, 6) hits a mine, and sets its 0x40",
        "undo clears 0x40 on the mine at (10, 6)",
        "flag (10, 6) sets 0x01 in 1 byte",
        "chord-flag (8, 7) sets 0x01 in 1 byte",
        "open (8, 2) sets off a rewind: its 5x5 is covered and shuffled",
    ]


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("", "before the first move, the mines are laid already"),
        ("open 2", "open (2, 0) starts a cascade that sets 0x40 in 3 bytes"),
        ("open 2, open 5", "open (5, 0) sets 0x40 in 1 byte, and wins"),
        ("open 2, flag 0, open 0", "open (0, 0) clears 0x01 in 1 byte"),
        ("open 2, question 0, question 0", "question (0, 0) clears 0x02 in 1 byte"),
        (
            "open 2, question 0, open 0, undo 0",
            "undo clears 0x40 on the mine at (0, 0), and puts its mark back",
        ),
        ("open 1, flag 2, chord 1", "chord (1, 0) hits the mine at (0, 0), and sets its 0x40"),
        ("open 2, give-up 0", "give-up writes nothing: the game's state is not in the field"),
    ],
)
def test_the_other_writes(moves, said):
    pairs = [move.split() for move in moves.split(",") if move]
    steps = [Step(0, Move(Action(action), int(x), 0)) for action, x in pairs]
    assert told(Recording(Setup.of_board(Field.parse("*...*."), RULES["rewind"]), steps), len(steps)) == said


def test_the_classic_rules_move_a_mine_from_under_the_first_click():
    setup = Setup.dealt(LEVELS["easy"]._replace(rewinds=0), RULES["classic"], 1)
    first = setup.layout.mines[-1]
    recording = Recording(setup, [Step(0, Move(Action.OPEN, *cell_at(first)))])
    snapshot = Inspection(Sighting.of_game("game", recording)).snapshot
    assert (snapshot.old_bytes[first], snapshot.byte(index_of(0, 0))) == (MINE, MINE)
    assert story(snapshot).startswith(f"open {cell_at(first)} moves its mine to (0, 0), and sets 0x40 in ")


def test_stepping_back_stops_following_even_into_another_game():
    def place():
        return inspection.snapshot.progress[:2], inspection.is_following

    game, other = demonstration(), random_recording(1, moves=9)
    inspection = Inspection(Sighting.of_game("game", after(game, 2)))
    inspection.see(Sighting.of_game("game", after(game, 3)))
    assert place() == ((3, 3), True)
    inspection.seek(2)
    inspection.see(Sighting.of_game("game", after(game, 5)))
    assert place() == ((2, 5), False)
    inspection.see(Sighting.of_game("game", other))
    assert place() == ((2, 5), False)
    inspection.seek(5)
    assert (inspection.snapshot.field.cells, inspection.is_following) == (other.run().field.cells, True)
