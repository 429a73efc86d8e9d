"""The solver settles doubt, since whoever sets a puzzle gives it exactly one solution."""

from pysky.formats.lists import other_orders
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.reading.finding import AmbiguousError
from pysky.work import briefly, finish

# Slices of search, of a few milliseconds each. Unlike a time limit, they give the same answer everywhere.
_MAX_SLICES, _MAX_SLICES_FOR_ORDER = 300, 100
_MIRRORED = "left-right-top-bottom"  # It has as many solutions as the school's order.
# Among counts of up to 2, which are the better signs of a real puzzle.
_PROMISE = {0: 0, 2: 1, 1: 2}


def _count(puzzle: Puzzle, slices: int) -> int | None:
    """0, 1, or 2 for several. None where that takes too long to find out."""
    from pysky.solver import count  # slow to import

    return finish(briefly(count(puzzle, 2), slices))


def is_unique(puzzle: Puzzle | None) -> bool:
    return puzzle is not None and _count(puzzle, _MAX_SLICES) == 1


class OrderCheck:
    """Asks where a list does better in another order. The lists of a text share their order, so a few will do."""

    def __init__(self) -> None:
        self._left = {"clues": 5, "codewars": 5}

    def check(self, puzzle: Puzzle, order: str | None) -> None:
        if order is None or not self._left.get(order):
            return
        counts = {
            name: count
            for name, other in other_orders(puzzle, order)
            if name != _MIRRORED and _could_be_solved(other) and (count := _count(other, _MAX_SLICES_FOR_ORDER))
        }
        own = _count(puzzle, _MAX_SLICES_FOR_ORDER) if counts else None
        # Programs put the school's order in brackets too. Any other order must make an impossible puzzle a proper one.
        better = [
            name
            for name, count in counts.items()
            if own is not None and (_PROMISE[count] > _PROMISE[own] if name == "clues" else (own, count) == (0, 1))
        ]
        if better:
            cause = say("These clues make a better puzzle with the sides in another order.")
            raise AmbiguousError(cause, choices=(*better, order))
        self._left[order] -= 1


def _could_be_solved(puzzle: Puzzle) -> bool:
    """Only the tallest tower is seen from both ends of a line. This rules out most wrong orders with no search."""
    ends = zip(puzzle.top + puzzle.left, puzzle.bottom + puzzle.right, strict=True)
    return bool(puzzle.rules) or all(near + far <= puzzle.size + 1 and (near, far) != (1, 1) for near, far in ends)
