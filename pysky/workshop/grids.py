"""Full grids for a setter to start from."""

from pysky.errors import PuzzleError
from pysky.generator.availability import why_no_grid
from pysky.generator.carving import spare_candidates
from pysky.generator.grids import as_grid, improved, square_for
from pysky.layout import Cells, Layout
from pysky.masks import bit, symbols_in
from pysky.messages import say, say_count
from pysky.problems import duplicates
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.solver import find_solution, propagate, some_solutions
from pysky.work import Progress, Work, briefly

# On a larger board, clues alone all but never lead to a grid.
_LARGEST_WITHOUT_GIVENS = 7
_MOVES = 300
_MAX_SLICES = 30  # of search
_GRIDS_TRIED = 30


def rolled(layout: Layout, rng: Rng) -> Work[Cells]:
    """A random grid. A small one is then nudged until its clues alone lead to it, so that it needs no givens."""
    if reason := why_no_grid(layout.size, layout.rules):
        raise PuzzleError(reason)

    def doubt(square: Cells) -> Work[int]:
        masks = yield from propagate(build_puzzle(layout.clues_of(as_grid(layout, square)), None, layout.rules))
        return spare_candidates(masks or ())

    square = yield from square_for(layout, rng)
    if layout.size <= _LARGEST_WITHOUT_GIVENS:
        square = yield from improved(layout, square, doubt, _MOVES, rng)
    return as_grid(layout, square)


def fitting(puzzle: Puzzle, rng: Rng) -> Work[Cells | None]:
    """A random solution, or None if there is none. Of a few small ones, it is the one that needs givens least."""
    layout = puzzle.layout
    if not any(puzzle.spots):
        return (yield from rolled(layout, rng))
    if (yield from find_solution(puzzle)) is None:
        return None
    doubts: dict[Cells, int] = {}
    for tried in range(_GRIDS_TRIED if layout.size <= _LARGEST_WITHOUT_GIVENS else 1):
        yield Progress(tried, _GRIDS_TRIED)
        grid = yield from random_solution(puzzle, rng)
        masks = yield from propagate(build_puzzle(layout.clues_of(grid), puzzle.cells, layout.rules))
        doubts[grid] = spare_candidates(masks or ())
        if not doubts[grid]:
            break
    return min(doubts, key=doubts.__getitem__)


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
