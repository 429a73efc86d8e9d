"""Where the towers sure to show are just what a clue says, nothing else shows."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from itertools import accumulate

from pysky.logic.board import Masks, is_single
from pysky.logic.phrases import a_tower, clauses, spelled
from pysky.logic.recount.naming import bound, towers
from pysky.logic.recount.too_few import hidden_heights
from pysky.logic.recount.too_many import unhidden
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, Tactic, removing
from pysky.logic.tally import Tally, tally_of
from pysky.masks import Mask, bit, every_height, heights_in, union
from pysky.names import capitalised, listed


class Tight(Tactic):
    """A tally just meets its clue, so every doubt goes one way. It counts towers, which will not do for sums."""

    says_what_is_left = True
    unless = ("sums",)

    @abstractmethod
    def premise(self, scene: Scene, case: Case) -> str:
        """How the tally meets the clue, in words that follow the clue's name."""


class SecondTallest(Tactic):
    """A case is the tallest height that is not known to be behind the tallest of all."""

    unless = ("sums",)

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        if near != 2:
            return []
        tally, tallest = tally_of(self.layout, masks), self.layout.tallest
        front = union(tally.heights[: tally.last_place(tallest)]) & ~bit(tallest)
        height, first = front.bit_length(), tally.first_place(tallest)
        # "Nothing else shows" is plainer unless there is a real choice, but it needs to know which tower is first.
        can_be_first = masks[0] & bit(height) and first > 1 and tally.last_place(tallest) > 2
        is_apt = can_be_first and height >= tallest - 2 and union(masks[first + 1 :]) & bit(height)
        return [(height,)] if height and (is_apt or tally.room_under(0)) else []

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
        cells, first = scene.named(*dict(scene.targets), last="or"), tally.room_under(0)
        why += f"{capitalised(a_tower(height))} in {cells} "
        why += "has more cells in front than can be parks, so it " * bool(first)
        why += f"would show between the first tower and the {tallest}, and make three"
        evidence = [at for at, mask in enumerate(tally.heights) if mask > every_height(height)]
        return scene.from_clue(f"{why}.", evidence, scene.skyline("Only two may show", [] if first else [0]))


def _members(places: int) -> list[int]:
    return [at for at in range(places.bit_length()) if places >> at & 1]


class NothingElseShows(Tight):
    """A case is the cells and the heights that are sure to show, and which of them does the hiding.

    That is a cell that is still open, its guard, and otherwise -1 and the tallest that the hiding tower can be.
    """

    def _tally(self, near: int, masks: Masks) -> Tally:
        """It goes without saying that the tallest is not first."""
        return tally_of(self.layout, (masks[0] & ~bit(self.layout.tallest), *masks[1:]) if near > 1 else masks)

    def _full_counts(self, near: int, tally: Tally) -> Iterator[tuple[list[int], Mask]]:
        """A cell and a height that may be the same tower are counted once: by the cell, or else by the height."""
        cells, heights, masks = tally.sure_cells, tally.sure_heights, tally.masks
        if len(cells) + heights.bit_count() < near or sum(masks) == self.layout.all_heights:
            return
        by_cell = cells, heights & ~union([masks[at] for at in cells])
        by_height = [at for at in cells if not masks[at] & heights], heights
        doubled = union([masks[at] & heights for at in cells if not is_single(masks[at])])
        counts = [by_cell, by_height] if doubled else [by_cell]
        if doubled & bit(self.layout.tallest):  # it is best called by its name
            counts.reverse()
        yield from ((ats, named) for ats, named in counts if len(ats) + named.bit_count() == near)

    def _is_sure(self, tally: Tally, case: Case) -> bool:
        ats, named = _members(case[0]), case[1]
        apart = not named & union(tally.masks[at] for at in ats)
        return apart and not named & ~tally.sure_heights and set(ats).issubset(tally.sure_cells)

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        tally = self._tally(near, masks)
        for ats, named in self._full_counts(near, tally):
            places, covers = sum([1 << at for at in ats]), _covers(tally, ats, named)
            too_tall = {
                cover: None
                for at, cover in enumerate(covers)
                if at not in ats and (tally.heights[at] & ~named).bit_length() >= (cover or 1)
            }
            guards = [at for at in ats if masks[at] & (masks[at] - 1)]
            yield from ((places, named, guard, 0) for guard in guards)
            yield from ((places, named, -1, cover) for cover in too_tall if cover not in map(tally.high, guards))

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        tally, (places, named, guard, cover) = self._tally(near, masks), case
        ats = _members(places)
        if not self._is_sure(tally, case):
            return []
        too_low, cover = [], tally.high(guard) if guard >= 0 else cover
        if guard >= 0:
            too_low = [(guard, every_height(max(_floors(tally, ats, named, guard)[1:])))]
        too_tall = self.layout.all_heights & ~every_height(max(cover - 1, 0)) & ~named
        hidden = [at for at, one in enumerate(_covers(tally, ats, named)) if one <= cover and at not in ats]
        return removing(masks, too_low + [(at, too_tall) for at in hidden if at > guard])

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
        ats, named, guard = _members(case[0]), *case[1:3]
        argument = _what_hides(scene, ats, named, guard)
        why = f"{capitalised(scene.clue)} {self.premise(scene, case)}, so {argument}."
        evidence = range(min(scene.tally.first_place(scene.tallest) + 1, scene.n))
        return scene.from_clue(why, evidence, scene.skyline("Nothing else may show", ats, named, only=True))


