import json
import struct
import subprocess
import sys

import pytest

from msweep import Field
from msweep.engine.cells import FLAG, MINE, OPEN
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step, result_of
from msweep.engine.rules import RULES
from msweep.formats import detect
from msweep.formats.boards import mbf
from msweep.formats.errors import BadFileError, CannotHoldError
from msweep.formats.export import export
from msweep.formats.replays import evf, rawvf
from tests.support.games import random_recording
from tests.support.programs import ROOT, failure, last_board, limit_file_size, report, run, samples

HEAD = "RawVF_Version: Rev6\nWidth: 5\nHeight: 1\nMines: 2\nMarks: Off\nBoard:\n*00*0\nEvents:\n"


def summary(recording):
    game = recording.run()
    return result_of(game), game.time_ms, [game.field.cells_with(bit) for bit in (MINE, OPEN, FLAG)]


def oracle(path):
    """ms-toollib's reading of an EVF. It can abort, so it gets a process of its own."""
    pytest.importorskip("ms_toollib")
    code = (
        "import sys, json, ms_toollib; v = ms_toollib.EvfVideo(sys.argv[1]); "
        "v.parse(); v.analyse(); v.current_time = 1e9;"
        "print(json.dumps([[[x, y] for y, row in enumerate(v.board) for x, c in enumerate(row) if c < 0],"
        "v.is_completed, v.bbbv, v.bbbv_solved == v.bbbv, v.rtime_ms]))"
    )
    return json.loads(subprocess.check_output([sys.executable, "-c", code, path]))


@pytest.mark.parametrize(("path", "right"), samples("replays"))
def test_real_replays_reach_their_result_in_every_format(path, right, tmp_path):
    seen = report("replay", "-", typed=path.read_bytes())
    assert {
        key: seen[key] for key in ("width", "height", "result", "time_ms", "bbbv")
    }.items() <= right.items()
    assert seen["mines"] == right["mine_cells"]
    recording = detect.read(path.read_bytes()).recording
    for extension in ("evf", "rawvf", "msweep"):
        assert summary(detect.read(export(recording, extension)).recording) == summary(recording)
    (tmp_path / "ours.evf").write_bytes(export(recording, "evf"))
    mines, won, bbbv, cleared, _ = oracle(tmp_path / "ours.evf")
    assert (mines, won, cleared, bbbv) == (
        right["mine_cells"],
        *[right["result"] == "won"] * 2,
        right["bbbv"],
    )


@pytest.mark.parametrize("seed", range(3))
def test_ms_toollib_reads_our_own_games(seed, tmp_path):
    recording = random_recording(seed, "rewind", moves=2000, careless=0)
    (tmp_path / "ours.evf").write_bytes(export(recording, "evf"))
    mines, won, _, cleared, time_ms = oracle(tmp_path / "ours.evf")
    assert ([tuple(cell) for cell in mines], won, cleared) == (
        recording.run().field.cells_with(MINE),
        True,
        True,
    )
    assert time_ms == recording.time_ms


@pytest.mark.parametrize("extension", ["evf", "rawvf", "msweep"])
@pytest.mark.parametrize("rules", ["classic", "rewind", "modern"])
def test_games_survive_a_round_trip(extension, rules):
    for seed in range(25):
        recording = random_recording(seed, rules, moves=30 * seed + 30, careless=0.03 * (rules != "rewind"))
        again = detect.read(export(recording, extension)).recording
        assert summary(again) == summary(recording)
        assert extension == "evf" or again.run().field.cells == recording.run().field.cells


@pytest.mark.parametrize(
    ("events", "row"),
    [
        ("lc1 lr2", "..1.."),  # the release names the cell
        ("lr1", "....."),
        ("lc1 lr9 lr1", "....."),  # off the board, the button still goes up
        ("rc0 rr0 lc0 lr0", "F...."),
        ("lc1 rc0 rr0 lr1", "....."),  # no mark while the left is down, and no open after a chord
        ("lc1 lr1 rc0 lc1 lr1 rr1", "F11.."),  # the "one and a half" click
        ("lc1 lr1 pf0 cc1 rr1 lr4", "F11.."),
        ("lc1 lr1 rc0 rr0 sc1 lr1", "F11.."),
        ("lc1 lr1 rc0 rr0 mc1 mr1", "F11.."),
        ("lc1 lr1 rc0 rr0 lc1 lr1", "F1..."),  # a plain click never chords
        ("rc0 rr0 rc0 rr0", "....."),
        ("mt0 rc0 rr0 rc0 rr0", "?...."),
        ("mt0 rc0 rr0 rc0 rr0 mt0 rc0 rr0", "....."),
        (
            "mt0 rc0 rr0 rc0 rr0 lc0 lr0 lc4 lr4",
            "@..*.",
        ),  # the first click can lose, and later ones are ignored
    ],
)
def test_mouse_events_become_moves(events, row):
    lines = "".join(f"0.00 {event[:2]} ({int(event[2]) * 16 + 15} 0)\n" for event in events.split())
    assert rawvf.read(HEAD + lines).run().rows() == [row]


