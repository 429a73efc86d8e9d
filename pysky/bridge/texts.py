"""Puzzles as text: formats and links."""

from binascii import a2b_base64
from collections.abc import Sequence
from typing import TypedDict

from pysky import formats
from pysky.errors import PuzzleError
from pysky.formats import links
from pysky.formats.credit import Credit
from pysky.formats.text import decode as decode_text
from pysky.messages import say
from pysky.puzzle import Puzzle, build_puzzle


class LinkView(TypedDict):
    mode: links.Mode
    first: Puzzle
    rest: Sequence[Puzzle]
    credit: Credit | None  # of them all


def decode(base64: str) -> str:
    try:
        data = a2b_base64(base64)
    except ValueError:
        raise PuzzleError(say("The file could not be read.")) from None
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
