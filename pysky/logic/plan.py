"""Planning: the steps up to the next placement, and plan after plan to the end of a puzzle."""

from collections.abc import Callable
from typing import NamedTuple

from pysky.layout import Cells
from pysky.logic.board import Fact, PencilBoard
from pysky.logic.completing import completed
from pysky.logic.deduction_log import Deduction, DeductionLog, unargued
from pysky.logic.ladder import LARGEST_SEARCHED, rungs_through
from pysky.logic.levels import MEDIUM
from pysky.logic.whatif import contradiction, what_if
from pysky.puzzle import Puzzle
from pysky.solver import find_solution, some_solutions
from pysky.work import Work, briefly

Plan = list[Deduction]

_QUICK_SEARCH = 40  # slices, for a solution that spares every plan the search for a contradiction


class Route(NamedTuple):
    """A puzzle's plans in turn. The status is "solved", "ambiguous", "impossible" or "abandoned"."""

    status: str
    plans: list[Plan]


def _is_goal(deduction: Deduction) -> bool:
    return not deduction.facts or deduction.facts[0].placed


def _obscurity(board: PencilBoard, goal: Deduction) -> tuple[int, int]:
    """Rank a goal by how late it is noticed. The eye falls first on the fullest line, and then on the tallest tower."""
    empty = sum(not board.cells[cell] for cell in goal.focus.cells)
    return empty, -max((fact.symbol for fact in goal.facts), default=0)


def plain_plan(log: DeductionLog, limit: int | None = None) -> Work[Plan]:
    """The easiest way, short of a what-if, to a placement or a contradiction. It is empty if there is none."""
    steps = yield from rough_plan(log, limit)
    return completed(log.start, steps) if len(steps) > 1 and steps[-1].facts else steps


def rough_plan(log: DeductionLog, limit: int | None = None) -> Work[Plan]:
    """The same way, before its steps are rounded out for a reader."""
    goals = yield from log.climb(_is_goal, limit)
    if not goals:
        return []
    goals.sort(key=lambda goal: _obscurity(log.board, goal))
    return (yield from log.easiest(goals)).steps


class Planner:
    """Plans for one puzzle. The exact solver is asked only where the ladder is stuck, and only once.

    `solutions` are then some that the board had: none, its only one, or two. A `thorough` planner may nest what-ifs.
    """

    def __init__(self, puzzle: Puzzle, *, thorough: bool = True) -> None:
        self.puzzle, self.thorough = puzzle, thorough
        self.solutions: list[Cells] | None = None

    def solve(self, log: DeductionLog) -> Work[list[Cells]]:
        if self.solutions is None:
            self.solutions = yield from some_solutions(self.puzzle, 2, log.board.masks)
        return self.solutions

    def plain(self, log: DeductionLog) -> Work[Plan]:
        if self.thorough and self.puzzle.size > LARGEST_SEARCHED:
            quick = rungs_through(self.puzzle.layout, MEDIUM)
            if (plan := (yield from plain_plan(log, quick))) or len((yield from self.solve(log))) > 1:
                return plan
        return (yield from plain_plan(log))

    def what_if(self, log: DeductionLog) -> Work[Plan]:
        """A what-if, and the steps that it needs, on a log where `plain` found nothing."""
        solutions = yield from self.solve(log)
        if len(solutions) > 1 and self.puzzle.size > LARGEST_SEARCHED:
            return []
        goal = yield from what_if(log, solutions, thorough=self.thorough and len(solutions) < 2)
        return completed(log.start, (yield from log.easiest([goal])).steps) if goal else []


def route(puzzle: Puzzle, acceptable: Callable[[Plan], bool] | None = None) -> Work[Route]:
    """Every plan from the givens on.

    With `acceptable`, the puzzle must have a solution. No what-if is then nested, and the route is "abandoned" where
    it has no plan that passes.
    """
    board, planner = PencilBoard.of(puzzle), Planner(puzzle, thorough=not acceptable)
    plans: list[Plan] = []
    solvable = bool(acceptable or (yield from briefly(find_solution(puzzle), _QUICK_SEARCH)))
    while True:
        log = DeductionLog(board.copy(), solvable=solvable or bool(planner.solutions))
        plan = yield from planner.plain(log)
        if not plan and all(board.cells):
            return Route("solved", plans)
        # With several solutions, what-ifs would take long and could not finish the puzzle.
        if not plan and len((yield from planner.solve(log))) == 1:
            plan = yield from planner.what_if(log)
        if planner.solutions == [] or (plan and not plan[-1].facts):
            return Route("impossible", [(yield from contradiction(DeductionLog(PencilBoard.of(puzzle)))).steps])
        if acceptable and not (plan and acceptable(plan)):
            return Route("abandoned", plans)
        if not plan:
            return Route("ambiguous", plans)
        plans.append(plan)
        board.learn_all(fact for deduction in plan for fact in deduction.facts)
        yield None


def spots_in_proof(puzzle: Puzzle) -> Work[list[int]]:
    """The givens that prove a puzzle impossible, and the clues of each line that the proof looks at."""
    area = puzzle.layout.area
    givens = [cell for cell, symbol in enumerate(puzzle.cells) if symbol]
    # A proof says which logged facts it rests on, so the givens are logged as facts on an empty board.
    log = DeductionLog(PencilBoard.of(puzzle, [0] * area))
    log.learn(unargued(Fact(cell, puzzle.cells[cell], True) for cell in givens))
    steps, premises = yield from contradiction(log)
    clues = set[int]()
    while steps:
        step = steps.pop()
        steps += step.chain
        clues |= {clue for clue in (step.focus.near, step.focus.far) if clue >= 0 and puzzle.clues[clue]}
    return sorted([givens[number] for number in premises] + [area + clue for clue in clues])
