"""Best times and the daily streak. Games won with help are kept apart from those won alone."""

from dataclasses import dataclass, field
from datetime import date
from typing import Final, Self, TypedDict

from pysky.errors import PuzzleError, shown
from pysky.logic import LEVELS
from pysky.masks import MAX_SIZE
from pysky.play.saves import MAX_TIME, VERSION, Milliseconds, require_version

KINDS: Final = ("alone", "helped")
UNGRADED = "ungraded"
CATEGORIES = [f"{size} {level}" for size in range(1, MAX_SIZE + 1) for level in (*LEVELS, UNGRADED)]


class StoredWins(TypedDict):
    best: dict[str, Milliseconds]
    days: list[date]


class StoredRecords(TypedDict):
    version: int
    alone: StoredWins
    helped: StoredWins


@dataclass
class Wins:
    # Milliseconds, by a category such as "6 hard".
    best: dict[str, int] = field(default_factory=dict)
    days: set[date] = field(default_factory=set)

    def add_time(self, category: str, elapsed: int) -> bool:
        """Whether it is a new best."""
        if category not in CATEGORIES:
            raise PuzzleError(f"{shown(category)} is not a size and a level")
        better = elapsed < self.best.get(category, MAX_TIME + 1)
        if better:
            self.best[category] = elapsed
        return better


@dataclass
class Records:
    wins: dict[str, Wins] = field(default_factory=lambda: {kind: Wins() for kind in KINDS})

    def merge(self, stored: StoredRecords) -> Self:
        require_version(stored["version"])
        for kind in KINDS:
            for category, elapsed in stored[kind]["best"].items():
                self.wins[kind].add_time(category, elapsed)
            self.wins[kind].days.update(stored[kind]["days"])
        return self

    def stored(self) -> StoredRecords:
        alone, helped = (StoredWins(best=wins.best, days=sorted(wins.days)) for wins in self.wins.values())
        return {"version": VERSION, "alone": alone, "helped": helped}

    def streak(self, today: date, *, helped: bool) -> int:
        """Daily puzzles won in a row. Today's need not be won yet."""
        days = self.wins["alone"].days | (self.wins["helped"].days if helped else set())
        won = {day.toordinal() for day in days}
        last = today.toordinal() - (today not in days)
        return next(count for count in range(len(won) + 1) if last - count not in won)
