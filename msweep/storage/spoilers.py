"""Keep a stored game that is shown from giving away an unfinished game on the same board.

A stored game passes through `reveal` when it is loaded to be shown. Whatever is opened from there, such as
a race or an analysis, then needs no care of its own.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from itertools import islice

from msweep.engine.cells import MINE
from msweep.engine.errors import MsweepError
from msweep.engine.recording import Recording
from msweep.storage import games

# Two games are on the same board if they have one of these in common.
Fingerprints = set[tuple[object, ...]]


def last_finished(warn: Callable[[str], None]) -> Recording | None:
    """Load the newest finished game in order to show it."""
    if recording := games.last_finished():
        reveal(recording, warn)
    return recording


def reveal(recording: Recording, warn: Callable[[str], None], newest: int | None = None) -> None:
    """Make the unfinished games on this board assisted, and say so. `newest` limits the search."""
    for path in UnfinishedGames(newest).on_board_of(recording):
        if games.mark_revealed(path):
            warn("Your unfinished game on this board now counts as assisted.")


class UnfinishedGames:
    """The stored games that could still set a record. Their journals are read when first needed."""

    def __init__(self, newest: int | None = None) -> None:
        self._newest = newest

    def on_board_of(self, recording: Recording) -> list[str]:
        """List the paths of those that `recording` would give away, which may include its own."""
        setup = recording.setup
        if not (setup.ready_made or setup.seed_chosen or setup.is_repeat) and recording.run().over:
            return []  # Its board was new, so any other game on it is assisted already.
        # The tries at a daily board are known by name, which spares reading every journal.
        candidates = _unassisted(games.daily_tries(setup)) if setup.daily else self._all
        board = _fingerprints(recording) if candidates else set()
        return [path for path, theirs in candidates.items() if board & theirs]

    @cached_property
    def _all(self) -> dict[str, Fingerprints]:
        return _unassisted(islice(games.unfinished_paths(), self._newest))


def _unassisted(paths: Iterable[str]) -> dict[str, Fingerprints]:
    found = {}
    for path in paths:
        with suppress(MsweepError):  # A damaged game cannot be finished.
            if not (recording := games.load(path)).assisted and games.can_go_on(path, recording):
                found[path] = _fingerprints(recording)
    return found


def _fingerprints(recording: Recording) -> Fingerprints:
    """Return the seed, which deals much the same mines for any first move, and the mines at each end."""
    setup = recording.with_mines_laid()
    mines_now = recording.run().field.indices_with(MINE)
    layouts = filter(None, (setup.layout and setup.layout.mines, mines_now))
    return {(*setup.level[:2], each) for each in (setup.seed, *map(frozenset, layouts))}
