"""Check proofs, as JSON and as remarks, by trying placings of mines. No code is shared with the solver."""

from itertools import combinations, product

WALLS = {"1-2-1": [1, 2, 1], "1-2-2-1": [1, 2, 2, 1]}
NAMED = {**WALLS, "1-1": [1, 1], "1-2": [1, 2]}


def neighbours(cell):
    return {(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {cell}


def placing_exists(demands):
    """Each demand is a set of cells, and how many mines it must hold."""
    if any(not 0 <= mines <= len(cells) for cells, mines in demands):
        return False
    if not (demands := [demand for demand in demands if demand[0]]):
        return True
    cells, mines = min(demands, key=lambda demand: (0 < demand[1] < len(demand[0]), len(demand[0])))
    return any(
        placing_exists([(other - cells, need - len(other.intersection(laid))) for other, need in demands])
        for laid in combinations(cells, mines)
    )


class Checker:
    """`seen` has each cell's character. `given` has the certain mines that are flagged or have gone off."""

    def __init__(self, seen, total, given):
        self.seen, self.total, self.given = seen, total, set(given)
        self.covered = {cell for cell, character in seen.items() if character in ".F?"}
        self.numbers = [cell for cell, character in seen.items() if character.isdigit()]

    def demand(self, number, safe, mines):
        return neighbours(number) & self.covered - safe - mines, int(self.seen[number]) - len(
            neighbours(number) & mines
        )

    def follows(self, numbers, counts, cell, is_mine, safe, mines):
        if cell in safe | mines:
            return (cell in mines) == is_mine
        safe, mines = (safe | {cell}, mines) if is_mine else (safe, mines | {cell})
        demands = [self.demand(number, safe, mines) for number in (self.numbers if counts else numbers)]
        if counts:
            demands.append((self.covered - safe - mines, self.total - len(mines)))
        return not placing_exists(demands)

    def check(self, proof, cell, is_mine):
        steps = [
            (step["pattern"], *([tuple(cell) for cell in step[key]] for key in ("numbers", "safe", "mines")))
            for step in proof
        ]
        assert all(list(step) == ["pattern", "numbers", "safe", "mines"] for step in proof)
        assert cell in steps[-1][3 if is_mine else 2]
        safe, mines = set(), set(self.given)
        for step in steps:
            self.check_step(*step, safe, mines)
            safe, mines = safe.union(step[2]), mines.union(step[3])
        if len(steps) > 1:
            for place in range(len(steps) - 1):
                assert not self.reaches(steps[:place] + steps[place + 1 :], cell), "a step is not needed"

    def check_step(self, pattern, numbers, new_safe, new_mines, safe, mines):
        claims = [(cell, False) for cell in new_safe] + [(cell, True) for cell in new_mines]

        def proves(some, counts=False):
            return all(self.follows(some, counts, *claim, safe, mines) for claim in claims)

        assert claims and set(new_safe + new_mines) <= self.covered and set(numbers) <= set(self.numbers)
        assert proves(numbers, pattern == "count"), "the step does not follow"
        if pattern == "count":
            assert not proves(self.numbers), "the total is not needed"
        elif pattern in NAMED:
            self.check_name(pattern, numbers, [self.demand(number, safe, mines)[1] for number in numbers])
        else:
            assert min(len(numbers), 3) == {"known": 0, "single": 1, "pair": 2, "chain": 3}[pattern]
        if pattern not in (*WALLS, "count", "known"):
            assert not any(map(proves, combinations(numbers, len(numbers) - 1))), "a number is not needed"

    def check_name(self, pattern, numbers, needs):
        (x, y), places = numbers[0], range(len(numbers))
        assert numbers in ([(x + place, y) for place in places], [(x, y + place) for place in places])
        assert NAMED[pattern] in (needs, needs[::-1])

    def reaches(self, steps, goal):
        """Tell whether the steps settle the goal, where each keeps only the claims that still follow.

        A wall counts only while it keeps its shape. Otherwise it would be a harder kind of step.
        """
        safe, mines = set(), set(self.given)
        for pattern, numbers, *claimed in steps:
            kept = [
                {cell for cell in cells if self.follows(numbers, pattern == "count", cell, kind, safe, mines)}
                for kind, cells in enumerate(claimed)
            ]
            needs = [self.demand(number, safe, mines)[1] for number in numbers]
            if pattern not in WALLS or (needs, kept) == (WALLS[pattern], list(map(set, claimed))):
                safe, mines = safe | kept[0], mines | kept[1]
        return goal in safe | mines

    def check_remarks(self, remarks):
        """Each remark must follow from its lit numbers, the cells marked as known, and the groups so far."""
        groups, safe, mines = set(), set(), set(self.given)
        for remark in remarks:
            if remark.caption.startswith("Of the board's"):  # A count takes all that the numbers prove.
                assert all(
                    self.follows(self.numbers, False, cell, True, set(), mines) for cell in remark.mines
                )
                assert all(
                    self.follows(self.numbers, False, cell, False, set(), mines) for cell in remark.known_safe
                )
                safe, mines = safe.union(remark.known_safe), mines.union(remark.mines)
            elif not remark.supposed_safe + remark.supposed_mines:
                self.check_remark(remark, groups, safe, mines)
                groups |= set(remark.groups)
                safe = safe.union(remark.safe, remark.known_safe)
                mines = mines.union(remark.mines, remark.known_mines)

    def check_remark(self, remark, groups, safe, mines):
        shown = [cell for group in remark.groups for cell in group.cells]
        assert len(shown) == len(set(shown)) and set(shown) <= self.covered - safe - mines
        needs = {number: self.demand(number, safe, mines) for number in remark.numbers}
        assert all(needs[number][1] == value < int(self.seen[number]) for number, value in remark.reduced)
        demands = list(needs.values())
        if "would" in remark.caption:
            demands = [self.demand(number, safe, mines) for number in self.numbers]
        if " left" in remark.text or "total" in remark.text:
            demands.append((self.covered - safe - mines, self.total - len(mines)))
        given = groups.intersection(remark.groups)
        claims = [({cell}, {0}) for cell in {*remark.safe, *remark.known_safe} - safe]
        claims += [({cell}, {1}) for cell in {*remark.mines, *remark.known_mines} - mines]
        claims += [(set(group.cells), counts_of(group)) for group in set(remark.groups) - given]
        assert claims or remark.groups, "the remark says nothing"
        for held in product(*map(counts_of, given)):
            known = demands + [(set(group.cells), count) for group, count in zip(given, held, strict=True)]
            for cells, counts in claims:
                wrong = set(range(len(cells) + 1)) - counts
                assert not any(placing_exists([*known, (cells, count)]) for count in wrong), remark.text


def counts_of(group):
    fewest = 0 if group.bound.value == "at most" else group.mines
    return set(range(fewest, 1 + (len(group.cells) if group.bound.value == "at least" else group.mines)))
