"""Patterns that span several lines. Their focus is the whole board, so `at` is a cell."""

from collections.abc import Iterator

from pysky.logic.board import Masks
from pysky.logic.scene import Scene, Words, a_tower, lines_named, spelled
from pysky.logic.step import CONTRADICTION, SUPPOSE, Step
from pysky.logic.tactic import Case, Cut, Scope, Tactic, removing
from pysky.logic.techniques.latin import closed_sets
from pysky.masks import bit, heights_in
from pysky.names import capitalised, cell_name, listed


class Fish(Tactic):
    """A case is a height, and the parallel lines that confine it."""

    scope = Scope.BOARD

    def _cells(self, masks: Masks, case: Case) -> tuple[list[int], list[int]]:
        """The cells of its lines that may hold its height, and the lines that cross there."""
        cells = [cell for line in case[1:] for cell in self.layout.lines[line].cells if masks[cell] & bit(case[0])]
        return cells, sorted({self.layout.units_of[cell][case[1] < self.layout.size] for cell in cells})

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        n = self.layout.size
        places = [[0] * (2 * n) for _ in range(n)]
        for cell, mask in enumerate(masks):
            if mask & (mask - 1):
                row, column = divmod(cell, n)
                for height in heights_in(mask):
                    places[height - 1][row] |= 1 << column
                    places[height - 1][n + column] |= 1 << row
        for height in range(n, 0, -1):
            # With fewer lines open, the lines outside the pattern make a smaller one that proves the same.
            if n - places[height - 1][:n].count(0) >= 2 * self.size:
                for first in (0, n):
                    for chosen in closed_sets(places[height - 1][first : first + n], self.size):
                        yield height, *(first + index for index in chosen)

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        cells, crossing = self._cells(masks, case)
        others = [
            (cell, bit(case[0])) for line in crossing for cell in self.layout.lines[line].cells if cell not in cells
        ]
        return removing(masks, others) if len(crossing) <= self.size else []

    def words(self, scene: Scene, case: Case) -> Words:
        height, (cells, crossing) = case[0], self._cells(scene.masks, case)
        lines, across = lines_named(scene.n, case[1:]), lines_named(scene.n, crossing)
        return Words(
            f"{capitalised(lines)} each need {a_tower(height)}, and have room for it only in {across}. "
            f"Those {spelled(self.size)} {height}s are then the {height}s of {across}, which can hold no other.",
            f"Look at where the {height}s can go.",
            cells,
        )


def _forced(masks: Masks, case: Case) -> list[int] | None:
    """The height that each cell of a chain takes if the first is not the chain's own height; None if a link is weak."""
    last, heights = bit(case[0]), []
    for cell in case[1:]:
        if masks[cell].bit_count() != 2 or not masks[cell] & last:
            return None
        last ^= masks[cell]
        heights.append(last.bit_length())
    return heights


def _chain_steps(scene: Scene, case: Case, heights: list[int]) -> tuple[Step, ...]:
    n, height, target = scene.n, case[0], scene.facts[0].cell

    def step(technique: str, text: str, cell: int, placed: int, evidence: tuple[int, ...]) -> Step:
        place = ((*divmod(cell, n), placed),) if placed else ()
        return Step(technique, "expert", text, f"Look at {cell_name(n, cell)}.", place, cells=evidence, depth=1)

    steps = [step(SUPPOSE, f"Suppose that {cell_name(n, target)} is {height}.", target, height, ())]
    for cell, source, lost, left in zip(case[1:], (target, *case[1:]), (height, *heights), heights, strict=False):
        shared = "row" if cell // n == source // n else "column"
        text = f"{capitalised(cell_name(n, cell))} is {lost} or {left}, and its {shared} now has the {lost}. "
        if cell == case[-1]:
            text += f"It also shares a line with the supposed {height}, so no height is left for it."
            steps.append(step(CONTRADICTION, text, cell, 0, (cell, source, target)))
        else:
            steps.append(step("Last height", f"{text}So it is {left}.", cell, left, (source,)))
    return tuple(steps)


class Chain(Tactic):
    """A case is a height, and a path of cells with two candidates, one of whose ends must have that height."""

    scope = Scope.BOARD

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        peers = self.layout.peers
        pairs = [cell for cell, mask in enumerate(masks) if mask.bit_count() == 2]
        links = {cell: [other for other in peers[cell] if masks[other].bit_count() == 2] for cell in pairs}
        paths: list[tuple[Case, int]] = [
            ((height, cell), masks[cell] ^ bit(height)) for cell in pairs for height in heights_in(masks[cell])
        ]
        reached = set()
        for _ in range(self.size - 1):  # breadth first, so that the shortest chain comes first
            longer = []
            for path, last in paths:
                for cell in links[path[-1]]:
                    if masks[cell] & last and (link := (path[0], path[1], cell, last)) not in reached:
                        reached.add(link)
                        if cell not in path[1:]:
                            longer.append(((*path, cell), masks[cell] ^ last))
            paths = longer
            yield from (path for path, last in paths if last == bit(path[0]) and path[1] < path[-1])

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        peers = self.layout.peers
        between = [cell for cell in peers[case[1]] if cell in peers[case[-1]] and cell not in case[1:]]
        return removing(masks, [(cell, bit(case[0])) for cell in between]) if _forced(masks, case) else []

    def effort(self, case: Case) -> int:
        return len(case)

    def words(self, scene: Scene, case: Case) -> Words:
        n, (height, *cells), heights = scene.n, case, _forced(scene.masks, case)
        assert heights is not None
        follows = ", which makes ".join(
            f"{cell_name(n, cell)} ({listed(heights_in(scene.masks[cell]), 'or')}) {a_tower(forced)}"
            for cell, forced in zip(cells[1:], heights[1:], strict=True)
        )
        return Words(
            f"If {cell_name(n, cells[0])} is not {height}, it is {heights[0]}. That makes {follows}. One end of this "
            f"chain is therefore {height}, and a cell in line with both ends is not.",
            f"Look at the cells with two heights left, starting from {cell_name(n, cells[0])}.",
            cells,
            chain=_chain_steps(scene, case, heights),
        )
