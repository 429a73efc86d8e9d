"""The tokeniser: cuts a line of any notation into runs of cells, each with the words that label it.

These all give the label `top` and the cells 1, blank, 3:

    int top[3] = {1, 0, 3};        <top>1 . 3</top>        top,1,,3        1 0 3  # top
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import isqrt

from pysky.formats.text import is_number
from pysky.puzzle import SIDES
from pysky.reading.cells import Parting, Row, is_cell, spread
from pysky.reading.lines import Line, split_comment
from pysky.reading.vocabulary import BLANKS, DATE, LETTER, either, role_of

_GAP = r"[\s,;|]"
_END = r"(?![^\s,;|\"'`()\[\]{}<])"
_CELL = rf"(?:-1|[-0-9._*?xXpP~]++|(?i:{either(*(word for word in BLANKS if word.isalpha()))})|<>){_END}"
# A cell with a fault in it, which is not a word.
_SLIP = either(r"[0-9]++[^\s,;|\"'`]{1,5}?[0-9]++", r"(?![^\W\d_]{2})[^\s,;|\"'`()\[\]{}:=]{1,9}+") + _END
_ITEM = r"[^\s,;|()\[\]{}]{1,5}+(?= *+[,\])}])"  # any short word in a list
_RUN = re.compile(
    rf"[\[({{](?P<list>(?:{_GAP}*+(?:{_CELL}|{_SLIP}|{_ITEM}))++{_GAP}*+)[\])}}]"
    rf"|(?<![^\s,;|\"'`:=>(\[{{]){_CELL}(?:{_GAP}++(?:{_SLIP}{_GAP}++)?{_CELL}|{_GAP}++{_SLIP}(?=\s*+\Z))*+"
)
_BARE = re.compile(r"(?:[0-9]++(?: ++|\Z)|[ |]++|\.(?: ++|\Z))++")
_BARE_LIST = re.compile(r" *+\[([0-9]{1,2}+(?:, [0-9]{1,2}+){3,}+)\],?")
_EDGE = re.compile(r"(?=[-+|=:*~_\s]*+\Z).*?(?:--|___|[+=:]|\*\*\*|~~~)")

# What only a notation needs, and would pass for a cell or a label.
_NOISE = re.compile(
    either(
        r"\A\s*+(?:[0-9]{1,6}[.):]|\([0-9]{1,6}\))(?=\s)(?! ++[0-9]++\.)|\A[0-9]{1,2}[.):]\Z",  # numbering
        r"\A\s*+(?:[>$]++|\*(?!.*\* )|-(?= ++(?:[^\W\d_xXpP]|\w{3}|\*\*|[\[{\"'])))\s",  # a prompt or a bullet
        r"(?<=\s[0-9])\.\Z|\^M\$\Z|\$\Z",  # a full stop, or the marks of `cat -e`
        r"(?<=[0-9])\.(?=[,\]]| ++[0-9]++\.[ \]]| ++[0-9]++\])",  # NumPy's 3.
        rf"(?<=[\w\]])[\[(]\w*+[\])](?= *+(?:[=:\[({{]|{LETTER}))|(?<== )\[\w*+\](?=[\[\w])",  # top[4] =
        rf"(?<!\[)\[++{LETTER}[\w<>]*+(?:; *+\w++\])++|<[\w :<>]{{1,40}}+, *+[0-9]++>",  # [u8; 4] and <int, 4>
        r"(?<=[\[( ])[0-9]++\.\.\w++(?=[,\]].{0,30}(?:\[|\bof\b))|\bof [0-9]++\.\.\w++",  # array[1..4] of 0..4
        r"\b(?:new|Just)\b|</\w++>|\*\*(?=[^\W\d_])|(?<=[^\W\d_]|:)\*\*| -- (?=[^\W\d_]{2})",
        rf"{DATE}|(?<!\w)(?<![0-9xX.] )[0-9]++ ?[x×] ?[0-9]++(?!\w| ++[0-9xX]| ?[,.])",
    )
)
_WRAPPED_CELL = re.compile(
    r"\b(?:Some|Optional\.of)\(([0-9]++)\)|(?<![\w.\"'])([\"'])( *+|[^\s,;\"']{1,3}+)\2(?![\w:])"
)
_CALL = re.compile(rf"(?<![\w.\\]){LETTER}[\w.]*+(?:<[\w<>]*+>|!)?(?= ?[\[({{])")  # the np.array of np.array([…])


def is_edge(text: str) -> bool:
    """Whether it is a frame's edge, or a line drawn under a title. Lone dashes are blanks."""
    return bool(_EDGE.match(text))


