"""Find fields in a stream of any length, in constant memory."""

from collections.abc import Callable, Iterator

from msweep.engine.cells import STRIDE
from msweep.engine.levels import WIDTHS
from msweep.formats.dumps.memory import Finding, Memory
from msweep.formats.dumps.ring import find_fields

CHUNK_BYTES = 1 << 20  # A chunk stays in the processor's cache between the read and the search.
MAX_ROWS = 255
_MARGIN = (MAX_ROWS + 4) * STRIDE


def scan(read_into: Callable[[memoryview], int], address: int = 0) -> Iterator[Finding]:
    """Yield the fields that are at least 6 wide and at most MAX_ROWS high.

    `read_into` fills a buffer as a file's `readinto` does, and returns 0 at the end of the stream.
    """
    window = bytearray(CHUNK_BYTES)
    space = memoryview(window)
    filled = own_from = 0
    while True:
        while filled < len(window) and (count := read_into(space[filled:])):
            filled += count
        at_end = filled < len(window)
        # The windows overlap. Each reports only the fields that begin well inside it, so none is cut in two.
        own_to = filled if at_end else filled - _MARGIN
        for finding in find_fields(Memory(window[:filled] if at_end else window, address), WIDTHS[0]):
            offset = finding.memory.address - address
            if (offset >= own_from or not own_from) and offset < own_to and finding.field.height <= MAX_ROWS:
                yield finding
        if at_end:
            return
        window[: 2 * _MARGIN] = window[-2 * _MARGIN :]
        address += filled - 2 * _MARGIN
        filled, own_from = 2 * _MARGIN, _MARGIN
