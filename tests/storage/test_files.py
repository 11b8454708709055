import platformdirs
import pytest

from msweep.storage.files import data_path


@pytest.mark.parametrize("xdg", ["", " ", "/somewhere/else", "relative"])
def test_the_data_folder_is_the_platforms(monkeypatch, tmp_path, xdg):
    monkeypatch.delenv("MSWEEP_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", xdg)
    assert data_path() == platformdirs.user_data_dir("msweep", appauthor=False)
