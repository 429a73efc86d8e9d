"""The puzzle and its geometry.

Glossary
    size, n   The length of a side, 1 to 16.
    height    A tower's height, 1 to n. 0 is blank.
    cell      A place on the board, numbered row by row from 0.
    cells     The heights of all cells, in that order. `rows` is the same, as rows.
    given     A height that the puzzle sets.
    line      A row (0 to n - 1, from the left) or a column (n to 2n - 1, from the top).
    clue      A place on the border, numbered top, bottom, left, right. Its value is the number of towers seen
              from there, or 0 for none. Top and bottom run from the left; left and right from the top.
    mask      A set of heights in an int: bit h - 1 stands for height h. A cell's candidates are a mask.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice

from pysky.errors import PuzzleError, shown

MAX_SIZE = 16
SIDES = ("top", "bottom", "left", "right")

Cells = tuple[int, ...]
Rows = tuple[tuple[int, ...], ...]
Mask = int


@dataclass(frozen=True, init=False)
class Puzzle:
    """Clues on four sides, and givens. It may have no solution, one, or many."""

    top: tuple[int, ...]
    bottom: tuple[int, ...]
    left: tuple[int, ...]
    right: tuple[int, ...]
    givens: Rows

    def __init__(
        self,
        *,
        top: Iterable[int],
        bottom: Iterable[int],
        left: Iterable[int],
        right: Iterable[int],
        givens: Iterable[Iterable[int]] | None = None,
    ) -> None:
        named = zip(SIDES, (top, bottom, left, right), strict=True)
        sides = [_listed(clues, f"the {side} clues") for side, clues in named]
        n = checked_size(len(sides[0]))
        for side, clues in zip(SIDES, sides, strict=True):
            object.__setattr__(self, side, _numbers(clues, n, f"the {side} clues"))
        object.__setattr__(self, "givens", ((0,) * n,) * n if givens is None else checked_rows(givens, n, "the givens"))

    @property
    def size(self) -> int:
        return len(self.top)

    @property
    def clues(self) -> tuple[int, ...]:
        """All clue values: top, bottom, left, right."""
        return self.top + self.bottom + self.left + self.right

    @property
    def cells(self) -> Cells:
        """The givens, row by row."""
        return sum(self.givens, ())


def build_puzzle(clues: Sequence[int], cells: Sequence[int] | None = None) -> Puzzle:
    """A puzzle from flat lists."""
    n, spare = divmod(len(clues), 4)
    if spare or not n:
        nearest = min(max((len(clues) + 2) // 4, 1), MAX_SIZE)
        raise PuzzleError(
            f"there are {len(clues)} clues, and a puzzle has the same number on each of its 4 sides: "
            f"{4 * nearest} for {nearest}×{nearest}"
        )
    checked_size(n)
    if cells is not None and len(cells) != n * n:
        raise PuzzleError(f"there are {len(cells)} cells, and a {n}×{n} puzzle has {n * n}")
    top, bottom, left, right = as_rows(clues, n)
    return Puzzle(top=top, bottom=bottom, left=left, right=right, givens=None if cells is None else as_rows(cells, n))


def checked_size(size: object) -> int:
    if isinstance(size, bool) or not isinstance(size, int) or not 1 <= size <= MAX_SIZE:
        raise PuzzleError(f"the size must be from 1 to {MAX_SIZE}, not {shown(size)}")
    return size


def checked_rows(rows: object, n: int, what: str) -> Rows:
    listed = _listed(rows, what)
    if len(listed) != n:
        raise PuzzleError(f"{what} must have {n} rows, not {len(listed)}")
    names = (f"row {row + 1} of {what}" for row in range(n))
    return tuple(_numbers(_listed(row, name), n, name) for row, name in zip(listed, names, strict=True))


def _listed(items: object, what: str) -> tuple[object, ...]:
    if isinstance(items, str | bytes | Mapping | Set) or not isinstance(items, Iterable):
        raise PuzzleError(f"{what} must be a list, not {shown(items)}")
    return tuple(islice(items, 10_000))  # an endless iterator is refused for its length


def _numbers(items: tuple[object, ...], n: int, what: str) -> tuple[int, ...]:
    if len(items) != n:
        raise PuzzleError(f"{what} must be {n} numbers, not {len(items)}")
    numbers = []
    for item in items:
        if isinstance(item, bool) or not hasattr(item, "__index__") or not 0 <= (number := item.__index__()) <= n:
            raise PuzzleError(f"{shown(item)} in {what} does not fit a {n}×{n} puzzle: use 1 to {n}, or 0 for blank")
        numbers.append(number)
    return tuple(numbers)


def as_rows(cells: Sequence[int], n: int) -> Rows:
    return tuple(tuple(cells[start : start + n]) for start in range(0, len(cells), n))


@cache
def line_cells(n: int, line: int) -> tuple[int, ...]:
    return tuple(range(line * n, line * n + n) if line < n else range(line - n, n * n, n))


def cell_lines(n: int, cell: int) -> tuple[int, int]:
    """The row and the column through a cell."""
    return cell // n, n + cell % n


@cache
def peers(n: int, cell: int) -> tuple[int, ...]:
    """The other cells of a cell's row and column."""
    return tuple(other for line in cell_lines(n, cell) for other in line_cells(n, line) if other != cell)


def line_clues(n: int, line: int) -> tuple[int, int]:
    """The clues at the start and at the end of a line."""
    return (2 * n + line, 3 * n + line) if line < n else (line - n, line)


def clue_line(n: int, clue: int) -> int:
    return clue % n + (n if clue < 2 * n else 0)


@cache
def clue_cells(n: int, clue: int) -> tuple[int, ...]:
    """The cells that a clue looks along, nearest first."""
    cells = line_cells(n, clue_line(n, clue))
    return cells[::-1] if clue // n % 2 else cells


def count_visible(heights: Iterable[int]) -> int:
    """How many towers are taller than all before them."""
    seen = tallest = 0
    for height in heights:
        if height > tallest:
            seen, tallest = seen + 1, height
    return seen


def clues_of(cells: Sequence[int], n: int) -> tuple[int, ...]:
    """What a full grid shows from every side."""
    return tuple(count_visible(cells[cell] for cell in clue_cells(n, clue)) for clue in range(4 * n))


def bit(height: int) -> Mask:
    return 1 << (height - 1)


def every_height(n: int) -> Mask:
    return (1 << n) - 1


@lru_cache(maxsize=4096)
def heights_in(mask: Mask) -> tuple[int, ...]:
    return tuple(height for height in range(1, mask.bit_length() + 1) if mask & bit(height))


def cell_masks(cells: Sequence[int], n: int) -> list[Mask]:
    """A filled cell's own height, and every height for an empty one."""
    return [bit(height) if height else every_height(n) for height in cells]


def free_masks(cells: Sequence[int], n: int) -> list[Mask]:
    """A filled cell's own height, and for an empty one the heights not yet in its row or column."""
    free = [every_height(n)] * (2 * n)
    for cell, height in enumerate(cells):
        if height:
            for line in cell_lines(n, cell):
                free[line] &= ~bit(height)
    return [bit(height) if height else free[cell // n] & free[n + cell % n] for cell, height in enumerate(cells)]
