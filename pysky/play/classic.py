"""Classic play: free entry, pencil marks, undo and redo, and save points."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pysky.errors import shown
from pysky.layout import Cells, Layout
from pysky.masks import Mask, bit
from pysky.names import capitalised, cell_name
from pysky.play.content import BUILT, Content, candidates, read_change
from pysky.play.game import Game, IllegalMove, read_number
from pysky.problems import is_solution
from pysky.puzzle import Puzzle

# What to write in each cell: (symbol, marks). A cell holds one or the other.
Changes = Mapping[int, tuple[int, Mask]]


class ClassicPosition(NamedTuple):
    contents: tuple[Content, ...]
    ticks: frozenset[int] = frozenset()
    # The newest save point, as an index into the history, and the first (cell, height) placed since.
    point: int | None = None
    guess: tuple[int, int] | None = None

    @property
    def cells(self) -> Cells:
        return tuple([content.symbol for content in self.contents])

    @property
    def marks(self) -> tuple[Mask, ...]:
        return tuple([content.marks for content in self.contents])

    def claimed(self, layout: Layout) -> list[Mask]:
        return [content.claimed(layout) for content in self.contents]


class ClassicGame(Game):
    mode = "classic"

    def __init__(self, puzzle: Puzzle, preset: int = 0) -> None:
        super().__init__(puzzle, preset)
        self.givens = puzzle.cells
        self.history = [ClassicPosition(tuple(Content(given, 0, 0) for given in self.givens))]
        self.now = 0
        # Where the player took over: the givens, or a position that was set for practice.
        self.start = self.position

    def record(self, move: str) -> None:
        super().record(move)
        if len(self.moves) == self.preset:
            self.start = self.position

    @property
    def earliest(self) -> int:
        """How far back in the history Undo goes."""
        return 1 if self.now and self.history[1] is self.start else 0

    @property
    def position(self) -> ClassicPosition:
        return self.history[self.now]

    @property
    def cells(self) -> Cells:
        return self.position.cells

    @property
    def finished(self) -> bool:
        return is_solution(self.puzzle, self.position.cells)

    @property
    def candidates(self) -> tuple[Mask, ...]:
        """What the marks in sight leave open in each cell, as the solvers take it."""
        return tuple(candidates(self.layout, marks) for marks in self.position.marks)

    @property
    def can_redo(self) -> bool:
        return self.now < len(self.history) - 1

    def changed_since_point(self) -> list[int]:
        """The cells that hold a symbol entered since the save point. Marks come and go with those, and do not count."""
        position = self.position
        if position.point is None:
            return []
        then = self.history[position.point].cells
        return [cell for cell, symbol in enumerate(position.cells) if symbol not in (0, then[cell])]

    def write(self, changes: Changes, *, tidy: bool = False) -> None:
        """One move, and so one undo, however many cells it touches. No change is no move.

        `tidy` hides each placed symbol in the marks of its peers. That of a park stays where a unit lacks another.
        """
        before = self.position.contents
        contents = {cell: before[cell].overwritten(*change) for cell, change in changes.items()}
        for cell, (height, _) in changes.items():
            for peer in self.layout.peers[cell] if height and tidy else ():
                filled, marks, hidden = contents.get(peer, before[peer])
                contents[peer] = Content(filled, marks & ~bit(height), hidden | marks & bit(height))
        self._set(contents)

    def _set(self, contents: Mapping[int, Content]) -> None:
        """Log these contents, and the return of every mark that no symbol hides any longer."""
        before = self.position.contents
        after = [contents.get(cell, content) for cell, content in enumerate(before)]
        free = self.layout.free_masks([content.symbol for content in after])
        after = [content.uncovered(mask) for content, mask in zip(after, free, strict=True)]
        changed = {cell: content for cell, content in enumerate(after) if content != before[cell]}
        if any(content.in_sight != before[cell].in_sight for cell, content in changed.items()):
            self.record(" ".join(["set", *(f"{cell}={content.text}" for cell, content in changed.items())]))

    def place(self, cells: Iterable[int], height: int, *, tidy: bool = False) -> None:
        """Height 0 erases."""
        self.write(dict.fromkeys(self._open(cells), (height, 0)), tidy=tidy)

    def toggle_mark(self, cells: Iterable[int], height: int) -> None:
        self._toggle(cells, bit(height))

    def toggle_built(self, cells: Iterable[int]) -> None:
        if not self.layout.parks:
            raise IllegalMove("This puzzle has no parks, so every cell is built on.")
        self._toggle(cells, BUILT)

    def _toggle(self, cells: Iterable[int], mark: Mask) -> None:
        """Add the mark to the empty cells that lack it; where none does, take it from them all."""
        contents = self.position.contents
        empty = {cell: contents[cell] for cell in self._open(cells) if not contents[cell].symbol}
        if not empty:
            raise IllegalMove("Marks go in empty cells.")
        change = Content.unmarked if all(content.marks & mark for content in empty.values()) else Content.marked
        self._set({cell: change(content, mark) for cell, content in empty.items()})

    def fill_marks(self) -> None:
        """Mark what its peers allow, in every empty cell in which the player has marked no symbol."""
        allowed, marks = self.layout.free_masks(self.givens), self.position.marks
        unmarked = [cell for cell, symbol in enumerate(self.cells) if not symbol and not marks[cell] & ~BUILT]
        # Written as hidden, so that what the player's own heights rule out is there to return.
        self._set({cell: Content(0, 0, allowed[cell]).marked(marks[cell]) for cell in unmarked})

    def toggle_tick(self, clue: int) -> None:
        self.record(f"{'unticked' if clue in self.position.ticks else 'ticked'} {clue}")

    def undo(self) -> None:
        if self.now == self.earliest:
            raise IllegalMove("Nothing to undo.")
        self.record("undo")

    def restart(self) -> None:
        if self.position == self.start:
            raise IllegalMove("This is the start already.")
        self.record("reset")

    def _open(self, cells: Iterable[int]) -> list[int]:
        chosen = list(cells)
        free = [cell for cell in chosen if not self.givens[cell]]
        if chosen and not free:
            raise self._given(chosen[0])
        return free

    def _given(self, cell: int) -> IllegalMove:
        return IllegalMove(f"{capitalised(cell_name(self.size, cell))} is given.")

    def _apply(self, words: list[str]) -> None:
        position = self.position
        match words:
            case ["set", *changes] if changes:
                self._push(self._written(changes))
            case ["tick", clue]:
                self._push(position._replace(ticks=position.ticks ^ {read_number(clue, 0, 4 * self.size - 1)}))
            case ["ticked" | "unticked" as verb, clue]:
                self._tick(read_number(clue, 0, 4 * self.size - 1), verb == "ticked")
            case ["restart"]:
                self._push(self.history[0])
            case ["reset"]:
                self._push(self.start)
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

    def _written(self, changes: list[str]) -> ClassicPosition:
        before, ticks, point, guess = self.position
        contents = list(before)
        for change in changes:
            cell, content = read_change(change, self.layout)
            if self.givens[cell]:
                raise self._given(cell)
            contents[cell] = content
            if point is not None and content.symbol and (not guess or guess[0] == cell):
                guess = cell, content.symbol
        return ClassicPosition(tuple(contents), ticks, point, guess)

    def _tick(self, clue: int, ticked: bool) -> None:
        """A step that goes in ahead of those undone, so that Redo still has them."""

        def with_tick(position: ClassicPosition) -> ClassicPosition:
            ticks = position.ticks | {clue} if ticked else position.ticks - {clue}
            moved = position.point is not None and position.point >= self.now
            return position._replace(ticks=ticks, point=(position.point or 0) + 1 if moved else position.point)

        self.history[self.now + 1 :] = map(with_tick, self.history[self.now :])
        self.now += 1

    def _push(self, position: ClassicPosition) -> None:
        self.now += 1
        self.history[self.now :] = [position]
