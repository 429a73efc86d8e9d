"""Patterns that span several lines. Their focus is the whole board, so `at` is a cell."""

from collections.abc import Iterator
from dataclasses import replace

from pysky.logic.board import Masks
from pysky.logic.phrases import a_tower, any_of, lines_named, spelled, the_towers
from pysky.logic.scene import Scene, Words
from pysky.logic.step import CONTRADICTION, EXPERT, SUPPOSE, Step
from pysky.logic.tactic import Case, Cut, Scope, Tactic, removing
from pysky.logic.techniques.latin import closed_sets, unique_symbols
from pysky.masks import PARK, bit, settled_symbol, symbols_in
from pysky.names import capitalised, cell_name, listed, symbol_name


class Fish(Tactic):
    """A case is a height, and the parallel lines that confine it."""

    scope = Scope.BOARD

    def _cells(self, masks: Masks, case: Case) -> tuple[list[int], list[int]]:
        """The cells of its lines that may hold its height, and the lines that cross there."""
        cells = [cell for line in case[1:] for cell in self.layout.lines[line].cells if masks[cell] & bit(case[0])]
        return cells, sorted({self.layout.units_of[cell][case[1] < self.layout.size] for cell in cells})

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        n, unique = self.layout.size, unique_symbols(self.layout)
        places = {symbol: [0] * (2 * n) for symbol in reversed(symbols_in(unique))}
        for cell, mask in enumerate(masks):
            if mask & (mask - 1):
                row, column = divmod(cell, n)
                for symbol in symbols_in(mask & unique):
                    places[symbol][row] |= 1 << column
                    places[symbol][n + column] |= 1 << row
        for symbol, by_line in places.items():
            # With fewer lines open, the lines outside the pattern make a smaller one that proves the same.
            if n - by_line[:n].count(0) >= 2 * self.size:
                for first in (0, n):
                    for chosen in closed_sets(by_line[first : first + n], self.size):
                        yield symbol, *(first + index for index in chosen)

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        cells, crossing = self._cells(masks, case)
        others = [
            (cell, bit(case[0])) for line in crossing for cell in self.layout.lines[line].cells if cell not in cells
        ]
        return removing(masks, others) if len(crossing) <= self.size else []

    def words(self, scene: Scene, case: Case) -> Words:
        towers = "parks" if case[0] == PARK else f"{case[0]}s"
        cells, crossing = self._cells(scene.masks, case)
        lines, across = lines_named(scene.n, case[1:]), lines_named(scene.n, crossing)
        return Words(
            f"{capitalised(lines)} each need {a_tower(case[0])}, and have room for it only in {across}. "
            f"Those {spelled(self.size)} {towers} are then the {towers} of {across}, which can hold no other.",
            f"Look at where the {towers} can go in {lines}.",
            cells,
        )


def _forced(masks: Masks, case: Case) -> list[int] | None:
    """The height that each cell of a chain takes if the first is not the chain's own height; None if a link is weak."""
    last, heights = bit(case[0]), []
    for cell in case[1:]:
        if masks[cell].bit_count() != 2 or not masks[cell] & last:
            return None
        last ^= masks[cell]
        heights.append(settled_symbol(last))
    return heights


def _chain_steps(scene: Scene, case: Case, heights: list[int]) -> tuple[Step, ...]:
    n, height, target = scene.n, case[0], scene.facts[0].cell
    steps: list[Step] = []

    def add(technique: str, why: str, conclusion: str, cell: int, placed: int, evidence: tuple[int, ...]) -> None:
        place, text = ((*divmod(cell, n), placed),) if placed else (), f"{why} {conclusion}".strip()
        supposed = tuple(sorted([*(steps[-1].supposed if steps else ()), *[cell] * len(place)]))
        link = Step(technique, EXPERT, text, f"Look at {cell_name(n, cell)}.", place, cells=evidence, depth=1)
        steps.append(replace(link, conclusion=conclusion, key=True, supposed=supposed))

    add(SUPPOSE, f"Suppose that {cell_name(n, target)} is {symbol_name(height)}.", "", target, height, ())
    for cell, source, lost, left in zip(case[1:], (target, *case[1:]), (height, *heights), heights, strict=False):
        why = f"{capitalised(cell_name(n, cell))} is {any_of([lost, left])}, "
        why += f"and its {scene.shared_kind(cell, source)} now has {the_towers(lost)}."
        if cell == case[-1]:
            why += f" Its {scene.shared_kind(cell, target)} has {the_towers(height)} that was supposed, "
            why += "so nothing is left for it."
            add(CONTRADICTION, why, "", cell, 0, (cell, source, target))
        else:
            add("Last height", why, f"So it is {symbol_name(left)}.", cell, left, (source,))
    return tuple(steps)


class Chain(Tactic):
    """A case is a height, and a path of cells with two candidates, one of whose ends must have that height."""

    scope = Scope.BOARD

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        peers = self.layout.peers
        unique = unique_symbols(self.layout)
        pairs = {cell: None for cell, mask in enumerate(masks) if mask.bit_count() == 2 and not mask & ~unique}
        links = {cell: [other for other in peers[cell] if other in pairs] for cell in pairs}
        paths: list[tuple[Case, int]] = [
            ((height, cell), masks[cell] ^ bit(height)) for cell in pairs for height in symbols_in(masks[cell])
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
        follows = ", then ".join(
            f"{cell_name(n, cell)} {a_tower(forced)}" for cell, forced in zip(cells[1:], heights[1:], strict=True)
        )
        own, first, last = symbol_name(height), cell_name(n, cells[0]), cell_name(n, cells[-1])
        kinds = listed({unit.kind: None for unit in self.layout.units}, "or")
        beside = "in line with both" if self.layout.units == self.layout.lines else f"that shares a {kinds} with each"
        either = f"Either {first} or {last} is therefore {own}, which bars it from any cell {beside}."
        return Words(
            f"If {first} is not {own}, it is {symbol_name(heights[0])}, which makes {follows}. "
            + (f"The first or the last is {own}, so no cell {beside} is." if scene.brevity else either),
            f"Look at the cells with two heights left, starting from {cell_name(n, cells[0])}.",
            cells,
            chain=_chain_steps(scene, case, heights),
        )
