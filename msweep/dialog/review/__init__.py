"""The pages that go through a recorded game, as a replay or with every move graded."""
