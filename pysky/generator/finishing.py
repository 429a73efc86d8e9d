"""Finishing a puzzle that a setter has begun."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

from pysky.errors import PuzzleError
from pysky.generator.availability import PLAIN, Style
from pysky.generator.carving import Carving, Fit
from pysky.generator.depth import Deepening
from pysky.generator.quality import fair_plans
from pysky.generator.recipe import Recipe
from pysky.generator.symmetry import Group, grouped, half_turn
from pysky.layout import Cells
from pysky.logic.grading import grade
from pysky.messages import Message, say
from pysky.problems import is_solution
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.solver import some_solutions
from pysky.work import Progress, Work

_ATTEMPTS = 24


class AtOddsError(PuzzleError):
    """What must stay as it is cannot have the style. `spots` are the ones at fault."""

    def __init__(self, cause: Message, spots: Sequence[int]) -> None:
        super().__init__(cause, spots)
        self.spots = spots


class Finished(NamedTuple):
    """A puzzle with one solution. Its level is another than the one aimed at, where that could not be reached."""

    puzzle: Puzzle
    level: str | None


class Choices(NamedTuple):
    """The groups of a draft, by what may be done with them."""

    fixed: list[Group]
    drafted: list[Group]  # they show in the draft, and may go
    givens: list[Group]  # these and the clues may be added
    clues: list[Group]


def finished(
    draft: Puzzle, grid: Cells, level: str, rng: Rng, *, locked: Collection[int] = (), style: Style = PLAIN
) -> Work[Finished]:
    """Make `grid` the draft's only solution, at a level. Locked spots stay as they are, whether blank or not.

    Clues are added before givens, and none that is spare. The draft loses only what the style or the level rules out.
    """
    Recipe(draft.size, level, draft.rules).required()
    if not is_solution(draft, grid):
        raise PuzzleError(say("The grid is not a solution of this puzzle."))
    carving, choices = Carving(draft.layout, grid, level), choices_for(draft, locked, style)
    nearest = carving.puzzle(chain(*choices))
    if len((yield from some_solutions(nearest, 2))) > 1:
        raise PuzzleError(say("With every clue and given that is allowed, this grid is still not the only solution."))
    for attempt in range(_ATTEMPTS):
        yield Progress(attempt, _ATTEMPTS)
        added = yield from _additions(carving, choices, rng)
        if added is None:
            break
        groups = choices.fixed + choices.drafted + added
        puzzle = nearest = carving.puzzle(groups)
        if (yield from carving.fit(groups)) is Fit.TOO_EASY:
            spare = rng.shuffled(added) + rng.shuffled(choices.drafted)
            others = rng.shuffled(choices.clues) + rng.shuffled(choices.givens)
            if (sharper := (yield from Deepening(carving, wanted=0).deepened(groups, spare, others))) is None:
                continue
            puzzle = carving.puzzle(
                (yield from carving.without_spare(sharper, [one for one in added if one in sharper]))
            )
        if (yield from fair_plans(puzzle, level)) is not None:
            return Finished(puzzle, level)
    return Finished(nearest, (yield from grade(nearest)).level)


def choices_for(draft: Puzzle, locked: Collection[int], style: Style) -> Choices:
    choices, values, area = Choices([], [], [], []), draft.spots, draft.layout.area
    at_odds: list[int] = []
    for group in grouped(draft.layout, range(len(values)), [half_turn] * style.symmetric):
        is_cell = group[0] < area
        must_show = any(values[spot] for spot in group if spot in locked) or (style.every_clue and not is_cell)
        must_go = any(not values[spot] for spot in group if spot in locked) or (style.no_givens and is_cell)
        if must_show and must_go:
            at_odds += [spot for spot in group if spot in locked]
        elif must_show:
            choices.fixed.append(group)
        elif not must_go:
            is_drafted = any(values[spot] for spot in group)
            (choices.drafted if is_drafted else choices.givens if is_cell else choices.clues).append(group)
    if at_odds:
        raise AtOddsError(say("The boxed locks are at odds with the style that you asked for: unlock them."), at_odds)
    return choices


def _additions(carving: Carving, choices: Choices, rng: Rng) -> Work[list[Group] | None]:
    """Choose groups with which the level finishes the draft. Return None if all that are allowed are too few."""
    groups = choices.fixed + choices.drafted
    if (yield from carving.fit(groups)) is not Fit.TOO_HARD:
        return []
    givens = yield from carving.fewest_givens(groups + choices.clues, rng.shuffled(choices.givens))
    if givens is not None:
        reach = yield from carving.reach(groups + givens)
        return givens + (yield from carving.fewest_of(reach, rng.shuffled(choices.clues)))
    # The hard techniques will never finish it, but those of a higher level may.
    allowed = rng.shuffled(choices.givens + choices.clues)
    if (yield from carving.fit(groups + allowed)) is Fit.TOO_HARD:
        return None
    return (yield from carving.without_spare(groups + allowed, allowed))[len(groups) :]
