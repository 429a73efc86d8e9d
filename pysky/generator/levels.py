"""Puzzles with one solution, at a chosen level.

As a setter does, an attempt starts from a pattern of clues, seeks a grid in which those clues say much, and adds the
givens that the level still needs. It then makes the puzzle as deep as it can. Attempts go on until one gives a deep
puzzle with no flaw, or the best so far has to do.
"""

from pysky.errors import PuzzleError
from pysky.generator.availability import PLAIN, Style
from pysky.generator.carving import Carving, Fit, spare_candidates
from pysky.generator.depth import Deepening, points_wanted
from pysky.generator.grid_score import GridAims, GridScorer
from pysky.generator.grids import as_grid, improved, square_for
from pysky.generator.quality import Faults, fair_plans, faults
from pysky.generator.recipe import Recipe
from pysky.generator.symmetry import Group, Motion, at_most, grouped, half_turn, mirror, quarter_turn
from pysky.layout import Cells, Layout
from pysky.logic.levels import EASY, EXPERT, HARD, MASTER, MEDIUM
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import CLASSIC, Rules
from pysky.solver import propagate
from pysky.work import Progress, Work, quietly

MAX_ATTEMPTS = 2000
_ATTEMPTS_WITH_PATTERN = 100
# The search settles for a flawed puzzle, or for a shallow one, once its attempts times the area reach these.
_MAX_WORK_FOR_FLAWLESS = 80
_MAX_WORK_FOR_DEEP = 720
_MAX_WORK_FOR_DEEP_VARIANT = 180  # Under other rules or in a style, a deep puzzle may be too rare to wait for.

_LARGEST_SMALL = 5  # Up to this size, the clues alone settle many a grid.
_SMALLEST_LARGE = 8
_CLUE_PERCENT = {EASY: 100, MEDIUM: 84, HARD: 72, EXPERT: 60, MASTER: 50}
_SMALL_CLUE_PERCENT = {EASY: 100, MEDIUM: 70, HARD: 60, EXPERT: 50, MASTER: 42}
_MAX_CLUES_TRADED = 4  # for givens
_PATTERNS: tuple[tuple[Motion, ...], ...] = (*[(half_turn,)] * 4, (quarter_turn,), (half_turn, mirror))

_AIMS = {
    EASY: GridAims(information=56, allows_runs=True),
    MEDIUM: GridAims(information=56),
    HARD: GridAims(information=48, most_openings=2),
    EXPERT: GridAims(information=48, most_openings=2),
    MASTER: GridAims(information=48, most_openings=2),
}
# Where the clues must settle a large grid alone, they need to say all that they can.
_AIMS_FOR_CLUES_ALONE = GridAims(information=96, allows_runs=True, rectangle_cost=2)
_TOLERANCE = 24
_MAX_SWAPS = 1024  # More save no givens, even on the largest board.
_FAR = 10_000  # It is more than any board has candidates, so it outweighs them in a distance.


def puzzle_at_level(size: int, level: str, rng: Rng, rules: Rules = CLASSIC, style: Style = PLAIN) -> Work[Puzzle]:
    """Make a puzzle with one solution. The progress counts the attempts."""
    recipe = Recipe(size, level, rules, style).required()
    found: dict[Puzzle, Faults] = {}
    for attempts in range(1, MAX_ATTEMPTS + 1):
        has_pattern = style.symmetric or attempts <= _ATTEMPTS_WITH_PATTERN
        puzzle = yield from quietly(attempt(recipe.layout, level, style, rng, has_pattern=has_pattern))
        if puzzle and (plans := (yield from quietly(fair_plans(puzzle, level)))) is not None:
            found[puzzle] = faults(puzzle, level, plans)
        best = min(found, key=found.__getitem__, default=None)
        if best and attempts * size**2 >= _work_to_better(found[best], recipe):
            return best
        yield Progress(attempts)
    raise PuzzleError(say("No puzzle of this kind was found: try again, or choose another kind."))


def _work_to_better(best: Faults, recipe: Recipe) -> int:
    """Say how long it is worth seeking a better puzzle than this one."""
    if recipe.is_slow or not any(best):
        return 0
    if not best.shortfall:
        return _MAX_WORK_FOR_FLAWLESS
    return _MAX_WORK_FOR_DEEP_VARIANT if recipe.rules or recipe.style != PLAIN else _MAX_WORK_FOR_DEEP


