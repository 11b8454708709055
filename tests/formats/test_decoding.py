"""Text as editors and shells save it."""

import pytest

from msweep.formats import detect
from msweep.formats.decoding import decode
from msweep.formats.errors import BadFileError

WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
ROWS = ["01..", "12F.", "...."]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
def test_unicode_reads_with_or_without_a_mark(encoding, mark):
    """`json.detect_encoding` is undocumented, so this notices if a new Python changes it."""
    text = "# Jää 王 💣\r\n01..\r\n"
    assert decode((mark + text).encode(encoding)) == text


def test_a_byte_that_is_no_utf_8_spoils_only_itself():
    assert decode("café 1.".encode("cp1252")) == "caf\ufffd 1."


@pytest.mark.parametrize(
    "title",
    ["Bär 1", "Démineur", "Été", "Jää", "Grille n°1", "Größe 4", "Niveau élevé", "déjà vu", "ÉTÉ", "à 5"],
)
def test_a_windows_1252_accent_in_a_title_does_no_harm(title):
    rows = "\r\n".join(ROWS)
    for text in (f"{title}\r\n{rows}", f"{rows}\r\n{title}", f"# {title}\r\n{rows} # {title}"):
        assert detect.read(text.encode("cp1252"), prefer_position=True).position.rows == ROWS


def test_a_windows_1252_cell_is_refused_with_the_way_out():
    with pytest.raises(BadFileError, match=r"line 1, column 3: .* save the file as UTF-8"):
        detect.read("01··\n12··\n····".encode("cp1252"))
