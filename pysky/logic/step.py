"""What the human solver hands out. All of it is plain, frozen data."""

from dataclasses import dataclass, field, replace

from pysky.logic.board import Fact, Snapshot
from pysky.masks import Mask
from pysky.messages import ENGLISH, Catalogue, Message, worded

Triple = tuple[int, int, int]  # a row and a column from 0, and a symbol


@dataclass(frozen=True)
class Beat:
    """One thought in words. `text`, `cells` and `clues` are public; the rest may change."""

    says: Message
    board: Snapshot  # as the thought has it, with any towers that are supposed
    lit: tuple[int, ...] = ()  # the cells that it speaks of
    clues: tuple[int, ...] = ()
    facts: tuple[Fact, ...] = ()  # those that it concludes
    supposed: tuple[int, ...] = ()  # the cells that are filled only for the sake of argument
    arrows: tuple[tuple[int, int], ...] = ()  # from spot to spot
    # Ways to fill the lit line, from the left or from the top. A 0 is a cell that is left open.
    orders: tuple[tuple[int, ...], ...] = ()
    needs_marks: bool = False  # whether a reader needs the candidates of the lit cells, and not only the towers
    catalogue: Catalogue = field(default=ENGLISH, repr=False, compare=False)  # the language of `text`

    @property
    def text(self) -> str:
        return worded(self.says, self.catalogue)

    @property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """The lit cells, by row and column."""
        return tuple(divmod(cell, self.board.size) for cell in self.lit)


@dataclass(frozen=True)
class Step:
    """One deduction. `id`, `level`, `technique`, `text`, `beats`, `place`, `remove` and `chain` are public.

    The `question` states the step's goal, and gives nothing away. The `beats` answer it, and the last concludes.

    A placed symbol also leaves the rest of its units, which `remove` does not list. A step that both removes and places
    has left one candidate in a cell, or one place in a unit. To remove PARK is to say that a cell is built on.

    A what-if also has a `chain` of steps, each told in full: a supposition, what follows from it, and a contradiction.
    The chain is flat. A nested what-if is a run of the same form, and then a step that draws its conclusion.
    """

    id: str
    level: str
    title: Message
    question: Beat
    beats: tuple[Beat, ...]
    facts: tuple[Fact, ...] = ()  # its removals, and then its placements
    chain: tuple["Step", ...] = ()

    @property
    def technique(self) -> str:
        return worded(self.title, self.question.catalogue)

    @property
    def text(self) -> str:
        return " ".join(beat.text for beat in self.beats)

    @property
    def place(self) -> tuple[Triple, ...]:
        return self._triples(placed=True)

    @property
    def remove(self) -> tuple[Triple, ...]:
        return self._triples(placed=False)

    def worded_by(self, catalogue: Catalogue) -> "Step":
        """The same step, with its texts in another language."""
        return replace(
            self,
            question=replace(self.question, catalogue=catalogue),
            beats=tuple(replace(beat, catalogue=catalogue) for beat in self.beats),
            chain=tuple(link.worded_by(catalogue) for link in self.chain),
        )

    def _triples(self, *, placed: bool) -> tuple[Triple, ...]:
        n = self.question.board.size
        return tuple((*divmod(fact.cell, n), fact.symbol) for fact in sorted(self.facts) if fact.placed == placed)


@dataclass(frozen=True)
class Hint:
    """The next step; None on a solved board.

    `note` says so where the puzzle has several solutions or none. `changes` maps a cell to the (symbol, marks) that
    doing the step writes there; it is empty for a contradiction. Tidying the marks around a placed height is left
    to the game.
    """

    step: Step | None
    note: Message | None
    changes: dict[int, tuple[int, Mask]]
