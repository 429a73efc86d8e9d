"""Where a tally just meets its clue, every doubt goes one way. These count towers, and so do not hold for sums."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate

from pysky.logic.board import Masks, lowest, union
from pysky.logic.phrases import a_tower, clauses, spelled
from pysky.logic.recount import bound, ceiling, hidden_heights, towers, unhidden
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, Tactic, keeping, removing
from pysky.logic.tally import Tally, tally_of
from pysky.masks import PARK_BIT, Mask, bit, every_height, heights_in
from pysky.names import capitalised, listed

# Which way a case bounds a tower, or a tower's place. _BUILT says only that a cell is no park.
_FROM_BELOW, _FROM_ABOVE, _BUILT = range(3)


class Tight(Tactic):
    def holds(self) -> bool:
        return not self.layout.rules.sums

    @abstractmethod
    def premise(self, scene: Scene, case: Case) -> str:
        """How the tally meets the clue, in words that follow the clue's name."""


class SecondTallest(Tactic):
    """A case is the tallest height that is not known to be behind the tallest of all."""

    def holds(self) -> bool:
        return not self.layout.rules.sums

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        if near != 2:
            return []
        tally, tallest = tally_of(self.layout, masks), self.layout.tallest
        front = union(tally.heights[: tally.last_place(tallest)]) & ~bit(tallest)
        return [(front.bit_length(),)] if front else []

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        tally, tallest, [height] = tally_of(self.layout, masks), self.layout.tallest, case
        if union(tally.heights[: tally.last_place(tallest)]) & ~bit(tallest) >= 2 * bit(height):
            return []
        in_front = range(tally.room_under(0) + 1, min(tally.first_place(tallest) + 1, len(masks)))
        return removing(masks, [(at, bit(height)) for at in in_front])

    def words(self, scene: Scene, case: Case) -> Words:
        tally, tallest, [height] = scene.tally, scene.tallest, case
        why = f"{capitalised(scene.clue)} sees only the first tower and the {tallest}. "
        if taller := range(height + 1, tallest):
            why += f"{capitalised(clauses(hidden_heights(scene, taller)))}. "
        why += f"{capitalised(a_tower(height))} anywhere else in front of the {tallest} would be a third, "
        why += f"so the {height} is first or behind the {tallest}"
        if tallest not in scene.symbols:
            why += f", which is {scene.places(tallest, nearest=True)}"
        if first := tally.room_under(0):
            why += f". The first tower stands no further back than {scene.named(first)}"
        evidence = [at for at, mask in enumerate(tally.heights) if mask > every_height(height)]
        return scene.from_clue(f"{why}.", evidence, scene.skyline("Only two may show", [] if first else [0]))


@lru_cache(maxsize=1024)
def _members(places: int) -> list[int]:
    return [at for at in range(places.bit_length()) if places >> at & 1]


