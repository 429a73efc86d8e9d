"""What all formats are made of: text of a bounded length, and numbers."""

import json
import re
from codecs import BOM_UTF8
from functools import lru_cache

from pysky.errors import ParseError, shown

MAX_TEXT = 10 * 2**20

_BINARY_STARTS = (b"%PDF-", b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: bytes) -> str:
    """The text of a file: UTF-8, UTF-16, UTF-32 or a Windows code page."""
    _check_length(len(data))
    if data.startswith(b"{\\rtf"):
        raise ParseError("this is rich text (RTF): save it as plain text")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # The code pages agree on all that a puzzle is made of, curly quotes included; only a title can come out wrong.
        text = data.removeprefix(BOM_UTF8).decode("cp1252", errors="replace")
    text = text.rstrip("\0")
    if data.startswith(_BINARY_STARTS) or _CONTROL.search(text):
        raise ParseError("this is a binary file, not text: save the puzzle as plain text or CSV")
    return text


def checked_text(text: object) -> str:
    if not isinstance(text, str):
        raise ParseError(f"expected text, not {shown(text)}")
    _check_length(len(text))
    return text


def _check_length(length: int) -> None:
    if length > MAX_TEXT:
        raise ParseError(f"the text is too large: the limit is {MAX_TEXT >> 20} MB")


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


@lru_cache(maxsize=256)
def number(word: str) -> int:
    """A clue, a height or a size. Whether it fits the puzzle is for Puzzle to say."""
    if not is_number(word):
        raise ParseError(f"{shown(word)} is not a clue or a height")
    if len(word) > 12:
        raise ParseError(f"the number {shown(word)} is far too large")
    return int(word)
