import subprocess
import sys
from collections import Counter

import pytest

from msweep import BadBoardError, BadValueError, Field, Game, RefusedMoveError, State
from msweep.engine.cells import MINE, REWIND
from msweep.engine.clock import Clock
from msweep.engine.levels import DENSITIES, RewindMode, mines_at_density, rewinds_in_mode

ALL_RULES = ["rewind", "classic", "macgrid", "modern"]


def start(board, rules="rewind", seed=1):
    return Game.from_field(Field.parse(board.replace(" ", "\n")), rules, seed)


def shown(game):
    return " ".join(game.rows())


def assert_refused(game, message, move, *cell):
    before = bytes(game.field.cells), game.state
    with pytest.raises(RefusedMoveError, match=message):
        move(*cell)
    assert (game.field.cells, game.state) == before


class TestLevels:
    @pytest.mark.parametrize(
        ("name", "counts"),
        [
            ("easy", (12, 6, 10, 1)),
            ("medium", (20, 10, 35, 2)),
            ("hard", (27, 13, 75, 5)),
            ("beginner", (9, 9, 10, 1)),
            ("intermediate", (16, 16, 40, 2)),
            ("expert", (30, 16, 99, 7)),
        ],
    )
    def test_named(self, name, counts):
        game = Game.new(name)
        game.open(0, 0)
        field = game.field
        assert (field.width, field.height, field.count(MINE), field.count(REWIND)) == counts
        assert Game.new(name, rules="classic").level == (*counts[:3], 0)

    def test_defaults(self):
        game = Game.new()
        assert (game.level, game.rules.name, game.state) == ((20, 10, 35, 2), "rewind", State.READY)

    def test_a_custom_size_keeps_the_density_and_the_rewind_mode(self):
        assert Game.new(size=(30, 20)).level == (30, 20, 105, 7)
        assert Game.new(size=(6, 6)).level == (6, 6, 6, 0)

    def test_modes(self):
        assert [mines_at_density(200, density) for density in DENSITIES.values()] == [24, 35, 42]
        assert [rewinds_in_mode(mode, 35) for mode in RewindMode] == [0, 2, 5]
        assert [rewinds_in_mode("some", mines) for mines in (6, 7, 27, 28)] == [0, 1, 1, 2]

    @pytest.mark.parametrize(
        ("options", "message"),
        [
            ({"size": (5, 9)}, "6 to 30"),
            ({"size": (31, 9)}, "6 to 30"),
            ({"size": (9, 100)}, "6 to 99"),
            ({"size": "9x9"}, "pair"),
            ({"mines": 9}, "10 to 80"),
            ({"mines": 81}, "10 to 80"),
            ({"rewinds": 6}, "0 to 5"),
            ({"rewinds": -1}, "0 to 5"),
            ({"rewinds": 1, "rules": "classic"}, "no rewind mines"),
            ({"level": "nightmare"}, "easy, medium"),
            ({"rules": "house"}, "rewind, classic, macgrid or modern"),
            ({"seed": "7"}, "whole number"),
        ],
    )
    def test_a_bad_value_is_refused_with_what_would_do(self, options, message):
        with pytest.raises(BadValueError, match=message):
            Game.new(**options)

    def test_a_board_may_have_any_density_but_needs_a_safe_cell(self):
        assert start("**.").flags_left == 2
        with pytest.raises(BadBoardError, match="no safe cell"):
            start("*R")

    @pytest.mark.parametrize("rules", ["classic", "macgrid", "modern"])
    def test_a_board_with_rewind_mines_needs_the_rewind_rules(self, rules):
        with pytest.raises(BadBoardError, match="rewind"):
            start("..R", rules)


