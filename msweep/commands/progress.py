"""A progress bar for long commands, where standard error is a terminal."""

import sys
from collections.abc import Iterable, Sequence

_DELAY_S = 0.5  # Most work is done by then, and needs no bar.


def with_progress(work: str, items: Sequence[int], unit: str = "move") -> Iterable[int]:
    if not items or not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, desc=work, unit=unit, delay=_DELAY_S, miniters=1, leave=False)
