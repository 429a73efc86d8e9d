"""Starting from the ways to make a sum. On a 6×6, a clue of 11 is 5+6, 1+4+6 or 2+3+6.

First of the sum    The first tower is the lowest of its way, so it is 1, 2 or 5.
One way to the sum  If only 1+4+6 fits, those show in that order, and the 5 stands behind the 6.
Ways to the sum     If 1+4+6 and 2+3+6 fit, the 5 stands behind the 6 either way.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pysky.logic.arguments.refuting import plainest_trials, refutation, supposition, trials_are_plainer
from pysky.logic.arguments.sum_ways import fitting_ways
from pysky.logic.board import Masks, is_single, lowest, places_with
from pysky.logic.reasons.sums import Demand, FirstIsLowest, NothingToAdd, NoWayFrom, WayDemands, WayFixes, Ways
from pysky.logic.reasons.trials import LeftIn
from pysky.logic.scene import Scene, Thought, in_runs
from pysky.logic.tactic import Conclusions, Parts, Tactic, keeping, merged, one_by_one, removing
from pysky.logic.tally import MOST_WAYS, Tally, subsets_worth, tally_of
from pysky.masks import PARK, PARK_BIT, Mask, bit, every_height, heights_in, settled_symbol, union

_HEIGHTS_IN_A_BEAT = 5
_SUPPOSE_AND_COUNT = 2  # thoughts


class Objection(NamedTuple):
    """Why one way keeps a symbol out of a cell. With no demand, the way's order leaves that cell to another height."""

    demand: Demand | None
    height: int = 0  # It is 0 where the objection covers every height that it is raised against.
    other: int = 0
    at: int = 0


def _starts(ways: Iterable[Mask]) -> Mask:
    return union(bit(lowest(way)) for way in ways)


def _first_built(masks: Masks) -> int:
    """The first place that is not known to be a park."""
    return next((at for at, mask in enumerate(masks) if mask != PARK_BIT), 0)


class FirstOfTheSum(Tactic):
    says_what_is_left = True

    def _ways(self, total: int) -> list[Mask]:
        tallest = self.layout.tallest
        return [way | bit(tallest) for way in subsets_worth(every_height(tallest - 1), total - tallest)]

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        others = self.layout.all_heights & ~_starts(self._ways(near))
        return removing(masks, [(at, others) for at in range(_first_built(masks) + 1)])

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        ways = self._ways(scene.near)
        if len(ways) > MOST_WAYS:
            return [scene.from_clue(NoWayFrom(sorted({height for _, height in scene.targets})))]
        thoughts = [scene.from_clue(Ways([scene.tallest], ways))]
        if scene.near == scene.tallest:
            thoughts.append(scene.from_clue(NothingToAdd()))
        elif ways:
            thoughts.append(scene.from_clue(FirstIsLowest(heights_in(_starts(ways)))))
        return thoughts


