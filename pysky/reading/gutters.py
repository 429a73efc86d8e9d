"""A solution that is printed on the same lines as its puzzle is moved below it."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice, pairwise

from pysky.masks import MAX_SIZE
from pysky.reading.cells import spread
from pysky.reading.lines import Line

_MOST_LINES = 4 * MAX_SIZE  # A grid with a line drawn between its rows has fewer.
_MOST_COLUMNS = 400
_ARROW = re.compile("[-=]>|→")
_GAP = re.compile(r"(?:[^ \n](?:  ++| *+\t)[^ \n]|[,;]{2}[^,;\n]).*")
_TITLE = re.compile(r"[^\t,;:]*[^\W\d]{3}[^:]*")
_LIST = r"[0-9]{1,2}+(?: [0-9]{1,2}+){11,}+"
_TWO_LISTS = re.compile(rf"([^0-9\[({{]*+{_LIST})(?:[ \t,;|]|{_ARROW.pattern})++({_LIST}[^0-9]*+)")


def with_solutions_below(lines: Iterator[Line]) -> Iterator[Line]:
    for _, group in groupby(lines, lambda line: not line.text.strip(" ") or line.record):
        while paragraph := list(islice(group, _MOST_LINES)):
            text = "\n".join(line.text for line in paragraph)
            if len(_GAP.findall(text)) >= 3 and (halves := _halves(text)):
                last = paragraph[-1].last
                yield from (line._replace(text=half) for line, half in zip(paragraph, halves[0], strict=True))
                yield from (Line(last, last, half) for half in ("", "solution:", *halves[1], ""))
            else:
                yield from chain.from_iterable(map(_list_by_list, paragraph))


def _list_by_list(line: Line) -> list[Line]:
    """A list of clues may have its cells behind it, after a gap."""
    if not (found := _TWO_LISTS.fullmatch(line.text)):
        return [line]
    return [line._replace(text=found[1]), line._replace(text=found[2])]


def _halves(text: str) -> tuple[list[str], list[str]] | None:
    """The puzzle and the solution, where empty columns part the two. A title may run across them."""
    lines = _ARROW.sub(lambda arrow: " " * len(arrow[0]), text).split("\n")
    marks = "" if re.search("[0-9] [0-9]", text) else "\t,;"
    mark = next((mark for mark in marks if all(mark in line for line in lines[1:])), "")
    table = [line.split(mark) if mark else list(line.expandtabs(80)) for line in lines if len(line) < _MOST_COLUMNS]
    if len(table) < len(lines):
        return None
    rows = [row for row, line in zip(table, lines, strict=True) if not _TITLE.fullmatch(line)]
    used = sorted({place for row in rows for place, cell in enumerate(row) if cell.strip()})
    for before, after in pairwise(used):
        if after - before > (1 if mark else 2):
            left = [mark.join(row[: before + 1] if row in rows else row) for row in table]
            right = [mark.join(row[after:] if row in rows else ()) for row in table]
            for puzzle, solution in (left, right), (right, left):
                if _is_filled(solution) and any(len(re.findall(r"[0-9]++|[.,;\t]", line)) > 2 for line in puzzle):
                    return puzzle, [line for line in solution if line.strip(" \t,;")]
    return None


def _is_filled(lines: Sequence[str]) -> bool:
    """Whether N lines hold every height, with no more than a border of clues around them."""
    rows = [row for line in lines if (row := spread(re.findall(r"[0-9]++|\bP\b", line)))]
    for n in range(max(len(rows) - 2, 3), len(rows) + 1):
        full = [row for row in rows if {*map(str, range(1, n + 1 - row.count("P")))} <= set(row)]
        if len(full) >= n and max(map(len, rows)) <= len(rows) + (len(rows) > n) * 2:
            return True
    return False
