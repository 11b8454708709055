"""`--legend`: the user's own word on what a grid's characters mean."""

from __future__ import annotations

import re
from enum import Enum

from msweep.formats.errors import BadLegendError
from msweep.text import listed, quoted

EXAMPLE = "covered=x,zero=.,flag=!,mine=*"
_ENTRY = r"\s*(\w+)\s*=(,(?=,|$)|[^,]*)(?:,|$)"  # a comma can be a value too


class Role(Enum):
    COVERED = "covered"
    ZERO = "zero"
    FLAG = "flag"
    MINE = "mine"


Legend = dict[str, Role]  # by character


def parse(spec: str) -> Legend:
    legend: Legend = {}
    rest = spec
    while rest or not legend:
        entry = re.match(_ENTRY, rest)
        if not entry:
            raise _refusal(f"{quoted(rest)} is not NAME=CHARACTER")
        role, char = _role(entry[1]), _character(entry[1], entry[2])
        if legend.setdefault(char, role) is not role:
            raise _refusal(f"{quoted(char)} cannot be both {legend[char].value} and {role.value}")
        rest = rest[entry.end() :]
    return legend


def _role(name: str) -> Role:
    try:
        return Role(name.lower())
    except ValueError:
        names = listed([role.value for role in Role], "or")
        raise _refusal(f"{quoted(name)} is none of {names}") from None


def _character(name: str, value: str) -> str:
    if value.isspace() or value.lower() == "space":
        return " "
    char = value.strip().rstrip("\ufe0f")
    if len(char) != 1:
        raise _refusal(f"{name} needs one character, or the word space, and has {quoted(value)}")
    return char


def _refusal(cause: str) -> BadLegendError:
    return BadLegendError(f"bad --legend: {cause}; write it like {EXAMPLE}")
