"""Judging a puzzle as a setter would, by the walkthrough that a player would be shown."""

from typing import NamedTuple

from pysky.generator.depth import points_wanted, shortfall, sticks
from pysky.generator.grid_score import has_long_run
from pysky.generator.quick_what_ifs import MOST_WHAT_IFS
from pysky.logic.deduction_log import effort
from pysky.logic.grading import grade_of
from pysky.logic.levels import EASY, HARD, LEVELS, MASTER
from pysky.logic.plan import Plan, route
from pysky.logic.step_grouping import grouped_steps
from pysky.logic.techniques.lists import LineList, LineTrial
from pysky.puzzle import Puzzle
from pysky.work import Work

LONGEST_WHAT_IF = 8  # steps after the supposition
LONGEST_EASY_PLAN = 4  # steps up to a placement, with it
_LONGEST_FIRST_PLAN = 3  # steps
_MOST_OPENINGS = 2
_MAX_EFFORT_RATIO = 3  # times the effort of the next hardest placement


class Faults(NamedTuple):
    """How far a puzzle is from a good one. Depth counts before any flaw."""

    shortfall: int
    flaws: int


def fair_plans(puzzle: Puzzle, level: str) -> Work[list[Plan] | None]:
    """Return the walkthrough's plans, if it takes exactly this level and a person can follow every step."""
    found = yield from route(puzzle, _is_short if level == EASY and puzzle.size <= 6 else _can_be_followed)
    if found.status != "solved":
        return None
    is_fair = grade_of(found).level == level and sum(sticks(plan, MASTER) for plan in found.plans) <= MOST_WHAT_IFS
    return found.plans if is_fair else None


def _can_be_followed(plan: Plan) -> bool:
    chain = plan[-1].chain
    return (
        len(grouped_steps(chain)) <= LONGEST_WHAT_IF
        and not any(isinstance(step.tactic, LineTrial) for step in (*plan, *chain))
        and not any(step.chain for step in chain)
    )


def _is_short(plan: Plan) -> bool:
    return len(grouped_steps(plan)) <= LONGEST_EASY_PLAN


def faults(puzzle: Puzzle, level: str, plans: list[Plan]) -> Faults:
    points = [place for place, plan in enumerate(plans) if sticks(plan, level)]
    lacking = shortfall(points, points_wanted(puzzle.size, level), puzzle.size)
    return Faults(lacking, len(flaws(puzzle, level, plans)))


def flaws(puzzle: Puzzle, level: str, plans: list[Plan]) -> list[str]:
    """Name the ways in which a fair puzzle falls short of one set by hand."""
    layout, rank = puzzle.layout, LEVELS.index(level)
    givens = [symbol for symbol in puzzle.cells if symbol]
    found = {"mostly 1s": 2 * givens.count(1) > len(givens)}
    if level != EASY:
        ranks = [max(LEVELS.index(step.technique.level) for step in plan) for plan in plans]
        *_, second, hardest = sorted([0, *map(effort, plans)])
        last_hard_plan = max(index for index, needed in enumerate(ranks) if needed >= max(rank - 1, 1))
        placed = {fact.cell: fact.symbol for plan in plans for step in plan for fact in step.facts if fact.placed}
        grid = [placed.get(cell, given) for cell, given in enumerate(puzzle.cells)]
        views = [[grid[cell] for cell in layout.clue_cells[clue]] for clue, value in enumerate(puzzle.clues) if value]
        found |= {
            "no way in": ranks[0] > max(rank - 2, 0) or len(grouped_steps(plans[0])) > _LONGEST_FIRST_PLAN,
            "over early": 4 * last_hard_plan < len(plans),
            "starts late": 5 * ranks.index(rank) > 4 * len(plans),
            "a wall": hardest > _MAX_EFFORT_RATIO * second,
            "a run": any(map(has_long_run, views)),
        }
    if rank >= LEVELS.index(HARD):
        found["many ways in"] = puzzle.clues.count(layout.smallest_clue) > _MOST_OPENINGS and not all(puzzle.clues)
    if level == HARD:
        found["a list"] = any(isinstance(step.tactic, LineList) for plan in plans for step in plan)
    return [flaw for flaw, holds in found.items() if holds]
