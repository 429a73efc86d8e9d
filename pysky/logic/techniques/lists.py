"""Listing the orders that a line can still take."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pysky.logic.board import Fact, Masks, supposing, union
from pysky.logic.scene import Scene, Words, a_tower, spelled, written
from pysky.logic.step import Orders
from pysky.logic.tactic import BROKEN, Case, Cut, Effect, Scope, Tactic, keeping
from pysky.masks import bit, every_height, heights_in, settled_symbol
from pysky.names import capitalised, listed
from pysky.solver import filter_line

SHORT = 6
LONG = 20

Order = tuple[int, ...]

# Which of a line's clues an argument uses.
_NEAR, _FAR, _BOTH = range(3)


def _first_open(masks: Masks, whole: bool) -> int | None:
    tallest = bit(len(masks))
    for at, mask in enumerate(masks):
        if mask & (mask - 1):
            return at
        if mask == tallest and not whole:
            break
    return None


@lru_cache(maxsize=2048)
def orders(near: int, far: int, masks: Masks, most: int, whole: bool) -> tuple[Order, ...] | None:
    """The orders that fit, or None if there are over `most`. Unless `whole`, they stop at the tallest tower."""
    found: list[Order] = []
    waiting = [masks]
    while waiting:
        fitting = filter_line(near, far, waiting.pop())
        if fitting is None:
            break  # only at the start: the filter leaves no candidate that leads nowhere
        at = _first_open(fitting, whole)
        if at is None:
            found.append(tuple(map(settled_symbol, fitting)))
        elif len(found) + len(waiting) + fitting[at].bit_count() > most:
            return None
        else:
            waiting += [supposing(fitting, at, height) for height in reversed(heights_in(fitting[at]))]
    return tuple(found)


def _one_order(near: int, far: int, masks: Masks) -> Order:
    fitting = filter_line(near, far, masks)
    while fitting and (at := _first_open(fitting, whole=True)) is not None:
        fitting = filter_line(near, far, supposing(fitting, at, fitting[at].bit_length()))
    assert fitting is not None
    return tuple(map(settled_symbol, fitting))


def _sides(near: int, far: int) -> list[int]:
    return [side for side, used in ((_NEAR, near), (_FAR, far), (_BOTH, near and far)) if used]


def _filtered(near: int, far: int, masks: Masks, side: int) -> Masks | None:
    return filter_line(0 if side == _FAR else near, 0 if side == _NEAR else far, masks)


def _listed_orders(near: int, far: int, masks: Masks, side: int, most: int) -> tuple[Order, ...] | None:
    if side != _FAR:
        return orders(near, far if side == _BOTH else 0, masks, most, side == _BOTH)
    backwards = orders(far, 0, masks[::-1], most, False)
    return backwards and tuple([order[::-1] for order in backwards])


def _along_line(scene: Scene, order: Order) -> Order:
    """An order as the board shows it, from the left or from the top."""
    return order if scene.focus.cells[0] <= scene.focus.cells[-1] else order[::-1]


def _reading(scene: Scene) -> str:
    return f"from the {'left' if scene.focus.unit < scene.n else 'top'}"


def _shown(scene: Scene, some: Iterable[Order]) -> str:
    return f"{listed((f'[{written(_along_line(scene, order))}]' for order in some), 'or')}, read {_reading(scene)}"


def _resting_on(scene: Scene, side: int, why: str, shown: Orders | None = None) -> Words:
    if side == _BOTH:
        return Words(why, f"Look at {scene.both_clues}.", scene.focus.cells, [scene.focus.near, scene.focus.far], shown)
    return (scene.reversed() if side == _FAR else scene).from_clue(why, range(scene.n))._replace(orders=shown)


class LineList(Tactic):
    """A case is the clues used, and how long the list may grow when earlier steps are left out."""

    scope = Scope.UNIT

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        lengths = [
            (len(found), side)
            for side in _sides(near, far)
            if _filtered(near, far, masks, side) != masks
            and (found := _listed_orders(near, far, masks, side, self.size))
        ]
        return [(side, min(length + 2, self.size)) for length, side in sorted(lengths)]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        found = _listed_orders(near, far, masks, *case)
        if not found:
            return []
        kept = [0] * len(masks)
        for order in found:
            spare = ~union([bit(height) for height in order if height])
            for at, height in enumerate(order):
                kept[at] |= bit(height) if height else spare
        return keeping(masks, kept)

    def effort(self, case: Case) -> int:
        return case[1] // 2

    def words(self, scene: Scene, case: Case) -> Words:
        side = case[0]
        found = _listed_orders(scene.near, scene.far, scene.masks, *case)
        assert found
        clues = scene.both_clues if side == _BOTH else (scene.reversed() if side == _FAR else scene).clue
        why = f"With the heights still open, there {'is' if len(found) == 1 else 'are'} only "
        why += f"{spelled(len(found), 'way')} to meet {clues}"
        why += f": {_shown(scene, found)}." if len(found) <= SHORT else f", listed here {_reading(scene)}."
        if any(0 in order for order in found):
            why += f" A dot stands behind the {scene.n}, and takes any height left over."
        if len(found) > 1:
            why += " One of these must be right."
        return _resting_on(scene, side, why, Orders(scene.focus.unit, found))


def _failing_side(near: int, far: int, masks: Masks) -> int | None:
    if filter_line(near, far, masks) is not None:
        return None
    return next(side for side in (_NEAR, _FAR, _BOTH) if _filtered(near, far, masks, side) is None)


def _near_misses(near: int, far: int, masks: Masks, side: int) -> tuple[Order, ...] | None:
    """Where a line has no order: the few that meet its other clue, or, where one clue fails alone, the few at all."""
    if side == _FAR:
        return orders(0, 0, masks[::-1], SHORT, False)
    return orders(near if side == _BOTH else 0, 0, masks, SHORT, side == _BOTH)


def _crowded(masks: Masks) -> list[int]:
    """In a line that cannot be filled whatever its clues, cells with too few heights between them, none spare."""
    every, narrowed = every_height(len(masks)), list(masks)
    for at in range(len(masks)):
        if filter_line(0, 0, [*narrowed[:at], every, *narrowed[at + 1 :]]) is None:
            narrowed[at] = every
    return [at for at, mask in enumerate(narrowed) if mask != every]


def _no_order(scene: Scene, masks: Masks) -> Words:
    """Why a line with these candidates has no order, in words that can follow a supposition."""
    if filter_line(0, 0, masks) is None:
        ats = _crowded(masks)
        heights = heights_in(union(masks[at] for at in ats))
        left = f"only {listed(heights)} to share, which is too few" if heights else "no height left"
        why = f"in {scene.line}, {scene.spot(*ats)} would have {left}."
        return scene.from_line(why, scene.cells(ats))
    side = _failing_side(scene.near, scene.far, masks)
    assert side is not None
    return _resting_on(scene, side, _why_clue_fails(scene, masks, side))


def _why_clue_fails(scene: Scene, masks: Masks, side: int) -> str:
    misses = _near_misses(scene.near, scene.far, masks, side)
    if side == _FAR:
        scene, masks = scene.reversed(), masks[::-1]
    trials = [(scene.near, count) if side == _BOTH else (count, 0) for count in range(1, scene.n + 1)]
    counts = [count for count, clues in enumerate(trials, 1) if filter_line(*clues, masks)]
    wanted = scene.far if side == _BOTH else scene.near
    sees = f"sees {listed(map(spelled, counts), 'or')} {'tower' if counts == [1] else 'towers'}, not {spelled(wanted)}"
    if misses and side == _BOTH:
        return f"{scene.clue} is met only by {_shown(scene, misses)}. That way the clue {wanted} facing it {sees}."
    if misses:
        return f"{scene.line} can only run {_shown(scene, misses)}. That way {scene.clue} {sees}."
    closest = min(counts, key=lambda count: abs(count - wanted))
    example = f"The nearest miss is an order like {_shown(scene, [_one_order(*trials[closest - 1], masks)])}."
    if side == _BOTH:
        return f"no order meets both clues: whenever {scene.clue} is met, the clue {wanted} facing it {sees}. {example}"
    return f"{scene.clue} {sees}, however the rest is filled. {example}"


class LineTrial(Tactic):
    scope = Scope.UNIT

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return keeping(masks, filter_line(near, far, masks) or masks)

    def parts(self, facts: tuple[Fact, ...]) -> list[tuple[Fact, ...]]:
        return [(fact,) for fact in facts]

    def effort(self, case: Case) -> int:
        return LONG

    def words(self, scene: Scene, case: Case) -> Words:
        [(at, height)] = scene.targets
        words = _no_order(scene, supposing(scene.masks, at, height))
        return words._replace(why=f"Try {a_tower(height)} in {scene.spot(at)} of {scene.line}. Then {words.why}")


class NoOrder(Tactic):
    """The case of a line whose near misses are few enough to list keeps them so when earlier steps are left out."""

    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        if (side := _failing_side(near, far, masks)) is not None:
            yield side, bool(_near_misses(near, far, masks, side))

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        side, few = case
        fails = _filtered(near, far, masks, side) is None
        return BROKEN if fails and (not few or _near_misses(near, far, masks, side)) else []

    def effort(self, case: Case) -> int:
        return 0 if case[1] else LONG

    def words(self, scene: Scene, case: Case) -> Words:
        words = _no_order(scene, scene.masks)
        return words._replace(why=capitalised(words.why))
