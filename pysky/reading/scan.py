"""Goes through the text. A puzzle in an exact format becomes a Piece, other numbers become Rows, and words Remarks."""

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce
from itertools import chain
from math import inf

from pysky.formats import lists, objects, towers
from pysky.formats.text import MAX_BARREN, cut_short, too_long
from pysky.puzzle import SIDES
from pysky.reading import addresses, files
from pysky.reading.pieces import Piece, Row, bare_heights, refusal
from pysky.reading.remarks import Remark, claims_in
from pysky.reading.source import Line, Source
from pysky.reading.tokens import CELL, COMMENT, rows_in, split_comments
from pysky.reading.vocabulary import CUES, either, role_of, role_of_title, words_in
from pysky.rules import CLASSIC

# Towards MAX_BARREN, what is slow to read counts as so many characters.
_COST_OF_PLAIN_LINE, _COST_OF_LINE, _COST_OF_ITEM, _COST_OF_CELL = 10, 80, 400, 20

_BLANK_LINES = r"\n++|(?: *+\n)++"
_LONE_ID = rf"[0-9]++:[0-9/]{{11,}}+(?:,[a-z_]*+[0-9]\w*+)?(?::[\w-]++)?\n(?![\s>]*+{addresses.PART}\W*?[\n&;])"
_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_KEY = r"""["'][^\W\d][^"'\n]{0,80}+["']\s*+:"""
# A record is a JSON object, unless that only holds a list of puzzles.
_OPENS_RECORD = rf'\{{\s*+(?={_KEY})(?!(?!"puzzle")[^{{}}]{{0,999}}?\[\s*+\{{[^}}]{{0,999}}?(?:top|clues|puzzle|/))'
# Few levels may nest, since the json module recurses, and in the browser a deep recursion is fatal.
_RECORD = reduce(lambda inner, _: rf'[\[{{](?:[^"\[\]{{}}]++|{_STRING}|{inner})*+[\]}}]', range(8), "(?!)")
_CUT_RECORD = rf".*+\n(?:(?:[ \t\]}}]|{_KEY}).*+\n)*+"
_WRAPPED = either(  # over several lines, which then count as one
    rf"""[\[({{](?:[\s,;|"']++|{CELL}|{COMMENT}){{1,2000}}+[\])}}]""",  # a list
    r'"[0-9 ]++(?:"\s++"[0-9 ]++)?\n[0-9\s]*+(?:"\s++"[0-9\s]*+)?"|"[0-9 ]++"\n(?= ++")',  # numbers in quotes
    r":(?=\n(?:.*+\n)? *+- \S++ *+\n)(?:\n *+(?:- ++){1,2}[^\s\[{]++ *+(?=\n))++",  # a list in YAML
    r"""(?<=[0-9 "'])\\\n""",  # a shell's backslash
)
_COLUMN = r"(?: *+[0-9]{1,2}+ *+\n){2,}+"
_LINE = rf"""{_COLUMN}|(?:[^\n\[({{"\\:#/]++|{COMMENT}|{_WRAPPED}|(?!{_OPENS_RECORD}).)*+\n?"""
# A line of words, dates and large numbers, with one small number at most, says nothing unless it has one of the CUES.
_WORD = either(
    r"[^\W\d]{2}\w*+|[^\W\d](?![0-9])",  # and not r1c2
    r"(?![0-9.]{16})[0-9][0-9.:T-]{2,}+",  # and not a whole board
    r"/(?![0-9]*+/)|[#?](?!\w)|[^\w\n/#?%{]",  # a mark, and not that of an address or a record
)
_PLAIN_LINE = (
    r"""(?=.{0,999}+\n)(?=.*[^\W\d]{3})(?!.*[-._*?~'",][ ,] ?[-._*?~'",])"""  # It has a word, and no blank cells.
    rf"{_WORD}*+(?:[0-9]{{1,2}}+{_WORD}*+)?(?:(?<![:\\\[(,])\n|\n(?= *+[a-z]))"  # No list goes on from it.
)
# A queue line may have lost its outer quotes, or have had them doubled. A last 1 could be what is left of a 12.
_QUEUE = r'(?:\A"*+|(?<=[\s,;=(])"++)([0-9][^\s"]*+(?:\s++[^\s"]{1,9}+){3,}+) *+"++\s++"++([^"]*?)(?:"++| 1\Z|\Z)'
# A frame's edge, a line drawn under a title, or the end of a list. Lone dashes are blanks.
_EDGE = re.compile(r"(?=[-+|=:*~_>\s]*+\Z).*?(?:--|___|[+=:]|\*\*\*|~~~)|\s*+[\])}][\s\])},;]*+\Z|,? ?\Z")


