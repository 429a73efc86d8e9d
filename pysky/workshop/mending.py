"""For a puzzle with no solution: a few numbers that clash, and the changes of one number that would mend it.

Each search here has a budget of slices. Where one runs out, a spare number stays in the clash, or a mend is missed.
"""

from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

from pysky.layout import Cells
from pysky.logic.ladder import LARGEST_SEARCHED
from pysky.logic.plan import spots_in_proof
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.solver import propagate, some_solutions
from pysky.work import Progress, Work, accepted, briefly
from pysky.workshop.draft import Draft
from pysky.workshop.findings import spots

_SLICES = 30  # for one search
# Once more searches for a mend than this have run out of slices, a number is given up when one of its searches does.
_MOST_UNFINISHED = 200
_ORDERS = 8  # in which the numbers are left out. Each may end in another clash.
MOST_MENDS = 8


class Mend(NamedTuple):
    spot: int
    value: int  # 0 removes the number
    solutions: list[Cells]  # The only one that the puzzle then has, or two of them.


def only(puzzle: Puzzle, kept: Iterable[int]) -> Puzzle:
    """The puzzle with the numbers of these spots, and no others."""
    return puzzle.with_spots(dict.fromkeys(set(spots(puzzle)).difference(kept), 0))


def clash(puzzle: Puzzle) -> Work[list[int]]:
    """The fewest spots that were found to have no solution by themselves.

    It starts from the numbers that the human solver's proof uses, and drops those that the clash can do without.
    It seeks a smaller clash only if few remain, since a player cannot take in a large one anyway. On a large board,
    other starts are slow and seldom do better.
    """
    found = spots(puzzle)
    if (yield from propagate(puzzle)) is None:
        found = yield from _needed(puzzle, (yield from spots_in_proof(puzzle)), _breaks_plainly)
        if len(found) > 2 * puzzle.size:
            return found
        for start in _other_starts(puzzle) if puzzle.size <= LARGEST_SEARCHED else ():
            if len(found) > 2 and (yield from _breaks_plainly(only(puzzle, start))):
                found = min(found, (yield from _needed(puzzle, start, _breaks_plainly)), key=len)
    return sorted((yield from _needed(puzzle, found, _breaks_soon)))


def _other_starts(puzzle: Puzzle) -> list[list[int]]:
    """The numbers of each row and column together, where the smallest clashes mostly lie; then all, in a few orders."""
    layout, n, rng = puzzle.layout, puzzle.size, Rng("clash")
    lines = [set(layout.spots(cells, clues)).intersection(spots(puzzle)) for _, cells, clues in layout.lines]
    crossings = [sorted(row | column) for row, column in product(lines[:n], lines[n:])]
    return crossings + [rng.shuffled(spots(puzzle)) for _ in range(_ORDERS)]


def _needed(puzzle: Puzzle, clashing: list[int], breaks: Callable[[Puzzle], Work[bool]]) -> Work[list[int]]:
    """Drop, in turn, each spot that the clash can do without."""
    spare = yield from accepted(clashing, lambda dropped: breaks(only(puzzle, set(clashing).difference(dropped))))
    # Some rules have no solution at a small size, whatever the numbers. One is then kept, to have something to show.
    return [spot for spot in clashing if spot not in spare] or clashing[-1:]


def _breaks_plainly(puzzle: Puzzle) -> Work[bool]:
    """On wide lines the exact filter would take many times as long, and find a clash that is hardly smaller."""
    return (yield from propagate(puzzle, exact=False)) is None


def _breaks_soon(puzzle: Puzzle) -> Work[bool]:
    return (yield from briefly(some_solutions(puzzle, 1), _SLICES)) == []


def mends(draft: Draft) -> Work[list[Mend]]:
    """The likeliest first. None changes a locked spot."""
    puzzle, layout = draft.puzzle, draft.puzzle.layout
    found: list[Mend] = []
    unfinished = 0
    suspects = [spot for spot in spots(puzzle) if spot not in draft.locked]
    for done, spot in enumerate(suspects):
        yield Progress(done, len(suspects))
        values = layout.symbols if spot < layout.area else range(layout.smallest_clue, layout.largest_clue + 1)
        for value in (0, *values):
            solutions = yield from briefly(some_solutions(puzzle.with_spots({spot: value}), 2), _SLICES)
            if solutions is None:
                unfinished += 1
            elif solutions:
                found.append(Mend(spot, value, solutions))
            others_clash = solutions == [] and not value
            if others_clash or (solutions is None and unfinished > _MOST_UNFINISHED):
                break
    return sorted(found, key=lambda mend: _unlikeliness(draft, mend))[:MOST_MENDS]


def _unlikeliness(draft: Draft, mend: Mend) -> tuple[int, ...]:
    """A published puzzle has one solution, most of a player's entries are right, and most slips are small."""
    spot, value, solutions = mend
    contradicted = sum(entry != solutions[0][cell] for cell, entry in draft.entries.items())
    is_fair_reading = value in draft.doubts.get(spot, ())
    return len(solutions), contradicted, not is_fair_reading, not value, abs(value - draft.puzzle.spots[spot])