class NothingElseShows(Tight):
    """A case is the cells and the heights that are sure to show, and a bound.

    From above, the other towers are lower than the case's last number. From below, that is the cell which hides them.
    """

    def _tally(self, near: int, masks: Masks) -> Tally:
        """It goes without saying that the tallest is not first."""
        return tally_of(self.layout, (masks[0] & ~bit(self.layout.tallest), *masks[1:]) if near > 1 else masks)

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        tally = self._tally(near, masks)
        cells, heights = tally.sure_cells, tally.sure_heights
        if len(cells) + heights.bit_count() < near or sum(masks) == self.layout.all_heights:
            return
        # A cell and a height that may be the same tower are counted once: by the cell, or else by the height.
        apart = [at for at in cells if not tally.masks[at] & heights]
        by_cell = cells, heights & ~union([tally.masks[at] for at in cells])
        unsettled = any(masks[at] & (masks[at] - 1) for at in cells if at not in apart)
        for ats, named in [by_cell, (apart, heights)] if unsettled else [by_cell]:
            if len(ats) + named.bit_count() == near:
                places, covers = sum([1 << at for at in ats]), _covers(tally, ats, named)
                too_tall = {
                    cover: None
                    for at, cover in enumerate(covers)
                    if at not in ats and (tally.heights[at] & ~named).bit_length() >= (cover or 1)
                }
                yield from ((places, named, _FROM_ABOVE, cover) for cover in too_tall)
                yield from ((places, named, _FROM_BELOW, at) for at in ats if masks[at] & (masks[at] - 1))

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        tally, (places, named, way, number) = self._tally(near, masks), case
        ats = _members(places)
        if named & ~tally.sure_heights or not set(ats).issubset(tally.sure_cells):
            return []
        if named & union(tally.masks[at] for at in ats):
            return []
        if way == _FROM_BELOW:
            return removing(masks, [(number, every_height(max(_floors(tally, ats, named, number)[1:])))])
        too_tall = self.layout.all_heights & ~every_height(max(number - 1, 0)) & ~named
        covers = enumerate(_covers(tally, ats, named))
        return removing(masks, [(at, too_tall) for at, cover in covers if cover <= number and at not in ats])

    def premise(self, scene: Scene, case: Case) -> str:
        ats, named = _members(case[0]), case[1]
        ordered = sorted([*ats, *(scene.symbols.index(one) for one in heights_in(named) if one in scene.symbols)])
        loose = named & ~union(map(bit, scene.symbols))
        start = min((scene.tally.first_place(height) for height in heights_in(loose)), default=scene.n)
        later = [at for at in ordered if at > start]
        if all(scene.symbols[at] for at in later):
            seen = towers(scene, ordered[: len(ordered) - len(later)], loose | union(scene.masks[at] for at in later))
        else:
            seen = towers(scene, ordered, loose)
        reasons = unhidden(scene, heights_in(loose & ~bit(scene.tallest)))
        return f"is sure to see {seen}{scene.since(reasons)}. Nothing else may show"

    def words(self, scene: Scene, case: Case) -> Words:
        scene = scene.narrowed(self._tally(scene.near, scene.masks).masks)
        ats, named, way, number = _members(case[0]), *case[1:]
        argument = _hides_the_rest(scene, ats, named, number) if way == _FROM_BELOW else _lower(scene, ats, named)
        why = f"{capitalised(scene.clue)} {self.premise(scene, case)}, so {argument}."
        evidence = range(min(scene.tally.first_place(scene.tallest) + 1, scene.n))
        return scene.from_clue(why, evidence, scene.skyline("Nothing else may show", ats, named, only=True))


def _covers(tally: Tally, ats: list[int], named: Mask) -> list[int]:
    """By cell, the tallest that a tower in sight can be, in front of it."""
    tops = [(mask if at in ats else mask & named).bit_length() for at, mask in enumerate(tally.heights)]
    return list(accumulate(tops[:-1], max, initial=0))


def _floors(tally: Tally, ats: list[int], named: Mask, guard: int) -> tuple[range, int, int, int]:
    """The cells that only the guard can hide, and three heights too low for that: by one cell, by all, by a height."""
    later = range(guard + 1, len(tally.masks))
    stop = next((at for at in later if at in ats or tally.masks[at] & named), len(tally.masks))
    between = range(guard + 1, stop)
    shared = heights_in(union(tally.masks[at] for at in between if tally.low(at)))
    crowd = max(shared[: sum(bool(tally.low(at)) for at in between)], default=0)
    stuck = tally.stuck[stop if stop in later and stop not in ats else stop - 1] & ~named
    return between, max(map(tally.low, between), default=0), crowd, max(stuck.bit_length() - 1, 0)


def _hides_the_rest(scene: Scene, ats: list[int], named: Mask, guard: int) -> str:
    between, one_cell, crowd, stuck = _floors(scene.tally, ats, named, guard)
    name, needed = f"the tower in {scene.named(guard)}" if guard else "the first", max(h for _, h in scene.targets)
    if one_cell >= needed:
        at = max(between, key=scene.tally.low)
        if needed == 1:
            return f"{name} must hide {scene.named(*filter(scene.tally.low, between))}, and a 1 hides nothing"
        if scene.symbols[at]:
            return f"{name} must hide the {one_cell}"
        return f"{name} must hide {scene.named(at)}, which is {bound(scene, [at], least=True)}"
    if crowd >= needed:
        built = [at for at in between if scene.tally.low(at)]
        return (
            f"{name} must hide {scene.named(*built)}. They need {spelled(len(built))} different heights, "
            f"so one of them is at least {crowd}"
        )
    places = [at for at, mask in enumerate(scene.masks) if mask & bit(stuck + 1)]
    must = f"be the {stuck + 1} or hide it" if guard in places else f"hide the {stuck + 1}"
    return f"{name} must {must}: the {stuck + 1} fits only {scene.named(*places, last='or')}"


