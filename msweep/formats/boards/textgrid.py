"""Read a board or a position from rows of text, in any spelling. `grids` has the steps."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise

from msweep.engine.cells import MAX_WIDTH
from msweep.formats.boards.grids import layouts
from msweep.formats.boards.grids.blocks import RowBlock, blocks_in, without_strays
from msweep.formats.boards.grids.cells import Grid
from msweep.formats.boards.grids.gaps import joined, split_at_gaps, with_blank_lines
from msweep.formats.boards.grids.lines import LineScanner, TextLine, width_of
from msweep.formats.boards.grids.outcome import document_of
from msweep.formats.boards.grids.reading import Fit, Reading, choose
from msweep.formats.boards.grids.spellings import LONG_CELLS, NUMBERS, OWN_POSITION, Meaning
from msweep.formats.document import Document, Excerpt, InputFile, SeenPosition
from msweep.formats.errors import BadFileError

MAX_GRIDS = 1000
_BLOCKS_TO_TRY = 20
_SAMPLE_LINES = 100
_RING = r"10101010|0x10,|10\W{1,2}(?:0x)?10\W{1,2}(?:0x)?10"  # A hex dump shows a field's border so.
_TEN_BESIDE_A_NUMBER = r"\b(?:10[ ,;\t]+[1-8]|[1-8][ ,;\t]+10)\b"  # In a grid, 10 can mean covered.
# The spaces in `*1  1*` or `11 1` are no mere gaps, so an error should speak of them as cells.
_UNEVEN_SPACES = r"\S  +\S|\S\S \S|\S \S\S"


class _BlockReader:
    """Tries the layouts of each block against the spellings, until the numbers agree."""

    def __init__(self, file: InputFile, scanner: LineScanner) -> None:
        self._file = file
        self._scanner = scanner

    def document(self, block: RowBlock) -> Document:
        reading = self._best(block.rows)
        notes, total = [*self._scanner.notes, *block.notes], block.total
        if total and not block.has_size_line:
            # Programming puzzles put the side of a square grid on that line, where others put the total.
            if total == len(reading.rows) == len(reading.rows[0]):
                notes.append(
                    f"The {total} above the grid may be its size. If not, solve with --mines {total}."
                )
                total = None
            else:
                notes.append(f"The {total} above the grid is taken for the number of mines.")
        return document_of(reading, self._file.prefer_position, notes, total)

    def split(self, block: RowBlock) -> list[RowBlock]:
        """A gap parts two grids, unless it is a row of spaces, or the numbers reach across it."""
        pieces = split_at_gaps(block, self._scanner.text)
        if pieces == [block] or ((spaced := self._spaced(block.rows)) and spaced.fit):
            return [block]
        if len(pieces) > 1 and min(map(self.fit, pieces[:2])) < self.fit(block):
            return [joined(block)]
        return pieces

    def fit(self, block: RowBlock) -> Fit:
        try:
            return self._best(block.rows).fit
        except BadFileError:
            return Fit.NONE

    def _best(self, rows: list[TextLine]) -> Reading:
        """Spaces are cells if that gives a grid whose numbers agree, unless they are plainly indentation."""
        errors: list[BadFileError] = []
        spaced = self._spaced(rows)
        squeezed = self._first_fit(layouts.squeezed(rows, self._file.legend), errors)
        if spaced and spaced.fit:
            if " " in self._file.legend or not (squeezed and _is_merely_indented(squeezed)):
                return spaced
            squeezed.grid.notes += ("Spaces are not taken for cells; if they are, add --legend zero=space.",)
        if squeezed:
            return squeezed
        if spaced and any(re.search(_UNEVEN_SPACES, row.text) for row in rows):
            return spaced
        raise errors[0]

    def _spaced(self, rows: list[TextLine]) -> Reading | None:
        return self._first_fit(
            layouts.spaced(with_blank_lines(rows, self._scanner.text), self._file.legend), []
        )

    def _first_fit(self, grids: Iterator[Grid], errors: list[BadFileError]) -> Reading | None:
        """Return the first reading whose numbers agree, or else the first. Add refusals to `errors`."""
        near_miss = None
        for grid in grids:
            try:
                reading = choose(grid, self._file.legend, self._file.prefer_position)
            except BadFileError as error:
                errors.append(error)
                continue
            if reading.fit:
                return reading
            near_miss = near_miss or reading
        return near_miss


def _is_merely_indented(reading: Reading) -> bool:
    """Tell whether the rows line up, and have either another zero than a space or msweep's spelling."""
    indents = {len(line.text) - len(line.text.lstrip()) for line in reading.grid.lines}
    meanings = reading.spelling.meanings
    needs_no_spaces = Meaning.ZERO in meanings.values() or ("." in meanings and not reading.foreign())
    return bool(reading.fit) and not reading.doubt and len(indents) == 1 and needs_no_spaces


