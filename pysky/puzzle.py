"""The puzzle.

Glossary
    size, n   The length of a side, 1 to 16.
    rules     Which of parks, diagonals, boxes and sums hold. With none, the puzzle is classic.
    layout    What the rules mean at a size.
    height    A tower's height, from 1 to the layout's tallest.
    symbol    What a cell can hold: a height, or PARK. 0 is blank.
    cell      A place on the board, numbered row by row from 0.
    cells     The symbols of all cells, in that order. `rows` is the same, as rows.
    given     A symbol that the puzzle sets.
    unit      Cells that hold every height once, and parks in the rest. The lines come first.
    line      A row (0 to n - 1, from the left) or a column (n to 2n - 1, from the top).
    peers     The cells that share a unit with a cell.
    clue      A place on the border, numbered top, bottom, left, right. Its value is the number of towers seen
              from there, or their sum; 0 for none. Top and bottom run from the left; left and right from the top.
    spot      A place that can hold a number: the cells first, then the clues.
    mask      A set of symbols in an int. A cell's candidates are a mask.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import islice
from operator import index
from typing import SupportsIndex, TypeVar, cast

from pysky.errors import PuzzleError, shown
from pysky.layout import Layout, checked_size, layout_for
from pysky.literals import RuleNames
from pysky.masks import MAX_SIZE, PARK
from pysky.rules import CLASSIC, Rules

T = TypeVar("T")

SIDES = ("top", "bottom", "left", "right")

Rows = tuple[tuple[int, ...], ...]

_BLANK_ROWS = [(0,) * n for n in range(MAX_SIZE + 1)]  # shared, since a batch has a great many
_ENOUGH = 10_000  # items; an endless iterator is refused for its length


@dataclass(frozen=True, init=False)
class Puzzle:
    """Clues on four sides, givens, and the rules. It may have no solution, one, or many."""

    top: tuple[int, ...]
    bottom: tuple[int, ...]
    left: tuple[int, ...]
    right: tuple[int, ...]
    givens: Rows
    rules: Rules = CLASSIC

    def __init__(
        self,
        *,
        top: Iterable[int],
        bottom: Iterable[int],
        left: Iterable[int],
        right: Iterable[int],
        givens: Iterable[Iterable[int]] | None = None,
        rules: RuleNames = CLASSIC,
    ) -> None:
        named = zip(SIDES, (top, bottom, left, right), strict=True)
        sides = [_listed(clues, f"the {side} clues") for side, clues in named]
        layout = layout_for(len(sides[0]), rules if isinstance(rules, Rules) else Rules(plain(rules)))
        for side, clues in zip(SIDES, sides, strict=True):
            object.__setattr__(self, side, _numbers(clues, layout, f"the {side} clues", layout.largest_clue))
        blank = (_BLANK_ROWS[layout.size],) * layout.size
        object.__setattr__(self, "givens", blank if givens is None else checked_rows(givens, layout, "the givens"))
        object.__setattr__(self, "rules", layout.rules)

    @property
    def size(self) -> int:
        return len(self.top)

    @property
    def layout(self) -> Layout:
        return layout_for(len(self.top), self.rules)

    @property
    def clues(self) -> tuple[int, ...]:
        """All clue values: top, bottom, left, right."""
        return self.top + self.bottom + self.left + self.right

    @property
    def cells(self) -> tuple[int, ...]:
        """The givens, row by row."""
        return sum(self.givens, ())

    @property
    def spots(self) -> tuple[int, ...]:
        """The number at every spot."""
        return self.cells + self.clues

    def with_spots(self, changes: Mapping[int, int]) -> "Puzzle":
        values, area = [changes.get(spot, value) for spot, value in enumerate(self.spots)], self.size**2
        return build_puzzle(values[area:], values[:area], self.rules)

    def _repr_svg_(self) -> str:
        """A notebook draws the puzzle with this."""
        from pysky.drawing import puzzle_svg

        return puzzle_svg(self)


def build_puzzle(clues: Sequence[int], cells: Sequence[int] | None = None, rules: Rules = CLASSIC) -> Puzzle:
    """A puzzle from flat lists."""
    n = size_of_clues(clues)
    if cells is not None and len(cells) != n * n:
        raise PuzzleError(f"there are {len(cells)} cells, and a {n}×{n} puzzle has {n * n}")
    top, bottom, left, right = as_rows(clues, n)
    givens = None if cells is None else as_rows(cells, n)
    return Puzzle(top=top, bottom=bottom, left=left, right=right, givens=givens, rules=rules)


def size_of_clues(clues: Sequence[int]) -> int:
    n, spare = divmod(len(clues), 4)
    if spare or not n:
        nearest = min(max((len(clues) + 2) // 4, 1), MAX_SIZE)
        raise PuzzleError(
            f"there are {len(clues)} clues, and a puzzle has the same number on each of its 4 sides: "
            f"{4 * nearest} for {nearest}×{nearest}"
        )
    return checked_size(n)


def checked_rows(rows: object, layout: Layout, what: str) -> Rows:
    listed = _listed(rows, what)
    if len(listed) != layout.size:
        raise PuzzleError(f"{what} must have {layout.size} rows, not {len(listed)}")
    names = (f"row {row + 1} of {what}" for row in range(layout.size))
    return tuple(
        _numbers(_listed(row, name), layout, name, layout.tallest, parks=layout.parks > 0)
        for row, name in zip(listed, names, strict=True)
    )


def plain(value: T) -> T:
    """A NumPy array or number as Python's own lists and numbers. Anything else is as it was."""
    return cast(T, _whole(value.tolist())) if hasattr(value, "tolist") and not isinstance(value, type) else value


def _whole(value: object) -> object:
    """NumPy makes 3.0 of a 3, unless it is told not to."""
    if isinstance(value, list):
        return list(map(_whole, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _listed(items: object, what: str) -> tuple[object, ...]:
    if isinstance(items, tuple | list):  # as nearly always, and the checks below are slow
        return tuple(items[:_ENOUGH])
    items = plain(items)
    if isinstance(items, str | bytes | Mapping | Set) or not isinstance(items, Iterable):
        raise PuzzleError(f"{what} must be a list, not {shown(items)}")
    return tuple(islice(items, _ENOUGH))


def _numbers(items: tuple[object, ...], layout: Layout, what: str, top: int, *, parks: bool = False) -> tuple[int, ...]:
    n, low = layout.size, PARK if parks else 0
    if len(items) != n:
        raise PuzzleError(f"{what} must be {n} numbers, not {len(items)}")
    numbers = []
    for item in items:
        number = item if type(item) is int else _as_int(plain(item))
        if number is None or not low <= number <= top:
            kind = f"{n}×{n} {layout.rules.text}".strip()
            allowed = f"1 to {top}, {PARK} for a park" if parks else f"1 to {top}"
            raise PuzzleError(f"{shown(item)} in {what} does not fit a {kind} puzzle: use {allowed}, or 0 for blank")
        numbers.append(number)
    return tuple(numbers) if any(numbers) else _BLANK_ROWS[n]


def _as_int(item: object) -> int | None:
    return index(item) if isinstance(item, SupportsIndex) and not isinstance(item, bool | type) else None


def as_rows(cells: Sequence[int], n: int) -> Rows:
    return tuple([tuple(cells[start : start + n]) for start in range(0, len(cells), n)])
