"""Best times and the daily streak, for the page."""

from datetime import date

from pysky.bridge.boards import View
from pysky.errors import PuzzleError
from pysky.logic import grade
from pysky.names import counted
from pysky.play.fields import Fields
from pysky.play.records import CATEGORIES, KINDS, UNGRADED, Records
from pysky.play.saves import MAX_TIME, load
from pysky.work import Work


def update(request: Fields) -> Work[View]:
    """The stored records, with `more` from an import and a `win` added where they are given."""
    records, today = Records(), request.day("today")
    for name in ("stored", "more"):
        if request.has(name):
            records.merge(request.fields(name))
    earned = (yield from _add_win(records, request.fields("win"), today)) if request.has("win") else ""
    times = [
        {"name": _named(category), **{kind: wins.best.get(category) for kind, wins in records.wins.items()}}
        for category in CATEGORIES
        if any(category in wins.best for wins in records.wins.values())
    ]
    return {
        "stored": records.stored(),
        "times": times,
        "streak": {kind: records.streak(today, helped=kind == "helped") for kind in KINDS},
        "wonToday": any(today in wins.days for wins in records.wins.values()),
        "earned": earned,
    }


def _add_win(records: Records, save: Fields, today: date) -> Work[str]:
    """Enters a won game, and says what it has earned."""
    game = yield from load(save)
    if not game.finished:
        raise PuzzleError("that game is not won")
    if save.flag("practice"):
        return "Practice sets no record."
    if game.revealed:
        return "The solver was asked for this puzzle’s answer, so it sets no record."
    wins, earned = records.wins["helped" if game.helped else "alone"], []
    if save.flag("repeat"):
        earned.append("A repeat sets no best time.")
    else:
        level = save.text("level") if save.has("level") else (yield from grade(game.puzzle)).level
        if wins.add_time(f"{game.size} {level or UNGRADED}", save.number("elapsed", 0, MAX_TIME)):
            earned.append("Your best time with help." if game.helped else "Your best time.")
    if save.has("daily"):
        wins.days.add(save.day("daily"))
        earned.append(f"Daily streak: {counted(records.streak(today, helped=game.helped), 'day')}.")
    return " ".join(earned)


def _named(category: str) -> str:
    size, level = category.split()
    return f"{size}×{size} {level}"
