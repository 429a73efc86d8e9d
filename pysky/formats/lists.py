"""The formats that are lists of numbers: `clues`, `codewars` and `queue`."""

from collections.abc import Iterable, Sequence

from pysky.errors import PuzzleError
from pysky.formats.text import number
from pysky.puzzle import Puzzle, build_puzzle

ORDERS = {"clues": "top, bottom, left, right", "codewars": "clockwise from the top left"}


def read(words: Iterable[str], order: str) -> Puzzle:
    puzzle = build_puzzle([number(word) for word in words])
    return puzzle if order == "clues" else _from_clockwise(puzzle.clues)


def read_queue(clues: str, cells: str) -> Puzzle:
    return build_puzzle([number(word) for word in clues.split()], [number(word) for word in cells.split()])


def write_clues(puzzle: Puzzle) -> str:
    return _spaced(_without_givens(puzzle, "clues").clues)


def write_codewars(puzzle: Puzzle) -> str:
    return str(list(_clockwise(_without_givens(puzzle, "codewars"))))


def write_queue(puzzle: Puzzle) -> str:
    return f'"{_spaced(puzzle.clues)}" "{_spaced(puzzle.cells)}"'


def other_order(puzzle: Puzzle, format: str | None) -> tuple[str, Puzzle] | None:
    """For a list read as `format`: the other order's name, and the puzzle that the same numbers are in that order."""
    if format == "clues":
        return "codewars", _from_clockwise(puzzle.clues)
    if format == "codewars":
        return "clues", build_puzzle(_clockwise(puzzle))
    return None


def _clockwise(puzzle: Puzzle) -> tuple[int, ...]:
    return puzzle.top + puzzle.right + puzzle.bottom[::-1] + puzzle.left[::-1]


def _from_clockwise(values: Sequence[int]) -> Puzzle:
    n = len(values) // 4
    top, right, bottom, left = (values[side * n : side * n + n] for side in range(4))
    return Puzzle(top=top, bottom=bottom[::-1], left=left[::-1], right=right)


def _without_givens(puzzle: Puzzle, format: str) -> Puzzle:
    if any(puzzle.cells):
        raise PuzzleError(f"this puzzle has givens, and the {format} format cannot hold them: use towers or queue")
    return puzzle


def _spaced(values: Iterable[int]) -> str:
    return " ".join(map(str, values))
