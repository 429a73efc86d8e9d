"""A puzzle's grade and its walkthrough."""

from collections import Counter

from pysky.logic.board import PencilBoard
from pysky.logic.gathering import Gathered, gathered
from pysky.logic.ladder import LADDER
from pysky.logic.phrases import spelled
from pysky.logic.plan import Route, route
from pysky.logic.rating import rating
from pysky.logic.step import EASY, Explanation, Grade, Step
from pysky.logic.telling import tell
from pysky.names import capitalised
from pysky.puzzle import Puzzle
from pysky.work import Work

_NO_LEVEL = {"ambiguous": "No level: it has several solutions.", "impossible": "No level: it has no solution."}


def grade(puzzle: Puzzle) -> Work[Grade]:
    return grade_of((yield from route(puzzle)))


def explain(puzzle: Puzzle) -> Work[Explanation]:
    found = yield from route(puzzle)
    board = PencilBoard.of(puzzle)
    steps: list[Step] = []
    for plan in found.plans:
        steps += yield from tell(board, plan)
    return Explanation(**vars(grade_of(found)), steps=tuple(steps))


def grade_of(found: Route) -> Grade:
    steps = [step for plan in found.plans for step in gathered(plan)]
    used = Counter(step.technique.name for step in steps)
    techniques = {technique.name: used[technique.name] for technique in LADDER if technique.name in used}
    hardest = next((technique for technique in reversed(LADDER) if technique.name in used), LADDER[0])
    # In an easy puzzle, no step stands out.
    level, name = hardest.level if hardest.level != EASY else None, hardest.name if techniques else None
    hard_steps = tuple(index for index, step in enumerate(steps) if step.technique.level == level)
    if found.status != "solved":
        return Grade(found.status, None, techniques, 0, name, hard_steps, _NO_LEVEL[found.status], None)
    stuck = sum(any(one.technique.level == level for one in plan) for plan in found.plans)
    summary = f"{capitalised(hardest.level)}: {_hardest_idea(steps, hardest.name)}."
    rated = rating([step.technique.level for step in steps])
    return Grade(found.status, hardest.level, techniques, stuck, name, hard_steps, summary, rated)


def _hardest_idea(steps: list[Gathered], name: str) -> str:
    uses = [number for number, step in enumerate(steps, 1) if step.technique.name == name]
    if not uses:
        return "every cell is given"
    often = {1: "once,", 2: "twice, first"}.get(len(uses), f"{spelled(len(uses))} times, first")
    return f"the hardest idea is “{name}”, which comes {often} at step {uses[0]} of {len(steps)}"
