"""Finds the lists of numbers that stand in brackets, on one line or over several."""

import re
from collections.abc import Iterator

from pysky.puzzle import SIDES
from pysky.reading.lead import Lead, refusal
from pysky.reading.lines import Lines, TextLine, split_comment
from pysky.reading.rows import TextRow, is_cell, looks_like_puzzle
from pysky.reading.vocabulary import role_of

_INSIDE = r"[^\[\](){}]*+"
_LIST = re.compile(rf"[\[({{]({_INSIDE})[\])}}]")
_OPEN_LIST = re.compile(r"[\[({](?:\s*+(?:[0-9]++|None|null|_)\s*+(?:,[^\[\](){}]*+|[0-9\s]*+))?\s*+\Z")
_LIST_GOES_ON = re.compile(rf"\s*+(?:(?:[0-9,_]|None|null){_INSIDE})?(?:[\])}}]|\Z)")
_QUOTED_BLANK = re.compile(r"(?<![\w.])([\"']) *+\1(?!\w)")
_QUOTE_OR_POINT = re.compile(r"""["']|(?<=[0-9])\.(?![\w.])""")  # "3", and NumPy's 3.
_MAX_LINES = 1000


def has_list(text: str) -> bool:
    return bool(_OPEN_LIST.search(text) or (_LIST.search(text) and _rows(text, 0, 0)))


def lists_in(line: TextLine, comment: str, following: Lines) -> Iterator[Lead | TextRow]:
    """The innermost lists. Those around them only group puzzles, or the rows of a grid."""
    first, text = line
    comments = [comment]
    last = first
    while True:
        unclosed = _OPEN_LIST.search(text)
        closed = text[: unclosed.start()] if unclosed else text
        if looks_like_puzzle(_LIST.sub("", closed)):
            yield refusal(first, last, "there are more numbers outside the brackets", "codewars")
            return
        rows = _rows(closed, first, last, opens=not closed.lstrip().startswith(("[", "(", "{")))
        if len(rows) == 1:
            rows[0].order = _order_named(comments)
        yield from rows
        if not unclosed:
            return
        first, parts = last, [text if not _LIST.search(closed) else unclosed[0]]
        while len(parts) < _MAX_LINES and (ahead := following.peek()):
            more, comment = split_comment(" " + ahead[0].text)
            # A line of clues or an ID after a list that was cut short is a puzzle of its own.
            if not _LIST_GOES_ON.match(more) or re.match(r"(?:\s++[0-9]++){12,}+\s*+\Z|.*/", more):
                break
            following.drop()
            parts.append(more)
            comments.append(comment)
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
    least = 4 if re.search(r"[^\W\d_P]", text) else 2
    rows: list[TextRow] = []
    start = 0
    for match in _LIST.finditer(text):
        inside = _QUOTE_OR_POINT.sub("", _QUOTED_BLANK.sub(".", match[1]))
        cells = re.split(r"\s*+[,;]\s*+|\s++", inside.strip())
        if len(cells) >= least and 2 * sum(map(is_cell, filter(None, cells))) > len(cells):
            label = text[start : match.start()].strip(" ,[({")
            rows.append(TextRow(first, last, cells[:-1] if not cells[-1] else cells, "brackets", label))
            start = match.end()
    if rows:
        rows[0].opens = opens
        rows[-1].label += text[start:].strip(" ,;])}")
    return rows


def _order_named(comments: list[str]) -> str | None:
    """The order in which a list's comments name the sides, unless it is the clockwise one that brackets imply."""
    sides = [str(side) for side in map(role_of, comments) if side in SIDES]
    if sorted(sides) != sorted(SIDES) or sides == ["top", "right", "bottom", "left"]:
        return None
    return "clues" if tuple(sides) == SIDES else "-".join(sides)
