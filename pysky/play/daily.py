"""The daily puzzles: three a day, the same for everyone on a date, and harder as the week goes on."""

from datetime import date
from typing import Final, Literal, NamedTuple

from pysky.errors import PuzzleError, shown
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import CLASSIC, Rules
from pysky.work import Work

Slot = Literal["quick", "steady", "tough"]
SLOTS: Final[tuple[Slot, ...]] = ("quick", "steady", "tough")
FIRST_DAY = date(2026, 1, 1)


class PuzzleKind(NamedTuple):
    size: int
    level: str
    rules: Rules = CLASSIC


_FROM_MONDAY: dict[Slot, tuple[tuple[int, str], ...]] = {
    # There are too few good 4×4 puzzles for one a day.
    "quick": ((5, "easy"),) * 7,
    "steady": (*[(5, "medium")] * 3, *[(6, "medium")] * 4),
    "tough": ((5, "hard"), (5, "hard"), (6, "hard"), (6, "hard"), (7, "hard"), (6, "expert"), (7, "expert")),
}
# Wednesday's and Saturday's steady puzzles take these in turn.
_VARIANT_DAYS = (2, 5)
_VARIANTS = ((5, "parks"), (6, "boxes"), (5, "diagonals"), (5, "sums"))


class Daily(NamedTuple):
    day: date
    slot: Slot

    @classmethod
    def read(cls, text: str) -> "Daily":
        day, _, word = text.partition(" ")
        try:
            return cls(date.fromisoformat(day), SLOTS[SLOTS.index(word)])
        except ValueError:
            raise PuzzleError(f"{shown(text)} is not a date and one of its three puzzles") from None

    @property
    def text(self) -> str:
        """As in "2027-01-31 quick"."""
        return f"{self.day} {self.slot}"

    @property
    def kind(self) -> PuzzleKind:
        week, weekday = divmod(self.day.toordinal() - 1, 7)
        size, level = _FROM_MONDAY[self.slot][weekday]
        if self.slot != "steady" or weekday not in _VARIANT_DAYS:
            return PuzzleKind(size, level)
        size, rules = _VARIANTS[(week * len(_VARIANT_DAYS) + _VARIANT_DAYS.index(weekday)) % len(_VARIANTS)]
        return PuzzleKind(size, level, Rules(rules))

    def make(self) -> Work[Puzzle]:
        # Every save is read through this module, and opening a game should not wait for the generator to load.
        from pysky.generator.levels import puzzle_at_level

        size, level, rules = self.kind
        return puzzle_at_level(size, level, Rng(f"daily {self.text}"), rules)


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1
