"""Best times and the daily streak, for the page."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypedDict

from pysky.errors import PuzzleError
from pysky.logic import grade
from pysky.names import counted, rules_name
from pysky.play.records import KINDS, UNGRADED, Category, Records, StoredRecords
from pysky.play.saves import Save, load
from pysky.work import Work


class BestTimes(TypedDict):
    name: str
    alone: int | None
    helped: int | None


class RecordsView(TypedDict):
    stored: StoredRecords
    times: Sequence[BestTimes]
    streak: Mapping[str, int]
    wonToday: bool
    earned: str


def update(
    today: date, stored: StoredRecords | None = None, more: StoredRecords | None = None, win: Save | None = None
) -> Work[RecordsView]:
    """The stored records, with `more` from an import and a `win` added where they are given."""
    records = Records()
    for part in filter(None, (stored, more)):
        records.merge(part)
    earned = (yield from _add_win(records, win, today)) if win else ""
    alone, helped = (records.wins[kind].best for kind in KINDS)
    times = [
        BestTimes(name=_named(category), alone=alone.get(category), helped=helped.get(category))
        for category in sorted({*alone, *helped}, key=lambda category: category.place)
    ]
    return {
        "stored": records.stored(),
        "times": times,
        "streak": {kind: records.streak(today, helped=kind == "helped") for kind in KINDS},
        "wonToday": any(today in wins.days for wins in records.wins.values()),
        "earned": earned,
    }


def _add_win(records: Records, save: Save, today: date) -> Work[str]:
    """Enters a won game, and says what it has earned."""
    game = yield from load(save)
    if not game.finished:
        raise PuzzleError("that game is not won")
    if save.get("practice"):
        return "Practice sets no record."
    if game.revealed:
        return "The solver was asked for this puzzle’s answer, so it sets no record."
    wins, earned = records.wins["helped" if game.helped else "alone"], []
    if save.get("repeat"):
        earned.append("A repeat sets no best time.")
    else:
        level = save["level"] or (yield from grade(game.puzzle)).level
        if wins.add_time(Category(game.size, level or UNGRADED, game.puzzle.rules), save["elapsed"]):
            earned.append("Your best time with help." if game.helped else "Your best time.")
    if save["daily"]:
        wins.days.add(save["daily"])
        earned.append(f"Daily streak: {counted(records.streak(today, helped=game.helped), 'day')}.")
    return " ".join(earned)


def _named(category: Category) -> str:
    size, level, rules = category
    return f"{size}×{size} {level}" + (f" with {rules_name(rules)}" if rules else "")
