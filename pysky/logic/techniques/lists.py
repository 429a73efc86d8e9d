"""Listing the orders that a line can still take, where no count will do."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pysky.layout import Layout
from pysky.logic.board import Masks, is_single, supposing
from pysky.logic.phrases import a_tower, any_of, spelled
from pysky.logic.scene import Scene, Words
from pysky.logic.step import Orders
from pysky.logic.tactic import BROKEN, Case, Cut, Effect, Scope, Supposition, Tactic, keeping
from pysky.masks import PARK, PARK_BIT, bit, settled_symbol, symbols_in, union
from pysky.names import capitalised, listed
from pysky.solver import line_filter

SHORT = 3
LONG = 20
_NEAR_MISSES = 6

Order = tuple[int, ...]

# Which of a line's clues an argument uses.
_NEAR, _FAR, _BOTH = range(3)


@lru_cache(maxsize=256)
def orders(layout: Layout, near: int, far: int, masks: Masks, most: int) -> tuple[Order, ...] | None:
    """The orders that fit, or None if there are over `most`. With no far clue, open cells behind the tallest stay 0."""
    found: list[Order] = []
    waiting, filter_line, tallest = [masks], line_filter(layout), bit(layout.tallest)
    while waiting:
        fitting = filter_line(near, far, waiting.pop())
        if fitting is None:
            break  # only at the start: the filter leaves no candidate that leads nowhere
        is_whole = far or tallest not in fitting or all(map(is_single, fitting))
        told = fitting if is_whole else fitting[: fitting.index(tallest) + 1]
        at = next((at for at, mask in enumerate(told) if mask & (mask - 1)), None)
        if at is None:
            found.append((*map(settled_symbol, told), *[0] * (len(masks) - len(told))))
        elif len(found) + len(waiting) + fitting[at].bit_count() > most:
            return None
        else:
            waiting += [supposing(layout, fitting, at, symbol) for symbol in reversed(symbols_in(fitting[at]))]
    return tuple(found)


def _sides(near: int, far: int) -> list[int]:
    return [side for side, used in ((_NEAR, near), (_FAR, far), (_BOTH, near and far)) if used]


def _filtered(layout: Layout, near: int, far: int, masks: Masks, side: int) -> Masks | None:
    return line_filter(layout)(0 if side == _FAR else near, 0 if side == _NEAR else far, masks)


def _written(some: Iterable[Order], last: str) -> str:
    """Hyphens would read as ranges, and let an order break across two lines of text."""
    return listed(("·".join("P" if one == PARK else str(one) for one in order if one) for order in some), last)


def _resting_on(scene: Scene, both: bool, why: str) -> Words:
    return (scene.from_both_clues if both else scene.from_clue)(why, range(scene.n))


class LineList(Tactic):
    """A case is the clues used, and how long the list may grow when earlier steps are left out."""

    scope, says_what_is_left = Scope.UNIT, True

    def _orders(self, near: int, far: int, masks: Masks, side: int, most: int) -> tuple[Order, ...] | None:
        """They run from the start of the line, whichever clue they meet."""
        if side != _FAR:
            return orders(self.layout, near, far if side == _BOTH else 0, masks, most)
        backwards = orders(self.layout, far, 0, masks[::-1], most)
        return backwards and tuple([order[::-1] for order in backwards])

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        lengths = [
            (len(found), side)
            for side in _sides(near, far)
            if _filtered(self.layout, near, far, masks, side) != masks
            and (found := self._orders(near, far, masks, side, self.size))
        ]
        return [(side, min(length + 1, self.size)) for length, side in sorted(lengths)]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        found = self._orders(near, far, masks, *case)
        if not found:
            return []
        kept = [0] * len(masks)
        for order in found:
            spare = ~union(map(bit, order)) | (PARK_BIT if order.count(PARK) < self.layout.parks else 0)
            for at, symbol in enumerate(order):
                kept[at] |= bit(symbol) or spare
        return keeping(masks, kept)

    def effort(self, case: Case) -> int:
        return case[1]

    def words(self, scene: Scene, case: Case) -> Words:
        side, found = case[0], self._orders(scene.near, scene.far, scene.masks, *case)
        assert found
        read, scene = ([order[::-1] for order in found], scene.reversed()) if side == _FAR else (list(found), scene)
        ways = f"Only {spelled(len(found), 'order')} still {'meets' if len(found) == 1 else 'meet'}"
        if side == _BOTH:
            why = f"{ways} {scene.both_clues}. From the {'left' if scene.focus.unit < scene.n else 'top'}"
        else:
            why = f"{ways} {scene.clue}. From the clue"
            why += f" as far as the {scene.tallest}" * any(0 in order for order in found)
        why += f", {'it is' if len(found) == 1 else 'they are'} {_written(read, 'and')}."
        return _resting_on(scene, side == _BOTH, why)._replace(orders=Orders(scene.focus.near, tuple(read)))


def _failing_side(layout: Layout, near: int, far: int, masks: Masks) -> int | None:
    if line_filter(layout)(near, far, masks) is not None:
        return None
    return next(side for side in (_NEAR, _FAR, _BOTH) if _filtered(layout, near, far, masks, side) is None)


def _near_misses(layout: Layout, near: int, masks: Masks, side: int) -> tuple[Order, ...] | None:
    """Where a line has no order: the few that meet its other clue, or, where one clue fails alone, the few at all."""
    return orders(layout, near if side == _BOTH else 0, 0, masks[:: -1 if side == _FAR else 1], _NEAR_MISSES)


def _crowded(layout: Layout, masks: Masks) -> list[int]:
    """In a unit that cannot be filled whatever its clues, cells with too few symbols between them, none spare."""
    every, narrowed = layout.all_symbols, list(masks)
    for at in range(len(masks)):
        if line_filter(layout)(0, 0, [*narrowed[:at], every, *narrowed[at + 1 :]]) is None:
            narrowed[at] = every
    return [at for at, mask in enumerate(narrowed) if mask != every]


def _no_order(scene: Scene) -> Words:
    """Why a unit has no order, in words that can follow a supposition."""
    layout, masks, filter_line = scene.layout, scene.masks, line_filter(scene.layout)
    if filter_line(0, 0, masks) is None:
        ats = _crowded(layout, masks)
        symbols = symbols_in(union(masks[at] for at in ats))
        left = f"only {any_of(symbols)} to share, which is too few" if symbols else "nothing left"
        return scene.from_unit(f"in {scene.unit}, {scene.named(*ats)} would have {left}.", ats)
    side = _failing_side(layout, scene.near, scene.far, masks)
    assert side is not None
    misses, both = _near_misses(layout, scene.near, masks, side), side == _BOTH
    scene = scene.reversed() if side == _FAR else scene
    totals = [
        total
        for total in range(1, layout.largest_clue + 1)
        if filter_line(*((scene.near, total) if both else (total, 0)), scene.masks)
    ]
    sees = f"would be {listed(totals, 'or') if len(totals) <= _NEAR_MISSES else 'some other number'}"
    if both:
        met = f"is met only by {_written(misses, 'or')}, read from it. That way" if misses else "can be met, but then"
        why = f"{scene.clue} {met} the clue {scene.far} facing it {sees}."
    elif misses:
        why = f"from {scene.clue}, the line can only start {_written(misses, 'or')}. The clue {sees}."
    else:
        why = f"{scene.clue} {sees}, however the rest is filled."
    return _resting_on(scene, both, why)


class LineTrial(Supposition):
    scope = Scope.UNIT

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return keeping(masks, line_filter(self.layout)(near, far, masks) or masks)

    def effort(self, case: Case) -> int:
        return LONG

    def words(self, scene: Scene, case: Case) -> Words:
        [(at, symbol)] = scene.targets
        words = _no_order(scene.supposing(at, symbol))
        return words._replace(why=f"Try {a_tower(symbol)} in {scene.named_in_full(at)}. Then {words.why}")


class NoOrder(Tactic):
    """The case of a line whose near misses are few enough to list keeps them so when earlier steps are left out."""

    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        if (side := _failing_side(self.layout, near, far, masks)) is not None:
            yield side, bool(_near_misses(self.layout, near, masks, side))

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        side, few = case
        fails = _filtered(self.layout, near, far, masks, side) is None
        return BROKEN if fails and (not few or _near_misses(self.layout, near, masks, side)) else []

    def effort(self, case: Case) -> int:
        return 0 if case[1] else LONG

    def words(self, scene: Scene, case: Case) -> Words:
        words = _no_order(scene)
        return words._replace(why=capitalised(words.why))
