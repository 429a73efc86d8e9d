"""Reads a full or partial grid of heights, to be checked against a puzzle."""

import re

from pysky.errors import ParseError, PuzzleError
from pysky.formats.text import checked_text
from pysky.layout import Layout
from pysky.puzzle import Rows, as_rows, checked_rows
from pysky.reading import drawn
from pysky.reading.lead import Lead
from pysky.reading.lines import Lines, TextLine, plain_lines
from pysky.reading.rows import TextRow, cell_values
from pysky.reading.scan import scan
from pysky.rules import Rules

_MAX_ITEMS = 400


def parse_grid(text: str, layout: Layout) -> Rows:
    try:
        return checked_rows(read_cells(text, layout), layout, "the grid")
    except PuzzleError as error:
        raise (error if isinstance(error, ParseError) else ParseError(str(error))) from None


def read_cells(text: str, layout: Layout) -> Rows:
    """Takes rows, one list of all cells, nested lists, a line of `pysky solve --json`, or a puzzle's givens.

    Whether the heights fit is left to the caller.
    """
    n = layout.size
    if len(checked_text(text)) > 100_000:
        raise ParseError("this is far too long to be a grid")
    if solved := re.search(r'"grid":\s*(\[[^"}]*\])', text):
        text = solved[1]
    lines = (TextLine(number, _spread(line, n)) for number, line in plain_lines(text))
    items = list(scan(Lines(lines), None, has_sums=layout.rules.sums))
    if not items:
        raise ParseError("there is no grid in this text")
    if len(items) > 1 and _is_command(items[0]) and not _is_command(items[1]):
        del items[0]
    rows = [item for item in items if isinstance(item, TextRow)]
    if len(rows) == len(items):
        return _heights(rows[:_MAX_ITEMS], n, layout.rules)
    finding = next(item for item in items if isinstance(item, Lead)).follow(layout.rules)
    if not finding.puzzle or len(items) > 1:
        raise finding.error or ParseError("there is more than one grid in this text")
    if finding.puzzle.size != n:
        raise ParseError(f"the grid must have {n} rows, not {finding.puzzle.size}")
    return finding.puzzle.givens


def _is_command(item: Lead | TextRow) -> bool:
    """Whether it is a puzzle as a shell shows it, above the answer that a program printed."""
    if isinstance(item, Lead):
        return item.format in ("towers", "puzzlink", "queue")
    return item.is_whole and not item.text and item.parting != "brackets"


def _spread(text: str, n: int) -> str:
    """Rows parted by slashes, and digits with nothing between them, as cells parted by spaces."""
    if n == 1:
        return re.sub(r"[\[\](),]", " ", text)  # a list of one is no list to the scanner
    if not re.fullmatch(r"[0-9._ /P]+", text):
        return text
    words = re.findall(r"[^\s/]+", text)
    if n <= 9 and all(len(word) in (n, n * n) for word in words):
        return " ".join("".join(words))
    return text.replace("/", " ") if text.count("/") == n - 1 else text


def _heights(rows: list[TextRow], n: int, rules: Rules) -> Rows:
    used, table = drawn.find(rows, len(rows)) or (0, [])
    if len(table) == n + 2 and not any(any(row.cells) for row in rows[used:]):
        return drawn.read(rows, table, rules).givens
    values = cell_values(rows, rules)
    if len(rows) != n:
        rows = [row for row in rows if any(row.cells)]
    cells: list[str] = []
    for row in rows:
        words = row.cells if len(row.cells) in (n, n * n) and row.parting != "bars" else _unframed(row, n)
        if len(rows) > 1 and len(words) != n and any(len(other.words) > 1 for other in rows):
            raise ParseError(f"this row has {len(words)} cells, and the puzzle is {n}×{n}", row.line)
        cells += words
    if len(cells) != n * n:
        raise ParseError(f"the grid has {len(cells)} cells, and a {n}×{n} puzzle has {n * n}")
    return as_rows([values[cell] for cell in cells], n)


def _unframed(row: TextRow, n: int) -> list[str]:
    is_framed = row.parting == "bars" and len(row.cells) == n + 2 and not row.cells[0] and not row.cells[-1]
    return row.cells[1:-1] if is_framed else row.words
