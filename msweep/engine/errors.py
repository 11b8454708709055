"""The engine's errors. Every message is one line that a player can act on."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from typing import TypeVar

from msweep.text import listed, quoted

T = TypeVar("T")


class MsweepError(ValueError):
    """Every error of msweep's own derives from this one."""


class BadValueError(MsweepError):
    """An argument is out of range, of the wrong type, or an unknown name."""


class BadBoardError(MsweepError):
    """A board is malformed, or cannot be played."""


class RefusedMoveError(MsweepError):
    """The rules do not allow this move now. Nothing has changed."""


def check_range(what: str, value: int, low: int, high: int, where: str = "") -> int:
    """Check `value` and return it as a plain int, since other types, such as numpy's, can overflow."""
    number = _whole_number(value)
    if number is None:
        raise BadValueError(f"{what} must be a whole number, not {quoted(repr(value))}")
    if not low <= number <= high:
        shown = f" {number}" if abs(number) < 10**20 else ""
        allowed = low if low == high else f"{low} to {high}"
        raise BadValueError(f"{what}{shown} is out of range: use {allowed}{where}")
    return number


def _whole_number(value: int) -> int | None:
    if type(value).__name__ in ("bool", "bool_"):  # Going by the name catches numpy's bool too.
        return None
    try:
        return operator.index(value)
    except TypeError:
        return None


def look_up(what: str, name: str, known: Mapping[str, T]) -> T:
    if not isinstance(name, str) or name.lower() not in known:
        raise BadValueError(f"unknown {what} {quoted(str(name))}: use {listed(list(known), 'or')}")
    return known[name.lower()]
