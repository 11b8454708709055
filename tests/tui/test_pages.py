"""The table of pages and the table of commands."""

import subprocess
import sys

import pytest

from msweep import Field, Game
from msweep.dialog.board import BoardPage
from msweep.dialog.commands import MOVING, Command, Offer, default_keys
from msweep.dialog.pages import offers_of_every_page
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.replay import ReplayPage
from msweep.tui.screens.board_screen import header_of
from msweep.tui.screens.play import PlayScreen
from tests.support.frames import Frames, playing
from tests.support.games import random_recording
from tests.support.player import RIGHT
from tests.support.terminal import Terminal


@pytest.mark.parametrize("offers", offers_of_every_page())
def test_no_two_commands_of_a_page_share_a_key(offers):
    extra_keys = (key for offer in offers.values() for key in offer.extra_keys.split())
    keys = [*default_keys(offers).values(), *extra_keys]
    assert len(set(keys)) == len(keys)


def test_every_command_is_on_some_page():
    assert {command for offers in offers_of_every_page() for command in offers} == set(Command)


def test_every_command_of_a_game_has_one_method():
    with playing() as frames:
        page, screen = frames.app.page, frames._driver._screen(0)
        assert {*page.actions(), *screen.actions(), Command.COPY} == set(page.offers)
        assert page.actions().keys() & screen.actions().keys() == {Command.LEVEL}  # a menu, or a list
        assert all(command.row.typed for command in page.actions())


@pytest.mark.parametrize("page", [ReviewPage, ReplayPage])
def test_a_rebound_key_works_on_every_page(page):
    with Frames(
        lambda app: page(app, random_recording(3)), columns=99, keys={"hint": "y", "quit": "u"}
    ) as frames:
        frames.send("\x1b[H" + RIGHT * 3)
        frames.expect("u quit")
        before = frames.text
        frames.send("iq")
        assert frames.text == before
        frames.send("y")
        assert frames.text != before
        frames.send("u")
        assert frames.app.pages == []


class Sandbox(BoardPage):
    game = None
    offers = MOVING | {Command.OPEN: Offer(), Command.FLAG: Offer()}

    def __init__(self, app):
        super().__init__(app)
        self.game, self.moves = Game.from_field(Field.parse("*....\n....*")), []

    def shown_by(self, views):
        return SandboxScreen(self, views.window, views.now)

    def act(self, action, x, y):
        self.moves.append((action.value, x, y))


class SandboxScreen(PlayScreen):
    def layout(self):
        return self.laid_out(header_of(self.page.game, "sandbox", 0), [])


def test_any_board_page_can_be_played_by_typing_keys_and_mouse():
    with Frames(Sandbox) as frames:
        frames.send(f"1 0 f\r{RIGHT} ")
        frames.click(*frames.place_of(4, 0))
        assert frames.app.page.moves == [("flag", 1, 0), ("open", 3, 1), ("open", 4, 0)]


@pytest.mark.parametrize("arguments", [["play", "--seed", "1"], []])
def test_a_game_loads_neither_the_solver_nor_the_review(arguments, tmp_path):
    listing = tmp_path / "modules"
    code = f"import sys, msweep.cli as c; c.main(); print(*sys.modules, file=open({str(listing)!r}, 'w'))"
    with Terminal([sys.executable, "-c", code, *arguments]) as terminal:
        if not arguments:
            terminal.expect("Welcome")
            terminal.type("\rp")
        terminal.expect("Move:")
        terminal.type("3 3\rq\rq")
        assert terminal.finish() == 0
    loaded = listing.read_text().split()
    assert "msweep.dialog.game.page" in loaded
    assert [name for name in loaded if name.startswith(("msweep.solver", "msweep.review"))] == []


def test_the_solver_is_still_part_of_the_api():
    code = "from msweep import *; import msweep; print(solve('1.', 1).mines, 'Advice' in dir(msweep))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[(1, 0)] True\n"
