"""The text as a window that moves on. What an editor, a shell or a spreadsheet did to it is undone first."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pysky.formats.text import whole_lines

_AHEAD = 2**20  # characters that a pattern can always see
# Patterns stay strings until they are used, which spares most commands the time to compile them.
_compiled = lru_cache(re.compile)

_COLOUR = r"\x1b\[[0-9;]{0,40}m|\x1a"
# As spreadsheets and NumPy write a whole number: 3.0, 3E+00, 1.20E+01 or 3,00E+00.
_FLOAT = r"[0-9](?<![\w.+%/-].)(?:(?:\.[0-9]*+|,[0-9]{2,}+)?[eE]\+0?[0-2]|[0-9]{0,2}+\.0++)(?!\w|\.\w)"
# A spreadsheet may save a million empty rows. No grid needs more than the first twenty.
_EMPTY_ROWS = r"(\n(?:[ \t,;]*+\n){20})((?:[ \t,;]*+\n)++)"
# A byte of a Windows code page comes as \udc00 plus its value. Those here matter to a puzzle.
_LOOKALIKES = {
    '"': "“”„‟«»″\udc84\udc93\udc94\udcab\udcbb",
    "'": "‘’‚‛′\udc82\udc91\udc92",
    "-": "‐‑‒–—―−─━═\udc96\udc97",
    "|": "│┃║¦\udca6",
    ".": "·∙⋅□\udcb7",
    "*": "•\udc95",
    ",": "、",
    " ": "\udca0",
    **{letter: chr(0xDC00 + ord(letter)) for letter in "×ßäóöü"},
}


class Line(NamedTuple):
    """One line, or several that belong together. They count from 1, and sort in the order of the text."""

    number: int
    record: int  # the JSON object that it is in, counted from 1; or 0
    last: int
    text: str


class Source:
    def __init__(self, blocks: Iterable[str]) -> None:
        self._chunks = map(_plain, whole_lines(blocks))
        self._text, self._position, self._number = "", 0, 1

    def has_more(self) -> bool:
        while len(self._text) - self._position < _AHEAD and (chunk := next(self._chunks, "")):
            self._text, self._position = self._text[self._position :] + chunk, 0
        return self._position < len(self._text)

    def match(self, pattern: str) -> re.Match[str] | None:
        """Look at what is coming. Every line ends in a line feed."""
        return _compiled(pattern).match(self._text, self._position)

    def take(self, extent: int | str) -> Line:
        """Take so many characters, or what a pattern matches."""
        length = extent if isinstance(extent, int) else len(found[0]) if (found := self.match(extent)) else 1
        text, first = self._text[self._position : self._position + length], self._number
        self._position += length
        self._number += text.count("\n")
        return Line(first, 0, first + text.rstrip().count("\n"), text.removesuffix("\n"))


def _plain(text: str) -> str:
    if "\x1b" in text or "\x1a" in text:
        text = re.sub(_COLOUR, "", text)
    if not text.isascii() or "\f" in text or "\v" in text:
        text = text.translate({ord(character): _plain_character(character) for character in set(text) - {"\t", "\n"}})
    if ".0" in text or "E+" in text or "e+" in text:
        text = re.sub(_FLOAT, _whole_number, text)
    return re.sub(_EMPTY_ROWS, lambda rows: rows[1] + "\n" * rows[2].count("\n"), text)


def _plain_character(character: str) -> str:
    for plain, lookalikes in _LOOKALIKES.items():
        if character in lookalikes:
            return plain
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cf":  # marks with no width
        return ""
    if "\udc80" <= character <= "\udcff":
        return "\ufffd"
    if "\u2500" <= character <= "\u257f":  # the corners and joints of a drawn frame
        return "+"
    if "\uff01" <= character <= "\uff5e":  # the wide forms of ASCII
        return unicodedata.normalize("NFKC", character)
    return str(int(character)) if character.isdecimal() else character


def _whole_number(found: re.Match[str]) -> str:
    value = float(found[0].replace(",", "."))
    return str(int(value)) if value.is_integer() else found[0]