def rows_in(line: Line, above: Row | None = None, is_headed: bool = False) -> Iterator[Row]:
    """Runs too short to be a part of a puzzle are left out, unless a heading or the row `above` leads up to them."""
    if _BARE.fullmatch(line.text):
        yield Row(line, *_split(line.text))
        return
    if bare := _BARE_LIST.fullmatch(line.text):
        yield Row(line, bare[1].split(", "), "brackets")
        return
    code, comment = split_comment(line.text)
    code = _plain(code)
    if row := _table_row(line, code, above):
        yield row
        return
    start = 0
    for run in _RUN.finditer(code):
        before, after = code[max(start, run.start() - 200) : run.start()], code[run.end() : run.end() + 200]
        row = _row(line, run, before, after)
        behind = "" if re.search("[0-9]", after + comment) else f"{after} {comment}"
        if not row.role and role_of(behind) in SIDES:
            row.role = role_of(behind)
        if _is_data(row, before, after, is_headed or bool(above and len(above.cells) == len(row.cells))):
            row.label = row.label or ("" if run["list"] else _label(behind))
            yield row
            start = run.end()


def _plain(code: str) -> str:
    code = _NOISE.sub(" ", code.replace("][::-1]", ", rev]"))  # A side that is turned round is then refused.
    empty = "." if re.search(r"[\[({]", code) else ""
    code = _WRAPPED_CELL.sub(lambda cell: cell[1] or cell[3].strip() or empty, code)
    if not re.search(LETTER, code):  # [1] [2] [3]
        code = re.sub(r"(?<![^\s|])\[([0-9]++)\](?![^\s|])", r" \1 ", code) if code.count("[") > 1 else code
    return re.sub(r"\A([a-zA-Z])(?=[0-9.]{3,}+\Z)", r"\1 ", code)  # u1.3.


def _label(text: str) -> str:
    text = _CALL.sub(lambda call: call[0] if role_of(call[0]) else "", text)
    return text.strip(" \t,;|:=#/\"'()[]{}") if re.search(r"[^ -~\t]|[^\W\d_]", text) else ""


def _row(line: Line, run: re.Match[str], before: str, after: str) -> Row:
    label = _label(f"{before}[" if run["list"] else before)
    if run["list"]:
        cells = re.split(r"\s*+[,;|]\s*+|\s++", re.sub("[\"']", "", run["list"]).strip(" \t,;|"))
        return Row(line, cells, "brackets", label, role_of(label))
    cells, parting = _split(run[0])
    opener, closer = before.rstrip()[-1:], after.lstrip(" ,")[:1]
    if opener in ('"', "'", "`") and closer == opener and parting == "spaces":
        parting = "quotes"
    is_cut = (
        (opener in ("[", "(", "{") and (not closer or after.startswith(",")) and len(cells) > 1)
        or ('"' in (opener, closer) and _is_unpaired('"', line.text))
        or ("'" in (opener, closer) and opener != closer and _is_unpaired("'", line.text))
    )
    return Row(line, cells, parting, label, role_of(label), is_cut=is_cut)


@lru_cache(maxsize=2)  # One line may hold thousands of runs.
def _is_unpaired(quote: str, text: str) -> bool:
    return text.count(quote) % 2 == 1


