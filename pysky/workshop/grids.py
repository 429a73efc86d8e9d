"""Full grids for a setter to start from."""

from pysky.errors import PuzzleError
from pysky.generator.availability import why_no_grid
from pysky.generator.carving import spare_candidates
from pysky.generator.grids import as_grid, improved, square_for
from pysky.layout import Cells, Layout
from pysky.masks import bit, symbols_in
from pysky.messages import say, say_count
from pysky.problems import duplicates, is_solution
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.solver import find_solution, propagate, some_solutions
from pysky.work import Work, briefly

# On a larger board, clues alone all but never lead to a grid.
_LARGEST_WITHOUT_GIVENS = 7
_MOVES = 300
_MOVES_TO_FIT = 3000
_TOLERANCE = 20
_MAX_SLICES = 30  # of search
# A number that a grid misses weighs more than any number of open candidates.
_MISS_WEIGHT = 1000


def rolled(layout: Layout, rng: Rng, wanted: Puzzle | None = None) -> Work[Cells]:
    """A random grid. A small one is then nudged until its clues alone lead to it, so that it needs no givens.

    It is also nudged towards being a solution of `wanted`, which it may not reach.
    """
    if reason := why_no_grid(layout.size, layout.rules):
        raise PuzzleError(reason)
    numbers = [(spot, value) for spot, value in enumerate(wanted.spots if wanted else ()) if value]

    def fault(square: Cells) -> Work[int]:
        grid = as_grid(layout, square)
        clues = layout.clues_of(grid)
        if misses := sum(abs((grid + clues)[spot] - value) for spot, value in numbers):
            return misses * _MISS_WEIGHT
        return spare_candidates((yield from propagate(build_puzzle(clues, None, layout.rules))) or ())

    square = yield from square_for(layout, rng)
    if layout.size <= _LARGEST_WITHOUT_GIVENS:
        square = yield from improved(
            layout, square, fault, _MOVES_TO_FIT if numbers else _MOVES, rng, _TOLERANCE * bool(numbers)
        )
    return as_grid(layout, square)


def fitting(puzzle: Puzzle, rng: Rng) -> Work[Cells | None]:
    """A random solution, or None if there is none. Where it can, it is one that needs no givens."""
    grid = yield from rolled(puzzle.layout, rng, puzzle)
    if is_solution(puzzle, grid):
        return grid
    return (yield from random_solution(puzzle, rng)) if (yield from find_solution(puzzle)) else None


def typed(puzzle: Puzzle) -> Work[Cells]:
    """The grid that a puzzle's givens make, whatever its clues say. A cell that is forced may be blank."""
    if problem := next(duplicates(puzzle.layout, puzzle.cells), None):
        raise PuzzleError(problem.message)
    found = yield from some_solutions(build_puzzle([0] * len(puzzle.clues), puzzle.cells, puzzle.rules), 2)
    if len(found) > 1:
        raise PuzzleError(
            say_count(
                "The grid has {count} blank cell. Type the solution into its cells, or roll one.",
                "The grid has {count} blank cells. Type the solution into its cells, or roll one.",
                puzzle.cells.count(0),
            )
        )
    if not found:
        raise PuzzleError(say("The grid on the board cannot be completed."))
    return found[0]


def random_solution(puzzle: Puzzle, rng: Rng) -> Work[Cells]:
    """For a puzzle that has some. A search lists solutions that are much alike, so a few cells are chosen first."""
    layout = puzzle.layout
    if not any(puzzle.spots):
        return (yield from rolled(layout, rng))
    masks, solution = (yield from propagate(puzzle)), (yield from find_solution(puzzle))
    assert masks is not None and solution is not None
    open_cells = [cell for cell, mask in enumerate(masks) if mask.bit_count() > 1]
    for cell in rng.shuffled(open_cells)[: layout.size]:
        masks[cell] = bit(rng.choice(symbols_in(masks[cell])))
        solution = (yield from briefly(find_solution(puzzle, masks), _MAX_SLICES)) or solution
        masks[cell] = bit(solution[cell])
    return solution
