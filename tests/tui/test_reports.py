"""Asking the terminal how wide its characters are, and keeping its reports out of the shell."""

import sys
from unicodedata import east_asian_width

import pytest

from tests.support.player import RIGHT_BUTTON
from tests.support.programs import report
from tests.support.terminal import Terminal, in_play, msweep, needs_terminfo

QUERY, MOUSE_OFF = b"\x1b[6n", b"\x1b[?1000l"
WIDE, NARROW = "\x1b[2;3R", "\x1b[2;2R"
KITTY = "\x1bP>|kitty(0.26.5)\x1b\\"
HOVER = "\x1b[<35;9;9M"


def ambiguous_in(text):
    return {char for char in text if east_asian_width(char) == "A"}


@pytest.mark.parametrize(("zoom", "colours"), [(1, None), (2, "truecolor"), (3, None), (4, "truecolor")])
def test_where_ambiguous_is_wide_none_is_drawn_and_clicks_land(zoom, colours):
    arguments = ["play", "--level", "easy", "--rules", "classic", "--seed", 1, "--zoom", zoom]
    with msweep(*arguments, rows=40, columns=110, COLORTERM=colours) as terminal:
        terminal.answer_queries(wide_ambiguous=True)
        terminal.until(lambda: "Move:" in terminal.text and not ambiguous_in(terminal.text))
        repainted = len(terminal.output)
        assert terminal.zoom == zoom
        terminal.click(*terminal.place_of(11, 5), RIGHT_BUTTON)
        terminal.until(lambda: terminal.cell(11, 5).data == "🚩")
        for keys, sign in (("\t3 3\r", "Opened"), ("?\r", "go to the prompt")):
            terminal.send(keys)
            terminal.expect(sign)
        assert not ambiguous_in(terminal.output[repainted:].decode(errors="ignore"))


def test_the_first_frame_does_not_wait_for_the_answer():
    with in_play() as terminal:
        assert terminal.output.count(QUERY) == 1
        terminal.type(f"3 {NARROW}3")
        terminal.expect("Opened")
        assert "╭" in terminal.text
        terminal.type(f"19 {WIDE}9 f")
        terminal.until(lambda: not ambiguous_in(terminal.text) and terminal.cell(19, 9).data == "🚩")
        assert report("inspect")["flags"] == [[19, 9]]


@pytest.mark.parametrize(("term", "is_asked"), [("linux", True), ("vt100", False)])
def test_the_question_leaves_no_mark_and_is_not_put_where_all_is_ascii(term, is_asked):
    needs_terminfo(term)
    with msweep("play", "--seed", 1, TERM=term) as terminal:
        terminal.answer_queries()
        terminal.expect("Move:")
        terminal.type("3 3")
        terminal.expect("Opened")
        assert (QUERY in terminal.output, "▀" in terminal.text) == (is_asked, False)


def game_then_a_reader():
    # With waits so long that a busy machine cannot outlast them.
    game = "from msweep.tui.terminal import reports as r; r._FIRST_WAIT_SECONDS = r._LATER_WAIT_SECONDS = 20"
    game = [sys.executable, "-c", f"{game}; import msweep.__main__", "play"]
    return Terminal(["sh", "-c", '"$@"; echo finished; read -r line; echo "read <$line>"', "-", *game])


def leave(terminal):
    terminal.type("q")
    terminal.until(lambda: MOUSE_OFF in terminal.output)
    terminal.settle()


def assert_the_reader_gets(terminal, typed, line):
    terminal.expect("finished")
    terminal.type(typed)
    terminal.expect("read <.*>")
    assert f"read <{line}>".encode() in terminal.output  # the screen would hide a report


@pytest.mark.parametrize("name", ["", KITTY])
def test_an_answer_that_comes_after_a_quick_exit_is_not_left_for_the_shell(name):
    with game_then_a_reader() as terminal:
        leave(terminal)
        terminal.send(name + NARROW)
        assert_the_reader_gets(terminal, "ls", "ls")


def test_a_late_answer_about_images_is_not_left_for_the_shell():
    with game_then_a_reader() as terminal:
        terminal.expect("Move:")
        terminal.send(KITTY + NARROW)
        terminal.until(lambda: b"a=q" in terminal.output)
        leave(terminal)
        terminal.send("\x1b_Gi=31;OK\x1b\\\x1b[24;9R")
        assert_the_reader_gets(terminal, "ls", "ls")


def test_keys_typed_during_the_exit_are_left_for_the_shell():
    with game_then_a_reader() as terminal:
        leave(terminal)
        terminal.send("ls")
        assert_the_reader_gets(terminal, " -l", "ls -l")


def test_mouse_reports_on_their_way_are_taken_and_the_keys_after_them_are_not():
    with game_then_a_reader() as terminal:
        terminal.expect("Move:")
        terminal.send(NARROW + HOVER)
        leave(terminal)
        terminal.until(lambda: terminal.output.count(QUERY) == 2)
        terminal.send(f"{HOVER * 50}\x1b[24;9Rls")
        assert_the_reader_gets(terminal, " -l", "ls -l")


def test_text_for_the_clipboard_is_sent_once_and_in_base64():
    script = """if True:
        from msweep.tui.terminal.canvas import Canvas, Charset
        from msweep.tui.terminal.display import Terminal
        terminal = Terminal()
        terminal.start(True)
        for text in (None, "é\\x07", "é\\x07", None, "é\\x07"):
            canvas = Canvas(24, 80, (0, 0, 0), Charset("\\x7f"))
            canvas.clipboard = text
            terminal.show(canvas)
        terminal.console.stop()
    """
    with Terminal([sys.executable, "-c", script]) as terminal:
        assert terminal.finish() == 0
        assert terminal.output.count(b"\x1b]52;c;w6kH\x07") == 2