def _is_data(row: Row, before: str, after: str, is_awaited: bool) -> bool:
    """Whether the run could be a part of a puzzle. A number or two among words is a title's, or a program's."""
    if row.parting != "brackets" and not re.search(r"\w", before + after):
        return True
    cells = spread(row.cells)
    slips = {cell for cell in cells if not is_cell(cell)}
    proper = [cell for cell in cells if cell not in slips and (len(cell) <= 2 or not is_number(cell))]
    if row.parting == "brackets":
        if len(cells) >= 4 and (row.role or len(row.cells) > 1):
            return bool(proper) and (len(slips) <= 1 or 2 * len(proper) > len(cells))
        is_inner = before.rstrip(" \t,")[-1:] in ("", "[", "(", "{") or (is_awaited and not row.label)
        is_inner = is_inner and not re.match(r" *+[\w=:-]", after)  # as is a cell's place, in "(2, 3) is 4"
        return bool(proper) and not slips and bool(row.role or (is_inner and len(row.cells) > 1))
    ends_line = not re.match(r" ++[^\W\d]{2,}+(?! *+[:=])", after)
    is_named = ends_line and row.role not in (None, "puzzle") and not (slips and len(row.role or "") == 1)
    numbers = sum(map(is_number, proper))
    if len(row.cells) > 1:
        return (is_named and bool(proper)) or numbers >= (3 if ends_line else 4) or (numbers > 0 and len(proper) >= 9)
    # Cells that are run together could be any number, unless they have a name, dots, or the length of a whole puzzle.
    is_dotted = before.endswith(('"', "'")) and 0 < numbers < len(cells)
    is_long = len(cells) >= 16 and (len(cells) % 4 == 0 or isqrt(len(cells)) ** 2 == len(cells))
    is_size = row.role == "n" and row.cells[0].endswith("00")  # n = 1000
    return len(cells) > 2 and (is_dotted or is_long or (is_named and not is_size))


def _table_row(line: Line, code: str, above: Row | None) -> Row | None:
    """A row of a spreadsheet or a Markdown table, where an empty field is a cell, and so is a field with a fault."""
    mark = max(",;\t|", key=code.count)
    if code.count(mark) < 2 or re.search(r"[\[({]", code):
        return None
    fields = [field.strip(' "') for field in _unframed(code).split(mark)]
    words = [field for field in fields if not all(map(is_cell, field.split()))]
    if not words:
        return Row(line, *_split(code))
    if len(words) == len(fields):
        return None
    parting: Parting = "bars" if mark == "|" else "tabs" if mark == "\t" else "commas"
    is_title = len(words) == 1 == len([*filter(None, fields)]) and re.search(rf"{LETTER}{{3}}", words[0])
    if words[0] == fields[0] and not re.search("[0-9]", words[0]) and role_of(words[0]):
        is_spaced = any(" " in field for field in fields[1:])
        is_heading = is_title and role_of(words[0]) not in SIDES  # A side may have no clues.
        return None if is_heading or is_spaced else Row(line, fields[1:], parting, words[0], role_of(words[0]))
    is_in_table = above and len(above.cells) == len(fields) == _unframed(above.line.text).count(mark) + 1
    is_in_table = is_in_table and not (is_title and fields[0])
    if is_in_table or (len(fields) > 4 and not fields[0] and not is_title and 2 * len(words) < len(fields)):
        return Row(line, fields, parting)
    return None


def _unframed(text: str) -> str:
    """Without the outer bars of a Markdown table."""
    bare = text.strip(" ")
    return bare[1:-1] if bare.startswith("|") and bare.endswith("|") else text


def _split(text: str) -> tuple[list[str], Parting]:
    text = text.replace('"', "").replace(";", ",")
    if "|" in text:
        fields = _unframed(text).replace(",", " ").split("|")
        return [word for field in fields for word in field.split() or [""]], "bars"
    words, has_commas = text.replace(",", " ").split(), "," in text
    if has_commas or "\t" in text:
        cells = [cell.strip() for cell in text.split("," if has_commas else "\t")]
        if sum(map(bool, cells)) == len(words):
            return cells, "commas" if has_commas else "tabs"
        # One field may hold a whole list, beside a number or two about it.
        longest = max((cell.split() for cell in cells), key=len)
        if len(longest) >= 12 and len(longest) % 4 == 0 and len(words) - len(longest) < 4:
            return longest, "spaces"
    return words or [""], "commas" if "," in text.strip(" \t,") else "spaces"
