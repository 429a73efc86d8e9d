"""Adding items from elsewhere to those that the page stores: from an export file, or from an earlier release's storage.

Items travel as the text that is stored under each key. None is destroyed: one that cannot be read is set aside.
"""

import json
from binascii import crc32
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, TypedDict

from pysky.bridge.items import joined
from pysky.errors import PuzzleError
from pysky.messages import Message, say, say_count
from pysky.play import migration
from pysky.play.saves import FORMAT, Save, load
from pysky.play.streak import Moment
from pysky.shapes import as_json, read_fields
from pysky.work import Progress, Work, quietly

_MAX_CAUSES = 3


class Export(TypedDict):
    app: Literal["pysky"]
    version: int
    items: dict[str, object]


class Addition(TypedDict):
    changes: Mapping[str, str]  # the text to store under each key
    says: Sequence[Message]


def import_file(text: str, items: dict[str, str], now: Moment) -> Work[Addition]:
    export = _read_export(text)
    store, older = _Store(items), now if export["version"] < FORMAT else None
    for done, (key, item) in enumerate(export["items"].items()):
        yield Progress(done, len(export["items"]))
        yield from store.add(key, item if isinstance(item, str) else json.dumps(item), older)
    added = store.added
    known = len(export["items"]) - added - len(store.causes)
    imported = say_count("Imported {count} item.", "Imported {count} items.", added)
    says = [imported if added else say("Nothing new was imported.")]
    if known:
        says.append(say_count("{count} item was here already.", "{count} items were here already.", known))
    if store.causes:
        says.append(say_count("{count} item was set aside.", "{count} items were set aside.", len(store.causes)))
    causes = list({str(cause): cause for cause in store.causes}.values())
    return {"changes": store.changes(), "says": says + causes[:_MAX_CAUSES]}


def migrate(own: dict[str, str], shared: dict[str, str], items: dict[str, str], now: Moment) -> Work[Addition]:
    """`own` is what format 2 stored, and `shared` what format 1 did. It says something only of what it set aside."""
    store = _Store(items)
    for key, text in migration.lasting_items(own, shared):
        newer_settings = store.texts.get("settings")
        yield from store.add(key, text, now)
        if key == "settings" and newer_settings:
            yield from store.add(key, newer_settings)
    if left_open := migration.left_open(own, shared):
        store.texts["cache:open"] = json.dumps(left_open)
    aside = [say("Some saved data could not be opened."), say("It is set aside untouched, under Saved games.")]
    return {"changes": store.changes(), "says": aside if store.causes else []}


def _read_export(text: str) -> Export:
    try:
        export: Export = read_fields(Export, json.loads(text), "an export")
    except (ValueError, RecursionError, PuzzleError):
        raise PuzzleError(say("Nothing was imported: that file is damaged, or not pysky’s export.")) from None
    if export["version"] > FORMAT:
        raise PuzzleError(say("Nothing was imported: that file is from a newer version of pysky."))
    return export


class _Store:
    """The page's items, as they will be once the others are added."""

    def __init__(self, items: Mapping[str, str]) -> None:
        self._before, self.texts = items, dict(items)
        # How many items brought something new, and why each of those that were set aside was.
        self.added = 0
        self.causes: list[Message] = []
        self._aside = {text for key, text in items.items() if key.startswith("aside:")}
        self._games = {key: save for key, text in items.items() if key.startswith("game:") and (save := _save(text))}
        self._playing = [save["puzzle"] for save in self._games.values() if not save.get("finished")]

    def changes(self) -> dict[str, str]:
        return {key: text for key, text in self.texts.items() if text != self._before.get(key)}

    def add(self, key: str, text: str, older: Moment | None = None) -> Work[None]:
        """An item of an earlier format comes with the present moment, which its migration needs."""
        if key.startswith("aside:"):
            self.added += self._set_aside(key.split(":", 2)[-1], text)
            return
        try:
            migrated = _text((yield from quietly(migration.migrated(key, text, older["offset"])))) if older else text
            if key.startswith("game:"):
                is_new = yield from self._add_game(key, json.loads(migrated))
            else:
                is_new = self._add_other(key, json.loads(migrated))
            self.added += is_new
        except (PuzzleError, ValueError, LookupError, RecursionError) as error:
            cause = error.message if isinstance(error, PuzzleError) else None
            self.causes.append(cause if isinstance(cause, Message) else say("It is damaged."))
            self._set_aside(key, text)

    def _add_other(self, key: str, more: object) -> bool:
        here = json.loads(self.texts.get(key, "null"))
        text = _text(joined(key, more, here, self._playing))
        is_new: bool = json.loads(text) != here
        if is_new:
            self.texts[key] = text
        return is_new

    def _add_game(self, key: str, save: dict[str, Any]) -> Work[bool]:
        """A game that went another way here is kept beside it."""
        yield from load(read_fields(Save, save, "a save"))
        text, here = _text(save), self._games.get(key)
        if key in self.texts and not (here and _continues(save, here) and not _continues(here, save)):
            if any(_continues(other, save) for other in self._games.values()):
                return False
            key = f"game:{_checksum(text)}"
        self.texts[key], self._games[key] = text, save
        return True

    def _set_aside(self, key: str, text: str) -> bool:
        if is_new := text not in self._aside:
            self.texts[f"aside:{_checksum(text)}:{key}"] = text
            self._aside.add(text)
        return is_new


def _save(text: str) -> dict[str, Any] | None:
    """A game that is damaged here is reported where it is opened."""
    with suppress(ValueError, PuzzleError):
        save: dict[str, Any] = json.loads(text)
        read_fields(Save, save, "a save")
        return save
    return None


def _continues(later: Mapping[str, Any], earlier: Mapping[str, Any]) -> bool:
    """Whether `later` holds every move that `earlier` does. A log only ever grows."""
    is_same_puzzle = (later["mode"], later["puzzle"]) == (earlier["mode"], earlier["puzzle"])
    return is_same_puzzle and later["moves"][: len(earlier["moves"])] == earlier["moves"]


def _text(item: object) -> str:
    return json.dumps(item, default=as_json, separators=(",", ":"))


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):x}"
