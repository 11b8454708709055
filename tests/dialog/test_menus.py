import pytest

from msweep.dialog.app import App
from msweep.dialog.menus.main import MainMenu
from msweep.dialog.review.replay import ReplayPage
from msweep.storage.settings_text import spelled
from tests.support.games import random_recording


def after(*lines):
    app = App()
    app.open(MainMenu(app))
    for line in lines:
        app.submit(line)
    return app


@pytest.mark.parametrize(
    ("lines", "level"),
    [
        ("s|e", (12, 6, 10, 1)),
        ("SIZE and more|Expert", (30, 16, 99, 7)),
        ("s|30, 20", (30, 20, 105, 7)),
        ("s|h|s|10 10", (10, 10, 21, 1)),
        ("r|m|s|30 20", (30, 20, 105, 15)),
        ("r|5|s|10 10", (10, 10, 18, 2)),
        ("m|80|s|6 7", (6, 7, 16, 1)),
        ("m|l", (20, 10, 24, 1)),
        ("m|heavy", (20, 10, 42, 3)),
        ("r|n", (20, 10, 35, 0)),
        ("g|classic", (20, 10, 35, 0)),
        ("g|c|g|r", (20, 10, 35, 2)),
        ("n", (20, 10, 35, 0)),
        ("s||m||r|", (20, 10, 35, 2)),
    ],
)
def test_choices_set_the_next_game_and_are_remembered(lines, level):
    app = after(*lines.split("|"), "p")
    assert app.page.game.level == level
    app.close()
    assert App().settings.level == level


def test_a_custom_size_says_what_the_counts_became():
    assert str(after("s", "30 20").messages[0]) == "# Now 30x20, 105 mines, 7 rewind mines."


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ("x", "Unknown option 'x'"),
        ("s|10", "Missing height"),
        ("s|10 ten", "'ten' is not a number"),
        ("s|31 10", "6 to 30"),
        ("m|81", "10 to 80"),
        ("r|-1", "0 to 5"),
        ("g|c|r|m", "no rewind mines"),
        ("o|k|flag", "Missing key"),
        ("o|k|flag h", "already the key for left"),
        ("o|k|flag 3", "not a digit"),
        ("c", "no unfinished game"),
        ("l", "no game to replay"),
    ],
)
def test_a_mistake_is_named_and_the_same_page_asks_again(lines, error):
    *good, bad = lines.split("|")
    app = after(*good)
    page, level = app.page, app.settings.level
    app.submit(bad)
    assert [line.kind for line in app.messages] == ["!"]
    assert error in app.messages[0].text
    assert (app.page, app.settings.level) == (page, level)


def test_options_are_remembered():
    after("o", "t", "contrast", "g", "a", "a", "k", "flag g")
    settings = App().settings
    assert [spelled(settings)[name] for name in ("theme", "glyphs", "animations", "key.flag")] == [
        "contrast",
        "ascii",
        "off",
        "g",
    ]


def test_playback_steps_seeks_and_keeps_its_speed():
    recording = random_recording(3, "rewind", rewinds=2)
    page = ReplayPage(App(), recording, speed=4)
    page.advance(recording.time_ms / 8)
    assert (page.time_ms, page.playing) == (recording.time_ms / 2, True)
    made, board = page.steps_made, bytes(page.game.field.cells)
    assert made == sum(step.time_ms <= page.time_ms for step in recording.steps)
    page.step(2), page.step(-2), page.advance(10**9)
    assert (page.steps_made, page.game.field.cells, page.playing) == (made, board, False)
    page.toggle(), page.advance(10**9)
    assert (page.at_end, page.game.field.cells) == (True, recording.run().field.cells)
    page.toggle()
    assert (page.steps_made, page.playing) == (0, True)
