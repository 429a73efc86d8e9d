"""The names of the parts of a puzzle, as messages. People count from 1.

A name is in lower case, and stands alone in any language. A slot written as "{Name}" gives it a capital.
"""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pysky.layout import Layout
from pysky.masks import PARK
from pysky.messages import Listing, Message, all_of, say
from pysky.rules import Rules

LEVELS = ("easy", "medium", "hard", "expert", "master")
Level = Annotated[str, LEVELS]

_LEVEL_NAMES = dict(zip(LEVELS, (say("easy"), say("medium"), say("hard"), say("expert"), say("master")), strict=True))


class RuleText(NamedTuple):
    name: Message
    sentence: Message


RULE_TEXTS = {
    "parks": RuleText(
        say("parks"),
        say("Each row and column has one height fewer and one park, which is not seen and hides nothing."),
    ),
    "parks2": RuleText(
        say("two parks"),
        say("Each row and column has two heights fewer and two parks, which are not seen and hide nothing."),
    ),
    "parks3": RuleText(
        say("three parks"),
        say("Each row and column has three heights fewer and three parks, which are not seen and hide nothing."),
    ),
    "diagonals": RuleText(say("diagonals"), say("Both long diagonals hold every height once, just like a row.")),
    "boxes": RuleText(say("boxes"), say("Each outlined box holds every height once, just like a row.")),
    "sums": RuleText(say("sums"), say("A clue adds up the heights of the towers that it sees.")),
}


def heading(name: Message | Listing) -> Message:
    """A name with a capital, as a title or a label has it."""
    # Translators: Leave this as it is. It gives a name its capital.
    return say("{Name}", name=name)


def level_name(level: str) -> Message:
    return _LEVEL_NAMES[level]


def rules_name(rules: Rules) -> Listing:
    """As in "two parks and sums". For the classic rules it is empty."""
    return all_of(RULE_TEXTS[word].name for word in rules)


def cell_name(n: int, cell: int) -> Message:
    return say("row {row}, column {column}", row=cell // n + 1, column=cell % n + 1)


def line_name(n: int, line: int) -> Message:
    return say("row {row}", row=line + 1) if line < n else say("column {column}", column=line - n + 1)


def clue_name(n: int, clue: int) -> Message:
    side, number = clue // n, clue % n + 1
    return (
        say("the top clue of column {column}", column=number),
        say("the bottom clue of column {column}", column=number),
        say("the left clue of row {row}", row=number),
        say("the right clue of row {row}", row=number),
    )[side]


def unit_name(layout: Layout, unit: int) -> Message:
    n, (kind, cells, clues) = layout.size, layout.units[unit]
    if clues:
        return line_name(n, unit)
    if kind == "diagonal":
        return say("the diagonal from the top right") if cells[0] else say("the diagonal from the top left")
    (top, left), (bottom, right) = divmod(cells[0], n), divmod(cells[-1], n)
    return say(
        "the box of rows {top}–{bottom}, columns {left}–{right}",
        top=top + 1,
        bottom=bottom + 1,
        left=left + 1,
        right=right + 1,
    )


# The rest is plain English, for the commands' own help and errors.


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


def capitalised(words: object) -> str:
    text = str(words)
    return text[:1].upper() + text[1:]
