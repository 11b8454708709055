"""The inspector in plain mode: the bytes whenever they have changed, and the byte under the cursor."""

from collections.abc import Iterator

from msweep.dialog.inspector.page import InspectorPage
from msweep.dialog.inspector.words import PRIMER, explain
from msweep.dialog.language import Line, info
from msweep.inspector import hex_report
from msweep.inspector.snapshot import Snapshot
from msweep.inspector.story import hex_byte


def inspector_lines(page: InspectorPage) -> Iterator[Line | str]:
    if page.wants_help:
        yield from map(info, PRIMER)
        yield info(
            "Type 'x y' or a hex address to see a byte, 'move N' to go to a move, or Enter for the next."
        )
    else:
        if page.snapshot is not page.printed:
            yield from hex_report.for_pipe(page.snapshot)
        yield from map(info, _byte_lines(page.snapshot, page.cursor))
    yield from page.app.messages
    yield from page.new_options_line()


def _byte_lines(snapshot: Snapshot, offset: int) -> Iterator[str]:
    told, byte = explain(snapshot, offset), snapshot.byte(offset)
    yield f"{told.name.capitalize()} holds 0x{hex_byte(byte)}: {told.fault or told.meaning}"
    yield from (f"  {label}: {text}" for label, text in told.sums)
    bits = zip(told.bit_names, f"{byte or 0:08b}", strict=False)
    yield "  bits: " + ", ".join(f"{name} {bit}" for name, bit in bits if name != "-")
    if told.neighbours:
        yield "  neighbours: " + ", ".join(
            f"{near - offset:+} {hex_byte(snapshot.byte(near))}" for near in told.neighbours
        )
    yield f"  {told.reason.label}: {told.reason.text}"
