"""The human solver: deductions with their reasons, hints and grades."""

from pysky.logic.grading import explain, grade
from pysky.logic.hints import next_hint
from pysky.logic.ladder import LADDER, Technique
from pysky.logic.refutation import why_not
from pysky.logic.step import LEVELS, Explanation, Grade, Hint, Orders, Position, Step, Verdict
from pysky.logic.telling import positions

__all__ = [
    "LADDER",
    "LEVELS",
    "Explanation",
    "Grade",
    "Hint",
    "Orders",
    "Position",
    "Step",
    "Technique",
    "Verdict",
    "explain",
    "grade",
    "next_hint",
    "positions",
    "why_not",
]
