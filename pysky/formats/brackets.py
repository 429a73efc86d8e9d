"""Finds what stands in brackets, on one line or over several: lists of numbers and JSON objects."""

import re
from collections.abc import Iterator
from functools import partial

from pysky.formats import objects
from pysky.formats.entry import Entry, attempt, refusal
from pysky.formats.rows import Row, looks_like_puzzle, side_named
from pysky.formats.text import Line, Lookahead, is_number

_INSIDE = r"[^\[\](){}]*+"
_LIST = re.compile(rf"[\[({{]({_INSIDE})[\])}}]")
_OPEN_LIST = re.compile(r"[\[({](?:\s*+[0-9]++\s*+(?:,[^\[\](){}]*+|[0-9\s]*+))?\s*+\Z")
_LIST_GOES_ON = re.compile(rf"\s*+(?:[0-9,]{_INSIDE})?(?:[\])}}]|\Z)")
_OBJECT_START = re.compile(r"\{\s*+[\"'][^\W\d]")
_OBJECT_GOES_ON = re.compile(r"\s*+(?:\"[^\"]*+\"\s*+:|[\]},]|[0-9]++\s*+(?:[,\]]|\Z)|\Z)")
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]|\\.)*+"?|[{}]')
_MAX_LINES = 1000


def without_comment(text: str) -> str:
    return re.split(r"(?<= )#(?![0-9])|#\s|(?<=[\s,;])//|/\*", text, maxsplit=1)[0]


def has_list(text: str) -> bool:
    return bool(_OPEN_LIST.search(text) or _rows(text, 0, 0))


def lists_in(line: Line, following: Lookahead[Line]) -> Iterator[Entry | Row]:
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


def _rows(text: str, first: int, last: int, opens: bool = False) -> list[Row]:
    # Beside words, a short list is a part of a title or of a declaration, as in "int clues[16]".
    least = 4 if re.search(r"[^\W\d]", text) else 2
    rows: list[Row] = []
    start = 0
    for match in _LIST.finditer(text):
        cells = re.split(r"\s*+[,;]\s*+|\s++", " ".join(re.sub("[\"']", "", match[1]).split()))
        side = side_named(text[start : match.start()])
        numbers = sum(map(is_number, cells))
        if len(cells) >= (2 if side else least) and 2 * numbers > len(cells):
            rows.append(Row(first, last, cells[:-1] if not cells[-1] else cells, "brackets", side))
            start = match.end()
    if rows:
        rows[0].opens = opens and not rows[0].side
    return rows


def starts_object(line: Line, following: Lookahead[Line]) -> bool:
    if line.text.rstrip().endswith("{") and (ahead := following.peek()):
        return bool(_OBJECT_START.search(line.text + ahead[0].text))
    return bool(_OBJECT_START.search(line.text))


def objects_in(line: Line, following: Lookahead[Line]) -> Iterator[Entry]:
    """The outermost objects. A list around them only groups them."""
    depth, first, last = 0, line.number, line.number
    parts: list[str] = []
    while True:
        start = 0
        for token in _STRING_OR_BRACE.finditer(line.text):
            if token[0] == "{":
                if not depth:
                    first, start, parts = line.number, token.start(), []
                depth += 1
            elif token[0] == "}" and depth:
                depth -= 1
                if not depth:
                    text = " ".join([*parts, line.text[start : token.end()]])
                    yield attempt(first, line.number, "json", partial(objects.read, text))
        if not depth:
            return
        if line.text.strip():
            parts.append(line.text[start:].strip())
            last = line.number
        ahead = following.peek()
        if not ahead or not _object_goes_on(parts[-1], ahead[0].text):
            yield refusal(first, last, "this JSON object is never closed", "json")
            return
        [line] = ahead
        following.drop()


def _object_goes_on(so_far: str, text: str) -> bool:
    """A list after an object that was cut short is a puzzle of its own."""
    if text.lstrip().startswith("["):
        return so_far.endswith(("],", "[", ":"))
    return bool(_OBJECT_GOES_ON.match(text))