class TestDealing:
    def test_rewind_deals_after_the_first_move_and_clear_of_it(self):
        for seed in range(50):
            game = Game.new(size=(6, 6), mines=14, rewinds=2, seed=seed)
            assert game.field.count(MINE | REWIND) == 0
            game.open(2, 3)
            assert all(max(abs(x - 2), abs(y - 3)) > 1 for x, y in game.field.cells_with(MINE | REWIND))

    def test_classic_moves_the_first_mine_to_the_first_free_cell(self):
        for seed in range(30):
            game = Game.new(size=(6, 6), mines=14, rules="classic", seed=seed)
            mines = game.field.cells_with(MINE)
            free = next((x, y) for y in range(6) for x in range(6) if (x, y) not in mines)
            game.open(*mines[seed % 14])
            assert set(game.field.cells_with(MINE)) == {*mines, free} - {mines[seed % 14]}
            assert game.state is State.PLAYING

    def test_modern_opens_a_cascade_and_then_a_mine_loses_for_good(self):
        for seed in range(50):
            game = Game.new(size=(6, 6), mines=14, rules="modern", seed=seed)
            game.flag(5, 5)
            game.open(2, 3)
            assert (game.rows()[3][2], game.rows()[5][5], game.field.count(REWIND)) == ("0", "F", 0)
            game.open(*game.field.cells_with(MINE)[0])
            assert game.state is State.LOST
            assert_refused(game, "over", game.undo)

    def test_modern_deals_what_the_rewind_rules_deal_without_rewind_mines(self):
        games = Game.new(rules="modern", seed=3), Game.new(rewinds=0, seed=3)
        for game in games:
            game.open(4, 4)
        assert games[0].field.cells == games[1].field.cells

    def test_macgrid_can_lose_at_once(self):
        game = Game.new(rules="macgrid")
        game.open(*game.field.cells_with(MINE)[0])
        assert game.state is State.LOST

    @pytest.mark.parametrize("rules", ALL_RULES)
    def test_a_given_board_keeps_its_mines(self, rules):
        game = start("*..", rules)
        game.open(0, 0)
        assert shown(game) == "@.."

    def test_placement_is_uniform(self):
        counts = Counter()
        for seed in range(2000):
            counts.update(Game.new(size=(6, 6), mines=9, rules="classic", seed=seed).field.cells_with(MINE))
        assert len(counts) == 36
        assert sum((count - 500) ** 2 / 375 for count in counts.values()) < 67  # chi-squared at p = 0.001

    def test_a_seed_names_one_game_for_good(self):
        game = Game.new("beginner", seed=7)
        game.open(4, 4)
        game.open(*game.field.cells_with(REWIND)[0])
        assert game.field.cells_with(MINE | REWIND) == [
            (3, 0),
            (8, 1),
            (0, 2),
            (6, 2),
            (6, 4),
            (7, 4),
            (2, 5),
            (6, 6),
            (3, 7),
            (3, 8),
            (5, 8),
        ]


class TestOpening:
    def test_a_number_opens_alone_and_a_zero_cascades(self):
        game = start("*....*.")
        game.open(1, 0)
        assert shown(game) == ".1....."
        game.open(2, 0)
        assert shown(game) == ".1001.."

    def test_the_cascade_opens_question_marks_but_not_flags_or_rewind_mines(self):
        game = start(".*..... ......R")
        game.open(0, 0), game.flag(4, 0), game.question(5, 0), game.open(3, 0)
        assert shown(game) == "1.10F00 ..1000."

    def test_the_cascade_does_not_go_on_from_a_zero_that_was_open(self):
        game = start(".....*.", "classic")
        game.flag(0, 0), game.flag(2, 0), game.open(1, 0), game.flag(0, 0), game.flag(2, 0), game.open(2, 0)
        assert shown(game) == ".0001.."

    def test_opening_a_flag_takes_it_off_under_rewind(self):
        game = start(".*.")
        game.open(0, 0), game.flag(1, 0), game.open(1, 0)
        assert (shown(game), game.state) == ("1..", State.PLAYING)

    @pytest.mark.parametrize("rules", ["classic", "macgrid", "modern"])
    def test_opening_a_flag_is_refused_elsewhere(self, rules):
        game = start(".*.", rules)
        game.flag(1, 0)
        assert game.state is State.READY
        assert_refused(game, "flagged", game.open, 1, 0)


