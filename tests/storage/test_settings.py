import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from msweep.dialog.commands import DEFAULT_KEYS
from msweep.engine.rules import RULES
from msweep.storage.settings import GlyphSet, Settings, ThemeName
from msweep.storage.settings_file import MAX_BYTES, SettingsFile
from tests.support.programs import ROOT, run


def load():
    return SettingsFile(DEFAULT_KEYS)


def to(**changes):
    return lambda old: old._replace(**changes)


def bind(command, key):
    return lambda old: old._replace(keys={**old.keys, command: key})


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.ini"


def test_version_1_as_the_first_release_wrote_it(file):
    shutil.copy(ROOT / "tests/fixtures/settings-v1.ini", file)
    settings = load()
    values = settings.values
    assert (values.level, values.rules.name, values.theme, settings.warnings) == (
        (30, 16, 99, 0),
        "classic",
        ThemeName.CONTRAST,
        [],
    )
    keys = values.keys_in_force(DEFAULT_KEYS)
    assert (keys["flag"], keys["open"], keys["review"], "try-again" in keys) == ("t", " ", "v", False)
    assert settings.change(to(zoom=2)) == []
    assert load().values == values._replace(zoom=2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_as_a_person_might_edit_it(file, encoding):
    file.write_bytes("version = 1\r\n\r\n# mine\r\n THEME= Mono # quiet\r\nsize = 9 x 9\r\n".encode(encoding))
    settings = load()
    assert (settings.values.theme, settings.values.size, settings.warnings) == (ThemeName.MONO, (9, 9), [])
    assert settings.change(to(glyphs=GlyphSet.ASCII)) == []
    assert "# mine\n THEME= Mono # quiet\nsize = 9 x 9\n" in file.read_text()
    assert load().values.glyphs is GlyphSet.ASCII


@pytest.mark.parametrize(
    "line",
    [
        "theme = pink",
        "them = mono",
        "what?",
        "size = 99x99",
        "mines = 900",
        "zoom = 5",
        "key.flag = h",
        "version = 2",
        "\x1b[2J",
    ],
)
def test_a_bad_line_is_named_and_the_file_left_alone(file, line):
    file.write_text(text := f"glyphs = ascii\n\n{line}\n")
    settings = load()
    assert "line 3" in settings.warnings[0]
    assert settings.warnings[0].isprintable()
    assert settings.values == Settings(glyphs=GlyphSet.ASCII)
    assert "this run only" in settings.change(to(theme=ThemeName.MONO))[0]
    assert (settings.values.theme, file.read_text()) == (ThemeName.MONO, text)


def test_two_keys_can_be_swapped_in_the_file(file):
    file.write_text("key.flag = m\nkey.question = f\n")
    assert (load().values.keys["flag"], load().warnings) == ("m", [])


def test_two_games_keep_each_others_changes():
    one, other = load(), load()
    one.change(to(theme=ThemeName.MONO)), other.change(to(rules=RULES["classic"]))
    assert (load().values.theme, load().values.rules.name) == (ThemeName.MONO, "classic")


def test_games_that_change_them_at_the_same_moment_lose_nothing():
    keys = dict(zip(("flag", "hint", "odds", "undo", "pause", "quit"), "aegnuy", strict=True))
    with ThreadPoolExecutor(len(keys)) as pool:
        assert not any(pool.map(lambda pair: load().change(bind(*pair)), keys.items()))
    assert load().values.keys == keys


@pytest.mark.parametrize(
    ("first", "second"), [(bind("flag", "g"), bind("hint", "g")), (to(size=(6, 6)), to(mines=70))]
)
def test_two_games_never_write_settings_that_clash(first, second):
    one, other = load(), load()
    assert one.change(first) == []
    assert "this run only" in other.change(second)[0]
    assert (load().values, load().warnings, other.values) == (first(Settings()), [], second(Settings()))


def test_an_override_is_not_remembered():
    settings = load()
    settings.values = settings.values._replace(theme=ThemeName.MONO)
    settings.change(to(rules=RULES["classic"]))
    assert load().values.theme is ThemeName.GOOGLE


def test_a_huge_file_is_refused(file):
    file.write_bytes(b"#" * 70_000)
    assert "64 KiB" in load().warnings[0]


def test_a_file_is_never_written_past_its_limit(file):
    file.write_bytes(data := b"#" * (MAX_BYTES - 10))
    assert "64 KiB" in load().change(to(zoom=2))[0]
    assert file.read_bytes() == data


def test_a_fifo_in_its_place_hangs_nothing(file):
    os.mkfifo(file)
    out = run(typed="n\nq\n").out
    assert "Cannot read the settings" in out and "this run only" in out
