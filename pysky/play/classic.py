"""Classic play: free entry, pencil marks, undo and redo, and save points."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pysky.errors import shown
from pysky.layout import Cells
from pysky.masks import Mask, bit, heights_in
from pysky.names import capitalised, cell_name
from pysky.play.game import Game, IllegalMove, read_number
from pysky.problems import is_solution
from pysky.puzzle import Puzzle, free_masks, peers

# What to write in each cell: (height, marks). A cell holds one or the other.
Changes = Mapping[int, tuple[int, Mask]]


class Position(NamedTuple):
    cells: Cells
    marks: tuple[Mask, ...]
    ticks: frozenset[int] = frozenset()
    # The newest save point, as an index into the history, and the first (cell, height) placed since.
    point: int | None = None
    guess: tuple[int, int] | None = None


class ClassicGame(Game):
    mode = "classic"

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.givens = puzzle.cells
        self.history = [Position(self.givens, (0,) * len(self.givens))]
        self.now = 0

    @property
    def position(self) -> Position:
        return self.history[self.now]

    @property
    def finished(self) -> bool:
        return is_solution(self.puzzle, self.position.cells)

    @property
    def can_redo(self) -> bool:
        return self.now < len(self.history) - 1

    def changed_since_point(self) -> list[int]:
        position = self.position
        if position.point is None:
            return []
        then = self.history[position.point]
        return [c for c, height in enumerate(position.cells) if (height, position.marks[c]) != _content(then, c)]

    def write(self, changes: Changes, *, tidy: bool = False) -> None:
        """One move, and so one undo, however many cells it touches. No change is no move.

        `tidy` also takes each placed height from the marks of its row and column.
        """
        position, changes = self.position, dict(changes)
        for cell, height in [(cell, height) for cell, (height, _) in changes.items() if height and tidy]:
            for peer in peers(self.size, cell):
                filled, marks = changes.get(peer, _content(position, peer))
                if marks:
                    changes[peer] = filled, marks & ~bit(height)
        words = [
            f"{cell}=m{'.'.join(map(str, heights_in(marks)))}" if marks and not height else f"{cell}={height}"
            for cell, (height, marks) in changes.items()
            if (height, 0 if height else marks) != _content(position, cell)
        ]
        if words:
            self.record(" ".join(["set", *words]))

    def place(self, cells: Iterable[int], height: int, *, tidy: bool = False) -> None:
        """Height 0 erases."""
        self.write(dict.fromkeys(self._open(cells), (height, 0)), tidy=tidy)

    def toggle_mark(self, cells: Iterable[int], height: int) -> None:
        """Add the mark to the empty cells that lack it; where none does, take it from them all."""
        position = self.position
        marks = {cell: position.marks[cell] for cell in self._open(cells) if not position.cells[cell]}
        if not marks:
            raise IllegalMove("Marks go in empty cells.")
        everywhere = all(mask & bit(height) for mask in marks.values())
        self.write({c: (0, mask & ~bit(height) if everywhere else mask | bit(height)) for c, mask in marks.items()})

    def fill_marks(self) -> None:
        """Mark the heights that row and column allow, in every empty cell that the player has not marked."""
        position = self.position
        free = free_masks(position.cells, self.size)
        self.write({cell: (0, mask) for cell, mask in enumerate(free) if _content(position, cell) == (0, 0)})

    def _open(self, cells: Iterable[int]) -> list[int]:
        chosen = list(cells)
        free = [cell for cell in chosen if not self.givens[cell]]
        if chosen and not free:
            raise IllegalMove(f"{capitalised(cell_name(self.size, chosen[0]))} is given.")
        return free

    def _apply(self, words: list[str]) -> None:
        position = self.position
        match words:
            case ["set", *changes] if changes:
                self._push(self._written(changes))
            case ["tick", clue]:
                self._push(position._replace(ticks=position.ticks ^ {read_number(clue, 0, 4 * self.size - 1)}))
            case ["restart"]:
                self._push(self.history[0])
            case ["point"]:
                self._push(position._replace(point=self.now, guess=None))
            case ["back" | "keep" as verb]:
                if position.point is None:
                    raise IllegalMove("There is no save point.")
                then = self.history[position.point]
                kept = position._replace(point=then.point, guess=then.guess or position.guess)
                self._push(then if verb == "back" else kept)
            case ["undo"]:
                if not self.now:
                    raise IllegalMove("Nothing to undo.")
                self.now -= 1
            case ["redo"]:
                if not self.can_redo:
                    raise IllegalMove("Nothing to redo.")
                self.now += 1
            case _:
                raise IllegalMove(f"{shown(' '.join(words))} is not a move")

    def _written(self, changes: list[str]) -> Position:
        n, position = self.size, self.position
        cells, marks, guess = list(position.cells), list(position.marks), position.guess
        for change in changes:
            where, _, what = change.partition("=")
            [cell] = self._open([read_number(where, 0, n * n - 1)])
            if what.startswith("m"):
                cells[cell], marks[cell] = 0, sum({bit(read_number(word, 1, n)) for word in what[1:].split(".")})
            else:
                cells[cell], marks[cell] = read_number(what, 0, n), 0
            if cells[cell] and position.point is not None and (not guess or guess[0] == cell):
                guess = cell, cells[cell]
        return position._replace(cells=tuple(cells), marks=tuple(marks), guess=guess)

    def _push(self, position: Position) -> None:
        self.now += 1
        self.history[self.now :] = [position]


def _content(position: Position, cell: int) -> tuple[int, Mask]:
    return position.cells[cell], position.marks[cell]
