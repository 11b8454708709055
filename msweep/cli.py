"""Parse the command line and set the exit code. A command's code is imported when it runs."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import NoReturn

from msweep import __version__
from msweep.commands import UsageError
from msweep.engine.errors import MsweepError
from msweep.engine.levels import LEVELS
from msweep.engine.rules import RULES
from msweep.formats.errors import BadLegendError
from msweep.storage.settings import ThemeName, TileKind
from msweep.storage.settings_text import ZOOM_WORDS
from msweep.text import listed, printable, quoted, reason, whole_number

FAILED, BAD_USAGE, INTERRUPTED = 1, 2, 130
_REPLAYS = "a journal, EVF, RAWVF, AVF, RMV or MVF"
_FILE = "told by its content; - is standard input"


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, max_help_position=22, width=80)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:200]} (see '{self.prog} --help')")


def _integer(text: str) -> int:
    if (value := whole_number(text)) is None:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number")
    return value


def _screen_options(parser: _Parser) -> None:
    # Suppressed defaults let these stand before the command's name as well as after it.
    unset = argparse.SUPPRESS
    themes, tiles = [theme.value for theme in ThemeName], [kind.value for kind in TileKind]
    parser.add_argument(
        "--plain", action="store_true", default=unset, help="line by line, without curses or colour"
    )
    parser.add_argument("--ascii", action="store_true", default=unset, help="draw with ASCII characters only")
    parser.add_argument(
        "--theme",
        type=str.lower,
        choices=themes,
        default=unset,
        metavar="NAME",
        help=listed(themes, "or"),
    )
    parser.add_argument(
        "--tiles",
        type=str.lower,
        choices=tiles,
        default=unset,
        metavar="KIND",
        help=f"how to draw the board: {listed(tiles, 'or')}",
    )
    parser.add_argument(
        "--zoom",
        type=str.lower,
        choices=list(ZOOM_WORDS),
        default=unset,
        metavar="Z",
        help="the size of the tiles: 1 to 4, or auto for the largest that fits",
    )


def _json_option(parser: _Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _field_option(parser: _Parser) -> None:
    parser.add_argument(
        "--field", type=_integer, metavar="N", help="which field, from 1, where a dump has several"
    )


def _legend_option(parser: _Parser) -> None:
    parser.add_argument(
        "--legend", metavar="SPEC", help="a text grid's characters, as in covered=x,zero=.,flag=!,mine=*"
    )


def _play(parser: _Parser) -> None:
    level = parser.add_mutually_exclusive_group()
    level.add_argument("--level", metavar="L", help=listed(list(LEVELS), "or") + "; medium by default")
    level.add_argument("--size", metavar="WxH", help="6 to 30 wide, 6 to 99 high")
    parser.add_argument("--mines", type=_integer, metavar="N", help="5%% to 40%% of the cells")
    parser.add_argument("--rewinds", type=_integer, metavar="N", help="rewind mines, up to one for 7 mines")
    parser.add_argument("--rules", metavar="R", help=listed(list(RULES), "or") + "; rewind by default")
    parser.add_argument(
        "--seed", type=_integer, metavar="N", help="the same seed and moves give the same game"
    )
    parser.add_argument("--board", metavar="FILE", help="play the mines of anything that inspect reads")
    _field_option(parser)
    _legend_option(parser)
    parser.add_argument("--no-guess", action="store_true", help="deal a board that logic alone can finish")
    parser.add_argument("--start", metavar="X,Y", help="deal for a first move there, and mark that cell")
    parser.add_argument("--race", metavar="FILE", help="play a recorded game's board against its ghost")
    parser.add_argument(
        "--daily",
        nargs="?",
        const="today",
        metavar="DATE",
        help="that day's no-guess board, as in 2026-12-25; today (UTC) by default",
    )


def _inspect(parser: _Parser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "file", nargs="?", metavar="FILE", help=f"a board, replay, saved game or dump, {_FILE}"
    )
    source.add_argument("--pid", type=_integer, metavar="N", help="read the memory of a running process")
    _field_option(parser)
    _legend_option(parser)
    parser.add_argument(
        "--watch", action="store_true", help="explore the bytes, follow changes and step through the moves"
    )
    parser.add_argument(
        "--move", type=_integer, metavar="N", help="a recorded game after N moves; 0 is before the first"
    )
    parser.add_argument("--hex", action="store_true", help="show the 32-byte rows")
    _json_option(parser)
    parser.add_argument("--save", metavar="OUT", help="write the raw buffer to OUT")


def _solve(parser: _Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=f"a position, link, saved game or dump, {_FILE}")
    parser.add_argument("--mines", type=_integer, metavar="N", help="the mine total, where it is known")
    parser.add_argument("--why", metavar="X,Y", help="prove this cell, and not the simplest safe one")
    _field_option(parser)
    _legend_option(parser)
    _json_option(parser)


def _analyse(parser: _Parser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help=f"anything that solve reads, {_FILE}",
    )
    level = parser.add_mutually_exclusive_group()
    level.add_argument("--level", metavar="L", help=listed(list(LEVELS), "or"))
    level.add_argument("--size", metavar="WxH", help="the size of the board, or of the part that you copy")
    parser.add_argument("--mines", type=_integer, metavar="N", help="the mine total, where it is known")
    _field_option(parser)
    _legend_option(parser)


def _replay(parser: _Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=f"{_REPLAYS}, {_FILE}")
    parser.add_argument("--speed", type=float, default=1.0, metavar="X", help="times the recorded speed")
    _json_option(parser)


def _review(parser: _Parser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=f"{_REPLAYS}, {_FILE}")
    _json_option(parser)


def _train(parser: _Parser) -> None:
    parser.add_argument(
        "--topic",
        metavar="T",
        help="single, 1-1, 1-2, 1-2-1, 1-2-2-1, reduced, chain, count, guess or mistakes;"
        " by default, a mix of your weakest topics and your mistakes",
    )
    parser.add_argument(
        "--rush", action="store_true", help="three minutes of ever harder puzzles; a miss costs ten seconds"
    )
    parser.add_argument("--count", type=_integer, metavar="N", help="puzzles in the round; 10 by default")
    parser.add_argument(
        "--seed",
        type=_integer,
        metavar="N",
        help="with a topic, a seed gives the same puzzles, though they may change between releases",
    )
    _json_option(parser)


def _history(parser: _Parser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print a row for each game, for a spreadsheet")


def _convert(parser: _Parser) -> None:
    parser.add_argument("file", metavar="IN", help=f"anything that inspect reads, {_FILE}")
    parser.add_argument("out", metavar="OUT", help="ends in .txt, .mbf, .msweep, .rawvf or .evf")
    _field_option(parser)
    _legend_option(parser)
    parser.add_argument("--force", action="store_true", help="overwrite OUT")


# Each command has a summary, an example, and a function that adds its own arguments.
_COMMANDS: dict[str, tuple[str, str, Callable[[_Parser], None]]] = {
    "play": ("go straight into a game", "--level expert --rules classic", _play),
    "resume": ("go on with the newest unfinished game", "--plain", lambda _: None),
    "train": ("solve puzzles on the patterns, and on your own mistakes", "--topic 1-2-1", _train),
    "inspect": ("show where the mines are; with no source, in the newest game", "dump.txt --hex", _inspect),
    "solve": ("find safe cells, certain mines and the odds of a position", "position.txt --mines 10", _solve),
    "analyse": ("enter a position, and ask what to do and why", "--level beginner", _analyse),
    "review": ("grade each move of a game; with no file, of the last one", "game.avf", _review),
    "replay": ("play a recorded game back", "game.evf --speed 2", _replay),
    "convert": ("write a board or replay in another format", "game.evf game.rawvf", _convert),
    "scores": ("show the rosters and statistics", "--json", _json_option),
    "history": ("show your progress and every finished game", "--csv > games.csv", _history),
}
_OTHER_SPELLINGS = {"analyse": ["analyze"]}


def _parser(words: list[str]) -> _Parser:
    parser = _Parser(
        prog="msweep",
        description="Minesweeper for the terminal. With no command, it opens the menu.",
        epilog="example:\n  msweep play --level easy",
        formatter_class=_Formatter,
    )
    parser.add_argument("--version", action="version", version=f"msweep {__version__}")
    _screen_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    # Building every command's parser takes 5 ms of a game's start, and only help and errors need them all.
    for name in words[:1] if not words or words[0] in _COMMANDS else _COMMANDS:
        summary, example, add_arguments = _COMMANDS[name]
        command = commands.add_parser(
            name,
            aliases=_OTHER_SPELLINGS.get(name, []),
            help=summary,
            description=f"{summary.capitalize()}.",
            epilog=f"example:\n  msweep {name} {example}",
            formatter_class=_Formatter,
        )
        command.set_defaults(command=name)
        add_arguments(command)
        _screen_options(command)
    return parser


def main(arguments: list[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    _make_streams_safe()
    try:
        options = _parser(words).parse_args(
            words, argparse.Namespace(plain=False, ascii=False, theme=None, tiles=None, zoom=None)
        )
        import_module(f"msweep.commands.{options.command or 'menu'}").run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()  # The reader has seen enough, as `head` does.
    except MsweepError as error:
        return _fail(str(error), BAD_USAGE if isinstance(error, UsageError | BadLegendError) else FAILED)
    except OSError as error:
        _drop_output()
        return _fail(f"{error.filename}: {reason(error)}" if error.filename else reason(error), FAILED)
    return 0


def _make_streams_safe() -> None:
    """No byte that comes in, and no character that goes out, may raise an error."""
    for name, mode, errors in (
        ("stdin", "r", "surrogateescape"),
        ("stdout", "w", "replace"),
        ("stderr", "w", "replace"),
    ):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 - It stays open until the end.
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _drop_output() -> None:
    """Python flushes once more at exit, which must not fail again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int) -> int:
    print(f"! {printable(message)}", file=sys.stderr)
    return status
