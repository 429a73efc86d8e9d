"""Why a line cannot be filled, once something has been supposed in it.

Take a clue of 2 and the line 13, 24, 234, 5, 1234, and suppose a 1 first and a 2 second. There are four ways to argue:

    Count     The clue sees the 1, the 2 and the 5 at least. Cells that have no choice may be filled in first.
    List      The line can only go 1·2·3·5·4 or 1·2·4·5·3, and in both the clue sees four.
    Branch    The third cell is 3 or 4. Count with the one, and then with the other.
    Assert    However the rest is filled, the clue sees four. The reader cannot check this, so it is the last resort.

The plainest is told, unless one of the `shortcuts` is plainer still.
"""

from collections.abc import Iterator
from math import inf

from pysky.layout import Layout
from pysky.logic.arguments.orders import ORDERS_IN_A_BEAT, orders
from pysky.logic.arguments.shortcuts import either_end, one_is_lost
from pysky.logic.arguments.strain import BEAT, ON_TRUST, plainest, strain
from pysky.logic.arguments.sum_ways import fitting_ways
from pysky.logic.arguments.too_few import too_few
from pysky.logic.arguments.too_many import too_many
from pysky.logic.board import Masks, is_single, lone_symbols, short_of_places
from pysky.logic.reasons import trials
from pysky.logic.reasons.trials import Fill
from pysky.logic.reasons.units import Crowded, NoCandidate, NoPlaceLeft
from pysky.logic.scene import Scene, Thought
from pysky.logic.tally import Miss, tally_of
from pysky.masks import bit, every_height, heights_in, symbols_in, union
from pysky.solver import line_filter

Argument = list[Thought]

_MOST_FILLS = 4
_MOST_BRANCHES = 3
_MOST_TRIALS = 3
# An argument with no more strain than this is not worth trying to better.
_PLAIN_ENOUGH = 18


def is_broken(layout: Layout, masks: Masks) -> bool:
    """Whether a cell has no candidate, or a symbol no place."""
    return not all(masks) or bool(short_of_places(layout, masks))


def fails(layout: Layout, clue: int, masks: Masks) -> bool:
    """Whether a line is broken, or the tallies show that it misses its clue."""
    return is_broken(layout, masks) or tally_of(layout, masks).miss(clue) is not None


def failure(scene: Scene) -> Argument:
    """Say how a line `fails`."""
    if not all(scene.masks):
        return [scene.in_unit(NoCandidate(scene.masks.index(0)))]
    if homeless := short_of_places(scene.layout, scene.masks):
        return [scene.in_unit(NoPlaceLeft(homeless[-1]))]
    match scene.tally.miss(scene.near):
        case Miss.TOO_MANY:
            return too_many(scene)
        case Miss.TOO_FEW:
            return too_few(scene)
    return fitting_ways(scene).thoughts


def supposition(scene: Scene, at: int, symbols: list[int]) -> Thought:
    """Suppose that a cell has one of these symbols. The thought's scene is the unit as it would then be."""
    return scene.narrowed(at, union(map(bit, symbols))).in_unit(trials.Suppose(symbols, [at]))


def trial(scene: Scene, at: int, symbol: int) -> Argument:
    """Suppose a symbol in a cell, and refute it with either clue of the line or with both."""
    opening = supposition(scene, at, [symbol])
    return [opening, *refutation(opening.scene)]


def refutation(scene: Scene, *, near_only: bool = False) -> Argument:
    """The plainest argument that a unit cannot be filled so as to meet its clues, or just its near clue."""
    return plainest([*_worked_out(scene, near_only), *_shortcuts(scene, near_only)] or [_assertion(scene, near_only)])


