"""The public functions. They check their arguments, and run the package's work to its end.

The human solver and the generator are imported when first used, which keeps the other commands quick to start.
"""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from pysky import solver
from pysky.errors import PuzzleError, shown
from pysky.layout import checked_size
from pysky.problems import overlaid, problems
from pysky.puzzle import Puzzle, Rows, as_rows, checked_rows
from pysky.reading.heights import parse_grid
from pysky.rng import Rng
from pysky.work import Work, finish, within

if TYPE_CHECKING:
    from pysky.logic.step import Explanation


def check(puzzle: Puzzle, grid: Iterable[Iterable[int]] | str) -> list[str]:
    """The rules that a full or partial grid breaks, a sentence each; empty if none.

    The grid is rows of heights with 0 for blank, or text. A given holds where the grid leaves its cell blank.
    """
    layout = _checked(puzzle).layout
    rows = parse_grid(grid, layout) if isinstance(grid, str) else checked_rows(grid, layout, "the grid")
    return [problem.text for problem in problems(puzzle, overlaid(puzzle, sum(rows, ())))]


def solve(puzzle: Puzzle, *, timeout: float | None = None) -> Rows | None:
    """One solution, as rows of heights. None proves that there is none."""
    cells = finish(solver.find_solution(_checked(puzzle)), timeout)
    return as_rows(cells, puzzle.size) if cells else None


def solutions(puzzle: Puzzle, *, timeout: float | None = None) -> Iterator[Rows]:
    """Every solution once, each found as it is asked for. The timeout runs from the first request."""
    search = solver.each_solution(_checked(puzzle))
    found: list[Rows] = []

    def work() -> Work[None]:
        for cells in search:
            if cells:
                found.append(as_rows(cells, puzzle.size))
            yield None

    return (found.pop() for _ in within(work(), timeout) if found)


def count_solutions(puzzle: Puzzle, *, limit: int | None = None, timeout: float | None = None) -> int:
    """The number of solutions, at most `limit`."""
    if limit is not None and (isinstance(limit, bool) or not isinstance(limit, int) or limit < 1):
        raise PuzzleError(f"the limit must be a whole number from 1 up, not {shown(limit)}")
    return finish(solver.count(_checked(puzzle), limit), timeout)


def explain(puzzle: Puzzle, *, timeout: float | None = None) -> "Explanation":
    """How a person would solve the puzzle: its `status`, its `level` and the `steps`.

    A step has a `technique`, a `text`, and the (row, column, height) triples that it would `place` and `remove`.
    """
    from pysky import logic

    return finish(logic.explain(_checked(puzzle)), timeout)


def generate(
    size: int,
    *,
    level: str | None = None,
    givens: float | None = None,
    clues: float | None = None,
    allow_infeasible: bool = False,
    seed: int | str | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """A puzzle with exactly one solution, at a `level`: by default medium, or easy where the size has no medium.

    With `givens`, `clues` (both percentages) or `allow_infeasible` instead, it may have several solutions, and with
    `allow_infeasible` none. Within a release, one seed gives one puzzle.
    """
    return finish(generating(size, level, givens, clues, allow_infeasible, Rng(seed)), timeout)


def generating(
    size: int, level: str | None, givens: float | None, clues: float | None, allow_infeasible: bool, rng: Rng
) -> Work[Puzzle]:
    """The work of `generate`, which the command repeats with one Rng to make a series."""
    checked_size(size)
    if givens is None and clues is None and not allow_infeasible:
        from pysky.generator.levels import levels_for, puzzle_at_level

        usual = "medium" if "medium" in levels_for(size) else "easy"
        return puzzle_at_level(size, usual if level is None else level, rng)
    if level is not None:
        raise PuzzleError("ask for a level or for percentages, not both: a puzzle with a level has one solution")
    from pysky.generator.percent import DEFAULT_CLUES, DEFAULT_GIVENS, puzzle_by_percent

    shares = DEFAULT_GIVENS if givens is None else givens, DEFAULT_CLUES if clues is None else clues
    return puzzle_by_percent(size, *shares, allow_infeasible, rng)


def _checked(puzzle: object) -> Puzzle:
    if not isinstance(puzzle, Puzzle):
        advice = ": read text with pysky.parse first" if isinstance(puzzle, str) else ""
        raise PuzzleError(f"expected a Puzzle, not {shown(puzzle)}{advice}")
    return puzzle