class TestChords:
    @pytest.mark.parametrize("rules", ALL_RULES)
    def test_chord_open_with_its_cascades(self, rules):
        game = start("*....*.", rules)
        game.open(1, 0)
        assert_refused(game, "shows 1 but has 0 flags", game.open, 1, 0)
        game.flag(0, 0), game.open(1, 0)
        assert shown(game) == "F1001.."

    def test_a_question_mark_is_no_flag(self):
        game = start("*...")
        game.open(1, 0), game.question(0, 0)
        assert_refused(game, "0 flags", game.open, 1, 0)

    def test_a_wrong_flag_sets_off_the_first_mine_and_nothing_else(self):
        game = start("R.* ... *..")
        game.open(1, 1), game.flag(1, 0), game.flag(2, 2), game.open(1, 1)
        assert (shown(game), game.state) == (".F@ .2. ..F", State.HIT)

    def test_a_flag_on_a_rewind_mine_counts(self):
        game = start("R.*.")
        game.open(1, 0), game.flag(0, 0), game.open(1, 0)
        assert shown(game) == "F1@."

    def test_failing_a_mine_the_first_rewind_mine_goes_off(self):
        game = start("R.R.*.")
        game.open(1, 0), game.open(1, 0)
        assert shown(game) == "r....."

    def test_chord_flag_sets_and_clears(self):
        game = start("*.*.")
        game.open(1, 0), game.flag(0, 0), game.question(2, 0), game.flag(1, 0)
        assert shown(game) == "F2F."
        game.flag(1, 0)
        assert shown(game) == ".2.."

    def test_chord_flag_needs_matching_counts(self):
        game = start("*...")
        game.open(1, 0)
        assert_refused(game, "shows 1 but has 2 covered", game.flag, 1, 0)

    @pytest.mark.parametrize("rules", ["classic", "macgrid", "modern"])
    def test_chord_flag_is_for_rewind_only(self, rules):
        game = start("*.*.", rules)
        game.open(1, 0)
        assert_refused(game, "no chord-flag", game.flag, 1, 0)


class TestMarks:
    def test_a_flag_cannot_be_first_under_rewind(self):
        game = Game.new()
        assert_refused(game, "first move", game.flag, 0, 0)

    def test_marks_toggle_and_replace_each_other(self):
        game = start(".*.", "classic")
        seen = []
        for mark in (game.flag, game.flag, game.question, game.flag, game.question, game.question):
            mark(0, 0)
            seen.append(shown(game)[0])
        assert seen == list("F.?F?.")

    def test_an_open_cell_has_no_mark(self):
        game = start(".*.")
        game.question(0, 0), game.open(0, 0)
        assert game.field.cells[33] == 0x40
        assert_refused(game, "open", game.question, 0, 0)

    def test_the_counter_ignores_right_and_wrong_and_goes_below_zero(self):
        game = start(".*......R")
        game.open(0, 0)
        assert game.flags_left == 2
        game.open(8, 0)
        assert game.flags_left == 1
        for x in range(1, 8):
            game.flag(x, 0)
        assert (game.flags_left, game.state) == (-6, State.PLAYING)


class TestEndings:
    @pytest.mark.parametrize("rules", ["rewind", "classic"])
    def test_every_safe_cell_open_wins(self, rules):
        game = start("..*", rules)
        game.open(0, 0)
        assert game.state is State.WON

    def test_macgrid_needs_the_flags_too(self):
        game = start("..*", "macgrid")
        game.open(0, 0)
        assert game.state is State.PLAYING
        game.flag(2, 0)
        assert game.state is State.WON

    def test_undo_restores_the_bytes_without_limit(self):
        game = start(".*.")
        game.open(0, 0), game.question(1, 0)
        before, buffer = bytes(game.field.cells), game.field.cells
        assert_refused(game, "nothing to undo", game.undo)
        for _ in range(3):
            game.open(1, 0)
            assert_refused(game, "undo or give up", game.open, 2, 0)
            game.undo()
            assert (game.field.cells, game.state) == (before, State.PLAYING)
        assert game.field.cells is buffer

    def test_giving_up_shows_mines_and_wrong_flags(self):
        game = start(".*.*R")
        game.open(0, 0), game.flag(1, 0), game.flag(2, 0), game.give_up()
        assert (shown(game), game.state) == ("1FX*R", State.LOST)

    def test_giving_up_works_before_any_move_and_after_a_hit(self):
        fresh, hit = Game.new(), start("*.")
        hit.open(0, 0), hit.give_up(), fresh.give_up()
        assert (fresh.state, hit.state, fresh.field.count(MINE)) == (State.LOST, State.LOST, 0)

    def test_a_finished_game_takes_no_moves(self):
        game = start("*..", "classic")
        game.open(0, 0)
        for move in (game.open, game.flag, game.question):
            assert_refused(game, "over", move, 2, 0)
        for move in (game.undo, game.give_up, game.pause):
            assert_refused(game, "over", move)


