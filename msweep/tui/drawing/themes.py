"""Each theme is a record of colours."""

from enum import Enum, auto
from typing import NamedTuple

from msweep.storage.settings import ThemeName
from msweep.tui.terminal.colours import BASIC, TRUE_COLOUR

Pair = tuple[int, int]  # Most pairs colour the two squares of a chequer.
BLACK, WHITE = 0x000000, 0xFFFFFF


class Cover(Enum):
    """A cover says what a covered tile looks like."""

    LAWN = auto()  # Flat, with a darker rim where it meets the dirt.
    RAISED = auto()
    TEXTURED = auto()  # A pattern of characters, for terminals with too few colours for a chequer.


class Theme(NamedTuple):
    """The default values make the `google` theme."""

    ground: int = 0x14181C
    comment: int = 0x82AAFF
    prompt: int = 0x89DDFF
    warning: int = 0x4EC9B0
    error: int = 0xFF6666
    number: int = 0xEB7669
    option: int = 0xFFCB6B
    button: Pair = (0x2E3843, 0x465567)  # The second is for a button under the pointer.
    panel: int = 0x1F252C
    dim: int = 0x93A1B0  # Labels. Their values are bright.
    bright: int = WHITE
    good: int = 0xAAD751  # Wins and leads are good, and losses and lags are bad.
    bad: int = 0xFF6666

    header: int = 0x4A752C
    header_text: int = WHITE
    header_button: Pair = (0x3A5E21, 0x6A9A40)
    line: int = 0x6A9A40
    frame: int = 0x517D31  # The line round the board is faint, as the lawn has an edge of its own.
    decades: Pair = (0x4A752C, 0x87AF3A)  # The grounds of the labels of alternate decades.
    labels: Pair = (0xDCF0B8, 0x16280A)
    face: int = 0xFFD54F

    cover: Cover = Cover.LAWN
    # The two colours of a chequer must stay apart where tmux or a terminal rounds them to 256.
    covered: Pair = (0xAAD751, 0x9ACD46)
    rim: Pair = (0x87AF3A, 0x87AF3A)  # A raised tile has a light side and a dark one.
    opened: Pair = (0xE5C29F, 0xD7B899)
    water: Pair = (0x90CAF9, 0x83C2F7)
    hover: Pair = (0xC6E78A, 0xF0D9C0)  # The first is for a covered tile, the second for an open one.
    pressed: int = 0xC9A882
    digits: tuple[int, ...] = (0x1976D2, 0x388E3C, 0xD32F2F, 0x7B1FA2, 0xFF8F00, 0x0097A7, 0x424242, 0x9E9E9E)
    min_contrast: float = 3.0
    ink: int = 0x1E3410  # Question marks.
    flag: int = 0xF23607
    pole: int = 0xA82505
    # The mines that a loss shows are calm, so that the eye goes to the fatal cell and its proof.
    mined: Pair = (0xAAD751, 0x9ACD46)
    mine: int = 0x35561F
    rewind_mine: int = 0x5E35B1
    petals: tuple[int, ...] = (WHITE, 0xF06292, 0xAB47BC, 0xFF7043)
    stem: int = 0x388E3C
    blast: int = 0xDB3236
    rewind: int = 0xB39DDB
    wrong: int = 0x424242  # The ground of a wrong flag's yellow X.
    cursor: int = WHITE
    lit: int = 0xFFEB3B
    shaded: Pair = (0x6C9A35, 0x66932F)
    safe: int = 0x40C4FF
    danger: int = 0xFF9A3C
    figure: int = 0x1B2410  # The odds.
    faded: int = 0x7F7F7F  # A finished number, where there are too few colours to mix one.
    heat: tuple[int, ...] = (0x40C4FF, 0xDCF5A8, 0xFFF176, 0xFFB74D, 0xFF7043, 0xE53935)


