"""The themes, as data."""

from typing import NamedTuple

from msweep.tui.terminal.colours import BASIC

Pair = tuple[int, int]  # the two squares of a chequer


class Theme(NamedTuple):
    """The defaults are `google`."""

    ground: int = 0x14181C
    comment: int = 0x82AAFF
    prompt: int = 0x89DDFF
    warning: int = 0x4EC9B0
    error: int = 0xFF6666
    number: int = 0xEB7669
    option: int = 0xFFCB6B

    header: int = 0x4A752C
    edge: Pair = (0x87AF3A, 0x6F9A2C)  # alternate decades
    label: int = 0x1E3410
    covered: Pair = (0xAAD751, 0xA2D149)
    covered_mark: int | None = None  # None leaves covered cells plain
    opened: Pair = (0xE5C29F, 0xD7B899)
    water: Pair = (0x90CAF9, 0x83C4F7)
    digits: tuple[int, ...] = (0x1976D2, 0x388E3C, 0xD32F2F, 0x7B1FA2, 0xFF8F00, 0x0097A7, 0x424242, 0x9E9E9E)
    min_contrast: float = 3.0
    flag: int = 0xF23607
    flag_ground: Pair | None = None  # None leaves a flag on its covered cell
    mines: tuple[int, ...] = (0xF4840D, 0x48E6F1, 0xED44B5, 0xF4C20D)
    blast: int = 0xDB3236
    rewind: int = 0xB39DDB
    wrong: int = 0x424242  # under the yellow X
    cursor: int = 0xFFFFFF
    lit: int = 0xFFEB3B
    tint: float = 0.5  # towards white, for the row and column being typed
    safe: int = 0x40C4FF
    heat: tuple[int, ...] = (0x40C4FF, 0xC5F08A, 0xFFF176, 0xFFB74D, 0xFF7043, 0xE53935)


_RICH = {
    "google": Theme(),
    "classic": Theme(
        header=0x404040,
        edge=(0xA8A8A8, 0x8A8A8A),
        label=0x101010,
        covered=(0x949494, 0x949494),
        covered_mark=0xDADADA,
        opened=(0xC6C6C6, 0xBCBCBC),
        digits=(0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080),
        flag=0xD70000,
        mines=(0xC6C6C6,),
        blast=0xFF0000,
    ),
    # Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
    "contrast": Theme(
        ground=0x000000,
        header=0x303030,
        edge=(0x303030, 0x4E4E4E),
        label=0xFFFFFF,
        covered=(0x005F9E, 0x005F9E),
        covered_mark=0x87CFFF,
        opened=(0x000000, 0x121212),
        digits=(0x56B4E9, 0xF0E442, 0xE69F00, 0xCC79A7, 0xFFFFFF, 0x009E73, 0xD55E00, 0xBBBBBB),
        min_contrast=4.5,
        tint=0.25,
        flag=0xF0E442,
        mines=(0xE69F00,),
        blast=0xD55E00,
        heat=(0x56B4E9, 0xFFFFFF, 0xF0E442, 0xE69F00, 0xD55E00, 0xCC79A7),
    ),
}


def theme_for(name: str, depth: int) -> Theme:
    """With 16 colours or 8, no number can be read on a light ground, so open cells are black."""
    if depth >= 256:
        return _RICH[name]
    black, red, green, yellow, blue, magenta, cyan, white = BASIC[:8]
    _, red2, green2, yellow2, _, magenta2, cyan2, white2 = BASIC[8:] if depth == 16 else BASIC[:8]
    lawn = {"google": green, "classic": white}.get(name, blue)
    return Theme(
        ground=black,
        comment=white,
        prompt=cyan2,
        warning=green2,
        error=red2,
        number=magenta2,
        option=yellow2,
        header=blue,
        edge=(black, blue),
        label=white,
        covered=(lawn, lawn),
        covered_mark=white if lawn == blue else black,
        opened=(black, black),
        water=(blue, blue),
        digits=(cyan2, green2, red2, magenta2, yellow2, cyan, white2, white),
        min_contrast=4.5 if name == "contrast" else 3.0,
        flag=white2,
        flag_ground=(red, red),
        tint=0,
        mines=(yellow,),
        blast=magenta,
        rewind=cyan,
        wrong=black,
        cursor=yellow2 if lawn == white else white2,
        lit=yellow2,
        safe=cyan2,
        heat=(cyan, white, white, yellow, magenta, red),
    )
