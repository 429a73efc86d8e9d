"""A day's page: its three puzzles, the calendar, and the result to share. The page words the dates."""

from calendar import Calendar
from collections.abc import Sequence
from datetime import date, timedelta
from typing import TypedDict

from pysky.bridge.dailies import SLOT_NAMES, Dailies, NextDaily, Standing, State
from pysky.errors import PuzzleError
from pysky.messages import Message, say, say_count
from pysky.names import duration, heading, rules_name
from pysky.play.daily import FIRST_DAY, SLOTS, Daily, Slot, number_of
from pysky.play.records import StoredRecords
from pysky.play.streak import Moment
from pysky.puzzle import Puzzle
from pysky.work import Work

_DAYS_AHEAD = 14
_SHARED_SIGNS: dict[State, str] = {"new": "⬜", "begun": "🚧", "solved": "🏙️", "revealed": "👀"}


class Card(TypedDict):
    slot: Slot
    name: Message
    size: int
    level: str | None
    variant: Message | None
    state: State
    status: Message
    elapsed: int | None  # the time of its win, where that is known
    helped: bool
    game: str | None  # its id, while it is stored


class CalendarDay(TypedDict):
    day: date
    summary: Message | None  # to read out after the date
    isOpen: bool
    states: Sequence[State]


class Month(TypedDict):
    start: date
    weeks: Sequence[Sequence[CalendarDay | None]]
    # The calendar's two ends, and a day in each neighbouring month that is within them.
    first: date
    last: date
    previous: date | None
    next: date | None


class DayView(TypedDict):
    day: date
    number: int
    note: Message | None
    cards: Sequence[Card]
    next: NextDaily | None
    streak: int
    streakName: Message
    streakNote: Sequence[Message]
    share: Sequence[Message] | None  # a line each, under a heading that names the day


class DayPage(DayView):
    month: Month


class Drawn(TypedDict):
    puzzle: Puzzle
    level: str


def page(
    now: Moment,
    opened: list[object],
    day: date | None = None,
    month: date | None = None,
    stored: StoredRecords | None = None,
) -> DayPage:
    """`opened` has the newest first, and `month` is any day of the month to show."""
    dailies, today = Dailies(now, stored, opened), now["day"]
    # After a flight west, a day that was played can lie ahead.
    played = [one.day for one in (*dailies.opened, *dailies.records.solved()) if (one.day - today).days == 1]
    last, day = max([today, *played]), day or today
    _require_open(day, last)
    return {**_day_view(day, dailies), "month": _month(min(max(month or day, FIRST_DAY), last), last, dailies)}


def ahead(now: Moment, opened: list[object], stored: StoredRecords | None = None) -> Work[Sequence[DayView]]:
    """Today and the days after it, as each will open. The page keeps them, to show before Python is up."""
    dailies, views = Dailies(now, stored, opened), []
    for count in range(_DAYS_AHEAD):
        yield None
        if (day := now["day"] + timedelta(count)) >= FIRST_DAY:
            views.append(_day_view(day, dailies.on(day)))
    return views


def draw(day: date, slot: Slot) -> Work[Drawn]:
    daily = Daily(day, slot)
    return {"puzzle": (yield from daily.make()), "level": daily.kind.level}


def _day_view(day: date, dailies: Dailies) -> DayView:
    today = dailies.today
    cards = [_card(Daily(day, slot), dailies) for slot in SLOTS]
    streak, longest = dailies.streak(), dailies.records.longest_streak()
    record = [say_count("Your longest is {count} day.", "Your longest is {count} days.", longest)]
    late = say("A puzzle that you begin after its day fills in the calendar, but not the streak.")
    return {
        "day": day,
        "number": number_of(day),
        "note": late if day < today else None,
        "cards": cards,
        "next": dailies.next_after(day),
        "streak": streak,
        "streakName": dailies.streak_name(),
        "streakNote": [dailies.streak_advice(), *(record if longest > streak else [])],
        "share": _shared_lines(cards, streak if day >= today else 0),
    }


def _require_open(day: date, last: date) -> None:
    if last < FIRST_DAY:
        raise PuzzleError(say("This device’s date is before the first daily puzzles."))
    if day < FIRST_DAY:
        raise PuzzleError(say("That day is before the first daily puzzles."))
    if day > last:
        raise PuzzleError(say("Those puzzles open when their day begins where you are."))


def _card(daily: Daily, dailies: Dailies) -> Card:
    size, level, rules = daily.kind
    opened, standing = dailies.opened.get(daily), dailies.standing(daily)
    if opened:
        size, rules = opened["puzzle"].size, opened["puzzle"].rules
    return {
        "slot": daily.slot,
        "name": SLOT_NAMES[daily.slot],
        "size": size,
        "level": opened["level"] if opened else level,
        "variant": heading(rules_name(rules)) if rules else None,
        "state": standing.state,
        "status": _status(standing),
        "elapsed": standing.elapsed if standing.state == "solved" else None,
        "helped": standing.helped,
        "game": opened.get("id") if opened else None,
    }


def _status(standing: Standing) -> Message:
    time = duration(standing.elapsed or 0)
    match standing:
        case Standing("new"):
            return say("Not begun")
        case Standing("begun"):
            return say("Begun, {time} so far", time=time)
        case Standing("revealed"):
            return say("Answer shown")
        case Standing(elapsed=None):
            return say("Solved, with help") if standing.helped else say("Solved")
    return say("Solved in {time}, with help", time=time) if standing.helped else say("Solved in {time}", time=time)


def _shared_lines(cards: Sequence[Card], streak: int) -> list[Message] | None:
    """They tell how each puzzle went, and nothing of what is in it."""
    if all(card["state"] != "solved" for card in cards):
        return None
    lines = []
    for card in cards:
        sign = _SHARED_SIGNS[card["state"]]
        lines.append(say("{sign} {name}: {status}", sign=sign, name=card["name"], status=card["status"]))
    return [*lines, say_count("Streak: {count} day", "Streak: {count} days", streak)] if streak > 1 else lines


def _month(within: date, last: date, dailies: Dailies) -> Month:
    def entry(day: date) -> CalendarDay:
        states = [dailies.standing(Daily(day, slot)).state for slot in SLOTS]
        solved, begun = states.count("solved"), states.count("begun")
        summary = say("{solved} of 3 solved", solved=solved)
        if begun:
            summary = say("{solved} of 3 solved, {begun} begun", solved=solved, begun=begun)
        return {"day": day, "summary": summary if day <= last else None, "isOpen": day <= last, "states": states}

    weeks = Calendar().monthdayscalendar(within.year, within.month)
    start, end = within.replace(day=1), within.replace(day=max(weeks[-1]))
    return {
        "start": start,
        "weeks": [[entry(within.replace(day=number)) if number else None for number in week] for week in weeks],
        "first": FIRST_DAY,
        "last": last,
        "previous": start - timedelta(1) if start > FIRST_DAY else None,
        "next": end + timedelta(1) if end < last else None,
    }
