"""A puzzle's grade and its walkthrough."""

from collections import Counter

from pysky.logic.board import PencilBoard
from pysky.logic.ladder import LADDER
from pysky.logic.plan import Route, route
from pysky.logic.step import LEVELS, Explanation, Grade, Step
from pysky.logic.telling import merged, tell
from pysky.puzzle import Puzzle
from pysky.work import Work


def grade(puzzle: Puzzle) -> Work[Grade]:
    return grade_of((yield from route(puzzle)))


def explain(puzzle: Puzzle) -> Work[Explanation]:
    found = yield from route(puzzle)
    board, graded = PencilBoard.of(puzzle), grade_of(found)
    steps: list[Step] = []
    for plan in found.plans:
        steps += yield from tell(board, plan)
    return Explanation(graded.status, graded.level, graded.techniques, graded.sticking_points, tuple(steps))


def grade_of(found: Route) -> Grade:
    used = Counter(told.technique.name for plan in found.plans for told, _ in merged(plan) for _ in told.parts)
    techniques = {technique.name: used[technique.name] for technique in LADDER if technique.name in used}
    if found.status != "solved":
        return Grade(found.status, None, techniques, 0)
    ranks = [max(LEVELS.index(deduction.technique.level) for deduction in plan) for plan in found.plans]
    hardest = max(ranks, default=0)
    return Grade(found.status, LEVELS[hardest], techniques, ranks.count(hardest) if hardest else 0)
