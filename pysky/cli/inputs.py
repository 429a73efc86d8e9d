"""An argument that is text, a file's name, or - for standard input."""
# ruff: noqa: PTH112, PTH123  (pathlib is slow to import)

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import chain
from typing import BinaryIO

from pysky.cli.spool import Spool
from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats.text import decode_blocks
from pysky.names import listed
from pysky.puzzle import Puzzle
from pysky.reading import read_findings, within_limits
from pysky.reading.finding import AmbiguousError, FilledGridError, Finding

_BLOCK = 1 << 18  # bytes
_PICTURE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)


def _is_source(argument: str) -> bool:
    """Whether the argument says where the text is, rather than being the text."""
    return argument == "-" or os.path.lexists(argument)


def _text_blocks(argument: str, blocks: Iterator[bytes]) -> Iterator[str]:
    with _reading(argument):
        yield from decode_blocks(next(blocks, b""), blocks)


@contextmanager
def _reading(argument: str) -> Iterator[None]:
    """Whatever goes wrong meanwhile is told with the source's name."""
    try:
        yield
    except OSError as error:
        cause = "it is a folder" if os.path.isdir(argument) else (error.strerror or str(error)).lower()
    except PuzzleError as error:
        cause = str(error)
    else:
        return
    raise PuzzleError(f"cannot read {'standard input' if argument == '-' else shown(argument, 200)}: {cause}")


def _read_source(argument: str) -> Iterator[bytes]:
    with nullcontext(_standard_input()) if argument == "-" else open(argument, "rb") as file:
        while block := file.read(_BLOCK):
            yield block
            if len(block) < _BLOCK:  # A terminal would wait for a second end of input.
                return


def _standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise ParseError("it is closed")
    if sys.stdin.isatty():
        keys = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        print(f"Type or paste, then press {keys} on a line of its own.", file=sys.stderr)
    return sys.stdin.buffer


def read_puzzles(args: Namespace) -> Spool[Finding]:
    """At least one finding. All are read before any is worked on, so that a batch past the limit is refused whole."""
    argument = args.input
    if findings := Spool(within_limits(_findings(args))):
        return findings
    if _is_source(argument):
        raise PuzzleError(f"there is no puzzle in {'standard input' if argument == '-' else shown(argument, 200)}")
    raise _neither(argument, "puzzle")


def _findings(args: Namespace) -> Iterator[Finding]:
    if not _is_source(args.input):
        return read_findings(args.input, args.source_format, args.rules)
    with _reading(args.input):
        rest = _read_source(args.input)
        blocks = chain([first := next(rest, b"")], rest)
        if _PICTURE.match(first):
            from pysky.cli.pictures import findings_in  # slow to import

            return iter(findings_in(blocks, args.rules))
    texts = _text_blocks(args.input, blocks)
    return read_findings(next(texts), args.source_format, args.rules, texts)


def read_one_puzzle(args: Namespace, taker: str) -> tuple[Puzzle, Finding]:
    """`taker` is the command or the option that cannot take several."""
    finding, *others = read_puzzles(args)
    if error := next((each.error for each in (finding, *others) if each.error), None):
        raise PuzzleError(with_advice(error))
    if others or not finding.puzzle:
        raise PuzzleError(f"{taker} takes one puzzle, and INPUT has {len(others) + 1:,}")
    return finding.puzzle, finding


def read_grid(argument: str, puzzle: Puzzle) -> list[int]:
    """The cells of GRID, with the givens where it is blank."""
    from pysky.problems import overlaid  # slow to import, as is the next
    from pysky.reading.heights import parse_grid

    text = "".join(_text_blocks(argument, _read_source(argument))) if _is_source(argument) else argument
    try:
        return overlaid(puzzle, sum(parse_grid(text, puzzle.layout), ()))
    except ParseError as error:
        if not _is_source(argument) and any(map(str.isalpha, text)) and not any(read_findings(text)):
            raise _neither(argument, "grid") from None
        raise PuzzleError(f"GRID: {error}") from None


def _neither(argument: str, wanted: str) -> PuzzleError:
    return PuzzleError(f"there is no such file as {shown(argument, 200)}, and it is not a {wanted} either")


def with_advice(error: PuzzleError) -> str:
    if isinstance(error, AmbiguousError):
        return f"{error} Choose with {listed((f'--from {name}' for name in error.choices), 'or')}"
    if isinstance(error, FilledGridError):
        return f'{error} To test it against a puzzle, use "pysky check PUZZLE GRID"'
    return str(error)
