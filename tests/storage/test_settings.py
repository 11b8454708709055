import pytest

from msweep.storage.settings import DEFAULTS, Settings


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.ini"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_as_a_person_might_edit_it(file, encoding):
    file.write_bytes("version = 1\r\n\r\n# mine\r\n THEME= Mono # quiet\r\nsize = 9 x 9\r\n".encode(encoding))
    settings = Settings()
    assert (settings["theme"], settings["size"], settings.warnings) == ("mono", "9 x 9", [])
    assert settings.change({"glyphs": "ascii"}) == []
    assert "# mine\n THEME= Mono # quiet\n" in file.read_text()
    assert Settings()["glyphs"] == "ascii"


@pytest.mark.parametrize(
    "line",
    [
        "theme = pink",
        "them = mono",
        "what?",
        "size = 99x99",
        "mines = 900",
        "key.flag = h",
        "version = 2",
        "\x1b[2J",
    ],
)
def test_a_bad_line_is_named_and_the_file_left_alone(file, line):
    file.write_text(text := f"glyphs = ascii\n\n{line}\n")
    settings = Settings()
    assert "line 3" in settings.warnings[0]
    assert settings.warnings[0].isprintable()
    assert {name: settings[name] for name in DEFAULTS} == DEFAULTS | {"glyphs": "ascii"}
    assert "this run only" in settings.change({"theme": "mono"})[0]
    assert (settings["theme"], file.read_text()) == ("mono", text)


def test_two_keys_can_be_swapped_in_the_file(file):
    file.write_text("key.flag = m\nkey.question = f\n")
    assert (Settings()["key.flag"], Settings().warnings) == ("m", [])


def test_two_games_keep_each_others_changes():
    one, other = Settings(), Settings()
    one.change({"theme": "mono"}), other.change({"rules": "classic"})
    assert (Settings()["theme"], Settings()["rules"]) == ("mono", "classic")


def test_an_override_is_not_remembered():
    settings = Settings()
    settings.override("theme", "mono")
    settings.change({"rules": "classic"})
    assert Settings()["theme"] == "google"


def test_a_huge_file_is_refused(file):
    file.write_bytes(b"#" * 70_000)
    assert "64 KiB" in Settings().warnings[0]
