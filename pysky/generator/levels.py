"""Puzzles with one solution, at a chosen level.

As a setter does, an attempt starts from a pattern of clues, seeks a grid in which those clues say much, and adds the
givens that the level still needs.
"""

from pysky.errors import PuzzleError
from pysky.generator.carving import EASY, EXPERT, HARD, MASTER, MEDIUM, Carving, spots_of
from pysky.generator.grids import as_grid, improved, square_for, telling
from pysky.generator.offer import PLAIN, Style
from pysky.generator.offer import levels_for as levels_for
from pysky.generator.recipe import Recipe
from pysky.generator.symmetry import Group, Motion, grouped, half_turn, mirror, quarter_turn
from pysky.generator.taste import fair_plans
from pysky.layout import Cells, Layout
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import CLASSIC, Rules
from pysky.work import Work

MAX_ATTEMPTS = 2000
CLUE_PERCENT = {EASY: 100, MEDIUM: 84, HARD: 70, EXPERT: 60, MASTER: 55}
_PATTERNS: tuple[tuple[Motion, ...], ...] = ((half_turn,), (half_turn,), (quarter_turn,), (half_turn, mirror))
_ATTEMPTS_WITH_PATTERN = 40


def puzzle_at_level(size: int, level: str, rng: Rng, rules: Rules = CLASSIC, style: Style = PLAIN) -> Work[Puzzle]:
    recipe = Recipe(size, level, rules, style)
    if recipe.refusal:
        raise PuzzleError(recipe.refusal)
    for attempt in range(MAX_ATTEMPTS):
        pattern = rng.choice(_PATTERNS) if style.symmetric or attempt < _ATTEMPTS_WITH_PATTERN else ()
        puzzle = yield from _attempt(recipe.layout, level, style, pattern, rng)
        if puzzle and (yield from fair_plans(puzzle, level)) is not None:
            return puzzle
    raise PuzzleError(f"{MAX_ATTEMPTS:,} attempts gave none of the {recipe.described}: try another seed")


def _attempt(layout: Layout, level: str, style: Style, pattern: tuple[Motion, ...], rng: Rng) -> Work[Puzzle | None]:
    n, area = layout.size, layout.area
    most_clues = 4 * n if style.every_clue else 4 * n * CLUE_PERCENT[level] // 100
    clues = rng.shuffled(grouped(layout, range(area, area + 4 * n), pattern))
    while not style.no_givens and n > 5 and len(spots_of(clues)) > most_clues:
        clues.pop()
    spots = spots_of(clues)

    square = yield from square_for(layout, rng)
    showing = {spot - area for spot in spots}
    square = yield from telling(layout, square, showing, max(n - 3, 0) ** 2 * 10, rng, runs=level == EASY)
    if style.no_givens:
        square = yield from _needing_no_givens(layout, square, spots, level, style, rng)
    carving = Carving(layout, as_grid(layout, square))

    cells = [] if style.no_givens else rng.shuffled(grouped(layout, range(area), [half_turn] * style.symmetric))
    givens: list[Group] | None
    if style.no_givens:
        givens = [] if (yield from carving.finishes(spots, level)) else None
    else:
        givens = yield from carving.completed(spots, cells, carving.toolkit_for(level))
    if givens is None:
        return None
    spare = (givens if level == MASTER else []) + ([] if style.every_clue else clues)
    kept = yield from carving.thinned(spots + spots_of(givens), spare, level, most_clues)
    return None if kept is None else carving.puzzle(kept)


def _needing_no_givens(
    layout: Layout, square: Cells, spots: list[int], level: str, style: Style, rng: Rng
) -> Work[Cells]:
    def fault(square: Cells) -> Work[int]:
        carving = Carving(layout, as_grid(layout, square))
        if doubt := (yield from carving.doubt_by_lines(spots)):
            return 10_000 + doubt
        return (yield from carving.doubt(spots, level))

    return improved(layout, square, fault, 4 * layout.area, rng)
