"""A puzzle's grade and its walkthrough."""

from collections import Counter
from collections.abc import Iterable

from pysky.logic.board import PencilBoard, Snapshot
from pysky.logic.ladder import LADDER
from pysky.logic.levels import EASY
from pysky.logic.plan import Route, route
from pysky.logic.rating import rating
from pysky.logic.step import Explanation, Grade, Step
from pysky.logic.step_grouping import StepGroup, grouped_steps
from pysky.logic.tactic import Technique
from pysky.logic.wording.telling import tell
from pysky.logic.wording.titles import technique_title
from pysky.messages import Message, say, say_count
from pysky.names import level_name
from pysky.puzzle import Puzzle
from pysky.work import Work

_NO_LEVEL = {
    "ambiguous": say("No level: it has several solutions."),
    "impossible": say("No level: it has no solution."),
}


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
    steps = [step for plan in found.plans for step in grouped_steps(plan)]
    used = Counter(step.technique.id for step in steps)
    techniques = {technique.id: used[technique.id] for technique in LADDER if technique.id in used}
    hardest = next((technique for technique in reversed(LADDER) if technique.id in used), LADDER[0])
    hardest_id, levels = hardest.id if techniques else None, [step.technique.level for step in steps]
    # In an easy puzzle, no step stands out.
    hard_steps = tuple(index for index, level in enumerate(levels) if level == hardest.level != EASY)
    if found.status != "solved":
        return Grade(found.status, None, techniques, hardest_id, hard_steps, _NO_LEVEL[found.status], None)
    summary = _summary(steps, hardest)
    return Grade(found.status, hardest.level, techniques, hardest_id, hard_steps, summary, rating(levels))


def _summary(steps: list[StepGroup], hardest: Technique) -> Message:
    uses = [number for number, step in enumerate(steps, 1) if step.technique == hardest]
    if not uses:
        return say("{Level}: every cell is given.", level=level_name(hardest.level))
    return say_count(
        "{Level}: the hardest idea is “{technique}”, which comes once, at step {first} of {steps}.",
        "{Level}: the hardest idea is “{technique}”, which comes {count} times, first at step {first} of {steps}.",
        len(uses),
        level=level_name(hardest.level),
        technique=technique_title(hardest.id),
        first=uses[0],
        steps=len(steps),
    )


def positions(puzzle: Puzzle, steps: Iterable[Step]) -> list[Snapshot]:
    """The board before each step of a walkthrough, and after the last."""
    board = PencilBoard.of(puzzle)
    boards = [board.snapshot()]
    for step in steps:
        board.learn_all(step.facts)
        boards.append(board.snapshot())
    return boards