class InTimeToHide(NothingElseShows):
    """A case ends with a height that is sure to show. It must come before any tower that the lower ones cannot hide."""

    says_where_heights_go = True

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        for ats, named in self._full_counts(near, self._tally(near, masks)):
            loose = [height for height in heights_in(named) if bit(height) not in masks]
            yield from ((sum(1 << at for at in ats), named, height) for height in loose)

    def _limits(self, tally: Tally, case: Case) -> tuple[int, int, int]:
        """The tallest that can show before the height; its last cell; and a height that it must hide there, or 0."""
        ats, named, height = _members(case[0]), *case[1:]
        cover = (union([named, *(tally.heights[at] for at in ats)]) & every_height(height - 1)).bit_length()
        between = reversed(range(cover + 1, height))
        last, hidden = min(((tally.last_place(one) - 1, one) for one in between), default=(len(tally.masks), 0))
        return (cover, last, hidden) if last <= tally.room_under(cover) else (cover, tally.room_under(cover), 0)

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        tally = self._tally(near, masks)
        last = self._limits(tally, case)[1] if self._is_sure(tally, case) else len(masks)
        return removing(masks, [(at, bit(case[2])) for at in range(max(last + 1, 0), len(masks))])

    def words(self, scene: Scene, case: Case) -> Words:
        scene = scene.narrowed(self._tally(scene.near, scene.masks).masks)
        height, (cover, last, hidden) = case[2], self._limits(scene.tally, case)
        if hidden:
            reason = f"the {height} must come before the {hidden}, to hide it"
        elif scene.tally.low(last) > cover:
            low = bound(scene, [last], least=True)
            reason = f"{scene.named(last)}, which is {low}, must be the {height} or be hidden by it"
        elif cover:
            reason = f"no tower taller than {cover} can stand in front of the {height}"
        else:
            reason = f"only parks can stand in front of the {height}"
        skyline = scene.skyline("Nothing else may show", _members(case[0]), case[1], only=True)
        why = f"{capitalised(scene.clue)} {self.premise(scene, case)}, so {reason}."
        return scene.from_clue(why, range(scene.n), skyline)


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


def _what_hides(scene: Scene, ats: list[int], named: Mask, guard: int) -> str:
    too_low = max((height for at, height in scene.targets if at == guard), default=0)
    too_tall = sorted({at for at, _ in scene.targets if at != guard})
    if not too_low:
        return _lower(scene, ats, named, too_tall)
    tally, name = scene.tally, f"the tower in {scene.named(guard)}" if guard else "the first"
    between, one_cell, crowd, stuck = _floors(tally, ats, named, guard)
    built = [at for at in between if tally.low(at)]
    if one_cell >= too_low:
        at = max(between, key=tally.low)
        what = f"the {one_cell}" if scene.symbols[at] else f"{scene.named(at)} ({bound(scene, [at], least=True)})"
        is_plain = too_low == 1 or (too_tall == built and len(built) == 1)
        hides = f"hide {scene.named(*built) if is_plain else what}"
    elif crowd >= too_low:
        hides = f"hide {spelled(len(built))} different heights in {scene.named(*built)}"
    else:
        height, ahead = stuck + 1, heights_in((named | union(filter(is_single, scene.masks))) & -2 * bit(stuck + 1))
        is_next = ahead and between.stop < scene.n and scene.masks[between.stop] & bit(ahead[0])
        no_place = f"has no place behind {f'the {ahead[0]}' if is_next else 'the next tower seen'}"
        if tally.high(guard) == height and not too_tall:
            return f"the {height}, which {no_place}, must be {name}"
        if tally.high(guard) == height:
            hides = f"be the {height}, which {no_place}"
        else:
            hides = f"be the {height} or hide it" if scene.masks[guard] & bit(height) else f"hide the {height}"
            hides += f", as the {height} {no_place}"
    if not too_tall or (too_tall == built and len(built) == 1):
        return f"{name} must {hides}" + ", and a 1 hides nothing" * (too_low == 1 and not too_tall and bool(one_cell))
    if scene.brevity:
        return f"{name} must hide every tower up to the next of those"
    bounded = f"{name} ({bound(scene, [guard], least=False)})"
    if set(too_tall) <= set(built) and one_cell >= too_low:
        others = [other for other in too_tall if other != at]
        hidden = f"{what}, and {scene.named(*others)} too" if others else what
        return f"{bounded} must hide {hidden if too_low > 1 else scene.named(*built)}"
    if set(too_tall) <= set(built) and crowd >= too_low:
        return f"{bounded} must {hides}"
    subject = capitalised(name) if guard else "The first tower"
    return f"{_lower(scene, ats, named, too_tall)}. {subject} must also {hides}"


def _lower(scene: Scene, ats: list[int], named: Mask, targets: list[int]) -> str:
    tally, cover = scene.tally, _covers(scene.tally, ats, named)[targets[-1]]
    own = heights_in(named & union(scene.masks[at] for at in targets) & ~every_height(cover))
    if not cover:
        return (
            f"no other tower can stand in this line at {scene.named(*targets, last='or')}, where nothing would hide it"
        )
    guard = next((at for at in ats if at < targets[-1] and tally.high(at) == cover and not scene.symbols[at]), None)
    name = f"the {cover}"
    if guard is not None:
        name = f"{scene.named(guard) if guard else 'the first'}, which is {bound(scene, [guard], least=False)}"
    unless = f"either the {listed(own, 'or')}, or " if own else ""
    return f"{scene.named(*targets)} must be {unless}lower than {name}"
