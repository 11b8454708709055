"""A recorded game in; graded moves and statistics out, as values."""
