"""Finds where a file of another program begins and ends: janko.at's, puzz.link's, and Towers' saves and copies."""

import re
from collections.abc import Callable
from functools import partial
from itertools import islice, takewhile

from pysky.formats import grid, janko, pzprv3, towers_files
from pysky.formats.text import is_number
from pysky.masks import MAX_SIZE
from pysky.reading.lead import Lead, refusal
from pysky.reading.lines import Lines, TextLine

TakenLines = tuple[list[str], int]

_SAVE = re.compile(r"\s*+SAVEFILE:[0-9]++:")
_PZPRV3 = re.compile(r"\s*+pzprv3(?:\.[0-9])?\s*+(?:/|\Z)")
_PAGE = re.compile(r"(?:.*>)?\s*+\[?begin\]?\s*+\Z")
_PAGE_END = re.compile(r"\s*+\[?end\]?\s*+(?:<|\Z)")
_JANKO_TEXT = re.compile(r"\s*+([0-9]{1,2})\s++\1(?:\s++[0-9]{1,2}(?:\s++[dD])?)?\s*+\Z")
_COPIED = re.compile(r"[1-9 ](?:  [1-9 ]{0,20}+)?\Z")
_COPY_SIZES = range(3, 10)
_MAX_LINES = 100_000  # A save has a line for each move.


def lead_in(line: TextLine, following: Lines, blanks_above: int) -> Lead | None:
    """The file that begins on this line, if one does."""
    if _SAVE.match(line.text):
        return _save(line, following)
    if _PZPRV3.match(line.text):
        return _pzprv3(line, following)
    if "begin" in line.text and _PAGE.match(line.text):
        return _page(line, following)
    if (header := _JANKO_TEXT.match(line.text)) and (lead := _janko_text(line, following, int(header[1]))):
        return lead
    return _copy(line, following, blanks_above) if _COPIED.match(line.text.rstrip()) else None


def _take(after: int, following: Lines, goes_on: Callable[[str], object], most: int = _MAX_LINES) -> TakenLines:
    """The next `most` lines that are not blank, as long as they go on, and the number of the last."""
    ahead = (more for more in islice(following.ahead(), _MAX_LINES) if more.text.strip())
    taken = list(islice(takewhile(lambda more: goes_on(more.text), ahead), most))
    last = taken[-1].number if taken else after
    following.skip_to(last)
    return [more.text.strip() for more in taken], last


def _peek(following: Lines, count: int) -> list[str]:
    return [more.text.strip() for more in following.peek(2 * count + 2) if more.text.strip()][:count]


def _save(line: TextLine, following: Lines) -> Lead:
    rest, last = _take(line.number, following, lambda text: towers_files.RECORD.match(text) and not _SAVE.match(text))
    return Lead(line.number, last, "towers", partial(towers_files.read_save, "\n".join([line.text, *rest])))


def _pzprv3(line: TextLine, following: Lines) -> Lead:
    if "/" in line.text:
        lines, last = [piece.strip() for piece in line.text.split("/")[1:] if piece.strip()], line.number
    else:
        head = _peek(following, 4)
        rows = next((int(text) for text in head if is_number(text) and len(text) <= 2), 0)
        most = min(rows, 4 * MAX_SIZE) + 5 + any(text.startswith("v:") for text in head)
        lines, last = _take(line.number, following, lambda text: not _PZPRV3.match(text), most)
        if any(text.startswith(("info:", "history:")) for text in _peek(following, 1)):
            _, last = _take(line.number, following, re.compile(r"\s*+(?:info:|history:|[\"\[\]{}])").match)
    return Lead(line.number, last, "puzzlink", partial(pzprv3.read, lines))


def _page(line: TextLine, following: Lines) -> Lead | None:
    header = takewhile(lambda text: not _PAGE.match(text), _peek(following, 12))
    if not any(re.fullmatch(r"puzzle [a-z ,]++", text, re.IGNORECASE) for text in header):
        return None
    lines, last = _take(line.number, following, lambda text: not (_PAGE_END.match(text) or _PAGE.match(text)))
    has_end, last = _take(last, following, _PAGE_END.match, 1)
    if not has_end:
        return refusal(line.number, last, "this janko.at page has no [end]: is it cut short?", "janko")
    return Lead(line.number, last, "janko", partial(janko.read_page, lines))


def _janko_text(line: TextLine, following: Lines, n: int) -> Lead | None:
    if not 3 <= n <= MAX_SIZE:
        return None
    rows = [text.split() for text in _peek(following, n + 4)]
    # Rows as wide as the header could be a list of clues or a grid, until their cells show otherwise.
    is_narrow = n == len(line.text.split()) and not line.text.rstrip().upper().endswith("D")
    is_whole = [len(row) for row in rows] == [n] * (n + 4) and any("-" in row for row in rows[4:])
    if not (is_whole if is_narrow else [len(row) for row in rows[:4]] == [n] * 4):
        return None
    lines, last = _take(line.number, following, lambda text: len(text.split()) == n, n + 4)
    return Lead(line.number, last, "janko", partial(janko.read_text, [line.text.strip(), *lines]))


def _copy(line: TextLine, following: Lines, blanks_above: int) -> Lead | None:
    """Editors trim or pad its lines, so that its first and its last few may be blank, and its size may be unclear."""
    if not line.text.startswith(" ") and blanks_above < 2:
        return None
    lines = [line, *following.peek(_COPY_SIZES[-1] + 3)]
    texts = [each.text for each in lines]
    if re.search(r"[^1-9\s]", "".join(texts[:3])):  # as in a drawn grid, which need not be tried at every size
        return None
    fitting = []
    for n in _COPY_SIZES:
        for above in (0, *range(2, min(blanks_above, n + 1) + 1)):
            copy = [*[""] * above, *texts, *[""] * (n + 4)][: n + 4]
            if (square := towers_files.copied_square(copy)) and (_is_untouched(copy) or _shows_board(square)):
                last = [each for each in lines[: n + 4 - above] if each.text.strip()][-1].number
                fitting.append((last, _is_untouched(copy), square))
    if not fitting:
        return None
    # A reading that takes in more lines is right: the others would leave a row over.
    last, is_untouched, square = max(fitting)
    following.skip_to(last)
    if [each[:2] for each in fitting].count((last, is_untouched)) > 1:
        cause = "this looks like a copy from Towers that has lost its spaces, so its size is unclear: copy the game ID"
        return refusal(line.number, last, cause, "grid")
    return Lead(line.number, last, "grid", partial(grid.read, square))


def _is_untouched(lines: list[str]) -> bool:
    """Whether the rows have the very width that Towers gives, spaces at the end and all."""
    rows = "\n".join(lines[2:-2]).strip("\n").split("\n")
    has_spaces = any(line.endswith(" ") and len(line) > 2 for line in lines)
    return has_spaces and not lines[1] and {*map(len, rows)} == {2 * len(lines) - 3}


def _shows_board(square: list[list[int]]) -> bool:
    """Whether there are clues enough to show where the board is."""
    top, bottom = any(square[0]), any(square[-1])
    left, right = any(row[0] for row in square), any(row[-1] for row in square)
    return (top and (left or right)) or (bottom and right)
