"""`rush-01` and `skyscrapers`: two exercises of the 42 school, kept to their strict input and bare output."""

import re
import sys
from collections.abc import Sequence

from pysky.cli.process import BAD_INPUT, DONE, FAILED, guarded
from pysky.errors import PuzzleError, shown
from pysky.masks import MAX_SIZE
from pysky.puzzle import as_rows, build_puzzle
from pysky.solver import find_solution, smallest_solution
from pysky.work import finish

# Up to here it is cheap to find the very solution that a student's backtracker prints.
_LARGEST_IN_ORDER = 9
_WORD = re.compile(r"[^ \t\n\v\f\r]+")  # C's isspace


class _TooLarge(PuzzleError):
    """A puzzle that may well have a solution, so that the failure text would be a lie."""


def rush01(argv: Sequence[str] | None = None) -> int:
    return guarded("rush-01", lambda: _run("rush-01", "Error", range(4, 10), argv))


def skyscrapers(argv: Sequence[str] | None = None) -> int:
    return guarded("skyscrapers", lambda: _run("skyscrapers", "map error", None, argv))


def _run(name: str, failure: str, sizes: range | None, argv: Sequence[str] | None) -> int:
    try:
        puzzle = build_puzzle(_clues(name, sys.argv[1:] if argv is None else argv, sizes))
        cells = finish((smallest_solution if puzzle.size <= _LARGEST_IN_ORDER else find_solution)(puzzle))
        if not cells:
            raise PuzzleError("these clues have no solution")
    except _TooLarge as error:
        print(f"{name}: {error}", file=sys.stderr)
        return BAD_INPUT
    except PuzzleError as error:
        print(failure, flush=True)
        if sys.stderr.isatty():
            print(f"{name}: {error}", file=sys.stderr)
        return FAILED
    for row in as_rows(cells, puzzle.size):
        print(*row)
    return DONE


def _clues(name: str, arguments: Sequence[str], sizes: range | None) -> list[int]:
    """`sizes` is None where the exercise itself sets no bound."""
    if len(arguments) != 1:
        raise PuzzleError(f'give exactly one argument, as in: {name} "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2"')
    words = _WORD.findall(arguments[0])
    for word in words:
        if not re.fullmatch("0*[1-9][0-9]*", word):
            raise PuzzleError(f"{shown(word)} is not a positive number")
    n, spare = divmod(len(words), 4)
    if sizes and (spare or n not in sizes):
        raise PuzzleError(f"there are {len(words)} clues: give 4 × N, for a size N from {sizes[0]} to {sizes[-1]}")
    if n > MAX_SIZE and not spare:
        raise _TooLarge(f"size {n} is too large: the largest is {MAX_SIZE}")
    if huge := next((word for word in words if len(word.lstrip("0")) > 9), None):
        raise PuzzleError(f"{shown(huge)} is too large for a clue")
    return [int(word.lstrip("0")) for word in words]
