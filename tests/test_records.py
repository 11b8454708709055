import pickle

import pytest

from msweep.records import NamedTuple


class Span(NamedTuple):
    """From here to there."""

    start: int
    end: int = 10

    @property
    def length(self):
        return self.end - self.start


def test_a_record_behaves_as_typings_named_tuple_does():
    span = Span(4)
    assert (span, span.length, span._replace(end=5).length) == ((4, 10), 6, 1)
    assert (repr(span), Span.__doc__) == ("Span(start=4, end=10)", "From here to there.")
    assert pickle.loads(pickle.dumps(span)) == span
    with pytest.raises(AttributeError):
        span.start = 1
    with pytest.raises(TypeError):
        Span()
