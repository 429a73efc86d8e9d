"""Rows: lines of numbers and blanks, whose meaning depends on the lines around them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pysky.errors import ParseError, shown
from pysky.formats.text import is_number, number
from pysky.masks import MAX_SIZE, PARK
from pysky.reading.lines import TextLine
from pysky.reading.vocabulary import BLANKS, BLANKS_OR_PARKS, PARK_SIGN
from pysky.rules import Rules

# What parts a row's cells. Semicolons count as commas; "quotes" and "brackets" hold a whole list.
Parting = Literal["spaces", "tabs", "commas", "bars", "quotes", "brackets"]

OPEN_QUOTE = "a quote is opened and not closed, or closed and not opened: is the puzzle cut short?"

_ANY_BLANK = BLANKS | BLANKS_OR_PARKS
_CELL = r"(?:[0-9]++|[-.]|__?)(?![^\s,;|\"'])"
_BARE_ROW = re.compile(rf"(?:[\s,;|\"']|{_CELL})*+")
# Letters and stars are cells only in a row of nothing else, and not in "4 x 4".
_MARKED_ROW = re.compile(
    rf"(?!\W*+[0-9]++ [xX] [0-9]++\W*+\Z)[\s,;|\"']*+(?:(?:{_CELL}|[xXpP*]|-1)(?:[\s,;|\"']++|\Z))++"
)
_CELLS = re.compile(rf"(?<![^\s,;|\"':=]){_CELL}(?:[\s,;|\"']++{_CELL})*+[\s,;|\"']*+")
_NUMBERING = re.compile(r"\s*+(?:[0-9]{1,6}[.):]|\([0-9]{1,6}\)|[*>$]++)\s")
DATE = re.compile(r"(?<![0-9./:-])(?:[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{1,4}|[0-9]{1,2}(?::[0-9]{2}){1,2})(?![0-9/])")
_SLIP_IN_LABEL = re.compile(r"\A\W*+[0-9]++[\s,;]++\S{1,2}(?!\w)|(?<!\S)([^\s,;])[\s,;]++\1[\s,;]++\Z")
# Numbers in a row that no title has, however many words stand before them.
_LISTED = re.compile(
    r"(?<![\w.])[0-9]{1,2}(?: ++[0-9]{1,2}){2}(?: ++\S)?(?: ++[0-9]{1,2})*+[\s\"']*+\Z"
    r"|(?<![\w.])[0-9]{1,2}(?: ++[0-9]{1,2}){3}(?!\w)|(?<![\w./-])[0-9]{16}(?:[0-9]{4})*+(?![\w./-])"
)
_WORDS_IN_FRONT = re.compile(r"\s*+[^\W\d]{2}[^0-9]*\s(?=[0-9])")
_EDGE = re.compile(r"(?=[-+|=:*~_\s]*+\Z).*?(?:--|___|[+=:~*])")
_LINE_END = re.compile(r"\.(?<=\s[0-9]\.)\Z|\^M\$\Z|\$\Z")  # a full stop, or the marks of `cat -e`


@dataclass(slots=True)
class TextRow:
    """An empty spreadsheet cell is "". `opens` is set where a blank line or a title stands before the row."""

    line: int
    last_line: int
    cells: list[str]
    parting: Parting
    label: str = ""  # the words on its line, or else the title just above it
    opens: bool = False
    title: str = ""  # the last line of words since the row or lead before
    text: str = ""  # as typed, where the line holds nothing but the row
    quotes: int = 0  # how many stand on its line
    order: str | None = None  # where comments in a list name its sides
    has_sums: bool = False  # whether the caller says that clues are sums, which may be larger than the size
    words: list[str] = field(init=False)  # the cells without a list's padding, trailing comma or bullet

    def __post_init__(self) -> None:
        words = unpadded(self.cells)
        self.words = words[1:] if len(words) > 12 and len(words) % 4 == 1 and words[0] in "-*xXpP" else words

    @property
    def is_whole(self) -> bool:
        """Whether the row alone is a list of clues, for size 3 or more."""
        return len(self.words) >= 12 and is_list([self])


def unpadded(cells: list[str]) -> list[str]:
    """Without the empty cells at either end."""
    text = "\n".join(cells).strip("\n")
    return text.split("\n") if text else []


def is_list(rows: Sequence[TextRow]) -> bool:
    """Whether the rows together are the clues of a puzzle."""
    words = [word for row in rows for word in row.words]
    n, spare = divmod(len(words), 4)
    largest = n * (n + 1) // 2 if rows[0].has_sums else n
    return not spare and 1 <= n <= MAX_SIZE and all(fits(word, largest) for word in set(words))


def is_board(cells: Sequence[str], n: int) -> bool:
    """Whether the cells could be a board of that size, with no height twice in a line."""
    if len(cells) != n * n or not all(is_blank(cell) or fits(cell, n) for cell in cells):
        return False
    heights = [(place, cell) for place, cell in enumerate(cells) if not is_blank(cell)]
    in_rows = {(place // n, cell) for place, cell in heights}
    in_columns = {(place % n, cell) for place, cell in heights}
    return len(heights) == len(in_rows) == len(in_columns)


def is_partial_board(cells: Sequence[str], n: int) -> bool:
    """The same, with some blanks and some heights."""
    return is_board(cells, n) and 0 < sum(map(is_blank, cells)) < n * n


def is_sparse(cells: Sequence[str]) -> bool:
    return 2 * sum(map(is_blank, cells)) > len(cells)


def fits(word: str, n: int) -> bool:
    return is_number(word) and len(word) <= 3 and int(word) <= n and (len(word) < 3 or word[0] != "0")


def is_blank(cell: str) -> bool:
    return cell.lower() in _ANY_BLANK


def is_cell(word: str) -> bool:
    return is_number(word) or is_blank(word) or word.lower() == PARK_SIGN


def cell_values(rows: Iterable[TextRow], rules: Rules) -> dict[str, int]:
    """What each cell of a block stands for. X is a blank where no other kind is; beside one it may be a park."""
    lines: dict[str, int] = {}  # where each first stands
    for row in rows:
        for cell in filter(None, row.cells) if row.parting == "bars" else row.cells:
            lines.setdefault(cell, row.line)
    blanks = {cell.lower() for cell in lines if is_blank(cell)}
    values = {"": 0}
    for cell, line in lines.items():
        is_unclear = cell.lower() in BLANKS_OR_PARKS and len(blanks) > 1
        if cell.lower() == PARK_SIGN or (is_unclear and cell == "-1"):
            if not rules.parks:
                raise ParseError(f"{shown(cell)} is a park, and the rules have none: add 'Rules: parks'", line)
            values[cell] = PARK
        elif is_unclear:
            raise ParseError(f"{shown(cell)} is not a clue or a height: write . for a blank, and P for a park", line)
        elif is_cell(cell):
            values[cell] = 0 if is_blank(cell) else number(cell)
        else:
            raise ParseError(f"{shown(cell)} is not a clue or a height", line)
    return values


def is_edge(text: str) -> bool:
    """A frame's edge, or a line drawn under a title. Lone dashes are blanks."""
    return bool(_EDGE.match(text))


