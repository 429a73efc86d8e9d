"""How the player stands with the daily puzzles: each one's state, the streak, and the one to play next."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from datetime import date
from typing import Literal, NamedTuple, NotRequired, Self, TypedDict

from pysky.errors import PuzzleError
from pysky.messages import Message, say, say_count
from pysky.names import Level, duration
from pysky.play.daily import FIRST_DAY, SLOTS, Daily, Slot
from pysky.play.records import UNGRADED, Category, Records, StoredRecords
from pysky.play.saves import Milliseconds
from pysky.play.streak import Moment, is_on_time
from pysky.puzzle import Puzzle
from pysky.shapes import read_fields

State = Literal["new", "begun", "solved", "revealed"]

# Translators: These are the names of a day's three puzzles.
SLOT_NAMES: dict[Slot, Message] = {"quick": say("Quick"), "steady": say("Steady"), "tough": say("Tough")}


class Opened(TypedDict):
    """A daily puzzle that the player has opened. While its game is stored, it has the game's fields too."""

    daily: date
    slot: Slot
    puzzle: Puzzle
    level: Level | None
    id: NotRequired[str]
    opened: NotRequired[Moment]
    begun: NotRequired[bool]
    finished: NotRequired[bool]
    helped: NotRequired[bool]
    revealed: NotRequired[bool]
    elapsed: NotRequired[Milliseconds]


class NextDaily(TypedDict):
    day: date
    slot: Slot
    label: Message


class Standing(NamedTuple):
    state: State
    elapsed: int | None = None  # the time of its win, where that is known
    helped: bool = False

    @property
    def says(self) -> Message:
        if self.state != "solved":
            return {"new": say("Not begun"), "begun": say("Begun"), "revealed": say("Answer shown")}[self.state]
        if self.elapsed is None:
            return say("Solved, with help") if self.helped else say("Solved")
        time = duration(self.elapsed)
        return say("Solved in {time}, with help", time=time) if self.helped else say("Solved in {time}", time=time)


class DailyProgress:
    def __init__(self, now: Moment, stored: StoredRecords | None, opened: Sequence[object]) -> None:
        """`opened` has the newest first."""
        self.now, self.today, self.records = now, now["day"], Records.of(stored)
        self.opened = {Daily(one["daily"], one["slot"]): one for one in reversed([*_readable(opened)])}

    def on(self, day: date) -> Self:
        """How things will stand on a later day, if nothing is played until then."""
        later = copy(self)
        later.now, later.today = {**self.now, "day": day}, day
        return later

    @property
    def pending(self) -> list[Daily]:
        """The games of a day gone by that would still add that day to the streak."""
        return [
            daily
            for daily, game in self.opened.items()
            if daily.day < self.today
            and "opened" in game
            and is_on_time(daily.day, game["opened"], self.now)
            and self.is_unsolved(daily)
            and daily.day not in self.records.days()
        ]

    def standing(self, daily: Daily) -> Standing:
        game = self.opened.get(daily)
        # The game has a win that has yet to be entered, and the time where the records have none.
        won = game if game and game.get("finished") and not game.get("revealed") else None
        for kind, wins in self.records.wins.items():
            if daily in wins.dailies:
                elapsed = wins.dailies[daily]
                return Standing("solved", won.get("elapsed") if won and elapsed is None else elapsed, kind == "helped")
        if won:
            return Standing("solved", won.get("elapsed"), won.get("helped", False))
        if game and game.get("revealed"):
            return Standing("revealed")
        return Standing("begun" if game and game.get("begun") else "new")

    def kind(self, daily: Daily) -> Category:
        """That of the puzzle which the player opened, since another release may have made it."""
        if game := self.opened.get(daily):
            return Category(game["puzzle"].size, game["level"] or UNGRADED, game["puzzle"].rules)
        return Category(*daily.kind)

    def is_unsolved(self, daily: Daily) -> bool:
        return self.standing(daily).state in ("new", "begun")

    def streak(self, *, helped: bool = True) -> int:
        return self.records.streak(self.now, helped=helped, pending=[daily.day for daily in self.pending])

    def streak_name(self) -> Message:
        if streak := self.streak():
            return say_count("{count} day in a row", "{count} days in a row", streak)
        return say("No streak just now") if self.records.days() else say("No streak yet")

    def streak_advice(self) -> Message:
        if self.pending:
            return say("Finish yesterday’s puzzle today, and it still counts.")
        if self.today in self.records.days():
            return say("Today is counted. New puzzles at midnight.")
        if self.streak():
            return say("Solve one of today’s to keep it going.")
        return say("Solve one of today’s to start one.")

    def next_after(self, day: date) -> NextDaily | None:
        """What to play after a puzzle of that day. It is never one that has ceased to count for the streak."""
        todays = [Daily(self.today, slot) for slot in SLOTS if self.today >= FIRST_DAY]
        if not (daily := next(filter(self.is_unsolved, [*self.pending, *todays]), None)):
            return None
        return {"day": daily.day, "slot": daily.slot, "label": self.invitation(daily, day)}

    def invitation(self, daily: Daily, after: date) -> Message:
        """The words that lead to a puzzle, from one of the day `after`."""
        name = SLOT_NAMES[daily.slot]
        if daily.day < self.today:
            return say("Finish yesterday’s: {name}", name=name)
        return say("Next: {name}", name=name) if after == self.today else say("Today’s: {name}", name=name)


def _readable(opened: Sequence[object]) -> Iterator[Opened]:
    """A damaged game must not close the page. It is reported where it is opened."""
    for one in opened:
        with suppress(PuzzleError):
            yield read_fields(Opened, one, "a game")
