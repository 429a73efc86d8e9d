"""Text as plain lines, without the characters that editors put in or the dress that spreadsheets give a number."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, takewhile, tee
from typing import NamedTuple, TypeVar

from pysky.errors import ParseError
from pysky.reading.signs import SIGN

T = TypeVar("T")

MAX_LINE = 200_000
# How many characters are read on each side of a sign of a puzzle, and at each end of the text.
MARGIN = 10_000
# So much text that looks like puzzles, with none in it, is the wrong file, and reading on would take minutes.
MAX_BARREN_LINES, MAX_BARREN_CHARACTERS = 20_000, 500_000

_COMMENT = re.compile(r"(?<= )#(?![0-9])|#\s|(?<=[\s,;])//|/\*")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
# As spreadsheets and NumPy write a whole number: 3.0, 3E+00, 1.20E+01 or 3,00E+00.
_FLOAT = re.compile(r"[0-9](?<![\w.+%-].)(?:(?:\.[0-9]*+|,[0-9]{2,}+)?[eE]\+0?[0-2]|[0-9]{0,2}+\.0++)(?!\w|\.\w)")
_LOOKALIKES = {'"': "“”„‟«»″", "'": "‘’‚‛′", "-": "‐‑‒–—―−─━═", "|": "│┃║¦", ".": "·∙⋅□", ",": "、", "*": "•"}


class TextLine(NamedTuple):
    number: int
    text: str


def plain_lines(text: str) -> Iterator[TextLine]:
    """Lines end at CR LF, LF or CR, and nowhere else. Those far from any sign of a puzzle are left out."""
    text = _COLOUR.sub("", text).replace("\r\n", "\n").replace("\r", "\n") + "\n"
    text = text.translate({ord(character): _plain(character) for character in set(text) - {"\t", "\n"}})
    text = _FLOAT.sub(_whole, text)
    number, start, reach = 0, 0, MARGIN
    while start < len(text):
        if start > reach:
            sign = re.compile(SIGN).search(text, start - MARGIN)
            place = max(sign.start() if sign else len(text), start)
            resume = text.rfind("\n", start, max(place - MARGIN, 0)) + 1 or start
            number, start, reach = number + text.count("\n", start, resume), resume, place + MARGIN
        end = text.index("\n", start)
        number += 1
        yield TextLine(number, text[start:end])
        start = end + 1


def split_comment(text: str) -> tuple[str, str]:
    found = _COMMENT.search(text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def _whole(found: re.Match[str]) -> str:
    value = float(found[0].replace(",", "."))
    return str(int(value)) if value.is_integer() else found[0]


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


class Lines(Lookahead[TextLine]):
    """The lines that are still to be read. Too many with no puzzle among them raise ParseError."""

    def __init__(self, lines: Iterator[TextLine]) -> None:
        super().__init__(map(self._counted, lines))
        self.renew_patience()

    def renew_patience(self) -> None:
        self._lines = self._characters = 0

    def _counted(self, line: TextLine) -> TextLine:
        if self._lines > MAX_BARREN_LINES or self._characters > MAX_BARREN_CHARACTERS:
            amount = f"{MAX_BARREN_LINES:,} lines or {MAX_BARREN_CHARACTERS:,} characters"
            raise ParseError(f"next to no puzzle stands in the last {amount}", line.number)
        self._lines += bool(line.text.strip())
        self._characters += min(len(line.text) + 1, MAX_LINE)
        return line

    def skip_to(self, last: int) -> None:
        """Use up the lines to the one with that number."""
        self.drop(sum(1 for _ in takewhile(lambda line: line.number <= last, self.ahead())))
