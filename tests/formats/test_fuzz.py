"""Any input gives a document or a one-line error."""

import random

import pytest

from msweep import Field, MsweepError
from msweep.formats import detect
from msweep.formats.export import export
from msweep.formats.replays import journal
from tests.formats.test_dumps import FIELD_END, STYLES, dump, played
from tests.support import winmine
from tests.support.games import random_recording

GAME = random_recording(5, moves=40)
ORIGINALS = {
    **{extension: export(GAME, extension) for extension in ("txt", "mbf", "evf", "rawvf", "msweep")},
    **{
        style: dump(STYLES[style], played()[:FIELD_END]).encode()
        for style in ("olly", "windbg dd", "gdb", "bare", "unspaced")
    },
    "od": b"0000000 010020 010020 010020 010020\n*\n0000040 000020 000000 000000 010000\n*\n0000400\n",
    "winmine": bytes(winmine.with_header()),
    "buffer": bytes(Field.parse("*..\n..R").cells),
}
PIECES = [
    b"\n",
    b"\n*\n",
    b"??",
    b"-",
    b"9" * 30,
    b"\xff\xff",
    b"\0",
    b"\x10" * 9,
    b"\x1b[",
    b"0x",
    b":",
    "²".encode(),
    b" ",
]


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 8])):
        start = chance.randrange(min(len(data), chance.choice([20, 10**6])) + 1)
        end = start + chance.choice([0, 1, 1, 4, 60, len(data)])
        data[start:end] = chance.choice(
            [b"", chance.randbytes(1), chance.choice(PIECES), data[start // 2 : start]]
        )
    return bytes(data)


def check(data):
    try:
        document = detect.read(data)
    except MsweepError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 400
    else:
        assert document.findings or document.position or document.parts
        assert all(len(found.field.cells) == 32 * (found.field.height + 2) for found in document.findings)


@pytest.mark.parametrize("name", ORIGINALS)
def test_mutated_files(name):
    chance = random.Random(name)
    for _ in range(150):
        check(mutated(ORIGINALS[name], chance))


def test_mutated_journals_whose_checksums_are_right():
    chance = random.Random(1)
    lines = export(random_recording(3, "rewind", rewinds=2, moves=150), "msweep").decode().splitlines()
    for _ in range(400):
        records = [line.rpartition(" #")[0].encode() for line in lines[1:]]
        which = chance.choice([0, 1, chance.randrange(len(records))])
        records[which] = mutated(records[which], chance)
        encoder = journal.Encoder()
        signed = [encoder.record(*record.decode("ascii", "ignore").lower().split()) for record in records]
        check(b"".join([b"msweep-journal 1\n", *signed]))