class TestRewinds:
    @pytest.mark.parametrize("spot", [(0, 0), (8, 0), (0, 8), (8, 8), (4, 4)])
    def test_the_chunk_is_covered_and_dealt_again(self, spot):
        board = [(x, y) for y in range(9) for x in range(9)]
        chunk = {(x, y) for x, y in board if max(abs(x - spot[0]), abs(y - spot[1])) <= 2}
        mines = {(1, 1), (7, 1), (1, 7), (7, 7), (3, 3), (0, 2), (8, 6)}
        landed = set()
        for seed in range(150):
            game = Game.from_field(Field.from_mines(9, 9, mines, [spot]), seed=seed)
            game.open(5, 5)
            for cell in mines:
                (game.flag if cell[0] % 2 else game.question)(*cell)
            before = bytes(game.field.cells)
            game.open(*spot)
            after = {cell: game.field.cells[game.field.index(*cell)] for cell in board}
            assert all(after[cell] == before[game.field.index(*cell)] for cell in board if cell not in chunk)
            assert Counter(after[cell] for cell in chunk) == {
                0x60: 1,
                0x80: len(mines & chunk),
                0x00: len(chunk - mines) - 1,
            }
            assert game.state is State.PLAYING
            landed |= {cell for cell in chunk if after[cell] == 0x80}
        assert landed == chunk - {spot}

    def test_spent_mines_stay_and_cannot_be_chorded(self):
        game = start("RRR....")
        game.open(0, 0), game.flag(2, 0), game.open(1, 0)
        assert shown(game) == "rr....."
        assert game.field.count(REWIND) == 3
        assert_refused(game, "spent", game.open, 0, 0)
        assert_refused(game, "spent", game.flag, 0, 0)

    def test_nothing_cascades_until_a_zero_is_chorded(self):
        game = start("R....*.")
        game.open(3, 0), game.open(0, 0)
        assert shown(game) == "r..01.."
        game.open(3, 0)
        assert shown(game) == "r0001.."


class TestClock:
    def test_from_the_first_opening_through_a_hit_and_a_pause_to_the_end(self):
        now = [100.0]
        game = start(".*.")
        game.clock = Clock(lambda: now[0])
        readings = []
        for act in (
            lambda: game.question(2, 0),
            lambda: game.open(0, 0),
            lambda: game.open(1, 0),
            game.pause,
            game.unpause,
            game.undo,
            lambda: game.open(2, 0),
        ):
            act()
            now[0] += 1.001
            readings.append(game.time_ms)
        assert readings == [0, 1001, 2002, 2002, 3003, 4004, 4004]

    def test_no_moves_while_paused(self):
        game = start(".*.")
        game.pause()
        assert_refused(game, "paused", game.open, 0, 0)

    def test_the_date_does_not_touch_it(self):
        """The timers are replaced before msweep is imported, because a default argument binds one then."""
        code = """if True:
            import pickle, time
            date, steady = 1e9, 50.0
            time.time, time.monotonic = lambda: date, lambda: steady
            from msweep import Game
            game = Game.new(seed=1)
            game.open(0, 0)
            loaded = pickle.loads(pickle.dumps(game))
            date, steady = date - 3600, steady + 2
            print(game.time_ms, loaded.time_ms)
        """
        assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"2000", b"2000"]
