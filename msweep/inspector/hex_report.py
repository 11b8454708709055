"""The field's bytes as a hex dump, which the readers of dumps take back."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msweep.engine.cells import STRIDE, cell_at
from msweep.inspector import report
from msweep.inspector.snapshot import ByteKind, Snapshot
from msweep.inspector.story import hex_byte

# Colours some text as a byte of this kind, on this square of the chequer, changed or not.
Painter = Callable[[str, ByteKind, int, bool], str]

_MSWEEP_KEY = "# 80 mine  20 rewind  40 open  10 border  02 question  01 flag"
_WINMINE_KEY = "# 80 mine  4n open, showing n  10 border  0F covered  0E flag  0D question"
_OFFSET_DIGITS = 6  # Enough for the tallest field.


class _Form(NamedTuple):
    line_bytes: int
    group_bytes: int  # A space stands before each group. Between single bytes, brackets mark the changes.
    base: int  # What is added to the offsets at the start of each line.
    digits: int
    colon: str = ":"

    def column_of(self, place: int) -> int:
        """Return where the byte at this place in a line begins."""
        return self.digits + len(self.colon) + 2 * place + place // self.group_bytes + 1

    @property
    def width(self) -> int:
        return self.column_of(self.line_bytes - 1) + 2 + (self.group_bytes == 1)


def for_pipe(snapshot: Snapshot) -> list[str]:
    """Give each row two lines of 16 bytes. Scripts read this, so it stays as it was released."""
    return [
        *report.wrapped("#", report.title(snapshot)),
        *_rows(snapshot, _two_lines(snapshot), None, report.COLUMNS),
        _plain_key(snapshot),
        *report.cell_lists(snapshot, "in brackets"),
        *(report.write_lines(snapshot) if snapshot.progress else ()),
        *_remarks(snapshot),
    ]


def for_terminal(snapshot: Snapshot, columns: int, paint: Painter | None) -> list[str]:
    """Give each row one line, as roomy a one as `columns` allows."""
    forms = (form for form in _one_line_forms(snapshot, paint is not None) if form.width <= columns)
    form = next(forms, _two_lines(snapshot))
    start = f"0x{snapshot.memory.address:08X} + " if snapshot.memory.address else ""
    lines = report.wrapped("#", report.title(snapshot))
    lines += _rows(snapshot, form, paint, columns)
    lines += _painted_key(snapshot, paint) if paint else [_plain_key(snapshot)]
    lines.append(f"# Cell (x, y) is the byte at {start}(y + 1) * {STRIDE} + x + 1.")
    if words := snapshot.header_words():
        lines.append("# The header before the ring says: mines {}, width {}, height {}.".format(*words))
    lines += report.cell_lists(
        snapshot, "in brackets" if form.group_bytes == 1 else "lit" if paint else "by cell"
    )
    return lines + report.write_lines(snapshot) + _remarks(snapshot)


def _two_lines(snapshot: Snapshot) -> _Form:
    memory = snapshot.memory
    return _Form(STRIDE // 2, 1, memory.address, max(4, len(f"{memory.address + len(memory.data):X}")))


def _one_line_forms(snapshot: Snapshot, has_colour: bool) -> Iterator[_Form]:
    spaced = _Form(STRIDE, 1, snapshot.memory.address, snapshot.address_digits)
    yield spaced
    # Without a chequer, spaces must guide the eye. But a reader has to guess the byte order of such short
    # groups, and can be sure of it only in a sound field.
    finding = snapshot.finding
    if not has_colour and finding.complete and not finding.problems and snapshot.memory.known is None:
        for size in (4, 8):
            yield spaced._replace(group_bytes=size)
            yield spaced._replace(group_bytes=size, colon="")
    yield spaced._replace(group_bytes=STRIDE)
    yield _Form(STRIDE, STRIDE, 0, _OFFSET_DIGITS)


def _remarks(snapshot: Snapshot) -> list[str]:
    return [line for mark, text in report.remarks(snapshot) for line in report.wrapped(mark, text)]


def _rows(snapshot: Snapshot, form: _Form, paint: Painter | None, columns: int) -> list[str]:
    field = snapshot.field
    firsts = range(0, min(STRIDE, field.width + 1), form.line_bytes)
    lines = [_column_labels(form, first, field.width) for first in firsts]
    label = " row {}" if form.line_bytes < STRIDE else " y={}" if form.group_bytes == 1 else "  y={}"
    has_labels = form.line_bytes < STRIDE or form.width + len(label.format(field.height - 1)) <= columns
    for start in range(0, len(snapshot.memory.data), form.line_bytes):
        line = f"{form.base + start:0{form.digits}X}{form.colon}{_bytes(snapshot, form, start, paint)}"
        y = start // STRIDE - 1
        if has_labels and start % STRIDE == 0 and 0 <= y < field.height:
            line += label.format(y)
        lines.append(line.rstrip())
    return lines


def _column_labels(form: _Form, first: int, width: int) -> str:
    """Number the cells of a line that begins at byte `first` of its row. Without spaces, skip every other."""
    line = "#"
    for place in range(form.line_bytes):
        x = first + place - 1
        if 0 <= x < width and (form.group_bytes == 1 or x % 2 == 0):
            line = f"{line:{form.column_of(place)}}{x:2}"
    return line


#    10 40[41 41]0F     Brackets take the place of the spaces around bytes that have changed.
def _bytes(snapshot: Snapshot, form: _Form, start: int, paint: Painter | None) -> str:
    text, in_brackets = "", False
    for offset in range(start, start + form.line_bytes):
        is_changed, before = offset in snapshot.old_bytes, "" if offset % form.group_bytes else " "
        if form.group_bytes == 1 and is_changed != in_brackets:
            before, in_brackets = "[" if is_changed else "]", is_changed
        digits = hex_byte(snapshot.memory.byte(offset))
        if paint is None:
            text += before + digits
        else:
            outside = before if offset == start else ""
            square = sum(cell_at(offset)) % 2
            text += outside + paint(
                before.removeprefix(outside) + digits, snapshot.kind(offset), square, is_changed
            )
    return text + ("]" if in_brackets else " " if form.group_bytes == 1 else "")


def _plain_key(snapshot: Snapshot) -> str:
    return _WINMINE_KEY if snapshot.finding.winmine else _MSWEEP_KEY


def _painted_key(snapshot: Snapshot, paint: Painter) -> list[str]:
    lines, used = ["#"], 0
    for kind, sample in snapshot.key.items():
        size = len(f"  {sample} {kind.value}")
        if used + size > report.COLUMNS:
            lines, used = [*lines, "#"], 0
        lines[-1] += f"{'  ' if used else ' '}{paint(sample, kind, 0, False)} {kind.value}"
        used += size
    return lines
