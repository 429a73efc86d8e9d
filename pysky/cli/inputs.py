"""An argument that is text, a file's name, or - for standard input."""
# ruff: noqa: PTH112, PTH123  (pathlib is slow to import)

import os
import sys
from argparse import Namespace

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats.text import MAX_TEXT, decode
from pysky.names import listed
from pysky.puzzle import Puzzle
from pysky.reading import all_findings
from pysky.reading.finding import AmbiguousError, FilledGridError, Finding


def read_text(argument: str) -> str:
    if not is_source(argument):
        return argument
    name = "standard input" if argument == "-" else shown(argument, 200)
    try:
        return decode(_standard_input() if argument == "-" else _file(argument))
    except OSError as error:
        cause = "it is a folder" if os.path.isdir(argument) else (error.strerror or str(error)).lower()
    except ParseError as error:
        cause = error.cause
    raise PuzzleError(f"cannot read {name}: {cause}")


def is_source(argument: str) -> bool:
    """Whether the argument says where the text is, rather than being the text."""
    return argument == "-" or os.path.lexists(argument)


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise ParseError("it is closed")
    if sys.stdin.isatty():
        keys = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        print(f"Type or paste, then press {keys} on a line of its own.", file=sys.stderr)
    return sys.stdin.buffer.read(MAX_TEXT + 1)


def _file(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(MAX_TEXT + 1)


def read_puzzles(args: Namespace) -> list[Finding]:
    """At least one finding. All are read before any is worked on, so that a batch past the limit is refused whole."""
    argument = args.input
    if findings := all_findings(read_text(argument), args.source_format, args.rules):
        return findings
    if is_source(argument):
        raise PuzzleError(f"there is no puzzle in {'standard input' if argument == '-' else shown(argument, 200)}")
    raise neither(argument, "puzzle")


def read_one_puzzle(args: Namespace, user: str) -> tuple[Puzzle, Finding]:
    finding, *others = read_puzzles(args)
    if error := next((each.error for each in (finding, *others) if each.error), None):
        raise PuzzleError(with_advice(error))
    if others or not finding.puzzle:
        raise PuzzleError(f"{user} takes one puzzle, and INPUT has {len(others) + 1:,}")
    return finding.puzzle, finding


def neither(argument: str, wanted: str) -> PuzzleError:
    return PuzzleError(f"there is no such file as {shown(argument, 200)}, and it is not a {wanted} either")


def with_advice(error: PuzzleError) -> str:
    if isinstance(error, AmbiguousError):
        return f"{error} Choose with {listed((f'--from {name}' for name in error.choices), 'or')}"
    if isinstance(error, FilledGridError):
        return f'{error} To test it against a puzzle, use "pysky check PUZZLE GRID"'
    return str(error)
