"""Best times, the daily streak and progress, for the page."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Annotated, TypedDict

from pysky.messages import Message, say, say_count
from pysky.names import duration
from pysky.play.daily_progress import DailyProgress
from pysky.play.records import KINDS, Category, Records, StoredRecords, Win, middle_time
from pysky.play.streak import Moment

_WEEKS = 12
_TREND_WINS = 20
# The latest few wins are compared with as many before them.
_COMPARED = 5

# The day on which the player's week starts, from 1 for Monday to 7 for Sunday.
Weekday = Annotated[int, range(1, 8)]


class BestTimes(TypedDict):
    name: Message
    alone: str
    helped: str


class Streak(TypedDict):
    name: Message
    days: int
    alone: int  # without help


class Bar(TypedDict):
    day: date  # of the win, or the week's first
    label: Message
    value: int
    hollow: bool


class Chart(TypedDict):
    name: Message
    summary: Sequence[Message]
    bars: Sequence[Bar]


class RecordsView(TypedDict):
    times: Sequence[BestTimes]
    streaks: Sequence[Streak]  # the present one, and the longest
    charts: Sequence[Chart]  # the wins of each week, and then the times of each kind of puzzle


def merge(parts: list[StoredRecords]) -> StoredRecords:
    """It raises if one of them is damaged."""
    records = Records()
    for part in parts:
        records.merge(part)
    return records.stored()


def view(now: Moment, opened: list[object], stored: StoredRecords | None = None, first_day: Weekday = 1) -> RecordsView:
    progress = DailyProgress(now, stored, opened)
    records, history = progress.records, progress.records.history
    alone, helped = (records.wins[kind].best for kind in KINDS)
    times = [
        BestTimes(name=category.name, alone=_time(alone.get(category)), helped=_time(helped.get(category)))
        for category in sorted({*alone, *helped}, key=lambda category: category.place)
    ]
    return {
        "times": times,
        "streaks": [
            Streak(name=say("Daily streak"), days=progress.streak(), alone=progress.streak(helped=False)),
            Streak(
                name=say("Longest streak"), days=records.longest_streak(), alone=records.longest_streak(helped=False)
            ),
        ],
        "charts": [_weeks(history, now["day"], first_day), *_trends(history)] if history else [],
    }


def _time(elapsed: int | None) -> str:
    return "–" if elapsed is None else duration(elapsed)


def _weeks(history: Sequence[Win], today: date, first_day: int) -> Chart:
    def week_of(day: date) -> int:
        return day.toordinal() - (day.isoweekday() - first_day) % 7

    this_week, wins = week_of(today), Counter(week_of(win.day) for win in history)
    bars = [
        Bar(
            day=date.fromordinal(week),
            label=say_count("{count} win", "{count} wins", wins[week]),
            value=wins[week],
            hollow=False,
        )
        for week in range(max(this_week - 7 * (_WEEKS - 1), 1), this_week + 1, 7)
    ]
    summary = say_count(
        "{count} win this week, and {last} last week.",
        "{count} wins this week, and {last} last week.",
        wins[this_week],
        last=wins[this_week - 7],
    )
    return {"name": say("The last {weeks} weeks", weeks=_WEEKS), "summary": [summary], "bars": bars}


def _trends(history: Sequence[Win]) -> list[Chart]:
    """The kind that was won last comes first."""
    by_category: dict[str, list[Win]] = {win.category: [] for win in reversed(history)}
    for win in history:
        by_category[win.category].append(win)
    return [
        Chart(
            name=Category.read(category).name,
            summary=_trend([win.elapsed for win in wins]),
            bars=list(map(_bar, wins[-_TREND_WINS:])),
        )
        for category, wins in by_category.items()
    ]


def _bar(win: Win) -> Bar:
    time = duration(win.elapsed)
    label = say("{time}, with help", time=time) if win.helped else say("{time}, without help", time=time)
    return {"day": win.day, "label": label, "value": win.elapsed, "hollow": win.helped}


def _trend(times: Sequence[int]) -> list[Message]:
    count = min(_COMPARED, len(times) // 2)
    if not count:
        return [say("One win, in {time}.", time=duration(times[0]))]
    # They are compared to the second, as they are shown.
    parts = (times[-count:], times[-2 * count : -count])
    lately, before = (middle_time(part) // 1000 * 1000 for part in parts)
    if lately == before:
        change = say("Lately {time}, as before.", time=duration(lately))
    elif lately < before:
        change = say("Lately {time}, down from {before}.", time=duration(lately), before=duration(before))
    else:
        change = say("Lately {time}, up from {before}.", time=duration(lately), before=duration(before))
    return [say_count("{count} win.", "{count} wins.", len(times)), change]
