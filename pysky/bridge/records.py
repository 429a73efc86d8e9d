"""Best times, the daily streak and progress, for the page."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypedDict

from pysky.bridge.dailies import Dailies
from pysky.messages import Message, say, say_count
from pysky.names import duration, level_name, rules_name
from pysky.play.records import KINDS, UNGRADED, Category, Records, StoredRecords, Win, middle_time
from pysky.play.streak import Moment

_WEEKS = 12
_TREND_WINS = 20
# The latest few wins are compared with as many before them.
_COMPARED = 5


class BestTimes(TypedDict):
    name: Message
    alone: int | None
    helped: int | None


class Bar(TypedDict):
    day: date  # of the win, or the week's Monday
    label: Message
    value: int
    hollow: bool


class Chart(TypedDict):
    name: Message
    summary: Sequence[Message]
    bars: Sequence[Bar]


class RecordsView(TypedDict):
    times: Sequence[BestTimes]
    streak: Mapping[str, int]
    longest: Mapping[str, int]
    weeks: Chart | None
    trends: Sequence[Chart]


def merge(parts: list[StoredRecords]) -> StoredRecords:
    """It raises if one of them is damaged."""
    records = Records()
    for part in parts:
        records.merge(part)
    return records.stored()


def view(now: Moment, opened: list[object], stored: StoredRecords | None = None) -> RecordsView:
    dailies = Dailies(now, stored, opened)
    records = dailies.records
    alone, helped = (records.wins[kind].best for kind in KINDS)
    times = [
        BestTimes(name=_named(category), alone=alone.get(category), helped=helped.get(category))
        for category in sorted({*alone, *helped}, key=lambda category: category.place)
    ]
    return {
        "times": times,
        "streak": {kind: dailies.streak(helped=kind == "helped") for kind in KINDS},
        "longest": {kind: records.longest_streak(helped=kind == "helped") for kind in KINDS},
        "weeks": _weeks(records.history, now["day"]) if records.history else None,
        "trends": _trends(records.history),
    }


def _weeks(history: Sequence[Win], today: date) -> Chart:
    monday = today.toordinal() - today.weekday()
    wins = Counter(win.day.toordinal() - win.day.weekday() for win in history)
    bars = [
        Bar(
            day=date.fromordinal(week),
            label=say_count("{count} win", "{count} wins", wins[week]),
            value=wins[week],
            hollow=False,
        )
        for week in range(max(monday - 7 * (_WEEKS - 1), 1), monday + 1, 7)
    ]
    summary = say_count(
        "{count} win this week, and {last} last week.",
        "{count} wins this week, and {last} last week.",
        wins[monday],
        last=wins[monday - 7],
    )
    return {"name": say("The last {weeks} weeks", weeks=_WEEKS), "summary": [summary], "bars": bars}


def _trends(history: Sequence[Win]) -> list[Chart]:
    """The kind that was won last comes first."""
    by_category: dict[str, list[Win]] = {win.category: [] for win in reversed(history)}
    for win in history:
        by_category[win.category].append(win)
    return [
        Chart(
            name=_named(Category.read(category)),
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


def _named(category: Category) -> Message:
    size, level, rules = category
    grade = say("ungraded") if level == UNGRADED else level_name(level)
    if rules:
        return say("{size}×{size} {level} with {rules}", size=size, level=grade, rules=rules_name(rules))
    return say("{size}×{size} {level}", size=size, level=grade)
