"""Makes the README's animation and pictures from games in a real xterm: python -m tools.screenshots [FOLDER]

Needs the dev extra, Xvfb, xterm, xdotool, and the DejaVu Sans Mono and Noto Color Emoji fonts.
"""

from __future__ import annotations

import random
import sys
import tempfile
import time
from collections.abc import Iterator
from math import dist
from pathlib import Path

from PIL import Image, ImageDraw

from msweep import Game, State, solve
from msweep.engine.cells import MINE, REWIND, Cell
from msweep.storage import games
from msweep.tui.drawing.layout import Size, lay_out
from tools.terminals import RealTerminal

SMALL, MIDDLING, LARGE = Size(24, 80), Size(36, 108), Size(52, 176)
LEFT, RIGHT = 1, 3
_ARROW = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]


def msweep(home: str, window: Size, points: int, *arguments: object) -> RealTerminal:
    return RealTerminal(
        "xterm", [sys.executable, "-m", "msweep", *map(str, arguments)], *window, points, MSWEEP_HOME=home
    )


def careful_moves(game: Game, first: Cell) -> Iterator[tuple[Cell, int]]:
    """The nearest certain cell each time, with its button. Where none is left, it looks at the mines."""
    cell, button, field = first, LEFT, game.field
    while True:
        (game.open if button == LEFT else game.flag)(*cell)
        yield cell, button
        if game.state is not State.PLAYING:
            return
        rows, advice = game.rows(), solve(game.rows(), game.level.mines)
        covered = [(x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char == "."]
        certain = [each for each in covered if each in advice.safe or each in advice.mines]
        cell = min(certain or covered, key=lambda each, last=cell: dist(each, last))
        button = RIGHT if field.cells[field.index(*cell)] & (MINE | REWIND) else LEFT


def type_moves(xterm: RealTerminal, game: Game, count: int, seconds_each: float = 0.25) -> None:
    first = game.field.width // 2, game.field.height // 2
    for _, ((x, y), button) in zip(range(count), careful_moves(game, first), strict=False):
        xterm.type(f"{x} {y}{' f' if button == RIGHT else ''}\n")
        time.sleep(seconds_each)


def animation(home: str, path: Path) -> None:
    """An easy game, won with the mouse. X does not put the pointer in a picture, so it is drawn in."""
    game, frames = Game.new("easy", seed=14), []
    layout = lay_out(MIDDLING, Size(game.field.height, game.field.width), None, 0)
    with msweep(home, MIDDLING, 10, "play", "--level", "easy", "--seed", 14) as xterm:

        def shoot(place: tuple[float, float], milliseconds: int) -> None:
            picture, (left, top) = xterm.picture(0.06), xterm.pixel_of(*place)
            ImageDraw.Draw(picture).polygon([(left + x, top + y) for x, y in _ARROW], "white", "black")
            frames.append((picture, milliseconds))

        place = 20.0, 70.0
        xterm.point_at(*place)
        shoot(place, 700)
        for cell, button in careful_moves(game, (5, 3)):
            box = layout.box_of(cell)
            start, end = place, (box.top + 2.0, box.left + 4.0)
            for share in (0.6, 1):
                place = start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
                xterm.point_at(*place)
                shoot(place, 70)
            xterm.press(button)
            shoot(place, 80)
            xterm.release(button)
            shoot(place, 160)
        for _ in range(16):
            shoot(place, 100)
        shoot(place, 2500)
    pictures, durations = zip(*frames, strict=True)
    samples = Image.new("RGB", (pictures[0].width, 3 * pictures[0].height))
    for row, picture in enumerate((pictures[3], pictures[-20], pictures[-1])):
        samples.paste(picture, (0, row * picture.height))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *others = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(path, save_all=True, append_images=others, duration=durations, loop=0, optimize=True)


def pictures(home: str) -> Iterator[tuple[str, Image.Image]]:
    with msweep(home, LARGE, 8, "play", "--seed", 5) as xterm:
        type_moves(xterm, game := Game.new(seed=5), 48)
        xterm.type("o\n")
        yield "odds", xterm.picture()
        x, y = next((x, y) for x, y in game.field.cells_with(MINE) if game.rows()[y][x] == ".")
        xterm.type(f"{x} {y}\n\nv\n")
        yield "review", xterm.picture(1)
    with msweep(home, LARGE, 8, "play", "--seed", 2, "--rules", "classic", "--theme", "classic") as xterm:
        type_moves(xterm, Game.new(rules="classic", seed=2), 60)
        yield "classic", xterm.picture()
    with msweep(home, SMALL, 12, "play", "--seed", 11, "--level", "expert") as xterm:
        type_moves(xterm, Game.new("expert", seed=11), 140, 0.1)
        xterm.type("h\nh\n")
        yield "small", xterm.picture()


def history() -> Image.Image:
    """Of easy games that a program plays, a little faster each time."""
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as home, msweep(home, MIDDLING, 10) as xterm:
        xterm.type("\n\ns\ne\np\n")
        for played in range(24):
            xterm.type("5 3\n")
            time.sleep(chance.uniform(2, 3.5) - played / 16)
            game = _newest_game(home)
            if played % 5 == 2:
                xterm.type("{} {}\n\n".format(*game.field.cells_with(MINE)[0]))
            else:
                cells = [(x, y) for y in range(6) for x in range(12)]
                for x, y in (cell for cell in cells if not game.field.cells[game.field.index(*cell)]):
                    game.open(x, y)
                    xterm.type(f"{x} {y}\n")
            xterm.keys("F2")
        xterm.type("q\nh\n")
        return xterm.picture(1)


def _newest_game(home: str) -> Game:
    return games.load(str(max(Path(home, "games").glob("*.msweep")))).run()


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        animation(home, folder / "game.gif")
        for name, image in [*pictures(home), ("history", history())]:
            image.save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
