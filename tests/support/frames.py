"""The screens with no terminal, and a clock that moves only when a test says so."""

from functools import cached_property
from typing import NamedTuple

from msweep import Field
from msweep.dialog.app import App
from msweep.dialog.game.page import GamePage
from msweep.dialog.game.session import Session
from msweep.dialog.menus.main import MainMenu
from msweep.engine.levels import choose_level
from msweep.engine.recording import Setup
from msweep.engine.rules import RULES
from msweep.tui.drawing.look import Window, look_for
from msweep.tui.driver import Driver
from msweep.tui.terminal.abilities import Abilities
from msweep.tui.terminal.colours import to_rgb
from msweep.tui.terminal.decoder import Decoder
from tests.support.player import Player


class Spot(NamedTuple):
    data: str
    fg: str
    bg: str
    attributes: int


class Frames(Player):
    def __init__(self, first_page, rows=24, columns=80, greet=False, terminal=None, **settings):
        self.now = 0.0
        self.size = rows, columns
        self.terminal = terminal or Abilities()
        self.app = App()
        self.app.settings = self.app.settings._replace(**settings)
        self.app.open(first_page(self.app))
        self._decoder = Decoder()
        self._driver = Driver(self.app, self._window(), self.now, greet)
        self._draw()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def game(self):
        return self.app.page.game_in_play() or self.app.page.game

    @property
    def wake_in(self):
        return self._driver.wake_in(self.now)

    @cached_property
    def lines(self):
        return ["".join([text for text, _ in row]) for row in self._rows]

    @cached_property
    def _rows(self):
        return [self.canvas.row(y) for y in range(self.canvas.height)]

    def spot(self, row, column):
        text, (ink, ground, attributes) = self._rows[row][column]
        depth = self._window().look.depth
        ink, ground = (f"{to_rgb(code, depth):06x}" if depth else "default" for code in (ink, ground))
        return Spot(text, ink, ground, attributes)

    def send(self, keys):
        events = self._decoder.feed(keys.encode())
        self._driver.handle(events + self._decoder.give_up(), self.now)
        self._draw()

    def wait(self, seconds):
        self.now += seconds
        self.send("")

    def resize(self, rows, columns):
        self.size = rows, columns
        self._draw()

    def until(self, condition):
        """Nothing happens by itself here, so it holds now or never."""
        found = condition()
        assert found, f"not so:\n{self.text}"
        return found

    def _window(self):
        settings = self.app.settings
        return Window(*self.size, look_for(settings, self.terminal))

    def _draw(self):
        while self.app.pages:
            if game := self.app.page.game_in_play():
                game.clock.use_timer(lambda: self.now)
            self.canvas = self._driver.frame(self._window(), self.now)
            for stale in ("lines", "_rows"):
                self.__dict__.pop(stale, None)
            if self.wake_in != 0:
                return


def playing(board=None, level="medium", rules="rewind", seed=1, size=None, chosen=True, **options):
    """`board` has its rows a space apart."""
    if board:
        setup = Setup.of_board(Field.parse(board.replace(" ", "\n")), RULES[rules], seed)
    else:
        setup = Setup.dealt(choose_level(level, RULES[rules], size), RULES[rules], seed, chosen=chosen)
    return Frames(lambda app: GamePage(app, Session.begin(setup, app.warn_once)), **options)


def at_the_menu(**options):
    return Frames(MainMenu, **options)


def win(frames, first=(0, 0), seconds_a_move=0):
    """By typing, with a look at the mines."""
    game = frames.game
    frames.type("{} {}".format(*first))
    for y in range(game.field.height):
        for x in range(game.field.width):
            if not game.field.cells[game.field.index(x, y)]:
                frames.wait(seconds_a_move)
                frames.type(f"{x} {y}")
    assert game.state.value == "won"
