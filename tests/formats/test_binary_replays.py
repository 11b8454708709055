"""The readers of AVF, RMV and MVF, and what they share with those of RAWVF and EVF."""

import random
import struct

import pytest

from msweep import Field, MsweepError
from msweep.engine.bbbv import bbbv
from msweep.engine.cells import FLAG, MINE
from msweep.engine.recording import result_of
from msweep.formats import detect
from msweep.formats.boards import mbf
from msweep.formats.document import InputFile
from msweep.formats.errors import BadFileError
from msweep.formats.replays import avf, evf, mvf, rawvf, rmv
from msweep.formats.replays.mvf_records import LEFT, SHORT, bit_order, unscramble
from msweep.formats.table import MAX_REPLAY_BYTES
from tests.formats import replay_files as files
from tests.formats.replay_files import LOST, MINES, OPENING, UNFINISHED, WON, WRITERS, Play, click
from tests.formats.test_fuzz import mutated
from tests.formats.test_replays import HEAD
from tests.support import winmine
from tests.support.programs import samples

READERS = {"avf": avf, "rmv": rmv, "mvf": mvf}
NAMES = [
    ("王小明".encode("gbk"), "王小明"),
    ("玩家_7".encode("gbk"), "玩家_7"),
    ("Zoë Jää".encode(), "Zoë Jää"),
    (b"Se\xf1ora  ", "Señora"),  # valid GBK too
    (b"Dr: \x81X", "Dr: \ufffdX"),
]


def read(data):
    (reader,) = [reader for reader in READERS.values() if reader.resembles(data)]
    return reader.read(data)


def played(version, play):
    extension, write = WRITERS[version]
    data = write(play)
    assert READERS[extension].resembles(data)
    return read(data)


@pytest.mark.parametrize(("path", "right"), samples("replays-more"))
def test_real_files(path, right):
    recording = read(path.read_bytes())
    game = recording.run()
    assert (game.level[:3], result_of(game), recording.time_ms, bbbv(game.field), recording.notes) == (
        (right["width"], right["height"], right["mines"]),
        *(right[key] for key in ("result", "time_ms", "bbbv")),
        (),
    )
    assert game.field.cells_with(MINE) == [tuple(cell) for cell in right["mine_cells"]]


@pytest.mark.parametrize("version", WRITERS)
@pytest.mark.parametrize(
    ("play", "result", "time_ms"), [(WON, "won", 2340), (LOST, "lost", 1250), (UNFINISHED, "unfinished", 700)]
)
def test_each_version_plays_to_its_result(version, play, result, time_ms):
    recording = played(version, play)
    game = recording.run()
    assert (result_of(game), recording.time_ms, recording.notes) == (result, time_ms, ())
    assert sorted(game.field.cells_with(MINE)) == sorted(MINES)


@pytest.mark.parametrize("version", WRITERS)
@pytest.mark.parametrize(("marks", "shown"), [(True, "?"), (False, ".")])
def test_question_marks(version, marks, shown):
    play = Play([*OPENING, *click(100, 5, 0, "rc rr rc rr")], marks=marks)
    assert played(version, play).run().rows()[0][5] == shown


@pytest.mark.parametrize("version", ["avf", "rmv 1", "rmv 2", "mvf 0.97", "mvf 2007"])
def test_a_custom_size_far_pixels_and_a_long_game(version):
    play = Play([*click(0, 28, 19), *click(300_010, 29, 19)], (30, 20), [(29, 19), (0, 17)])
    recording = played(version, play)
    assert (recording.setup.level[:3], recording.time_ms) == ((30, 20, 2), 300_010)
    assert recording.run().rows()[19].endswith("1@")


@pytest.mark.parametrize("version", [version for version in WRITERS if version != "mvf 0.75"])
@pytest.mark.parametrize(("stored", "name"), NAMES)
def test_names(version, stored, name):
    assert played(version, WON._replace(name=stored)).player == name


