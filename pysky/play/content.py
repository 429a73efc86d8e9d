"""What a player writes in a cell, and how the log spells it."""

from functools import lru_cache
from typing import NamedTuple, Self

from pysky.layout import Layout
from pysky.masks import PARK_BIT, Mask, bit, symbols_in
from pysky.play.game import read_number, read_symbol, symbol_text

# The one mark that is no candidate: some tower stands here. It hides the mark of a park while it lasts.
BUILT: Mask = PARK_BIT << 1
_BUILT_TEXT = "b"


class Content(NamedTuple):
    symbol: int
    marks: Mask
    # Marks kept out of sight by BUILT, or by a symbol in this cell or in a peer. They return when it goes.
    hidden: Mask

    @property
    def in_sight(self) -> tuple[int, Mask]:
        return self.symbol, self.marks

    @property
    def text(self) -> str:
        in_sight = f"m{_dotted(self.marks)}" if self.marks else symbol_text(self.symbol)
        return f"{in_sight}h{_dotted(self.hidden)}" if self.hidden else in_sight

    def overwritten(self, symbol: int, marks: Mask) -> "Content":
        if symbol:
            return Content(symbol, 0, self.marks | self.hidden)
        if marks:
            return Content(0, 0, 0 if self.symbol else self.hidden & ~marks).marked(marks)
        # Erasing a symbol uncovers the marks under it. Erasing marks takes the hidden ones too.
        return Content(0, 0, self.hidden if self.symbol else 0)

    def marked(self, marks: Mask) -> Self:
        """With these marks in sight too. BUILT hides the mark of a park, and marking a park erases BUILT."""
        in_sight, hidden = self.marks | marks, self.hidden & ~marks
        if marks & BUILT:
            return self._replace(marks=in_sight & ~PARK_BIT, hidden=hidden | in_sight & PARK_BIT)
        erased = BUILT if marks & PARK_BIT else 0
        return self._replace(marks=in_sight & ~erased, hidden=hidden & ~erased)

    def unmarked(self, marks: Mask) -> Self:
        return self._replace(marks=self.marks & ~marks, hidden=self.hidden & ~marks)

    def uncovered(self, free: Mask) -> Self:
        """With the hidden marks back that nothing hides, where `free` is what the cell's peers allow."""
        back = 0 if self.symbol else self.hidden & (free | BUILT)
        return self.marked(back | self.marks & BUILT) if back else self

    def claimed(self, layout: Layout) -> Mask:
        """What the player holds possible. A hidden mark counts, since it was never erased, but no park under BUILT."""
        if not self.marks:
            return bit(self.symbol) or layout.all_symbols
        denied = PARK_BIT if self.marks & BUILT else 0
        return candidates(layout, self.marks) | self.hidden & ~BUILT & ~denied


def candidates(layout: Layout, marks: Mask) -> Mask:
    """The symbols that these marks leave open, or 0 for no marks."""
    return layout.all_heights if marks == BUILT else marks & ~BUILT


@lru_cache(maxsize=512)
def _dotted(marks: Mask) -> str:
    words = [symbol_text(symbol) for symbol in symbols_in(marks)]
    return ".".join([*words, _BUILT_TEXT] if marks & BUILT else words)


@lru_cache(maxsize=4096)
def read_change(text: str, layout: Layout) -> tuple[int, Content]:
    """A cell and its new content, as in 12=m1.4h2."""

    def mark(word: str) -> Mask:
        return BUILT if word == _BUILT_TEXT and layout.parks else bit(read_symbol(word, layout))

    def mask(dotted: str) -> Mask:
        return sum(set(map(mark, dotted.split("."))))

    where, _, what = text.partition("=")
    in_sight, has_hidden, rest = what.partition("h")
    cell, hidden = read_number(where, 0, layout.area - 1), mask(rest) if has_hidden else 0
    if in_sight.startswith("m"):
        return cell, Content(0, mask(in_sight[1:]), hidden)
    return cell, Content(read_symbol(in_sight, layout, 0), 0, hidden)
