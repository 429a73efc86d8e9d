"""The command line of `pysky`, and its help. Each command runs in the module of its name."""

import re
import sys
from argparse import REMAINDER, Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NoReturn

from pysky.cli import values
from pysky.cli.process import BAD_INPUT
from pysky.errors import PuzzleError, shown
from pysky.formats import SOURCE_FORMATS
from pysky.formats.text import MAX_PUZZLES
from pysky.masks import MAX_SIZE
from pysky.names import capitalised, listed
from pysky.rules import RULE_WORDS
from pysky.writing import TARGETS

DEFAULT_TIMEOUT = 60
# Given no width, argparse imports shutil to find one, and with it every compressor, even where no help is shown.
_FORMATTER = partial(RawDescriptionHelpFormatter, width=78)

_CLUES = '"4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2"'
_ID = "5:/3/3///3/2/2//3////2//3///2/,m1f2d"
_OVERVIEW = f"""examples:
  pysky play
  pysky solve {_CLUES}
  pysky generate --size 6 --level hard | pysky explain -

A puzzle may be a list of clues, a Towers ID, a link, a drawn grid and more.
"pysky COMMAND --help" shows a command's options, with examples.

exit status:
  0 done   1 no solution, or not solved   2 bad input   3 out of time"""

# What each command does, and its examples.
COMMANDS = {
    "play": ("play in the browser", ["pysky play", "pysky play --port 8080 --no-browser"]),
    "solve": (
        "print a solution, or prove that there is none",
        [f"pysky solve {_CLUES}", f"pysky solve --all {_ID}", "pysky solve --json --timeout 5 puzzles.txt"],
    ),
    "count": ("count the solutions", [f"pysky count {_CLUES}", "pysky count --limit 2 puzzles.txt"]),
    "check": (
        "name the rules that a full or partial grid breaks",
        [f'pysky check {_CLUES} "1234 2341 3412 4123"', f"./rush-01 {_CLUES} | pysky check puzzle.txt -"],
    ),
    "explain": (
        "grade a puzzle and solve it step by step, as a person would",
        [f"pysky explain {_ID}", "pysky explain --json puzzles.txt"],
    ),
    "hint": (
        "give the next step from a position, or find a mistake in it",
        [f"pysky hint {_ID}", f'pysky hint {_CLUES} "1234 2341 0000 0000"'],
    ),
    "generate": (
        "make new puzzles",
        [
            "pysky generate --size 5 --to grid",
            "pysky generate --size 6 --level hard --count 3 --seed friday",
            "pysky generate --size 5 --level expert --count 2 --json",
            "pysky generate --size 6 --level hard --symmetric --givens 0",
            "pysky generate --size 4 --level medium --givens 0 --clues 100 --to clues",
            "pysky generate --size 9 --givens 45 --clues 90 --allow-infeasible",
        ],
    ),
    "convert": (
        "write puzzles in another format",
        [
            f"pysky convert {_ID} --to grid",
            "pysky convert puzzles.txt --from codewars --to towers",
            f"pysky convert {_CLUES} --rules diagonals --to link",
        ],
    ),
    "test": (
        "test your own solver for the 42 school's rush-01 or skyscrapers",
        [
            "pysky test ./rush-01",
            "pysky test --size 5 --size 6 --timeout 20 ./rush-01",
            "pysky test --like skyscrapers python3 solver.py",
        ],
    ),
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        short = message if len(message) < 300 else message[:300] + "…"
        self.exit(BAD_INPUT, f'pysky: {short}\nTry "{self.prog} --help".\n')


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import PackageNotFoundError, version  # slow to import

        try:
            print("pysky", version("pysky"))
        except PackageNotFoundError:
            print("pysky (not installed)")
        parser.exit()


def read_arguments(argv: Sequence[str] | None) -> Namespace:
    first = (sys.argv[1:] if argv is None else argv)[:1]
    # A command's parser takes time to build, so only the one that is named is built.
    parser, commands = _parsers([name for name in first if name in COMMANDS] or COMMANDS)
    args, spare = parser.parse_known_args(argv)
    if not args.command:
        parser.print_help(sys.stderr)
        parser.exit(BAD_INPUT)
    if len(spare) == 1 and hasattr(args, "input"):
        spare = _join_cells(args, spare[0])
    if spare:
        is_split = hasattr(args, "input") and not spare[0].startswith("-")
        advice = ": give one file, or put the whole puzzle in one pair of quotes" if is_split else ""
        commands.get(args.command, parser).error(f"did not expect {shown(' '.join(spare))}{advice}")
    return args


def check_together(args: Namespace) -> None:
    """Refuse arguments that are each fine, but do not go together."""
    given = vars(args)
    if given.get("input") == given.get("grid") == "-":
        raise PuzzleError("only one of INPUT and GRID can come from standard input")
    if given.get("json") and given.get("target_format"):
        raise PuzzleError("--json writes records, so it does not go with --to")
    if given.get("site") and args.target_format != "link":
        raise PuzzleError("--site goes with --to link")
    if given.get("target_format") == "svg" and given.get("count", 1) > 1:
        raise PuzzleError(f"--to svg draws one puzzle, and --count asks for {args.count:,}")


def _join_cells(args: Namespace, last: str) -> list[str]:
    """Put a `queue` line together again, since a shell parts it into two arguments: the clues, and the cells.

    Where the command takes a GRID, the cells have landed there, and `last` is the grid. Return what is still to spare.
    """
    cells = getattr(args, "grid", last)
    if not all(re.fullmatch(r"\s*+[0-9]++\s[0-9\s]*+", part) for part in (args.input, cells)):
        return [last]
    args.input, args.grid = '"{}" "{}"'.format(*(" ".join(part.split()) for part in (args.input, cells))), last
    return []


def _parsers(names: Iterable[str]) -> tuple[ArgumentParser, Mapping[str, ArgumentParser]]:
    parser = _Parser(
        prog="pysky",
        description="Play, solve, explain and generate Skyscrapers puzzles.",
        epilog=_OVERVIEW,
        formatter_class=_FORMATTER,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    group = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name in names:
        purpose, examples = COMMANDS[name]
        command = group.add_parser(
            name,
            help=purpose,
            description=f"{capitalised(purpose)}.",
            epilog="\n  ".join(["examples:", *examples]),
            formatter_class=_FORMATTER,
            allow_abbrev=False,
        )
        if name == "play":
            command.add_argument(
                "--port", type=values.whole_number(0, 65535), metavar="P", help="the port, on 127.0.0.1"
            )
            command.add_argument("--no-browser", action="store_true", help="only print the address")
        elif name == "generate":
            _add_generate_options(command)
        elif name == "test":
            _add_test_options(command)
        else:
            _add_reading_options(command, name)
    return parser, group.choices


def _add_reading_options(command: ArgumentParser, name: str) -> None:
    command.add_argument("input", metavar="INPUT", help="a puzzle's text, a file, a picture, or - for standard input")
    heights = "the heights, with 0 or . for blank: text, a file or -"
    if name == "check":
        command.add_argument("grid", metavar="GRID", help=heights)
    elif name == "hint":
        command.add_argument(
            "grid", metavar="GRID", nargs="?", help=f"{heights} (default: the givens, and a picture's entries)"
        )
        _add_timeout(command)
    elif name == "solve":
        command.add_argument("--all", action="store_true", help="print every solution")
    elif name == "count":
        command.add_argument("--limit", type=values.whole_number(1), metavar="K", help="stop at K solutions")
    elif name == "convert":
        _add_target(command, "the format to write", required=True)
    if name in ("explain", "hint"):
        from pysky.languages import translations  # The other commands start sooner without it.

        language = "the language of the steps (default en)"
        command.add_argument("--language", choices=["en", *translations()], default="en", help=language)
    if name in ("solve", "count", "explain"):
        _add_work_options(command)
    _add_format(command, "--from", "the format of INPUT, or the order of its sides", SOURCE_FORMATS)
    rules = f"the rules, where INPUT names none: classic, or any of {listed(RULE_WORDS)}, joined by -"
    command.add_argument("--rules", type=values.rule_names, metavar="RULES", help=rules)
    if name != "convert":
        command.add_argument("--json", action="store_true", help="print one line of JSON for each puzzle")


def _add_timeout(command: ArgumentParser) -> None:
    limit = f"seconds allowed for each puzzle (default {DEFAULT_TIMEOUT}; inf for no limit)"
    command.add_argument("--timeout", type=values.seconds, default=DEFAULT_TIMEOUT, metavar="S", help=limit)


def _add_work_options(command: ArgumentParser) -> None:
    _add_timeout(command)
    jobs = "processes to use for a long batch (default: one for each core); the output is the same"
    command.add_argument("--jobs", type=values.whole_number(1), metavar="N", help=jobs)


def _add_generate_options(command: ArgumentParser) -> None:
    command.add_argument(
        "--size", type=values.whole_number(1, MAX_SIZE), required=True, metavar="N", help="the length of a side"
    )
    command.add_argument(
        "--count", type=values.whole_number(1, MAX_PUZZLES), default=1, metavar="K", help="how many (default 1)"
    )
    command.add_argument("--seed", metavar="S", help="a number or a word; the same seed gives the same puzzles")
    _add_target(command, "the format to write (default towers)")
    record = "print a line of JSON for each puzzle, with its solution, level and rating"
    command.add_argument("--json", action="store_true", help=record)
    _add_work_options(command)
    rules = f"any of {listed(RULE_WORDS)}, joined by - (default none)"
    command.add_argument("--rules", default="", metavar="RULES", help=rules)
    command.add_argument("--symmetric", action="store_true", help="the same places are filled after a half turn")
    by_level = command.add_argument_group(
        "with exactly one solution", "With a level, --givens 0 asks for no givens, and --clues 100 for every clue."
    )
    levels = "easy, medium, hard, expert or master (default medium from 4×4 to 12×12, or else easy)"
    by_level.add_argument("--level", type=str.lower, metavar="L", help=levels)
    by_share = command.add_argument_group("or by percentages, perhaps with several solutions")
    by_share.add_argument("--givens", type=values.percent, metavar="PCT", help="the share of cells filled (default 45)")
    by_share.add_argument("--clues", type=values.percent, metavar="PCT", help="the share of clues shown (default 90)")
    by_share.add_argument("--allow-infeasible", action="store_true", help="about half then have no solution")


def _add_test_options(command: ArgumentParser) -> None:
    from pysky.tester.exercises import EXERCISES

    command.add_argument("--like", choices=EXERCISES, default="rush-01", help="the exercise (default rush-01)")
    sizes = "a size to test; may be repeated (default 4, or 1 to 5 for skyscrapers)"
    command.add_argument("--size", type=values.whole_number(1, MAX_SIZE), action="append", metavar="N", help=sizes)
    command.add_argument(
        "--count", type=values.whole_number(1, 10_000), default=64, metavar="K", help="puzzles a size (default 64)"
    )
    command.add_argument("--seed", default="1", metavar="S", help="another number or word gives other cases")
    command.add_argument("--timeout", type=values.seconds, default=5, metavar="S", help="seconds a case (default 5)")
    command.add_argument("--json", action="store_true", help="print one line of JSON for each case, then a summary")
    command.add_argument("program", metavar="PROGRAM", help="your program, or its interpreter")
    passed_on = command.add_argument("arguments", nargs=REMAINDER, metavar="ARG", help="passed on, before a case's own")
    passed_on.required = False  # Or argparse names it as missing whenever PROGRAM is.


def _add_target(command: ArgumentParser, purpose: str, required: bool = False) -> None:
    _add_format(command, "--to", purpose, TARGETS, required)
    site = "the address of the game that a link opens (default: the one that `pysky play` serves)"
    command.add_argument("--site", type=values.site_address, metavar="URL", help=site)


def _add_format(
    command: ArgumentParser, flag: str, purpose: str, choices: Sequence[str], required: bool = False
) -> None:
    command.add_argument(
        flag,
        dest="source_format" if flag == "--from" else "target_format",
        type=str.lower,
        choices=choices,
        required=required,
        metavar="FORMAT",
        help=f"{purpose}: {listed(choices, 'or')}",
    )
