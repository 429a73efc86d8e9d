"""Puzzles as text: formats, links and the queue."""

from binascii import a2b_base64
from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from pysky import formats
from pysky.errors import PuzzleError
from pysky.formats import links, towers
from pysky.formats.credit import Credit
from pysky.formats.text import decode as decode_text
from pysky.play.queue import not_yet_queued, passed_over, read_queue, take_first
from pysky.puzzle import Puzzle, build_puzzle
from pysky.work import Work


class LinkView(TypedDict):
    mode: links.Mode
    first: Puzzle
    rest: Sequence[Puzzle]
    credit: Credit | None  # of the first


class QueueView(TypedDict):
    text: str
    count: int
    errors: Sequence[str]
    remarks: Sequence[str]


class QueueHead(TypedDict):
    puzzle: Puzzle | None
    rest: str
    skipped: Sequence[str]


class QueueLink(TypedDict):
    fragment: str
    errors: Sequence[str]  # why some lines are left out


def decode(base64: str) -> str:
    try:
        data = a2b_base64(base64)
    except ValueError:
        raise PuzzleError("the file could not be read") from None
    return decode_text(data)


def write(puzzle: Puzzle, heights: list[int] | None = None) -> str:
    """With `heights`, the position is written as a puzzle that has them as givens."""
    position = puzzle if heights is None else build_puzzle(puzzle.clues, heights, puzzle.rules)
    return formats.dumps(position, "towers" if puzzle.rules else "queue")


def read_link(fragment: str) -> LinkView:
    link = links.read_link(fragment)
    return {"mode": link.mode, "first": link.puzzles[0], "rest": link.puzzles[1:], "credit": link.credit}


def write_link(puzzle: Puzzle, mode: links.Mode, credit: Credit | None = None) -> str:
    return links.write_link([puzzle], mode=mode, credit=credit)


def inspect_queue(text: str) -> Work[QueueView]:
    reading = yield from read_queue(text)
    return {
        "text": text,
        "count": len(reading.puzzles),
        "errors": reading.errors,
        "remarks": passed_over(text, reading),
    }


def take_from_queue(text: str) -> Work[QueueHead]:
    puzzle, rest, skipped = yield from take_first(text)
    return {"puzzle": puzzle, "rest": rest, "skipped": skipped}


def sift_for_queue(more: str, text: str, known: list[str]) -> Work[QueueView]:
    puzzles = []
    for game_id in known:
        with suppress(PuzzleError):  # A damaged save is reported when it is opened.
            puzzles.append(towers.read(game_id))
    return (yield from inspect_queue((yield from not_yet_queued(more, text, puzzles))))


def link_queue(text: str, mode: links.Mode) -> Work[QueueLink]:
    reading = yield from read_queue(text)
    if not reading.puzzles:
        raise PuzzleError(reading.errors[0] if reading.errors else "There is no puzzle in the queue.")
    return {"fragment": links.write_link(reading.puzzles, is_queue=True, mode=mode), "errors": reading.errors}
