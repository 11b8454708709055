"""Replays, reviews and the history, and all screens under random input."""

import random
from contextlib import suppress

import pytest

from msweep.tui.terminal.abilities import Abilities, Repertoire
from tests.support.frames import at_the_menu, playing, win
from tests.support.player import DOWN, F2, LEFT, RIGHT, UP


@pytest.fixture
def games_played():
    for seed in range(4):
        with playing(level="easy", seed=seed, chosen=False) as frames:
            win(frames, seconds_a_move=1 + seed)
            frames.type(f"Ada {seed}")
    with playing(level="hard") as frames:
        frames.type("3 3\rd")


def test_the_daily_board_is_in_the_menu():
    with at_the_menu() as frames:
        frames.click_text("D daily")
        frames.expect(r"(?s)daily 20\d\d-\d\d-\d\d.*go.*Start at")


KEYS = [*"0123456789  ,fmhjklipzdrysgcnotvwbx+-H?:\r\r\r\r\t\x7f\x15\x17\x1bé李", UP, DOWN, LEFT, RIGHT, F2]
KEYS += ["\x1b[5~", "\x1b[6~", "\x1b[H", "\x1b[F"]
KEYS += [f"\t\x15{line}\r" for line in (*"plhocsqdv", "8 40", "3 3", "5 1 f", "1 1", "")]


@pytest.mark.parametrize("seed", range(6))
def test_random_keys_clicks_and_resizes_never_raise(seed, games_played):
    chance, screens = random.Random(seed), set()
    repertoire = chance.choice(list(Repertoire))
    terminal = Abilities([1 << 24, 256, 16, 8, 0, 256][seed], repertoire, repertoire, seed == 5)
    frames = at_the_menu(terminal=terminal)
    for _ in range(400):
        if not frames.app.pages:
            frames = at_the_menu(terminal=terminal)
        rows, columns = frames.size
        codes = chance.choices([0, 0, 0, 1, 2, 8, 32, 35, 64, 65], k=2)
        place = f"{chance.randint(1, columns)};{chance.randint(1, rows)}"
        mouse = [
            f"\x1b[<{codes[0]};{place}M\x1b[<{codes[0]};{place}m",
            f"\x1b[<{codes[1]};{place}{chance.choice('Mm')}",
        ]
        frames.now += chance.choice([0, 0.05, 2])
        with suppress(EOFError):
            frames.send(
                "".join(chance.choice(chance.choice([KEYS, mouse])) for _ in range(chance.choice([1, 1, 4])))
            )
        if chance.random() < 0.04:
            frames.resize(
                *chance.choice([(24, 80), (23, 80), (chance.randint(1, 45), chance.randint(1, 130))])
            )
        screens |= set(map(type, frames.app.pages))
    frames.app.close()
    assert len(screens) > 2
