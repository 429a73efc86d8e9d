"""Finds the lists of numbers that stand in brackets, on one line or over several."""

import re
from collections.abc import Iterator

from pysky.formats.text import is_number
from pysky.reading.finding import Finding, refusal
from pysky.reading.lines import Lookahead, TextLine
from pysky.reading.rows import TextRow, looks_like_puzzle, side_named

_INSIDE = r"[^\[\](){}]*+"
_LIST = re.compile(rf"[\[({{]({_INSIDE})[\])}}]")
_OPEN_LIST = re.compile(r"[\[({](?:\s*+[0-9]++\s*+(?:,[^\[\](){}]*+|[0-9\s]*+))?\s*+\Z")
_LIST_GOES_ON = re.compile(rf"\s*+(?:[0-9,]{_INSIDE})?(?:[\])}}]|\Z)")
_MAX_LINES = 1000


def without_comment(text: str) -> str:
    return re.split(r"(?<= )#(?![0-9])|#\s|(?<=[\s,;])//|/\*", text, maxsplit=1)[0]


def has_list(text: str) -> bool:
    return bool(_OPEN_LIST.search(text) or _rows(text, 0, 0))


def lists_in(line: TextLine, following: Lookahead[TextLine]) -> Iterator[Finding | TextRow]:
    """The innermost lists. Those around them only group puzzles, or the rows of a grid."""
    first, text = line
    last = first
    while True:
        unclosed = _OPEN_LIST.search(text)
        closed = text[: unclosed.start()] if unclosed else text
        if looks_like_puzzle(_LIST.sub("", closed)):
            yield refusal(first, last, "there are more numbers outside the brackets", "codewars")
            return
        yield from _rows(closed, first, last, opens=not closed.lstrip().startswith(("[", "(", "{")))
        if not unclosed:
            return
        first, parts = last, [text if not _LIST.search(closed) else unclosed[0]]
        while len(parts) < _MAX_LINES and (ahead := following.peek()):
            more = without_comment(" " + ahead[0].text)
            # A line of clues or an ID after a list that was cut short is a puzzle of its own.
            if not _LIST_GOES_ON.match(more) or re.match(r"(?:\s++[0-9]++){12,}+\s*+\Z|.*/", more):
                break
            following.drop()
            parts.append(more)
            last = ahead[0].number if more.strip() else last
            if re.search(r"[\])}]", more):
                break
        text = " ".join(parts)
        if len(parts) == 1 or not re.search(r"[\])}]", parts[-1]):
            if re.search("[0-9]", unclosed[0] + "".join(parts[1:])):
                yield refusal(first, last, f"the list that opens with '{unclosed[0][0]}' is never closed", "codewars")
            return


def _rows(text: str, first: int, last: int, opens: bool = False) -> list[TextRow]:
    # Beside words, a short list is a part of a title or of a declaration, as in "int clues[16]".
    least = 4 if re.search(r"[^\W\d]", text) else 2
    rows: list[TextRow] = []
    start = 0
    for match in _LIST.finditer(text):
        cells = re.split(r"\s*+[,;]\s*+|\s++", " ".join(re.sub("[\"']", "", match[1]).split()))
        side = side_named(text[start : match.start()])
        numbers = sum(map(is_number, cells))
        if len(cells) >= (2 if side else least) and 2 * numbers > len(cells):
            rows.append(TextRow(first, last, cells[:-1] if not cells[-1] else cells, "brackets", side))
            start = match.end()
    if rows:
        rows[0].opens = opens and not rows[0].side
    return rows