def _lower(scene: Scene, ats: list[int], named: Mask) -> str:
    targets = sorted({at for at, _ in scene.targets})
    tally, cover = scene.tally, _covers(scene.tally, ats, named)[targets[-1]]
    own = heights_in(named & union(scene.masks[at] for at in targets) & ~every_height(cover))
    if not cover:
        allowed = [*map(str, own), *["a park"] * any(scene.masks[at] & PARK_BIT for at in targets)]
        return f"{scene.named(*targets)}, which nothing can hide, can only be {listed(allowed, 'or') or 'one of those'}"
    guard = next((at for at in ats if at < targets[-1] and tally.high(at) == cover and not scene.symbols[at]), None)
    name = f"the {cover}"
    if guard is not None:
        name = f"{scene.named(guard) if guard else 'the first'}, which is {bound(scene, [guard], least=False)}"
    unless = f"either the {listed(own, 'or')}, or " if own else ""
    return f"{scene.named(*targets)} must be {unless}lower than {name}"


def _climb(masks: list[Mask], way: int) -> list[int]:
    """The lowest, or the highest, that each of some rising towers can be. It runs off the scale if they cannot rise."""
    if way == _FROM_BELOW:
        return list(accumulate(masks, lambda floor, mask: lowest(mask >> floor << floor) or floor + 1, initial=0))[1:]
    falling = accumulate(
        reversed(masks[:-1]),
        lambda top, mask: (mask & every_height(max(top - 1, 0))).bit_length(),
        initial=masks[-1].bit_length(),
    )
    return list(falling)[::-1]


class Staircase(Tight):
    """A case is the way that it bounds the stairs."""

    def _could_show(self, tally: Tally) -> list[int]:
        return [at for at in range(tally.last_place(self.layout.tallest) + 1) if tally.heights[at]]

    def _stairs(self, tally: Tally) -> dict[int, Mask]:
        stairs = {at: tally.heights[at] for at in self._could_show(tally)}
        return stairs | {max(stairs): bit(self.layout.tallest)}

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        stairs = self._could_show(tally_of(self.layout, masks))
        if len(stairs) != near or not any(masks[at] & (masks[at] - 1) for at in stairs):
            return []
        return [(_BUILT,)] * bool(self.layout.parks) + [(_FROM_BELOW,), (_FROM_ABOVE,)]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        tally = tally_of(self.layout, masks)
        if len(self._could_show(tally)) != near:
            return []
        stairs, [way] = self._stairs(tally), case
        if way == _BUILT:
            return removing(masks, [(at, PARK_BIT) for at in stairs])
        limits = dict(zip(stairs, _climb(list(stairs.values()), way), strict=True))
        kept = {
            at: ~every_height(edge - 1) if way == _FROM_BELOW else every_height(edge) for at, edge in limits.items()
        }
        return keeping(masks, [kept.get(at, -1) | PARK_BIT for at in range(len(masks))])

    def premise(self, scene: Scene, case: Case) -> str:
        count, parks = scene.near - 1, self.layout.parks
        room = (
            f"{'only' if scene.tallest in scene.symbols else 'at most'} {spelled(count, 'cell' if parks else 'tower')}"
        )
        besides = " besides parks" * (PARK_BIT in scene.masks[: scene.tally.last_place(scene.tallest)])
        show = "show a tower" if parks else "show"
        return f"has {room}{besides} in front of the {scene.tallest}, so {_all(count)} must {show}"

    def words(self, scene: Scene, case: Case) -> Words:
        stairs = self._stairs(scene.tally)
        why = f"{capitalised(scene.clue)} {self.premise(scene, case)}"
        why += "." if case[0] == _BUILT else f", rising like stairs. {_limits(scene, stairs, case[0])}."
        return scene.from_clue(why, range(max(stairs) + 1), scene.skyline("All of these must show", stairs))


def _all(count: int) -> str:
    return "it" if count == 1 else "both" if count == 2 else f"all {spelled(count)}"


