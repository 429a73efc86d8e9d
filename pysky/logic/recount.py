"""The tallies in words: which towers a clue sees, and why no more, or no fewer."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pysky.logic.board import homes, is_single, union
from pysky.logic.phrases import a_tower, agreeing, clauses, reading_cost, spelled, the_towers
from pysky.logic.scene import Scene
from pysky.logic.tally import FEW_WAYS, Evidence, Miss, Screen, subsets_worth
from pysky.masks import Mask, bit, heights_in
from pysky.names import capitalised, listed


def towers(scene: Scene, ats: Sequence[int], heights: Mask = 0) -> str:
    """Some towers known by their cell, and then some by their height, as in "the first, the 4 and the 6"."""
    names = []
    for known, run in groupby(ats, lambda at: is_single(scene.masks[at])):
        some = list(run)
        if known:
            names += [f"the {scene.tally.high(at)}" for at in some]
        elif some == list(range(len(some))):
            names.append("the first tower" if len(some) == 1 else f"the first {spelled(len(some))}")
        elif not some[0]:
            names += ["the first tower", f"{agreeing(some[1:], 'the one', 'those')} in {scene.named(*some[1:])}"]
        else:
            names.append(f"{agreeing(some, 'the one', 'those')} in {scene.named(*some)}")
    return listed([*names, *(f"the {height}" for height in heights_in(heights))])


def bound(scene: Scene, ats: Sequence[int], *, least: bool) -> str:
    """As in "at least 3". It starts with "then" where that is owed to a supposition."""
    tally, before = scene.tally, Scene(scene.board, scene.focus, ()).tally
    height, old = (min(map(one.low, ats)) if least else max(map(one.high, ats)) for one in (tally, before))
    exact = len(ats) == 1 and scene.masks[ats[0]] == bit(height)
    supposed = height > old if least else height < old
    return f"{'then ' * supposed}{'just ' if exact else 'at least ' if least else 'at most '}{height}"


def _is_known(scene: Scene, screen: Screen) -> bool:
    return screen.evidence is not Evidence.CROWD and scene.masks[screen.at] == bit(screen.height)


def _screen_for(scene: Scene, at: int, height: int) -> Screen:
    """The plainest screen that hides a height in a cell."""
    hiding = [screen for screen in scene.tally.screens(at) if screen.hides(height)]
    return max(hiding, key=lambda screen: (_is_known(scene, screen), screen.evidence, screen.height))


def _behind(scene: Scene, screen: Screen, plural: bool) -> str:
    """What a screen does to a tower, in words that follow the tower's name."""
    be = "are" if plural else "is"
    if _is_known(scene, screen):
        return f"{be} behind the {screen.height}"
    if screen.evidence is Evidence.STUCK:
        return f"must be behind the {screen.height}"
    if screen.evidence is Evidence.CROWD:
        return f"cannot top all of {scene.named(*range(screen.at + 1))}"
    if screen.height == 1:
        return f"cannot top {scene.named(screen.at)}"
    return f"{be} behind {scene.named(screen.at)} ({bound(scene, [screen.at], least=True)})"


def _hidden_cells(scene: Scene, ats: Sequence[int]) -> Iterator[str]:
    by_screen: dict[Screen, list[int]] = {}
    for at in ats:
        high = scene.tally.high(at)
        shared = (screen for screen in by_screen if screen.hides(high))
        by_screen.setdefault(next(shared, None) or _screen_for(scene, at, high), []).append(at)
    for screen, some in by_screen.items():
        if all(scene.symbols[at] for at in some):
            subject = the_towers(*(scene.symbols[at] for at in some))
        else:
            subject = f"{scene.named(*some)} ({bound(scene, some, least=False)})"
        yield f"{subject} {_behind(scene, screen, len(some) > 1)}"


def hidden_heights(scene: Scene, heights: Sequence[int], start: int = 0) -> Iterator[str]:
    """Why these heights cannot show in any cell from `start` on."""
    tally, by_screen = scene.tally, dict[Screen, list[int]]()
    for height in sorted(heights, reverse=True):
        at = next(at for at in range(start, scene.n) if tally.heights[at] & bit(height))
        shared = (screen for screen in tally.screens(at) if screen in by_screen and screen.hides(height))
        by_screen.setdefault(next(shared, None) or _screen_for(scene, at, height), []).insert(0, height)
    groups: list[tuple[Screen | None, list[int]]] = [*by_screen.items()]
    vague = [screen for screen in by_screen if screen.evidence is not Evidence.STUCK and not _is_known(scene, screen)]
    if len(vague) > 1:
        groups = [(screen, some) for screen, some in groups if screen not in vague]
        groups.append((None, sorted(height for screen in vague for height in by_screen[screen])))
    for hider, some in groups:
        if any(tally.hopeful[at] & bit(height) for at in range(start) for height in some):
            yield f"{a_tower(*some)} further back would be hidden"
        elif hider:
            yield f"{the_towers(*some)} {_behind(scene, hider, len(some) > 1)}"
        else:
            yield f"{the_towers(*some)} are too low to top the cells in front"


