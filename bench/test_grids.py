"""Reading a text grid among a million comments, and grids of growing height."""

import pytest

from bench.programs import python
from msweep.formats import detect

BOARD = "*...\n....\n..*.\n"
ROW = "..*." * 7 + ".."
COMMENTS = {"# comment": "# comment\n", "numbered, with CRLF": "# this is comment {}\r\n"}
# The baseline starts Python, and only keeps the lines that are not comments.
LINE_LOOP = "import sys; print([line for line in open(sys.argv[1]) if not line.startswith('#')])"


@pytest.mark.parametrize("kind", COMMENTS)
def test_a_board_and_1_mi_comment_lines(kind, tmp_path, note):
    with open(path := tmp_path / "board.txt", "w", newline="") as file:
        file.writelines(map(COMMENTS[kind].format, range(1 << 20)))
        file.write(BOARD)
    for who, command in (("msweep", ["-m", "msweep", "inspect"]), ("a line loop", ["-c", LINE_LOOP])):
        runs = [python([*command, path], tmp_path) for _ in range(3)]
        _, seconds, megabytes = min(runs, key=lambda run: run[1])
        note("1 Mi comment lines", f"{kind}: inspect, CPU s", who, seconds)
        note("1 Mi comment lines", f"{kind}: peak memory, MB", who, megabytes)


@pytest.mark.parametrize("gap", ["", ","], ids=["bare", "CSV"])
@pytest.mark.parametrize("rows", [1000, 100_000])
def test_a_tall_grid(gap, rows, timed, note):
    data = f"{gap.join(ROW)}\n".encode() * rows
    stats = timed("grid", lambda: detect.read(data))
    note(
        "Reading a grid, µs a row",
        f"{'CSV' if gap else 'bare'}, {rows:,} rows",
        "msweep",
        stats.min * 1e6 / rows,
    )
