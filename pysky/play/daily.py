"""The daily puzzle: the same for everyone on a date, and harder as the week goes on."""

from datetime import date

from pysky.generator.levels import puzzle_at_level
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.work import Work

FROM_MONDAY = ((5, "easy"), (5, "medium"), (6, "medium"), (5, "hard"), (6, "hard"), (7, "hard"), (6, "expert"))


def daily_puzzle(day: date) -> Work[Puzzle]:
    size, level = FROM_MONDAY[day.weekday()]
    return puzzle_at_level(size, level, Rng(f"daily {day}"))
