"""Best times, daily puzzles and the history of wins. Games won with help are kept apart from those won alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Final, NamedTuple, NotRequired, Self, TypedDict, cast

from pysky.errors import PuzzleError, shown
from pysky.masks import MAX_SIZE
from pysky.messages import Message, say
from pysky.names import LEVELS, heading, level_name, rules_name
from pysky.play.daily import Daily
from pysky.play.saves import Milliseconds
from pysky.play.streak import Moment, current_streak, longest_streak, lost_in_travel
from pysky.rules import Rules

KINDS: Final = ("alone", "helped")
MAX_HISTORY = 1000
UNGRADED = "ungraded"
_GRADES = (*LEVELS, UNGRADED)
# A usual time is drawn from the latest few wins on puzzles whose ratings lie within so many hundredths.
_LIKE_RATING = 10
_FEWEST_LIKE_WINS, _MOST_LIKE_WINS = 3, 10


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
    def name(self) -> Message:
        size, grade = self.size, say("ungraded") if self.level == UNGRADED else level_name(self.level)
        if self.rules:
            return say("{size}×{size} {level} with {rules}", size=size, level=grade, rules=rules_name(self.rules))
        return say("{size}×{size} {level}", size=size, level=grade)

    @property
    def short_name(self) -> Message:
        """A puzzle of other rules is known by them, and any other by its level."""
        if self.rules:
            return say("{size}×{size} · {rules}", size=self.size, rules=heading(rules_name(self.rules)))
        return self.name

    @property
    def place(self) -> tuple[int, Rules, int, int]:
        """In a table: the classic ones first."""
        return len(self.rules), self.rules, self.size, _GRADES.index(self.level)


class Win(NamedTuple):
    """An entry in the history. With the time of its last move, two exports of one win are known for one."""

    day: date
    updated: int
    category: str
    elapsed: int
    helped: bool
    rating: int = 0  # the puzzle's, in hundredths; 0 where it is not known

    def stored(self) -> "StoredWin":
        fields = self._asdict()
        if not self.rating:
            del fields["rating"]
        return cast(StoredWin, fields)


class StoredWin(TypedDict):
    day: date
    updated: int
    category: str
    elapsed: Milliseconds
    helped: bool
    rating: NotRequired[int]


class StoredWins(TypedDict):
    best: dict[str, Milliseconds]
    days: list[date]
    dailies: dict[str, Milliseconds | None]


class StoredRecords(TypedDict):
    alone: StoredWins
    helped: StoredWins
    history: NotRequired[list[StoredWin]]
    excused: NotRequired[list[date]]
    latest: NotRequired[Moment | None]


def middle_time(times: Sequence[int]) -> int:
    """The median. Of two middle times it is the lower."""
    return sorted(times)[(len(times) - 1) // 2]


@dataclass
class Wins:
    # In milliseconds.
    best: dict[Category, int] = field(default_factory=dict)
    # The dates that count for the streak.
    days: set[date] = field(default_factory=set)
    # The time of each daily puzzle's first win, on whatever date, where it is known.
    dailies: dict[Daily, int | None] = field(default_factory=dict)

    def add_time(self, category: Category, elapsed: int) -> None:
        self.best[category] = min(elapsed, self.best.get(category, elapsed))

    def merge(self, stored: StoredWins) -> None:
        for category, elapsed in stored["best"].items():
            self.add_time(Category.read(category), elapsed)
        self.days.update(stored["days"])
        for text, time in stored["dailies"].items():
            daily = Daily.read(text)
            self.dailies[daily] = min((one for one in (time, self.dailies.get(daily)) if one is not None), default=None)

    def stored(self) -> StoredWins:
        return {
            "best": {category.text: time for category, time in self.best.items()},
            "days": sorted(self.days),
            "dailies": {daily.text: time for daily, time in sorted(self.dailies.items())},
        }


@dataclass
class Records:
    wins: dict[str, Wins] = field(default_factory=lambda: {kind: Wins() for kind in KINDS})
    # Oldest first.
    history: list[Win] = field(default_factory=list)
    # The dates that were lost in travel; and the streak's last date, with the clock by which it was won.
    excused: set[date] = field(default_factory=set)
    latest: Moment | None = None

    @classmethod
    def of(cls, stored: StoredRecords | None) -> Self:
        return cls().merge(stored) if stored else cls()

    def merge(self, stored: StoredRecords) -> Self:
        for kind in KINDS:
            self.wins[kind].merge(stored[kind])
        history = [Win(**win) for win in stored.get("history", [])]
        for category in {win.category for win in history}:
            Category.read(category)
        self.add_history(history)
        self.excused.update(stored.get("excused", []))
        if latest := stored.get("latest"):
            self._reach(latest)
        return self

    def stored(self) -> StoredRecords:
        return {
            "alone": self.wins["alone"].stored(),
            "helped": self.wins["helped"].stored(),
            "history": [win.stored() for win in self.history],
            "excused": sorted(self.excused),
            "latest": self.latest,
        }

    def add_history(self, wins: Iterable[Win]) -> None:
        """A win that is here already is not added again, even if its puzzle has been rated since."""
        distinct = {win._replace(rating=0): win for win in sorted([*self.history, *wins])}
        self.history = list(distinct.values())[-MAX_HISTORY:]

    def usual_time(self, win: Win) -> int | None:
        """What the player took before this win, without help, on puzzles of its category and of like rating."""
        times = [
            earlier.elapsed
            for earlier in self.history
            if earlier < win and earlier.category == win.category and not earlier.helped
            if not earlier.rating or abs(earlier.rating - win.rating) <= _LIKE_RATING
        ]
        return middle_time(times[-_MOST_LIKE_WINS:]) if len(times) >= _FEWEST_LIKE_WINS else None

    def add_day(self, kind: str, won: Moment) -> None:
        self.wins[kind].days.add(won["day"])
        self.excused = self._excused_by(won)
        self._reach(won)

    def solved(self) -> set[Daily]:
        return {daily for wins in self.wins.values() for daily in wins.dailies}

    def days(self, *, helped: bool = True) -> set[date]:
        return self.wins["alone"].days | (self.wins["helped"].days if helped else set())

    def streak(self, now: Moment, *, helped: bool = True, pending: Iterable[date] = ()) -> int:
        """A day that is `pending` can still be won, and so has not ended the streak."""
        return current_streak(self.days(helped=helped), self._excused_by(now).union(pending), now["day"])

    def longest_streak(self, *, helped: bool = True) -> int:
        return longest_streak(self.days(helped=helped), self.excused)

    def _excused_by(self, now: Moment) -> set[date]:
        return self.excused | (lost_in_travel(self.latest, now) if self.latest else set())

    def _reach(self, won: Moment) -> None:
        """Of two clocks on one date, the one that is further behind is kept."""
        self.latest = max(won, self.latest or won, key=lambda moment: (moment["day"], -moment["offset"]))
