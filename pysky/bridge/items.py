"""The kinds of item that the page stores (docs/saves.md), and how one from elsewhere joins the one that is here.

A rule's annotations say what a whole item looks like. To add an item a second time changes nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TypedDict

from pysky.errors import PuzzleError
from pysky.formats.credit import Credit
from pysky.learn.skills import Trial, merged
from pysky.messages import say
from pysky.play.records import Records, StoredRecords
from pysky.shapes import read_fields

MAX_QUEUE = 10_000


class QueueLine(TypedDict, total=False):
    """An entry of the queue whose puzzle stays text, since to read thousands of them would take seconds."""

    puzzle: str
    credit: Credit
    text: str
    unread: bool


class KeptDaily(TypedDict):
    daily: str
    slot: str
    puzzle: str
    level: str | None


class SeenPuzzles(TypedDict):
    helped: list[str]
    revealed: list[str]
    finished: list[str]


class Learning(TypedDict):
    done: list[str]
    attempts: dict[str, object]  # by the lesson and the task, as in "scan 2"


class StoredDraft(TypedDict):
    puzzle: str
    past: list[str]
    future: list[str]


def joined(key: str, more: object, here: object = None, playing: Sequence[str] = ()) -> object:
    """The item under this key, with `more` added. `playing` has the puzzles of the unfinished games."""
    if key not in _RULES:
        raise PuzzleError(say("This version of pysky does not know it."))
    rule = _RULES[key]
    return rule(**read_fields(rule, {"more": more, "here": here, "playing": list(playing)}, key))


def _queue(more: list[QueueLine], playing: list[str], here: list[QueueLine] | None = None) -> list[QueueLine]:
    """What is new goes in ahead of the entry that followed it, so that a remark stays with its puzzles."""
    own = dict(_named(here or []))
    ahead_of: dict[object, list[QueueLine]] = {}
    new: list[QueueLine] = []
    for name, entry in _named(more):
        if name in own:
            ahead_of[name], new = new, []
        elif entry.get("puzzle") not in playing:
            new.append(entry)
    entries = [one for name, entry in own.items() for one in (*ahead_of.get(name, ()), entry)] + new
    if sum("puzzle" in entry for entry in entries) > MAX_QUEUE:
        raise PuzzleError(say("There are too many puzzles: the limit is {limit}.", limit=MAX_QUEUE))
    return entries


def _named(entries: list[QueueLine]) -> Iterator[tuple[object, QueueLine]]:
    """Each entry with a name that tells it from the others, even from those that say the same."""
    met = Counter[object]()
    for entry in entries:
        content = entry["puzzle"] if "puzzle" in entry else entry["text"]
        met[content] += 1
        yield (content, met[content]), entry


def _records(more: StoredRecords, here: StoredRecords | None = None) -> StoredRecords:
    return Records.of(here).merge(more).stored()


def _dailies(more: list[KeptDaily], here: list[KeptDaily] | None = None) -> list[KeptDaily]:
    """A daily that has its puzzle keeps it."""
    own = here or []
    known = {(one["daily"], one["slot"]) for one in own}
    return [one for one in more if (one["daily"], one["slot"]) not in known] + own


def _seen(more: SeenPuzzles, here: SeenPuzzles | None = None) -> SeenPuzzles:
    own = here or more
    return {
        "helped": _union(own["helped"], more["helped"]),
        "revealed": _union(own["revealed"], more["revealed"]),
        "finished": _union(own["finished"], more["finished"]),
    }


def _learning(more: Learning, here: Learning | None = None) -> Learning:
    """A lesson that is begun here stays as it stands."""
    own = here or more
    begun = {name.partition(" ")[0] for name in own["attempts"]}
    others = {name: attempt for name, attempt in more["attempts"].items() if name.partition(" ")[0] not in begun}
    return {"done": _union(own["done"], more["done"]), "attempts": others | own["attempts"]}


def _union(first: list[str], second: list[str]) -> list[str]:
    return list(dict.fromkeys(first + second))


def _skills(more: list[Trial], here: list[Trial] | None = None) -> list[Trial]:
    return merged([*(here or []), *more])


def _practice(more: dict[str, object], here: dict[str, object] | None = None) -> object:
    """A run that is under way goes on."""
    return here or more


def _draft(more: StoredDraft, here: StoredDraft | None = None) -> StoredDraft:
    """Undo brings back the draft that was here."""
    # The Workshop's modules load slowly, and the other items have no need of them.
    from pysky.workshop.draft import read_draft

    read_draft(more["puzzle"])
    if not here or here["puzzle"] == more["puzzle"]:
        return here or more
    return {"puzzle": more["puzzle"], "past": [*here["past"], here["puzzle"]], "future": []}


def _settings(more: dict[str, object], here: dict[str, object] | None = None) -> object:
    return (here or {}) | more


def _printing(more: dict[str, object], here: dict[str, object] | None = None) -> object:
    """A pack that is here may be on paper already, and so stays with the choices that printed it."""
    return here if here and here.get("pack") else _settings(more, here)


_RULES: dict[str, Callable[..., object]] = {
    "queue": _queue,
    "records": _records,
    "dailies": _dailies,
    "seen": _seen,
    "learning": _learning,
    "skills": _skills,
    "practice": _practice,
    "draft": _draft,
    "brought": _draft,
    "settings": _settings,
    "printing": _printing,
}
