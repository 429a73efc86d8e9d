"""Joins up a Towers ID or a puzz.link address broken over lines. Its first part alone may be another puzzle."""

import re
from itertools import pairwise

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats import puzzlink, towers
from pysky.formats.text import is_number
from pysky.reading.lines import Lines, TextLine

_MAX_PARTS = 20
_LONGEST = 2000
_GIVENS = r"(?=[a-z_]*+[0-9])[a-z0-9_]++(?!/|:(?![a-z]))"

_PART = re.compile(r"(?i)\s*+((?:[0-9a-z_/,-]|:(?![0-9/]))++)(?:[&;]\S*+|\.)?\s*+")
_ID = r"(?<![\w/])(?:[0-9]++(?:d[a-z])?:[0-9/]++|(?:[0-9]{0,2}/){11,63}+[0-9]*+)(?:,\w*+)?(?::[\w-]*+)?\Z"
_ADDRESS = r"(?:skyscraper|building)\w{0,6}+/[0-9a-z/-]*+\Z"
_SPACED_COMMA = re.compile(rf"(/[0-9]{{0,2}})(?:, ++| ++, *+)(?={_GIVENS})", re.IGNORECASE)


def joined(line: TextLine, following: Lines) -> TextLine:
    """The line with the rest of its ID or address, numbered as the last part. Raises ParseError where in doubt."""
    line = TextLine(line.number, _SPACED_COMMA.sub(r"\1,", line.text))
    _refuse_split_by_space(line.text)
    text, ahead = line.text.rstrip(), following.peek()
    if not ahead or not _PART.fullmatch(ahead[0].text) or not (head := _head(text[-_LONGEST:])):
        return line
    word, whole = head, line
    for count, more in enumerate(following.peek(_MAX_PARTS), 1):
        part = _PART.fullmatch(more.text)
        # With no size to hold them to, the clues on the next line are those of the next puzzle.
        if not part or ("/" in part[1] and not head[0].isalpha() and ":" not in word):
            break
        # Givens after a comma belong to the ID even with a fault in them.
        are_givens = count == 1 and re.fullmatch(f"(?:,|[^,],){_GIVENS}", word[-1] + part[1].lower())
        word, text = word + part[1], text + more.text.strip()
        if are_givens or _is_whole(word):
            whole = TextLine(more.number, text)
    if is_number(rest := whole.text[len(line.text.rstrip()) :]) and not head[0].isalpha() and _is_whole(head):
        raise ParseError(f"the {rest} on the next line could be this ID's last clue: join it on, or remove it")
    following.skip_to(whole.number)
    return whole


def _refuse_split_by_space(text: str) -> None:
    """A word after a puzzle is a remark, unless the two make a whole puzzle: then either could be meant."""
    for first, second in pairwise(text.split() if len(text) <= _LONGEST else ()):
        if "/" in first and (part := _PART.fullmatch(second)) and (head := _head(first)) and _is_whole(head + part[1]):
            raise ParseError(f"{shown(part[1])} could be the end of the puzzle before it: remove the space, or that")


def _head(text: str) -> str:
    """The address or the ID that the text ends in, if any. Only an address begins with a letter."""
    found = re.search(_ADDRESS, text) or re.search(_ID, text)
    return found[0] if found else ""


def _is_whole(word: str) -> bool:
    try:
        if word[0].isalpha():  # A short address is valid too, so it must be all that a writer would give.
            return puzzlink.write(puzzlink.read(word)).endswith("/" + word.partition("/")[2].removesuffix("/"))
        towers.read(word)
    except PuzzleError:
        return False
    return True
