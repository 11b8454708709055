"""Check the board that a file declares, and build it."""

from msweep.engine.cells import MAX_WIDTH, MINE, Cell
from msweep.engine.field import Field
from msweep.formats.errors import BadFileError


def check_size(kind: str, width: int, height: int, mines: int = 0, max_height: int = 255) -> None:
    """Refuse impossible figures in a header, before anything is built from them."""
    if width > MAX_WIDTH:
        raise BadFileError(
            f"this {kind} has a width of {width}, and msweep holds boards up to {MAX_WIDTH} wide"
        )
    if height > max_height:
        raise BadFileError(f"this {kind} has a height of {height}, over the limit of {max_height}")
    if width < 1 or height < 1:
        raise BadFileError(f"this {kind} declares a board of {width}x{height}, which has no cells")
    if not 0 <= mines <= width * height:
        raise BadFileError(f"this {kind} declares {mines} mines on a board of {width * height} cells")


def check_length(kind: str, digits: str, needed: int) -> None:
    if len(digits) != needed:
        fault = "cut short" if len(digits) < needed else "too long"
        raise BadFileError(
            f"this {kind} is {fault}: it has {len(digits)} digits, and its board needs {needed}"
        )


def check_mine_count(kind: str, field: Field, mines: int) -> None:
    if (found := field.count(MINE)) != mines:
        raise BadFileError(f"this {kind} declares {mines} mines, but its board has {found}: copy it again")


def field_of_cells(kind: str, width: int, height: int, mines: list[Cell]) -> Field:
    check_size(kind, width, height, len(mines))
    for x, y in mines:
        if not (0 <= x < width and 0 <= y < height):
            raise BadFileError(
                f"this {kind} has a mine at ({x}, {y}), off its {width}x{height} board: copy it again"
            )
    return Field.from_mines(width, height, mines)


def field_of_bits(kind: str, width: int, height: int, bits: str) -> Field:
    """Build a field from a `1` for each mine, in reading order. The bits may be filled up with zeros."""
    if "1" in bits[width * height :]:
        raise BadFileError(
            f"this {kind} has a mine past the end of its {width}x{height} board: copy it again"
        )
    return Field.from_mines(
        width, height, [(index % width, index // width) for index, bit in enumerate(bits) if bit == "1"]
    )


def bits_of(data: bytes) -> str:
    return "".join(f"{byte:08b}" for byte in data)
