"""Cutting a full grid down to the few clues and givens from which a level's techniques still rebuild it."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from pysky.generator.symmetry import Group
from pysky.generator.what_if_test import after_what_ifs
from pysky.layout import Cells, Layout
from pysky.logic.reach import Reach, Toolkit, reach_of, toolkit
from pysky.logic.step import EXPERT, HARD, LEVELS, MASTER
from pysky.masks import Mask
from pysky.puzzle import Puzzle, build_puzzle
from pysky.solver import some_solutions
from pysky.work import Work, briefly

Spots = int  # a bit for each

_RIVALS = 12
_STAND_INS = 12
_SEARCH_SLICES = 40
_REACHES_KEPT = 64


class Fit(Enum):
    """How a puzzle stands to a level. One with several solutions is too hard."""

    TOO_EASY = auto()
    RIGHT = auto()
    TOO_HARD = auto()


class Carving:
    """A full grid with all its clues, and a level. A puzzle cut from it is a list of the groups of spots that show."""

    def __init__(self, layout: Layout, grid: Cells, level: str) -> None:
        self.layout, self.grid, self.level = layout, grid, level
        self.values = grid + layout.clues_of(grid)
        # Beyond hard, a puzzle starts as a hard one. That is quicker, and leaves its hardest steps standing clear.
        self.toolkit = toolkit(layout, min(level, HARD, key=LEVELS.index))
        # The levels that a puzzle is tried at in turn, each from where the last is stuck.
        rank = LEVELS.index(level)
        self._trials = LEVELS[min(max(rank - 1, 0), LEVELS.index(HARD)) : rank + 1]
        # The puzzles tried differ little, so each can use what the others showed.
        self._reaches: deque[tuple[Spots, Reach]] = deque(maxlen=_REACHES_KEPT)
        self._rivals: set[Spots] = set()  # other solutions met, each as the spots where it differs from the grid

    def puzzle(self, groups: Iterable[Group]) -> Puzzle:
        return cut_from(self.layout, self.grid, groups)

    def clue_count(self, groups: Iterable[Group]) -> int:
        return sum(len(group) for group in groups if group[0] >= self.layout.area)

    def numbers(self, groups: Iterable[Group]) -> list[tuple[int, int]]:
        return [(spot, self.values[spot]) for group in groups for spot in group]

    def reach(self, groups: Sequence[Group]) -> Work[Reach]:
        return self._reach(self.toolkit, groups)

    def _first_trial(self, groups: Sequence[Group]) -> Work[Reach]:
        return self._reach(toolkit(self.layout, self._trials[0]), groups)

    def _reach(self, tools: Toolkit, groups: Sequence[Group]) -> Work[Reach]:
        """It goes on from the largest part of the puzzle that was lately tried."""
        shown = _spots(groups)
        parts = [(spots, reach) for spots, reach in self._reaches if spots & shown == spots and reach.toolkit is tools]
        done, reach = max(parts, key=lambda part: part[0].bit_count(), default=(0, None))
        if reach is None or done != shown:
            numbers = self.numbers(group for group in groups if not done >> group[0] & 1)
            reach = yield from (reach.showing(numbers) if reach else reach_of(tools, numbers))
            self._reaches.append((shown, reach))
        return reach

    def fit(self, groups: Sequence[Group]) -> Work[Fit]:
        if self._rivals_of(groups):
            return Fit.TOO_HARD
        reach = yield from self._first_trial(groups)
        # A second solution is found sooner than the techniques beyond hard run out.
        if not reach.solved and self.level in (EXPERT, MASTER) and (yield from self._found_rivals(reach, 1)):
            return Fit.TOO_HARD
        for level in self._trials[1:]:
            if reach.solved:
                return Fit.TOO_EASY
            reach = yield from (after_what_ifs(reach, self.grid) if level == MASTER else reach.at_level(level))
        return Fit.RIGHT if reach.solved else Fit.TOO_HARD

    def _rivals_of(self, groups: Sequence[Group]) -> list[Spots]:
        """Those met so far that agree with all these groups."""
        shown = _spots(groups)
        return [rival for rival in self._rivals if not rival & shown]

    def _found_rivals(self, reach: Reach, most: int) -> Work[int | None]:
        """Seek other solutions and keep them. It returns how many; None where they are slow to settle."""
        found = yield from briefly(some_solutions(reach.bare_clues(), most + 1, reach.masks), _SEARCH_SLICES)
        rivals = [solution + self.layout.clues_of(solution) for solution in found or () if solution != self.grid]
        for rival in rivals:
            self._rivals.add(sum([1 << spot for spot, value in enumerate(rival) if value != self.values[spot]]))
        return len(rivals) if found else None

    def fewest_givens(self, groups: Sequence[Group], givens: Sequence[Group]) -> Work[list[Group] | None]:
        """Some of the givens, none to spare, with which the toolkit finishes; None if all are too few."""
        chosen = yield from self.enough_givens(groups, givens)
        return chosen and (yield from self.fewest_of((yield from self.reach(groups)), chosen))

    def enough_givens(self, groups: Sequence[Group], givens: Sequence[Group]) -> Work[list[Group] | None]:
        """The same, but some may be spare."""
        reach = yield from self.reach(groups)
        chosen: list[Group] = []
        unused, uses = list(givens), Counter({1: 1})

        def promise(given: Group) -> tuple[int, int]:
            """The least known cells help most. Left at that, nearly every given would be a 1."""
            unknown = spare_candidates(reach.masks[cell] for cell in given)
            return bool(unknown), unknown - sum(uses[self.grid[cell]] for cell in given)

        while not reach.solved:
            if not unused:
                return None
            chosen.append(max(unused, key=promise))
            unused.remove(chosen[-1])
            uses.update(self.grid[cell] for cell in chosen[-1])
            reach = yield from self.reach([*groups, *chosen])
        return chosen

    def fewest_of(self, reach: Reach, groups: list[Group]) -> Work[list[Group]]:
        """Some of the groups, none to spare, that finish what all of them finish (Junker's QuickXplain).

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

    def made_harder(
        self, groups: list[Group], spare: Sequence[Group], others: Sequence[Group]
    ) -> Work[list[Group] | None]:
        """Make a puzzle that is too easy right, by leaving out spare groups or trading one for another; or None.

        Most groups that cannot go are needed to rule out a few rival solutions. Another that does so too may be of less
        help otherwise.
        """
        others = sorted(others, key=lambda group: any(self.values[spot] == 1 for spot in group))
        for group in spare:
            fewer = [other for other in groups if other != group]
            # These come first, since the rivals that choose them also settle most fits.
            stand_ins = yield from self._stand_ins(fewer, [other for other in others if other not in groups])
            fit = yield from self.fit(fewer)
            if fit is Fit.RIGHT:
                return fewer
            if fit is Fit.TOO_EASY:
                groups = fewer
                continue
            for stand_in in stand_ins:
                if (yield from self.fit([*fewer, stand_in])) is Fit.RIGHT:
                    return [*fewer, stand_in]
        return None

    def _stand_ins(self, groups: list[Group], others: list[Group]) -> Work[list[Group]]:
        """A few of the others that tell something new, and with which none of the rivals met agrees."""
        reach = yield from self._first_trial(groups)
        if reach.solved or not others or (yield from self._found_rivals(reach, _RIVALS)) is None:
            return []
        known = {cell for cell, mask in enumerate(reach.masks) if mask.bit_count() == 1}
        telling = {_spots([other]): other for other in others if not known.issuperset(other)}
        rivals = self._rivals_of(groups)
        return [other for spots, other in telling.items() if all(spots & rival for rival in rivals)][:_STAND_INS]

    def with_more_clues(self, groups: list[Group], clues: Sequence[Group], most_clues: int) -> Work[list[Group]]:
        """Add as many groups of clues as there is room for, of those that leave the level right."""
        for group in clues:
            more = [*groups, group]
            has_room = group not in groups and self.clue_count(more) <= most_clues
            if has_room and (yield from self.fit(more)) is Fit.RIGHT:
                groups = more
        return groups


def _spots(groups: Iterable[Group]) -> Spots:
    return sum([1 << spot for group in groups for spot in group])


def cut_from(layout: Layout, grid: Cells, groups: Iterable[Group]) -> Puzzle:
    """These spots of a full grid and its clues, and no others."""
    shown = {spot for group in groups for spot in group}
    values = [value if spot in shown else 0 for spot, value in enumerate(grid + layout.clues_of(grid))]
    return build_puzzle(values[layout.area :], values[: layout.area], layout.rules)


def spare_candidates(masks: Iterable[Mask]) -> int:
    """How many candidates are still to be removed."""
    return sum(mask.bit_count() - 1 for mask in masks)
