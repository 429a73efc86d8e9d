"""The one place that knows save formats 1 and 2. It turns an item of either into one of format 3 (docs/saves.md).

Each older item says its own `version`. An item of format 3 has none.
"""

import json
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from typing import Any

from pysky.errors import PuzzleError
from pysky.messages import say
from pysky.play.classic import ClassicGame, ClassicPosition
from pysky.play.content import read_change
from pysky.play.daily import Slot, number_of
from pysky.play.queue import QueueEntry, entries_of
from pysky.play.records import KINDS
from pysky.play.saves import Log
from pysky.reading.account import account_for
from pysky.shapes import read_fields
from pysky.work import Work, quietly

# Format 1 had one daily puzzle a day. From Monday, this is the slot of its level.
_SLOTS: tuple[Slot, ...] = ("quick", "steady", "steady", "tough", "tough", "tough", "tough")


def lasting_items(own: Mapping[str, str], shared: Mapping[str, str]) -> list[tuple[str, str]]:
    """The keys and texts that are worth keeping, of those that format 2 and format 1 had in storage.

    Under `left:`, format 2 noted the length of each item of format 1 that it had replaced.
    """
    items = list(own.items())
    for key, text in shared.items():
        length = len(text.encode("utf-16-le", "surrogatepass")) // 2  # as JavaScript counts it
        if not own.get(f"left:{key}", "").startswith(f"{length} "):
            items.append((key, text))
    return [(key, text) for key, text in items if not key.startswith(("view:", "place:", "left:"))]


def left_open(own: Mapping[str, str], shared: Mapping[str, str]) -> str | None:
    """The id of the game that was last on screen."""
    stored = {**shared, **own}
    tab = stored.get("place:tab")
    return stored.get(f"place:{tab}") if tab in ("classic", "proof") else None


def migrated(key: str, text: str, offset: int) -> Work[object]:
    """The item that was stored under this key, in format 3. `offset` is the player's, from UTC in minutes."""
    try:
        item = json.loads(text)
        if (version := item.pop("version")) not in (1, 2):
            raise PuzzleError(say("It is from a newer version of pysky.") if version > 2 else say("It is damaged."))
        if key.startswith("game:"):
            return (yield from _game(_game_of_format_2(item) if version == 1 else item, offset))
        if key == "queue":
            return (yield from _queue(item["text"]))
        return _other(key, item)
    except PuzzleError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError, RecursionError):
        raise PuzzleError(say("It is damaged.")) from None


def _slot(day: str) -> Slot:
    return _SLOTS[date.fromisoformat(day).weekday()]


def _other(key: str, item: dict[str, Any]) -> object:
    match key:
        case "records":
            for wins in (item[kind] for kind in KINDS):
                wins.setdefault("dailies", {f"{day} {_slot(day)}": None for day in wins["days"]})
        case "dailies":
            return [{**one, "slot": one.get("slot") or _slot(one["daily"])} for one in item["opened"]]
        case "learning":
            item["attempts"] = {f"{one['lesson']} {one['task']}": one for one in item["attempts"].values()}
        case "settings":
            item.pop("plain", None)
    return item


def _queue(text: str) -> Work[list[QueueEntry]]:
    if not isinstance(text, str):
        raise TypeError
    try:
        return entries_of((yield from quietly(account_for(text, is_queue=True))))
    except PuzzleError:
        return [{"text": text, "unread": True}]


def _game_of_format_2(save: dict[str, Any]) -> dict[str, Any]:
    moves, practice = save["moves"], save.get("practice")
    return save | {
        # A practice position was the log's first move, unless it was the empty board.
        "preset": int(bool(practice and moves and moves[0].startswith("set ") and moves[0].count(" ") > 1)),
        # Where a puzzle came from was not stored, so an untouched one is kept.
        "series": not moves and not save.get("daily") and not practice,
        # A win went into the records at once.
        "praise": save.get("finished"),
    }


def _game(save: dict[str, Any], offset: int) -> Work[object]:
    is_recorded = bool(save.pop("praise", None))
    if day := save.get("daily"):
        save["slot"] = save.get("slot") or _slot(day)
        save["number"] = number_of(date.fromisoformat(day))
        # Format 1 opened a daily puzzle only on its date.
        save["opened"] = save.get("opened") or {"day": day, "offset": offset}
    if save["moves"] and (is_recorded or save.get("finished")):
        won = datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=save["updated"], minutes=offset)
        clock = {"day": won.date(), "offset": offset, "time": save["updated"], "elapsed": save["elapsed"]}
        facts = {name: bool(save.get(name)) for name in ("helped", "revealed", "repeat")}
        save["win"] = {**clock, **facts, "recorded": is_recorded}
    if save["mode"] == "classic":
        game = yield from _classic(read_fields(Log, save, "a save"))
        save |= {"moves": game.moves, "preset": game.preset}
    return {"level": None, "daily": None, **save}


def _classic(log: Log) -> Work[ClassicGame]:
    """Each older move becomes one move, so that every time and every undo keeps its place."""
    moves, preset = log["moves"], log.get("preset", 0)
    game = ClassicGame(log["puzzle"], 0 if _undoes_first(moves) else preset)
    start = givens = game.position
    for number, move in enumerate(moves, 1):
        match move.split(" "):
            case ["tick", clue]:
                move = f"{'unticked' if int(clue) in game.position.ticks else 'ticked'} {clue}"
            case ["restart"]:
                move = _return_to(givens, game)
            case ["reset"]:
                move = _return_to(start, game)
            case ["set", *changes] if number > preset:
                move = " ".join(["set", *(_change(change, game) for change in changes)])
        game.record(move)
        if number == preset:
            start = game.position
        yield None
    return game


def _undoes_first(moves: list[str]) -> bool:
    """Format 1 let the player undo a practice position, which makes it a move like any other."""
    depth = 0
    for move in moves:
        depth += -1 if move == "undo" else 1
        if not depth:
            return True
    return False


def _return_to(position: ClassicPosition, game: ClassicGame) -> str:
    if position is game.start:
        return "reset"
    return " ".join(["set", *(f"{cell}={content.text}" for cell, content in enumerate(position.contents))])


def _change(change: str, game: ClassicGame) -> str:
    """Marks did not say whether they were jotted. Those that began with a single mark were, or may have been."""
    cell, after = read_change(change, game.layout)
    before = game.position.contents[cell]
    had, has = before.marks | before.hidden, after.marks | after.hidden
    is_whole_list = (has & ~had).bit_count() > 1
    jotted = bool(has) and not is_whole_list and (before.jotted or not had)
    return f"{cell}={after._replace(jotted=jotted).text}"
