"""The tokeniser: cuts a line of any notation into runs of cells, each with the words that label it.

These all give the label `top` and the cells 1, blank, 3:

    int top[3] = {1, 0, 3};        <top>1 . 3</top>        top,1,,3        1 0 3  # top
"""

import re
from functools import lru_cache
from itertools import filterfalse

from pysky.formats.text import is_number
from pysky.puzzle import SIDES
from pysky.reading.pieces import Parting, Row, is_blank, is_cell
from pysky.reading.source import Line
from pysky.reading.vocabulary import BLANKS, either, role_of

COMMENT = either(
    r"#(?<!\S#)(?![0-9]|[pq]=|mode=|N/A|[A-Z/0]{3,6}[!?]).*|#[ \t].*",  # and not #7, a link or a spreadsheet's #REF!
    r"/(?<![^\s,;]/)/(?![0-9/]{8}).*|/\*.*?(?:\*/|(?=\n)|\Z)",  # and not an ID without its size
    r"(?<!.)(?:#[0-9]++(?![.):] )|% |-- [^\W\d]|```).*",  # at the start of a line
)
_GAP = r"[\s,;|]"
_END = r"(?![^\s,;|\"'`()\[\]{}<$])"
CELL = rf"(?:[-0-9._*?xXpP~]++|(?i:{'|'.join(word for word in BLANKS if word.isalpha())})|<>){_END}"
_SLIP = rf"(?![^\W\d_]{{2}})[^\s,;|\"'`()\[\]{{}}:=$]{{1,9}}+{_END}"  # a cell with a fault, which is no word
_ITEM = r"[^\s,;|()\[\]{}]{1,16}+(?= *+[,\])}])"  # any short word in a list
_RUN = (
    rf"[\[({{](?P<list>(?:{_GAP}*+(?:{CELL}|{_SLIP}|{_ITEM}))++{_GAP}*+)[\])}}]"
    rf"|(?<![^\s,;|\"'`:=>(\[{{]){CELL}(?:{_GAP}++(?:{CELL}|{_SLIP}(?={_GAP}++{CELL}|\s*+\Z)))*+"
)
_BARE = re.compile(r"(?:[\s,|]++|(?:[0-9]{1,2}+|\.)(?![0-9.]))++")
# Words that are no cells, with a lone number here and there.
_PROSE = rf" *+(?:(?:[0-9]{{1,2}}+ )?(?!{CELL})[a-zA-Z']++[,.]?(?: ++|\Z))++"
_LIST = r"[0-9]{1,2}+(?: [0-9]{1,2}+){11,}+"
_TWO_LISTS = rf"([^0-9\[({{]*+)({_LIST})(?:[ \t,;|]|[-=]>)++({_LIST})([^0-9]*+)"
# What only a notation needs, and would pass for a cell or a label.
_NOISE = either(
    r"\A\s*+(?:[0-9]{1,6}[.):]|\([0-9]{1,6}\))(?=\s)(?! ++[0-9]++\.)|\A[0-9]{1,2}[.):]\Z|\A\s*+\$ ",  # numbering
    r"[+|][-=+|]{3,}+|[-=]>|\^M\$|\\\n|\*\*(?=[^\W\d_])|(?<=[^\W\d_]|:)\*\*|</\w++>|\b(?:new|Just)\b",
    r"(?<=[\[( ])[0-9]++\.\.\w++(?=[,\]].{0,30}(?:\[|\bof\b))|\bof [0-9]++\.\.\w++",  # array[1..4] of 0..4
    r"(?<![0-9./:-])[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{2,4}(?![0-9/.])",  # a date
    r"(?<!\w)(?<![0-9xX.] )[0-9]++ ?[x×] ?[0-9]++(?!\w| ++[0-9xX]| ?[,.])",  # 4x4
)
_WRAPPED_CELL = r"\bSome\(([0-9]++)\)|(?<![\w.\"'])([\"'])( *+|[^\s,;\"']{1,3}+)\2(?![\w:])"
_CALL = r"(?<![\w.\\])[^\W\d][\w.]*+(?:<[\w<>]*+>|!)?(?= ?[\[({])"  # the np.array of np.array([…])
_PARTINGS: dict[str, Parting] = {"|": "bars", ",": "commas", ";": "commas", "\t": "tabs"}


