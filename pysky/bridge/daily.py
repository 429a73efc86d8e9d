"""A day's page: its three puzzles, the calendar, and the result to share. The page words the dates."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date, timedelta
from typing import TypedDict

from pysky.bridge.sharing import District, Result, district_of, result_of_day
from pysky.errors import PuzzleError
from pysky.messages import Message, say, say_count
from pysky.names import duration
from pysky.play.daily import FIRST_DAY, SLOTS, Daily, Slot, number_of
from pysky.play.daily_progress import DailyProgress, State
from pysky.play.records import StoredRecords
from pysky.play.streak import Moment
from pysky.puzzle import Puzzle
from pysky.work import Work

_DAYS_AHEAD = 14


class Card(District):
    slot: Slot
    caption: Message  # what kind of puzzle it is, and once it is begun, how it stands
    time: str | None  # that of its win, which is shown in place of the caption
    helped: bool
    game: str | None  # its id, while it is stored


class CalendarDay(TypedDict):
    day: date
    summary: Message | None  # to read out after the date; None for a day that is not open yet
    states: Sequence[State]


class Month(TypedDict):
    days: Sequence[CalendarDay]
    # The calendar's two ends, and a day in each neighbouring month that is within them.
    first: date
    last: date
    previous: date | None
    next: date | None


class Unfinished(TypedDict):
    """A game of yesterday's, whose win would still keep the streak."""

    id: str
    label: Message


class DayView(TypedDict):
    day: date
    number: int
    cards: Sequence[Card]
    unfinished: Unfinished | None
    streak: int
    streakName: Message
    streakNote: Sequence[Message]


class DayPage(DayView):
    month: Month
    share: Result | None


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
    progress, today = DailyProgress(now, stored, opened), now["day"]
    # After a flight west, a day that was played can lie ahead.
    played = [one.day for one in (*progress.opened, *progress.records.solved()) if (one.day - today).days == 1]
    last, day = max([today, *played]), day or today
    _require_open(day, last)
    calendar = _month(min(max(month or day, FIRST_DAY), last), last, progress)
    return {**_day_view(day, progress), "month": calendar, "share": result_of_day(day, progress)}


def ahead(now: Moment, opened: list[object], stored: StoredRecords | None = None) -> Work[Sequence[DayView]]:
    """Today and the days after it, as each will open. The page keeps them, to show before Python is up."""
    progress, views = DailyProgress(now, stored, opened), []
    for count in range(_DAYS_AHEAD):
        yield None
        if (day := now["day"] + timedelta(count)) >= FIRST_DAY:
            views.append(_day_view(day, progress.on(day)))
    return views


def draw(day: date, slot: Slot) -> Work[Drawn]:
    daily = Daily(day, slot)
    return {"puzzle": (yield from daily.make()), "level": daily.kind.level}


def _day_view(day: date, progress: DailyProgress) -> DayView:
    streak, longest = progress.streak(), progress.records.longest_streak()
    note = [progress.streak_advice()]
    if day < progress.today:
        note = [say("A puzzle that you begin after its day fills in the calendar, but not the streak.")]
    elif longest > streak:
        note.append(say_count("Your longest is {count} day.", "Your longest is {count} days.", longest))
    return {
        "day": day,
        "number": number_of(day),
        "cards": [_card(Daily(day, slot), progress) for slot in SLOTS],
        "unfinished": _unfinished(progress),
        "streak": streak,
        "streakName": progress.streak_name(),
        "streakNote": note,
    }


def _unfinished(progress: DailyProgress) -> Unfinished | None:
    if not (pending := progress.pending) or "id" not in (game := progress.opened[pending[0]]):
        return None
    return {"id": game["id"], "label": progress.invitation(pending[0], progress.today)}


def _require_open(day: date, last: date) -> None:
    if last < FIRST_DAY:
        raise PuzzleError(say("This device’s date is before the first daily puzzles."))
    if day < FIRST_DAY:
        raise PuzzleError(say("That day is before the first daily puzzles."))
    if day > last:
        raise PuzzleError(say("Those puzzles open when their day begins where you are."))


def _card(daily: Daily, progress: DailyProgress) -> Card:
    opened, standing = progress.opened.get(daily), progress.standing(daily)
    return {
        **district_of(daily, progress),
        "slot": daily.slot,
        "caption": progress.kind(daily).short_name if standing.state == "new" else standing.says,
        "time": None if standing.elapsed is None else duration(standing.elapsed),
        "helped": standing.helped,
        "game": opened.get("id") if opened else None,
    }


def _month(within: date, last: date, progress: DailyProgress) -> Month:
    def entry(day: date) -> CalendarDay:
        if day > last:
            return {"day": day, "summary": None, "states": []}
        states = [progress.standing(Daily(day, slot)).state for slot in SLOTS]
        solved, begun = states.count("solved"), states.count("begun")
        summary = say("{solved} of 3 solved", solved=solved)
        if begun:
            summary = say("{solved} of 3 solved, {begun} begun", solved=solved, begun=begun)
        return {"day": day, "summary": summary, "states": states}

    _, length = monthrange(within.year, within.month)
    days = [within.replace(day=number + 1) for number in range(length)]
    return {
        "days": list(map(entry, days)),
        "first": FIRST_DAY,
        "last": last,
        "previous": days[0] - timedelta(1) if days[0] > FIRST_DAY else None,
        "next": days[-1] + timedelta(1) if days[-1] < last else None,
    }