def test_the_engine_decides_the_result_and_time_not_the_header():
    text = f"Time: 1.0\nBBBV: 99\n{HEAD}-0.5 lc (16 0)\n0.00 lr (16 0)\nwon\n"
    text += "8.2 lc (0 0)\n8.245 lr (0 0)\n9 mv (0 0)\n"
    seen = report("replay", "-", typed=text)
    assert (seen["result"], seen["time_ms"], seen["bbbv"]) == ("lost", 8245, 3)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("extension", ["rawvf", "msweep"])
def test_text_saved_another_way_is_the_same_game(extension, encoding):
    recording = random_recording(1)._replace(player="Zoë")
    text = export(recording, extension).decode()
    for variant in (
        text.upper(),
        text.lower(),
        "\n" + text.replace("\n", " \r\n\r\n"),
        text.replace("\n", "\r"),
    ):
        assert summary(detect.read(variant.encode(encoding)).recording) == summary(recording)


@pytest.mark.parametrize("version", range(4))
def test_every_older_evf(version):
    data = bytes([version, 0]) + bytes(version == 3) + struct.pack(">BBHBHH", 1, 5, 1, 20, 0, 1) + bytes(3)
    data += b"game\0Ada\0" + bytes(5 + (version >= 2)) + bytes([0b01000000])
    press, release = (10, 10) if version == 3 else (2, 3)
    for code, time_ms, px in ((press, 0, 0), (release, 50, 19), (press, 900, 80), (release, 1050, 99)):
        data += struct.pack(">IHH", code << 24 | time_ms, px, 5)
    for ending in (b"\xff", bytes(33)):
        recording = detect.read(data + ending).recording
        assert (recording.player, *summary(recording)[:2]) == ("Ada", "won", 1000)


@pytest.mark.parametrize(
    "event",
    [
        *(bytes([code, 50, 0, 3]) for code in range(100, 122)),
        struct.pack(">BBHd", 200, 50, 10_000, 0.5),
        struct.pack(">BBH", 201, 50, 10_000) + "très\xff\0".encode(),
    ],
    ids=lambda event: event[0],
)
def test_evf_board_and_metric_events_only_take_time(event):
    whole = evf.write(_game(".*...", "classic", (Action.OPEN, 0), (Action.OPEN, 4)))
    before, after = whole[:-15], whole[-15:]  # Two mouse events and the end of the file come after it.
    assert summary(detect.read(before + event + after).recording)[:2] == ("won", 50)
    with pytest.raises(BadFileError, match="cut short in its events"):
        evf.read(before + event[:-1])


def test_mbf_byte_for_byte():
    data = bytes.fromhex("04 03 0002 0300 0102")
    assert detect.read(data).findings[0].field.cells_with(MINE) == [(3, 0), (1, 2)]
    assert detect.read(b"\t\t\0\0").findings[0].field.width == 9
    assert mbf.write(Field.parse("...*\n....\n.*..")) == data


@pytest.mark.parametrize("name", ["rewind-hit", "classic-lost", "macgrid-won"])
def test_version_1_journals_replay_without_todays_dealer(name, monkeypatch):
    monkeypatch.setattr("msweep.engine.dealer.Dice.pick", None)
    right = json.loads((ROOT / "tests/fixtures/journals.json").read_text())[name]
    game = detect.read((ROOT / f"tests/fixtures/{name}.msweep").read_bytes()).recording.run()
    assert {"state": game.state.value, "time_ms": game.time_ms, "rows": game.rows()} == right


def _game(board, rules, *moves):
    return Recording(
        Setup.of_board(Field.parse(board), RULES[rules]), [Step(0, Move(*move)) for move in moves]
    )


@pytest.mark.parametrize("extension", ["evf", "rawvf"])
@pytest.mark.parametrize(
    ("recording", "name"),
    [
        (_game("..R", "rewind"), "rewind mines"),
        (_game("*..", "rewind", (Action.OPEN,), (Action.UNDO,)), "an undo"),
        (_game("*..", "rewind", (Action.GIVE_UP,)), "a give-up"),
        (_game("*..", "rewind", (Action.OPEN,)), "a hit"),
        (_game("..*", "macgrid", (Action.OPEN,)), "waits for its flags"),
        (_game(".\n" * 256, "classic"), "height over 255"),
    ],
)
def test_what_a_format_cannot_hold_is_refused_by_name(extension, recording, name):
    with pytest.raises(CannotHoldError, match=name):
        export(recording, extension)


