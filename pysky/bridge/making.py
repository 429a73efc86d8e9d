"""New puzzles for the page."""

from dataclasses import replace
from typing import Annotated

from pysky.bridge.choosing import read_style
from pysky.generator.recipe import Recipe, recipe_for
from pysky.generator.series import RunOut, Series
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.work import Progress, Work, quietly

MAX_COUNT = 1000
MAX_SKIP = 1_000_000

# Where the last seeded series stopped, by its settings and place, so that going on need not make it all again.
_paused: dict[tuple[Recipe, str | None, int], Series] = {}
# The series of each kind from which this visit has drawn single puzzles, so that none comes twice.
_drawn: dict[Recipe, Series] = {}


def make(
    size: int,
    level: str | None = None,
    givens: int | None = None,
    clues: int | None = None,
    infeasible: bool = False,
    rules: str = "",
    style: str = "",
    seed: str | None = None,
    count: Annotated[int, range(1, MAX_COUNT + 1)] = 1,
    skip: Annotated[int, range(MAX_SKIP + 1)] = 0,
) -> Work[list[Puzzle]]:
    """Make the series that `pysky generate` gives for the same settings and seed, after its first `skip` puzzles.

    The progress counts puzzles. For a single puzzle with no seed, it counts attempts, and has no total.
    """
    recipe = recipe_for(size, level=level, givens=givens, clues=clues, allow_infeasible=infeasible, rules=rules)
    recipe = replace(recipe, style=read_style(style)) if style else recipe
    if seed is None and count == 1:
        return [(yield from _unseen(recipe))]
    skip = 0 if seed is None else skip
    paused = _paused.pop((recipe, seed, skip), None)
    series, first = (paused, skip) if paused else (Series(Rng(seed)), 0)
    made: list[Puzzle] = []
    for place in range(first, skip + count):
        made.append((yield from quietly(series.next(recipe))))
        yield Progress(place + 1 - first, skip + count - first)
    if seed is not None:
        _paused.clear()
        _paused[recipe, seed, skip + count] = series
    return made[-count:]


def _unseen(recipe: Recipe) -> Work[Puzzle]:
    """Make a puzzle that this visit has not had. A kind that has run out starts over."""
    try:
        return (yield from _drawn.setdefault(recipe, Series(Rng(None))).next(recipe))
    except RunOut:
        _drawn[recipe] = Series(Rng(None))
        return (yield from _drawn[recipe].next(recipe))
