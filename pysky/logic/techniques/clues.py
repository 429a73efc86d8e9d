"""Patterns that a clue shows at a glance."""

from collections.abc import Iterable
from functools import cache

from pysky.layout import Layout
from pysky.logic.board import Masks
from pysky.logic.phrases import a_tower, agreeing, clauses, spelled, the_towers
from pysky.logic.recount.misses import miss_caption
from pysky.logic.recount.naming import added
from pysky.logic.recount.too_few import hidden_heights, too_few
from pysky.logic.recount.ways import summed
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, Effect, Tactic, removing
from pysky.logic.tally import tally_of, worth_of
from pysky.logic.techniques.latin import short_of_places
from pysky.masks import Mask, bit, every_height, heights_in
from pysky.names import capitalised, listed


def sees_only_the_tallest(scene: Scene) -> str:
    if scene.layout.rules.sums:
        return f"{capitalised(scene.clue)} always sees the {scene.tallest}, which makes the whole sum."
    return f"{capitalised(scene.clue)} sees only one tower, and the {scene.tallest} is always seen."


def sees_them_all(scene: Scene) -> str:
    every = f"all {spelled(scene.tallest, 'tower')}"
    sees = f"is the sum of {every}" if scene.layout.rules.sums else f"sees {every}"
    return f"{capitalised(scene.clue)} {sees}, so each is taller than those in front of it."


class ClueOne(Tactic):
    effect = Effect.PLACES
    unless = ("parks", "sums")  # the smallest sum is no 1: it has its own words

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [(0, bit(len(masks)))] if near == 1 else []

    def words(self, scene: Scene, case: Case) -> Words:
        why = f"{sees_only_the_tallest(scene)} It must stand first and hide the rest."
        return scene.from_clue(why, (), scene.concluding(0, scene.tallest).skyline("The tallest hides the rest"))


class ClueN(Tactic):
    effect = Effect.PLACES
    unless = ("parks",)

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [(at, bit(at + 1)) for at in range(len(masks))] if near == self.layout.largest_clue else []

    def words(self, scene: Scene, case: Case) -> Words:
        why = f"{sees_them_all(scene)} From the clue they climb from 1 to {scene.n}."
        stairs = scene.narrowed(tuple(bit(at + 1) for at in range(scene.n)))
        return scene.from_clue(why, (), stairs.skyline("Every tower shows"))


class FacingClues(Tactic):
    effect = Effect.PLACES
    unless = ("parks", "sums")

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [(near - 1, bit(len(masks)))] if min(near, far) > 1 and near + far == len(masks) + 1 else []

    def words(self, scene: Scene, case: Case) -> Words:
        why = (
            f"Nothing shows behind the {scene.n}. {capitalised(scene.clue)} needs at least "
            f"{spelled(scene.near - 1, 'tower')} in front of the {scene.n}, and the clue {scene.far} facing it needs "
            f"at least {spelled(scene.far - 1)}. Only one cell leaves room for both."
        )
        return scene.from_both_clues(why, (), scene.concluding(scene.near - 1, scene.n).skyline("Room for both clues"))


def _best_view(layout: Layout, height: int, in_front: int, lost: Mask) -> Mask:
    """The heights seen at best, with so many towers in front of this one, and the lost ones out of sight."""
    lower = heights_in(every_height(height - 1) & ~lost)[::-1][:in_front]
    return sum(map(bit, lower)) | bit(height) | layout.all_heights & ~every_height(height) & ~lost


def towers_needed(layout: Layout, clue: int, height: int, lost: Mask = 0) -> int:
    """How many towers must stand in front of a height, for a clue to see enough."""
    worth = worth_of(layout)
    return next((count for count in range(height) if worth(_best_view(layout, height, count, lost)) >= clue), height)


@cache
def too_near(layout: Layout, clue: int, lost: Mask) -> Cut:
    needed = {height: towers_needed(layout, clue, height, lost) for height in heights_in(layout.all_heights & ~lost)}
    return [(at, sum(bit(height) for height in needed if needed[height] > at)) for at in range(max(needed.values()))]


def only_taller_show(layout: Layout, height: int) -> str:
    taller = range(height + 1, layout.tallest + 1)
    return f"{f'Only {the_towers(*taller)} can show' if taller else 'Nothing shows'} behind the {height}"


def _nearest_miss(scene: Scene) -> tuple[int, int]:
    """Of the targets, the lowest tower in the furthest cell."""
    return max(scene.targets, key=lambda target: (target[0], -target[1]))


def _with_nearest_miss(scene: Scene, why: str, ats: Iterable[int] = ()) -> Words:
    """The argument, drawn with that tower supposed."""
    at, height = _nearest_miss(scene)
    after = scene.supposing(at, height)
    skyline = after.skyline(miss_caption(after, f"with {a_tower(height)} in {scene.named_in_full(at)}"))
    return scene.from_clue(why, ats, skyline)


