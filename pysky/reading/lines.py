"""Text as plain lines, without the characters that editors put in."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile, tee
from typing import NamedTuple, TypeVar

T = TypeVar("T")

# More than a grid with no clues has, above its last row.
_ENOUGH_EMPTIES = 40
_GAP = re.compile(r"[\s,;]*\n")
_COMMENT = re.compile(r"(?<= )#(?![0-9])|#\s|(?<=[\s,;])//|/\*")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_UNUSUAL = re.compile(r"[^\t -~]")
_LOOKALIKES = {'"': "“”„‟«»″", "'": "‘’‚‛′", "-": "‐‑‒–—―−─━═", "|": "│┃║¦", ".": "·∙⋅□", ",": "、", "*": "•"}


class TextLine(NamedTuple):
    number: int
    text: str


def plain_lines(text: str) -> Iterator[TextLine]:
    """Lines end at CR LF, LF or CR, and nowhere else. Of a long run of empty ones, only the first are given."""
    text = text.replace("\r\n", "\n").replace("\r", "\n") + "\n"
    number = start = empties = 0
    while start < len(text):
        end = text.index("\n", start)
        line, number, start = text[start:end], number + 1, end + 1
        if _UNUSUAL.search(line):
            line = _UNUSUAL.sub(lambda found: _plain(found[0]), _COLOUR.sub("", line))
        yield TextLine(number, line)
        empties = 0 if line.strip(" \t,;") else empties + 1
        if empties >= _ENOUGH_EMPTIES and (gap := _GAP.match(text, start)):
            number, start = number + gap[0].count("\n"), gap.end()


def split_comment(text: str) -> tuple[str, str]:
    found = _COMMENT.search(text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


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


class Lookahead(Iterator[T]):
    """An iterator that shows what is coming."""

    def __init__(self, items: Iterator[T]) -> None:
        [self._items] = tee(items, 1)

    def __next__(self) -> T:
        return next(self._items)

    def ahead(self) -> Iterator[T]:
        """All that is coming, fetched as it is asked for."""
        return tee(self._items)[1]

    def peek(self, count: int = 1) -> list[T]:
        """The next `count` items, or as many as are left."""
        return list(islice(self.ahead(), count))

    def drop(self, count: int = 1) -> None:
        next(islice(self._items, count, count), None)


def skip_to(last: int, lines: Lookahead[TextLine]) -> None:
    """Use up the lines to the one with that number."""
    lines.drop(sum(1 for _ in takewhile(lambda line: line.number <= last, lines.ahead())))
