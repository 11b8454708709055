"""Find the safe cell that was there to be found in each stall, and blame no pattern twice."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msweep.engine.cells import index_of
from msweep.review.pace import Stall
from msweep.solver.masks import distance
from msweep.solver.odds import Odds
from msweep.solver.proof import Proof, safe_near


class WayOut(NamedTuple):
    """Both are None if no cell was safe."""

    proof: Proof | None = None
    counted_at: Stall | None = None  # The only pattern at hand was the one that this other stall shows.


class StallSearch:
    """Run through `work` a piece at a time, or call `way_out_of`, which finishes it."""

    def __init__(self, stalls: Sequence[Stall], odds_before: Callable[[int], Odds]) -> None:
        self.found: dict[Stall, WayOut] = {}
        self._odds_before = odds_before
        self.work = self._search(stalls)

    def way_out_of(self, stall: Stall) -> WayOut:
        for _ in self.work:
            pass
        return self.found[stall]

    def _search(self, stalls: Sequence[Stall]) -> Iterator[None]:
        """A pattern goes to the stall that was nearest to it. The others look where the player went next."""
        proofs = {}
        for stall in stalls:
            if proof := safe_near(self._odds_before(stall.steps_made), index_of(*stall.near)):
                proofs[stall] = proof
            else:
                self.found[stall] = WayOut()
            yield
        displaced = {}
        for stall in sorted(proofs, key=lambda each: _distance_between(each, proofs[each])):
            if owner := self._owner_of(proofs[stall]):
                displaced[stall] = owner
            else:
                self.found[stall] = WayOut(proofs[stall])
        for stall, owner in displaced.items():
            proof = safe_near(self._odds_before(stall.steps_made), index_of(*stall.went_to))
            is_new = proof is not None and self._owner_of(proof) is None
            self.found[stall] = WayOut(proof) if is_new else WayOut(counted_at=owner)
            yield

    def _owner_of(self, proof: Proof) -> Stall | None:
        rivals = ((stall, way.proof) for stall, way in self.found.items() if way.proof)
        return next((stall for stall, rival in rivals if _gist(rival) & _gist(proof)), None)


def _gist(proof: Proof) -> int:
    """Two proofs show the same pattern if they share any of these cells."""
    return proof.hardest.settled | 1 << proof.cell


def _distance_between(stall: Stall, proof: Proof) -> float:
    places = [proof.cell, *proof.hardest.clues]
    return min(distance(index_of(*cell), place) for cell in (stall.near, stall.went_to) for place in places)
