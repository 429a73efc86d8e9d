"""Goes through the lines. A puzzle in an exact format becomes a Piece, other numbers become Rows, and words Remarks."""

import re
from collections import deque
from collections.abc import Iterator
from functools import partial

from pysky.errors import ParseError
from pysky.formats import lists
from pysky.formats.text import checked_puzzle, cut_short
from pysky.messages import say
from pysky.reading import addresses, files
from pysky.reading.cells import Row, is_sparse, spread
from pysky.reading.lines import Line, Lookahead, plain_lines, split_comment, unwrapped
from pysky.reading.piece import Piece, refusal
from pysky.reading.records import UNCLOSED, with_records_spelled_out
from pysky.reading.remarks import Remark, remarks_in
from pysky.reading.tokens import is_edge, rows_in
from pysky.reading.vocabulary import role_of_title

# So much with no puzzle in it is the wrong file. It is counted in characters, and what is slow to read counts
# for more: a short line, a bracket or a quote, and a row.
MAX_BARREN = 10 * 2**20
_LEAST_LINE, _MARK, _ROW = 35, 40, 500

_QUEUE_LINE = re.compile(
    r'(?:\A"*+|(?<=[\s,;=(])"++)([0-9][^\s"]*+(?:\s++[^\s"]{1,9}+){3,}+) *+"++\s++"++([0-9][^"]*+)(?:"++|(?<! 1)\Z)'
)


class Scanner:
    """Whoever reads the pieces sets `barren` back to 0 at each puzzle."""

    def __init__(self, text: str) -> None:
        self.remarks: deque[Remark] = deque()
        self.barren = 0
        spelled = with_records_spelled_out(Lookahead(plain_lines(text)))
        self._lines = Lookahead(map(self._weighed, unwrapped(Lookahead(spelled))))

    def _weighed(self, line: Line) -> Line:
        marks = sum(map(line.text.count, '[({"')) + 2 * bool(line.record)
        self._spend(max(len(line.text), _LEAST_LINE) + _MARK * marks, line)
        self.remarks += remarks_in(line)
        return line

    def _spend(self, characters: int, line: Line) -> None:
        self.barren += characters
        if self.barren > MAX_BARREN:
            raise ParseError(say("This text goes on too long with no puzzle in it."), line.number)

    def __iter__(self) -> Iterator[Piece | Row]:
        title: Line | None = None  # the last line of words since the item before
        above: Row | None = None  # the row before, unless a blank line or a title parts it from the next
        blanks_above = record = 0
        for line in self._lines:
            if line.record != record:
                title, above, record = None, None, line.record
            if not line.text.strip(" "):
                above, blanks_above = None, blanks_above + 1
                continue
            heading = title.text.strip()[-200:] if title else ""
            is_title = not is_edge(line.text)
            for item in self._items(line, blanks_above, above, heading) if is_title else ():
                if isinstance(item, Row):
                    self._spend(_ROW if item.words else 0, line)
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
        if own := line.puzzle:
            yield Piece(line, line.last, "json", lambda rules: checked_puzzle(own.clues, own.cells, own.rules or rules))
        elif line.text == UNCLOSED:
            yield Piece(line, line.last, "json", refusal(cut_short()))
        elif piece := files.piece_in(line, self._lines, blanks_above):
            yield piece
        elif re.search("[/#%]", line.text) and (found := addresses.pieces_in(line, self._lines))[0]:
            pieces, (beside, *packed) = found
            self._reweigh(pieces[0].first, [beside, *packed])
            yield from pieces
            yield from _boards_among(pieces[0].first._replace(text=re.sub(r"[^\s,;]*/[^\s,;]*+", " ", beside)))
        elif '"' in line.text and (halves := _QUEUE_LINE.search(split_comment(line.text)[0])):
            yield Piece(line, line.last, "queue", partial(lists.read_queue, halves[1], halves[2]))
            yield from rows_in(line._replace(text=f"{line.text[: halves.start()]} and {line.text[halves.end() :]}"))
        else:
            yield from rows_in(line, above, heading.endswith(("[", "(", "{")))

    def _reweigh(self, line: Line, texts: list[str]) -> None:
        """Put the remarks of what was left of a line in the place of those of the whole line."""
        later = []
        while self.remarks and self.remarks[-1].line.number >= line.number:
            later.append(self.remarks.pop())
        for text in texts:
            self.remarks += remarks_in(line._replace(text=text), is_beside_address=True)
        self.remarks += (each for each in reversed(later) if line.record or each.line.number > line.last)


def _boards_among(columns: Line) -> Iterator[Row]:
    """The columns beside an ID may hold any numbers, such as times and scores. Only what could be a board counts."""
    for row in rows_in(columns):
        cells = row.words if len(row.words) > 3 else spread([max(row.cells, key=len)])
        if len(cells) >= 9 and is_sparse(cells):
            yield Row(row.line, row.cells, row.parting, role="board", opens=True)
