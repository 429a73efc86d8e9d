"""Cutting a full grid down to the few clues and givens from which a level's techniques still rebuild it.

A puzzle is a list of the groups of spots that show. A rival is a solution of such a puzzle other than the grid.
"""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from pysky.generator.quick_what_ifs import after_what_ifs
from pysky.generator.symmetry import Group
from pysky.layout import Cells, Layout
from pysky.logic.fast_solve import Reach, Toolkit, reach_of, toolkit
from pysky.logic.levels import EXPERT, HARD, LEVELS, MASTER
from pysky.masks import Mask
from pysky.puzzle import Puzzle, build_puzzle
from pysky.solver import some_solutions
from pysky.work import Work, briefly

Spots = int  # a bit for each

_MAX_RIVALS = 12
_MAX_STAND_INS = 6
_SEARCH_SLICES = 40
_REACHES_KEPT = 64


class Fit(Enum):
    """How a puzzle stands to a level. One with several solutions is too hard."""

    TOO_EASY = auto()
    RIGHT = auto()
    TOO_HARD = auto()


class Carving:
    """A full grid with all its clues, from which puzzles of one level are cut."""

    def __init__(self, layout: Layout, grid: Cells, level: str) -> None:
        self.layout, self.grid, self.level = layout, grid, level
        self.values = grid + layout.clues_of(grid)
        # Beyond hard, a puzzle starts as a hard one. That is quicker, and leaves its hardest steps standing clear.
        self.toolkit = toolkit(layout, min(level, HARD, key=LEVELS.index))
        # A puzzle is tried at these levels in turn, each from where the last is stuck.
        rank = LEVELS.index(level)
        self._levels_tried = LEVELS[min(max(rank - 1, 0), LEVELS.index(HARD)) : rank + 1]
        # The puzzles tried differ little, so each can use what the others showed.
        self._reaches: deque[tuple[Spots, Reach]] = deque(maxlen=_REACHES_KEPT)
        self._rivals: set[Spots] = set()  # each as the spots where it differs from the grid

    def puzzle(self, groups: Iterable[Group]) -> Puzzle:
        return cut_from(self.layout, self.grid, groups)

    def clue_count(self, groups: Iterable[Group]) -> int:
        return sum(len(group) for group in groups if group[0] >= self.layout.area)

    def numbers(self, groups: Iterable[Group]) -> list[tuple[int, int]]:
        return [(spot, self.values[spot]) for group in groups for spot in group]

    def reach(self, groups: Sequence[Group]) -> Work[Reach]:
        """Solve as far as the techniques of the level go, but with none beyond hard."""
        return self._reach(self.toolkit, groups)

    def easier_reach(self, groups: Sequence[Group]) -> Work[Reach]:
        """Solve as far as the techniques of the level below go, but with none beyond hard."""
        return self._reach(toolkit(self.layout, self._levels_tried[0]), groups)

    def _reach(self, tools: Toolkit, groups: Sequence[Group]) -> Work[Reach]:
        """Go on from the largest part of this puzzle that was lately tried."""
        shown = _spots(groups)
        parts = [(spots, reach) for spots, reach in self._reaches if spots & shown == spots and reach.toolkit is tools]
        done, reach = max(parts, key=lambda part: part[0].bit_count(), default=(0, None))
        if reach is None or done != shown:
            numbers = self.numbers(group for group in groups if not done >> group[0] & 1)
            reach = yield from (reach.showing(numbers) if reach else reach_of(tools, numbers))
            self._reaches.append((shown, reach))
        return reach

    def fit(self, groups: Sequence[Group]) -> Work[Fit]:
        if self._known_rivals(groups):
            return Fit.TOO_HARD
        reach = yield from self.easier_reach(groups)
        # A second solution is found sooner than the techniques beyond hard run out.
        if not reach.solved and self.level in (EXPERT, MASTER) and (yield from self._seek_rivals(reach, 1)):
            return Fit.TOO_HARD
        for level in self._levels_tried[1:]:
            if reach.solved:
                return Fit.TOO_EASY
            reach = yield from (after_what_ifs(reach, self.grid) if level == MASTER else reach.at_level(level))
        return Fit.RIGHT if reach.solved else Fit.TOO_HARD

    def _known_rivals(self, groups: Sequence[Group]) -> list[Spots]:
        """List the rivals met so far that agree with all these groups."""
        shown = _spots(groups)
        return [rival for rival in self._rivals if not rival & shown]

    def _seek_rivals(self, reach: Reach, most: int) -> Work[int | None]:
        """Find rivals and keep them. Return how many were found, or None if the search is slow."""
        found = yield from briefly(some_solutions(reach.bare_clues(), most + 1, reach.masks), _SEARCH_SLICES)
        rivals = [solution + self.layout.clues_of(solution) for solution in found or () if solution != self.grid]
        for rival in rivals:
            self._rivals.add(sum([1 << spot for spot, value in enumerate(rival) if value != self.values[spot]]))
        return len(rivals) if found else None

    def stand_ins(self, groups: list[Group], others: list[Group]) -> Work[list[Group]]:
        """Choose a few of the others that could each make the solution unique.

        Most groups that cannot be left out are needed only to rule out a few rivals. Another group that rules them
        out too may be of less help otherwise, and so make a harder puzzle.
        """
        reach = yield from self.easier_reach(groups)
        if reach.solved or not others or (yield from self._seek_rivals(reach, _MAX_RIVALS)) is None:
            return []
        known = {cell for cell, mask in enumerate(reach.masks) if mask.bit_count() == 1}
        new = {_spots([other]): other for other in others if not known.issuperset(other)}
        rivals = self._known_rivals(groups)
        fitting = [other for spots, other in new.items() if all(spots & rival for rival in rivals)]
        # A given in a cell with few candidates helps least. A clue counts as one candidate.
        masks = [*reach.masks, *[1] * len(reach.clues)]
        return sorted(fitting, key=lambda group: sum(masks[spot].bit_count() for spot in group))[:_MAX_STAND_INS]

    def fewest_givens(self, groups: Sequence[Group], givens: Sequence[Group]) -> Work[list[Group] | None]:
        """Choose givens with which the toolkit finishes, and none that is spare. Return None if all are too few."""
        chosen = yield from self.enough_givens(groups, givens)
        return chosen and (yield from self.fewest_of((yield from self.reach(groups)), chosen))

    def enough_givens(self, groups: Sequence[Group], givens: Sequence[Group]) -> Work[list[Group] | None]:
        """Choose givens with which the toolkit finishes, of which some may be spare. Return None if all are too few."""
        reach = yield from self.reach(groups)
        chosen: list[Group] = []
        unused, uses = list(givens), Counter({1: 1})

        def usefulness(given: Group) -> tuple[int, int]:
            """The least known cells help most. A height counts for less once used, or nearly all would be 1s."""
            unknown = spare_candidates(reach.masks[cell] for cell in given)
            return bool(unknown), unknown - sum(uses[self.grid[cell]] for cell in given)

        while not reach.solved:
            if not unused:
                return None
            chosen.append(max(unused, key=usefulness))
            unused.remove(chosen[-1])
            uses.update(self.grid[cell] for cell in chosen[-1])
            reach = yield from self.reach([*groups, *chosen])
        return chosen

    def fewest_of(self, reach: Reach, groups: list[Group]) -> Work[list[Group]]:
        """Choose some of the groups, none of them spare, that finish what all of them finish (Junker's QuickXplain).

        Halving lets every trial within one half share the work of applying the other.
        """
        if reach.solved:
            return []
        if len(groups) <= 1:
            return groups
        first, second = groups[: len(groups) // 2], groups[len(groups) // 2 :]
        second = yield from self.fewest_of((yield from reach.showing(self.numbers(first))), second)
        first = yield from self.fewest_of((yield from reach.showing(self.numbers(second))), first)
        return first + second

    def without_spare(self, groups: list[Group], spare: Sequence[Group], fewest_clues: int = 0) -> Work[list[Group]]:
        """Leave out each of the spare groups that the level can do without, while enough clues are left."""
        for group in spare:
            fewer = [other for other in groups if other != group]
            if self.clue_count(fewer) >= fewest_clues and (yield from self.fit(fewer)) is not Fit.TOO_HARD:
                groups = fewer
        return groups


def _spots(groups: Iterable[Group]) -> Spots:
    return sum([1 << spot for group in groups for spot in group])


def cut_from(layout: Layout, grid: Cells, groups: Iterable[Group]) -> Puzzle:
    """Make the puzzle that shows these spots of a full grid and its clues, and no others."""
    shown = {spot for group in groups for spot in group}
    values = [value if spot in shown else 0 for spot, value in enumerate(grid + layout.clues_of(grid))]
    return build_puzzle(values[layout.area :], values[: layout.area], layout.rules)


def spare_candidates(masks: Iterable[Mask]) -> int:
    """Count the candidates that are still to be removed."""
    return sum(mask.bit_count() - 1 for mask in masks)
