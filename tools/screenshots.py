"""Make the manual's pictures from games in real terminals: python -m tools.screenshots [NAME...]

It needs what `tools/terminals.py` needs, and the Noto Color Emoji font. A program plays all the games.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from math import dist
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from msweep import Game, State, solve
from msweep.dialog.inspector.demonstration import demonstration
from msweep.engine.cells import MINE, REWIND, Cell
from msweep.formats.replays import journal
from msweep.tui.drawing.layout import Size, lay_out
from tools.terminals import RealTerminal, msweep

FOLDER = Path("docs/images")
SMALL, MIDDLING, LARGE = Size(24, 80), Size(30, 120), Size(45, 160)
LEFT, RIGHT = 1, 3
_ARROW = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]
_MARGIN_PIXELS = 16


def careful_moves(game: Game, first: Cell) -> Iterator[tuple[Cell, int]]:
    """Yield the nearest certain cell and its button, move by move. Where none is left, look at the mines."""
    cell, button, field = first, LEFT, game.field
    while True:
        (game.open if button == LEFT else game.flag)(*cell)
        yield cell, button
        if game.state is not State.PLAYING:
            return
        advice = solve(game.rows(), game.level.mines)
        covered = sorted(_covered(game))
        certain = [each for each in covered if each in advice.safe or each in advice.mines]
        cell = min(certain or covered, key=lambda each, last=cell: dist(each, last))
        button = RIGHT if field.cells[field.index(*cell)] & (MINE | REWIND) else LEFT


def play(terminal: RealTerminal, game: Game, count: int, seconds_each: float = 0.25) -> None:
    """Type moves, and make them in `game` too."""
    first = game.field.width // 2, game.field.height // 2
    for (x, y), button in islice(careful_moves(game, first), count):
        terminal.type(f"{x} {y}{' f' if button == RIGHT else ''}\n")
        time.sleep(seconds_each)


def start(name: str, window: Size, level: str, seed: int, *options: str) -> tuple[RealTerminal, Game]:
    terminal = msweep(name, *window, "play", "--level", level, "--rules", "modern", "--seed", seed, *options)
    return terminal, Game.new(level, "modern", seed)


def save(name: str, picture: Image.Image) -> None:
    """Crop a picture to what it shows, and store it with a palette, which keeps the file small."""
    picture = picture.crop(_shown(picture))
    _with_palette(picture).save(FOLDER / f"{name}.png", optimize=True)


def _shown(picture: Image.Image) -> tuple[int, int, int, int]:
    empty = Image.new("RGB", picture.size, picture.getpixel((picture.width - 1, picture.height - 1)))
    left, top, right, bottom = ImageChops.difference(picture, empty).getbbox()
    width, height = picture.size
    return (
        max(0, left - _MARGIN_PIXELS),
        max(0, top - _MARGIN_PIXELS),
        min(width, right + _MARGIN_PIXELS),
        min(height, bottom + _MARGIN_PIXELS),
    )


def _with_palette(picture: Image.Image) -> Image.Image:
    """Keep the commonest colours exactly, or the two greens of the lawn would become one."""
    commonest = [colour for _, colour in sorted(picture.getcolors(1 << 24), reverse=True)[:64]]
    mixed = picture.quantize(192, Image.Quantize.MAXCOVERAGE, kmeans=3).palette.colors
    others = [colour for colour in mixed if all(dist(colour, kept) > 12 for kept in commonest)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour in commonest + others for level in colour])
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def animation() -> None:
    """Win an easy game with the mouse. X leaves the pointer out of a picture, so it is drawn in."""
    terminal, game = start("kitty", MIDDLING, "easy", 14)
    layout, frames = lay_out(MIDDLING, Size(game.field.height, game.field.width), None, 0), []

    def shoot(place: tuple[float, float], milliseconds: int) -> None:
        picture, (left, top) = terminal.picture(0.15), terminal.pixel_of(*place)
        ImageDraw.Draw(picture).polygon([(left + x, top + y) for x, y in _ARROW], "white", "black")
        frames.append((picture, milliseconds))

    with terminal:
        place = 15.0, 60.0
        terminal.point_at(*place)
        shoot(place, 700)
        for cell, button in careful_moves(game, (5, 3)):
            box = layout.box_of(cell)
            begin, end = place, (box.top + box.height / 2, box.left + box.width / 2)
            for share in (0.6, 1):
                place = begin[0] + share * (end[0] - begin[0]), begin[1] + share * (end[1] - begin[1])
                terminal.point_at(*place)
                shoot(place, 80)
            terminal.press(button)
            terminal.release(button)
            shoot(place, 200)
        for _ in range(10):
            shoot(place, 150)
        shoot(place, 3000)
    _save_animation(*zip(*frames, strict=True))


def _save_animation(pictures: tuple[Image.Image, ...], durations: tuple[int, ...]) -> None:
    pictures = tuple(picture.crop(_shown(pictures[-1])) for picture in pictures)
    samples = Image.new("RGB", (pictures[0].width, 3 * pictures[0].height))
    for row, picture in enumerate((pictures[3], pictures[-13], pictures[-1])):
        samples.paste(picture, (0, row * picture.height))
    palette = _with_palette(samples)
    first, *others = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(
        FOLDER / "game.gif", save_all=True, append_images=others, duration=durations, loop=0, optimize=True
    )


def kinds_of_tile() -> None:
    """Show the same game in each kind of tile."""
    for name, terminal_name, options in (
        ("game", "kitty", ()),
        ("classic", "konsole", ("--theme", "classic")),
        ("sextants", "sakura", ()),
        ("blocks", "xterm", ()),
    ):
        terminal, game = start(
            terminal_name, LARGE, "intermediate" if name != "blocks" else "medium", 5, *options
        )
        with terminal:
            play(terminal, game, 60)
            save(name, terminal.picture())


def a_lost_game() -> None:
    terminal, game = start("kitty", LARGE, "intermediate", 2)
    with terminal:
        play(terminal, game, 50)
        terminal.type("o\n")
        save("odds", terminal.picture())
        terminal.type(
            "o\n{} {}\n".format(*min(set(solve(game.rows(), game.level.mines).mines) & _covered(game)))
        )
        save("loss", terminal.picture(2.5))
        terminal.type("v\n")
        save("review", terminal.picture(2.5))


def _covered(game: Game) -> set[Cell]:
    return {(x, y) for y, row in enumerate(game.rows()) for x, char in enumerate(row) if char == "."}


def small_window() -> None:
    terminal, game = start("xterm", SMALL, "expert", 11)
    with terminal:
        play(terminal, game, 140, 0.1)
        terminal.type("i\ni\n")
        save("small", terminal.picture())


def trainer() -> None:
    with msweep("kitty", *MIDDLING, "train", "--topic", "1-2-1", "--seed", 1) as terminal:
        terminal.type("\n")  # The first step of the worked example.
        save("trainer", terminal.picture(1))


def inspector() -> None:
    """Show the demonstration game, and the sample dump."""
    path = Path(os.environ["MSWEEP_HOME"], "demonstration.msweep")
    path.write_bytes(journal.write(demonstration()))
    for name, terminal_name, window, arguments in (
        ("inspector", "kitty", LARGE, [path]),
        ("inspector-small", "xterm", SMALL, [path, "--hex", "--move", 1]),
        ("inspector-winmine", "kitty", MIDDLING, ["docs/samples/winmine.txt"]),
    ):
        with msweep(terminal_name, *window, "inspect", "--watch", *arguments) as terminal:
            save(name, terminal.picture(1))


def analysis() -> None:
    with msweep("kitty", *MIDDLING, "analyse", "tests/formats/samples/reports/analysis-link.txt") as terminal:
        save("analysis", terminal.picture(1))


def history() -> None:
    with msweep("kitty", *LARGE) as terminal:
        terminal.type("\n\n")
        save("menu", terminal.picture(1))
        terminal.type("h\n")
        save("history", terminal.picture(2))
        terminal.keys("Tab")
        save("history-losses", terminal.picture(2))


SCENES = {
    each.__name__: each
    for each in (animation, kinds_of_tile, a_lost_game, small_window, trainer, inspector, analysis, history)
}


def main() -> None:
    """Give each scene its own copy of a data folder with some weeks of games in it."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MSWEEP_HOME"] = games = os.path.join(folder, "games")
        for command in (
            ["tools.sample_games", games],
            ["msweep", "history"],
        ):  # The second grades the losses.
            subprocess.run([sys.executable, "-m", *command], check=True, stdout=subprocess.DEVNULL)
        for name in sys.argv[1:] or SCENES:
            os.environ["MSWEEP_HOME"] = shutil.copytree(games, os.path.join(folder, name))
            SCENES[name]()


if __name__ == "__main__":
    main()