class WaysToTheSum(Tactic):
    """The technique's size is the most ways that it goes through. A case is how many there are."""

    says_what_is_left = True

    def cases(self, near: int, far: int, masks: Masks) -> list[int]:
        count = len(tally_of(self.layout, masks).ways(near))
        return [count] if count <= self.size else []

    def conclusions(self, near: int, far: int, masks: Masks, case: int) -> Conclusions:
        tally = tally_of(self.layout, masks)
        if len(tally.ways(near)) > case:
            return []
        by_way = [_allowed(tally, way) for way in _fitting(tally, near)]
        return keeping(masks, map(union, zip(*by_way, strict=True)))

    def _by_objections(self, near: int, masks: Masks, targets: Conclusions) -> dict[tuple[Objection, ...], Conclusions]:
        """Group the targets that each way objects to for the same reason."""
        tally, groups = tally_of(self.layout, masks), dict[tuple[Objection, ...], Conclusions]()
        ways = _fitting(tally, near)
        for at, symbol in one_by_one(targets):
            objections = tuple(_objection(tally, way, at, settled_symbol(symbol)) for way in ways)
            groups.setdefault(objections, []).append((at, symbol))
        return groups

    def parts(self, near: int, far: int, masks: Masks, case: int, targets: Conclusions) -> Parts:
        return [(case, merged(group)) for group in self._by_objections(near, masks, targets).values()]

    def in_full(self, scene: Scene, case: int, targets: Conclusions) -> Conclusions:
        if trials_are_plainer(scene, self._by_ways(scene)):
            return targets
        own = self._by_objections(scene.near, scene.masks, targets)
        every = self._by_objections(scene.near, scene.masks, super().in_full(scene, case, targets))
        return merged(target for objections in own for target in every[objections])

    def effort(self, case: int) -> int:
        return case

    def reasons(self, scene: Scene, case: int) -> list[Thought]:
        if settled := _settled_by_one_way(scene):
            return settled
        by_ways = self._by_ways(scene)
        if trials_are_plainer(scene, by_ways):
            trials = plainest_trials(scene)
            # With just one way, a solver supposes something only where it fails at once.
            if len(trials) == _SUPPOSE_AND_COUNT or len(_fitting(scene.tally, scene.near)) > 1:
                return trials
        if _proves_too_much(scene, by_ways):
            at, symbols = scene.targets[0][0], [symbol for _, symbol in scene.targets]
            opening = supposition(scene, at, symbols)
            return [opening, *refutation(opening.scene, near_only=True)]
        return [*_with_deadlines(scene, by_ways), *_last_places(scene, by_ways)]

    def _by_ways(self, scene: Scene) -> list[Thought]:
        ways, thoughts = fitting_ways(scene)
        raised: dict[Objection, dict[Mask, list[tuple[int, int]]]] = {}
        for way in ways:
            for at, symbol in scene.targets:
                raised.setdefault(_objection(scene.tally, way, at, symbol), {}).setdefault(way, []).append((at, symbol))
        for (demand, height, other, at), by_way in raised.items():
            if demand is Demand.STARTS and len(by_way) == len(ways):
                thoughts.append(scene.from_clue(FirstIsLowest(heights_in(_starts(ways)))))
            elif demand is Demand.STARTS:
                thoughts.append(scene.from_clue(WayDemands([*by_way], demand, heights_in(_starts(by_way)))))
            elif demand:
                heights = [height] if height else sorted({one for some in by_way.values() for _, one in some})
                for some in in_runs(heights, _HEIGHTS_IN_A_BEAT):
                    thoughts.append(scene.from_clue(WayDemands([*by_way], demand, some, other, at)))
            else:
                thoughts += [scene.from_clue(_fixes(scene.tally, way, targets)) for way, targets in by_way.items()]
        return thoughts


def _settled_by_one_way(scene: Scene) -> list[Thought] | None:
    """If the step settles its cells, and the rising order of the only way is enough for that, argue from it."""
    places, after = {at for at, _ in scene.targets}, scene.board.after(scene.facts)
    if not all(is_single(after.masks[scene.focus.cells[at]]) for at in places):
        return None
    ways, thoughts = fitting_ways(scene)
    if len(ways) != 1:
        return None
    rising = heights_in(ways[0])
    if places == {0} and not scene.layout.parks:
        return [*thoughts, scene.from_clue(FirstIsLowest(rising[:1]))]
    if places <= {same[0] for same in zip(*_placings(scene, rising), strict=True) if len(set(same)) == 1}:
        return [*thoughts, scene.from_clue(_fixes(scene.tally, ways[0], scene.targets))]
    return None


def _placings(scene: Scene, rising: Sequence[int]) -> list[tuple[int, ...]]:
    """Each choice of places that puts these heights in order."""
    placings: list[tuple[int, ...]] = [()]
    for places in map(scene.places_of, rising):
        placings = [(*before, at) for before in placings for at in places if not before or at > before[-1]]
    return placings


def _proves_too_much(scene: Scene, argument: list[Thought]) -> bool:
    """Whether the argument settles the step's one cell, while the step leaves that cell a choice."""
    (at, *others), last = {at for at, _ in scene.targets}, argument[-1].reason
    if others or scene.textbook or not isinstance(last, WayFixes) or len(_fitting(scene.tally, scene.near)) > 1:
        return False
    return not is_single(scene.board.after(scene.facts).masks[scene.focus.cells[at]])


