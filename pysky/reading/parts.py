"""Finds names with their values, whatever the language.

Every notation comes down to words, brackets and cells. The words before a run of cells are its name, and the run ends
where its brackets close or the next word comes. So these all give the name `top` and the row 1, 0, 3:

    int top[3] = {1, 0, 3};        <top>1 0 3</top>        top,1,,3        1 0 3  # top
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import isqrt

from pysky.masks import MAX_SIZE
from pysky.puzzle import SIDES
from pysky.reading.lines import TextLine
from pysky.reading.rows import fits, is_blank, is_cell, is_partial_board, is_sparse
from pysky.reading.tokens import tokens_in, without_yaml_dashes
from pysky.reading.vocabulary import is_heading, role_of

_MAKES_LIST = re.compile(r"\b(?:for|new|zeros|fill|make|repeat|Array)\b|\] *+\* *+[0-9]|; *+[0-9]++\]")


@dataclass
class Part:
    """A name, which may be empty, and its value as rows of cells, of which there may be none."""

    line: int
    last_line: int
    name: str = ""
    rows: list[list[str]] = field(default_factory=lambda: [[]])
    is_bracketed: bool = False
    text: str = ""  # its first line, to quote

    @cached_property
    def cells(self) -> list[str]:
        """Like all that rests on it, this is for a part that is complete."""
        return [cell for row in self.rows for cell in row]

    @cached_property
    def role(self) -> str | None:
        """The role that its name gives it, if its value is such as that role has: "Top 10" has none."""
        cells, role = self.cells, role_of(self.name)
        if not role or not any(is_cell(cell) or re.search("[0-9]", cell) for cell in cells):
            return None
        if len(cells) == 1 and not self.is_bracketed and (len(cells[0]) < 4 or re.fullmatch("[0-9]+x[0-9]+", cells[0])):
            return None
        if role in ("board", "puzzle") and self._is_made_empty:
            return None
        if role in (*SIDES, "clues"):
            return role
        if self.is_whole_list and not _may_be_board(cells):  # as in grid = [4, 3, 2, 1, …]
            return None
        if role in ("puzzle", "counts") and not self.is_bracketed:
            return None
        return "board" if role == "puzzle" else role

    @property
    def is_whole_list(self) -> bool:
        """Whether the value is a puzzle by itself: its clues on one row, perhaps with its cells behind them."""
        cells = [cell for cell in self.cells if cell]
        cells = cells[1:] if cells and cells[0] in "-*" else cells
        sizes = [n for n in range(3, MAX_SIZE + 1) if len(cells) in (4 * n, 4 * n + n * n)]
        return len(self.rows[0]) >= len(cells) and any(all(fits(cell, n) for cell in cells) for n in sizes)

    @property
    def is_data(self) -> bool:
        """Whether the value could be clues or givens."""
        cells = self.cells
        if len(cells) == 1 and len(cells[0]) >= 9 and _may_be_board(list(cells[0])):
            cells = list(cells[0])
        has_height = any(fits(cell, MAX_SIZE) and not is_blank(cell) for cell in cells)
        return has_height and sum(map(is_cell, cells)) >= 3 and not self._is_made_empty

    @property
    def _is_made_empty(self) -> bool:
        """Whether it is code that makes an empty board, with no number but its size: [[0] * 4 for _ in range(4)]."""
        numbers = {cell for cell in self.cells if cell.isdigit()} - {"0"}
        return len(self.cells) <= 6 and len(numbers) <= 1 and bool(_MAKES_LIST.search(self.text))

    def end_row(self) -> None:
        if self.rows[-1]:
            self.rows.append([])


def _may_be_board(cells: list[str]) -> bool:
    n = isqrt(len(cells))
    is_square = len(cells) == n * n and all(is_blank(cell) or fits(cell, n) for cell in cells)
    return (is_square and is_sparse(cells)) or is_partial_board(cells, n)


def parts_in(lines: Iterable[TextLine]) -> Iterator[Part]:
    part: Part | None = None
    depth = outside = 0  # how many brackets are open, and how many of them were before the part's value began
    for number, text in without_yaml_dashes(lines):
        for kind, token in tokens_in(text, depth):
            has_cells = bool(part and part.rows[0])
            if part and (
                (kind == "word" and (has_cells or part.line < number))
                or (kind == "open" and has_cells and (part.rows[-1] or not part.is_bracketed))
            ):
                yield part
                part = None
            if kind in ("word", "open", "cell") and not part:
                part, outside = Part(number, number, text=text.strip()), depth
            depth += (kind == "open") - (kind == "close" and depth > 0)
            if not part:
                continue
            if kind == "word":
                part.name, outside = f"{part.name} {token}".strip(), depth
            elif kind == "cell":
                part.is_bracketed |= depth > outside
                part.rows[-1].append(token)
                part.last_line = number
            elif kind == "stop" and part.is_bracketed:
                part.end_row()
            elif kind == "close" and not has_cells:
                outside = min(outside, depth)
            elif kind == "close":
                part.end_row()
                part.last_line = number
                if depth <= outside:
                    yield part
                    part = None
        if part and not part.rows[0] and depth <= outside and not is_heading(part.name):
            yield part
            part = None
        if part and part.rows[0] and not part.is_bracketed:
            part.end_row()
            is_gap = not text.strip() and text.count("\t") < 2  # and not an empty row of a table
            if is_gap or _is_complete(part):
                yield part
                part = None
    if part:
        yield part


def _is_complete(part: Part) -> bool:
    """Whether a value with no brackets ends with this line. One with a cell on each line ends only at a word."""
    width, role = len(part.rows[0]), role_of(part.name)
    if width == 1 and part.last_line == part.line and len(part.rows[0][0]) < 3:  # as in "Top 10"
        return True
    if role in ("board", "solution"):
        return 1 < width < len(part.rows)
    return width > 1 and role != "clues"
