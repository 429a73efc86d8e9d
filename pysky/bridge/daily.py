"""The Daily tab: a day's three puzzles, the calendar, and the result to share."""

from calendar import Calendar
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NotRequired, TypedDict

from pysky.drawing import puzzle_svg
from pysky.errors import PuzzleError
from pysky.names import Level, capitalised, counted, duration, rules_name
from pysky.play.daily import FIRST_DAY, SLOTS, Daily, Slot, day_name, number_of
from pysky.play.records import Records, StoredRecords
from pysky.play.saves import Milliseconds
from pysky.play.streak import Moment
from pysky.puzzle import Puzzle
from pysky.shapes import read_fields
from pysky.work import Work

State = Literal["new", "begun", "solved", "revealed"]
_SHARED_SIGNS: dict[State, str] = {"new": "⬜", "begun": "🚧", "solved": "🏙️", "revealed": "👀"}


class Opened(TypedDict):
    """A daily puzzle that the player has opened. While its game is stored, it has the game's fields too."""

    daily: date
    slot: Slot | None
    puzzle: Puzzle
    level: Level | None
    id: NotRequired[str]
    begun: NotRequired[bool]
    finished: NotRequired[bool]
    helped: NotRequired[bool]
    revealed: NotRequired[bool]
    elapsed: NotRequired[Milliseconds]


class Card(TypedDict):
    slot: Slot
    name: str
    size: int
    level: str | None
    variant: str
    state: State
    status: str
    # What it has once it has been opened.
    puzzle: Puzzle | None
    game: str | None
    finished: bool
    # The unsolved one to go on to.
    next: Slot | None


class CalendarDay(TypedDict):
    day: date
    label: str
    isOpen: bool
    states: Sequence[State]


class Month(TypedDict):
    title: str
    weeks: Sequence[Sequence[CalendarDay | None]]
    # The calendar's two ends, and a day in each neighbouring month that is within them.
    first: date
    last: date
    previous: date | None
    next: date | None


class DayView(TypedDict):
    day: date
    number: int
    name: str
    note: str
    cards: Sequence[Card]
    streak: int
    streakNote: str
    share: str | None
    month: Month


class Drawn(TypedDict):
    puzzle: Puzzle
    picture: str


def page(
    now: Moment,
    opened: list[object],
    day: date | None = None,
    month: date | None = None,
    stored: StoredRecords | None = None,
) -> DayView:
    """`opened` has the newest first, and `month` is any day of the month to show."""
    records, today = Records().merge(stored) if stored else Records(), now["day"]
    known = {Daily.of(one["daily"], one["slot"]): one for one in reversed([*_readable(opened)])}
    # After a flight west, a day that was played can lie ahead.
    played = [one.day for one in (*known, *records.solved()) if (one.day - today).days == 1]
    last, day = max([today, *played]), day or today
    _require_open(day, last)
    cards = [_card(daily, known.get(daily), records) for daily in (Daily(day, slot) for slot in SLOTS)]
    for index, card in enumerate(cards):
        others = cards[index + 1 :] + cards[:index]
        card["next"] = next((other["slot"] for other in others if other["state"] in ("new", "begun")), None)
    streak = records.streak(now)
    return {
        "day": day,
        "number": number_of(day),
        "name": day_name(day),
        "note": "A puzzle that you begin after its day fills in the calendar, but not the streak."
        if day < today
        else "",
        "cards": cards,
        "streak": streak,
        "streakNote": _streak_note(records, streak, today),
        "share": _share_text(day, cards, streak if day >= today else 0),
        "month": _month(min(max(month or day, FIRST_DAY), last), last, known, records),
    }


def draw(day: date, slot: Slot, puzzle: Puzzle | None = None) -> Work[Drawn]:
    """The puzzle is made, unless the player has it already."""
    puzzle = puzzle or (yield from Daily(day, slot).make())
    return {"puzzle": puzzle, "picture": puzzle_svg(puzzle, legend=False)}


def _readable(opened: list[object]) -> Iterator[Opened]:
    """A damaged game must not close the tab. It is reported where it is opened."""
    for one in opened:
        with suppress(PuzzleError):
            yield read_fields(Opened, one, "a game")


