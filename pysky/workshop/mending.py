"""For a puzzle with no solution: a few numbers that clash, and the changes of one number that would mend it.

Each search here has a budget, counted in slices. A number whose search runs out stays in the clash, and gets no mend.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

from pysky.layout import Cells
from pysky.logic.plan import spots_in_proof
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.solver import propagate, some_solutions
from pysky.work import Progress, Work, briefly, quietly
from pysky.workshop.draft import Draft
from pysky.workshop.findings import spots

_SLICES = 30  # for one search
_ORDERS = 8  # in which the numbers are left out. Each may end in another clash.
_SLICES_FOR_MORE = 3000  # for all the starts after the first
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
    It seeks a smaller clash only if few remain, since a player cannot take in a large one anyway.
    """
    found = [spots(puzzle)]
    if (yield from _breaks_plainly(puzzle)):
        found = [(yield from _needed(puzzle, (yield from spots_in_proof(puzzle)), _breaks_plainly))]
        if len(found[0]) > 2 * puzzle.size:
            return found[0]
        yield from briefly(quietly(_add_plain_clashes(puzzle, found)), _SLICES_FOR_MORE)
    return sorted((yield from _needed(puzzle, min(found, key=len), _breaks_soon)))


def _add_plain_clashes(puzzle: Puzzle, found: list[list[int]]) -> Work[None]:
    """Add to `found` the clashes that other sets of spots lead to.

    The smallest clashes mostly lie in one row and one column, so those sets are tried first.
    """
    rng = Rng("clash")
    for start in chain(_crossings(puzzle), (rng.shuffled(spots(puzzle)) for _ in range(_ORDERS))):
        if len(found[-1]) <= 2:
            return
        if (yield from _breaks_plainly(only(puzzle, start))):
            found.append((yield from _needed(puzzle, start, _breaks_plainly)))


def _crossings(puzzle: Puzzle) -> Iterator[list[int]]:
    """For each row and each column, the spots in the two that hold a number."""
    layout, n = puzzle.layout, puzzle.size
    lines = [set(layout.spots(cells, clues)).intersection(spots(puzzle)) for _, cells, clues in layout.lines]
    return (sorted(row | column) for row, column in product(lines[:n], lines[n:]))


def _needed(puzzle: Puzzle, clashing: list[int], breaks: Callable[[Puzzle], Work[bool]]) -> Work[list[int]]:
    """Drop the spots that the clash can do without, a run at a time. If it needs a run, try each half of that run."""
    kept, runs = clashing, [clashing]
    while runs:
        yield Progress(len(clashing) - sum(map(len, runs)), len(clashing))
        run = runs.pop()
        others = [spot for spot in kept if spot not in run]
        if others and (yield from breaks(only(puzzle, others))):
            kept = others
        elif len(run) > 1:
            runs += [run[len(run) // 2 :], run[: len(run) // 2]]
    return kept


def _breaks_plainly(puzzle: Puzzle) -> Work[bool]:
    return (yield from propagate(puzzle)) is None


def _breaks_soon(puzzle: Puzzle) -> Work[bool]:
    return (yield from briefly(some_solutions(puzzle, 1), _SLICES)) == []


def mends(draft: Draft) -> Work[list[Mend]]:
    """The likeliest first. None changes a locked spot."""
    found: list[Mend] = []
    suspects = [spot for spot in spots(draft.puzzle) if spot not in draft.locked]
    for done, spot in enumerate(suspects):
        yield Progress(done, len(suspects))
        found += yield from _mends_at(draft.puzzle, spot)
    return sorted(found, key=lambda mend: _unlikeliness(draft, mend))[:MOST_MENDS]


def _mends_at(puzzle: Puzzle, spot: int) -> Work[list[Mend]]:
    layout, found = puzzle.layout, []
    values = layout.symbols if spot < layout.area else range(layout.smallest_clue, layout.largest_clue + 1)
    for value in (0, *values):
        solutions = yield from briefly(some_solutions(puzzle.with_spots({spot: value}), 2), _SLICES)
        if solutions:
            found.append(Mend(spot, value, solutions))
        elif solutions == [] and not value:  # The other numbers clash without this one.
            break
    return found


def _unlikeliness(draft: Draft, mend: Mend) -> tuple[int, ...]:
    """A published puzzle has one solution, most of a player's entries are right, and most slips are small."""
    spot, value, solutions = mend
    contradicted = sum(entry != solutions[0][cell] for cell, entry in draft.entries.items())
    is_fair_reading = value in draft.doubts.get(spot, ())
    return len(solutions), contradicted, not is_fair_reading, not value, abs(value - draft.puzzle.spots[spot])
