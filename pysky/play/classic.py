"""Classic play: free entry, pencil marks, notes and colours, undo and redo, and save points."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pysky.errors import shown
from pysky.layout import Cells, Layout
from pysky.masks import Mask, bit
from pysky.messages import say
from pysky.names import cell_name
from pysky.play.content import BUILT, Content, read_change
from pysky.play.game import Game, IllegalMove, read_number
from pysky.problems import is_solution
from pysky.puzzle import Puzzle

# What to write in each cell: (symbol, candidates). A cell holds one or the other.
Changes = Mapping[int, tuple[int, Mask]]


class ClassicPosition(NamedTuple):
    contents: tuple[Content, ...]
    ticks: frozenset[int] = frozenset()
    # The newest save point, as an index into the history.
    point: int | None = None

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
        self.history = [ClassicPosition(tuple(map(Content, self.givens)))]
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
        return self.preset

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
        """What the candidates in sight leave open in each cell, as the solvers take it. Jottings are left out."""
        return tuple(content.candidates(self.layout) for content in self.position.contents)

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

    def guess(self) -> int | None:
        """The cell of the first entry since the save point that still stands."""
        cells, changed = self.cells, self.changed_since_point()
        since = self.history[self.position.point : self.now + 1]
        return next((cell for past in since for cell in changed if past.contents[cell].symbol == cells[cell]), None)

    def write(self, changes: Changes, *, tidy: bool = False) -> None:
        """One move, and so one undo, however many cells it touches. No change is no move.

        `tidy` hides each placed symbol in the marks of its peers. That of a park stays where a unit lacks another.
        """
        before = self.position.contents
        contents = {cell: before[cell].overwritten(*change) for cell, change in changes.items()}
        for cell, (height, _) in changes.items():
            for peer in self.layout.peers[cell] if height and tidy else ():
                contents[peer] = contents.get(peer, before[peer]).covered(bit(height))
        self.set_contents(contents)

    def set_contents(self, contents: Mapping[int, Content]) -> None:
        """Log these contents, and the return of every mark that no symbol hides any longer."""
        before = self.position.contents
        after = [contents.get(cell, content) for cell, content in enumerate(before)]
        free = self.layout.free_masks([content.symbol for content in after])
        after = [content.uncovered(mask) for content, mask in zip(after, free, strict=True)]
        changed = {cell: content for cell, content in enumerate(after) if content != before[cell]}
        # A change to the hidden marks alone would be an undo with nothing to show.
        if any(content._replace(hidden=before[cell].hidden) != before[cell] for cell, content in changed.items()):
            self.record(" ".join(["set", *(f"{cell}={content.text}" for cell, content in changed.items())]))

    def place(self, cells: Iterable[int], height: int, *, tidy: bool = False) -> None:
        """Height 0 erases."""
        self.write(dict.fromkeys(self._open(cells), (height, 0)), tidy=tidy)

    def erase(self, cells: Iterable[int]) -> None:
        """Take one layer off these cells: their heights, or else their marks and notes, or else their colours."""
        chosen = {cell: self.position.contents[cell] for cell in cells}
        if filled := [cell for cell, content in chosen.items() if content.symbol != self.givens[cell]]:
            self.place(filled, 0)
        elif any(not content.symbol and content.marks | content.notes for content in chosen.values()):
            self.set_contents({cell: content.ruled_out(~0) for cell, content in chosen.items()})
        elif any(content.colour for content in chosen.values()):
            self.toggle_colour(chosen, 0)
        else:
            self._open(chosen)  # It says so where they are all given.

    def toggle_mark(self, cells: Iterable[int], height: int) -> None:
        self._toggle(cells, bit(height))

    def toggle_built(self, cells: Iterable[int]) -> None:
        if not self.layout.parks:
            raise IllegalMove(say("This puzzle has no parks, so every cell is built on."))
        self._toggle(cells, BUILT)

    def _toggle(self, cells: Iterable[int], mark: Mask) -> None:
        """Add the mark to the empty cells that lack it; where none does, take it from them all."""
        empty = self._empty(cells)
        change = Content.ruled_out if all(content.marks & mark for content in empty.values()) else Content.pencilled
        self.set_contents({cell: change(content, mark) for cell, content in empty.items()})

    def toggle_note(self, cells: Iterable[int], height: int) -> None:
        empty, note = self._empty(cells), bit(height)
        change = Content.unnoted if all(content.notes & note for content in empty.values()) else Content.noted
        self.set_contents({cell: change(content, note) for cell, content in empty.items()})

    def toggle_colour(self, cells: Iterable[int], colour: int) -> None:
        """Colour 0 is none. Any cell can be coloured, a given one too."""
        chosen = {cell: self.position.contents[cell] for cell in cells}
        if all(content.colour == colour for content in chosen.values()):
            colour = 0
        self.set_contents({cell: content._replace(colour=colour) for cell, content in chosen.items()})

    def unlisted(self) -> dict[int, Content]:
        """The empty cells that lack a list of what their peers allow, each with that list."""
        allowed, free = self.layout.free_masks(self.givens), self.layout.free_masks(self.cells)
        lists = {}
        for cell, content in enumerate(self.position.contents):
            if content.symbol or not free[cell] or (content.marks & ~BUILT and not content.jotted):
                continue
            # Written as hidden, so that what the player's own heights rule out is there to return.
            listed = content.listed(0)._replace(hidden=allowed[cell])
            if not content.marks & BUILT:
                lists[cell] = listed
            elif content.marks == BUILT and free[cell] & self.layout.all_heights:
                # A list that rests on a jotting is no surer than the jotting.
                lists[cell] = listed._replace(jotted=content.jotted).marked(BUILT)
        return lists

    def fill_marks(self) -> None:
        self.set_contents(self.unlisted())

    def toggle_tick(self, clue: int) -> None:
        self.record(f"{'unticked' if clue in self.position.ticks else 'ticked'} {clue}")

    def undo(self) -> None:
        self.record("undo")

    def restart(self) -> None:
        if self.position == self.start:
            raise IllegalMove(say("This is the start already."))
        self.record("reset")

    def _open(self, cells: Iterable[int]) -> list[int]:
        chosen = list(cells)
        free = [cell for cell in chosen if not self.givens[cell]]
        if chosen and not free:
            raise self._given(chosen[0])
        return free

    def _empty(self, cells: Iterable[int]) -> dict[int, Content]:
        contents = self.position.contents
        if empty := {cell: contents[cell] for cell in self._open(cells) if not contents[cell].symbol}:
            return empty
        raise IllegalMove(say("Marks go in empty cells."))

    def _given(self, cell: int) -> IllegalMove:
        return IllegalMove(say("{Cell} is given.", cell=cell_name(self.size, cell)))

    def _apply(self, words: list[str]) -> None:
        position = self.position
        match words:
            case ["set", *changes] if changes:
                self._push(self._written(changes))
            case ["ticked" | "unticked" as verb, clue]:
                self._tick(read_number(clue, 0, 4 * self.size - 1), verb == "ticked")
            case ["reset"]:
                self._push(self.start)
            case ["point"]:
                self._push(position._replace(point=self.now))
            case ["back" | "keep" as verb]:
                if position.point is None:
                    raise IllegalMove(say("There is no save point."))
                then = self.history[position.point]
                self._push(then if verb == "back" else position._replace(point=then.point))
            case ["undo"]:
                if self.now <= self.earliest:
                    raise IllegalMove(say("Nothing to undo."))
                self.now -= 1
            case ["redo"]:
                if not self.can_redo:
                    raise IllegalMove(say("Nothing to redo."))
                self.now += 1
            case _:
                raise IllegalMove(f"{shown(' '.join(words))} is not a move")

    def _written(self, changes: list[str]) -> ClassicPosition:
        contents = list(self.position.contents)
        for change in changes:
            cell, content = read_change(change, self.layout)
            if self.givens[cell] not in (0, content.symbol):
                raise self._given(cell)
            contents[cell] = content
        return self.position._replace(contents=tuple(contents))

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