def attempt(layout: Layout, level: str, style: Style, rng: Rng, *, has_pattern: bool = True) -> Work[Puzzle | None]:
    """Make a puzzle that the level finishes and the one below does not. Return None if the grid does not yield one."""
    n, area = layout.size, layout.area
    pattern = rng.choice(_PATTERNS) if has_pattern else ()
    every_clue = rng.shuffled(grouped(layout, range(area, area + 4 * n), pattern))
    cells = [] if style.no_givens else rng.shuffled(grouped(layout, range(area), [half_turn] * style.symmetric))
    clues_wanted = _clues_wanted(n, level, style)
    # Where the clues alone can do, the grid decides which of them go. Elsewhere the pattern comes first.
    clues = every_clue if style.no_givens or n <= _LARGEST_SMALL else at_most(clues_wanted, every_clue)
    carving = yield from _carving_for(layout, clues, level, style, rng)

    # Beyond hard, spare givens go at the end anyway. On a large board, that alone leaves more of them.
    may_be_spare = level in (EXPERT, MASTER) and n < _SMALLEST_LARGE
    givens = (yield from (carving.enough_givens if may_be_spare else carving.fewest_givens)(clues, cells)) or []
    wanted = _without_extra_openings(carving, clues)
    clues = sorted(clues, key=lambda group: group in wanted)  # The extra openings are the first to go.
    start = yield from carving.without_spare(clues + givens, clues, clues_wanted)

    deepening = Deepening(carving, points_wanted(n, level))
    spare = givens + [group for group in clues if group in start and not style.every_clue]
    deepened = yield from deepening.deepened(start, spare, every_clue + cells, clues_wanted - _MAX_CLUES_TRADED)
    if deepened is None:
        return None
    groups = deepened
    if groups != start:
        shown_first = sorted(every_clue, key=lambda group: group not in groups)
        more_clues = _without_extra_openings(carving, shown_first)
        groups = yield from deepening.with_more_clues(groups, more_clues, clues_wanted)
    if groups != start or may_be_spare:
        groups = yield from carving.without_spare(groups, [group for group in groups if group in cells])
    return carving.puzzle(groups)


def _clues_wanted(size: int, level: str, style: Style) -> int:
    """Give the level's share of the clues, as an even number."""
    if style.every_clue:
        return 4 * size
    percent = (_SMALL_CLUE_PERCENT if size <= _LARGEST_SMALL else _CLUE_PERCENT)[level]
    return 2 * round(2 * size * percent / 100)


def _without_extra_openings(carving: Carving, clues: list[Group]) -> list[Group]:
    """Leave out the groups of clues that hold an opening beyond the number that the level wants."""
    room, kept = _AIMS[carving.level].most_openings, []
    for group in clues:
        openings = sum(carving.values[spot] == carving.layout.smallest_clue for spot in group)
        room -= openings
        if not openings or room >= 0:
            kept.append(group)
    return kept


def _carving_for(layout: Layout, clues: list[Group], level: str, style: Style, rng: Rng) -> Work[Carving]:
    """Find a grid that suits these clues."""
    n = layout.size
    is_large = style.no_givens and n >= _SMALLEST_LARGE - (2 if level == EASY else 0)
    aims = _AIMS_FOR_CLUES_ALONE if is_large else _AIMS[level]
    scorer = GridScorer(layout, {spot - layout.area for group in clues for spot in group}, aims)

    def cost(square: Cells) -> Work[int]:
        yield None
        return scorer.cost(as_grid(layout, square))

    def distance(square: Cells) -> Work[int]:
        """Measure how far the clues alone are from a puzzle of the level. The quick tests come first."""
        carving = Carving(layout, as_grid(layout, square), level)
        if giveaways := scorer.giveaways(carving.grid):
            return (1 + giveaways) * _FAR
        left_open = spare_candidates((yield from propagate(carving.puzzle(clues))) or ())
        # With every clue there is nothing to carve, so the grid itself must be of the level.
        may_be_right = style.every_clue and (level == MASTER or not left_open)
        if may_be_right and (fit := (yield from carving.fit(clues))) is not Fit.TOO_HARD:
            return int(fit is Fit.TOO_EASY)
        return _FAR + left_open if left_open else spare_candidates((yield from carving.reach(clues)).masks)

    square = yield from square_for(layout, rng)
    if is_large:
        square = yield from improved(layout, square, cost, 100 * layout.area, rng, _TOLERANCE)
    else:
        square = yield from improved(layout, square, cost, min(16 * max(n - 4, 1) ** 2, _MAX_SWAPS), rng)
    if style.no_givens:
        square = yield from improved(layout, square, distance, 6 * layout.area, rng)
    return Carving(layout, as_grid(layout, square), level)
