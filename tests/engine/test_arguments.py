"""Every public call takes any integer type, and refuses all else in the same way."""

import pytest

from msweep import BadValueError, Field, Game

INTEGER_TYPES = ["uint8", "int8", "uint16", "int16", "uint32", "int32", "uint64", "int64"]


def played(move, x, y):
    game = Game.from_field(Field.from_mines(30, 120, [(0, 0), (28, 119)]), "classic")
    getattr(game, move)(x, y)
    return game.rows()


def flooded(x, y):
    field = Field.from_mines(30, 120, [(28, 119)])
    return field.flood(x, y), field.cells


def dealt(**options):
    game = Game.new(**{"seed": 1, "size": (30, 30), **options})
    game.open(5, 5)
    return game.field.cells, game.flags_left, repr((game.level, game.seed))


# Each takes a number up to 29 and one up to 119.
CALLS = {
    "Field": lambda a, b: (Field(a, b).cells, repr(Field(a, b).height)),
    "from_mines, size": lambda a, b: Field.from_mines(a, b, []).cells,
    "from_mines, mine": lambda a, b: Field.from_mines(30, 120, [(a, b)]).cells,
    "from_mines, rewind": lambda a, b: Field.from_mines(30, 120, [], [(a, b)]).cells,
    "number": lambda a, b: Field.from_mines(30, 120, [(28, 99)]).number(a, b),
    "flood": flooded,
    "open": lambda a, b: played("open", a, b),
    "flag": lambda a, b: played("flag", a, b),
    "question": lambda a, b: played("question", a, b),
    "new, size": lambda a, b: dealt(size=(a, b)),
    "new, mines and seed": lambda a, b: dealt(seed=a, mines=b),
    "new, rewinds": lambda a, b: dealt(rewinds=a, seed=b, mines=300),
    "from_field": lambda a, b: repr([Game.from_field(Field(2, 2), seed=seed).seed for seed in (a, b)]),
}


@pytest.fixture
def numpy():
    return pytest.importorskip("numpy", reason="numpy comes with the bench extra")


@pytest.mark.parametrize("call", CALLS)
def test_numpy_integers_act_as_ints(call, numpy):
    expected = CALLS[call](29, 99)
    for kind in (getattr(numpy, name) for name in INTEGER_TYPES):
        for pair in ((kind(29), kind(99)), (29, kind(99)), (kind(29), 99)):
            assert CALLS[call](*pair) == expected


def assert_refused(call, bad):
    for pair in ((bad, 99), (29, bad)):
        with pytest.raises(BadValueError, match="whole number"):
            CALLS[call](*pair)


@pytest.mark.parametrize("call", CALLS)
def test_bools_floats_and_text_are_refused(call):
    for bad in (True, False, 7.0, float("nan"), "7", 7j, [7]):
        assert_refused(call, bad)


@pytest.mark.parametrize("call", CALLS)
def test_numpy_bools_floats_and_arrays_are_refused(call, numpy):
    for bad in (numpy.True_, numpy.float32(7), numpy.array(7.0), numpy.array([7])):
        assert_refused(call, bad)


def test_mines_may_be_an_array_or_any_iterable(numpy):
    cells = [(29, 200), (3, 9)]
    expected = Field.from_mines(30, 250, cells).cells
    assert Field.from_mines(30, 250, numpy.array(cells, numpy.uint8)).cells == expected
    assert Field.from_mines(30, 250, iter(cells)).cells == expected


@pytest.mark.parametrize("bad", [None, 5, 1.5, "ab", (1, 2), [None], [(1,)], [(1, 2, 3)]])
def test_what_is_no_list_of_cells_is_refused_by_name(bad):
    with pytest.raises(BadValueError, match=r"mines must be .*pair"):
        Field.from_mines(3, 3, bad)
    with pytest.raises(BadValueError, match=r"rewinds must be .*pair"):
        Field.from_mines(3, 3, [], bad)


@pytest.mark.parametrize(
    "call", [Field.parse, Game.new, Game.from_field, lambda bad: Game.new(rules=bad)], ids=range(4)
)
@pytest.mark.parametrize("bad", [None, 5, b"..*", ["..*"]])
def test_other_arguments_of_the_wrong_type_are_refused(call, bad):
    with pytest.raises(BadValueError):
        call(bad)
