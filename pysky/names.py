"""How messages name the parts of a puzzle. People count from 1."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pysky.layout import Layout
from pysky.masks import PARK
from pysky.puzzle import SIDES
from pysky.rules import Rules

LEVELS = ("easy", "medium", "hard", "expert", "master")
Level = Annotated[str, LEVELS]


class RuleText(NamedTuple):
    name: str
    sentence: str


_PARKS = "Each row and column has {} fewer and {}, which {} not seen and {} nothing."
RULE_TEXTS = {
    "parks": RuleText("Parks", _PARKS.format("one height", "one park", "is", "hides")),
    "parks2": RuleText("Two parks", _PARKS.format("two heights", "two parks", "are", "hide")),
    "parks3": RuleText("Three parks", _PARKS.format("three heights", "three parks", "are", "hide")),
    "diagonals": RuleText("Diagonals", "Both long diagonals hold every height once, just like a row."),
    "boxes": RuleText("Boxes", "Each outlined box holds every height once, just like a row."),
    "sums": RuleText("Sums", "A clue adds up the heights of the towers that it sees."),
}


def rules_name(rules: Rules) -> str:
    """As in "two parks and sums". The classic rules have none."""
    return listed(RULE_TEXTS[word].name.lower() for word in rules)


def cell_name(n: int, cell: int) -> str:
    return f"row {cell // n + 1}, column {cell % n + 1}"


def line_name(n: int, line: int) -> str:
    return f"row {line + 1}" if line < n else f"column {line - n + 1}"


def clue_name(n: int, clue: int) -> str:
    side, place = divmod(clue, n)
    return f"the {SIDES[side]} clue of {'column' if side < 2 else 'row'} {place + 1}"


def unit_name(layout: Layout, unit: int) -> str:
    n, (kind, cells, clues) = layout.size, layout.units[unit]
    if clues:
        return line_name(n, unit)
    if kind == "diagonal":
        return f"the diagonal from the top {'right' if cells[0] else 'left'}"
    (top, left), (bottom, right) = divmod(cells[0], n), divmod(cells[-1], n)
    if n > 3 * (bottom - top + 1):  # too many boxes for words like "middle"
        return f"the box of rows {top + 1}–{bottom + 1}, columns {left + 1}–{right + 1}"
    down = "top" if top == 0 else "bottom" if bottom == n - 1 else "middle"
    across = "left" if left == 0 else "right" if right == n - 1 else "middle"
    return "the centre box" if down == across else f"the {down} {across} box"


def symbol_name(symbol: int) -> str:
    return "a park" if symbol == PARK else str(symbol)


def listed(items: Iterable[object], last: str = "and") -> str:
    """As in "1, 2 and 3"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(milliseconds: int) -> str:
    """As a stopwatch shows it."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
