"""A puzzle's rating: a number that orders puzzles by level, and within a level by the effort of their walkthrough.

The whole part is the level, from 1 for easy to 5 for master. The hundredths rise with the effort, ever more slowly, so
that they never reach the next level. Thirty easy steps, five medium ones and three hard ones have an effort of
30 + 20 + 30 = 80. That is 80 / (80 + 200) of the way to expert:

>>> rating(["easy"] * 30 + ["medium"] * 5 + ["hard"] * 3)
3.28
"""

from collections.abc import Sequence

from pysky.logic.levels import LEVELS

_EFFORT_OF_STEP = dict(zip(LEVELS, (1, 4, 10, 25, 60), strict=True))
_HALFWAY_EFFORT = 200


def rating(step_levels: Sequence[str]) -> float:
    """Rate a solved puzzle from the level of each step of its walkthrough."""
    level = 1 + max(map(LEVELS.index, step_levels), default=0)
    effort = sum(_EFFORT_OF_STEP[step] for step in step_levels)
    return (100 * level + 100 * effort // (effort + _HALFWAY_EFFORT)) / 100
