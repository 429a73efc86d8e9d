"""The first pass. A puzzle that names its own format becomes a Finding, and bare numbers become a TextRow."""

import csv
import re
from collections.abc import Iterator
from functools import partial

from pysky.formats import lists
from pysky.reading import addresses, brackets, jsonish
from pysky.reading.finding import Finding, attempt, refusal
from pysky.reading.lines import Lookahead, TextLine, plain_lines
from pysky.reading.rows import (
    OPEN_QUOTE,
    TextRow,
    faulty_row,
    is_edge,
    looks_like_puzzle,
    read_row,
    side_heading,
    side_named,
)

MAX_LINE = 200_000

_COMMENT = re.compile(r"\s*+(?:#(?![pq]=|mode=)|//(?![0-9/]*+(?:,\w*+)?\s*$)|/\*|%\s|--\s++[^\W\d]|```)")
_QUEUE_LINE = re.compile(r'\s*+"?([0-9 ]++)"\s++"([0-9 ]++)"?\s*+')
_OPEN_QUEUE_LINE = re.compile(r'\A[^"]*+"[0-9 ]++(?:"\s++"[0-9 ]++)?\Z')
_SINGLE_QUOTE = re.compile(r"(?<!\w)'|'(?!\w)(?<=[0-9 ]')")  # and not an apostrophe
_MAX_WRAPS = 20
_QUOTED = re.compile(r"([\"'`])([^\"'`]*+)\1")
_PLAIN_PUZZLE = re.compile(
    r'^(?:[0-9]++:[0-9]*+/[0-9]*+/|\{"size"|https://puzz\.link/p\?skyscrapers/|"[0-9 ]++" "[0-9]'
    r"|\[[0-9]++(?:, [0-9]++){19}|[0-9]++(?: [0-9]++){19}|\[?[1-4](?:,? [1-4]){15}"
    r'|(?:\./\S++ )?"[0-9]++(?: [0-9]++){11,63}+"|\[[0-9]++(?:, ?[0-9]++){11,63}+\]\r?$|[ {]*+"top":'
    r"|(?:[0-9]++[.,] ?|https?://[^\s#]*+#(?:p=)?)[0-9]++:[0-9]*+/[0-9]*+/|(?:[0-9]{0,2}/){11})",
    re.MULTILINE,
)


def count_plain_puzzles(text: str) -> int:
    """How many lines are puzzles at a glance. It lets a batch that is far too long be refused without reading it."""
    return sum(1 for _ in _PLAIN_PUZZLE.finditer(text))


def scan(text: str) -> Iterator[Finding | TextRow]:
    lines = Lookahead(plain_lines(text))
    opens, in_table, side = True, False, None
    while ahead := lines.peek():
        [line] = ahead
        lines.drop()
        side = side_heading(line.text) or side
        if _COMMENT.match(line.text) or is_edge(line.text):
            continue
        is_break = True
        for item in _items(line, lines, in_table and not opens) if line.text.strip(" ") else ():
            if isinstance(item, TextRow):
                item.opens |= opens
                item.side = item.side or side
                in_table = (in_table and not opens) or any(item.cells)
            opens, is_break, side = isinstance(item, Finding), False, None
            yield item
        opens |= is_break


def _items(line: TextLine, following: Lookahead[TextLine], in_table: bool) -> Iterator[Finding | TextRow]:
    number, text = line
    if jsonish.starts_object(line, following) and ('"top"' in text or not addresses.has_id(text)):
        yield from jsonish.objects_in(line, following)
    elif len(text) > MAX_LINE:
        yield refusal(number, number, f"this line has {len(text):,} characters, far too many for a puzzle")
    elif findings := addresses.findings_in(line, following):
        yield from findings
    else:
        line = TextLine(number, brackets.without_comment(text))
        if item := _quoted(line, following):
            yield item
        elif brackets.has_list(line.text):
            yield from brackets.lists_in(line, following)
        elif row := read_row(line) or faulty_row(line, in_table):
            row.side = row.side or side_heading(text[len(line.text) :])
            row.quotes = line.text.count('"') or len(_SINGLE_QUOTE.findall(line.text))
            yield row


def _quoted(line: TextLine, following: Lookahead[TextLine]) -> Finding | TextRow | None:
    """A list of clues in quotes, or a queue line."""
    number, (last, text) = line.number, _unwrapped(line, following)
    if text.startswith('"""') and len(text) < 10_000:  # a spreadsheet doubles the quotes in a cell
        text = next(csv.reader([text]))[0]
    if (halves := _QUEUE_LINE.fullmatch(text)) and " " in halves[1]:  # it may have lost an outer quote
        text = f'"{halves[1]}" "{halves[2]}"'
    parts = [part for part in _QUOTED.finditer(text) if _is_spaced_list(part[2])]
    if not parts:
        return None
    clues = parts[0]
    cells = _QUOTED.match(text, len(text) - len(text[clues.end() :].lstrip()))
    before, after = text[: clues.start()], text[(cells or clues).end() :]
    if looks_like_puzzle(f"{before} {after}") or re.match(r"\s*[\"']?\s*[0-9]+(\s|$)", after):
        return refusal(number, last, "there are more numbers outside the quotes: put one puzzle on each line")
    if after.strip() == clues[1] and before.count(clues[1]) % 2 == 0:
        return refusal(number, last, OPEN_QUOTE, "queue")
    if cells and cells[2].strip():
        return attempt(number, last, "queue", partial(lists.read_queue, clues[2], cells[2]))
    return TextRow(number, last, clues[2].split(), "quotes", side_named(before))


def _unwrapped(line: TextLine, following: Lookahead[TextLine]) -> TextLine:
    """A queue line that was wrapped inside its quotes, joined up again and numbered as its last part."""
    if not _OPEN_QUEUE_LINE.search(line.text):
        return line
    text = line.text
    for count, more in enumerate(following.peek(_MAX_WRAPS), 1):
        if not re.fullmatch(r'\s*+[0-9][0-9\s"]*+', more.text):
            break
        text += " " + more.text
        if text.count('"') == 4:
            following.drop(count)
            return TextLine(more.number, text)
    return line


def _is_spaced_list(text: str) -> bool:
    return len(text.split()) >= 4 and not re.search(r"[,;\[({]", text) and looks_like_puzzle(text)
