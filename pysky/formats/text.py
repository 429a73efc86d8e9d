"""From bytes to plain lines: encodings, line ends, and the characters that editors put in."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from pysky.errors import ParseError, shown

T = TypeVar("T")

MAX_TEXT = 10 * 2**20

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY_STARTS = (b"%PDF-", b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_UNUSUAL = re.compile(r"[^\t -~]")
_LOOKALIKES = {'"': "“”„‟«»″", "'": "‘’‚‛′", "-": "‐‑‒–—―−─━═", "|": "│┃║¦", ".": "·∙⋅□", ",": "、", "*": "•"}


class Line(NamedTuple):
    number: int
    text: str


def decode(data: bytes) -> str:
    """The text of a file: UTF-8, UTF-16, UTF-32 or a Windows code page."""
    _check_length(len(data))
    if data.startswith(b"{\\rtf"):
        raise ParseError("this is rich text (RTF): save it as plain text")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        # The code pages agree on all that a puzzle is made of, curly quotes included; only a title can come out wrong.
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.rstrip("\0")
    if data.startswith(_BINARY_STARTS) or _CONTROL.search(text):
        raise ParseError("this is a binary file, not text: save the puzzle as plain text or CSV")
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows as a zero in every other byte.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if abs(even - odd) * 4 > len(data[:400]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def checked_text(text: object) -> str:
    if not isinstance(text, str):
        raise ParseError(f"expected text, not {shown(text)}")
    _check_length(len(text))
    return text


def _check_length(length: int) -> None:
    if length > MAX_TEXT:
        raise ParseError(f"the text is too large: the limit is {MAX_TEXT >> 20} MB")


def plain_lines(text: str) -> Iterator[Line]:
    """Lines end at CR LF, LF or CR, and nowhere else."""
    for number, match in enumerate(_LINE.finditer(text), 1):
        line = match[1]
        if _UNUSUAL.search(line):
            line = _UNUSUAL.sub(lambda found: _plain(found[0]), _COLOUR.sub("", line))
        yield Line(number, line)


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


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def number(word: str) -> int:
    """A clue, a height or a size. Whether it fits the puzzle is for Puzzle to say."""
    if not is_number(word):
        raise ParseError(f"{shown(word)} is not a clue or a height")
    if len(word) > 12:
        raise ParseError(f"the number {shown(word)} is far too large")
    return int(word)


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
