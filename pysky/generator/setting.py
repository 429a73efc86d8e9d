"""Finishing a puzzle that a setter has begun."""

from collections.abc import Collection
from typing import NamedTuple

from pysky.errors import PuzzleError
from pysky.generator.carving import Carving, spots_of
from pysky.generator.offer import PLAIN, Style
from pysky.generator.recipe import Recipe
from pysky.generator.symmetry import Group, grouped, half_turn
from pysky.generator.taste import fair_plans
from pysky.layout import Cells
from pysky.logic import grade
from pysky.problems import is_solution
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.solver import some_solutions
from pysky.work import Progress, Work

_ATTEMPTS = 24


class Finished(NamedTuple):
    """A puzzle with one solution. Its level is another than the one aimed at, where that could not be reached."""

    puzzle: Puzzle
    level: str | None


class _Choices(NamedTuple):
    fixed: list[int]
    drafted: list[Group]  # they show in the draft, and may go
    givens: list[Group]  # these and the clues may be added
    clues: list[Group]


def finished(
    draft: Puzzle, grid: Cells, level: str, rng: Rng, *, locked: Collection[int] = (), style: Style = PLAIN
) -> Work[Finished]:
    """Make `grid` the draft's only solution, at a level. Locked spots stay as they are, whether blank or not.

    Clues are added before givens, and none that is spare. The draft loses only what the style or the level rules out.
    """
    if refusal := Recipe(draft.size, level, draft.rules).refusal:
        raise PuzzleError(refusal)
    if not is_solution(draft, grid):
        raise PuzzleError("The grid is not a solution of this puzzle.")
    carving, choices = Carving(draft.layout, grid), _choices(draft, locked, style)
    fullest = carving.puzzle(choices.fixed + spots_of(choices.drafted + choices.givens + choices.clues))
    if len((yield from some_solutions(fullest, 2))) > 1:
        raise PuzzleError("With every clue and given that is allowed, this grid is still not the only solution.")
    nearest = fullest
    for attempt in range(_ATTEMPTS):
        yield Progress(attempt, _ATTEMPTS)
        added = yield from _additions(carving, choices, level, rng)
        if added is None:
            break
        spots = choices.fixed + spots_of(choices.drafted + added)
        nearest = carving.puzzle(spots)
        kept = yield from carving.thinned(spots, added + rng.shuffled(choices.drafted), level, most_clues=len(spots))
        if kept is not None and (yield from fair_plans(carving.puzzle(kept), level)) is not None:
            return Finished(carving.puzzle(kept), level)
    return Finished(nearest, (yield from grade(nearest)).level)


def _choices(draft: Puzzle, locked: Collection[int], style: Style) -> _Choices:
    choices, values, area = _Choices([], [], [], []), draft.spots, draft.layout.area
    for group in grouped(draft.layout, range(len(values)), [half_turn] * style.symmetric):
        is_cell = group[0] < area
        must_show = any(values[spot] for spot in group if spot in locked) or (style.every_clue and not is_cell)
        must_go = any(not values[spot] for spot in group if spot in locked) or (style.no_givens and is_cell)
        if must_show and must_go:
            raise PuzzleError(f"A locked {'cell' if is_cell else 'clue'} is at odds with the style: unlock it first.")
        if must_show:
            choices.fixed.extend(group)
        elif not must_go:
            is_drafted = any(values[spot] for spot in group)
            (choices.drafted if is_drafted else choices.givens if is_cell else choices.clues).append(group)
    return choices


def _additions(carving: Carving, choices: _Choices, level: str, rng: Rng) -> Work[list[Group] | None]:
    """Groups with which the level finishes the draft; None where all that are allowed are too few."""
    spots, kit = choices.fixed + spots_of(choices.drafted), carving.toolkit_for(level)
    if (yield from carving.finishes(spots, level)):
        return []
    givens = yield from carving.completed(spots + spots_of(choices.clues), rng.shuffled(choices.givens), kit)
    if givens is None:
        everything = rng.shuffled(choices.givens + choices.clues)
        return everything if (yield from carving.finishes(spots + spots_of(everything), level)) else None
    start = yield from carving.reach(kit, spots + spots_of(givens))
    return givens + (yield from carving.fewest(start, rng.shuffled(choices.clues)))
