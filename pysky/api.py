"""The public functions. They check their arguments, and run the package's work to its end.

What only some of them need is imported when it is first used, which keeps the rest quick to start.
"""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from pysky import solver
from pysky.errors import PuzzleError, shown
from pysky.literals import LanguageCode, LevelName, RuleNames
from pysky.problems import overlaid, problems
from pysky.puzzle import Puzzle, Rows, as_rows, checked_rows, plain
from pysky.rng import Rng
from pysky.work import finish, time_limited

if TYPE_CHECKING:
    from pysky.notebook import DrawnExplanation
    from pysky.workshop.diagnosis import DiagnosedHint


def check(puzzle: Puzzle, grid: Iterable[Iterable[int]] | str) -> list[str]:
    """The rules that a full or partial grid breaks, a sentence each; empty if none.

    The grid is rows of heights with 0 for blank and PARK for a park, or text.
    A given holds where the grid leaves its cell blank.
    """
    cells = _entered(_checked(puzzle), grid)
    return [problem.text for problem in problems(puzzle, puzzle.layout.with_parks(cells))]


def solve(puzzle: Puzzle, *, timeout: float | None = None) -> Rows | None:
    """One solution, as rows of heights. None proves that there is none."""
    cells = finish(solver.find_solution(_checked(puzzle)), plain(timeout))
    return as_rows(cells, puzzle.size) if cells else None


def solutions(puzzle: Puzzle, *, timeout: float | None = None) -> Iterator[Rows]:
    """Every solution once, each found as it is asked for. The timeout runs from the first request."""
    search = (cells and as_rows(cells, puzzle.size) for cells in solver.each_solution(_checked(puzzle)))
    return (rows for rows in time_limited(search, plain(timeout)) if rows)


def count_solutions(puzzle: Puzzle, *, limit: int | None = None, timeout: float | None = None) -> int:
    """The number of solutions, at most `limit`."""
    limit = plain(limit)
    if limit is not None and (isinstance(limit, bool) or not isinstance(limit, int) or limit < 1):
        raise PuzzleError(f"the limit must be a whole number from 1 up, not {shown(limit)}")
    return finish(solver.count(_checked(puzzle), limit), plain(timeout))


def explain(puzzle: Puzzle, *, language: LanguageCode = "en", timeout: float | None = None) -> "DrawnExplanation":
    """How a person would solve the puzzle: its `status`, `level` and `rating`, and the `steps`.

    A step has an `id`, a `level`, a `technique`, a `text` and its `beats`, and the (row, column, height) triples that
    it would `place` and `remove`. A puzzle with no solution has a `clash` and `mends`.
    """
    from pysky.languages import catalogue_for
    from pysky.notebook import DrawnExplanation
    from pysky.workshop import diagnosis

    catalogue = catalogue_for(language)
    explanation = finish(diagnosis.explain(_checked(puzzle), catalogue), plain(timeout))
    return DrawnExplanation(**vars(explanation), puzzle=puzzle, catalogue=catalogue)


def hint(
    puzzle: Puzzle,
    grid: Iterable[Iterable[int]] | str | None = None,
    *,
    language: LanguageCode = "en",
    timeout: float | None = None,
) -> "DiagnosedHint":
    """The next step from a grid, which is as for `check`; by default, from the givens.

    The `status` is "step", with the `step`; "mistake", with the wrong entries as `cells`; "solved"; or "impossible",
    with the `clash` and the `mends`.
    """
    from pysky.languages import catalogue_for
    from pysky.workshop import diagnosis

    catalogue = catalogue_for(language)
    cells = _checked(puzzle).cells if grid is None else _entered(_checked(puzzle), grid)
    return finish(diagnosis.hint(puzzle, cells, catalogue), plain(timeout))


def generate(
    size: int,
    *,
    level: LevelName | None = None,
    givens: float | None = None,
    clues: float | None = None,
    allow_infeasible: bool = False,
    rules: RuleNames = (),
    symmetric: bool = False,
    seed: int | str | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """A puzzle with exactly one solution, at a `level`: by default medium from 4×4 to 12×12, or else easy.

    With a level, `givens=0` asks for no givens and `clues=100` for every clue. With no level those are any percentages,
    and the puzzle may have several solutions, or with `allow_infeasible` none. The clues and givens of a `symmetric`
    puzzle stand in the same places after a half turn. Within a release, one seed gives one puzzle.
    """
    from pysky.generator.recipe import recipe_for
    from pysky.generator.series import Series

    recipe = recipe_for(
        plain(size),
        level=plain(level),
        givens=plain(givens),
        clues=plain(clues),
        allow_infeasible=plain(allow_infeasible),
        rules=plain(rules),
        symmetric=plain(symmetric),
    )
    return finish(Series(Rng(plain(seed))).next(recipe), plain(timeout))


def _entered(puzzle: Puzzle, grid: Iterable[Iterable[int]] | str) -> list[int]:
    """The cells of a user's grid, with the givens where it is blank."""
    from pysky.reading.heights import parse_grid

    rows = parse_grid(grid, puzzle.layout) if isinstance(grid, str) else checked_rows(grid, puzzle.layout, "the grid")
    return overlaid(puzzle, sum(rows, ()))


def _checked(puzzle: object) -> Puzzle:
    if not isinstance(puzzle, Puzzle):
        advice = ": read text with pysky.parse first" if isinstance(puzzle, str) else ""
        raise PuzzleError(f"expected a Puzzle, not {shown(puzzle)}{advice}")
    return puzzle
