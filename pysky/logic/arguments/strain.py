"""How hard some thoughts are to follow. Where a fact has several arguments, the plainest is told."""

from collections.abc import Iterable, Sequence

from pysky.logic.board import is_single
from pysky.logic.reasons import sight, sums, trials, units
from pysky.logic.scene import Thought
from pysky.masks import bit

# Every beat costs this much. One more thing to hold in mind costs 1.
BEAT = 3
# A claim that the reader has to take on trust costs more than any argument that can be checked.
ON_TRUST = 120
_FEW_ORDERS = 4
# A solver would rather follow a count that is this much harder than go through cases.
_DETOUR = 8


def strain(thoughts: Iterable[Thought]) -> int:
    return sum(BEAT + _extra_strain(thought) for thought in thoughts)


def plainest(arguments: Iterable[list[Thought]]) -> list[Thought]:
    """Choose the argument to tell. One direct reason is worth some more strain than a list or a split into cases."""
    return min(arguments, key=lambda argument: strain(argument) + _DETOUR * sum(map(_opens_cases, argument)))


def _opens_cases(thought: Thought) -> bool:
    match thought.reason:
        case trials.OnlyOrders(clues, orders):
            return orders > 1 or bool(clues)
        case trials.FirstBranch() | trials.CellCase(is_last=False):
            return True
    return False


def _extra_strain(thought: Thought) -> int:
    match thought.reason:
        case sight.SeesTooMuch(towers) | sight.SeesTooLittle(towers) | sight.AllShow(towers) | sight.SureToSee(towers):
            return _unplaced_strain(thought, towers)
        case sight.SomeTowerShows():
            return 7
        case sight.HiddenCells(hidden, None) | sight.HiddenHeights(hidden, None):
            return 2 + len(hidden)
        case sight.HiddenCells() | sight.HiddenHeights() | sums.WayDemands() | sums.LeavesGap() | sums.CannotFollow():
            return 1
        case sums.Ways(_, ways):
            return 2 * len(ways) or 2
        case units.Crowded(places):
            return 3 * len(places)
        case trials.Forced(fills):
            # A run of three or more does not say which are last places, and those are the harder to see.
            return len(fills) - 1 + (sum(fill.is_last_place for fill in fills) if len(fills) > 2 else 0)
        # To be sure that a list lacks no order, the reader must try the others. Each clue makes that harder.
        case trials.OnlyOrders(clues, orders):
            return 2 * orders + 6 * len(clues) + 4 * max(orders - _FEW_ORDERS, 0)
        case trials.WrongAnyhow():
            return ON_TRUST
    return 0


def _unplaced_strain(thought: Thought, towers: Sequence[sight.Tower]) -> int:
    """A tower that stands on the board is counted at a glance. One that is forced, but not filled in, puzzles most."""
    scene = thought.scene
    in_front = range(scene.tally.last_place(scene.tallest))
    total = 2 * sum(not scene.symbols[at] and is_single(scene.masks[at]) for at in in_front)
    for tower in towers:
        if tower.at is not None or tower.is_first:
            total += 1
        elif tower.height not in scene.symbols:
            places = scene.places_of(tower.height)
            if len(places) == 1 or any(scene.masks[at] == bit(tower.height) for at in places):
                total += 4
    return total