def _worked_out(scene: Scene, near_only: bool, to_beat: float = inf) -> list[Argument]:
    """The counts, the lists and a crowd. If none of them is plain enough, the branches that are plainer too."""
    arguments = [*_counts(scene, near_only), *_lists(scene, near_only), *_crowds(scene)]
    if (least := min(map(strain, arguments), default=inf)) > _PLAIN_ENOUGH:
        to_beat = min(to_beat, least)
        arguments += _branches(scene, near_only, to_beat)
        fills, filled = _filled_in(scene)
        if fills and not is_broken(filled.layout, filled.masks):
            opening = filled.in_unit(trials.Forced(fills))
            endings = (*_lists(filled, near_only), *_branches(filled, near_only, to_beat))
            arguments += [[opening, *ending] for ending in endings]
    return arguments


def _shortcuts(scene: Scene, near_only: bool) -> Iterator[Argument]:
    if is_broken(scene.layout, scene.masks):
        return
    if not near_only:
        yield from either_end(scene)
    for view in _views(scene, near_only):
        yield from one_is_lost(view)


def _views(scene: Scene, near_only: bool) -> list[Scene]:
    """The scene from each clue that may be used."""
    if near_only or not scene.far:
        return [scene]
    return [scene, scene.reversed()] if scene.near else [scene.reversed()]


def _counts(scene: Scene, near_only: bool) -> Iterator[Argument]:
    """Yield the counts that fail after a few cells are filled in. It stops when more fills cannot pay."""
    reached: dict[tuple[int, ...], tuple[list[Fill], Scene]] = {tuple(scene.symbols): ([], scene)}
    least = inf
    for depth in range(_MOST_FILLS + 1):
        # With so many fills, an argument takes two beats at best, and one more thought for each fill after the first.
        if least <= 2 * BEAT + depth - 1:
            return
        following = {}
        for fills, after in reached.values():
            for view in _views(after, near_only):
                if (view.near and fails(view.layout, view.near, view.masks)) or is_broken(view.layout, view.masks):
                    argument = [after.in_unit(trials.Forced(fills))] if fills else []
                    argument += failure(view)
                    least = min(least, strain(argument))
                    yield argument
            for fill in _fills(after):
                filled = after.supposing(fill.at, fill.symbol)
                following[tuple(filled.symbols)] = [*fills, fill], filled
        reached = following


def _filled_in(scene: Scene) -> tuple[list[Fill], Scene]:
    """Fill in the first few cells that have no choice."""
    fills: list[Fill] = []
    while len(fills) < _MOST_FILLS - 1 and (fill := next(_fills(scene), None)):
        fills.append(fill)
        scene = scene.supposing(fill.at, fill.symbol)
    return fills, scene


def _fills(scene: Scene) -> Iterator[Fill]:
    if is_broken(scene.layout, scene.masks):
        return
    lone = lone_symbols(scene.layout, scene.masks)
    for at, mask in enumerate(scene.masks):
        if not scene.symbols[at]:
            for symbol in symbols_in(mask if is_single(mask) else mask & lone):
                yield Fill(at, symbol, is_last_place=not is_single(mask))


def _lists(scene: Scene, near_only: bool) -> Iterator[Argument]:
    """Yield the short lists that a clue fails: of all the orders, or of those that meet the other clue."""
    layout = scene.layout
    for view in _views(scene, near_only):
        for far in (0, view.far) if view.far and not near_only else (0,):
            listed = orders(layout, 0, far, view.masks, ORDERS_IN_A_BEAT, whole=bool(far))
            if listed and view.near and not line_filter(layout)(view.near, far, view.masks):
                totals = sorted({layout.seen(order) for order in listed})
                only = trials.OnlyOrders([view.focus.far] if far else [], len(listed), are_whole=all(map(all, listed)))
                yield [
                    view.in_unit(only, listed),
                    view.from_clue(trials.WrongTotals(totals, meets_far=bool(far)), listed),
                ]


def _branches(scene: Scene, near_only: bool, to_beat: float) -> Iterator[Argument]:
    """Yield an argument for each way to split the line into a few cases that all fail plainly.

    A split is given up once it cannot have less strain than `to_beat`. Each case takes two beats at best.
    """
    for cases in _splits(scene):
        argument: Argument = []
        for done, opening in enumerate(cases):
            if strain(argument) + 2 * BEAT * (len(cases) - done) >= to_beat:
                break
            if not (endings := [*_counts(opening.scene, near_only), *_lists(opening.scene, near_only)]):
                break
            argument += [opening, *min(endings, key=strain)]
        else:
            yield argument


