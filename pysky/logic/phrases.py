"""The small phrases of an argument, and the sentence that ends one."""

from collections.abc import Iterable, Sequence

from pysky.layout import Layout
from pysky.logic.board import Fact
from pysky.masks import PARK
from pysky.names import cell_name, line_name, listed, symbol_name

_COUNTS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight"),
    *("nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)


def spelled(count: int, noun: str = "") -> str:
    """As in "three towers"."""
    word = _COUNTS[count] if count < len(_COUNTS) else f"{count:,}"
    return f"{word} {noun}{'s' * (count != 1)}" if noun else word


def a_tower(*symbols: int) -> str:
    """As in "an 8", "a 2 or 3" or "a park"."""
    first = min((symbol for symbol in symbols if symbol != PARK), default=PARK)
    return f"{'' if first == PARK else 'an ' if first in (8, 11, 18) else 'a '}{any_of(symbols)}"


def the_towers(*symbols: int) -> str:
    """As in "the 4 and 5"."""
    return f"the {listed(('the park' if symbols[1:] else 'park') if one == PARK else one for one in symbols)}"


def in_unit(unit: object) -> str:
    """As in "in row 2", but "on" a diagonal."""
    return f"{'on' if 'diagonal' in str(unit) else 'in'} {unit}"


def any_of(symbols: Iterable[int]) -> str:
    """As in "1, 2 or a park"."""
    return listed(map(symbol_name, sorted(symbols, key=lambda symbol: (symbol == PARK, symbol))), "or")


def agreeing(items: Sequence[object], one: str, many: str) -> str:
    return one if len(items) == 1 else many


def clauses(parts: Iterable[str]) -> str:
    """Clauses in one sentence. They may hold lists of their own."""
    *others, last = parts
    separator = "; " if len(others) > 1 and any("," in part for part in (*others, last)) else ", "
    return f"{separator.join(others)}{separator}and {last}" if others else last


def reading_cost(text: str) -> int:
    """For choosing between tellings of one argument. An aside or a hedge costs more than its words."""
    hedges = sum(map(text.count, ("would be hidden by", "a taller one", "or taller")))
    return len(text.split()) + 3 * text.count("(") + 6 * hedges


def lines_named(n: int, lines: Iterable[int], last: str = "and") -> str:
    """Parallel lines, as in "rows 1, 2 and 4", "rows 2 to 5" or "row 1 or 2"."""
    ordered = sorted(set(lines))
    noun, numbers = "row" if ordered[0] < n else "column", [line % n + 1 for line in ordered]
    if len(numbers) > 3 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{noun}s {numbers[0]} to {numbers[-1]}"
    return f"{noun}{'s' * (len(numbers) > 1 and last == 'and')} {listed(numbers, last)}"


def cells_named(n: int, cells: Iterable[int], last: str = "and") -> str:
    """Cells anywhere, row by row, as in "row 1, columns 2 and 3, and row 2, column 1"."""
    columns, cells = dict[int, list[int]](), sorted(cells)
    if len(cells) > 1 and len({cell % n for cell in cells}) == 1:
        return f"column {cells[0] % n + 1}, {lines_named(n, [cell // n for cell in cells], last)}"
    for cell in cells:
        columns.setdefault(cell // n, []).append(n + cell % n)
    *others, final = [f"row {row + 1}, {lines_named(n, some, last)}" for row, some in columns.items()]
    separator = "; " if len(others) > 1 else ", "
    return f"{separator.join(others)}{separator}{last} {final}" if others else final


def cells_within(layout: Layout, unit: int, cells: Iterable[int], last: str = "and") -> str:
    """Cells of a unit that has been named, as in "columns 2 and 3"."""
    n, kind = layout.size, layout.units[unit].kind
    if kind == "box":
        return cells_named(n, cells, last)
    return lines_named(n, [n + cell % n if kind == "row" else cell // n for cell in cells], last)


def _claim(symbols: Sequence[int], placed: bool, count: int) -> str:
    if not placed and list(symbols) != [PARK]:
        return f"cannot be {any_of(symbols)}"
    if len(symbols) > 1 and count > 1:
        return f"can only be {any_of(symbols)}"
    if count > 1 and PARK in symbols:
        return "are parks" if placed else "are built on"
    return f"is {any_of(symbols)}" if placed else "is built on"


def claimed(layout: Layout, facts: Sequence[Fact]) -> str:
    """Some facts as a clause. Several that place a symbol in one cell say that it is one of them."""
    n, symbols = layout.size, dict[tuple[bool, int], list[int]]()
    for fact in sorted(facts, key=lambda fact: (not fact.placed, fact)):
        symbols.setdefault((fact.placed, fact.cell), []).append(fact.symbol)
    alike: dict[tuple[bool, tuple[int, ...]], list[int]] = {}
    for (placed, cell), some in symbols.items():
        alike.setdefault((placed, tuple(some)), []).append(cell)
    claims = [(cells, _claim(some, placed, len(cells))) for (placed, some), cells in alike.items()]
    if len(symbols) == 1:
        return f"{cell_name(n, facts[0].cell)} {claims[0][1]}"
    for line in layout.units_of[facts[0].cell][:2]:
        if all(fact.cell in layout.lines[line].cells for fact in facts):
            parts = clauses(f"{cells_within(layout, line, cells)} {claim}" for cells, claim in claims)
            return f"in {line_name(n, line)}, {parts}"
    return clauses(f"{cells_named(n, cells)} {claim}" for cells, claim in claims)
