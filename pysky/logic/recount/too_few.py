"""The most that a clue can see, and why the rest is hidden."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pysky.logic.board import homes
from pysky.logic.phrases import any_of, reading_cost, spelled, the_towers
from pysky.logic.recount.naming import added, bound, is_known, towers
from pysky.logic.scene import Scene
from pysky.logic.tally import Evidence, Screen
from pysky.masks import Mask, bit, every_height, heights_in, union


def _screen_for(scene: Scene, at: int, height: int) -> Screen:
    """The plainest screen that hides a height in a cell."""
    hiding = [screen for screen in scene.tally.screens(at) if screen.hides(height)]
    return max(hiding, key=lambda screen: (is_known(scene, screen), screen.evidence, screen.height))


def _behind(scene: Scene, screen: Screen, plural: bool) -> str:
    """What a screen does to a tower, in words that follow the tower's name."""
    be = "are" if plural else "is"
    if is_known(scene, screen):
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
    vague = [screen for screen in by_screen if screen.evidence is not Evidence.STUCK and not is_known(scene, screen)]
    if len(vague) > 1:
        groups = [(screen, some) for screen, some in groups if screen not in vague]
        groups.append((None, sorted(height for screen in vague for height in by_screen[screen])))
    for hider, some in groups:
        if any(tally.hopeful[at] & bit(height) for at in range(start) for height in some):
            yield _hides_later(scene, hider, [height for height in some if height not in scene.symbols], start)
        elif hider:
            yield f"{the_towers(*some)} {_behind(scene, hider, len(some) > 1)}"
        else:
            yield f"{the_towers(*some)} are too low to top the cells in front"


def _hides_later(scene: Scene, screen: Screen | None, heights: list[int], start: int) -> str:
    """For heights that could still show nearer the clue than `start`."""
    ats = [at for at in range(start, scene.n) if scene.tally.heights[at] & sum(map(bit, heights))] or [start]
    place = f"in {scene.named(*ats, last='or')}" if len(ats) < 3 else f"in {scene.named(ats[0])} or beyond"
    if not screen or screen.evidence is Evidence.CROWD:
        hider = "a cell in front"
    elif is_known(scene, screen) or screen.evidence is Evidence.STUCK:
        hider = f"the {screen.height}"
    else:
        hider = f"{scene.named(screen.at)} ({bound(scene, [screen.at], least=True)})"
    return f"any {any_of(heights)} {place} would be hidden by {hider}"


def why_hidden(scene: Scene, at: int, height: int) -> str:
    """Why a height cannot show in a cell, in words that follow its name."""
    return _behind(scene, _screen_for(scene, at, height), plural=False)


class Ceiling(NamedTuple):
    """All that a clue can hope to see, and why nothing else that a reader might think of."""

    ats: list[int]
    heights: Mask
    reasons: list[str]


def _worth_a_reason(scene: Scene, split: int, *, placed_too: bool) -> list[int]:
    """The heights hidden from `split` on that a reader might miss.

    Those below a tower that has been counted, or too low to top every cell in front, need no word. Of those behind a
    placed tower just the tallest gets one, and if it is placed itself, only with `placed_too`.
    """
    tally, obvious = scene.tally, max([*scene.symbols[: split + 1], split - scene.layout.parks])
    hidden = heights_in(union(tally.heights[split:]) & ~tally.hopeful_heights(split) & ~every_height(max(obvious, 0)))
    nearest = {height: split + homes(tally.heights[split:], bit(height))[0] for height in hidden}
    plain = [height for height, at in nearest.items() if max(scene.symbols[: at + 1]) > height]
    if plain and not tally.hopeful_heights() & bit(plain[-1]) and (placed_too or plain[-1] not in scene.symbols):
        plain.pop()
    return [height for height in hidden if height not in plain]


def ceiling(scene: Scene, split: int, *, placed_too: bool = True) -> Ceiling:
    tally, end = scene.tally, scene.tally.last_place(scene.tallest)
    ats, heights = tally.hopeful_cells(split), tally.hopeful_heights(split)

    def is_plain(at: int, height: int) -> bool:
        """A placed tower behind a taller one needs no word, nor does a 1."""
        is_placed = scene.board.cells[scene.focus.cells[at]] == height
        return is_placed and (height == 1 or max(scene.symbols[:at]) > height)

    unseen = [at for at in range(min(split, end)) if tally.high(at) and at not in ats]
    reasons = list(_hidden_cells(scene, [at for at in unseen if not is_plain(at, tally.high(at))]))
    if split < end:
        # A 1 that the argument has just put out of sight is its point, however plain that is.
        ones = [at for at in range(split, end) if scene.symbols[at] == 1 and not tally.hopeful[at]]
        supposed = [at for at in ones if not scene.board.cells[scene.focus.cells[at]]]
        hidden = _worth_a_reason(scene, split, placed_too=placed_too)
        reasons += [f"a 1 cannot show in {scene.named(at)}" for at in supposed if 1 not in hidden]
        reasons += hidden_heights(scene, hidden, split)
    elif not scene.symbols[end] and end < scene.n - 1:
        reasons.append(f"the {scene.tallest} is {scene.places(scene.tallest, nearest=False)}")
    return Ceiling(ats, heights, reasons)


def _plainest_ceiling(scene: Scene, most: int) -> Ceiling:
    end = scene.tally.last_place(scene.tallest)
    splits = [split for split, total in enumerate(scene.tally.ceilings()[: end + 1]) if total <= most]
    return min(
        (ceiling(scene, split) for split in splits),
        key=lambda found: sum(map(reading_cost, found.reasons)) + 2 * len(found.ats),
    )


def too_few(scene: Scene) -> str:
    ats, heights, reasons = _plainest_ceiling(scene, scene.near - 1)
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
