"""Days in a row. They are dates on the player's own calendar and never spans of hours, so summer time is no matter."""

from collections.abc import Set
from datetime import date, timedelta
from typing import Annotated, TypedDict

# A clock that gains this many minutes has travelled: summer time moves none by more than two hours.
_JOURNEY = 180
# Time zones span 26 hours, so a date that was won can come to lie this many days ahead.
_MOST_AHEAD = 2


class Moment(TypedDict):
    """The player's date, and how many minutes their clock is ahead of UTC."""

    day: date
    offset: Annotated[int, range(-24 * 60, 24 * 60 + 1)]


def lost_in_travel(earlier: Moment, later: Moment) -> set[date]:
    """The one date between the two, if a clock that jumped ahead has cut it short or skipped it."""
    travelled = later["offset"] - earlier["offset"] >= _JOURNEY
    return {later["day"] - timedelta(1)} if travelled and (later["day"] - earlier["day"]).days == 2 else set()


def is_on_time(day: date, opened: Moment, won: Moment) -> bool:
    """Whether a daily puzzle adds to the streak: opened on its date, and won by the end of the player's next day."""
    return opened["day"] <= day and ((won["day"] - day).days <= 1 or bool(lost_in_travel(opened, won)))


def current_streak(won: Set[date], excused: Set[date], today: date) -> int:
    """Today need not be won yet. An excused day neither counts nor ends the streak."""
    days, now = _ordinals(won), today.toordinal()
    unbroken = days | _ordinals(excused) | {now}
    day = max(day for day in days | {now} if day <= now + _MOST_AHEAD)
    count = 0
    while day in unbroken or day > now:
        count, day = count + (day in days), day - 1
    return count


def longest_streak(won: Set[date], excused: Set[date]) -> int:
    days = _ordinals(won)
    ending_on: dict[int, int] = {}
    for day in sorted(days | _ordinals(excused)):
        ending_on[day] = ending_on.get(day - 1, 0) + (day in days)
    return max(ending_on.values(), default=0)


def _ordinals(days: Set[date]) -> set[int]:
    return {day.toordinal() for day in days}
