"""Rows: lines of numbers and blanks, whose meaning depends on the lines around them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pysky.errors import ParseError, shown
from pysky.formats.text import is_number, number
from pysky.masks import MAX_SIZE
from pysky.reading.lines import TextLine

# What parts a row's cells. Semicolons count as commas; "quotes" and "brackets" hold a whole list.
Parting = Literal["spaces", "tabs", "commas", "bars", "quotes", "brackets"]

OPEN_QUOTE = "a quote is opened and not closed, or closed and not opened: is the puzzle cut short?"

_BLANKS = frozenset(("", ".", "-", "_", "0", "00", "__"))
_CELL = r"(?:[0-9]++(?:\.0++)?+|[-.]|__?)(?![^\s,;|\"'])"
_BARE_ROW = re.compile(rf"(?:[\s,;|\"']|{_CELL})*+")
_CELLS = re.compile(rf"(?<![^\s,;|\"':=]){_CELL}(?:[\s,;|\"']++{_CELL})*+[\s,;|\"']*+")
_NUMBERING = re.compile(r"\s*+(?:[0-9]{1,6}[.):]|\([0-9]{1,6}\)|[*>$]++)\s")
_SIDE = re.compile(
    r"(?<![a-z])(?:(?P<top>top|up|north)|(?P<bottom>bottom|down|south)|(?P<left>left|west)|(?P<right>right|east)"
    r"|(?P<givens>givens))(?![a-z])",
    re.IGNORECASE,
)
_DATE = re.compile(r"(?<![0-9./:-])(?:[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{1,4}|[0-9]{1,2}(?::[0-9]{2}){1,2})(?![0-9/])")
_SLIP_IN_LABEL = re.compile(r"\A\W*+[0-9]++[\s,;]++\S{1,2}(?!\w)|(?<!\S)([^\s,;])[\s,;]++\1[\s,;]++\Z")
# Numbers in a row that no title has, however many words stand before them.
_LISTED = re.compile(
    r"(?<![\w.])[0-9]{1,2}(?: ++[0-9]{1,2}){2}(?: ++\S)?(?: ++[0-9]{1,2})*+[\s\"']*+\Z"
    r"|(?<![\w.])[0-9]{1,2}(?: ++[0-9]{1,2}){3}(?!\w)|(?<![\w./-])[0-9]{16}(?:[0-9]{4})*+(?![\w./-])"
)
_WORDS_IN_FRONT = re.compile(r"\s*+[^\W\d]{2}[^0-9]*\s(?=[0-9])")
_EDGE = re.compile(r"[-+|=:*~_\s]*+")


@dataclass
class TextRow:
    """An empty spreadsheet cell is "". `opens` is set where a blank line or a title stands before the row.

    `side` is what a label calls the row: one of the four sides, or "givens".
    """

    line: int
    last_line: int
    cells: list[str]
    parting: Parting
    side: str | None = None
    opens: bool = False
    text: str = ""  # as typed, where the line holds nothing but the row
    quotes: int = 0  # how many stand on its line

    @property
    def has_gap(self) -> bool:
        """Whether spaces stand between its numbers, enough for a blank cell."""
        return "   " in self.text.strip()

    @cached_property
    def words(self) -> list[str]:
        """The cells without a list's padding, trailing comma or bullet."""
        filled = [place for place, cell in enumerate(self.cells) if cell]
        words = self.cells[filled[0] : filled[-1] + 1] if filled else []
        return words[1:] if len(words) > 12 and len(words) % 4 == 1 and words[0] == "-" else words

    @cached_property
    def is_whole(self) -> bool:
        """Whether the row alone is a list of clues, for size 3 or more."""
        return len(self.words) >= 12 and is_list([self])


def is_list(rows: Iterable[TextRow]) -> bool:
    """Whether the rows together are the clues of a puzzle."""
    words = [word for row in rows for word in row.words]
    n, spare = divmod(len(words), 4)
    return not spare and 1 <= n <= MAX_SIZE and all(fits(word, n) for word in set(words))


def fits(word: str, n: int) -> bool:
    return is_number(word) and len(word) <= 2 and int(word) <= n


def is_blank(cell: str) -> bool:
    return cell in _BLANKS


def cell_value(cell: str) -> int:
    return 0 if is_blank(cell) else number(cell)


def side_named(label: str) -> str | None:
    names = list(_SIDE.finditer(label))
    return names[0].lastgroup if len(names) == 1 else None


def side_heading(text: str) -> str | None:
    """The side that a line names, where it says nothing more."""
    return side_named(text) if re.fullmatch(r"\W*+[a-z]++(?: (?:clues|side))?\W*+", text, re.IGNORECASE) else None


