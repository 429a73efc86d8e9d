"""Goes through the lines. A puzzle in an exact format becomes a Piece, other numbers become Rows, and words Remarks."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial

from pysky.formats import lists
from pysky.formats.text import MAX_BARREN, too_long
from pysky.reading import addresses, files
from pysky.reading.cells import Row, is_sparse, spread
from pysky.reading.gutters import with_solutions_below
from pysky.reading.lines import Line, Lookahead, plain_lines, split_comment, unwrapped
from pysky.reading.piece import Piece
from pysky.reading.records import with_records_spelled_out
from pysky.reading.remarks import Remark, remarks_in
from pysky.reading.tokens import is_edge, rows_in
from pysky.reading.vocabulary import is_prose, role_of_title

# Towards MAX_BARREN, what is slow to read counts as more characters than it has.
_LEAST_COST, _LEAST_COST_IF_EMPTY = 40, 8  # of a line
_COST_OF_CHARACTER, _COST_OF_BRACKET, _COST_OF_ROW = 4, 60, 400  # outside plain prose

_QUEUE_LINE = re.compile(
    r'(?:\A"*+|(?<=[\s,;=(])"++)([0-9][^\s"]*+(?:\s++[^\s"]{1,9}+){3,}+) *+"++\s++"++([0-9][^"]*+)(?:"++|(?<! 1)\Z)'
)


class Scanner:
    """Whoever reads the pieces sets `barren` back to 0 at each puzzle."""

    def __init__(self, lines: Iterable[tuple[int, str]]) -> None:
        self.remarks: deque[Remark] = deque()
        self.barren = 0
        spelled = with_records_spelled_out(Lookahead(plain_lines(self._counted(lines))))
        self._lines = Lookahead(with_solutions_below(unwrapped(Lookahead(spelled))))

    def _counted(self, lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        for number, text in lines:
            self._spend(max(len(text), _LEAST_COST if text.strip(" \t,;") else _LEAST_COST_IF_EMPTY), number)
            yield number, text

    def _spend(self, characters: int, line: int) -> None:
        self.barren += characters
        if self.barren > MAX_BARREN:
            raise too_long(line)

    def __iter__(self) -> Iterator[Piece | Row]:
        title: Line | None = None  # the last line of words since the item before
        above: Row | None = None  # the row before, unless a blank line or a title parts it from the next
        blanks_above = record = 0
        for line in self._lines:
            if line.record != record:
                title, above, record = None, None, line.record
            if not line.text.strip(" "):
                above, blanks_above = None, blanks_above + 1
                self._spend(_LEAST_COST_IF_EMPTY, line.number)
                continue
            if is_prose(line.text):
                title, above, blanks_above = line, None, 0
                continue
            length, brackets = max(len(line.text), _LEAST_COST), sum(map(line.text.count, '[({"'))
            self._spend(_COST_OF_CHARACTER * length + _COST_OF_BRACKET * brackets, line.number)
            heading = title.text.strip()[-200:] if title else ""
            is_title = not is_edge(line.text)
            for item in self._items(line, blanks_above, above, heading) if is_title else ():
                if isinstance(item, Row):
                    self._spend(_COST_OF_ROW, line.number)
                    is_like_above = above and (above.parting == "brackets") == (item.parting == "brackets")
                    item.opens = not is_like_above or bool(item.label or item.role)
                    if title and not item.label and not item.role:
                        item.label, item.role, item.start = heading, role_of_title(heading), title.number
                yield item
                title, above, is_title = None, item if isinstance(item, Row) else None, False
            blanks_above = 0
            if is_title and re.search(r"[^ -~]|\w", line.text):
                title, above = line, above if not split_comment(line.text)[0] else None

    def _items(self, line: Line, blanks_above: int, above: Row | None, heading: str) -> Iterator[Piece | Row]:
        pieces = self._exact_pieces(line, blanks_above)
        for words in pieces[0].words if pieces else [line.text]:
            self.remarks += remarks_in(line._replace(text=words))
        yield from pieces
        if pieces:
            yield from _boards_among(line._replace(text=pieces[0].words[0])) if pieces[0].words else ()
        elif '"' in line.text and (halves := _QUEUE_LINE.search(split_comment(line.text)[0])):
            yield Piece(line, line.last, "queue", partial(lists.read_queue, halves[1], halves[2]))
            yield from rows_in(line._replace(text=f"{line.text[: halves.start()]} and {line.text[halves.end() :]}"))
        else:
            yield from rows_in(line, above, heading.endswith(("[", "(", "{")))

    def _exact_pieces(self, line: Line, blanks_above: int) -> list[Piece]:
        if line.read:
            return [Piece(line, line.last, "json", line.read)]
        if piece := files.piece_in(line, self._lines, blanks_above):
            return [piece]
        return addresses.pieces_in(line, self._lines) if re.search("[/#%]", line.text) else []


def _boards_among(columns: Line) -> Iterator[Row]:
    """The columns beside an ID may hold any numbers, such as times and scores. Only what could be a board counts."""
    for row in rows_in(columns._replace(text=re.sub(r"(?<![^\s,;])[^\s,;/]*+/[^\s,;]*+", " ", columns.text))):
        cells = row.words if len(row.words) > 3 else spread([max(row.cells, key=len)])
        if len(cells) >= 9 and is_sparse(cells):
            yield Row(row.line, row.cells, row.parting, role="board", opens=True)
