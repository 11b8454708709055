"""The table of pages and the table of commands."""

import subprocess
import sys

import pytest

from msweep import Field, Game
from msweep.dialog.board import BoardPage
from msweep.dialog.commands import MOVING, Command, Offer, default_keys
from msweep.dialog.pages import PageRow, Pages, load
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.replay import ReplayPage
from msweep.tui.screens.board_screen import header_of
from msweep.tui.screens.play import PlayScreen
from tests.support.frames import Frames, playing
from tests.support.games import random_recording
from tests.support.player import RIGHT
from tests.support.terminal import Terminal

WITH_COMMANDS = [page for page in Pages if page.value.commands]


@pytest.mark.parametrize("page", Pages)
def test_every_part_that_a_row_names_exists(page):
    row = page.value
    assert all(map(callable, (load(row.page), load(row.plain), load(row.screen, "msweep.tui.screens"))))


@pytest.mark.parametrize("page", WITH_COMMANDS)
def test_no_two_commands_of_a_page_share_a_key(page):
    offers = load(page.value.commands)
    keys = [*default_keys(offers).values(), *(key for offer in offers.values() for key in offer.also.split())]
    assert len(set(keys)) == len(keys)


def test_every_command_is_on_some_page():
    assert {command for page in WITH_COMMANDS for command in load(page.value.commands)} == set(Command)


def test_every_command_of_a_game_has_one_method():
    with playing() as frames:
        page, screen = frames.app.page, frames._driver._screen(0)
        assert {*page.actions(), *screen.actions()} == set(page.offers)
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

    def __init__(self, app):
        super().__init__(app)
        self.row = PageRow("", "play:SandboxScreen")
        self.offers = {Command.OPEN: Offer(), Command.FLAG: Offer(), **MOVING}
        self.game, self.moves = Game.from_field(Field.parse("*....\n....*")), []

    def act(self, action, x, y):
        self.moves.append((action.value, x, y))


class SandboxScreen(PlayScreen):
    def layout(self):
        return self.laid_out(header_of(self.page.game, "sandbox", 0), [])


def test_any_board_page_can_be_played_by_typing_keys_and_mouse(monkeypatch):
    monkeypatch.setattr("msweep.tui.screens.play.SandboxScreen", SandboxScreen, raising=False)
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
