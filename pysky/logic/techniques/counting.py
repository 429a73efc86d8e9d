"""Suppose a symbol in a cell, follow it a little way along its line, and count."""

from collections.abc import Iterator
from functools import lru_cache

from pysky.layout import Layout
from pysky.logic.board import Masks, homes, is_single, supposing
from pysky.logic.phrases import a_tower, clauses, reading_cost, the_towers
from pysky.logic.recount.misses import miss_caption, missed
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import BROKEN, Case, Cut, Effect, Supposition, Tactic, one_by_one
from pysky.logic.tally import tally_of
from pysky.logic.techniques.latin import lone_symbols, short_of_places, used_up
from pysky.masks import Mask, bit, heights_in, settled_symbol, symbols_in, union
from pysky.names import capitalised, symbol_name

_MOST_FILLS_TOLD = 3


def is_broken(layout: Layout, masks: Masks) -> bool:
    return not all(masks) or bool(short_of_places(layout, masks))


def fails(layout: Layout, clue: int, masks: Masks) -> bool:
    return is_broken(layout, masks) or tally_of(layout, masks).miss(clue) is not None


def _filled_in(layout: Layout, masks: Masks) -> Masks:
    while all(masks) and (after := next(_after_one_fill(layout, masks), None)):
        masks = after
    return masks


def _after_one_fill(layout: Layout, masks: Masks) -> Iterator[Masks]:
    lone, used = lone_symbols(layout, masks), used_up(layout, masks)
    for at, mask in enumerate(masks):
        for symbol in symbols_in(mask & used if is_single(mask) else mask & lone):
            if (after := supposing(layout, masks, at, symbol)) != masks:
                yield after


@lru_cache(maxsize=1024)
def fills_to_failure(layout: Layout, clue: int, masks: Masks, most: int) -> int | None:
    """The fewest last heights and last places after which the line fails; None if that takes more than `most`."""
    if fails(layout, clue, masks):
        return 0
    reached = {masks} if most and fails(layout, clue, _filled_in(layout, masks)) else set()
    for fills in range(1, most + 1):
        reached = {after for before in reached for after in _after_one_fill(layout, before)}
        if any(fails(layout, clue, after) for after in reached):
            return fills
    return None


def tried_masks(layout: Layout, masks: Masks, targets: Cut) -> Masks:
    """A line once one of the targets is supposed: some symbols in one cell, or one height in some cells."""
    at, symbols = targets[0]
    if len(targets) > 1:
        places = dict(targets)
        return tuple([mask if at in places else mask & ~symbols for at, mask in enumerate(masks)])
    if is_single(symbols):
        return supposing(layout, masks, at, settled_symbol(symbols))
    return (*masks[:at], symbols, *masks[at + 1 :])


def trying(scene: Scene) -> tuple[str, Scene]:
    """The supposition of a step's targets, as in "with a 2 or 3 in column 4", and the scene after it."""
    ats, symbols = sorted({at for at, _ in scene.targets}), symbols_in(union(bit(one) for _, one in scene.targets))
    cells = scene.named(*ats, last="or")
    if len(scene.targets) == 1:
        return f"with {a_tower(symbols[0])} in {cells}", scene.supposing(ats[0], symbols[0])
    after = scene.narrowed(tried_masks(scene.layout, scene.masks, [(at, union(map(bit, symbols))) for at in ats]))
    return f"with {the_towers(*symbols) if len(ats) > 1 else a_tower(*symbols)} in {cells}", after


def _fillings(scene: Scene, most: int) -> Iterator[tuple[list[str], Scene]]:
    """Each way to a failure: a clause for every cell that is filled in on the way, and the scene after them."""
    if fails(scene.layout, scene.near, scene.masks):
        yield [], scene
    if not most or is_broken(scene.layout, scene.masks):
        return
    lone = lone_symbols(scene.layout, scene.masks)
    for at, mask in enumerate(scene.masks):
        for symbol in () if scene.symbols[at] else symbols_in(mask if is_single(mask) else mask & lone):
            if is_single(mask):
                clause = f"{scene.named(at)} can only be {symbol_name(symbol)}"
            elif scene.layout.quota(symbol) > 1:
                clause = f"{scene.named(at)} is needed for a park"
            else:
                clause = f"{the_towers(symbol)} has only {scene.named(at)} left"
            for later, after in _fillings(scene.supposing(at, symbol), most - 1):
                yield [clause, *later], after


