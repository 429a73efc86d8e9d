"""Finds where a file of another program begins and ends: janko.at's, puzz.link's, and Towers' saves and copies."""

import re
from collections.abc import Callable
from functools import partial
from itertools import takewhile

from pysky.errors import ParseError
from pysky.formats import grid, janko, pzprv3, towers_files
from pysky.formats.text import cut_short, is_number
from pysky.masks import MAX_SIZE
from pysky.messages import say
from pysky.reading.lines import Line, Lookahead
from pysky.reading.piece import Piece, refusal

Lines = Lookahead[Line]

_SAVE = re.compile(r"\s*+SAVEFILE:[0-9]++:")
_PZPRV3 = re.compile(r"\s*+pzprv3(?:\.[0-9])?\s*+(?:/|\Z)")
_PAGE = re.compile(r"(?:.*>)?\s*+\[?begin\]?\s*+\Z")
_PAGE_END = re.compile(r"\s*+\[?end\]?\s*+(?:<|\Z)")
_JANKO_TEXT = re.compile(r"\s*+([0-9]{1,2})\s++\1(?:\s++[0-9]{1,2}(?:\s++[dD])?)?\s*+\Z")
_COPIED = re.compile(r"[1-9 ](?:  [1-9 ]{0,20}+)?\s*+\Z")
_COPY_SIZES = range(3, 10)
_MAX_LINES = 100_000  # A save has a line for each move.


def piece_in(line: Line, following: Lines, blanks_above: int) -> Piece | None:
    """The file that begins on this line, if one does."""
    if _SAVE.match(line.text):
        rest, last = _take(line, following, lambda text: towers_files.RECORD.match(text) and not _SAVE.match(text))
        return Piece(line, last, "towers", partial(towers_files.read_save, "\n".join([line.text, *rest])))
    if _PZPRV3.match(line.text):
        return _pzprv3(line, following)
    if "begin" in line.text and _PAGE.match(line.text):
        return _page(line, following)
    if (header := _JANKO_TEXT.match(line.text)) and (piece := _janko_text(line, following, int(header[1]))):
        return piece
    return _copy(line, following, blanks_above) if _COPIED.match(line.text) else None


def _take(
    line: Line, following: Lines, goes_on: Callable[[str], object], most: int = _MAX_LINES
) -> tuple[list[str], int]:
    """The next `most` lines that are not blank, as long as they go on, and the number of the last."""
    texts: list[str] = []
    last = line.last
    while len(texts) < most and (ahead := following.peek()):
        if text := ahead[0].text.strip():
            if not goes_on(text):
                break
            texts.append(text)
            last = ahead[0].last
        following.pop()
    return texts, last


def _peek(following: Lines, count: int) -> list[str]:
    return [more.text.strip() for more in following.peek(2 * count + 2) if more.text.strip()][:count]


def _pzprv3(line: Line, following: Lines) -> Piece:
    if "/" in line.text:
        lines, last = [part.strip() for part in line.text.split("/")[1:] if part.strip()], line.last
    else:
        head = _peek(following, 4)
        rows = next((int(text) for text in head if is_number(text) and len(text) <= 2), 0)
        most = rows + 5 + any(text.startswith("v:") for text in head)
        lines, last = _take(line, following, lambda text: not _PZPRV3.match(text), most)
    # JSON objects may follow, about the author and the player's moves.
    while any(each.text in ("info:", "history:") for each in following.peek()):
        following.pop()
        while any(each.record for each in following.peek()):
            last = following.pop().last
        _take(line, following, lambda _: False)
    return Piece(line, last, "puzzlink", partial(pzprv3.read, lines))


def _page(line: Line, following: Lines) -> Piece | None:
    header = takewhile(lambda text: not _PAGE.match(text), _peek(following, 12))
    if not any(re.fullmatch(r"puzzle [a-z ,]++", text, re.IGNORECASE) for text in header):
        return None
    lines, last = _take(line, following, lambda text: not (_PAGE_END.match(text) or _PAGE.match(text)))
    has_end, end = _take(line, following, _PAGE_END.match, 1)
    read = partial(janko.read_page, lines) if has_end else refusal(cut_short())
    return Piece(line, max(last, end), "janko", read, words=[line.text, *lines, *has_end])


def _janko_text(line: Line, following: Lines, n: int) -> Piece | None:
    if not 3 <= n <= MAX_SIZE:
        return None
    rows = [text.split() for text in _peek(following, n + 4)]
    # Rows as wide as the header could be a list of clues or a grid, until their cells show otherwise.
    is_narrow = n == len(line.text.split()) and not line.text.rstrip().upper().endswith("D")
    is_whole = [len(row) for row in rows] == [n] * (n + 4) and any("-" in row for row in rows[4:])
    if not (is_whole if is_narrow else [len(row) for row in rows[:4]] == [n] * 4):
        return None
    lines, last = _take(line, following, lambda text: len(text.split()) == n, n + 4)
    return Piece(line, last, "janko", partial(janko.read_text, [line.text.strip(), *lines]))


def _copy(line: Line, following: Lines, blanks_above: int) -> Piece | None:
    """Editors trim or pad its lines, so that its first and its last few may be blank, and its size may be unclear."""
    if not line.text.startswith(" ") and blanks_above < 2:
        return None
    texts = [line.text, *(each.text for each in following.peek(_COPY_SIZES[-1] + 3))]
    if re.search(r"[^1-9\s]", "".join(texts[:3])):  # as in a drawn grid, which need not be tried at every size
        return None
    fitting = []
    for n in _COPY_SIZES:
        for above in (0, *range(2, min(blanks_above, n + 1) + 1)):
            copy = [*[""] * above, *texts, *[""] * (n + 4)][: n + 4]
            if (square := towers_files.copied_square(copy)) and (_is_untouched(copy) or _shows_board(square)):
                below = max(place for place, text in enumerate(texts[: n + 4 - above]) if text.strip())
                fitting.append((below, _is_untouched(copy), square))
    if not fitting:
        return None
    # A reading that takes in more lines is right: the others would leave a row over.
    below, is_untouched, square = max(fitting)
    following.remove(following.peek(below))
    is_unclear = [each[:2] for each in fitting].count((below, is_untouched)) > 1
    error = ParseError(say("This copy from Towers has lost its spaces, so its size is unclear: copy the game ID."))
    return Piece(line, line.last + below, "grid", refusal(error) if is_unclear else partial(grid.read, square))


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