class TooTallTooNear(Tactic):
    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return removing(masks, too_near(self.layout, near, 0))

    def in_full(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> Cut:
        return targets  # it is seen at a glance, and the rest would flood the board with marks

    def words(self, scene: Scene, case: Case) -> Words:
        layout, shortest = self.layout, dict(sorted(scene.targets, reverse=True))  # in each cell
        heights = sorted(set(shortest.values()), reverse=True)
        needed = [towers_needed(layout, scene.near, height) for height in heights]
        why = (
            f"{only_taller_show(layout, heights[0])}, so {scene.clue} needs at least "
            f"{spelled(needed[0], 'tower')} in front of the {heights[0]}"
        )
        if layout.rules.sums:
            best = _best_view(layout, heights[0], needed[0] - 1, 0)
            too_little = f"even {summed(best)} makes only {sum(heights_in(best))}"
            why += f": with {'fewer' if needed[0] > 1 else 'none'}, {too_little}" * (best != bit(heights[0]))
        others = [f"{spelled(count)} in front of the {height}" for height, count in zip(heights, needed, strict=True)]
        why += f". Likewise it needs {listed(others[1:])}." if others[1:] else "."
        why += " A taller tower needs more still." * (len(shortest) < len(scene.targets))
        return _with_nearest_miss(scene, why)


class StuckBehind(Tactic):
    """A case is the heights that are out of sight."""

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        lost = tally_of(self.layout, masks).lost_heights()
        return [(lost,)] if lost and worth_of(self.layout)(self.layout.all_heights & ~lost) >= near else []

    def proves(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> bool:
        # The argument may need only some of the heights that were found out of sight.
        lost = tally_of(self.layout, masks).lost_heights() & case[0]
        return super().proves(near, far, masks, (lost,), targets)

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return removing(masks, too_near(self.layout, near, case[0]))

    def parts(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> list[tuple[Case, Cut]]:
        return [(case, [target]) for target in targets]

    def in_full(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> Cut:
        [(at, own)] = targets
        taller = masks[at] & self.layout.all_heights & ~case[0] & -(own & -own)
        return [(at, own | taller)]

    def words(self, scene: Scene, case: Case) -> Words:
        layout, (at, height) = self.layout, _nearest_miss(scene)
        lost = scene.tally.lost_heights() & case[0]
        for spare in heights_in(lost):
            if towers_needed(layout, scene.near, height, lost ^ bit(spare)) > at:
                lost ^= bit(spare)
        if not lost:
            return TooTallTooNear(layout, self.technique).words(scene, case)
        seen, hidden = _best_view(layout, height, at, lost), heights_in(lost)
        if layout.rules.sums:
            sees = f"no more than {added(heights_in(seen))}"
        else:
            front = (seen & every_height(height - 1)).bit_count()
            names = [f"the {one}" for one in heights_in(seen)[front:]]
            in_front = [f"the {spelled(front) if front > 1 else 'tower'} in front of it"] * bool(front)
            sees = f"only {listed(in_front + names)}"
        supposition, after = f"With {a_tower(height)} in {scene.named(at)}", scene.supposing(at, height)
        why = f"Seen from {scene.clue}, {clauses(hidden_heights(scene, hidden))}"
        why += "" if scene.brevity else f", so {agreeing(hidden, 'it is', 'they are')} out of sight"
        why += f". {supposition}, the clue could see {sees}."
        # The cells in front may be lower than the best that they could be, and a sum should use their own heights.
        has_own_heights = layout.rules.sums and at and not short_of_places(layout, after.masks)
        if has_own_heights and min(after.tally.ceilings()) < scene.near:
            why = f"{supposition}, {scene.clue} {too_few(after)}."
        why += " A taller tower there leaves less still." * (len(scene.targets) > 1)
        evidence = [at for at, mask in enumerate(scene.tally.heights) if mask & (lost | bit(scene.tallest))]
        return _with_nearest_miss(scene, why, evidence)


class TallestLast(Tactic):
    effect = Effect.PLACES
    unless = ("parks", "sums")

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        n = len(masks)
        return [(0, bit(n - 1))] if near == 2 and masks[-1] == bit(n) else []

    def words(self, scene: Scene, case: Case) -> Words:
        n = scene.n
        return scene.from_clue(
            f"{capitalised(scene.clue)} sees only the first tower and the {n} at the far end. "
            f"Nothing else can hide the {n - 1}, so it is seen: it must be that first tower.",
            [n - 1],
            scene.concluding(0, n - 1).skyline(f"The {n - 1} hides all but the {n}"),
        )


class NeverSecond(Tactic):
    unless = ("parks", "sums")

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return removing(masks, [(1, bit(len(masks) - 1))]) if near == 2 else []

    def words(self, scene: Scene, case: Case) -> Words:
        n = scene.n
        why = (
            f"{capitalised(scene.clue)} sees only the first tower and the {n}, which cannot be first. "
            f"{capitalised(a_tower(n - 1))} in the second cell would top the first, and make three."
        )
        after = scene.narrowed((scene.masks[0] & ~bit(n), *scene.masks[1:])).supposing(1, n - 1)
        return scene.from_clue(why, (), after.skyline(miss_caption(after, f"with {a_tower(n - 1)} second")))
