"""Starting from the sets of heights that make a sum."""

from collections.abc import Iterable

from pysky.logic.board import Masks, homes, lowest
from pysky.logic.phrases import any_of, clauses
from pysky.logic.recount.ways import sum_ways, summed
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, Tactic, keeping, removing
from pysky.logic.tally import MOST_WAYS, Tally, subsets_worth, tally_of
from pysky.logic.techniques.latin import symbols_gone
from pysky.masks import PARK_BIT, Mask, bit, every_height, heights_in, symbols_in, union
from pysky.names import capitalised, listed


def _starts(ways: Iterable[Mask]) -> Mask:
    return union(way & -way for way in ways)


class FirstOfTheSum(Tactic):
    says_what_is_left = True
    needs = ("sums",)

    def _ways(self, total: int) -> list[Mask]:
        tallest = self.layout.tallest
        return [way | bit(tallest) for way in subsets_worth(every_height(tallest - 1), total - tallest)]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        first = next((at for at, mask in enumerate(masks) if mask != PARK_BIT), 0)
        others = self.layout.all_heights & ~_starts(self._ways(near))
        return removing(masks, [(at, others) for at in range(first + 1)])

    def words(self, scene: Scene, case: Case) -> Words:
        ways, tallest = self._ways(scene.near), scene.tallest
        why = f"{capitalised(scene.clue)} always sees the {tallest}"
        if not ways:
            why += ", which is too much already."
        elif scene.near == tallest:
            why += ", which makes the whole sum. No other tower may show, so it is the first."
        elif len(ways) <= MOST_WAYS:
            why += f", so it is {listed(map(summed, ways), 'or')}. The first tower is the lowest of those seen."
        else:
            starts = any_of(height for _, height in scene.targets)
            why += f", and needs {scene.near - tallest} more. The first tower is the lowest of those seen, and no "
            why += f"set of heights that starts at {starts} adds up to that."
        last = max(scene.targets)[0]
        if (gone := heights_in(_starts(ways) & ~scene.masks[last])) and len(ways) <= MOST_WAYS:
            reason = symbols_gone(scene, last, _starts(ways))[0]
            why += f" In {scene.named(last)} it cannot be {any_of(gone)}{scene.since([reason])}."
        return scene.from_clue(why, range(last + 1), scene.skyline("The first tower starts the sum"))


def _allowed(tally: Tally, way: Mask) -> list[Mask]:
    """What each cell can hold if just these heights are seen: they rise, and any other is behind a taller one."""
    spans, kept = tally.spans(way), []
    for at, mask in enumerate(tally.masks):
        seen = union(bit(height) for height, span in spans.items() if at in span) & tally.hopeful[at]
        cover = max((height for height, span in spans.items() if span.start < at), default=0)
        pinned = union(bit(height) for height, span in spans.items() if span == range(at, at + 1))
        kept.append(pinned or mask & (seen | every_height(cover) & ~way | PARK_BIT))
    return kept


class WaysToTheSum(Tactic):
    """The technique's size is the most ways that it goes through."""

    says_what_is_left = True
    needs = ("sums",)

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        count = len(tally_of(self.layout, masks).ways(near))
        return [(count,)] if count <= self.size else []

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        tally = tally_of(self.layout, masks)
        if len(ways := tally.ways(near)) > case[0]:
            return []
        by_way = [_allowed(tally, way) for way in ways if all(tally.spans(way).values())]
        return keeping(masks, map(union, zip(*by_way, strict=True)))

    def parts(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> list[tuple[Case, Cut]]:
        if case[0] == 1:
            return [(case, targets)]
        by_symbol = [
            removing(masks, [(at, lost & bit(symbol)) for at, lost in targets])
            for symbol in symbols_in(union(lost for _, lost in targets))
        ]
        by_cell = [[target] for target in targets]
        return [(case, part) for part in min(by_cell, by_symbol, key=len)]

    def in_full(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> Cut:
        """With several ways, it keeps to one cell or one symbol."""
        cut, (at, symbols) = self.cut(near, far, masks, case), targets[0]
        if case[0] == 1:
            return cut
        if len(targets) == 1:
            return [target for target in cut if target[0] == at]
        return removing(masks, [(other, lost & symbols) for other, lost in cut])

    def effort(self, case: Case) -> int:
        return case[0]

    def words(self, scene: Scene, case: Case) -> Words:
        opening, ways = sum_ways(scene)
        alike: dict[str, list[Mask]] = {}
        for way in ways if len(ways) > 1 else ():
            alike.setdefault(_outcome(scene, way), []).append(way)
        if len(ways) == 1:
            rest = f"That leaves {summed(ways[0])}. " * (". But " in opening)
            rest += "Those show in that order, and every other tower is hidden"
        elif len(alike) == 1:
            rest = f"The towers seen rise in that order, and either way {next(iter(alike))}"
        elif alike:
            rest = clauses(f"with {listed(map(summed, some), 'or')}, {outcome}" for outcome, some in alike.items())
        else:
            rest = "No way is left"
        every = ~union(~way for way in ways)
        skyline = scene.skyline(f"The sum is {listed(map(summed, ways), 'or')}", heights=every, only=len(ways) == 1)
        return scene.from_clue(f"{capitalised(scene.clue)} {opening}. {capitalised(rest)}.", range(scene.n), skyline)


def _outcome(scene: Scene, way: Mask) -> str:
    """What a way leaves for the step's one cell, or for its one symbol."""
    allowed, (at, symbol) = _allowed(scene.tally, way), scene.targets[0]
    few = allowed[at].bit_count() <= 2
    if all(other == at for other, _ in scene.targets) and (len(scene.targets) > 1 or bit(symbol) == PARK_BIT or few):
        left = symbols_in(allowed[at])
        return f"{scene.named(at)} is {any_of(left)}" if left else f"nothing fits {scene.named(at)}"
    if bit(symbol) == PARK_BIT:
        return clauses(f"{scene.named(at)} is {any_of(symbols_in(allowed[at]))}" for at, _ in scene.targets)
    if not way & bit(symbol):
        cover = lowest(way & ~every_height(symbol))
        start = scene.tally.spans(way)[cover].start
        if all(at <= start for at, _ in scene.targets):
            return f"the {symbol} is behind the {cover}" + f", past {scene.named(start)}" * (cover not in scene.symbols)
    places = homes(allowed, bit(symbol))
    return f"the {symbol} is in {scene.named(*places, last='or')}" if places else f"the {symbol} has no place"
