"""`inspect --hex` on a terminal. test_inspect.py has what goes to a pipe."""

import random
import re

import pytest

from msweep import Field
from msweep.engine.cells import CELL_BYTES, index_of
from msweep.formats import detect, opening
from msweep.inspector import hex_report
from msweep.inspector.inspection import Inspection
from msweep.inspector.sighting import Sighting
from msweep.inspector.snapshot import ByteKind, Snapshot
from msweep.storage.settings import ThemeName
from msweep.tui.drawing.inspector.printing import painter_for
from msweep.tui.terminal.colours import contrast, to_rgb
from tests.support import winmine
from tests.support.games import random_recording
from tests.support.terminal import msweep

FORMS = [(80, True), (80, False), (72, True), (120, True), (120, False), (60, True)]


def seen_in(text):
    return opening.choose(detect.read(text.encode()), None)


def printed(snapshot, columns, colour):
    lines = hex_report.for_terminal(snapshot, columns, painter_for(ThemeName.GOOGLE) if colour else None)
    return [re.sub("\x1b.*?m", "", line) for line in lines]


def random_dump(chance):
    """Either spelling at any kind of address: whole, cut short, damaged, or with bytes left out."""
    width, height = chance.choice([6, 9, 10, 14, 30]), chance.randint(4, 9)
    cells = [(x, y) for x in range(width) for y in range(height)]
    data = winmine.block(width, height, chance.sample(cells, 5))[: (height + 2) * 32]
    if chance.random() < 0.5:
        data = Field.from_mines(width, height, [(0, 0)]).cells
        for cell in cells[1:]:
            data[index_of(*cell)] = chance.choice([0, 0x40, chance.choice(CELL_BYTES)])
    groups, flaw = data.hex(" ").split(), chance.choice(["", "", "cut", "stray", "gap"])
    if flaw == "cut":
        del groups[-64:]
    elif flaw == "stray":
        groups[index_of(2, 2)] = "a7"
    elif flaw == "gap":
        groups[index_of(2, 2) : index_of(4, 2)] = "??", "??"
    start = chance.choice([0, 0x01005340, 0x7F3A_1C00_0010, 0x7FFF_1234_5678_0000])
    return "".join(
        f"{start + at:08x}: {' '.join(groups[at : at + 16])}\n" for at in range(0, len(groups), 16)
    )


@pytest.mark.parametrize("seed", range(40))
def test_a_row_has_one_line_down_to_80_columns_and_every_form_pastes_back(seed):
    finding = seen_in(random_dump(random.Random(seed)))
    for columns, colour in FORMS:
        lines = printed(Snapshot(Sighting("hex dump", finding), {}), columns, colour)
        rows = [line for line in lines if line[0] not in "#~!"]
        if columns >= 80:
            assert (len(rows), max(map(len, lines)) <= columns) == (len(finding.memory.data) // 32, True)
        back = seen_in("\n".join(lines))
        assert (back.memory.data, back.missing, back.winmine) == (
            finding.memory.data,
            finding.missing,
            finding.winmine,
        )


@pytest.mark.parametrize("seed", range(4))
def test_a_move_with_its_changes_marked_pastes_back(seed):
    recording = random_recording(seed, "rewind", 2, moves=30)
    for move in range(1, min(6, len(recording.steps))):
        snapshot = Inspection(Sighting.of_game("journal", recording), move).snapshot
        for lines in [hex_report.for_pipe(snapshot), *(printed(snapshot, *form) for form in FORMS)]:
            assert seen_in("\n".join(lines)).field.cells == snapshot.field.cells


@pytest.mark.parametrize("theme", [ThemeName.GOOGLE, ThemeName.CLASSIC, ThemeName.CONTRAST])
def test_every_byte_brings_a_ground_on_which_it_can_be_read(theme):
    paint = painter_for(theme)
    for kind in ByteKind:
        for square, is_changed in ((0, False), (1, False), (0, True), (1, True)):
            codes = re.match(r"\x1b\[38;5;(\d+);48;5;(\d+)", paint("00", kind, square, is_changed)).groups()
            assert min(map(int, codes)) >= 16
            assert contrast(*(to_rgb(int(code), 256) for code in codes)) >= 4.5, kind


@pytest.mark.parametrize(("columns", "no_color", "groups"), [(80, None, 1), (80, "1", 8), (102, None, 32)])
def test_on_a_terminal_with_the_formula_and_a_colour_for_each_kind(tmp_path, columns, no_color, groups):
    (tmp_path / "board").write_text("*R.")
    with msweep("inspect", tmp_path / "board", "--hex", columns=columns, NO_COLOR=no_color) as terminal:
        terminal.finish()
        line, text = terminal.screen.display[3], terminal.text
        firsts = [match.start() + 5 for match in re.finditer("[0-9A-F]{2}", line[5:])]
        grounds = {terminal.screen.buffer[3][firsts[place]].bg for place in (0, 1, 2, 3, 5)}
    assert (
        line.startswith("0020: 10"),
        len(firsts),
        len(line.removesuffix(" ").split(" y=")[0].split()),
    ) == (True, 32, 1 + groups)
    assert len(grounds) == (1 if no_color else 5)
    assert "# Cell (x, y) is the byte at (y + 1) * 32 + x + 1." in text
