"""Puzzles with one solution, at a chosen level.

A square is carved while the level's own techniques still finish it. The result is then solved as a player would be
shown, and kept only if that takes exactly the level asked for, and every step of it is fit for a person.
"""

from collections.abc import Callable
from functools import partial

from pysky.errors import PuzzleError, shown
from pysky.generator.carving import carve, telling_square
from pysky.generator.master import MOST_WHAT_IFS, past_expert
from pysky.layout import checked_size, layout_for
from pysky.logic.grading import grade_of
from pysky.logic.plan import Plan, route
from pysky.logic.reach import Reach, toolkit
from pysky.logic.step import LEVELS
from pysky.logic.techniques.lists import LineTrial
from pysky.names import listed
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.work import Work

EASY, MEDIUM, HARD, EXPERT, MASTER = LEVELS

MAX_ATTEMPTS = 2000
LONGEST_WHAT_IF = 8  # steps after the supposition
LONGEST_EASY_PLAN = 4  # steps up to a placement, with it


def levels_for(size: int) -> tuple[str, ...]:
    """The levels that can be made at a size."""
    n = checked_size(size)
    if 4 <= n <= 9:
        return LEVELS
    return (EASY, MEDIUM, HARD) if 10 <= n <= 12 else (EASY,)


def puzzle_at_level(size: int, level: str, rng: Rng) -> Work[Puzzle]:
    offered = levels_for(size)
    if level not in LEVELS:
        raise PuzzleError(f"the level must be {listed(LEVELS, 'or')}, not {shown(level)}")
    if level not in offered:
        raise PuzzleError(
            f"pysky cannot make a {size}×{size} {level} puzzle: at that size, choose {listed(offered, 'or')}"
        )
    layout, reads_well = layout_for(size), partial(_reads_well, level=level)
    for _ in range(MAX_ATTEMPTS):
        square = yield from telling_square(layout, rng)
        # A master puzzle starts from a hard one, so that its what-ifs are not buried in long lists and chains.
        carver = toolkit(layout, HARD if level == MASTER else level)
        puzzle = yield from carve(square, carver, rng, every_clue=level in (EASY, MEDIUM))
        if level == MASTER:
            if harder := (yield from past_expert(puzzle, square, toolkit(layout, EXPERT), rng, reads_well)):
                return harder
        elif (yield from _needs(puzzle, level)) and (yield from reads_well(puzzle)):
            return puzzle
    raise PuzzleError(f"{MAX_ATTEMPTS:,} attempts gave no {size}×{size} {level} puzzle: try another seed")


def _needs(puzzle: Puzzle, level: str) -> Work[bool]:
    """Whether the level below is stuck. It is a quick first test."""
    if level == EASY:
        return True
    layout = puzzle.layout
    below = Reach(toolkit(layout, LEVELS[LEVELS.index(level) - 1]), puzzle.clues, layout.cell_masks(puzzle.cells))
    yield from below.spread()
    return not below.solved


def _followable(plan: Plan) -> bool:
    chain = plan[-1].chain
    return (
        sum(len(step.parts) for step in chain) <= LONGEST_WHAT_IF
        and not any(isinstance(step.tactic, LineTrial) for step in (*plan, *chain))
        and not any(step.chain for step in chain)
    )


def _gentle(plan: Plan) -> bool:
    return len(plan) <= LONGEST_EASY_PLAN


def _reads_well(puzzle: Puzzle, level: str) -> Work[bool]:
    acceptable: Callable[[Plan], bool] = _gentle if level == EASY and puzzle.size <= 6 else _followable
    graded = grade_of((yield from route(puzzle, acceptable)))
    return graded.level == level and (level != MASTER or graded.sticking_points <= MOST_WHAT_IFS)
