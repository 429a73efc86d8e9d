"""Cuts a line of any notation into words, cells, brackets and stops, leaving out what only the notation needs."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from pysky.puzzle import SIDES
from pysky.reading.lines import TextLine, split_comment
from pysky.reading.rows import DATE, is_cell, is_edge
from pysky.reading.vocabulary import LETTER, any_of, has_name, is_heading, role_of

_EMPTY = "∅"  # put in for the empty field of a table
_TOKEN = rf"""(?x)
      (?P<open> [\[({{] )
    | (?P<close> [\])}}] )
    | (?P<stop> [;|] )
    | (?P<cell>
          (?P<quote>["']) [ ]*+ (?P=quote) (?!\w)   # an empty string
        | <> | ~ | {_EMPTY}                         # the blanks of MiniZinc, YAML and tables
        | (?<![\w?>]) \? (?![\w?>-])                # a lone question mark
        | \# [A-Z][A-Z/0]++ [!?]?                   # a spreadsheet's error, such as #DIV/0!
        | (?<![\w.]) [0-9._*xXpP-]++ (?![\w>])      # 3, a blank, or cells run together: ..3.
        | (?<![\w.]) [0-9][\w.]*+                   # a faulty number: 3a
      )
    | (?P<word> \w[\w.]*+ )
"""
_WITH_POINT = r"[0-9]{1,3}\."  # NumPy's 3.

_ARRAY_LENGTH = any_of(
    rf"[\[(]\w*+[\])](?= *+(?:[=:\[({{]|{LETTER}))",  # the [4] of top[4] =
    rf"\[++{LETTER}[\w<>]*+(?:; *+\w++\])++",  # [u8; 4]
)
_BULLET = r"""(?x:
    \A [ ]*+ (?: [0-9]++[.)] | [-*>] ) [ ]          # 1. or a dash,
    (?= [ ]*+ (?: [^\W\d_xXpP] | \w{2}[^\W\d]       # before a word that is no cell,
                | \*\*\w | [\[{"'] ) )              # bold type, a bracket or a quote
)"""
_NOISE = any_of(
    r"<[\w :<>]{1,40}+, *+[0-9]++>",  # the <int, 4> of C++
    r"\b(?:new|Just)\b",  # Java's new int[], and Haskell's Just 3
    r"\b[0-9]++\.\.\w++(?= *+[,\]].{0,30}(?:\[|\bof\b))",  # the range in array[1..4] of
    r"\bof [0-9]++\.\.\w++",  # of 0..4
    r" -- (?=[^\W\d_]{2})",  # the dash in 1 2 3 -- hard
    r"</\w++>",  # </top>
    r"\*\*(?=[^\W\d_])|(?<=[^\W\d_]|:)\*\*",  # the stars of **top:**
    _BULLET,
)
_WRAPPED_NUMBER = r"\b(?:Some|Optional\.of)\(([0-9]++)\)"  # Some(3)
_CALL = rf"(?<![\w.]){LETTER}[\w.]*+(?:<[\w<>]*+>|!)?(?=[\[({{])"  # the np.array of np.array([…])
_EMPTY_FIELD = any_of(
    r"\A(?=[,;]|\t[0-9]*+\t[0-9\t]*+\Z)",  # ,1,2 and the same with tabs, unless they indent
    r"([,;\t|]) *+(?=\1)",  # 1,,2
    r"(?<=[,\t]) *+\Z",  # 1,2,
    r"(?:(?<=;;)|(?<=;[0-9];)|(?<=;[0-9]{2};))\Z",  # 1;2; and not the end of a statement
)
_NAME_BEHIND = r"""(?x)
    (?P<cells> [-\[\]0-9_. ,\t]* [0-9] [-\[\]0-9_. ,\t]*+ )  # 1 0 3
    (?P<name> \W*+ [^\W\d] [^0-9]*+ )                        # (top)
"""
_YAML_ITEM = r" *+- (\S++)\s*+\Z"  # - 3
_YAML_ROW = r" *+- ++\[([^][]*+)\]\s*+"  # - [1, 0, 3]


def without_yaml_dashes(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    """YAML puts a dash before a row or a lone cell, and two before a row's first cell. Other dashes are blanks."""
    for (number, text), (_, below) in pairwise(chain(lines, [TextLine(0, "")])):
        bare = text.replace("- ", "", 1) if re.match(_YAML_ITEM, below) and text.lstrip().startswith("- - ") else text
        item = re.fullmatch(_YAML_ROW, bare) or re.match(_YAML_ITEM, bare)
        yield TextLine(number, item[1] if item else text)


def tokens_in(text: str, depth: int) -> Iterator[tuple[str | None, str]]:
    """Each token with its kind, which is a group's name in `_TOKEN`. `depth` brackets are open before the line."""
    code = _plain(text, depth)
    for found in re.finditer(_TOKEN, code):
        kind, token = found.lastgroup, found[0]
        depth += (kind == "open") - (kind == "close" and depth > 0)
        if kind == "cell" and token[0] in "\"'?":
            token = "."
        elif kind == "cell" and re.fullmatch(_WITH_POINT, token):
            token = token[:-1]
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
    if depth:
        return _without_noise(code)
    code = _without_noise(_with_name_in_front(code, comment))
    is_table = not re.search(r"[\[({]", code) and re.search(r"[0-9]|\A[\s,;|]*+\Z", code)
    return re.sub(_EMPTY_FIELD, rf"\1 {_EMPTY} ", code) if is_table else code


def _with_name_in_front(code: str, comment: str) -> str:
    if not has_name(code) and role_of(comment) in SIDES and is_heading(comment):
        return f"{role_of(comment)} {code}"
    if (behind := re.fullmatch(_NAME_BEHIND, code)) and role_of(behind["name"]) in SIDES:
        return f"{role_of(behind['name'])} {behind['cells']}"
    return code


def _without_noise(code: str) -> str:
    if re.search(rf"{LETTER}{{3}}", code):
        # A date that ends the line is a name's value, so that "Start: 10:30" heads nothing.
        end = len(code.rstrip())
        code = DATE.sub(lambda date: " date" if date.end() == end else " ", code)
    code = re.sub(_ARRAY_LENGTH, "", code)
    code = re.sub(_NOISE, " ", code)
    code = re.sub(_WRAPPED_NUMBER, r"\1", code)
    return re.sub(_CALL, lambda call: call[0] if has_name(call[0]) else " ", code)