def _with_deadlines(scene: Scene, argument: list[Thought]) -> Iterator[Thought]:
    """Where rising order alone does not fix a height's place, first say which height has to come in time."""
    for thought in argument:
        if isinstance(fixes := thought.reason, WayFixes):
            rising, fixed = heights_in(fixes.ways[0]), set(zip(fixes.heights, fixes.places, strict=True))
            others = [places for places in _placings(scene, rising) if not fixed <= {*zip(rising, places, strict=True)}]
            for index, (below, height) in reversed(list(enumerate(pairwise((0, *rising))))):
                last = scene.tally.room_under(below)
                if any(places[index] > last for places in others):
                    others = [places for places in others if places[index] <= last]
                    deadline = WayDemands(fixes.ways, Demand.COMES_IN_TIME, [height], below, last)
                    if all(deadline != told.reason for told in argument):
                        yield scene.from_clue(deadline)
        yield thought


def _last_places(scene: Scene, argument: list[Thought]) -> list[Thought]:
    """Where the one way has given a height a deadline, and the step rests on the one cell that this leaves, say so."""
    thoughts = []
    for reason, *_ in argument if len(_fitting(scene.tally, scene.near)) == 1 else ():
        if isinstance(reason, WayDemands) and reason.demand is Demand.COMES_IN_TIME:
            [height] = reason.heights
            left = [at for at in scene.places_of(height) if at <= reason.at]
            if len(left) == 1 and left != [reason.at] and left[0] in dict(scene.targets):
                thoughts.append(scene.from_clue(LeftIn(height, left)))
    return thoughts


def _fitting(tally: Tally, total: int) -> list[Mask]:
    return [way for way in tally.ways(total) if all(tally.spans(way).values())]


def _allowed(tally: Tally, way: Mask) -> list[Mask]:
    """What each cell can hold if just these heights are seen: they rise, and any other is behind a taller one."""
    spans, kept = tally.spans(way), []
    for at, mask in enumerate(tally.masks):
        seen = union(bit(height) for height, span in spans.items() if at in span) & tally.may_show[at]
        cover = max((height for height, span in spans.items() if span.start < at), default=0)
        pinned = union(bit(height) for height, span in spans.items() if span == range(at, at + 1))
        kept.append(pinned or mask & (seen | every_height(cover) & ~way | PARK_BIT))
    return kept


def _fixes(tally: Tally, way: Mask, targets: list[tuple[int, int]]) -> WayFixes:
    fixed = {span.start: height for height, span in tally.spans(way).items() if len(span) == 1}
    places = sorted({at for at, _ in targets})
    return WayFixes([way], [fixed[at] for at in places], places)


def _objection(tally: Tally, way: Mask, at: int, symbol: int) -> Objection:
    """Say why a way that fits the line does not allow a symbol in a cell."""
    spans, rising = tally.spans(way), heights_in(way)
    if symbol not in (PARK, rising[0]) and at <= _first_built(tally.masks):
        return Objection(Demand.STARTS)
    if symbol != PARK and symbol not in rising:
        cover = lowest(way & ~every_height(symbol))
        if at <= spans[cover].start:
            return Objection(Demand.HIDES_BEHIND, 0, cover, spans[cover].start)
    elif symbol != PARK and not (at in spans[symbol] and tally.may_show[at] & bit(symbol)):
        return _misplaced(tally, way, at, symbol)
    # Another height of the way has only this cell. If that is because it must come in time, that is the thing to say.
    pinned = next(height for height, span in spans.items() if span == range(at, at + 1))
    for later in places_with(tally.may_show, bit(pinned)):
        if later > at and (objection := _misplaced(tally, way, later, pinned)).demand is Demand.COMES_IN_TIME:
            return objection
    return Objection(None)


def _misplaced(tally: Tally, way: Mask, at: int, height: int) -> Objection:
    """Say why one of a way's own heights cannot be in a cell."""
    spans, rising = tally.spans(way), heights_in(way)
    index = rising.index(height)
    below = rising[index - 1] if index else 0
    if below and at <= spans[below].start:
        return Objection(Demand.COMES_AFTER, height, below, spans[below].start + 1)
    if height != rising[-1] and at >= spans[above := rising[index + 1]][-1]:
        return Objection(Demand.COMES_BEFORE, height, above, spans[above][-1] - 1)
    if at > tally.room_under(below):
        return Objection(Demand.COMES_IN_TIME, height, below, tally.room_under(below))
    return Objection(Demand.SHOWS, height, 0, at)
