"""Puzzles with one solution, at a chosen level.

As a setter does, an attempt starts from a pattern of clues, seeks a grid in which those clues say much, and adds the
givens that the level still needs. Attempts go on until one has no flaw, or the best so far has to do.
"""

from pysky.errors import PuzzleError
from pysky.generator.availability import PLAIN, Style
from pysky.generator.carving import Carving, Fit, spare_candidates
from pysky.generator.grid_score import Outlook, Wishes
from pysky.generator.grids import as_grid, improved, square_for
from pysky.generator.quality import fair_plans, flaws
from pysky.generator.recipe import Recipe
from pysky.generator.symmetry import Group, Motion, at_most, grouped, half_turn, mirror, quarter_turn
from pysky.layout import Cells, Layout
from pysky.logic.step import EASY, EXPERT, HARD, MASTER, MEDIUM
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import CLASSIC, Rules
from pysky.solver import propagate
from pysky.work import Work

MAX_ATTEMPTS = 2000
_SMALL = 5  # Up to this size, the clues alone settle many a grid.
_LARGE = 8
_CLUE_PERCENT = {EASY: 100, MEDIUM: 84, HARD: 72, EXPERT: 60, MASTER: 50}
_SMALL_CLUE_PERCENT = {EASY: 100, MEDIUM: 70, HARD: 60, EXPERT: 50, MASTER: 42}
_WISHES = {
    EASY: Wishes(most_said=56, runs=True),
    MEDIUM: Wishes(most_said=56),
    HARD: Wishes(most_said=48, most_openings=2),
    EXPERT: Wishes(most_said=48, most_openings=2),
    MASTER: Wishes(most_said=48, most_openings=2),
}
_PATTERNS: tuple[tuple[Motion, ...], ...] = (*[(half_turn,)] * 4, (quarter_turn,), (half_turn, mirror))
_ATTEMPTS_WITH_PATTERN = 100
_MOST_SWAPS = 1024  # tried on a grid. More save no givens, even on the largest board
# The search for a puzzle with no flaw ends when its attempts, times the area, reach this. A walkthrough counts as two.
_PATIENCE = 240
_FAR = 10_000


def puzzle_at_level(size: int, level: str, rng: Rng, rules: Rules = CLASSIC, style: Style = PLAIN) -> Work[Puzzle]:
    recipe = Recipe(size, level, rules, style).required()
    walkthroughs = 0
    flawed: dict[Puzzle, int] = {}
    for attempts in range(1, MAX_ATTEMPTS + 1):
        has_pattern = style.symmetric or attempts <= _ATTEMPTS_WITH_PATTERN
        if puzzle := (yield from attempt(recipe.layout, level, style, rng, has_pattern=has_pattern)):
            walkthroughs += 1
            if (plans := (yield from fair_plans(puzzle, level))) is not None:
                if not (found := flaws(puzzle, level, plans)):
                    return puzzle
                flawed[puzzle] = len(found)
        if flawed and (attempts + 2 * walkthroughs) * size**2 >= _PATIENCE:
            return min(flawed, key=flawed.__getitem__)
    raise PuzzleError(say("No puzzle of this kind was found: try again, or choose another kind."))


def attempt(layout: Layout, level: str, style: Style, rng: Rng, *, has_pattern: bool = True) -> Work[Puzzle | None]:
    """A puzzle that the level finishes and the one below does not; None where the grid does not yield one."""
    n, area, pattern = layout.size, layout.area, rng.choice(_PATTERNS) if has_pattern else ()
    percent = 100 if style.every_clue else (_SMALL_CLUE_PERCENT if n <= _SMALL else _CLUE_PERCENT)[level]
    share = 2 * round(2 * n * percent / 100)
    every_clue = rng.shuffled(grouped(layout, range(area, area + 4 * n), pattern))
    cells = [] if style.no_givens else rng.shuffled(grouped(layout, range(area), [half_turn] * style.symmetric))
    # Where the clues alone can do, the grid decides which of them go. Elsewhere the pattern comes first.
    clues = every_clue if style.no_givens or n <= _SMALL else at_most(share, every_clue)
    carving = yield from _carving_for(layout, clues, level, style, rng)

    # Beyond hard, the givens are thinned at the end anyway. On a large board, that alone leaves more of them.
    thins_late = level in (EXPERT, MASTER) and n < _LARGE
    givens = (yield from (carving.enough_givens if thins_late else carving.fewest_givens)(clues, cells)) or []
    clues = sorted(clues, key=_welcome(carving, clues).__contains__)  # the unwelcome are the first to go
    clues = [group for group in (yield from carving.without_spare(clues + givens, clues, share)) if group in clues]
    groups, fit = clues + givens, (yield from carving.fit(clues + givens))
    if fit is Fit.TOO_HARD:
        return None
    if fit is Fit.TOO_EASY:
        sharper = yield from carving.made_harder(
            groups, givens + ([] if style.every_clue else clues), every_clue + cells
        )
        if sharper is None:
            return None
        shown_first = sorted(every_clue, key=lambda group: group not in sharper)
        groups = yield from carving.with_more_clues(sharper, _welcome(carving, shown_first), share)
    if fit is Fit.TOO_EASY or thins_late:
        groups = yield from carving.without_spare(groups, [group for group in groups if group in cells])
    return carving.puzzle(groups)


def _welcome(carving: Carving, clues: list[Group]) -> list[Group]:
    """These groups of clues, less those that hold an opening beyond the number wished for."""
    room, welcome = _WISHES[carving.level].most_openings, []
    for group in clues:
        openings = sum(carving.values[spot] == carving.layout.smallest_clue for spot in group)
        room -= openings
        if not openings or room >= 0:
            welcome.append(group)
    return welcome


def _carving_for(layout: Layout, clues: list[Group], level: str, style: Style, rng: Rng) -> Work[Carving]:
    """A grid that suits these clues."""
    outlook = Outlook(layout, {spot - layout.area for group in clues for spot in group}, _WISHES[level])

    def cost(square: Cells) -> Work[int]:
        yield None
        return outlook.cost(as_grid(layout, square))

    def distance(square: Cells) -> Work[int]:
        """How far the clues alone are from a puzzle of the level. The quick tests come first."""
        carving = Carving(layout, as_grid(layout, square), level)
        if blemishes := outlook.blemishes(carving.grid):
            return (1 + blemishes) * _FAR
        doubt = spare_candidates((yield from propagate(carving.puzzle(clues))) or ())
        # With every clue there is nothing to carve, so the grid itself must be of the level.
        may_be_right = style.every_clue and (level == MASTER or not doubt)
        if may_be_right and (fit := (yield from carving.fit(clues))) is not Fit.TOO_HARD:
            return int(fit is Fit.TOO_EASY)
        return _FAR + doubt if doubt else spare_candidates((yield from carving.reach(clues)).masks)

    square = yield from square_for(layout, rng)
    square = yield from improved(layout, square, cost, min(16 * max(layout.size - 4, 1) ** 2, _MOST_SWAPS), rng)
    if style.no_givens:
        square = yield from improved(layout, square, distance, 6 * layout.area, rng)
    return Carving(layout, as_grid(layout, square), level)