def split_comments(text: str) -> tuple[str, str]:
    comments = re.findall(COMMENT, text)
    return (re.sub(COMMENT, "", text), " ".join(comments)) if comments else (text, "")


def rows_in(line: Line, above: Row | None = None, title: str = "") -> tuple[list[Row], str]:
    """The rows, and the words that are left, with a tab for each row. A few numbers among words count as words."""
    if len(line.text) > 46 and (parts := re.fullmatch(_TWO_LISTS, line.text)):  # the clues, and then the cells
        return [Row(line, half.split(), "spaces") for half in parts.group(2, 3)], "\t".join(parts.group(1, 4))
    if _BARE.fullmatch(line.text):
        return [Row(line, *_split(line.text))], ""
    if re.fullmatch(_PROSE, line.text):
        return [], line.text
    code, comments = split_comments(line.text)
    code = _plain(code)
    if row := _table_row(line, code, above):
        return [row], "\t".join([row.label, *filterfalse(is_cell, row.cells), comments])
    rows: list[Row] = []
    words, start = [], 0
    is_awaited = above.line.text.endswith(("],", "},", "),")) if above else title.endswith(("[", "(", "{"))
    is_awaited = is_awaited and bool(above or role_of(title))
    for run in re.finditer(_RUN, code):
        before, after = code[max(start, run.start() - 200) : run.start()], code[run.end() : run.end() + 200]
        row = _row(line, run, before, after)
        if _is_data(row, before, after, is_awaited or bool(rows)):
            rows.append(row)
            words.append(code[start : run.start()])
            start = run.end()
    behind = f"{code[start:]}\t{comments}"
    if len(rows) == 1 and not rows[0].role and not re.search("[0-9]", behind):  # as in `1 0 3  # top`
        label, role = _label(behind)
        if role in SIDES or not (rows[0].label or rows[0].parting == "brackets"):
            rows[0].label, rows[0].role = label, role if role in SIDES else None
    return rows, "\t".join([*words, behind]) if rows else line.text


def _plain(code: str) -> str:
    """The line with nothing but cells where its cells are."""
    if ":\n" in code:  # a list in YAML
        code = re.sub(r"\n *+(?:- ++)++", ", ", code).replace(":,", ": [", 1) + "]"
    code = re.sub(_NOISE, " ", code.replace("][::-1]", ", rev]"))  # A side that is turned round is then refused.
    empty = "." if re.search(r"[\[({]", code) else ""
    code = re.sub(_WRAPPED_CELL, lambda cell: cell[1] or cell[3].strip() or empty, code)
    if re.fullmatch(r"(?:[\s|]*+\[[0-9]++\]){2,}+[\s|]*+", code):  # [1] [2] [3]
        code = re.sub(r"[\[\]]", " ", code)
    return re.sub(r"\A([a-zA-Z])(?=[0-9.]{3,}+\Z)", r"\1 ", code)  # u1.3.


def _row(line: Line, run: re.Match[str], before: str, after: str) -> Row:
    if run["list"]:
        cells = re.split(r"\s*+[,;|]\s*+|\s++", re.sub("[\"']", "", run["list"]).strip(" \t\n,;|"))
        return Row(line, _spread(cells, "brackets")[0] if cells[1:] else cells, "brackets", *_label(f"{before}["))
    cells, parting = _split(run[0])
    opener, closer = before.rstrip()[-1:], after.lstrip(" ,")[:1]
    if opener == closer and opener in ('"', "'", "`") and parting == "spaces":
        parting = "quotes"
    is_cut = opener in ("[", "(", "{") and (not closer or after.startswith(",")) and len(cells) > 1
    if quote := next((mark for mark in "\"'" if (opener, closer).count(mark) == 1), ""):
        is_cut = (before + after).count(quote) % 2 == 1
    return Row(line, cells, parting, *_label(before), is_cut=is_cut)


@lru_cache(maxsize=1024)
def _label(text: str) -> tuple[str, str | None]:
    """The name in the text beside a run, and its role. Calls and types are no names."""
    text = re.sub(_CALL, lambda call: call[0] if role_of(call[0]) else "", text)
    label = text.strip(" \t\n,;|:=#/\"'()[]{}") if re.search(r"[^ -~\s]|[^\W\d_]", text) else ""
    return label, role_of(label)


