"""Proof mode: a search by hand, which ends in a full grid or in a proof that there is none.

Every strike is sound: it is made only on undoing from a dead end, which shows that the insert had no solution.
"""

from collections import Counter
from typing import NamedTuple, Self

from pysky.errors import shown
from pysky.layout import Cells, Layout
from pysky.masks import Mask, bit
from pysky.messages import Height, say
from pysky.names import cell_name
from pysky.play.game import Game, IllegalMove, read_number, read_symbol, symbol_text
from pysky.problems import Problem, can_meet, dead_end_problem, flaw_in_givens, lost_clue, no_room
from pysky.puzzle import Puzzle


class ProofPosition(NamedTuple):
    cells: Cells
    # A filled cell's own symbol; for an empty one, those that its units still lack and that are not struck.
    valid: tuple[Mask, ...]
    unchecked: frozenset[int] = frozenset()
    failed: int | None = None
    inserted: int | None = None

    def with_insert(self, layout: Layout, cell: int, height: int) -> Self:
        cells, valid = list(self.cells), list(self.valid)
        cells[cell], valid[cell] = height, bit(height)
        for unit in layout.units_of[cell]:
            if layout.readers[unit](cells).count(height) >= layout.quota(height):
                for peer in layout.units[unit].cells:
                    if not cells[peer]:
                        valid[peer] &= ~bit(height)
        return self._replace(cells=tuple(cells), valid=tuple(valid), inserted=cell)

    def with_strike(self, cell: int, height: int) -> Self:
        valid = list(self.valid)
        valid[cell] &= ~bit(height)
        return self._replace(valid=tuple(valid))

    def meets(self, puzzle: Puzzle, clue: int) -> bool:
        return can_meet(puzzle.layout, puzzle.clues[clue], [self.valid[c] for c in puzzle.layout.clue_cells[clue]])


class ProofGame(Game):
    mode = "proof"

    def __init__(self, puzzle: Puzzle, preset: int = 0) -> None:
        super().__init__(puzzle, preset)
        layout, givens = puzzle.layout, puzzle.cells
        self.start = ProofPosition(givens, tuple(layout.free_masks(givens)))
        self.stack = [self.start]
        self.counts: Counter[str] = Counter()
        # Set where the solver ended the game, the proof being too long to play out.
        self.refuted = False
        self._flaw = flaw_in_givens(puzzle)

    @property
    def position(self) -> ProofPosition:
        return self.stack[-1]

    @property
    def cells(self) -> Cells:
        return self.position.cells

    @property
    def depth(self) -> int:
        return len(self.stack) - 1

    @property
    def solved(self) -> bool:
        return not self.layout.towers_left(self.cells) and not self.position.unchecked and not self.dead_end()

    @property
    def proved_impossible(self) -> bool:
        return not self.depth and self.dead_end() is not None

    @property
    def finished(self) -> bool:
        return self.refuted or self.solved or self.proved_impossible

    def dead_end(self) -> Problem | None:
        if self._flaw:
            return self._flaw
        if self.position.failed is not None:
            return lost_clue(self.puzzle, self.position.failed)
        return dead_end_problem(self.layout, self.position.valid)

    def insert(self, cell: int, height: int) -> None:
        self._require_live()
        self.record(f"insert {cell} {symbol_text(height)}")

    def check(self, clue: int) -> None:
        self._require_live()
        self.record(f"check {clue} {'passed' if self.position.meets(self.puzzle, clue) else 'failed'}")

    def check_all(self) -> None:
        """Check the clues that need it, up to the first that fails."""
        self._require_live()
        for clue in sorted(self.position.unchecked):
            if self.position.failed is None:
                self.check(clue)

    def undo(self) -> None:
        self.require_unfinished()
        self.record("undo strike" if self.dead_end() else "undo")

    def restart(self) -> None:
        if not self.counts:
            raise IllegalMove(say("This is the start already."))
        self.record("reset")

    def require_unfinished(self) -> None:
        if self.finished:
            raise IllegalMove(say("This puzzle is complete."))

    def _require_live(self) -> None:
        self.require_unfinished()
        if self.dead_end():
            raise IllegalMove(say("Undo is the only move."))

    def _apply(self, words: list[str]) -> None:
        n, position = self.size, self.position
        match words:
            case ["insert", cell, height]:
                self._insert(read_number(cell, 0, n * n - 1), read_symbol(height, self.layout))
            case ["check", number, "passed" | "failed" as result]:
                clue = read_number(number, 0, 4 * n - 1)
                if not self.puzzle.clues[clue]:
                    raise IllegalMove(say("There is no clue there."))
                failed = clue if result == "failed" else position.failed
                self.stack[-1] = position._replace(unchecked=position.unchecked - {clue}, failed=failed)
            case ["undo"] | ["undo", "strike"]:
                if (undone := position.inserted) is None:
                    raise IllegalMove(say("Nothing to undo."))
                self.stack.pop()
                if "strike" in words:
                    self.stack[-1] = self._touched(self.position.with_strike(undone, position.cells[undone]), undone)
            case ["refuted"]:
                self.refuted = True
            case ["reset"]:
                self.stack, self.counts, self.refuted = [self.start], Counter(), False
                return
            case _:
                raise IllegalMove(f"{shown(' '.join(words))} is not a move")
        self.counts[words[0]] += 1

    def _insert(self, cell: int, height: int) -> None:
        n, position = self.size, self.position
        if position.cells[cell]:
            raise IllegalMove(say("{Cell} is already filled.", cell=cell_name(n, cell)))
        for unit in self.layout.units_of[cell]:
            if self.layout.readers[unit](position.cells).count(height) >= self.layout.quota(height):
                raise IllegalMove(no_room(self.layout, unit, height))
        if not position.valid[cell] & bit(height):
            name = cell_name(n, cell)
            raise IllegalMove(say("Already proved invalid: {height} in {cell}.", height=Height(height), cell=name))
        self.stack.append(self._touched(position.with_insert(self.layout, cell, height), cell))

    def _touched(self, position: ProofPosition, cell: int) -> ProofPosition:
        """The clues through a changed cell need checking."""
        layout, values = self.layout, self.puzzle.clues
        clues = {clue for unit in layout.units_of[cell] for clue in layout.units[unit].clues if values[clue]}
        return position._replace(unchecked=position.unchecked | clues)
