"""Text on its way into the queue, and the queue as a link."""

from collections.abc import Sequence
from typing import TypedDict

from pysky.errors import PuzzleError
from pysky.formats import links
from pysky.messages import Message, say
from pysky.play.queue import QueueEntry, entries_of
from pysky.puzzle import Puzzle
from pysky.reading.account import account_for
from pysky.work import Work


class QueueReading(TypedDict):
    entries: Sequence[QueueEntry]
    errors: Sequence[Message | str]  # why each thing that is unread could not be read


def read(text: str) -> Work[QueueReading]:
    account = yield from account_for(text)
    return {"entries": entries_of(account), "errors": [one.error.message for one in account.unread if one.error]}


def link(puzzles: list[Puzzle], mode: links.Mode) -> str:
    if not puzzles:
        raise PuzzleError(say("There is no puzzle in the queue."))
    return links.write_link(puzzles, is_queue=True, mode=mode)