class Ceiling(NamedTuple):
    """All that a clue can hope to see, and why nothing else that a reader might think of."""

    ats: list[int]
    heights: Mask
    reasons: list[str]


def ceiling(scene: Scene, split: int, *, placed_too: bool = True) -> Ceiling:
    """Of the heights plainly behind a placed tower, it names just the tallest: a placed one only if `placed_too`."""
    tally, end = scene.tally, scene.tally.last_place(scene.tallest)
    ats, heights = tally.hopeful_cells(split), tally.hopeful_heights(split)

    def is_plain(at: int, height: int) -> bool:
        """A placed tower behind a taller one needs no word."""
        return scene.board.cells[scene.focus.cells[at]] == height and max(scene.symbols[:at]) > height

    unseen = [at for at in range(min(split, end)) if tally.high(at) and at not in ats]
    reasons = list(_hidden_cells(scene, [at for at in unseen if not is_plain(at, tally.high(at))]))
    if split < end:
        # Nor does a height below a tower that has been counted, or too low to top every cell in front of it.
        lowest = max([*scene.symbols[: split + 1], split - scene.layout.parks])
        later = {height for mask in tally.heights[split:] for height in heights_in(mask & ~heights) if height > lowest}
        plain = [
            height
            for height in sorted(later)
            if max(scene.symbols[: split + homes(tally.heights[split:], bit(height))[0] + 1]) > height
        ]
        named = [
            one
            for one in plain[-1:]
            if not tally.hopeful_heights() & bit(one) and (placed_too or one not in scene.symbols)
        ]
        reasons += hidden_heights(scene, [one for one in sorted(later) if one in named or one not in plain], split)
    elif not scene.symbols[end] and end < scene.n - 1:
        reasons.append(f"the {scene.tallest} is {scene.places(scene.tallest, nearest=False)}")
    return Ceiling(ats, heights, reasons)


def plainest_ceiling(scene: Scene, most: int) -> Ceiling:
    end = scene.tally.last_place(scene.tallest)
    splits = [split for split, total in enumerate(scene.tally.ceilings()[: end + 1]) if total <= most]
    return min(
        (ceiling(scene, split) for split in splits),
        key=lambda found: sum(map(reading_cost, found.reasons)) + 2 * len(found.ats),
    )


def _too_few(scene: Scene) -> str:
    ats, heights, reasons = plainest_ceiling(scene, scene.near - 1)
    seen, full = towers(scene, ats, heights), all(scene.symbols[: scene.tally.last_place(scene.tallest) + 1])
    if scene.layout.rules.sums:
        terms = [*(scene.tally.hopeful[at].bit_length() for at in ats), *heights_in(heights)]
        if full:
            return f"would see only {added(terms)}"
        named = f" ({seen})" * any(not scene.symbols[at] for at in ats)
        return f"could see at most {added(terms)}{named}{scene.since(reasons)}"
    if full:
        return f"would see only {seen}"
    if all(scene.symbols[at] for at in ats):
        return f"could see only {seen}{scene.since(reasons)}"
    count = spelled(len(ats) + heights.bit_count(), "tower")
    return f"could see at most {count}" + f" ({seen}){scene.since(reasons)}" * (scene.brevity < 3)


def added(terms: Sequence[int]) -> str:
    return "+".join(map(str, terms)) + f" = {sum(terms)}" * (len(terms) > 1)


def _is_exact(scene: Scene, screen: Screen) -> bool:
    """Whether the screen's own tower is sure to show, and not just it or a taller one in front of it."""
    if screen.evidence is Evidence.CROWD:
        return False
    return scene.tally.first_above(screen.height) >= screen.at


def _plainest_screens(scene: Scene, least: int) -> list[Screen]:
    """Screens, each in front of the next and the last in front of the tallest tower, that show this much."""
    tally, worth = scene.tally, scene.layout.worth

    @cache
    def best(at: int, below: int, wanted: int) -> tuple[int, tuple[Screen, ...]] | None:
        options = [(0, tuple[Screen, ...]())] if wanted <= 0 else []
        for screen in tally.screens(at):
            if screen.evidence is not Evidence.STUCK or screen.height < below:
                rest = best(tally.earliest(screen), screen.height, max(wanted - worth[screen.height], 0))
                if rest is not None:
                    vague = 0 if _is_exact(scene, screen) else 6 - screen.evidence
                    # A tower in plain sight is counted even where it is one more than the argument needs.
                    cost = -1 if not vague and (_is_known(scene, screen) or not screen.at) else 1 + vague
                    options.append((rest[0] + cost, (*rest[1], screen)))
        return min(options, default=None)

    found = best(tally.first_place(scene.tallest), scene.tallest, least - worth[scene.tallest])
    assert found is not None
    return list(found[1])


def _sure_tower(scene: Scene, screen: Screen) -> str:
    height, evidence, at = screen
    exact = _is_exact(scene, screen)
    if evidence is Evidence.CROWD:
        ats = [one for one in range(at + 1) if scene.tally.high(one) >= height]
        return f"{a_tower(height)} or taller in {scene.named(*ats, last='or')}"
    if evidence is Evidence.STUCK or scene.symbols[at]:
        return f"the {height}" + " (or a taller one in front of it)" * (not exact)
    name = f"the one in {scene.named(at)}" if at else "the first"
    return f"{name} ({bound(scene, [at], least=True)}{'' if exact else ', or a taller one in front of it'})"


