"""Listing the orders that a line can still take, where no count will do.

Line list   If only 2·3·5·1·4 and 2·4·5·1·3 meet the clues, the first cell is 2, and the second is 3 or 4.
Line trial  With too many orders to list, suppose one candidate. If no order is left, that candidate goes.
"""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.arguments.orders import ORDERS_IN_A_BEAT, orders
from pysky.logic.arguments.refuting import plainest_trials, refutation, trial, trials_are_plainer
from pysky.logic.board import Masks
from pysky.logic.reasons.trials import OnlyOrders, SomeOrders
from pysky.logic.scene import Order, Scene, Thought, in_runs
from pysky.logic.tactic import BROKEN, Conclusions, Effect, Scope, Supposition, Tactic, keeping
from pysky.masks import PARK, PARK_BIT, Mask, bit, settled_symbol, symbols_in, union
from pysky.solver import line_filter

# The most orders in a short list, and in a long one.
SHORT = 3
LONG = 20


class Side(IntEnum):
    """Which of a line's clues an argument uses."""

    NEAR = auto()
    FAR = auto()
    BOTH = auto()


class ListPattern(NamedTuple):
    side: Side
    most: int  # how long the list may grow when earlier steps are left out


class DeadLine(NamedTuple):
    side: Side
    # Whether it has few enough orders, one clue aside, to list them. It must still have when steps are left out.
    can_be_listed: bool


def _filtered(layout: Layout, near: int, far: int, masks: Masks, side: Side) -> Masks | None:
    return line_filter(layout)(0 if side is Side.FAR else near, 0 if side is Side.NEAR else far, masks)


def _candidates_in(layout: Layout, order: Order, masks: Masks) -> list[Mask]:
    """What each cell can be in an order. An open cell keeps those of its candidates that the order has to spare."""
    spare = ~union(map(bit, order)) | (PARK_BIT if order.count(PARK) < layout.parks else 0)
    return [bit(symbol) or mask & spare for symbol, mask in zip(order, masks, strict=True)]


class LineList(Tactic):
    scope, says_what_is_left = Scope.UNIT, True

    def _orders(self, near: int, far: int, masks: Masks, side: Side, most: int) -> tuple[Order, ...] | None:
        """The orders run from the start of the line, whichever clue they meet."""
        if side is Side.FAR:
            backwards = orders(self.layout, far, 0, masks[::-1], most, whole=False)
            return backwards and tuple([order[::-1] for order in backwards])
        return orders(self.layout, near, far if side is Side.BOTH else 0, masks, most, whole=side is Side.BOTH)

    def cases(self, near: int, far: int, masks: Masks) -> list[ListPattern]:
        lengths = []
        for side, has_clues in ((Side.NEAR, near), (Side.FAR, far), (Side.BOTH, near and far)):
            has_removals = has_clues and _filtered(self.layout, near, far, masks, side) != masks
            if has_removals and (found := self._orders(near, far, masks, side, self.size)):
                lengths.append((len(found), side))
        return [ListPattern(side, min(length + 1, self.size)) for length, side in sorted(lengths)]

    def conclusions(self, near: int, far: int, masks: Masks, case: ListPattern) -> Conclusions:
        found = self._orders(near, far, masks, *case)
        if not found:
            return []
        by_order = [_candidates_in(self.layout, order, masks) for order in found]
        return keeping(masks, map(union, zip(*by_order, strict=True)))

    def in_full(self, scene: Scene, case: ListPattern, targets: Conclusions) -> Conclusions:
        if trials_are_plainer(scene, self._listed(scene, case)):
            return targets
        return super().in_full(scene, case, targets)

    def effort(self, case: ListPattern) -> int:
        return case.most

    def reasons(self, scene: Scene, case: ListPattern) -> list[Thought]:
        listed = self._listed(scene, case)
        return plainest_trials(scene) if trials_are_plainer(scene, listed) else listed

    def _listed(self, scene: Scene, case: ListPattern) -> list[Thought]:
        # An open cell that has no choice is written out, since the conclusion may rest on it.
        found = [
            tuple(map(settled_symbol, _candidates_in(self.layout, order, scene.masks)))
            for order in self._orders(scene.near, scene.far, scene.masks, *case) or ()
        ]
        near, far = scene.focus.near, scene.focus.far
        clues = {Side.NEAR: [near], Side.FAR: [far], Side.BOTH: [near, far]}[case.side]
        # They come in the order in which one would try them, starting from the clue.
        direction = -1 if case.side is Side.FAR else 1
        found.sort(key=lambda order: order[::direction])
        if len(found) <= ORDERS_IN_A_BEAT:
            return [scene.in_unit(OnlyOrders(clues, len(found)), found)]
        thoughts = [scene.in_unit(OnlyOrders(clues, len(found)))]
        # Each part of the list says what it leaves for the first cell that the conclusion speaks of.
        at = scene.targets[0][0]
        for some in in_runs(found, ORDERS_IN_A_BEAT):
            left = union(_candidates_in(self.layout, order, scene.masks)[at] for order in some)
            reason = SomeOrders(at, symbols_in(left))
            thoughts.append(Thought(reason, scene, scene.focus.cells, clues, orders=some))
        return thoughts


class LineTrial(Supposition):
    scope = Scope.UNIT

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        return keeping(masks, line_filter(self.layout)(near, far, masks) or masks)

    def effort(self, case: None) -> int:
        return LONG

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        [(at, symbol)] = scene.targets
        return trial(scene, at, symbol)


class NoOrder(Tactic):
    scope, effect = Scope.UNIT, Effect.BREAKS

    def _can_be_listed(self, near: int, far: int, masks: Masks, side: Side) -> bool:
        layout, most = self.layout, ORDERS_IN_A_BEAT
        if side is Side.BOTH:
            return any(orders(layout, *clues, masks, most, whole=True) for clues in ((near, 0), (0, far)))
        return bool(orders(layout, 0, 0, masks[::-1] if side is Side.FAR else masks, most, whole=False))

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[DeadLine]:
        if line_filter(self.layout)(near, far, masks) is None:
            side = next(side for side in Side if _filtered(self.layout, near, far, masks, side) is None)
            yield DeadLine(side, self._can_be_listed(near, far, masks, side))

    def conclusions(self, near: int, far: int, masks: Masks, case: DeadLine) -> Conclusions:
        if _filtered(self.layout, near, far, masks, case.side) is not None:
            return []
        return BROKEN if not case.can_be_listed or self._can_be_listed(near, far, masks, case.side) else []

    def effort(self, case: DeadLine) -> int:
        return 0 if case.can_be_listed else LONG

    def reasons(self, scene: Scene, case: DeadLine) -> list[Thought]:
        return refutation(scene)
