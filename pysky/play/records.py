"""Best times and the daily streak. Games won with help are kept apart from those won alone."""

from dataclasses import dataclass, field
from datetime import date
from typing import Final, NamedTuple, Self, TypedDict

from pysky.errors import PuzzleError, shown
from pysky.logic import LEVELS
from pysky.masks import MAX_SIZE
from pysky.play.saves import MAX_TIME, VERSION, Milliseconds, require_version
from pysky.rules import Rules

KINDS: Final = ("alone", "helped")
UNGRADED = "ungraded"
_GRADES = (*LEVELS, UNGRADED)


class Category(NamedTuple):
    """Best times are compared within one of these."""

    size: int
    level: str
    rules: Rules

    @classmethod
    def read(cls, text: str) -> Self:
        match text.split(" "):
            case [size, level, *words] if size in map(str, range(1, MAX_SIZE + 1)) and level in _GRADES:
                return cls(int(size), level, Rules(" ".join(words)))
        raise PuzzleError(f"{shown(text)} is not a size and a level")

    @property
    def text(self) -> str:
        """As in "6 hard" or "6 hard parks-sums"."""
        return f"{self.size} {self.level} {self.rules.text}".strip()

    @property
    def place(self) -> tuple[int, Rules, int, int]:
        """In a table: the classic ones first."""
        return len(self.rules), self.rules, self.size, _GRADES.index(self.level)


class StoredWins(TypedDict):
    best: dict[str, Milliseconds]
    days: list[date]


class StoredRecords(TypedDict):
    version: int
    alone: StoredWins
    helped: StoredWins


@dataclass
class Wins:
    # In milliseconds.
    best: dict[Category, int] = field(default_factory=dict)
    days: set[date] = field(default_factory=set)

    def add_time(self, category: Category, elapsed: int) -> bool:
        """Whether it is a new best."""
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
                self.wins[kind].add_time(Category.read(category), elapsed)
            self.wins[kind].days.update(stored[kind]["days"])
        return self

    def stored(self) -> StoredRecords:
        alone, helped = (
            StoredWins(best={category.text: time for category, time in wins.best.items()}, days=sorted(wins.days))
            for wins in self.wins.values()
        )
        return {"version": VERSION, "alone": alone, "helped": helped}

    def streak(self, today: date, *, helped: bool) -> int:
        """Daily puzzles won in a row. Today's need not be won yet."""
        days = self.wins["alone"].days | (self.wins["helped"].days if helped else set())
        won = {day.toordinal() for day in days}
        last = today.toordinal() - (today not in days)
        return next(count for count in range(len(won) + 1) if last - count not in won)