def _require_open(day: date, last: date) -> None:
    if last < FIRST_DAY:
        raise PuzzleError(f"this device’s date is before the first daily puzzles, of {day_name(FIRST_DAY)}")
    if day < FIRST_DAY:
        raise PuzzleError(f"the first daily puzzles are those of {day_name(FIRST_DAY)}")
    if day > last:
        raise PuzzleError(f"the puzzles of {day_name(day)} open when that day begins where you are")


def _card(daily: Daily, opened: Opened | None, records: Records) -> Card:
    size, level, rules = daily.kind
    if opened:
        size, rules = opened["puzzle"].size, opened["puzzle"].rules
    state, status = _standing(daily, opened, records)
    return {
        "slot": daily.slot,
        "name": capitalised(daily.slot),
        "size": size,
        "level": opened["level"] if opened else level,
        "variant": str(rules_name(rules)),
        "state": state,
        "status": status,
        "puzzle": opened["puzzle"] if opened else None,
        "game": opened.get("id") if opened else None,
        "finished": bool(opened and opened.get("finished")),
        "next": None,
    }


def _standing(daily: Daily, opened: Opened | None, records: Records) -> tuple[State, str]:
    # The game itself has the time that the records of format 1 lack, and a win that has yet to be entered.
    won = opened if opened and opened.get("finished") and not opened.get("revealed") else None
    for kind, wins in records.wins.items():
        if daily in wins.dailies:
            elapsed = wins.dailies[daily]
            return "solved", _solved(won.get("elapsed") if won and elapsed is None else elapsed, kind == "helped")
    if won:
        return "solved", _solved(won.get("elapsed"), won.get("helped", False))
    if opened and opened.get("revealed"):
        return "revealed", "Answer shown"
    if opened and opened.get("begun"):
        return "begun", f"Begun, {duration(opened.get('elapsed', 0))} so far"
    return "new", "Not begun"


def _solved(elapsed: int | None, helped: bool) -> str:
    return "Solved" + ("" if elapsed is None else f" in {duration(elapsed)}") + (", with help" if helped else "")


def _streak_note(records: Records, streak: int, today: date) -> str:
    longest = records.longest_streak()
    if today not in records.days():
        advice = f"Solve one of today’s to {'keep it going' if streak else 'start one'}."
    else:
        advice = "Today is counted. New puzzles at midnight."
    return advice + (f" Your longest is {counted(longest, 'day')}." if longest > streak else "")


def _share_text(day: date, cards: Sequence[Card], streak: int) -> str | None:
    """It tells how each puzzle went, and nothing of what is in it."""
    if all(card["state"] != "solved" for card in cards):
        return None
    lines = [f"pysky Skyscrapers · Daily {number_of(day)}", day_name(day)]
    lines += [f"{_SHARED_SIGNS[card['state']]} {card['name']}: {card['status'].lower()}" for card in cards]
    return "\n".join([*lines, f"Streak: {counted(streak, 'day')}"] if streak > 1 else lines)


def _month(within: date, last: date, known: dict[Daily, Opened], records: Records) -> Month:
    def entry(day: date) -> CalendarDay:
        states = [_standing(daily, known.get(daily), records)[0] for daily in (Daily(day, slot) for slot in SLOTS)]
        solved = f", {states.count('solved')} of {len(SLOTS)} solved" if day <= last else ""
        begun = f", {states.count('begun')} begun" if "begun" in states else ""
        return {"day": day, "label": day_name(day) + solved + begun, "isOpen": day <= last, "states": states}

    weeks = Calendar().monthdayscalendar(within.year, within.month)
    start, end = within.replace(day=1), within.replace(day=max(weeks[-1]))
    return {
        "title": f"{within:%B} {within.year}",
        "weeks": [[entry(within.replace(day=number)) if number else None for number in week] for week in weeks],
        "first": FIRST_DAY,
        "last": last,
        "previous": start - timedelta(1) if start > FIRST_DAY else None,
        "next": end + timedelta(1) if end < last else None,
    }
