"""Decides which named parts of a text belong to one puzzle."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice, takewhile

from pysky.puzzle import SIDES
from pysky.reading import named
from pysky.reading.addresses import has_id
from pysky.reading.finding import Lead, refusal
from pysky.reading.lines import Lookahead, TextLine, skip_to
from pysky.reading.named import is_data, is_whole_list, role_in, sides_among, spread
from pysky.reading.parts import Part, parts_in
from pysky.reading.vocabulary import has_name

# A 16×16 with its solution, at one cell a line.
_MAX_LINES = 700
_MAX_LINE = 10_000
# How many other names may stand between two parts of one puzzle.
_MAX_BETWEEN = 20
_MAX_PARTS = 100
_JSON = re.compile(r'[\[ ]*+\{ *+"')


def lead_in(line: TextLine, following: Lookahead[TextLine], format: str | None) -> Lead | None:
    """The puzzle whose first part begins on this line, if there is one. Only then are further lines used up."""
    if not _may_hold_part(line) or not has_name(line.text):
        return None
    lines = takewhile(_may_hold_part, islice(chain([line], following.ahead()), _MAX_LINES))
    parts, next_line = _one_puzzle(parts_in(lines), line.number)
    if not parts or not _is_puzzle(parts):
        return None
    last = parts[-1].last_line
    skip_to(last, following)
    if next_line == last:
        return refusal(line.number, last, "another puzzle begins on this one's last line: give each its own lines")
    # Whoever lists the sides clockwise may well list each side's clues clockwise too. A map's keys have no order.
    may_be_clockwise = not re.search(r"""["']\w++["'] *+:""", line.text)
    return Lead(line.number, last, "named", partial(named.read, parts, format, may_be_clockwise=may_be_clockwise))


def _may_hold_part(line: TextLine) -> bool:
    return len(line.text) < _MAX_LINE and not has_id(line.text) and not _JSON.match(line.text)


def _one_puzzle(coming: Iterator[Part], first_line: int) -> tuple[list[Part], int | None]:
    """The parts up to the last that has a role, and the line on which the next puzzle's begin, if they do."""
    parts: list[Part] = []
    others: list[Part] = []
    for part in coming:
        if not parts and (part.line > first_line or role_in(part) == "solution"):
            break
        if len(parts) > _MAX_PARTS:
            return [], None
        if _begins_another(part, parts):
            return parts, parts.pop().line if _is_nearer_to(part, parts) else part.line
        if role_in(part) or (parts and part.line == parts[-1].last_line) or _may_be_missing_side(part, parts):
            parts += [*others, part]
            others.clear()
        elif len(others) == _MAX_BETWEEN or (is_data(part) and sides_among(parts)):
            break
        else:
            others.append(part)
    return parts, None


def _begins_another(part: Part, parts: Sequence[Part]) -> bool:
    """Whether a part belongs to the next puzzle: its role is taken, or it does not go with these sides."""
    role, roles = role_in(part), set(map(role_in, parts))
    sides = [side for side in parts if role_in(side) in SIDES]
    if role in SIDES and sides and len(part.cells) != len(sides[0].cells):
        return is_whole_list(part) or is_whole_list(sides[0]) or role in roles
    if role and len(role) == 1 and len(sides) == 4:  # an initial
        return True
    if role == "solution" and sides:
        return len("".join(part.cells)) < (area := len(spread(sides[0].cells)) ** 2) or len(part.cells) > area
    return bool(role) and (role in roles or bool(role == "clues" and sides) or (role in SIDES and "clues" in roles))


def _may_be_missing_side(part: Part, parts: Sequence[Part]) -> bool:
    sides = [side for side in parts if role_in(side) in SIDES]
    return 1 < len(sides) < 4 and len(part.cells) == len(sides[0].cells)


def _is_nearer_to(following: Part, parts: Sequence[Part]) -> bool:
    """Whether the last part is a board that stands between two puzzles, and nearer to the second."""
    if len(parts) < 5 or role_in(board := parts[-1]) != "board":
        return False
    return following.line - board.last_line < board.line - parts[-2].last_line


def _is_puzzle(parts: Sequence[Part]) -> bool:
    """Whether the parts are meant as one puzzle, whole or not, rather than being puzzles with titles."""
    roles = [role for part in parts if (role := role_in(part))]
    sides = [part for part in parts if role_in(part) in SIDES]
    if sides and len(roles[0]) == 1:
        return False  # a stray letter, as in "Tom's 1 2 3"
    is_short = len(sides) == 2 and all(len(side.cells) < 12 for side in sides)
    return bool(sides_among(parts)) or len(sides) > 2 or is_short or {"clues", "board"} <= set(roles)
