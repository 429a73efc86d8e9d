"""A puzzle's grade."""

from collections import Counter
from dataclasses import dataclass

from pysky.logic.ladder import LADDER
from pysky.logic.levels import EASY
from pysky.logic.plan import Route, route
from pysky.logic.rating import rating
from pysky.logic.step_grouping import StepGroup, grouped_steps
from pysky.logic.tactic import Technique
from pysky.logic.wording.titles import technique_title
from pysky.messages import Message, say, say_count
from pysky.names import level_name
from pysky.puzzle import Puzzle
from pysky.work import Work

_NO_LEVEL = {
    "ambiguous": say("No level: it has several solutions."),
    "impossible": say("No level: it has no solution."),
}


@dataclass(frozen=True)
class Grade:
    """How hard a puzzle is.

    `status` is "solved", "ambiguous" or "impossible", and `level` is None unless it is "solved". `techniques` counts
    the steps of each technique used, by id, in ladder order. `hardest` is the id of the highest technique used, and
    `hard_steps` are the indices of the steps at its level, unless that is easy. `summary` is the grade as a sentence.
    """

    status: str
    level: str | None
    techniques: dict[str, int]
    hardest: str | None
    hard_steps: tuple[int, ...]
    summary: Message
    rating: float | None  # like `level`, only if solved; `rating.py` says how it is made


def grade(puzzle: Puzzle) -> Work[Grade]:
    return grade_of((yield from route(puzzle)))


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