def is_edge(text: str) -> bool:
    """A frame's edge, or a line drawn under a title. Lone dashes are blanks."""
    return bool(_EDGE.fullmatch(text) and re.search(r"--|___|[+=:~*]", text))


def looks_like_puzzle(text: str) -> bool:
    """Whether to report text that cannot be read, rather than pass over it as a title."""
    text = _DATE.sub("", text[:2000])
    if re.fullmatch(r"\s*+(?=\S*\.\.)(?=\S*[0-9])[0-9.]{5,}+\s*+", text):  # a grid's row with no spaces
        return True
    if _LISTED.search(text):
        return True
    words = re.findall(r"[^\s,;|\"'()\[\]{}]+", text)
    cells = sum(is_blank(word) or (is_number(word) and len(word) <= 2) for word in words)
    digits, letters = sum(map(str.isdigit, text)), sum(map(str.isalpha, text))
    if sum(map(is_number, words)) == 3 and len(words) == 4 and not re.match(r"[^\W\d]{3}", words[0]):
        return True  # one side of a 4×4, with a slip in it
    return cells >= 10 or (cells >= 4 and 3 * cells >= 2 * len(words)) or (digits >= 12 and digits > 2 * letters)


def read_row(line: TextLine) -> TextRow | None:
    """The line as a row, less any label, command or remark around it."""
    text = re.sub(r"(?<=\s[0-9])\.\Z|(?:\^M)?\$\Z", "", line.text)  # a full stop, or the marks of `cat -e`
    if numbering := _NUMBERING.match(text):
        text = text[numbering.end() :]
        if not text.strip(" \t,;"):
            return None
    if _BARE_ROW.fullmatch(text):
        return TextRow(line.number, line.number, *_split(text), opens=bool(numbering), text=text)
    runs = list(_CELLS.finditer(text))
    if not runs:
        return None
    longest = max(runs, key=lambda run: len(run[0].rstrip(" \t,;")))
    label, remark = text[: longest.start()], text[longest.end() :]
    cells, parting = _split(longest[0].rstrip(" \t,;|") if remark else longest[0])
    side, count = side_named(f"{label} {remark}"), sum(map(is_number, cells))
    if count < (2 if side else 4) or looks_like_puzzle(f"{label} {remark}"):
        return None
    # A slip of the finger among the numbers is not a label or a remark.
    if _SLIP_IN_LABEL.search(label) or (remark and not re.match(r"\(|\W*+[^\W\d]{2}", remark)):
        return None
    return TextRow(line.number, line.number, cells, parting, side, opens=bool(label) and not side)


def faulty_row(line: TextLine, in_table: bool) -> TextRow | None:
    """A row with something else among its cells. It keeps its place, so that its block gets one error and no more."""
    cells = [cell.strip(' "') for cell in re.split(r"[,;\t]", line.text)]
    # A spreadsheet's titles stand in its first column.
    if in_table and len(cells) >= 5 and (is_blank(cells[0]) or is_number(cells[0])):
        return TextRow(line.number, line.number, cells, "tabs" if "\t" in line.text else "commas")
    if not looks_like_puzzle(line.text):
        return None
    label = _WORDS_IN_FRONT.match(line.text)
    return TextRow(line.number, line.number, *_split(line.text[label.end() if label else 0 :]), opens=bool(label))


def check_cells(rows: Iterable[TextRow]) -> None:
    for row in rows:
        for cell in row.cells:
            if not is_blank(cell) and not is_number(cell):
                raise ParseError(f"{shown(cell)} is not a clue or a height", row.line)


def _split(text: str) -> tuple[list[str], Parting]:
    text = re.sub(r"[\"']|(?<=[0-9])\.0+", "", text)
    if "|" in text:
        return [word for piece in text.split("|") for word in piece.replace(",", " ").split() or [""]], "bars"
    words = re.findall(r"[^\s,;]+", text)
    has_commas = bool(re.search("[,;]", text))
    if has_commas or "\t" in text:
        cells = [cell.strip() for cell in re.split("[,;]" if has_commas else "\t", text)]
        if sum(map(bool, cells)) == len(words):
            return cells, "commas" if has_commas else "tabs"
        # One cell of a table may hold a whole list, beside a number or two about it.
        longest = max((cell.split() for cell in cells), key=len)
        if len(longest) >= 12 and len(longest) % 4 == 0 and len(words) - len(longest) < 4:
            return longest, "spaces"
    return words or [""], "commas" if re.search("[,;]", text.strip(" \t,;")) else "spaces"
