"""What a player writes in a cell, and how the log spells it.

A cell's marks are its candidates where they began as a whole list, from Fill marks or a hint. To erase one is then to
claim that it cannot stand there. Marks that began by hand are only jotted. Like notes and colours they claim nothing.
"""

import re
from functools import lru_cache
from typing import NamedTuple, Self

from pysky.errors import shown
from pysky.layout import Layout
from pysky.masks import PARK_BIT, Mask, bit, symbols_in
from pysky.play.game import IllegalMove, read_number, read_symbol, symbol_text

# The one mark that is no candidate: some tower stands here. It hides the mark of a park while it lasts.
BUILT: Mask = PARK_BIT << 1
COLOURS = 6
_BUILT_TEXT = "b"
_CHANGE = re.compile(r"(\w+)=(?:m(.*?)|(.*?))(?:h(.*?))?(j)?(?:n(.*?))?(?:x(.*?))?(?:c(.*))?")


class Content(NamedTuple):
    symbol: int
    marks: Mask = 0
    # Marks kept out of sight by BUILT, or by a symbol in this cell or in a peer. They return when it goes.
    hidden: Mask = 0
    jotted: bool = False
    notes: Mask = 0
    # Notes kept out of sight by a symbol in a peer.
    hidden_notes: Mask = 0
    colour: int = 0

    @property
    def in_sight(self) -> tuple[int, Mask]:
        return self.symbol, self.marks

    @property
    def text(self) -> str:
        parts = [
            f"m{_dotted(self.marks)}" if self.marks else symbol_text(self.symbol),
            f"h{_dotted(self.hidden)}" if self.hidden else "",
            "j" if self.jotted else "",
            f"n{_dotted(self.notes)}" if self.notes else "",
            f"x{_dotted(self.hidden_notes)}" if self.hidden_notes else "",
            f"c{self.colour}" if self.colour else "",
        ]
        return "".join(parts)

    def candidates(self, layout: Layout) -> Mask:
        """The symbols that the candidates in sight leave open, or 0 where the cell has none."""
        if self.jotted:
            return 0
        return layout.all_heights if self.marks == BUILT else self.marks & ~BUILT

    def claimed(self, layout: Layout) -> Mask:
        """What the player holds possible. A hidden mark counts, since it was never erased, but no park under BUILT."""
        if not (candidates := self.candidates(layout)):
            return bit(self.symbol) or layout.all_symbols
        denied = PARK_BIT if self.marks & BUILT else 0
        return candidates | self.hidden & ~BUILT & ~denied

    def overwritten(self, symbol: int, candidates: Mask) -> Self:
        if symbol:
            return self._replace(symbol=symbol, marks=0, hidden=self.marks | self.hidden)
        if candidates:
            return self.listed(candidates).unnoted(0 if candidates == BUILT else ~candidates)
        # Erasing a symbol uncovers the marks under it. Erasing marks takes the hidden ones too.
        return self._replace(symbol=0) if self.symbol else self.unmarked(~0)

    def listed(self, candidates: Mask) -> Self:
        """With these as its candidates. Any other marks that were jotted in it become notes, and so are not lost."""
        jottings = self.marks & ~BUILT if self.jotted and self.marks != candidates else 0
        hidden = 0 if self.symbol or self.jotted else self.hidden
        cleared = self._replace(symbol=0, marks=0, hidden=hidden, jotted=False, notes=self.notes | jottings)
        return cleared.marked(candidates)

    def pencilled(self, mark: Mask) -> Self:
        """With a mark that the player adds by hand."""
        return self._replace(jotted=self.jotted or not self.marks).marked(mark)

    def marked(self, marks: Mask) -> Self:
        """With these marks in sight too. BUILT hides the mark of a park, and marking a park erases BUILT."""
        in_sight, hidden = self.marks | marks, self.hidden & ~marks
        if marks & BUILT:
            return self._replace(marks=in_sight & ~PARK_BIT, hidden=hidden | in_sight & PARK_BIT)
        erased = BUILT if marks & PARK_BIT else 0
        return self._replace(marks=in_sight & ~erased, hidden=hidden & ~erased)

    def unmarked(self, marks: Mask) -> Self:
        in_sight, hidden = self.marks & ~marks, self.hidden & ~marks
        return self._replace(marks=in_sight, hidden=hidden, jotted=self.jotted and bool(in_sight | hidden))

    def ruled_out(self, symbols: Mask) -> Self:
        """A note shows in its mark's place, so it goes too, or the erasure would not be seen."""
        return self.unmarked(symbols).unnoted(symbols)

    def noted(self, notes: Mask) -> Self:
        return self._replace(notes=self.notes | notes, hidden_notes=self.hidden_notes & ~notes)

    def unnoted(self, notes: Mask) -> Self:
        return self._replace(notes=self.notes & ~notes, hidden_notes=self.hidden_notes & ~notes)

    def covered(self, taken: Mask) -> Self:
        """With the marks and notes hidden that a peer has taken."""
        return self._replace(
            marks=self.marks & ~taken,
            hidden=self.hidden | self.marks & taken,
            notes=self.notes & ~taken,
            hidden_notes=self.hidden_notes | self.notes & taken,
        )

    def uncovered(self, free: Mask) -> Self:
        """With the marks and notes back that nothing hides, where `free` is what the cell's peers allow."""
        if self.symbol:
            return self
        marks, notes = self.hidden & (free | BUILT), self.hidden_notes & free
        content = self.marked(marks | self.marks & BUILT) if marks else self
        return content.noted(notes) if notes else content


@lru_cache(maxsize=512)
def _dotted(marks: Mask) -> str:
    words = [symbol_text(symbol) for symbol in symbols_in(marks)]
    return ".".join([*words, _BUILT_TEXT] if marks & BUILT else words)


@lru_cache(maxsize=4096)
def read_change(text: str, layout: Layout) -> tuple[int, Content]:
    """A cell and its new content, as in 12=m1.4h2n4c3."""

    def mark(word: str) -> Mask:
        return BUILT if word == _BUILT_TEXT and layout.parks else bit(read_symbol(word, layout))

    def mask(dotted: str | None) -> Mask:
        return 0 if dotted is None else sum(set(map(mark, dotted.split("."))))

    if not (parts := _CHANGE.fullmatch(text)):
        raise IllegalMove(f"{shown(text)} is not a cell and its content")
    cell, marks, symbol, hidden, jotted, notes, hidden_notes, colour = parts.groups()
    return read_number(cell, 0, layout.area - 1), Content(
        symbol=0 if symbol is None else read_symbol(symbol, layout, 0),
        marks=mask(marks),
        hidden=mask(hidden),
        jotted=bool(jotted),
        notes=mask(notes),
        hidden_notes=mask(hidden_notes),
        colour=0 if colour is None else read_number(colour, 1, COLOURS),
    )
