"""Greedy ZiNi, the players' usual measure, gives the search its first set of chords.

It always chords the number that saves the most clicks just then. Ties go to the first number, column by
column, as they do in ms-toollib. The search keeps the best set that it meets, so par is never above ZiNi.
"""

from collections.abc import Iterator

from msweep.review.par.board import ChordBoard


def greedy_chords(board: ChordBoard) -> Iterator[int]:
    """Yield the numbers that greedy ZiNi chords."""
    play = _GreedyPlay(board)
    targets = iter(board.targets)
    while len(play.opened_targets) < len(board.targets):
        best = max(play.savings, default=-1)
        if best >= 0:
            number = board.numbers[play.savings.index(best)]
            play.chord(number)
            yield number
        else:
            play.open(next(target for target in targets if target not in play.opened_targets))


class _GreedyPlay:
    """Keeps, for each number, how many clicks a chord there would save now."""

    def __init__(self, board: ChordBoard) -> None:
        self.board = board
        self.opened_targets: set[int] = set()
        self._opened_numbers: set[int] = set()
        self._flags: set[int] = set()
        self._place = {number: place for place, number in enumerate(board.numbers)}
        # A chord saves a click for each target. It costs its flags, a click to open it, and itself.
        self.savings = [
            len(board.targets_around[number]) - len(board.mines_around[number]) - 2
            for number in board.numbers
        ]

    def chord(self, number: int) -> None:
        for mine in self.board.mines_around[number]:
            if mine not in self._flags:
                self._flags.add(mine)
                self._change_savings_around(mine, 1)
        for cell in [number, *self.board.safe_around[number]]:
            self.open(cell)

    def open(self, cell: int) -> None:
        self._open_number(cell)
        target = self.board.target_at.get(cell)
        if target is not None and target not in self.opened_targets:
            self.opened_targets.add(target)
            self._change_savings_around(target, -1)
            if self.board.is_opening(target):
                for number in self.board.numbers_around[target]:
                    self._open_number(number)

    def _open_number(self, cell: int) -> None:
        if cell in self._place and cell not in self._opened_numbers:
            self._opened_numbers.add(cell)
            self.savings[self._place[cell]] += 1

    def _change_savings_around(self, cell: int, change: int) -> None:
        for number in self.board.numbers_around[cell]:
            self.savings[self._place[number]] += change