def failure(scene: Scene, clue: str) -> str:
    if not all(scene.masks):
        return f"nothing is left for {scene.named(scene.masks.index(0))}"
    if homeless := short_of_places(scene.layout, scene.masks):
        return f"{scene.unit} has no place left for {a_tower(homeless[-1])}"
    return f"{clue} {missed(scene)}"


def _counted_cells(scene: Scene) -> range:
    places = homes(scene.masks, bit(scene.tallest))
    return range(places[0] + 1 if len(places) == 1 else scene.n)


class CountSoFar(Supposition):
    """The technique's size is how many cells it may fill in. So is a case, which a step keeps as low as it can."""

    def _fills(self, near: int, masks: Masks, targets: Cut, most: int) -> int | None:
        return fills_to_failure(self.layout, near, tried_masks(self.layout, masks, targets), most)

    def cases(self, near: int, far: int, masks: Masks) -> list[Case]:
        return [(self.size,)]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return self.refuted(near, 0, masks, case)

    def proves(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> bool:
        return self._fills(near, masks, targets, case[0]) is not None

    def parts(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> list[tuple[Case, Cut]]:
        groups: list[Cut] = []
        for at, own in one_by_one(targets):
            for group in groups:
                if (joined := _joined(group, at, own)) and self.proves(near, far, masks, case, joined):
                    group[:] = joined
                    break
            else:
                groups.append([(at, own)])
        return [((self._fills(near, masks, group, case[0]) or 0,), group) for group in groups]

    def effort(self, case: Case) -> int:
        return case[0]

    def words(self, scene: Scene, case: Case) -> Words:
        supposition, tried = trying(scene)

        def told(fills: list[str], after: Scene) -> str:
            if not fills:
                return f"{supposition}, {failure(after, scene.clue)}."
            return f"{supposition} of {scene.unit}, {clauses(fills)}. Then {failure(after, scene.clue)}."

        def cost(way: tuple[list[str], Scene]) -> int:
            """To fill in a cell is plainer than to count on it in silence, even where the count could do without."""
            fills, after = way
            forced = lone_symbols(self.layout, after.masks) & ~lone_symbols(self.layout, scene.masks)
            unnamed = [after.masks[at] for at in _counted_cells(after) if not after.symbols[at]]
            silent = sum(is_single(mask) or bool(mask & forced) for mask in unnamed)
            off_topic = 50 * is_broken(self.layout, after.masks)  # it would be no count
            return off_topic + reading_cost(told(fills, after)) + 14 * silent * (scene.brevity < 2)

        fills, after = min(_fillings(tried, _MOST_FILLS_TOLD), key=cost)
        skyline = after.skyline(miss_caption(after, supposition))
        return scene.from_clue(
            capitalised(told(fills, after)), range(scene.n) if fills else _counted_cells(scene), skyline
        )


def _joined(group: Cut, at: int, own: Mask) -> Cut | None:
    """The group with one more candidate, if they can be supposed in one breath."""
    if len(group) == 1 and group[0][0] == at:
        return [(at, group[0][1] | own)]
    return [*group, (at, own)] if heights_in(own) and all(symbols == own for _, symbols in group) else None


class WrongCount(Tactic):
    effect = Effect.BREAKS

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return BROKEN if tally_of(self.layout, masks).miss(near) else []

    def words(self, scene: Scene, case: Case) -> Words:
        why = f"{capitalised(failure(scene, scene.clue))}."
        return scene.from_clue(why, _counted_cells(scene), scene.skyline(miss_caption(scene)))
