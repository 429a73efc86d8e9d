"""The queue of puzzles to play next. Text is read once, on entry, so that no later reader can change a puzzle."""

from typing import NotRequired, TypedDict

from pysky.formats.credit import Credit
from pysky.puzzle import Puzzle
from pysky.reading.account import Account


class QueueEntry(TypedDict):
    """A puzzle; or else the player's own text, which is a remark unless it is `unread` and so waits to be mended."""

    puzzle: NotRequired[Puzzle]
    credit: NotRequired[Credit]
    text: NotRequired[str]
    unread: NotRequired[bool]


def entries_of(account: Account) -> list[QueueEntry]:
    """All that a text held, in its order."""
    by_line: list[tuple[int, QueueEntry]] = []
    for finding in account.findings:
        if puzzle := finding.puzzle:
            credit = finding.credit
            by_line.append((finding.line, {"puzzle": puzzle, "credit": credit} if credit else {"puzzle": puzzle}))
    # Several errors may share their lines.
    for line, text in {(passage.line, passage.text): None for passage in account.unread}:
        by_line.append((line, {"text": text, "unread": True}))
    by_line += [(remark.line, {"text": remark.text}) for remark in account.remarks]
    return [entry for _, entry in sorted(by_line, key=lambda pair: pair[0])]