GOOD_EVF = evf.write(_game(".*...", "classic", (Action.OPEN,)))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \r\n", "empty"),
        (b"%PDF-1.7\nsome words\n", "nor is it a board"),
        (b"*rmv\0\1" + bytes(99), "RMV"),
        (b"\x11M" + bytes(25) + b"5" + bytes(99), "MVF"),
        (b"4abcd\5" + bytes(99) + b"\rMinesweeper Arbiter 0.52", "AVF"),
        (bytes.fromhex("2810 0001 0000"), "width of 40"),
        (bytes.fromhex("0909 0001 0900"), r"\(9, 0\), off its"),
        (bytes.fromhex("0909 0002 0101 0101"), "two mines"),
        (bytes.fromhex("0909 000a 0101"), "cut short"),
        (GOOD_EVF[:20], "cut short in its header"),
        (GOOD_EVF[:-5], "cut short in its events"),
        (GOOD_EVF[:4] + b"\x3c" + GOOD_EVF[5:], "width of 60"),
        (GOOD_EVF[:5] + b"\xff\xff" + GOOD_EVF[7:], "65535 mines"),
        (GOOD_EVF[:9] + b"\x0b" + GOOD_EVF[10:], "recursive"),
        (GOOD_EVF[:-3] + b"\x7a" + bytes(9), "event code 122"),
        (HEAD.replace("Height: 1", "Height: 999999999999").encode(), "over the limit"),
        (HEAD.replace("Height: 1", "Height: 2").encode(), "1 of 2 rows"),
        (HEAD.replace("Mines: 2", "Mines: 3").encode(), "declares 3 mines"),
        (HEAD.replace("Width: 5", "Width: five").encode(), "not a whole number"),
        (HEAD.replace("Marks", "SquareSize: 0\nMarks").encode(), "SquareSize"),
        (HEAD.replace("Marks", "Level: Marathon\nMarks").encode(), "Marathon"),
        (HEAD.replace("Marks", "SuperFlag: On\nMarks").encode(), "SuperFlag"),
        (HEAD.encode() + b"0.0 lc (1", "line 9"),
        (HEAD.encode() + b"9" * 400 + b".0 lc (1 1)", "line 9: the time has more than 9 digits"),
        (HEAD.encode() + b"-999999999 lc (16 0)\n-999999999 lr (16 0)\n9 mv (0 0)", "longer than the limit"),
        (b"msweep-journal 99\n", "newer msweep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        detect.read(data)


def test_an_old_mvf_which_has_no_mark_is_known_by_its_extension():
    with pytest.raises(BadFileError, match="MVF"):
        detect.read(b"\x1e\x10\x00\x63" + bytes(999), "mvf")


def test_a_replay_of_100_000_events():
    lines = "".join(f"{n}.0 rc (0 0)\n{n}.5 rr (0 0)\n" for n in range(50_000))
    assert len(rawvf.read(HEAD + lines).steps) == 50_000


def test_a_name_in_a_file_is_shown_as_text():
    out = run("replay", "-", typed=f"Player: \x1b]0;title\x07\n{HEAD}0 lc (16 0)\n0 lr (16 0)\n").out
    assert r"\x1b]0;title\x07" in out
    assert last_board(out) == [".1..."]


def test_convert_goes_round_every_format_and_the_other_commands_take_each(tmp_path):
    path = tmp_path / "board"
    path.write_text(text := "..*.\n*...\n")
    for extension in ("mbf", "EVF", "rawvf", "msweep", "txt"):
        source, path = path, tmp_path / f"board.{extension}"
        assert run("convert", source, path).returncode == 0
        assert report("inspect", path)["mines"] == [[2, 0], [0, 1]]
        assert last_board(run("play", "--board", path, typed="d\n").out) == text.split()
    assert path.read_text() == text


@pytest.mark.usefixtures("unmeasured")
def test_convert_overwrites_only_with_force_and_leaves_no_half_file(tmp_path):
    (source := tmp_path / "in").write_text("..*")
    (out := tmp_path / "out.rawvf").write_text("precious")
    assert "--force" in failure("convert", source, out)
    assert "cannot write" in failure("convert", source, out, "--force", preexec_fn=limit_file_size(20))
    assert "AVF" in failure("convert", source, tmp_path / "out.avf")
    assert (out.read_text(), sorted(tmp_path.iterdir())) == ("precious", [source, out])
    run("convert", source, out, "--force")
    assert out.read_text().startswith("RawVF")
