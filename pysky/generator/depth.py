"""Puzzles that stay hard.

A sticking point is a placement that needs a step of the puzzle's own level, other than a list of a line's orders. Most
puzzles that need a level at all need it just once. A deep puzzle has several sticking points, and at least a row's
worth of placements lie between the first and the last.

Deep puzzles are rare, so they are sought by small changes. A clue or a given is left out, or traded for another, and
each change is kept that brings the puzzle no further from its aim.
"""

from collections import deque
from collections.abc import Sequence

from pysky.generator.carving import Carving, Fit
from pysky.generator.symmetry import Group
from pysky.logic.deduction_log import DeductionLog
from pysky.logic.fast_solve import Reach
from pysky.logic.levels import EXPERT, HARD
from pysky.logic.plan import Plan, plain_plan, rough_plan
from pysky.logic.techniques.lists import LineList
from pysky.work import Work

# The shortfall of a puzzle that the level below finishes. It is more than that of any other.
TOO_EASY = 100

_STICKING_POINTS = {HARD: 3, EXPERT: 2}
_SMALLEST_DEEP = 5
_MAX_CHANGES = 48


def points_wanted(size: int, level: str) -> int:
    """Say how many sticking points a puzzle should have. With 0, any puzzle of the level will do."""
    if size < _SMALLEST_DEEP:
        return 0
    return min(_STICKING_POINTS.get(level, 0), size // 2)


def sticks(plan: Plan, level: str) -> bool:
    """Tell whether the placement that a plan leads to is a sticking point."""
    return any(step.technique.level == level and not isinstance(step.tactic, LineList) for step in plan)


def shortfall(points: Sequence[int], wanted: int, size: int) -> int:
    """Count what a puzzle lacks to be deep. Each sticking point is given as the number of placements before it."""
    if not wanted:
        return 0
    are_spread = bool(points) and points[-1] - points[0] >= size
    return max(wanted - len(points), 0) + (0 if are_spread else 1)


class Deepening:
    """The search for a puzzle of a carving's level with the wanted number of sticking points."""

    def __init__(self, carving: Carving, wanted: int) -> None:
        self.carving, self.wanted = carving, wanted
        self._tried: set[frozenset[Group]] = set()  # The search never goes back to a puzzle.

    def shortfall(self, groups: Sequence[Group]) -> Work[int | None]:
        """Estimate a puzzle's shortfall, without its whole walkthrough. Return None if the puzzle is too hard."""
        fit = yield from self.carving.fit(groups)
        if fit is not Fit.RIGHT:
            return TOO_EASY if fit is Fit.TOO_EASY else None
        if not self.wanted:
            return 0
        points = yield from self._sticking_points((yield from self.carving.easier_reach(groups)))
        return shortfall(points, self.wanted, self.carving.layout.size)

    def _sticking_points(self, reach: Reach) -> Work[list[int]]:
        """Plan a placement only where the level below is stuck, and let that level race on from each."""
        # Rounding a plan out often turns a hard list into a count. It seldom changes an expert step, and is slow there.
        points, planned = [], rough_plan if self.carving.level == EXPERT else plain_plan
        while not reach.solved:
            board = reach.board()
            plan = yield from planned(DeductionLog(board.copy(), solvable=True))
            if sticks(plan, self.carving.level):
                points.append(sum(map(bool, board.cells)))
            facts = [fact for step in plan for fact in step.facts]
            reach = yield from reach.without(fact for fact in facts if not fact.placed)
            reach = yield from reach.showing((fact.cell, fact.symbol) for fact in facts if fact.placed)
        return points

    def deepened(
        self, groups: list[Group], spare: Sequence[Group], others: Sequence[Group], fewest_clues: int = 0
    ) -> Work[list[Group] | None]:
        """Leave out spare groups, or trade them for others, until the puzzle is deep or the changes are used up.

        It goes below `fewest_clues` only to reach the level at all. It returns None if the level is not reached.
        """
        carving, least = self.carving, (yield from self.shortfall(groups))
        # A 1 is tried last. It helps least, so nearly every given would otherwise be one.
        others = sorted(others, key=lambda group: any(carving.values[spot] == 1 for spot in group))
        waiting, in_vain = deque(spare), 0
        for changes in range(max(_MAX_CHANGES, len(spare))):
            if not least or in_vain >= len(waiting) or (least == TOO_EASY and changes >= len(spare)):
                break
            group = waiting.popleft()
            fewer = [other for other in groups if other != group]
            floor = min(fewest_clues, carving.clue_count(groups))
            allowed = [one for one in others if one not in groups and carving.clue_count([*fewer, one]) >= floor]
            may_go = least == TOO_EASY or carving.clue_count(fewer) >= floor
            if change := (yield from self._best_change(fewer, allowed, least, may_go)):
                added, least = change
                groups, in_vain = fewer + added, 0
                waiting += added
            else:
                waiting.append(group)
                in_vain += 1
        return None if least in (None, TOO_EASY) else groups

    def _best_change(
        self, fewer: list[Group], others: list[Group], least: int, may_go: bool
    ) -> Work[tuple[list[Group], int] | None]:
        """Choose what to put in place of a group that was left out: one other, or nothing if it `may_go`."""
        # These come first, since the rival solutions that are found on the way also settle most fits.
        stand_ins = yield from self.carving.stand_ins(fewer, others)
        choices = [[stand_in] for stand_in in stand_ins]
        if may_go:
            choices.insert(0, [])
        as_good = None
        for added in choices:
            if (puzzle := frozenset(fewer + added)) in self._tried:
                continue
            self._tried.add(puzzle)
            found = yield from self.shortfall(fewer + added)
            if found is not None and (found < least or (found == least and not added)):
                return added, found
            if found == least != TOO_EASY and not as_good:
                as_good = added, least
        return as_good

    def with_more_clues(self, groups: list[Group], clues: Sequence[Group], most_clues: int) -> Work[list[Group]]:
        """Add as many groups of clues as there is room for, of those that leave the puzzle as deep as it is."""
        least = yield from self.shortfall(groups)
        for group in clues:
            more = [*groups, group]
            has_room = group not in groups and self.carving.clue_count(more) <= most_clues
            if has_room and (yield from self.shortfall(more)) in (least, 0):
                groups = more
        return groups
