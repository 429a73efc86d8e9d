"""Decides which named parts of a text belong to one puzzle."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, dropwhile, islice, takewhile
from math import isqrt

from pysky.puzzle import SIDES
from pysky.reading import named
from pysky.reading.addresses import has_id
from pysky.reading.blocks import assemble
from pysky.reading.lead import Lead, refusal
from pysky.reading.lines import Lines, TextLine
from pysky.reading.named import sides_among, spread
from pysky.reading.parts import Part, parts_in
from pysky.reading.rows import is_cell, is_edge, is_partial_board, is_sparse, read_row
from pysky.reading.vocabulary import LETTER, has_name, is_heading, words_in

# A 16×16 with its solution, at one cell a line.
_MAX_LINES = 700
_MAX_LINE = 10_000
# How many other names may stand between two parts of one puzzle.
_MAX_BETWEEN = 20
_MAX_PARTS = 100
_WORD = re.compile(LETTER)
_SENTENCE = re.compile(r" *+(?:[A-Za-z']++[,.;:!?]?(?: ++|\Z)){6,}+")
_JSON = re.compile(r'[\[ ]*+\{ *+"')


def lead_in(line: TextLine, following: Lines, format: str | None) -> Lead | None:
    """The puzzle whose first part begins on this line, if there is one. Only then are further lines used up."""
    if not _WORD.search(line.text) or not _may_hold_part(line) or _is_prose(line.text) or not has_name(line.text):
        return None
    lines = takewhile(_may_hold_part, islice(chain([line], following.ahead()), _MAX_LINES))
    parts, next_line = _one_puzzle(parts_in(lines), line.number)
    # A title such as "Grid:" may head the puzzle before or after this one.
    if not _is_puzzle(parts) or _is_other_puzzle(parts[0], parts, chain([line], following.ahead())):
        return None
    if _is_other_puzzle(parts[-1], parts, following.ahead()):
        parts = parts[: max(place for place, part in enumerate(parts[:-1]) if part.role) + 1]
        if not _is_puzzle(parts):
            return None
    last = parts[-1].last_line
    following.skip_to(last)
    if next_line == last:
        return refusal(line.number, last, "another puzzle begins on this one's last line: give each its own lines")
    # Whoever lists the sides clockwise may well list each side's clues clockwise too. A map's keys have no order.
    may_be_clockwise = not re.search(r"""["']\w++["'] *+:""", line.text)
    return Lead(line.number, last, "named", partial(named.read, parts, format, may_be_clockwise=may_be_clockwise))


def _is_prose(text: str) -> bool:
    """Whether the line is a sentence with no cells. This spares a long essay the search for parts."""
    return bool(_SENTENCE.fullmatch(text)) and not any(map(is_cell, words_in(text))) and not is_heading(text)


def _may_hold_part(line: TextLine) -> bool:
    return len(line.text) < _MAX_LINE and not has_id(line.text) and not _JSON.match(line.text)


def _one_puzzle(coming: Iterator[Part], first_line: int) -> tuple[list[Part], int | None]:
    """The parts up to the last that has a role, and the line on which the next puzzle's begin, if they do."""
    parts: list[Part] = []
    others: list[Part] = []
    for part in coming:
        if not parts and (part.line > first_line or part.role == "solution"):
            break
        if len(parts) > _MAX_PARTS:
            return [], None
        if _begins_another(part, parts):
            return parts, parts.pop().line if _is_nearer_to(part, parts) else part.line
        if part.role or (parts and part.line == parts[-1].last_line) or _may_be_missing_side(part, parts):
            parts += [*others, part]
            others.clear()
        elif len(others) == _MAX_BETWEEN or (part.is_data and sides_among(parts)):
            break
        else:
            others.append(part)
    return parts, None


def _begins_another(part: Part, parts: Sequence[Part]) -> bool:
    """Whether a part belongs to the next puzzle: its role is taken, or it does not go with these sides."""
    role, roles = part.role, {each.role for each in parts}
    sides = [side for side in parts if side.role in SIDES]
    if role in SIDES and sides and len(part.cells) != len(sides[0].cells):
        return part.is_whole_list or sides[0].is_whole_list or role in roles
    if role and len(role) == 1 and len(sides) == 4:  # an initial
        return True
    if role == "solution" and sides:
        return len("".join(part.cells)) < (area := len(spread(sides[0].cells)) ** 2) or len(part.cells) > area
    return bool(role) and (role in roles or bool(role == "clues" and sides) or (role in SIDES and "clues" in roles))


def _may_be_missing_side(part: Part, parts: Sequence[Part]) -> bool:
    sides = [side for side in parts if side.role in SIDES]
    return 1 < len(sides) < 4 and len(part.cells) == len(sides[0].cells)


def _is_nearer_to(following: Part, parts: Sequence[Part]) -> bool:
    """Whether the last part is a board that stands between two puzzles, and nearer to the second."""
    if len(parts) < 5 or (board := parts[-1]).role != "board":
        return False
    return following.line - board.last_line < board.line - parts[-2].last_line


def _is_other_puzzle(board: Part, parts: Sequence[Part], lines: Iterator[TextLine]) -> bool:
    """Whether what is named as a board reads as a puzzle by itself, and is too unlike these clues' board for a slip."""
    if board.is_bracketed or board.role != "board":
        return False
    sides = [len(spread(side.cells)) for side in sides_among(parts).values()]
    n = max(sides or [len(part.cells) // 4 for part in parts if part.role == "clues"], default=0)
    cells = board.cells
    lacks_rows = not n or (len(cells) in range(0, n * n, n) and is_sparse(cells))
    if lacks_rows or abs(len(cells) - n * n) <= n or is_partial_board(cells, isqrt(len(cells))):
        return False
    below = (line for line in islice(lines, _MAX_LINES) if line.number >= board.line and not is_edge(line.text))
    rows = (read_row(line) if line.text.strip() else None for line in below)
    block = takewhile(bool, dropwhile(lambda row: row is None, rows))
    lead = next(assemble(filter(None, block), None), None)
    return bool(lead and lead.follow().puzzle)


def _is_puzzle(parts: Sequence[Part]) -> bool:
    """Whether the parts are meant as one puzzle, whole or not, rather than being puzzles with titles."""
    roles = [part.role for part in parts if part.role]
    sides = [part for part in parts if part.role in SIDES]
    if sides and len(roles[0]) == 1:
        return False  # a stray letter, as in "Tom's 1 2 3"
    is_short = len(sides) == 2 and all(len(side.cells) < 12 for side in sides)
    return bool(sides_among(parts)) or len(sides) > 2 or is_short or {"clues", "board"} <= set(roles)
