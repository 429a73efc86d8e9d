"""The first pass. A puzzle that names its own format becomes a Lead, and bare numbers become a TextRow."""

import csv
import re
from collections.abc import Iterator
from functools import partial

from pysky.formats import lists
from pysky.reading import addresses, brackets, files, grouping, jsonish
from pysky.reading.lead import Lead, refusal
from pysky.reading.lines import MAX_LINE, Lines, TextLine, split_comment
from pysky.reading.rows import OPEN_QUOTE, TextRow, faulty_row, is_edge, looks_like_puzzle, read_row

_COMMENT = re.compile(r"\s*+(?:#(?![pq]=|mode=)|//(?![0-9/]*+(?:,\w*+)?\s*$)|/\*|%\s|--\s++[^\W\d]|```)")
_QUEUE_LINE = re.compile(r'\s*+"?([0-9 ]++)"\s++"([0-9 ]++)"?\s*+')
_OPEN_QUEUE_LINE = re.compile(r'\A[^"]*+"[0-9 ]++(?:"\s++"[0-9 ]++)?\Z')
_SINGLE_QUOTE = re.compile(r"(?<!\w)'|'(?!\w)(?<=[0-9 ]')")  # and not an apostrophe
_MAX_WRAPS = 20
_QUOTE = re.compile("[\"'`]")
_QUOTED = re.compile(r"([\"'`])([^\"'`]*+)\1")
_GOES_ON = re.compile(r"[0-9 \"']\\\Z")  # a command that a backslash continues


def scan(following: Lines, format: str | None, has_sums: bool) -> Iterator[Lead | TextRow]:
    opens, in_table, title, blanks_above = True, False, "", 0
    for line in following:
        line, last = _continued(line, following) if line.text.endswith("\\") else (line, line.number)
        if not line.text.strip(" "):
            opens, blanks_above = True, blanks_above + 1
            continue
        is_plain = len(line.text) <= MAX_LINE and not jsonish.starts_object(line, following)
        lead = is_plain and (files.lead_in(line, following, blanks_above) or grouping.lead_in(line, following, format))
        is_title, blanks_above = True, 0
        if not lead and (_COMMENT.match(line.text) or is_edge(line.text)):  # A comment may also be a part's name.
            title = title if is_edge(line.text) else line.text
            continue
        for item in [lead] if lead else _items(line, following, in_table and not opens):
            item.last_line, item.title = max(item.last_line, last), title
            if isinstance(item, TextRow):
                item.opens, item.label, item.has_sums = item.opens or opens, item.label or title, has_sums
                in_table = (in_table and not opens) or any(item.cells)
                if item.is_whole:  # It is read only when the rows below it are known, and they may be far.
                    following.renew_patience()
            opens, is_title, title = isinstance(item, Lead), False, ""
            yield item
        if is_title:
            opens, title = True, line.text.strip()


def _continued(line: TextLine, following: Lines) -> tuple[TextLine, int]:
    """The line with those that a shell would join to it, and the number of the last."""
    text, last = line.text, line.number
    while last < line.number + _MAX_WRAPS and _GOES_ON.match(text[-2:]) and (more := next(following, None)):
        text, last = text[:-1] + more.text, more.number
    return TextLine(line.number, text), last


def _items(line: TextLine, following: Lines, in_table: bool) -> Iterator[Lead | TextRow]:
    number, text = line
    if jsonish.starts_object(line, following) and ('"top"' in text or not addresses.has_id(text)):
        yield from jsonish.objects_in(line, following)
    elif len(text) > MAX_LINE:
        yield refusal(number, number, f"this line has {len(text):,} characters, far too many for a puzzle")
    elif leads := addresses.leads_in(line, following):
        yield from leads
    else:
        code, comment = split_comment(text)
        line = TextLine(number, code)
        if item := _quoted(line, following):
            yield item
        elif brackets.has_list(code):
            yield from brackets.lists_in(line, comment, following)
        elif row := read_row(line) or faulty_row(line, in_table):
            row.label = f"{row.label} {comment}".strip()
            row.quotes = code.count('"') or len(_SINGLE_QUOTE.findall(code))
            yield row


def _quoted(line: TextLine, following: Lines) -> Lead | TextRow | None:
    """A list of clues in quotes, or a queue line."""
    if not _QUOTE.search(line.text):
        return None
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
        return Lead(number, last, "queue", partial(lists.read_queue, clues[2], cells[2]))
    return TextRow(number, last, clues[2].split(), "quotes", f"{before} {after}".strip())


def _unwrapped(line: TextLine, following: Lines) -> TextLine:
    """A queue line that was wrapped inside its quotes, joined up again and numbered as its last part."""
    text = line.text
    for more in following.peek(_MAX_WRAPS) if _OPEN_QUEUE_LINE.search(text) else ():
        if not re.fullmatch(r'\s*+[0-9][0-9\s"]*+', more.text):
            break
        text += " " + more.text
        if text.count('"') == 4:
            following.skip_to(more.number)
            return TextLine(more.number, text)
    return line


def _is_spaced_list(text: str) -> bool:
    return len(text.split()) >= 4 and not re.search(r"[,;\[({]", text) and looks_like_puzzle(text)
