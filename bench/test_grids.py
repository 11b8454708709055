"""Text grids among a million comments, beside the first release; and how reading grows with a grid."""

import pytest

from bench.programs import RELEASE, ROOT, python
from msweep.formats import detect

BOARD = "*...\n....\n..*.\n"
ROW = "..*." * 7 + ".."
COMMENTS = {"# comment": "# comment\n", "numbered, with CRLF": "# this is comment {}\r\n"}


@pytest.mark.parametrize("kind", COMMENTS)
def test_a_board_and_1_mi_comment_lines(kind, tmp_path, release, note):
    with open(path := tmp_path / "board.txt", "w", newline="") as file:
        file.write(BOARD)  # first, since the release looks for rows in 64 KiB only
        file.writelines(map(COMMENTS[kind].format, range(1 << 20)))
    for who, source, rounds in (("msweep", ROOT, 3), (RELEASE, release, 2)):
        runs = [python(["-m", "msweep", "inspect", path], tmp_path, source=source) for _ in range(rounds)]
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
