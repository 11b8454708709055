import pytest

from tests.support.programs import clicks_to_win, last_board, report, run, states


@pytest.fixture
def play(tmp_path):
    def play(board, typed, *options):
        (tmp_path / "board").write_text(board)
        done = run("play", "--board", tmp_path / "board", *options, typed=typed)
        assert done.returncode == 0
        return done.out

    return play


def test_a_game_won_with_the_inspectors_mines():
    run("play", "--seed", 4, typed="5 5\n")
    moves = "".join(f"{x} {y}\n" for x, y in clicks_to_win(report("inspect"), (5, 5)))
    out = run("play", "--seed", 4, typed=f"5 5\n{moves}q\n").out
    assert states(out)[:2] + states(out)[-1:] == ["ready", "playing", "won"]
    assert "3BV/s" in out
    assert "efficiency" in out


def test_the_lines_of_the_contract(play):
    out = play(".*..\n.*.R", "0 0\n1,0 FLAG and more words\n2 1 ?\n")
    assert out.split("> Move:\n")[-2].startswith(
        "# state: playing  flags: 2  time: 0\n#   0 1 2 3\n0 | 2 F . . | 0\n1 | . . ? . | 1\n"
    )


def test_a_hit_hides_the_other_mines_until_the_player_gives_up(play):
    typed = "0 0\n2 0 f\n1 0\n4 0\n"
    assert last_board(play(".*.*R.", typed)) == ["1@F..."]
    out = play(".*.*R.", typed + "z\n1 0\n\n")
    assert states(out)[-4:] == ["hit", "playing", "hit", "lost"]
    assert last_board(out) == ["1@X*R."]


def test_a_wrong_flag_is_blamed(play):
    assert "A flag was wrong" in play("*...", "1 0\n2 0 f\n1 0\n", "--rules", "classic")


def test_pause_hides_the_board_and_takes_no_moves(play):
    before, paused, refused, resumed, _ = play(".*..", "0 0\np\n2 0\np\n").split("\n> ")[1:]
    assert "|" not in paused + refused
    assert "\n! The game is paused" in refused
    assert last_board(resumed) == last_board(before)


def test_after_the_end_a_blank_starts_over_and_q_leaves(play):
    assert states(play("*..", "0 0\n\nq\n2 0\n", "--rules", "classic")) == ["ready", "lost", "ready"]


MISTAKES = {
    b"20 0": "x 20 is out of range: use 0 to 19",
    b"0 10": "y 10 is out of range: use 0 to 9",
    b"-1 0": "x -1 is out of range",
    b"3": "missing row",
    b"1.5 2": "'1.5' is not a number",
    "² 2".encode(): "'²' is not a number",
    "1 ٣".encode(): "is not a number",
    b"1_0 2": "is not a number",
    b"9" * 5000 + b" 1": "x is out of range",
    b"1 1 g": "unknown action 'g'",
    b"dance": "unknown option 'dance'",
    b"\x1b[2J\x07\x00": r"unknown option '\x1b[2j\x07\x00'",
    b"\xff\xfe 1": r"unknown option '\xff\xfe'",
    b"z": "nothing to undo",
    b"1 1" + b" " * 100_000 + b"f": "too long",
}


def test_each_mistake_has_its_own_error_and_changes_nothing():
    out = run("play", "--seed", 1, typed=b"\n".join([b"5 5", *MISTAKES, b""])).out
    errors = [line for line in out.splitlines() if line.startswith("!")]
    for error, expected in zip(errors, MISTAKES.values(), strict=True):
        assert expected.lower() in error.lower()
    after = report("inspect")
    run("play", "--seed", 1, typed="5 5\n")
    assert after == report("inspect")


def test_every_line_of_the_menus_starts_with_its_kind():
    out = run(typed="s\n\nm\n\nr\n\ng\n\nh\n\no\nt\n\nk\n\n\n?\n\nc\nl\nx\nq\n").out
    assert {line[0] for line in out.splitlines()} == set("#>!")