def resembles(text: str) -> bool:
    """Tell whether the text begins with rows of cells beyond doubt. A hex dump can look much the same."""
    scanner = LineScanner(text)
    try:
        sample = list(islice(scanner.lines(with_hashed=False), _SAMPLE_LINES))
    except BadFileError:
        return False
    rows = [line for line in sample if _is_plain_row(line.text, scanner)]
    has_pair = any(
        below.number == above.number + 1 and width_of(above.text) == width_of(below.text) > 1
        for above, below in pairwise(rows)
    )
    if not rows or not (has_pair or len(rows) * 2 >= len(sample)):
        return False
    is_array = any(re.search(r"^\s*[\[{]|[\[{]\s*$|vec!", line.text) for line in sample)
    # A game ID such as `9x9n10#123`, or a date above a code, has only cell characters too.
    is_lone_code = len(rows) == 1 and not set(rows[0].text).isdisjoint("#/")
    is_dump = re.search(_RING, text) and not any(re.search(_TEN_BESIDE_A_NUMBER, row.text) for row in rows)
    return not (is_array or is_lone_code or is_dump)


def _is_plain_row(line: str, scanner: LineScanner) -> bool:
    words = [LONG_CELLS.get(word, word) for word in line.replace("|", " ").replace(",", " ").split()]
    is_even = len(words) == 1 or sum(len(word) > 1 for word in words) * 2 < len(words)
    return is_even and len("".join(words).replace(";", "")) <= MAX_WIDTH + 4 and scanner.is_cells(line)


def might_be(text: str) -> bool:
    """Tell whether a text that is in no other format has a line that could be a row, however far down."""
    scanner = LineScanner(text)
    lines = (line.text for line in scanner.lines(with_hashed=False))
    try:
        has_row = any(not scanner.has_word(line) and not scanner.is_prose(line) for line in lines)
    except BadFileError:
        return True  # A row is too long, and `read` will say so.
    return has_row or "\n#" in scanner.text.replace(" ", "")


def read(file: InputFile) -> Document:
    scanner = LineScanner(file.text, file.legend)
    reader = _BlockReader(file, scanner)
    blocks = without_strays(list(islice(blocks_in(scanner), MAX_GRIDS + 1)))
    blocks = [piece for block in blocks for piece in reader.split(block)]
    if not blocks:
        raise BadFileError("there are no rows: write one row a line, one character a cell")
    if len(blocks) > MAX_GRIDS:
        raise BadFileError(f"it has more than {MAX_GRIDS} grids, which is the limit")
    if len(blocks) > 2 and not blocks[0].has_size_line:
        _refuse_scraps(blocks[:_BLOCKS_TO_TRY], reader)
    return Document.of_parts(
        [
            Excerpt(f"lines {each.rows[0].number} to {each.rows[-1].number}", partial(reader.document, each))
            for each in blocks
        ]
    )


def _refuse_scraps(blocks: list[RowBlock], reader: _BlockReader) -> None:
    """A damaged file of another kind can have lines of cell characters, which are not worth choosing from."""
    faulty = [block for block in blocks if not reader.fit(block)]
    if len(faulty) * 2 > len(blocks):
        raise BadFileError(
            f"line {faulty[0].rows[0].number}: there are only scraps of a grid, with other text between; "
            "write one row a line, with nothing in between"
        )


def read_rows(rows: list[str], file: InputFile) -> Document:
    """Read rows whose ends are known, as in an array of strings. Messages count them as lines."""
    lines = [TextLine(number, f"|{row}|") for number, row in enumerate(rows, 1)]
    return _BlockReader(file, LineScanner("")).document(RowBlock(lines))


def read_own_position(grid: Grid, total: int | None) -> Document:
    """Read a position that msweep printed, exactly as it stands, even if it is impossible."""
    grid.check({*NUMBERS, *OWN_POSITION.meanings})
    rows = [row.replace("f", "F") for row in grid.rows]
    return Document("position", [], position=SeenPosition(rows, total, grid.notes))


def read_grid(grid: Grid, file: InputFile) -> Document:
    """Read a grid that is already cut into cells."""
    return document_of(choose(grid, file.legend, file.prefer_position), file.prefer_position)
