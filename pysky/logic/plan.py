"""Planning: the steps up to the next placement, and plan after plan to the end of a puzzle."""

from collections.abc import Callable
from typing import NamedTuple

from pysky.layout import Cells
from pysky.logic.board import PencilBoard
from pysky.logic.trail import Deduction, Trail
from pysky.logic.whatif import contradiction, what_if
from pysky.puzzle import Puzzle
from pysky.solver import some_solutions
from pysky.work import Work

Plan = list[Deduction]


class Route(NamedTuple):
    status: str
    plans: list[Plan]


def _is_goal(deduction: Deduction) -> bool:
    return not deduction.facts or deduction.facts[0].placed


def _obscurity(board: PencilBoard, goal: Deduction) -> tuple[int, int]:
    """A person's eye falls first on the fullest line, and then on the tallest tower."""
    return sum(not board.cells[cell] for cell in goal.focus.cells), -max(
        (fact.symbol for fact in goal.facts), default=0
    )


def plain_plan(trail: Trail, limit: int | None = None) -> Work[Plan]:
    """The easiest way, short of a what-if, to a placement or a contradiction. It is empty if there is none."""
    goals = yield from trail.climb(_is_goal, limit)
    if not goals:
        return []
    goals.sort(key=lambda goal: _obscurity(trail.board, goal))
    return (yield from trail.easiest(goals)).steps


def what_if_plan(trail: Trail, solutions: list[Cells], *, nested: bool) -> Work[Plan]:
    """A what-if, and the steps that it needs, on a trail where `plain_plan` found nothing."""
    goal = yield from what_if(trail, solutions, nested=nested)
    return (yield from trail.easiest([goal])).steps if goal else []


def route(puzzle: Puzzle, acceptable: Callable[[Plan], bool] | None = None) -> Work[Route]:
    """Every plan from the givens on. The exact solver is asked only once the ladder is stuck short of a what-if.

    With `acceptable`, no what-if is nested, and the route is "abandoned" where it has no plan that passes.
    """
    board = PencilBoard.of(puzzle)
    plans: list[Plan] = []
    solutions: list[Cells] | None = None
    while True:
        trail = Trail(board.copy())
        plan = yield from plain_plan(trail)
        if not plan and all(board.cells):
            return Route("solved", plans)
        if not plan and solutions is None:
            solutions = yield from some_solutions(puzzle, 2, trail.board.masks)
        if solutions == [] or (plan and not plan[-1].facts):
            return Route("impossible", [(yield from contradiction(Trail(PencilBoard.of(puzzle)))).steps])
        if not plan and solutions:
            plan = yield from what_if_plan(trail, solutions, nested=len(solutions) == 1 and not acceptable)
        if acceptable and not (plan and acceptable(plan)):
            return Route("abandoned", plans)
        if not plan:
            return Route("ambiguous", plans)
        plans.append(plan)
        board.learn_all(fact for deduction in plan for fact in deduction.facts)
        yield None