def _is_data(row: Row, before: str, after: str, is_awaited: bool) -> bool:
    """Whether the run could be a part of a puzzle, and not of a title or a program.

    A short list in brackets needs a name, or to be awaited as the next row of a list of lists.
    """
    count, slips = len(row.cells), {cell for cell in row.cells if not is_cell(cell)}
    numbers = sum(cell.isdigit() and cell not in slips for cell in row.cells)
    if row.parting == "brackets" and count > 3:
        return not slips or 2 * numbers > count or (numbers > 0 and len(slips) == 1)
    if row.parting == "brackets":
        is_index = re.match(r" *+[\w=:\[]", after) or (count < 3 and not before.endswith((" ", "=", ":", "[", ",")))
        is_inner = not row.label and (is_awaited or (count > 2 and before.rstrip(" \t,-")[-1:] in "[({"))
        return not slips and not is_index and bool(row.role or is_inner)
    if not re.search(r"[\w\[]", before + after):
        return True
    next_word = re.match(r" ++([^\W\d]{2,}+)(?! *+[:=])", after)
    is_in_prose = next_word and role_of(next_word[1]) not in SIDES
    is_named = row.role not in (None, "puzzle") and len(row.label) < 40 and not is_in_prose and count > 1
    is_named = is_named and not (slips and len(row.role or "") == 1)  # n = 5 * k
    if row.parting == "nothing":  # Such digits could be any number, unless they are as many as a puzzle has.
        return is_named or count in (16, 20, 24, 25, 28, 36, 49, 64, 81)
    is_side_of_three = (
        numbers == 3 and not is_in_prose and max(row.cells) <= "3" and before.rstrip().endswith((":", "="))
    )
    return is_named or is_side_of_three or numbers >= 4 or (numbers > 0 and count >= 9)


def _table_row(line: Line, code: str, above: Row | None) -> Row | None:
    """A row of a spreadsheet or a Markdown table, where an empty field is a cell, and so is a field with a fault."""
    mark = max(",;\t|", key=code.count)
    if code.count(mark) < 2 or re.search(r"[\[({]", code):
        return None
    name, *rest = fields = [field.strip(' "') for field in _unframed(code).split(mark)]
    words = [field for field in fields if not all(map(is_cell, field.split()))]
    if not words:
        return Row(line, *_split(code))
    parting = _PARTINGS[mark]
    role = None if re.search("[0-9]", name) or any(" " in field for field in rest) else role_of(name)
    is_in_table = above and (above.parting, len(above.cells)) == (parting, len(fields)) and "=" not in name
    is_title = words == [*filter(None, fields)] and re.search(r"[^\W\d]{3}", code) and (name or not is_in_table)
    if (is_title and role not in SIDES) or 2 * len(words) > len(fields):
        return None
    if role and words[0] == name:
        return Row(line, rest, parting, name, role)
    return Row(line, fields, parting) if is_in_table or (len(fields) > 4 and not name) else None


def _unframed(text: str) -> str:
    """Without the outer bars of a Markdown table."""
    bare = text.strip(" ")
    return bare[1:-1] if bare.startswith("|") and bare.endswith("|") else text


def _split(text: str) -> tuple[list[str], Parting]:
    text = text.replace('"', "").replace(";", ",")
    words = text.replace(",", " ").replace("|", " ").split()
    if not (mark := next((mark for mark in _PARTINGS if mark in text), "")):
        return _spread(words or [""], "spaces")
    fields = [field.strip() for field in _unframed(text).split(mark)]
    if len(words) == len(fields) - fields.count(""):
        return _spread(fields, _PARTINGS[mark])
    # The marks do not part every cell, so they are a frame. Or one field holds a whole list, beside a number or two.
    longest = max((field.split() for field in fields), key=len)
    if mark != "|" and len(longest) >= 12 and len(longest) % 4 == 0 and len(words) - len(longest) < 4:
        return longest, "spaces"
    return words, "commas" if "," in text.strip(" \t,") else "spaces"


def _spread(cells: list[str], parting: Parting) -> tuple[list[str], Parting]:
    """Cells that were run together, as in "12.4", one by one. A full stop behind a number is dropped."""
    width = len(cells[0])
    if width > 2 and len(cells) in (1, width) and all(len(cell) == width and not is_blank(cell) for cell in cells):
        return list("".join(cells)), "nothing"
    return [cell[:-1] if cell.endswith(".") and is_number(cell[:-1]) else cell for cell in cells], parting
