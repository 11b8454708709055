import random
import zlib

import pytest

from msweep import RefusedMoveError
from msweep.engine.cells import cell_at, index_of
from msweep.engine.dealer import deal_uniformly
from msweep.engine.levels import Level
from msweep.solver import noguess
from tests.support.programs import report, run


def logic_finishes(width, height, mines, click):
    """A checker that shares no code with the solver: plain sets, and only the numbers that it has opened."""
    unknown = {(x, y) for x in range(width) for y in range(height)}
    found, facts, safe = set(), [], {click}
    while unknown:
        assert not safe & mines
        for x, y in safe:
            around = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            facts.append((around & unknown, len(around & mines - found)))
        unknown -= safe
        facts = [(cells & unknown, count - len(cells & found)) for cells, count in facts if cells & unknown]
        usable = [*facts, (unknown, len(mines) - len(found))]
        if not any(count in (0, len(cells)) for cells, count in usable):
            # Outside b, a holds at least m - n mines. If that fills it, all of b's mines are inside a.
            forced = [(a, b) for a, m in facts for b, n in facts if a != b and a & b and m - n == len(a - b)]
            if not forced:
                return False
            usable = [fact for a, b in forced for fact in ((a - b, len(a - b)), (b - a, 0))]
        safe = set().union(*(cells for cells, count in usable if count == 0))
        certain = set().union(*(cells for cells, count in usable if count == len(cells)))
        assert certain <= mines
        found |= certain
        unknown -= certain
    return True


def dealt(deal, level, seed):
    chance = random.Random(seed)
    click = chance.choice([0, level.width - 1, chance.randrange(level.width)]), chance.randrange(level.height)
    layout = deal(level, seed, index_of(*click))
    mines = set(map(cell_at, layout.mines))
    assert (len(mines), layout.rewinds) == (level.mines, ())
    assert all(0 <= x < level.width and 0 <= y < level.height for x, y in mines)
    return level.width, level.height, mines, click


@pytest.mark.parametrize(
    ("counts", "seeds"),
    [((9, 9, 10), 100), ((30, 16, 99), 50), ((30, 16, 170), 15), ((6, 6, 14), 100), ((30, 99, 520), 2)],
)
def test_logic_alone_finishes_from_any_first_click(counts, seeds):
    assert all(logic_finishes(*dealt(noguess.deal, Level(*counts, 0), seed)) for seed in range(seeds))


@pytest.mark.parametrize(
    ("counts", "checksum"), [((9, 9, 10), 718649623), ((30, 16, 99), 1617270718), ((30, 16, 170), 3266934980)]
)
def test_a_seed_deals_what_it_dealt_in_the_first_release(counts, checksum):
    layouts = [noguess.deal(Level(*counts, 0), seed, index_of(seed, 0)).mines for seed in range(8)]
    assert zlib.crc32(repr(layouts).encode()) == checksum


def test_the_checker_rejects_most_ordinary_expert_boards():
    assert (
        0
        < sum(logic_finishes(*dealt(deal_uniformly, Level(30, 16, 99, 0), seed)) for seed in range(100))
        < 25
    )


def test_out_of_work_it_refuses_rather_than_deal_a_guess(monkeypatch):
    monkeypatch.setattr(noguess, "WORK_LIMIT", 500)
    with pytest.raises(RefusedMoveError, match="fewer mines"):
        noguess.deal(Level(30, 16, 190, 0), 1, index_of(0, 0))


@pytest.mark.parametrize("rules", ["rewind", "classic", "macgrid"])
def test_the_option_deals_at_the_first_move_and_a_seed_repeats(rules):
    options = "play", "--no-guess", "--rules", rules, "--seed", 5
    run(*options, typed="1 1 ?\n")
    assert report("inspect")["placed"] is False
    run("resume", typed="19 0\n")
    seen = report("inspect")
    assert seen["rewinds"] == []
    assert logic_finishes(20, 10, set(map(tuple, seen["mines"])), (19, 0))
    run(*options, typed="19 0\n")
    assert report("inspect")["mines"] == seen["mines"]