_GOOGLE = Theme()
# Picked from the palette by eye, as the nearest colours make a chequer harsh, or flat.
_GOOGLE_256 = _GOOGLE._replace(
    ground=0x121212,
    button=(0x3A3A3A, 0x585858),
    panel=0x262626,
    dim=0xA8A8A8,
    header=0x5F8700,
    header_button=(0x005F00, 0x87AF00),
    line=0x87AF00,
    frame=0x5F875F,
    decades=(0x5F8700, 0x005F00),
    labels=(WHITE, WHITE),
    covered=(0xAFD75F, 0xAFD787),
    mined=(0xAFD75F, 0xAFD787),
    mine=0x005F00,
    shaded=(0x5F8700, 0x5F8700),
    danger=0xFF8700,
    rim=(0x5F8700, 0x5F8700),
    opened=(0xFFD7AF, 0xFFD787),
    flag=0xFF0000,
    blast=0xD70000,
    rewind=0xAF87FF,
    heat=(0x5FD7FF, 0xD7FF87, 0xFFFF5F, 0xFFAF5F, 0xFF875F, 0xFF0000),
    water=(0x87D7FF, 0xAFD7FF),
    hover=(0xD7FFAF, 0xFFFFD7),
    pressed=0xD7AF87,
    digits=(0x005FD7, 0x008700, 0xD70000, 0x8700AF, 0xD75F00, 0x008787, 0x3A3A3A, 0x767676),
)
_CLASSIC = Theme(
    header=0xC6C6C6,
    header_text=BLACK,
    header_button=(0xA8A8A8, 0xE4E4E4),
    line=0x808080,
    frame=0xA8A8A8,
    decades=(0xC6C6C6, 0x808080),
    labels=(0x303030, WHITE),
    cover=Cover.RAISED,
    covered=(0xD0D0D0, 0xD0D0D0),
    rim=(WHITE, 0x767676),
    opened=(0xB2B2B2, 0xBCBCBC),
    hover=(0xEEEEEE, 0xD0D0D0),
    pressed=0xA8A8A8,
    digits=(0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080),
    ink=BLACK,
    flag=0xFF0000,
    pole=BLACK,
    mined=(0xB2B2B2, 0xBCBCBC),
    mine=BLACK,
    shaded=(0x8A8A8A, 0x8A8A8A),
    blast=0xFF0000,
)
# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
_CONTRAST = Theme(
    ground=BLACK,
    button=(0x303030, 0x585858),
    panel=0x1C1C1C,
    dim=0xBCBCBC,
    good=0x56B4E9,
    bad=0xE69F00,
    header=0x303030,
    header_button=(0x1C1C1C, 0x585858),
    line=0x9E9E9E,
    frame=0x585858,
    decades=(0x303030, 0xBCBCBC),
    labels=(WHITE, BLACK),
    cover=Cover.RAISED,
    covered=(0x005FAF, 0x005FAF),
    rim=(0x5FAFFF, 0x00005F),
    opened=(BLACK, 0x1C1C1C),
    water=(0x005F5F, 0x005F5F),
    hover=(0x0087D7, 0x444444),
    pressed=0x303030,
    digits=(0x56B4E9, 0xF0E442, 0xE69F00, 0xCC79A7, 0xFFFFFF, 0x009E73, 0xD55E00, 0xBBBBBB),
    min_contrast=4.5,
    ink=WHITE,
    flag=0xF0E442,
    pole=WHITE,
    mined=(BLACK, 0x1C1C1C),
    mine=0x9E9E9E,
    rewind_mine=0xAF87FF,
    shaded=(0x00005F, 0x00005F),
    danger=0xE69F00,
    petals=(WHITE, 0xCC79A7),
    stem=0x5FD7AF,
    blast=0xD55E00,
    heat=(0x56B4E9, 0xFFFFFF, 0xF0E442, 0xE69F00, 0xD55E00, 0xCC79A7),
)


def theme_for(name: ThemeName, depth: int) -> Theme:
    if depth < 256:
        return _basic(name, depth)
    google = _GOOGLE if depth == TRUE_COLOUR else _GOOGLE_256
    return {ThemeName.CLASSIC: _CLASSIC, ThemeName.CONTRAST: _CONTRAST}.get(name, google)


def _basic(name: ThemeName, depth: int) -> Theme:
    """Return a theme of inks on black, as any of 16 colours glares as a ground and hides a number."""
    black, red, green, yellow, blue, magenta, cyan, white = BASIC[:8]
    _, red2, green2, yellow2, _, magenta2, cyan2, white2 = BASIC[8:] if depth == 16 else BASIC[:8]
    texture = {ThemeName.GOOGLE: green, ThemeName.CONTRAST: cyan}.get(name, white)
    return Theme(
        ground=black,
        comment=white,
        prompt=cyan2,
        warning=green2,
        error=red2,
        number=magenta2,
        option=yellow2,
        button=(black, blue),
        panel=black,
        dim=white,
        bright=white2,
        good=cyan2 if name is ThemeName.CONTRAST else green2,
        bad=yellow2 if name is ThemeName.CONTRAST else red2,
        header=black,
        header_text=white2,
        header_button=(black, blue),
        line=texture,
        frame=texture,
        decades=(black, white),
        labels=(white, black),
        face=yellow,
        cover=Cover.TEXTURED,
        covered=(black, black),
        rim=(texture, texture),
        opened=(black, black),
        water=(blue, blue),
        hover=(texture, blue),
        pressed=black,
        digits=(cyan2, green2, red2, magenta2, yellow2, cyan, white2, white),
        min_contrast=4.5 if name is ThemeName.CONTRAST else 3.0,
        ink=white2,
        flag=yellow2 if name is ThemeName.CONTRAST else red2,
        pole=white,
        mined=(black, black),
        mine=white,
        rewind_mine=magenta2,
        shaded=(blue, blue),
        danger=magenta,
        figure=black,
        faded=BASIC[8] if depth == 16 else blue,
        petals=(white2, magenta2),
        stem=green2,
        blast=red,
        rewind=magenta,
        wrong=black,
        cursor=white2,
        lit=yellow2,
        safe=cyan2,
        heat=(cyan, green, white, yellow, red2, red),
    )
