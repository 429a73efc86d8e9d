"""A win: entering it in the records, and what is said of it."""

from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from pysky.errors import PuzzleError
from pysky.logic.grading import grade
from pysky.messages import Message, say, say_count
from pysky.names import duration
from pysky.play.daily import Daily
from pysky.play.daily_progress import DailyProgress, NextDaily
from pysky.play.records import UNGRADED, Category, Records, StoredRecords, Win
from pysky.play.saves import Patch, Save, Victory, patch_of
from pysky.play.streak import Moment, is_on_time
from pysky.work import Work


class Entered(TypedDict):
    stored: StoredRecords
    patch: Patch


class WinView(TypedDict):
    says: Sequence[Message]
    next: NextDaily | None  # after a daily puzzle


def enter(save: Save, stored: StoredRecords | None = None) -> Work[Entered]:
    """The records with the save's win in them. To enter a win again changes nothing."""
    records, win = Records.of(stored), _win_of(save).copy()
    if _counts(save, win):
        if not win["repeat"]:
            yield from _enter_time(records, save, win)
        if save["daily"] and "slot" in save:
            _enter_daily(records, Daily(save["daily"], save["slot"]), save.get("opened"), win)
    return {"stored": records.stored(), "patch": patch_of(save, {"win": {**win, "recorded": True}})}


def _win_of(save: Save) -> Victory:
    if "win" not in save:
        raise PuzzleError("that game is not won")
    return save["win"]


def _counts(save: Save, win: Victory) -> bool:
    return save["mode"] == "classic" and not save.get("practice") and not win["revealed"]


def _kind(win: Victory) -> str:
    return "helped" if win["helped"] else "alone"


def _enter_time(records: Records, save: Save, win: Victory) -> Work[None]:
    """It notes in the win what the time has earned. A time with help earns nothing."""
    puzzle, wins = save["puzzle"], records.wins[_kind(win)]
    graded = yield from grade(puzzle)
    category = Category(puzzle.size, save["level"] or graded.level or UNGRADED, puzzle.rules)
    entry = Win(
        win["day"], win["time"], category.text, win["elapsed"], win["helped"], round(100 * (graded.rating or 0))
    )
    best = wins.best.get(category)
    if not win["helped"] and (best is None or win["elapsed"] < best):
        win["earned"] = "first" if best is None else "best"
    if not win["helped"] and graded.rating and (usual := records.usual_time(entry)):
        win["usual"] = usual
    wins.add_time(category, win["elapsed"])
    records.add_history([entry])


def _enter_daily(records: Records, daily: Daily, opened: Moment | None, win: Victory) -> None:
    if daily not in records.solved():
        records.wins[_kind(win)].dailies[daily] = win["elapsed"]
    if opened and is_on_time(daily.day, opened, win):
        records.add_day(_kind(win), Moment(day=daily.day, offset=min(opened["offset"], win["offset"])))


def tell(save: Save, now: Moment, opened: list[object], stored: StoredRecords | None = None) -> WinView:
    """What is true of the win now, which may be days after it."""
    win, day = _win_of(save), save["daily"]
    says = _of_time(save, win)
    if not day:
        return {"says": says, "next": None}
    progress = DailyProgress(now, stored, opened)
    if _counts(save, win):
        says += _of_streak(day, save.get("opened"), win, progress)
    return {"says": says, "next": progress.next_after(day)}


def _of_time(save: Save, win: Victory) -> list[Message]:
    finished = say("Finished in {time}.", time=duration(win["elapsed"]))
    if save["mode"] == "proof":
        return [] if win["revealed"] else [finished]
    if win["revealed"]:
        return [say("The solver was asked for this puzzle’s answer, so it sets no record.")]
    if save.get("practice"):
        return [finished, say("Practice sets no record.")]
    if win["repeat"]:
        return [finished, say("A repeat sets no best time.")]
    match win.get("earned"):
        case "best":
            return [finished, say("Your best time.")]
        case "first":
            return [finished, say("Your first of this kind without help.")]
    return [finished]


def _of_streak(day: date, opened: Moment | None, win: Victory, progress: DailyProgress) -> list[Message]:
    if not (opened and is_on_time(day, opened, win)):
        return [say("It fills in the calendar, but not the streak.")]
    streak = progress.streak()
    says = [say_count("Daily streak: {count} day.", "Daily streak: {count} days.", streak)] if streak else []
    is_due = progress.pending or progress.today not in progress.records.days()
    return [*says, progress.streak_advice()] if streak and is_due else says
