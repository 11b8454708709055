"""Parse `--legend`, with which the user says what the characters of a grid mean."""

import re

from msweep.formats.boards.grids.spellings import EMPTY, LONG_CELLS, Legend, Meaning
from msweep.formats.errors import BadLegendError
from msweep.text import listed, quoted

EXAMPLE = "covered=x,zero=.,flag=!,mine=*"
MEANINGS = {
    "covered": Meaning.COVERED,
    "zero": Meaning.ZERO,
    "flag": Meaning.FLAG,
    "mine": Meaning.KNOWN_MINE,
}
NAMES = {meaning: name for name, meaning in MEANINGS.items()} | {Meaning.MINE: "mine"}
_PAIR = r"\s*(\w+)\s*=(,(?=,|$)|[^,]*)(?:,|$)"  # The value may itself be a comma.


def parse(spec: str) -> Legend:
    """Parse a text like `EXAMPLE`. A letter covers both cases, and a space covers an empty field too."""
    legend: Legend = {}
    rest = spec
    while rest or not legend:
        pair = re.match(_PAIR, rest)
        if not pair:
            raise _refusal(f"{quoted(rest)} is not NAME=CHARACTER")
        name, value = pair.groups()
        meaning = MEANINGS.get(name.lower())
        if not meaning:
            raise _refusal(f"{quoted(name)} is none of {listed(list(MEANINGS), 'or')}")
        char = _character(name, value)
        if legend.setdefault(char, meaning) is not meaning:
            raise _refusal(f"{quoted(value)} cannot be both {NAMES[legend[char]]} and {NAMES[meaning]}")
        rest = rest[pair.end() :]
    return {char.swapcase().replace(" ", EMPTY): meaning for char, meaning in legend.items()} | legend


def _character(name: str, value: str) -> str:
    if value.isspace() or value.lower() == "space":
        return " "
    char = value.strip().rstrip("\ufe0f")
    if len(char) != 1 and not (char and char in LONG_CELLS):
        raise _refusal(f"{name} needs one character, or the word space, and has {quoted(value)}")
    return LONG_CELLS.get(char, char)


def _refusal(cause: str) -> BadLegendError:
    return BadLegendError(f"bad --legend: {cause}; write it like {EXAMPLE}")
