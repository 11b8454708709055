import pytest
from hypothesis import given
from hypothesis import strategies as st

from msweep.engine.levels import LEVELS
from msweep.storage.connection import Bests
from msweep.tui.drawing.layout import Size, lay_out, least_size
from tests.support.frames import at_the_menu, playing


@pytest.mark.parametrize(
    ("window", "level", "zoom"), [((56, 210), "medium", 4), ((56, 210), "expert", 3), ((24, 80), "easy", 2)]
)
def test_the_largest_tiles_that_fit(window, level, zoom):
    with playing(level=level, rows=window[0], columns=window[1]) as frames:
        assert frames.zoom == zoom


@pytest.mark.parametrize("rows", [23, 24])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_fits_80x23_with_its_whole_header(level, rows):
    with playing(level=level, rows=rows) as frames:
        frames.app.page.title, frames.app.page.bests = f"{level}, no guess", Bests(123_456)
        frames.wait(0)
        for part in (f"{level}, no guess ▼", "🚩", "🙂", "⏰", "best 123.4", "dig  flag", "o odds"):
            frames.expect(part)
        assert "rows" not in frames.text


@given(
    st.data(),
    st.integers(1, 120),
    st.integers(1, 30),
    st.sampled_from([None, 1, 2, 3, 4]),
    st.integers(0, 150),
)
def test_the_parts_stay_in_the_window_and_a_cell_is_where_it_is_clicked(data, height, width, zoom, scroll):
    least = least_size(board := Size(height, width))
    window = Size(data.draw(st.integers(least.height, 120)), data.draw(st.integers(least.width, 420)))
    layout = lay_out(window, board, zoom, scroll)
    parts = layout.header, layout.frame, layout.notes
    assert all(box.top >= 0 and box.bottom < window.height for box in parts)
    assert all(box.left >= 0 and box.right <= window.width for box in parts)
    assert layout.header.bottom < layout.frame.top
    assert (
        layout.header.right < layout.notes.left
        if layout.has_panel
        else layout.frame.bottom < layout.notes.top
    )
    cell = data.draw(st.integers(0, width - 1)), data.draw(st.sampled_from(layout.rows))
    box = layout.box_of(cell)
    assert layout.cell_at(box.top, box.left) == layout.cell_at(box.bottom, box.right - 1) == cell
    assert layout.cell_at(box.top, layout.tiles.right) is layout.cell_at(layout.frame.top, box.left) is None


def test_plus_and_minus_zoom_and_the_fitting_zoom_follows_the_window():
    with playing(level="easy") as frames:
        frames.send("-")
        assert frames.zoom == 1
        frames.resize(56, 210)
        assert frames.zoom == 1
        frames.resize(24, 80)
        frames.send("++")
        assert frames.zoom == 3
        frames.expect("rows 0-4")
        frames.send("+")
        frames.expect("need a larger window")
        frames.send("-")
        frames.resize(56, 210)
        assert frames.zoom == 4


def test_the_zoom_option_is_remembered():
    with at_the_menu() as frames:
        frames.type("o\rz\r2")
    with playing(rows=56, columns=210) as frames:
        assert frames.zoom == 2


@pytest.mark.parametrize("window", [(23, 80), (24, 80), (35, 120), (56, 210)])
def test_the_sign_stays_put_from_the_title_to_the_menus(window):
    with playing() as frames:
        frames.type("3 3")  # so that the menu has its every option
    with at_the_menu(greet=True, rows=window[0], columns=window[1]) as frames:
        places = set()
        for keys, text in (("\r", "Laying"), ("\r", "continue"), ("s\r", "easy"), ("\x1b", "Main menu")):
            frames.send(keys)
            frames.expect(text)
            places.add(frames.place_of_text("██"))
        assert len(places) == 1