@pytest.mark.parametrize(("stored", "name"), NAMES)
def test_names_in_rawvf_and_evf(stored, name):
    assert (
        rawvf.read_source(InputFile(b"Skin: \xe9\r\nPlayer: %s\r\r\n%s" % (stored, HEAD.encode()))).player
        == name
    )
    assert evf.read(old_evf([], stored)).player == name


def test_a_rawvf_in_utf_16_keeps_its_name():
    assert rawvf.read_source(InputFile(f"Player: Jää\n{HEAD}".encode("utf-16"))).player == "Jää"


def test_an_avf_without_a_name_or_a_whole_footer_still_plays():
    whole = files.avf(WON)
    for data in (
        files.avf(WON._replace(name=b"Anonymous! Press F5 for Setup")),
        files.avf(WON, footer=False),
        whole[: whole.index(b"Ada") + 1],
    ):
        assert (read(data).player, result_of(read(data).run())) == ("", "won")


def test_rmv_early_flags_relative_moves_and_the_clock_of_an_abandoned_game():
    data = files.rmv(UNFINISHED, flags=[(3, 0), (7, 7)], extra=bytes([28, 200, 0x8F, 28, 50, 0x17]))
    assert (read(data).run().field.cells_with(FLAG), read(data).time_ms) == ([(3, 0), (7, 7)], 950)
    assert read(files.rmv(UNFINISHED, end_ms=5000)).time_ms == 5000


def test_a_release_left_of_the_board_opens_nothing():
    play = Play([*OPENING, (50, "lc", 7, 0), (60, "lr", -1, 0)])
    assert [len(played(version, play).steps) for version in ("rmv 2", "mvf 2007")] == [1, 1]


def test_the_order_of_an_mvfs_bits():
    assert bit_order(60590, SHORT)[:6] == [8, 29, 0, 20, 22, 25]
    assert list(unscramble(bytes.fromhex("0102900200"), SHORT, 60590)) == [(0, LEFT, 8, 5)]


def test_an_old_mvf_that_lacks_its_last_release():
    assert result_of(read(files.old_mvf(Play(LOST.events[:-1]), stray=b"\xff" * 11)).run()) == "lost"


def old_evf(events, name=b"Ada"):
    data = bytes([3, 0, 0]) + struct.pack(">BBHBHH", 1, 5, 1, 20, 0, 1) + bytes(3)
    data += b"game\0%s\0" % name + bytes(6) + bytes([0b01000000])
    return data + b"".join(struct.pack(">IHH", code << 24 | ms, px, 5) for code, ms, px in events) + b"\xff"


def test_an_unknown_event_is_passed_over_with_a_note():
    text = f"{HEAD}0 lc (16 0)\n0 lr (16 0)\n0.1 sx 0 4\n0.1 start\nflag 1 1\n"
    text += "0.2 xc 1 1 (0 0)\n0.3 wheel (0 0)\n"
    for recording, words in (
        (rawvf.read(text), "2 unknown mouse events (first 'xc' at line 14)"),
        (read(files.avf(Play([*OPENING, (10, 77, 3, 0)]))), "1 unknown mouse event (code 77 at byte"),
        (evf.read(old_evf([(2, 0, 0), (3, 0, 0), (77, 5, 20)])), "1 unknown mouse event (code 77 at byte"),
    ):
        (note,) = recording.notes
        assert (words in note, len(recording.steps)) == (True, 1)


@pytest.mark.parametrize("version", ["avf", "rmv 1", "rmv 2", "mvf 0.97", "mvf 2007"])
def test_time_that_runs_backwards_gets_a_note_and_the_clock_stands_still(version):
    recording = played(version, Play([*OPENING, *click(2000, 6, 0), *click(1000, 3, 1)]))
    assert [step.time_ms for step in recording.steps] == [0, 2000, 2000]
    assert "backwards at 1 event (from 2.000 s to 1.000 s)" in recording.notes[0]