def _limits(scene: Scene, stairs: dict[int, Mask], way: int) -> str:
    """How each stair bounds the next, from one that is bounded by its own candidates to the furthest target."""
    rising, top = way == _FROM_BELOW, max(stairs)
    steps = list(zip(stairs, _climb(list(stairs.values()), way), strict=True))[:: 1 if rising else -1]
    targets = [index for index, (at, _) in enumerate(steps) if at in dict(scene.targets)]
    if rising and steps[targets[0]][0] == top:
        return f"The last of them is the {scene.tallest}"
    own = lowest if rising else int.bit_length
    start = max(
        index for index in range(targets[0] + 1) if not index or steps[index][1] == own(stairs[steps[index][0]])
    )
    if rising and all(height == 1 for _, height in scene.targets) and targets[0]:
        return "Only the first of them can be 1"
    word = "at least" if rising else "at most"
    (first, edge), *rest = steps[start : targets[-1] + 1]
    opening = f"{capitalised(scene.named(first))} is {'' if stairs[first] == bit(edge) else f'{word} '}{edge}"
    if not rest or not all(0 < limit <= scene.tallest for _, limit in rest):
        return f"{opening}, and the heights left to the others cannot rise around it"
    follow = [f"{scene.named(at)} {'is ' * (at == rest[0][0])}{word} {limit}" for at, limit in rest]
    return f"{opening}, so {listed(follow)}"


class BrokenStaircase(Staircase):
    def _could_show(self, tally: Tally) -> list[int]:
        return tally.hopeful_cells(len(tally.masks))

    def premise(self, scene: Scene, case: Case) -> str:
        ats, _, reasons = ceiling(scene, scene.n)
        seen = f"the towers in {scene.named(*ats)}"
        return f"can see only {seen}{scene.since(reasons)}. So {_all(scene.near)} must show"


class AllMustShow(Tight):
    """A case is the tally's split, one of the heights that it counts, and the side from which its place is bounded."""

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        tally = tally_of(self.layout, masks)
        for split, total in enumerate(tally.ceilings()):
            if total == near and (heights := tally.hopeful_heights(split)) & (heights - 1):
                loose = [height for height in heights_in(heights) if bit(height) not in masks]
                yield from ((split, height, way) for height in loose[::-1] for way in (_FROM_ABOVE, _FROM_BELOW))

    def _places(self, tally: Tally, split: int, way: int) -> dict[int, int]:
        """The furthest, or the nearest, that each height can stand while they keep their order."""
        rising, cells = heights_in(tally.hopeful_heights(split)), range(split, len(tally.masks))
        places, last = {}, -1 if way == _FROM_BELOW else len(tally.masks)
        for height in rising if way == _FROM_BELOW else rising[::-1]:
            own = [at for at in cells if tally.heights[at] & bit(height)]
            if way == _FROM_BELOW:
                last = min((at for at in own if at > last), default=len(tally.masks))
            else:
                last = max((at for at in own if at < last), default=-1)
            places[height] = last
        return places

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        tally, (split, height, way) = tally_of(self.layout, masks), case
        if tally.ceilings()[split] != near or (edge := self._places(tally, split, way).get(height)) is None:
            return []
        return removing(
            masks, [(at, bit(height)) for at in (range(edge) if way == _FROM_BELOW else range(edge + 1, len(masks)))]
        )

    def premise(self, scene: Scene, case: Case) -> str:
        ats, heights, reasons = ceiling(scene, case[0])
        seen = towers(scene, ats, heights)
        return f"can see only {seen}{scene.since(reasons)}. So {_all(scene.near)} must show, in that order"

    def words(self, scene: Scene, case: Case) -> Words:
        tally, (split, height, way) = scene.tally, case
        places, ats = self._places(tally, split, way), tally.hopeful_cells(split)
        order = list(places)
        if not (index := order.index(height)):
            room = f"The {height} comes after {scene.named(ats[-1])}" if ats else f"The {height} comes first"
        else:
            other, edge = order[index - 1], places[order[index - 1]]
            room = f"The {height} comes {'after' if way == _FROM_BELOW else 'before'} the {other}"
            if other not in scene.symbols and 0 <= edge < scene.n:
                limit = "nearer" if way == _FROM_BELOW else "further back"
                room += f", which is no {limit} than {scene.named(edge)}"
        why = f"{capitalised(scene.clue)} {self.premise(scene, case)}. {room}."
        skyline = scene.skyline("All of these must show", ats, tally.hopeful_heights(split))
        return scene.from_clue(why, range(scene.n), skyline)