def unhidden(scene: Scene, heights: Sequence[int]) -> list[str]:
    """Why heights that have no cell yet are sure to show."""
    if list(heights) == [scene.tallest - 1]:
        return [f"the {heights[0]} must come before the {scene.tallest}"]
    return [f"nothing taller can come before the {listed(heights, 'or')}"] if heights else []


def _too_many(scene: Scene) -> str:
    screens, tallest, sums = _plainest_screens(scene, scene.near + 1), scene.tallest, scene.layout.rules.sums
    names = [_sure_tower(scene, screen) for screen in screens]
    known = [_is_known(scene, screen) and _is_exact(scene, screen) for screen in screens]
    unplaced = [screen for screen in screens if screen.evidence is Evidence.STUCK and not _is_known(scene, screen)]
    if screens and not known[0] and not sums:
        names[0], unplaced = "the first", [screen for screen in unplaced if screen != screens[0]]
    reasons = [
        *unhidden(scene, [screen.height for screen in unplaced if _is_exact(scene, screen)]),
        *(
            f"the {one.height} is {scene.places(one.height, nearest=False)}"
            for one in unplaced
            if not _is_exact(scene, one)
        ),
    ]
    crowds = [
        screen
        for screen, name in zip(screens, names, strict=True)
        if screen.evidence is Evidence.CROWD and name != "the first"
    ]
    reasons += [f"{scene.named(*range(crowd.at + 1))} cannot all be lower than {crowd.height}" for crowd in crowds]
    named = f": {listed([*names, f'the {tallest}'])}{scene.since(reasons)}"
    least = "" if all(scene.symbols[: scene.tally.last_place(tallest) + 1]) else "at least "
    if not sums:
        return f"would see {least}{spelled(len(screens) + 1, 'tower')}" + named * (scene.brevity < 3)
    total = added([*(screen.height for screen in screens), tallest])
    return f"would see {least}{total}" + named * (not all(known) and scene.brevity < 3)


def summed(way: Mask) -> str:
    return "+".join(map(str, heights_in(way)))


def sum_ways(scene: Scene) -> tuple[str, list[Mask]]:
    """What a sum can be made of, in words that follow the clue's name; and those of the ways that fit the cells."""
    tally, sure = scene.tally, scene.tally.sure_heights
    wanted = scene.near - tally.worth(sure)
    ways = [way | sure for way in subsets_worth(scene.layout.all_heights & ~sure, wanted)]
    unplaced = [height for height in heights_in(sure)[:-1] if bit(height) not in scene.masks]
    text = f"sees {the_towers(*heights_in(sure))}{scene.since(unhidden(scene, unplaced))}"
    if len(ways) > FEW_WAYS + 1 or scene.brevity > 1:  # too many to name those that need a hidden height
        hidden = heights_in(union(ways) & ~tally.hopeful_heights())
        ways = list(tally.ways(scene.near))
        text += f", and cannot see the {listed(hidden, 'or')}" * bool(hidden)
    if not wanted and all(tally.spans(sure).values()):
        return f"{text}, and that makes its sum", ways
    if not ways:
        return f"{text}, and no other heights add the missing {wanted}", []
    text += f"{'. It is' if ',' in text else ', so it is'} {listed(map(summed, ways), 'or')}"
    fitting = [way for way in ways if all(tally.spans(way).values())]
    misfits = {_misfit(scene, way): None for way in ways if way not in fitting}
    return f"{text}. But {clauses(misfits)}" if misfits else text, fitting


def _misfit(scene: Scene, way: Mask) -> str:
    tally, rising = scene.tally, heights_in(way)
    if lost := heights_in(way & tally.lost_heights()):
        return next(hidden_heights(scene, lost[-1:]))
    starts = {height: span.start for height, span in tally.spans(way).items()}
    below, height = next(pair for pair in pairwise((0, *rising)) if starts[pair[1]] > tally.room_under(pair[0]))
    room = tally.room_under(below)
    if not below:
        return f"the first tower cannot be {height}"
    if starts[height] == scene.n:
        return f"the {height} has no cell in which to show after the {below}"
    return f"in {summed(way)}, a tower by {scene.named(room)} would show between the {below} and the {height}"


def missed(scene: Scene) -> str:
    """How the near clue fails, in words that follow its name."""
    miss = scene.tally.miss(scene.near)
    assert miss is not None
    if miss is Miss.NO_WAY:
        return sum_ways(scene)[0]
    return _too_many(scene) if miss is Miss.TOO_MANY else _too_few(scene)


def miss_caption(scene: Scene, supposition: str = "") -> str:
    captions = {Miss.TOO_MANY: "too much shows", Miss.TOO_FEW: "too little can show", Miss.NO_WAY: "no sum fits"}
    miss = scene.tally.miss(scene.near)
    verdict = captions[miss] if miss else f"from {scene.clue}"
    return capitalised(f"{supposition}, {verdict}" if supposition else verdict)
