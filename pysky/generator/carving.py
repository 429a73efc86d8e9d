"""Cutting a full grid down to the few clues and givens from which a level's techniques still rebuild it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pysky.generator.master import spread_what_ifs
from pysky.generator.symmetry import Group
from pysky.layout import Cells, Layout
from pysky.logic.reach import Reach, Toolkit, toolkit
from pysky.logic.step import LEVELS
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.solver import propagate, some_solutions
from pysky.work import Work

EASY, MEDIUM, HARD, EXPERT, MASTER = LEVELS


class Carving:
    """A full grid with all its clues. A puzzle cut from it is the list of the spots that show."""

    def __init__(self, layout: Layout, grid: Cells) -> None:
        self.layout, self.grid = layout, grid
        self.values = grid + layout.clues_of(grid)

    def puzzle(self, spots: Iterable[int]) -> Puzzle:
        shown, area = set(spots), self.layout.area
        values = [value if spot in shown else 0 for spot, value in enumerate(self.values)]
        return build_puzzle(values[area:], values[:area], self.layout.rules)

    def toolkit_for(self, level: str) -> Toolkit:
        """A master puzzle starts from a hard one, so that its what-ifs are not buried in long lists and chains."""
        return toolkit(self.layout, HARD if level == MASTER else level)

    def reach(self, kit: Toolkit, spots: Iterable[int]) -> Work[Reach]:
        return self._extended(Reach(kit, [0] * len(self.layout.clue_cells)), spots)

    def doubt(self, spots: Sequence[int], level: str) -> Work[int]:
        """How many wrong candidates a level leaves: 0 where it finishes the puzzle."""
        reach = yield from self.reach(toolkit(self.layout, EXPERT if level == MASTER else level), spots)
        if level == MASTER:
            yield from spread_what_ifs(self.puzzle(spots), reach, self.grid)
        return sum(mask.bit_count() - 1 for mask in reach.masks)

    def doubt_by_lines(self, spots: Sequence[int]) -> Work[int]:
        """The same for the exact filter, which is far quicker, and finds all that any argument about one unit can."""
        masks = yield from propagate(self.puzzle(spots))
        return sum(mask.bit_count() - 1 for mask in masks or ())

    def finishes(self, spots: Sequence[int], level: str) -> Work[bool]:
        # Below expert, the techniques that look beyond one unit are too rare to be worth the wait.
        if (yield from self.doubt_by_lines(spots)) and (
            level not in (EXPERT, MASTER) or len((yield from some_solutions(self.puzzle(spots), 2))) > 1
        ):
            return False
        return not (yield from self.doubt(spots, level))

    def needs(self, spots: Sequence[int], level: str) -> Work[bool]:
        """Whether the level below is stuck."""
        return level == EASY or bool((yield from self.doubt(spots, LEVELS[LEVELS.index(level) - 1])))

    def completed(self, spots: Sequence[int], givens: Sequence[Group], kit: Toolkit) -> Work[list[Group] | None]:
        """Some of the groups of givens, none to spare, with which a toolkit finishes; None if all are too few."""
        start = reach = yield from self.reach(kit, spots)
        chosen: list[Group] = []
        unused, uses = list(givens), Counter[int]()

        def promise(group: Group) -> tuple[int, int]:
            """The least known cells help most. Left at that, nearly every given would be a 1."""
            known = sum(reach.masks[cell].bit_count() - 1 for cell in group)
            return bool(known), known - sum(uses[self.grid[cell]] + (self.grid[cell] == 1) for cell in group)

        while not reach.solved:
            if not unused:
                return None
            chosen.append(max(unused, key=promise))
            unused.remove(chosen[-1])
            uses.update(self.grid[cell] for cell in chosen[-1])
            reach = yield from self._extended(reach, chosen[-1])
        return (yield from self.fewest(start, chosen))

    def fewest(self, reach: Reach, groups: list[Group]) -> Work[list[Group]]:
        """Some of the groups, none to spare, that finish what all of them finish (Junker's QuickXplain).

        The earlier ones are preferred. Halving lets every trial within one half share the work of applying the other.
        """
        if reach.solved:
            return []
        if len(groups) <= 1:
            return groups
        first, second = groups[: len(groups) // 2], groups[len(groups) // 2 :]
        second = yield from self.fewest((yield from self._extended(reach, spots_of(first))), second)
        first = yield from self.fewest((yield from self._extended(reach, spots_of(second))), first)
        return first + second

    def thinned(self, spots: list[int], groups: Sequence[Group], level: str, most_clues: int) -> Work[list[int] | None]:
        """Leave out spare groups, in order, until the clues are few enough and the level is needed.

        Where the groups run out first, more clues will do. None says that the level below still finishes.
        """
        for group in groups:
            is_thin = sum(spot >= self.layout.area for spot in spots) <= most_clues
            if is_thin and (yield from self.needs(spots, level)):
                return spots
            fewer = [spot for spot in spots if spot not in group]
            if (yield from self.finishes(fewer, level)):
                spots = fewer
        return spots if (yield from self.needs(spots, level)) else None

    def _extended(self, reach: Reach, spots: Iterable[int]) -> Work[Reach]:
        reach, area = reach.copy(), self.layout.area
        for spot in spots:
            if spot < area:
                reach.add_given(spot, self.values[spot])
            else:
                reach.add_clue(spot - area, self.values[spot])
        yield from reach.spread()
        return reach


def carve(grid: Cells, kit: Toolkit, rng: Rng, *, every_clue: bool) -> Work[Puzzle]:
    """A puzzle with no pattern that a toolkit finishes, with no given to spare, and unless `every_clue`, no clue."""
    carving, area = Carving(kit.layout, grid), len(grid)
    singly: list[Group] = [(spot,) for spot in range(len(carving.values))]
    clues = rng.shuffled(singly[area:])
    givens = spots_of((yield from carving.completed(spots_of(clues), rng.shuffled(singly[:area]), kit)) or ())
    if not every_clue:
        clues = yield from carving.fewest((yield from carving.reach(kit, givens)), clues)
    return carving.puzzle(givens + spots_of(clues))


def spots_of(groups: Iterable[Group]) -> list[int]:
    return [spot for group in groups for spot in group]
