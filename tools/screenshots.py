"""Makes the README's pictures from the running program: python -m tools.screenshots [FOLDER]

Needs the dev extra, and the DejaVu Sans Mono and Noto Color Emoji fonts.
"""

from __future__ import annotations

import os
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from msweep import Game
from msweep.engine.cells import MINE, REWIND, cell_at
from msweep.solver.hints import hint
from msweep.solver.masks import lane_members, spread
from msweep.solver.observe import position_of
from msweep.tui.terminal.colours import BASIC
from tests.support.player import RIGHT
from tests.support.terminal import Terminal, msweep

WIDTH, HEIGHT = 11, 22  # of a character
MOVE_SECONDS = 0.3  # so that the clock shows a time that a player could make
_NAMES = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")
_NAMED = dict(zip([*_NAMES, *(f"bright{name}" for name in _NAMES)], BASIC, strict=True))
_NAMED["bfightmagenta"] = _NAMED["brightmagenta"]  # as pyte spells it


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 18)


@cache
def _emoji(char: str) -> Image.Image:
    picture = Image.new("RGBA", (136, 128))
    font = ImageFont.truetype("NotoColorEmoji.ttf", 109)  # the one size that it has
    ImageDraw.Draw(picture).text((0, 0), char, font=font, embedded_color=True)
    return picture.resize((2 * WIDTH - 2, HEIGHT - 3), Image.Resampling.LANCZOS)


def _colour(name: str, default: int) -> str:
    return f"#{default if name == 'default' else _NAMED[name] if name in _NAMED else int(name, 16):06x}"


def render(terminal: Terminal) -> Image.Image:
    screen = terminal.screen
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    draw = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in reversed(range(screen.columns)):  # so that a wide character covers its second column
            char, left, top = screen.buffer[y][x], x * WIDTH, y * HEIGHT
            ink, ground = (_colour(char.fg, 0xD0D0D0), _colour(char.bg, 0))[:: -1 if char.reverse else 1]
            draw.rectangle(
                (left, top, left + WIDTH - 1, top + HEIGHT - 1), ink if char.data == "█" else ground
            )
            if char.data > "\uffff" or char.data == "⏰":
                image.paste(_emoji(char.data), (left + 1, top + 1), _emoji(char.data))
            elif char.data != "█":
                draw.text((left, top), char.data, ink, _font(char.bold))
            if char.underscore:
                draw.line((left, top + HEIGHT - 2, left + WIDTH, top + HEIGHT - 2), ink)
    return image


def watch(terminal: Terminal, seconds: float) -> Image.Image:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        terminal.read()
    terminal.settle(0.005)
    return render(terminal)


def move(terminal: Terminal, game: Game, index: int) -> None:
    """Open a safe cell or flag a mine, in the program and in `game`, its twin."""
    is_mine, (x, y) = bool(game.field.cells[index]), cell_at(index)
    (game.flag if is_mine else game.open)(x, y)
    terminal.type(f"{x} {y} {'f' * is_mine}")
    watch(terminal, MOVE_SECONDS)


def follow_hints(terminal: Terminal, game: Game, moves: int) -> None:
    """At least `moves` of them, and on until one needs two numbers."""
    for made in range(2 * moves):
        beside_zeros = lane_members(spread(position_of(game).lanes("0")))
        known = frozenset(game.field.indices_with(REWIND)).intersection(beside_zeros)
        found = hint(position_of(game, known))
        if found.cell is None or (made >= moves and len(found.proof) > 1):
            return
        if game.field.cells[found.cell] & REWIND and not found.is_mine:
            return  # the hints cannot get past a rewind mine that no cascade has given away
        move(terminal, game, found.cell)


def start(level: str, seed: int, *options: str, **environment: str | None) -> tuple[Terminal, Game]:
    game = Game.new(level, seed=seed)
    terminal = msweep(
        "play",
        "--level",
        level,
        "--seed",
        seed,
        *options,
        **{"rows": 23, "COLORTERM": "truecolor"} | environment,
    )
    terminal.expect("Move")
    game.open(x := game.field.width // 2, y := game.field.height // 2)
    terminal.type(f"{x} {y}")
    return terminal, game


def pictures() -> dict[str, Image.Image]:
    shots = {}
    with msweep(rows=23, COLORTERM="truecolor") as terminal:
        terminal.expect("Welcome")
        terminal.send("\r\r")
        terminal.until(lambda: "Main menu" in terminal.text and terminal.screen.buffer[3][35].bg == "ffffff")
        shots["menu"] = watch(terminal, 0)
    terminal, game = start("expert", 11)
    with terminal:
        follow_hints(terminal, game, 70)
        terminal.send(RIGHT + "i")
        shots["hint"] = watch(terminal, 2.2)
        terminal.send("o")
        shots["odds"] = watch(terminal, 0.5)
    terminal, game = start("hard", 3)
    with terminal:
        follow_hints(terminal, game, 40)
        covered = [cell for cell in game.field.cells_with(MINE) if game.rows()[cell[1]][cell[0]] == "."]
        terminal.type("{} {}\r".format(*covered[len(covered) // 2]))
        shots["loss"] = watch(terminal, 2)
    terminal, game = start("hard", 3)
    with terminal:
        for y in range(game.field.height):
            for x in range(game.field.width):
                if not game.field.cells[index := game.field.index(x, y)]:
                    move(terminal, game, index)
        shots["win"] = watch(terminal, 2.2)
    return shots


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MSWEEP_HOME"] = home
        os.environ.pop("NO_COLOR", None)
        for name, image in pictures().items():
            image.save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
