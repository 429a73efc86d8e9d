"""The formats that are lists of numbers: `clues`, `codewars` and `queue`, and the orders of their sides."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from pysky.errors import PuzzleError
from pysky.formats.text import checked_puzzle, number, size_of
from pysky.puzzle import SIDES, Puzzle, build_puzzle
from pysky.rules import Rules

_OTHER_ORDERS = ("top-right-bottom-left", "top-left-right-bottom", "top-left-bottom-right", "left-right-top-bottom")
# The first two are formats. The others can only be read.
ORDERS = {
    "clues": "top, bottom, left, right",
    "codewars": "clockwise from the top left",
    **{order: order.replace("-", ", ") for order in _OTHER_ORDERS},
}


def sides_in(order: str) -> list[tuple[str, bool]]:
    """The sides as a list gives them, and whether each runs backwards: from the right, or from the bottom."""
    if order == "codewars":
        return [("top", False), ("right", False), ("bottom", True), ("left", True)]
    return [(side, False) for side in (SIDES if order == "clues" else order.split("-"))]


@cache
def _places(n: int, order: str) -> list[int]:
    """Which clue each number of a list is."""
    along = {False: range(n), True: range(n)[::-1]}
    return [SIDES.index(side) * n + place for side, is_backwards in sides_in(order) for place in along[is_backwards]]


def reordered(values: Sequence[int], order: str) -> list[int]:
    """A list in that order as clues: top, bottom, left, right."""
    return [value for _, value in sorted(zip(_places(size_of(values), order), values, strict=True))]


def _in_order(puzzle: Puzzle, order: str) -> list[int]:
    clues = puzzle.clues
    return [clues[clue] for clue in _places(puzzle.size, order)]


def other_orders(puzzle: Puzzle, format: str | None) -> Iterator[tuple[str, Puzzle]]:
    """For a list read as `format`: each other order in which the same numbers are another puzzle, and that puzzle."""
    if format in ORDERS:
        values, seen = _in_order(puzzle, format), {puzzle}
        for order in ORDERS:
            if (other := build_puzzle(reordered(values, order), puzzle.cells, puzzle.rules)) not in seen:
                seen.add(other)
                yield order, other


def read_queue(clues: str, cells: str, rules: Rules) -> Puzzle:
    return checked_puzzle([*map(number, clues.split())], [*map(number, cells.split())], rules)


def write(order: str, puzzle: Puzzle) -> str:
    """`clues` or `codewars`."""
    if any(puzzle.cells):
        raise PuzzleError(f"this puzzle has givens, and the {order} format cannot hold them: use towers or queue")
    return _spaced(puzzle.clues) if order == "clues" else str(_in_order(puzzle, order))


def write_queue(puzzle: Puzzle) -> str:
    return f'"{_spaced(puzzle.clues)}" "{_spaced(puzzle.cells)}"'


def _spaced(values: Iterable[int]) -> str:
    return " ".join(map(str, values))