def _splits(scene: Scene) -> Iterator[list[Thought]]:
    """Yield the cases of each split: by the few places of a height, or by whether a cell is low or tall."""
    for height in reversed(heights_in(scene.layout.all_heights)):
        if 1 < len(places := scene.places_of(height)) <= _MOST_BRANCHES:
            first = scene.supposing(places[0], height).in_unit(trials.FirstBranch(height, places))
            yield [first, *(scene.supposing(at, height).in_unit(trials.NextBranch(height, at)) for at in places[1:])]
    for at, mask in enumerate(scene.masks):
        for height in heights_in(mask):
            tall = mask & scene.layout.all_heights & ~every_height(height - 1)
            if low := mask & ~tall:
                yield [
                    scene.narrowed(at, tall).in_unit(trials.CellCase(at, symbols_in(tall), is_last=False)),
                    scene.narrowed(at, low).in_unit(trials.CellCase(at, symbols_in(low), is_last=True)),
                ]


def _assertion(scene: Scene, near_only: bool) -> Argument:
    """Say that the line fails however it is filled, and leave the reader to check that."""
    layout, filter_line = scene.layout, line_filter(scene.layout)
    failing_alone = [view for view in _views(scene, near_only) if not filter_line(view.near, 0, view.masks)]
    view, far = (failing_alone[0], 0) if failing_alone else (scene, scene.far)
    every_total = range(layout.smallest_clue, layout.largest_clue + 1)
    totals = [total for total in every_total if filter_line(total, far, view.masks)]
    return [view.from_clue(trials.WrongAnyhow(totals, meets_far=bool(far)))]


def _crowds(scene: Scene) -> Iterator[Argument]:
    """If the unit cannot be filled whatever its clues, yield some cells with too few symbols, and none to spare."""
    filter_line, every, narrowed = line_filter(scene.layout), scene.layout.all_symbols, list(scene.masks)
    if filter_line(0, 0, narrowed):
        return
    for at in range(scene.n):
        if filter_line(0, 0, [*narrowed[:at], every, *narrowed[at + 1 :]]) is None:
            narrowed[at] = every
    places = [at for at, mask in enumerate(narrowed) if mask != every]
    crowded = Crowded(places, symbols_in(union(scene.masks[at] for at in places)))
    yield [Thought(crowded, scene, [scene.focus.cells[at] for at in places])]


def trials_are_plainer(scene: Scene, own: Argument) -> bool:
    """Whether to refute a scene's few targets is plainer than a tactic's own argument.

    This decides how much a step concludes, and so a puzzle's rating. It goes by the strain of the worked-out arguments
    alone, so that a better way to tell a trial changes no puzzle.
    """
    if scene.textbook or not 0 < len(scene.targets) <= _MOST_TRIALS:
        return False
    for openings in _suppositions(scene):
        to_beat: float = strain(own) - strain(openings)
        for opening in openings:
            endings = _worked_out(opening.scene, near_only=False, to_beat=to_beat)
            to_beat -= min(map(strain, endings), default=BEAT + ON_TRUST)  # With none, it is asserted.
        if to_beat > 0:
            return True
    return False


def plainest_trials(scene: Scene) -> Argument:
    """Suppose a scene's targets, and refute them."""
    return plainest(
        [thought for opening in openings for thought in (opening, *refutation(opening.scene))]
        for openings in _suppositions(scene)
    )


def _suppositions(scene: Scene) -> Iterator[list[Thought]]:
    """Yield the openings of each way to try a scene's targets: one by one, and together if they share a cell."""
    (at, symbol), *others = scene.targets
    first = supposition(scene, at, [symbol])
    yield [first, *(scene.supposing(place, one).in_unit(trials.SupposeNext(one, place)) for place, one in others)]
    if others and all(place == at for place, _ in others):
        yield [supposition(scene, at, [one for _, one in scene.targets])]