class Scanner:
    """Whoever reads the pieces takes the `remarks`, and sets `barren` back to 0 at each puzzle."""

    def __init__(self, blocks: Iterable[str], record: Line | None = None) -> None:
        self.remarks: deque[Remark] = deque()
        self.barren = 0
        self._source, self._record, self._records = Source(blocks), record, 0
        # Since the last item: the last line of words, and the most blank lines in a row.
        self._title, self._blanks = "", 0
        self._above: Row | None = None  # the last item, unless words stand between

    def __iter__(self) -> Iterator[Piece | Row]:
        while self._source.has_more():
            line, items = self._next()
            self.barren += max(len(line.text), _COST_OF_PLAIN_LINE) + _COST_OF_ITEM * (len(items) + bool(line.record))
            if self.barren > MAX_BARREN:
                raise too_long(line.number)
            for item in items:
                if isinstance(item, Row):
                    self._place(item)
                yield item
                self._title, self._blanks, self._above = "", 0, item if isinstance(item, Row) else None

    def _place(self, row: Row) -> None:
        if self._title and not row.label:
            row.label, row.role = self._title, role_of_title(self._title)
        is_like_above = self._above and (self._above.parting == "brackets") == (row.parting == "brackets")
        row.gap = self._blanks if is_like_above and not row.label else inf

    def _next(self) -> tuple[Line, Sequence[Piece | Row]]:
        """All that is in a record counts as standing on all its lines."""
        source = self._source
        if source.match(_LONE_ID) and not self._record:
            line = source.take(_LONE_ID)
            return line, [Piece(line, "towers", partial(towers.read, line.text))]
        if blank := source.match(_BLANK_LINES):
            self._blanks = max(self._blanks, blank[0].count("\n"))
            return source.take(_BLANK_LINES), []
        if (plain := source.match(_PLAIN_LINE)) and CUES.isdisjoint(words_in(plain[0])):
            return self._as_title(source.take(len(plain[0]))), []
        if source.match(_OPENS_RECORD):
            return self._take_record()
        if piece := files.file_in(source, self._blanks):
            self._note(piece.line, re.sub(r"\n[-0-9 ]++", "", piece.line.text) if "begin" in piece.line.text else "")
            return piece.line, [piece]
        line = source.take(_LINE)
        self.barren += _COST_OF_LINE
        line = self._record._replace(text=line.text) if self._record else line
        if _EDGE.match(line.text) or self._is_under_head(line):
            return line, []
        items = self._in_line(line)
        is_aside = items or (self._above and not self._blanks and re.match(COMMENT, line.text))
        return line if is_aside else self._as_title(line), items

    def _is_under_head(self, line: Line) -> bool:
        """Markdown's line under a table's first row may have single dashes, which elsewhere are blanks."""
        head = self._above
        if not head or not head.gap or head.parting != "bars" or "-" in head.cells:
            return False
        return re.sub(r"[|\s]", "", line.text) == "-" * len(head.cells)

    def _as_title(self, line: Line) -> Line:
        self._title = line.text.strip()[-200:] if re.search(r"\w|[^ -~]", line.text) else self._title
        self._blanks, self._above = 0, None
        return line

    def _in_line(self, line: Line) -> list[Piece | Row]:
        pieces, rest = addresses.pieces_in(line, self._source)
        if not pieces and line.text.count('"') > 2:
            code, comments = split_comments(line.text.replace("\\\n", " "))
            if halves := re.search(_QUEUE, code):
                pieces = [Piece(line, "queue", partial(lists.read_queue, halves[1], halves[2]))]
                rest = f"{code[: halves.start()]} () {code[halves.end() :]}\t{comments}"
        if pieces:  # The columns beside a puzzle may hold any numbers, such as times. Only a possible board counts.
            rows, words = rows_in(line._replace(text=rest)) if rest.strip("() \t") else ([], "")
            rows = [row for row in rows if row.role or row.parting == "brackets" or _could_be_board(row)]
        else:
            rows, words = rows_in(line, self._above, self._title)
        self.barren += _COST_OF_CELL * sum(len(row.cells) for row in rows)
        self._note(line, words)
        return [*pieces, *rows]

    def _note(self, line: Line, words: str) -> None:
        for claim in claims_in(words) if words.strip() else ():
            remark = Remark(line._replace(text=words), claim)
            self.remarks.append(remark.recast("misplaced") if words.startswith("]") else remark)  # behind a batch

    def _take_record(self) -> tuple[Line, Sequence[Piece | Row]]:
        """What pysky itself writes is decoded. Any other object is read like other text, with a line for each key."""
        whole = self._source.match(_RECORD)
        self._records += 1
        line = self._source.take(len(whole[0]) if whole else _CUT_RECORD)._replace(record=self._records)
        if not whole or self._record:
            return line, [Piece(self._record or line, "json", refusal(cut_short()))]
        with suppress(ValueError, TypeError):
            fields = json.loads(line.text)
            if objects.KEYS >= fields.keys() >= set(SIDES) and line.text.count(":") == len(fields):
                own = objects.read(fields, CLASSIC)
                return line, [Piece(line, "json", lambda rules: objects.read(fields, rules) if rules else own)]
            is_output = "status" in fields or fields.keys() <= {"puzzle", "solution", "level", "rating"}
            if is_output and re.fullmatch(r"[0-9]++:\S++", fields.get("puzzle")):
                cells = [str(cell).replace("-1", "P") for cell in chain(*fields.get("solution") or ())]
                puzzle = Piece(line, "towers", partial(towers.read, fields["puzzle"]))
                return line, [puzzle, bare_heights(line, cells, "solution")] if cells else [puzzle]
        for cell in re.findall(r"\{(?:[^{}\[\]:]++: *+[0-9]++){3}\s*+\}", line.text):  # {"row": 1, "column": 2, …}
            self._note(line, " ".join(cell.split()))
        members = re.split(rf",\s*+(?={_KEY})", re.sub(rf"\{{\s*+(?={_KEY})", "", line.text[:-1]))
        inner = Scanner(["\n".join(map(_spelled, members))], line)
        inner.remarks, self._title, self._above = self.remarks, "", None
        return line, list(inner)


def _could_be_board(row: Row) -> bool:
    return (len(row.filled) >= 9 and row.parting != "nothing") or len(re.findall("[0.]", "".join(row.cells))) >= 9


def _spelled(member: str) -> str:
    """Text under a name that is not a puzzle's part is a comment, unless it could be a puzzle by itself."""
    name, _, value = member.partition(":")
    if not re.fullmatch(rf"\s*+{_STRING}\s*+", value):
        return member
    text = value.strip()[1:-1].replace('\\"', '"').replace("\\/", "/").replace("\\t", "\t")
    if "\\n" in text:
        return f"{name}:\n" + text.replace("\\n", "\n")
    return f"{name}: {text}" if role_of(name) or "/" in text else f"# {name}: {text}"
