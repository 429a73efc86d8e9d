"""Text as plain lines, without the characters that editors put in."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_UNUSUAL = re.compile(r"[^\t -~]")
_LOOKALIKES = {'"': "“”„‟«»″", "'": "‘’‚‛′", "-": "‐‑‒–—―−─━═", "|": "│┃║¦", ".": "·∙⋅□", ",": "、", "*": "•"}


class TextLine(NamedTuple):
    number: int
    text: str


def plain_lines(text: str) -> Iterator[TextLine]:
    """Lines end at CR LF, LF or CR, and nowhere else."""
    for number, match in enumerate(_LINE.finditer(text), 1):
        line = match[1]
        if _UNUSUAL.search(line):
            line = _UNUSUAL.sub(lambda found: _plain(found[0]), _COLOUR.sub("", line))
        yield TextLine(number, line)


@lru_cache(maxsize=1024)
def _plain(character: str) -> str:
    for plain, lookalikes in _LOOKALIKES.items():
        if character in lookalikes:
            return plain
    if character.isspace():
        return " "
    if character.isdecimal():
        return str(int(character))
    if character == "\x1a" or unicodedata.category(character) == "Cf":  # DOS's end mark; marks with no width
        return ""
    if "\u2500" <= character <= "\u257f":  # the corners and joints of a drawn frame
        return "+"
    if "\uff01" <= character <= "\uff5e":  # full-width ASCII
        return unicodedata.normalize("NFKC", character)
    return character


class Lookahead(Generic[T]):
    """An iterator that shows what is coming."""

    def __init__(self, items: Iterator[T]) -> None:
        self._items = items
        self._held: list[T] = []

    def peek(self, count: int = 1) -> list[T]:
        """The next `count` items, or as many as are left."""
        while len(self._held) < count and (item := next(self._items, None)) is not None:
            self._held.append(item)
        return self._held[:count]

    def drop(self, count: int = 1) -> None:
        del self._held[:count]
