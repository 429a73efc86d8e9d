"""How messages name the parts of a puzzle. People count from 1."""

from collections.abc import Iterable

from pysky.puzzle import SIDES, clue_line


def cell_name(n: int, cell: int) -> str:
    return f"row {cell // n + 1}, column {cell % n + 1}"


def line_name(n: int, line: int) -> str:
    return f"row {line + 1}" if line < n else f"column {line - n + 1}"


def clue_name(n: int, clue: int) -> str:
    return f"the {SIDES[clue // n]} clue of {line_name(n, clue_line(n, clue))}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """As in "1, 2 and 3"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
