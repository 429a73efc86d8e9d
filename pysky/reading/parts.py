"""Finds names with their values, whatever the language.

Every notation comes down to words, brackets and cells. The words before a run of cells are its name, and the run ends
where its brackets close or the next word comes. So these all give the name `top` and the row 1, 0, 3:

    int top[3] = {1, 0, 3};        <top>1 0 3</top>        top,1,,3        1 0 3  # top
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pysky.reading.lines import TextLine
from pysky.reading.tokens import tokens_in, without_yaml_dashes
from pysky.reading.vocabulary import is_heading, role_of


@dataclass
class Part:
    """A name, which may be empty, and its value as rows of cells, of which there may be none."""

    line: int
    last_line: int
    name: str = ""
    rows: list[list[str]] = field(default_factory=lambda: [[]])
    is_bracketed: bool = False
    text: str = ""  # its first line, to quote

    @property
    def role(self) -> str | None:
        return role_of(self.name)

    @property
    def cells(self) -> list[str]:
        return [cell for row in self.rows for cell in row]

    @property
    def has_cells(self) -> bool:
        return bool(self.rows[0])

    def end_row(self) -> None:
        if self.rows[-1]:
            self.rows.append([])


def parts_in(lines: Iterable[TextLine]) -> Iterator[Part]:
    part: Part | None = None
    depth = outside = 0  # how many brackets are open, and how many of them were before the part's value began
    for number, text in without_yaml_dashes(lines):
        for kind, token in tokens_in(text, depth):
            has_cells = bool(part and part.has_cells)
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
        if part and not part.has_cells and depth <= outside and not is_heading(part.name):
            yield part
            part = None
        if part and part.has_cells and not part.is_bracketed:
            part.end_row()
            if not text.strip() or _is_complete(part):
                yield part
                part = None
    if part:
        yield part


def _is_complete(part: Part) -> bool:
    """Whether a value with no brackets ends with this line. One with a cell on each line ends only at a word."""
    width = len(part.rows[0])
    if width == 1 and part.last_line == part.line and len(part.rows[0][0]) < 3:  # as in "Top 10"
        return True
    if part.role in ("board", "solution"):
        return 1 < width < len(part.rows)
    return width > 1 and part.role != "clues"
