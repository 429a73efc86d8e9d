"""What the editor reports about a puzzle, and its two repairs."""

from pysky.errors import PuzzleError
from pysky.layout import Cells
from pysky.masks import bit
from pysky.puzzle import Puzzle
from pysky.solver import find_solution, propagate, some_solutions
from pysky.work import Progress, Work, briefly

_RIVALS = 24
# The slices of search that "Make unique" spends on one question. A given too many beats a search without end.
_PATIENCE = 100


def spots(puzzle: Puzzle) -> list[int]:
    """The spots that hold a number."""
    return [spot for spot, value in enumerate(puzzle.spots) if value]


def clash(puzzle: Puzzle) -> Work[list[int]]:
    """For a puzzle with no solution: spots that have none by themselves, and of which none can be left out."""
    # A first pass without search sheds most spots, which leaves few for the costly second.
    for attempt in (propagate, find_solution):
        candidates = spots(puzzle)
        for done, spot in enumerate(candidates):
            yield Progress(done, len(candidates))
            lighter = puzzle.with_spots({spot: 0})
            if (yield from attempt(lighter)) is None:
                puzzle = lighter
    return spots(puzzle)


def spare(puzzle: Puzzle) -> Work[list[int]]:
    """For a puzzle with one solution: the spots of which any one could go."""
    found, candidates = [], spots(puzzle)
    for done, spot in enumerate(candidates):
        yield Progress(done, len(candidates))
        if (yield from _is_spare(puzzle, spot)):
            found.append(spot)
    return found


def minimise(puzzle: Puzzle) -> Work[Puzzle]:
    """Remove spare givens, then spare clues, until each one left is needed."""
    if len((yield from some_solutions(puzzle, 2))) != 1:
        raise PuzzleError("Only a puzzle with exactly one solution can be minimised.")
    candidates = spots(puzzle)
    for done, spot in enumerate(candidates):
        yield Progress(done, len(candidates))
        if (yield from _is_spare(puzzle, spot)):
            puzzle = puzzle.with_spots({spot: 0})
    return puzzle


def _is_spare(puzzle: Puzzle, spot: int) -> Work[bool]:
    lighter = puzzle.with_spots({spot: 0})
    if spot < puzzle.layout.area:
        return (yield from _other_than(lighter, spot, puzzle.cells[spot])) is None
    return len((yield from some_solutions(lighter, 2))) == 1


def _other_than(puzzle: Puzzle, cell: int, height: int) -> Work[Cells | None]:
    masks = puzzle.layout.cell_masks(puzzle.cells)
    masks[cell] &= ~bit(height)
    return find_solution(puzzle, masks)


def differing_cells(puzzle: Puzzle) -> Work[list[int]]:
    """The cells that are not the same in every solution."""
    first = yield from find_solution(puzzle)
    differing: set[int] = set()
    for cell, given in enumerate(puzzle.cells):
        yield Progress(cell, puzzle.layout.area)
        if (
            first
            and not given
            and cell not in differing
            and (other := (yield from _other_than(puzzle, cell, first[cell])))
        ):
            differing.update(index for index, height in enumerate(other) if height != first[index])
    return sorted(differing)


def make_unique(puzzle: Puzzle) -> Work[Puzzle]:
    """Add givens from one solution, each where it rules out the most rivals; then take back those not needed."""
    target = yield from find_solution(puzzle)
    if target is None:
        raise PuzzleError("A puzzle with no solution cannot be made unique by adding givens.")
    added: list[int] = []
    while (found := (yield from briefly(some_solutions(puzzle, _RIVALS), _PATIENCE))) != [target]:
        yield Progress(len(added))
        masks = yield from propagate(puzzle)
        assert masks is not None
        scores = [
            (sum(rival[cell] != height for rival in found or ()), masks[cell].bit_count(), not puzzle.cells[cell])
            for cell, height in enumerate(target)
        ]
        cell = scores.index(max(scores))
        if masks[cell].bit_count() == 1:
            break
        puzzle = puzzle.with_spots({cell: target[cell]})
        added.append(cell)
    for done, cell in enumerate(added):
        yield Progress(done, len(added))
        if (yield from briefly(_is_spare(puzzle, cell), _PATIENCE)):
            puzzle = puzzle.with_spots({cell: 0})
    return puzzle
