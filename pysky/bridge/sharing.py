"""A result to share: its words, its link, and what its picture shows. It tells how each puzzle went, and no more."""

from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from pysky.formats import links, towers
from pysky.messages import Message, say, say_count
from pysky.names import duration
from pysky.play.daily import SLOTS, Daily, number_of
from pysky.play.daily_progress import SLOT_NAMES, DailyProgress, Standing, State
from pysky.play.records import UNGRADED, Category
from pysky.play.saves import Save

_SIGNS: dict[State, str] = {"new": "⬜", "begun": "🚧", "solved": "🏙️", "revealed": "👀"}


class District(TypedDict):
    """The page makes up a city from these, to stand for a puzzle."""

    seed: str
    size: int
    state: State


class SharedPuzzle(District):
    names: Sequence[Message]
    result: Message | str
    detail: Message | str


class Result(TypedDict):
    daily: int | None  # the day's number
    lines: Sequence[Message]
    fragment: str
    streak: Message | None
    puzzles: Sequence[SharedPuzzle]


def district_of(daily: Daily, progress: DailyProgress) -> District:
    return {"seed": daily.text, "size": progress.kind(daily).size, "state": progress.standing(daily).state}


def result_of_day(day: date, progress: DailyProgress) -> Result | None:
    """A day on which nothing is solved has none."""
    standings = {Daily(day, slot): progress.standing(Daily(day, slot)) for slot in SLOTS}
    if all(standing.state != "solved" for standing in standings.values()):
        return None
    lines, fragment, puzzles = [], f"#daily={day}", []
    for daily, standing in standings.items():
        name = SLOT_NAMES[daily.slot]
        lines.append(_line(name, standing))
        fragment += _linked_time(daily.slot, standing)
        puzzles.append(_pictured(district_of(daily, progress), standing, name, progress.kind(daily).short_name))
    has_streak = day >= progress.today and progress.streak() > 1
    if has_streak:
        lines.append(say_count("Streak: {count} day", "Streak: {count} days", progress.streak()))
    streak = progress.streak_name() if has_streak else None
    return {"daily": number_of(day), "lines": lines, "fragment": fragment, "streak": streak, "puzzles": puzzles}


def result_of_game(save: Save) -> Result:
    puzzle, is_repeat = save["puzzle"], save.get("repeat", False)
    name = Category(puzzle.size, save["level"] or UNGRADED, puzzle.rules).short_name
    standing = Standing("solved", save["elapsed"], save.get("helped", False))
    lines = [_line(name, standing)]
    pictured = _pictured({"seed": towers.write(puzzle), "size": puzzle.size, "state": "solved"}, standing, name)
    if is_repeat:
        pictured["detail"] = repeat = say("A repeat")
        lines.append(repeat)
    link = links.write_link([puzzle], mode=save["mode"], credit=save.get("credit"))
    fragment = link + _linked_time("time", standing._replace(helped=standing.helped or is_repeat))
    return {"daily": None, "lines": lines, "fragment": fragment, "streak": None, "puzzles": [pictured]}


def _line(name: Message, standing: Standing) -> Message:
    return say("{sign} {name}: {status}", sign=_SIGNS[standing.state], name=name, status=standing.says)


def _linked_time(field: str, standing: Standing) -> str:
    """A time in a link is its seconds, with an "h" after them if it had help."""
    if standing.elapsed is None:
        return ""
    return f"&{field}={standing.elapsed // 1000}{'h' if standing.helped else ''}"


def _pictured(district: District, standing: Standing, *names: Message) -> SharedPuzzle:
    untimed = say("Solved") if standing.state == "solved" else "–"
    result = untimed if standing.elapsed is None else duration(standing.elapsed)
    return {**district, "names": names, "result": result, "detail": say("With help") if standing.helped else ""}