def test_time_that_runs_backwards_in_the_other_formats():
    assert "from 0.500 s to -0.250 s" in rawvf.read(f"{HEAD}0.5 lc (16 0)\n-0.25 lr (16 0)\n").notes[0]
    assert rawvf.read(f"{HEAD}0.438 mv (16 0)\n0.435 mv (17 0)\n").notes == ()
    assert "backwards" in evf.read(old_evf([(2, 90, 0), (3, 0, 0)])).notes[0]
    recording = played("mvf 0.96", Play([*OPENING, *click(2000, 6, 0), *click(1000, 3, 1)]))
    assert recording.notes == ("Time runs backwards after 2.000 s, so the last 2 records are left out.",)


def test_a_cheat_mode_or_a_claim_that_the_clicks_do_not_bear_out_gets_a_note():
    assert "cheat" in read(files.rmv(WON, mode=2)).notes[0]
    assert "cheat" in read(files.mvf(WON, mode=4)).notes[0]
    assert "says that the game was won" in read(files.rmv(LOST, ending=16)).notes[0]
    assert read(files.rmv(LOST, ending=15)).notes == ()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (files.avf(WON._replace(mines=[(8, 2)])), r"\(8, 2\), off its 8x8"),
        (files.avf(WON._replace(size=(31, 9))), "width of 31"),
        (files.avf(Play([*OPENING, *[(10, 77, 3, 0)] * 4])), "event code 77"),
        (files.rmv(WON._replace(mines=[(1, 1), (1, 1)])), "two mines"),
        (files.rmv(WON, mode=12), "recursive"),
        (files.rmv(WON, extra=b"\x63"), "event code 99"),
        (files.rmv(WON, 1, extra=bytes([28, 0, 0])), "event code 28"),
        (files.rmv(Play(OPENING[:1]), extra=bytes([28, 0, 0])), "event code 28"),
        (b"*rmv\0\3" + bytes(99), "version 3"),
        (files.mvf(WON, year=9), "no version"),
        (files.mvf(WON._replace(size=(0, 8))), "no cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadFileError, match=cause):
        read(data)


# An MVF without a signature is recognised by its length, so with bytes added it is no longer one.
@pytest.mark.parametrize("version", [each for each in WRITERS if each != "mvf headless"])
def test_a_file_over_the_limit_is_refused(version):
    _, write = WRITERS[version]
    with pytest.raises(BadFileError, match="larger than 8 MiB"):
        detect.read(write(WON) + bytes(MAX_REPLAY_BYTES))


@pytest.mark.parametrize("version", WRITERS)
def test_a_file_cut_anywhere_is_refused_or_has_lost_no_move(version):
    extension, write = WRITERS[version]
    data = write(WON)
    steps = read(data).steps
    for end in range(len(data)):
        try:
            assert READERS[extension].read(data[:end]).steps == steps, end
        except BadFileError as error:
            assert f"this {extension.upper()} replay" in str(error)


def test_an_avf_that_lost_or_gained_bytes_among_its_events_is_refused():
    data = files.avf(WON)
    at = data.index(b"]") + 6 + 3 * 8
    for count in range(1, 8):
        for damaged in (data[:at] + data[at + count :], data[:at] + data[at - count :]):
            with pytest.raises(BadFileError, match="another copy"):
                read(damaged)


def test_other_files_do_not_resemble_these():
    board = mbf.write(Field.from_mines(8, 8, MINES))
    others = [board, board + b"\r\n", b"*rmv.\n.....\n", b"", bytes(999), old_evf([]), HEAD.encode()]
    for data in [*others, bytes(winmine.block()), bytes(Field(14, 9).cells), bytes(Field(14, 9).cells[14:])]:
        assert not any(reader.resembles(data) for reader in READERS.values())


@pytest.mark.parametrize("version", WRITERS)
def test_mutated_files_give_a_game_or_one_line(version):
    extension, write = WRITERS[version]
    chance, original = random.Random(version), write(WON)
    for _ in range(300):
        data = mutated(original, chance)
        READERS[extension].resembles(data)
        try:
            recording = READERS[extension].read(data)
        except MsweepError as error:
            assert str(error).isprintable()
        else:
            assert recording.run().time_ms == recording.time_ms
