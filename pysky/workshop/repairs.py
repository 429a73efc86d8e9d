"""The editor's repairs. None of them changes a locked spot."""

import sys
from collections.abc import Collection, Sequence
from itertools import chain

from pysky.errors import PuzzleError
from pysky.generator.availability import PLAIN, Style
from pysky.generator.carving import Carving, cut_from, spare_candidates
from pysky.generator.finishing import Finished, choices_for, finished
from pysky.generator.recipe import Recipe
from pysky.generator.series import Series
from pysky.generator.symmetry import Group
from pysky.layout import Cells
from pysky.logic.grading import grade
from pysky.messages import Message, say
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.solver import propagate, some_solutions
from pysky.work import Progress, Work, briefly, quietly
from pysky.workshop.draft import Draft
from pysky.workshop.findings import is_spare
from pysky.workshop.grids import random_solution

_RIVALS = 24
# The slices of search that "Make unique" spends on one question. A given too many beats a search without end.
_SLICES_A_QUESTION = 100
# Where the solution is left open: how many are tried, and how many of those that could be the only one get a level.
_SOLUTIONS_TRIED = 40
_SOLUTIONS_AIMED = 6


def minimise(puzzle: Puzzle, locked: Collection[int] = (), style: Style = PLAIN) -> Work[Puzzle]:
    """Remove spare givens, then spare clues, until each one left is needed, locked, or held by the style."""
    if len((yield from some_solutions(puzzle, 2))) != 1:
        raise PuzzleError(say("Only a puzzle with exactly one solution can be minimised."))
    return (yield from _without_spare(puzzle, choices_for(puzzle, locked, style).drafted, slices=sys.maxsize))


def make_unique(draft: Draft, rng: Rng, level: str | None = None, style: Style = PLAIN) -> Work[Finished]:
    """One solution, which is the intended one where the draft has that. With no `level`, the result has none."""
    puzzle = draft.puzzle
    if level:
        Recipe(puzzle.size, level, puzzle.rules).required()
    found = yield from some_solutions(puzzle, 2)
    if not found:
        raise PuzzleError(say("A puzzle with no solution cannot be made unique."))
    is_empty = not (any(puzzle.spots) or draft.locked or draft.intended)
    if level and is_empty and not (recipe := Recipe(puzzle.size, level, puzzle.rules, style)).refusal:
        return Finished((yield from Series(rng).next(recipe)), level)

    allowed = list(chain(*choices_for(puzzle, draft.locked, style)))
    only = draft.intended or (found[0] if len(found) == 1 else ())
    results: list[Finished] = []
    for _ in range(1 if only else _SOLUTIONS_TRIED):
        grid = only or (yield from random_solution(puzzle, rng))
        if len((yield from some_solutions(cut_from(puzzle.layout, grid, allowed), 2))) > 1:
            continue
        if not level:
            return Finished((yield from _pinned_down(draft, grid, style)), None)
        results.append((yield from finished(puzzle, grid, level, rng, locked=draft.locked, style=style)))
        if results[-1].level == level:
            return results[-1]
        if len(results) == _SOLUTIONS_AIMED:
            break
    if results:
        return results[0]
    raise PuzzleError(_why_not_unique(style))


def _why_not_unique(style: Style) -> Message:
    if style.no_givens:
        return say("Even with every clue allowed, no solution stood alone. Allow givens, or start from another.")
    return say("Even with every number allowed, no solution stood alone. Allow more, or unlock some blanks.")


def thinned(made: Finished, locked: Collection[int], style: Style, rng: Rng) -> Work[Puzzle]:
    """Without the givens, and then the clues, that it can spare and still keep its style and any level."""
    puzzle, level = made
    fixed, drafted, _, _ = choices_for(puzzle, locked, style)
    groups = sorted(rng.shuffled(drafted), key=lambda group: group[0] >= puzzle.layout.area)
    if not level:
        return (yield from _without_spare(puzzle, groups))
    [grid] = yield from some_solutions(puzzle, 1)
    carving = Carving(puzzle.layout, grid, level)
    thin = carving.puzzle((yield from carving.without_spare(fixed + drafted, groups)))
    return thin if (yield from grade(thin)).level == level else puzzle


def _without_spare(puzzle: Puzzle, groups: Sequence[Group], slices: int = _SLICES_A_QUESTION) -> Work[Puzzle]:
    for done, group in enumerate(groups):
        yield Progress(done, len(groups))
        if (yield from briefly(is_spare(puzzle, group), slices)):
            puzzle = puzzle.with_spots(dict.fromkeys(group, 0))
    return puzzle


def _pinned_down(draft: Draft, grid: Cells, style: Style) -> Work[Puzzle]:
    """Add clues while they rule out rivals, and then givens, the most telling first. Take back those not needed."""
    fixed, drafted, givens, clues = choices_for(draft.puzzle, draft.locked, style)
    shown = fixed + drafted
    puzzle = cut_from(draft.puzzle.layout, grid, shown)
    added: list[Group] = []
    while (givens or clues) and (
        found := (yield from briefly(some_solutions(puzzle, _RIVALS), _SLICES_A_QUESTION))
    ) != [grid]:
        yield Progress(len(added))
        group = _most_telling(puzzle, grid, found or (), clues) or _most_telling(puzzle, grid, found or (), givens)
        if not group:  # The search was cut short, so go where the least is known.
            masks = yield from quietly(propagate(puzzle))
            assert masks is not None
            if not spare_candidates(masks):
                break
            least_known = max(givens, key=lambda cells: sum(masks[cell].bit_count() for cell in cells), default=None)
            group = least_known or clues[0]
        (givens if group in givens else clues).remove(group)
        added.append(group)
        puzzle = cut_from(puzzle.layout, grid, shown + added)
    return (yield from _without_spare(puzzle, sorted(added)))


def _most_telling(puzzle: Puzzle, grid: Cells, rivals: Sequence[Cells], groups: Sequence[Group]) -> Group | None:
    """The group that rules out the most rivals; None where none rules out any."""
    wanted, *others = (cells + puzzle.layout.clues_of(cells) for cells in (grid, *rivals))
    scores = {group: sum(any(other[spot] != wanted[spot] for spot in group) for other in others) for group in groups}
    return max((group for group in groups if scores[group]), key=scores.__getitem__, default=None)
