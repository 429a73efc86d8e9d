"""What a technique has to hand when it puts its argument into words.

Heights and clues are written in digits and counts in words, so that "three towers" is never taken for a height.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pysky.logic.board import Fact, Focus, PencilBoard
from pysky.logic.step import Orders, Step
from pysky.names import cell_name, line_name, listed, unit_name

_COUNTS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight"),
    *("nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
    *("seventeen", "eighteen", "nineteen", "twenty"),
)
_SIDES = ("above", "below", "left of", "right of")


class Words(NamedTuple):
    """An argument, without its conclusion, and its evidence."""

    why: str
    where: str
    cells: Sequence[int] = ()
    clues: Sequence[int] = ()
    orders: Orders | None = None
    chain: tuple[Step, ...] = ()


class Scene:
    """The board just before a step, the focus that the step looks at, and the facts that it is to prove."""

    def __init__(self, board: PencilBoard, focus: Focus, facts: tuple[Fact, ...]) -> None:
        self.board, self.focus, self.facts = board, focus, facts
        self.layout, self.n, self.tallest = board.layout, board.layout.size, board.layout.tallest
        self.near, self.far, self.masks = board.reading(focus)
        self.heights = [board.cells[cell] for cell in focus.cells]
        self.targets = [(focus.cells.index(fact.cell), fact.height) for fact in facts]

    def reversed(self) -> "Scene":
        return Scene(self.board, self.focus.reversed(), self.facts)

    @property
    def line(self) -> str:
        return unit_name(self.layout, self.focus.unit)

    @property
    def clue(self) -> str:
        """The near clue, as in "the clue 3 above column 2"."""
        return f"the clue {self.near} {_SIDES[self.focus.near // self.n]} {self.line}"

    @property
    def both_clues(self) -> str:
        return f"the clues {self.near} and {self.far} at the ends of {self.line}"

    def spot(self, *ats: int) -> str:
        """Cells of the line, as in "columns 2 and 3"."""
        return spots(self.n, self.focus.unit, self.cells(ats))

    def cells(self, ats: Iterable[int]) -> list[int]:
        return [self.focus.cells[at] for at in ats]

    def from_clue(self, why: str, ats: Iterable[int] = ()) -> Words:
        """An argument that rests on the near clue and some cells of its line."""
        return Words(why, f"Look at {self.clue}.", self.cells(ats), [self.focus.near])

    def from_line(self, why: str, cells: Iterable[int]) -> Words:
        return Words(why, f"Look along {self.line}.", list(cells))


def spots(n: int, line: int, cells: Iterable[int]) -> str:
    return lines_named(n, [n + cell % n if line < n else cell // n for cell in cells])


def lines_named(n: int, lines: Iterable[int]) -> str:
    """Parallel lines, as in "rows 1, 2 and 4"."""
    ordered = sorted(lines)
    noun = "row" if ordered[0] < n else "column"
    return f"{noun}{'s' * (len(ordered) > 1)} {listed(line % n + 1 for line in ordered)}"


def spelled(count: int, noun: str = "") -> str:
    """As in "three towers"."""
    word = _COUNTS[count] if count < len(_COUNTS) else f"{count:,}"
    return f"{word} {noun}{'s' * (count != 1)}" if noun else word


def a_tower(height: int) -> str:
    return f"an {height}" if height in (8, 11) else f"a {height}"


def written(order: Iterable[int]) -> str:
    return " ".join(str(height or "·") for height in order)


def conclusion(n: int, facts: Sequence[Fact]) -> str:
    """The sentence that ends a step."""
    heights: dict[int, list[int]] = {}
    for fact in sorted(facts):
        heights.setdefault(fact.cell, []).append(fact.height)
    verb = "is" if facts[0].placed else "cannot be"
    rows, columns = {cell // n for cell in heights}, {n + cell % n for cell in heights}
    if len(heights) == 1 or (len(rows) > 1 and len(columns) > 1):
        claims = [f"{cell_name(n, cell)} {verb} {listed(some, 'or')}" for cell, some in heights.items()]
        return f"So {'; '.join(claims)}."
    [line] = rows if len(rows) == 1 else columns
    alike: dict[str, list[int]] = {}
    for cell, some in heights.items():
        alike.setdefault(listed(some, "or"), []).append(cell)
    claims = [f"{spots(n, line, cells)} {verb} {some}" for some, cells in alike.items()]
    return f"So in {line_name(n, line)}, {('; ' if len(claims) > 2 else ', and ').join(claims)}."
