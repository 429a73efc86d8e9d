"""Finds names with their values, whatever the language.

Every notation comes down to words, brackets and cells. The words before a run of cells are its name, and the run ends
where its brackets close or the next word comes. So these all give the name `top` and the row 1, 0, 3:

    int top[3] = {1, 0, 3};        <top>1 0 3</top>        top,1,,3        1 0 3  # top
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from pysky.puzzle import SIDES
from pysky.reading.lines import TextLine, split_comment
from pysky.reading.rows import DATE, is_cell, is_edge
from pysky.reading.vocabulary import has_name, is_heading, role_of

# These patterns are compiled when first used, which spares most commands the time.
_EMPTY = "∅"  # put in for the empty field of a table
_TOKEN = (
    r"(?P<open>[\[({])|(?P<close>[\])}])|(?P<stop>[;|])"
    rf"""|(?P<cell>(["']) *+\5(?!\w)|<>|~|{_EMPTY}|(?<![\w?>])\?(?![\w?>-])"""
    r"""|#[A-Z][A-Z/0]++[!?]?|(?<![\w.])(?:[0-9._*xXpP-]++(?![\w>])|[0-9][\w.]*+))|(?P<word>\w[\w.]*+)"""
)
# The lengths of arrays, as in top[4], int[]{ and [u8; 4].
_LENGTH = r"[\[(]\w*+[\])](?= *+(?:[=:\[({]|[^\W\d]))|\[++[^\W\d][\w<>]*+(?:; *+\w++\])++"
_NOISE = (
    r"<[\w :<>]{1,40}+, *+[0-9]++>|\b(?:new|Just)\b"  # C++, Java, Haskell
    r"|\b[0-9]++\.\.\w++(?= *+[,\]].{0,30}(?:\[|\bof\b))|\bof [0-9]++\.\.\w++"  # ranges in MiniZinc and Pascal
    r"| -- (?=[^\W\d_]{2})|</\w++>|\*\*(?=[^\W\d_])|(?<=[^\W\d_]|:)\*\*"  # a dash before a remark; XML; Markdown
    r"|\A *+(?:[0-9]++[.)]|[-*>]) (?= *+(?:[^\W\d_xXpP]|\w{2}[^\W\d]|\*\*\w|[\[{\"']))"  # numbering and bullets
)
_WHOLE_FLOAT = r"[0-9]{1,3}\.0*+"
_YAML_ITEM = r" *+- (\S++)\s*+\Z"
_YAML_ROW = r" *+- ++\[([^][]*+)\]\s*+"
_WRAPPED_NUMBER = r"\b(?:Some|Optional\.of)\(([0-9]++)\)"
_CALL = r"(?<![\w.])[^\W\d][\w.]*+(?:<[\w<>]*+>|!)?(?=[\[({])"
_EMPTY_FIELD = r"\A(?=[,;])|([,;\t|]) *+(?=\1)|(?<=[,\t])\Z"
_NAME_BEHIND = r"([-\[\]0-9_. ,\t]*[0-9][-\[\]0-9_. ,\t]*+)(\W*+[^\W\d][^0-9]*+)"


@dataclass
class Part:
    """A name, which may be empty, and its value as rows of cells, of which there may be none."""

    line: int
    last_line: int
    name: str = ""
    rows: list[list[str]] = field(default_factory=lambda: [[]])
    is_bracketed: bool = False
    text: str = ""  # its first line, to quote

    @property
    def role(self) -> str | None:
        return role_of(self.name)

    @property
    def cells(self) -> list[str]:
        return [cell for row in self.rows for cell in row]

    @property
    def has_cells(self) -> bool:
        return bool(self.rows[0])

    def end_row(self) -> None:
        if self.rows[-1]:
            self.rows.append([])


def parts_in(lines: Iterable[TextLine]) -> Iterator[Part]:
    part: Part | None = None
    depth = outside = 0  # how many brackets are open, and how many of them were before the part's value began
    for number, text in _without_dashes(lines):
        for kind, token in _tokens(text, depth):
            has_cells = bool(part and part.has_cells)
            if part and (
                (kind == "word" and (has_cells or part.line < number))
                or (kind == "open" and has_cells and (part.rows[-1] or not part.is_bracketed))
            ):
                yield part
                part = None
            if kind in ("word", "open", "cell") and not part:
                part, outside = Part(number, number, text=text.strip()), depth
            depth += (kind == "open") - (kind == "close" and depth > 0)
            if not part:
                continue
            if kind == "word":
                part.name, outside = f"{part.name} {token}".strip(), depth
            elif kind == "cell":
                part.is_bracketed |= depth > outside
                part.rows[-1].append(token)
                part.last_line = number
            elif kind == "stop" and part.is_bracketed:
                part.end_row()
            elif kind == "close" and not has_cells:
                outside = min(outside, depth)
            elif kind == "close":
                part.end_row()
                part.last_line = number
                if depth <= outside:
                    yield part
                    part = None
        if part and not part.has_cells and depth <= outside and not is_heading(part.name):
            yield part
            part = None
        if part and part.has_cells and not part.is_bracketed:
            part.end_row()
            if not text.strip() or _is_complete(part):
                yield part
                part = None
    if part:
        yield part


def _without_dashes(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    """YAML puts a dash before a row or a lone cell, and two before a row's first cell. Other dashes are blanks."""
    for (number, text), (_, below) in pairwise(chain(lines, [TextLine(0, "")])):
        bare = text.replace("- ", "", 1) if re.match(_YAML_ITEM, below) and text.lstrip().startswith("- - ") else text
        item = re.fullmatch(_YAML_ROW, bare) or re.match(_YAML_ITEM, bare)
        yield TextLine(number, item[1] if item else text)


def _is_complete(part: Part) -> bool:
    """Whether a value with no brackets ends with this line. One with a cell on each line ends only at a word."""
    width = len(part.rows[0])
    if width == 1 and part.last_line == part.line and len(part.rows[0][0]) < 3:  # as in "Top 10"
        return True
    if part.role in ("board", "solution"):
        return 1 < width < len(part.rows)
    return width > 1 and part.role != "clues"


def _tokens(text: str, depth: int) -> Iterator[tuple[str | None, str]]:
    code = _plain(text, depth)
    for found in re.finditer(_TOKEN, code):
        kind, token = found.lastgroup, found[0]
        depth += (kind == "open") - (kind == "close" and depth > 0)
        if kind == "cell" and token[0] in "\"'?":
            token = "."
        elif kind == "cell" and re.fullmatch(_WHOLE_FLOAT, token):
            token = token.partition(".")[0]
        elif kind == "word" and (is_cell(token) or (depth and _is_item(code, found) and role_of(token) not in SIDES)):
            kind = "cell"
        elif kind == "cell" and not depth and token.isalpha() and code[found.end() :].lstrip().startswith(("=", ":")):
            kind = "word"
        yield kind, "" if token == _EMPTY else token


def _is_item(code: str, word: re.Match[str]) -> bool:
    """A word among the items of a list is a cell, though a faulty one, and not the name of the next."""
    before, after = code[max(word.start() - 9, 0) : word.start()], code[word.end() : word.end() + 9]
    return before.rstrip(" \"'").endswith(("[", "{", ",")) and after.lstrip(" \"'").startswith(("]", "}", ")", ","))


def _plain(text: str, depth: int) -> str:
    """The line with its name in front, and without what would pass for a cell or a name and is neither."""
    code, comment = split_comment(text)
    code = code.replace("][::-1]", ", reversed]")  # which is then refused
    if is_edge(code) and "|]" not in code:
        code = ""
    if not depth and not has_name(code) and role_of(comment) in SIDES and is_heading(comment):
        code = f"{role_of(comment)} {code}"
    elif not depth and (behind := re.fullmatch(_NAME_BEHIND, code)) and role_of(behind[2]) in SIDES:
        code = f"{role_of(behind[2])} {behind[1]}"
    if re.search(r"[^\W\d]{3}", code):
        # A date that ends the line is a name's value, so that "Start: 10:30" heads nothing.
        code = DATE.sub(lambda date: " date" if date.end() == len(code.rstrip()) else " ", code)
    code = re.sub(_NOISE, " ", re.sub(_LENGTH, "", code))
    code = re.sub(_CALL, lambda call: call[0] if has_name(call[0]) else " ", re.sub(_WRAPPED_NUMBER, r"\1", code))
    # In a table, an empty field is a blank.
    is_table = not depth and not re.search(r"[\[({]", code) and re.search(r"[0-9]|\A[\s,;|]*+\Z", code)
    return re.sub(_EMPTY_FIELD, rf"\1 {_EMPTY} ", code) if is_table else code