def looks_like_puzzle(text: str) -> bool:
    """Whether to report text that cannot be read, rather than pass over it as a title."""
    text = DATE.sub("", text[:2000])
    if re.fullmatch(r"\s*+(?=\S*\.\.)(?=\S*[0-9])[0-9.]{5,}+\s*+", text):  # a grid's row with no spaces
        return True
    if _LISTED.search(text):
        return True
    words = re.findall(r"[^\s,;|\"'()\[\]{}]+", text)
    cells = sum(word.lower() in BLANKS or (is_number(word) and len(word) <= 2) for word in words)
    digits, letters = sum(map(str.isdigit, text)), sum(map(str.isalpha, text))
    if sum(map(is_number, words)) == 3 and len(words) == 4 and not re.match(r"[^\W\d]{3}", words[0]):
        return True  # one side of a 4×4, with a slip in it
    return cells >= 10 or (cells >= 4 and 3 * cells >= 2 * len(words)) or (digits >= 12 and digits > 2 * letters)


def read_row(line: TextLine) -> TextRow | None:
    """The line as a row, less any label, command or remark around it."""
    text = _LINE_END.sub("", line.text)
    if numbering := text.count("* ") < 2 and _NUMBERING.match(text):
        text = text[numbering.end() :]
        if not text.strip(" \t,;"):
            return None
    if _BARE_ROW.fullmatch(text) or (len(text.strip()) >= 5 and _MARKED_ROW.fullmatch(text)):
        return TextRow(line.number, line.number, *_split(text), opens=bool(numbering), text=text)
    runs = list(_CELLS.finditer(text))
    if not runs:
        return None
    longest = max(runs, key=lambda run: len(run[0].rstrip(" \t,;")))
    label, remark = text[: longest.start()], text[longest.end() :]
    cells, parting = _split(longest[0].rstrip(" \t,;|") if remark else longest[0])
    if sum(map(is_number, cells)) < 4 or looks_like_puzzle(f"{label} {remark}"):
        return None
    # A slip of the finger among the numbers is not a label or a remark.
    if _SLIP_IN_LABEL.search(label) or (remark and not re.match(r"\(|\W*+[^\W\d]{2}", remark)):
        return None
    return TextRow(line.number, line.number, cells, parting, f"{label} {remark}".strip(), opens=bool(label))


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


def _split(text: str) -> tuple[list[str], Parting]:
    text = text.replace('"', "").replace("'", "")
    if "|" in text:
        return [word for piece in text.replace(",", " ").split("|") for word in piece.split() or [""]], "bars"
    text = text.replace(";", ",")
    words, has_commas = text.replace(",", " ").split(), "," in text
    if has_commas or "\t" in text:
        cells = [cell.strip() for cell in text.split("," if has_commas else "\t")]
        if sum(map(bool, cells)) == len(words):
            return cells, "commas" if has_commas else "tabs"
        # One cell of a table may hold a whole list, beside a number or two about it.
        longest = max((cell.split() for cell in cells), key=len)
        if len(longest) >= 12 and len(longest) % 4 == 0 and len(words) - len(longest) < 4:
            return longest, "spaces"
    return words or [""], "commas" if "," in text.strip(" \t,") else "spaces"
