"""The human solver: deductions with their reasons, hints and grades.

ladder      Every technique, easiest first. Its `techniques/` are `tactic`s, many of which count by `tally`.
trail       Climbs the ladder, and keeps only what a conclusion needs. `reach` climbs with no log, for the generator.
plan        The steps to the next placement, drawn out by `completing`, or by way of a `whatif`.
telling     Words a plan, as `gathering` groups it, with `scene`, `phrases`, `recount/`, `scans` and `summary`.
The calls are in `grading`, `hints`, `whynot` and `survey`.
"""

from pysky.logic.grading import explain, grade
from pysky.logic.hints import next_hint
from pysky.logic.ladder import LADDER
from pysky.logic.step import LEVELS, Explanation, Grade, Orders, Snapshot, Step
from pysky.logic.survey import steps_by
from pysky.logic.tactic import Technique
from pysky.logic.telling import positions
from pysky.logic.whynot import why_not

__all__ = [
    "LADDER",
    "LEVELS",
    "Explanation",
    "Grade",
    "Orders",
    "Snapshot",
    "Step",
    "Technique",
    "explain",
    "grade",
    "next_hint",
    "positions",
    "steps_by",
    "why_not",
]
