"""A puzzle's title and author. They travel beside the puzzle, are no part of it, and are only ever text."""

import re
from typing import TypedDict, cast

from pysky.errors import PuzzleError
from pysky.messages import say

MAX_CREDIT_LENGTH = 80
# Control codes, and what neither UTF-8 nor XML can hold.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"


class Credit(TypedDict, total=False):
    title: str
    author: str


def checked_credit(title: str = "", author: str = "") -> Credit:
    """Each on one line, and left out where it is empty."""
    fields = {"title": _one_line(title), "author": _one_line(author)}
    return cast(Credit, {name: text for name, text in fields.items() if text})


def _one_line(text: str) -> str:
    if len(text := text.strip()) > MAX_CREDIT_LENGTH:
        raise PuzzleError(say("A title or an author may have up to {limit} characters.", limit=MAX_CREDIT_LENGTH))
    return re.sub(_UNPRINTABLE, " ", text).strip()
