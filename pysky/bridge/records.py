"""Best times, the daily streak and progress, for the page."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypedDict

from pysky.errors import PuzzleError
from pysky.logic import grade
from pysky.names import counted, duration, rules_name
from pysky.play.daily import Daily
from pysky.play.records import KINDS, UNGRADED, Category, Records, StoredRecords, Win
from pysky.play.saves import Save, load
from pysky.play.streak import Moment, is_on_time
from pysky.work import Work

_WEEKS = 12
_TREND_WINS = 20
# The latest few wins are compared with as many before them.
_COMPARED = 5


class BestTimes(TypedDict):
    name: str
    alone: int | None
    helped: int | None


class Bar(TypedDict):
    label: str
    value: int
    hollow: bool


class Chart(TypedDict):
    name: str
    summary: str
    bars: Sequence[Bar]


class RecordsView(TypedDict):
    stored: StoredRecords
    times: Sequence[BestTimes]
    streak: Mapping[str, int]
    longest: Mapping[str, int]
    weeks: Chart | None
    trends: Sequence[Chart]
    earned: str


def update(
    now: Moment, stored: StoredRecords | None = None, more: StoredRecords | None = None, win: Save | None = None
) -> Work[RecordsView]:
    """The stored records, with `more` from an import and a `win` added where they are given."""
    records = Records()
    for part in filter(None, (stored, more)):
        records.merge(part)
    earned = (yield from _add_win(records, win, now)) if win else ""
    alone, helped = (records.wins[kind].best for kind in KINDS)
    times = [
        BestTimes(name=_named(category), alone=alone.get(category), helped=helped.get(category))
        for category in sorted({*alone, *helped}, key=lambda category: category.place)
    ]
    return {
        "stored": records.stored(),
        "times": times,
        "streak": {kind: records.streak(now, helped=kind == "helped") for kind in KINDS},
        "longest": {kind: records.longest_streak(helped=kind == "helped") for kind in KINDS},
        "weeks": _weeks(records.history, now["day"]) if records.history else None,
        "trends": _trends(records.history),
        "earned": earned,
    }


def _add_win(records: Records, save: Save, now: Moment) -> Work[str]:
    """Enters a won game, and says what it has earned."""
    game = yield from load(save)
    if not game.finished:
        raise PuzzleError("that game is not won")
    if save.get("practice"):
        return "Practice sets no record."
    if game.revealed:
        return "The solver was asked for this puzzle’s answer, so it sets no record."
    kind, elapsed, earned = "helped" if game.helped else "alone", save["elapsed"], []
    if save.get("repeat"):
        earned.append("A repeat sets no best time.")
    else:
        level = save["level"] or (yield from grade(game.puzzle)).level
        category = Category(game.size, level or UNGRADED, game.puzzle.rules)
        records.add_history([Win(now["day"], save["updated"], category.text, elapsed, game.helped)])
        if records.wins[kind].add_time(category, elapsed):
            earned.append("Your best time with help." if game.helped else "Your best time.")
    if day := save["daily"]:
        if (daily := Daily.of(day, save.get("slot"))) not in records.solved():
            records.wins[kind].dailies[daily] = elapsed
        # Format 1 opened a daily puzzle only on its date.
        opened = save.get("opened", Moment(day=day, offset=now["offset"]))
        if is_on_time(day, opened, now):
            records.add_day(kind, Moment(day=day, offset=min(opened["offset"], now["offset"])))
            earned.append(f"Daily streak: {counted(records.streak(now), 'day')}.")
    return " ".join(earned)


def _weeks(history: Sequence[Win], today: date) -> Chart:
    monday = today.toordinal() - today.weekday()
    wins = Counter(win.day.toordinal() - win.day.weekday() for win in history)
    bars = [
        Bar(
            label=f"Week of {_short(date.fromordinal(week))}: {counted(wins[week], 'win')}",
            value=wins[week],
            hollow=False,
        )
        for week in range(max(monday - 7 * (_WEEKS - 1), 1), monday + 1, 7)
    ]
    summary = f"{counted(wins[monday], 'win')} this week, and {wins[monday - 7]:,} last week."
    return {"name": f"The last {_WEEKS} weeks", "summary": summary, "bars": bars}


def _trends(history: Sequence[Win]) -> list[Chart]:
    """The kind that was won last comes first."""
    by_category: dict[str, list[Win]] = {win.category: [] for win in reversed(history)}
    for win in history:
        by_category[win.category].append(win)
    return [
        Chart(
            name=_named(Category.read(category)),
            summary=_trend([win.elapsed for win in wins]),
            bars=[
                Bar(
                    label=f"{_short(win.day)}: {duration(win.elapsed)}{', with help' * win.helped}",
                    value=win.elapsed,
                    hollow=win.helped,
                )
                for win in wins[-_TREND_WINS:]
            ],
        )
        for category, wins in by_category.items()
    ]


def _trend(times: Sequence[int]) -> str:
    count = min(_COMPARED, len(times) // 2)
    if not count:
        return f"One win, in {duration(times[0])}."
    # The lower median of each, to the second.
    parts = (times[-count:], times[-2 * count : -count])
    lately, before = (sorted(part)[(count - 1) // 2] // 1000 * 1000 for part in parts)
    change = "as before" if lately == before else f"{'down' if lately < before else 'up'} from {duration(before)}"
    return f"{counted(len(times), 'win')}. Lately {duration(lately)}, {change}."


def _short(day: date) -> str:
    return f"{day.day} {day:%b}"


def _named(category: Category) -> str:
    size, level, rules = category
    return f"{size}×{size} {level}" + (f" with {rules_name(rules)}" if rules else "")
