"""Text on its way into the queue, and the queue as a link."""

from collections.abc import Sequence
from typing import TypedDict

from pysky.bridge.pasting import Order
from pysky.errors import PuzzleError
from pysky.formats import links, towers
from pysky.messages import say
from pysky.play.queue import QueueEntry, entries_of
from pysky.reading.account import account_for
from pysky.rules import Rules
from pysky.work import Work


class QueueLink(TypedDict):
    fragment: str
    count: int  # of the puzzles that it holds, which are the first


def read(text: str, order: Order | None = None, rules: str | None = None) -> Work[Sequence[QueueEntry]]:
    return entries_of((yield from account_for(text, order, None if rules is None else Rules(rules))))


def link(puzzles: list[str], mode: links.Mode) -> QueueLink:
    """The puzzles come as Towers IDs, so that only those that fit in the link are read."""
    if not puzzles:
        raise PuzzleError(say("There is no puzzle in the queue."))
    first = [towers.read(game_id) for game_id in puzzles[: links.MAX_LINK_PUZZLES]]
    return {"fragment": links.write_link(first, is_queue=True, mode=mode), "count": len(first)}
