"""A command has one letter, on any keyboard and with any focus."""

import pytest

from msweep import State
from tests.support.frames import at_the_menu, playing
from tests.support.player import DOWN, UP
from tests.support.programs import run


def test_the_buttons_show_the_same_letters_whatever_has_the_focus():
    with playing(rows=30, columns=120) as frames:
        for act in (lambda: None, lambda: frames.send(UP), lambda: frames.click(*frames.place_of(3, 3))):
            act()
            frames.expect("(?s)i hint.*o odds.*p pause.*d give up.*s level")


@pytest.mark.parametrize("line", ["i", "I", "h", "H", "hint", "ш"])
def test_the_hint_can_be_typed_in_every_way(line):
    with playing() as frames:
        frames.type(f"3 3\r{line}")
        assert frames.app.page.session.helped
    assert "! " not in run("play", "--seed", 1, typed=f"3 3\n{line}\n").out


def test_a_bound_key_can_be_typed_unless_its_letter_has_always_meant_something_else():
    with playing(keys={"odds": "y", "restart": "u", "pause": "r"}, columns=120) as frames:
        frames.expect("(?s)y odds.*P pause")
        frames.type("3 3\ry")
        assert frames.app.page.odds
        frames.type("r")
        assert frames.game.state is State.READY


@pytest.mark.parametrize("keys", ["HHJKLJ ", "рролдо ", "РРОЛДО "])
def test_the_cursor_moves_with_caps_lock_and_on_the_russian_layout(keys):
    with playing() as frames:
        frames.send(UP + DOWN + keys)
        assert (frames.app.page.last.cell, frames.app.page.session.helped) == ((9, 6), False)


def test_typed_letters_and_answers_work_by_their_place_too():
    with at_the_menu() as frames:
        frames.type("з\r3 3\r19 9 а")
        flags = frames.game.rows()[9][19]
        frames.send(f"{UP}вн")
        assert (flags in "F012345678", frames.game.state) == (True, State.LOST)


def test_a_letter_of_another_script_says_why_it_did_nothing():
    with playing() as frames:
        frames.send(f"{UP}λ")
        frames.expect("'λ' does nothing: letter keys need a Latin or Russian layout")


def test_the_list_in_the_header_switches_the_rules_and_no_guess():
    with playing(level="easy") as frames:
        frames.type("s")
        frames.click_text("modern")
        frames.expect("12x6, 10 mines, modern rules")
        frames.wait(1)
        frames.click_text("easy ▼")
        frames.click_text("no-guess")
        setup, settings = frames.app.page.session.setup, frames.app.settings
        assert (setup.rules.name, setup.no_guess, frames.app.page.session.level_name) == (
            "modern",
            True,
            "easy",
        )
        assert (settings.rules.name, settings.no_guess) == ("modern", True)


def test_plain_mode_has_the_same_list():
    out = run("play", typed="s\nexpert\ns\nmodern\n").out
    assert "New game: 30x16, 99 mines, modern rules." in out


def test_the_rules_keep_their_letters_in_the_menu():
    with at_the_menu() as frames:
        for letter, rules in (("m", "macgrid"), ("g", "modern"), ("c", "classic")):
            frames.type(f"g\r{letter}")
            assert frames.app.settings.rules.name == rules
