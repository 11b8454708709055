"""Simulated annealing improves a set of chorded numbers, by adding or dropping one at a time.

Two chords are linked if their numbers touch, or border the same opening: making either opens the other.
So a set of chords wins the board with one click for each of these:

- each chord,
- each mine beside a chord, which needs its flag,
- each group of linked chords, which needs one cell opened to start it,
- each target that no chord opens.
"""

from collections.abc import Iterable, Iterator

from msweep.engine.dealer import Dice
from msweep.review.par.board import ChordBoard

# Work is counted in tries, and never in seconds, so that a board has the same par on every machine.
_WORK_PER_CANDIDATE = 700
_MOST_WORK = 450_000
_WORK_OF_A_CHANGE = 8

# At first, one candidate in this many may make the set a click worse in each sweep. That share then cools
# to nearly none. It is worked out in whole numbers, as floating-point powers may differ between platforms.
_CANDIDATES_PER_ALLOWANCE = 40

# A chord that joins three groups saves two clicks. One that joins more is too rare to look for.
_MOST_SAVED_BY_GROUPS = 2


class ChordSet:
    """A set of chords and its clicks. Chords are named by their place in `numbers`."""

    def __init__(self, board: ChordBoard, numbers: list[int]) -> None:
        self.clicks = len(board.targets)
        self.work = 0
        self.chosen = 0  # Each chord has the bit of its place.
        self._is_chosen = [False] * len(numbers)

        place_of = {number: place for place, number in enumerate(numbers)}
        self._places_around = {
            cell: [place_of[number] for number in around if number in place_of]
            for cell, around in board.numbers_around.items()
        }
        self._chords_around = dict.fromkeys(self._places_around, 0)
        # The first chord beside a mine costs a click, and the first beside a target saves one.
        self._prices = [
            [(mine, 1) for mine in board.mines_around[number]]
            + [(target, -1) for target in board.targets_around[number]]
            for number in numbers
        ]
        # How the clicks would change if a chord were added or dropped, leaving its groups aside.
        self._changes = [1 + sum(price for _, price in prices) for prices in self._prices]
        self._links = _links_between(board, place_of)

    def sweep(self, allowances: Iterable[int]) -> None:
        """Try adding or dropping each chord, and do it if that costs no more clicks than its allowance."""
        changes, is_chosen = self._changes, self._is_chosen
        for place, allowance in enumerate(allowances):
            # Counting groups is slow, so a bound refuses most tries first.
            if changes[place] - _MOST_SAVED_BY_GROUPS > allowance:
                continue
            linked = self._links[place] & self.chosen
            least = bool(linked) - 1 if is_chosen[place] else 1 - linked.bit_count()
            if changes[place] + least <= allowance and (change := self._change(place)) <= allowance:
                self._toggle(place, change)
        self.work += len(changes)

    def add(self, place: int) -> None:
        self._toggle(place, self._change(place))

    def _change(self, place: int) -> int:
        """Return how the clicks would change if this chord were added, or dropped if it is in the set."""
        groups_joined = self._groups(place) - 1
        return self._changes[place] + (groups_joined if self._is_chosen[place] else -groups_joined)

    def _groups(self, place: int) -> int:
        """Count the groups that this chord is linked to, as they would be without it."""
        links, groups = self._links, 0
        unseen = self.chosen & ~(1 << place)
        linked = links[place] & unseen
        while linked:
            groups += 1
            frontier = 1 << linked.bit_length() - 1
            unseen ^= frontier
            while frontier and linked & unseen:
                newest = frontier.bit_length() - 1
                found = links[newest] & unseen
                frontier ^= found | 1 << newest
                unseen ^= found
                self.work += 2
            linked &= unseen
        return groups

    def _toggle(self, place: int, change: int) -> None:
        changes, chords_around, is_chosen = self._changes, self._chords_around, self._is_chosen
        step = -1 if is_chosen[place] else 1
        own_change = changes[place]
        is_chosen[place] = False
        for cell, price in self._prices[place]:
            others = chords_around[cell] - (step < 0)
            chords_around[cell] += step
            # A cell's price is paid by its first chord, and given back by its last. With no other chord
            # there, this one decides whether a newcomer pays. With one, it decides whether that is the last.
            if others == 0:
                for other in self._places_around[cell]:
                    changes[other] -= price * step
            elif others == 1:
                for other in self._places_around[cell]:
                    if is_chosen[other]:
                        changes[other] += price * step
                        break
        changes[place] = -own_change
        is_chosen[place] = step > 0
        self.chosen ^= 1 << place
        self.clicks += change
        self.work += _WORK_OF_A_CHANGE


def anneal(board: ChordBoard, start: list[int]) -> Iterator[list[int]]:
    """Yield the best set of chords so far, after each small piece of work."""
    promising = (number for number in board.numbers if len(board.targets_around[number]) > 1)
    numbers = sorted({*start, *promising})
    chords = ChordSet(board, numbers)
    for number in start:
        chords.add(numbers.index(number))
        yield start
    best, fewest = start, chords.clicks
    dice, budget = Dice(0, "par"), min(_MOST_WORK, _WORK_PER_CANDIDATE * len(numbers))
    chords.work = 0
    while chords.work < budget:
        allowances = [0] * len(numbers)
        for _ in range(1 + len(numbers) * (budget - chords.work) // (budget * _CANDIDATES_PER_ALLOWANCE)):
            allowances[dice.below(len(numbers))] += 1
        chords.sweep(allowances)
        if chords.clicks < fewest:
            fewest = chords.clicks
            best = [number for place, number in enumerate(numbers) if chords.chosen >> place & 1]
        yield best


def _links_between(board: ChordBoard, place_of: dict[int, int]) -> list[int]:
    """Return, for each chord, the bits of the chords that it is linked to."""

    def bits(cells: list[int]) -> int:
        return sum(1 << place_of[cell] for cell in cells if cell in place_of)

    shores = {
        target: bits(board.numbers_around[target]) for target in board.targets if board.is_opening(target)
    }
    links = []
    for number, place in place_of.items():
        linked = bits(board.safe_around[number])
        for target in board.targets_around[number]:
            linked |= shores.get(target, 0)
        links.append(linked & ~(1 << place))
    return links
