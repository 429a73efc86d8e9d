"""Each cell's symbols that some solution uses.

A search either finds a solution that uses a symbol not seen yet, or proves that there is none. Searches are dear, so
each solution found is first shifted into as many others as show something new.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from pysky.layout import Cells, Layout
from pysky.masks import Mask, bit
from pysky.puzzle import Puzzle
from pysky.solver import find_solution, propagate
from pysky.work import Progress, Work

Shift = dict[int, int]  # some cells, and their new symbols


def possible_symbols(puzzle: Puzzle) -> Work[list[Mask]]:
    seen, area = [0] * puzzle.layout.area, puzzle.layout.area
    allowed = yield from propagate(puzzle)
    if allowed is None:
        return seen
    for cell in range(area):
        yield Progress(cell, area)
        while unseen := allowed[cell] & ~seen[cell]:
            if found := (yield from find_solution(puzzle, [*allowed[:cell], unseen, *allowed[cell + 1 :]])):
                yield from _gather(puzzle, found, allowed, seen)
            else:
                allowed[cell] = seen[cell]
                allowed = (yield from propagate(puzzle, allowed)) or [0] * area
    return seen


def _gather(puzzle: Puzzle, solution: Cells, allowed: Sequence[Mask], seen: list[Mask]) -> Work[None]:
    """Add to `seen` a solution, and those to which it can be shifted step by step while each shows something new."""
    layout, clues, waiting = puzzle.layout, puzzle.clues, [solution]
    # Most shifts break a clue, which is the quickest thing to find out.
    views = [(along, value) for along, value in zip(layout.clue_cells, clues, strict=True) if value]
    for cell, symbol in enumerate(solution):
        seen[cell] |= bit(symbol)
    while waiting and seen != allowed:
        grid = waiting.pop()
        for shift in _shifts(layout, grid):
            if any(bit(symbol) & ~allowed[cell] for cell, symbol in shift.items()):
                continue
            if any(bit(symbol) & ~seen[cell] for cell, symbol in shift.items()):
                other = tuple([shift.get(cell, symbol) for cell, symbol in enumerate(grid)])
                meets_clues = all(layout.seen([other[cell] for cell in along]) == value for along, value in views)
                if meets_clues and layout.is_solved(other, clues):
                    waiting.append(other)
                    for cell, symbol in shift.items():
                        seen[cell] |= bit(symbol)
        yield None


def _shifts(layout: Layout, grid: Cells) -> Iterator[Shift]:
    """Two parallel lines trade their symbols at some places, chosen so that each still has them all."""
    n = layout.size
    for lines in (layout.lines[:n], layout.lines[n:]):
        for (_, one, _), (_, other, _) in combinations(lines, 2):
            places = {grid[cell]: place for place, cell in enumerate(one)}
            while places:
                shift: Shift = {}
                place: int | None = places.popitem()[1]
                while place is not None:
                    shift[one[place]], shift[other[place]] = grid[other[place]], grid[one[place]]
                    place = places.pop(grid[other[place]], None)
                yield shift
