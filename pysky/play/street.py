"""The street view: a line as its clue sees it."""

from collections.abc import Sequence
from typing import Literal

from pysky.names import counted

Sight = Literal["seen", "hidden", "unsure", "empty"]


def sights(heights: Sequence[int]) -> list[Sight]:
    """What the clue sees of each cell, nearest first. A tower is unsure while a gap before it could hide it."""
    tallest_missing = max(set(range(len(heights) + 1)).difference(heights), default=0)
    tallest, gap = 0, False
    result: list[Sight] = []
    for height in heights:
        if not height:
            gap = True
            result.append("empty")
        elif height <= tallest:
            result.append("hidden")
        else:
            tallest = height
            result.append("unsure" if gap and tallest_missing > height else "seen")
    return result


def summary(line: Sequence[Sight]) -> str:
    seen = counted(line.count("seen"), "tower")
    if "empty" not in line:
        return f"Sees {seen}"
    return f"Sure to see {seen} so far" if "seen" in line else "Nothing sure yet"
