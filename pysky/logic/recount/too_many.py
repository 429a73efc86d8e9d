"""The towers that a clue is sure to see, and why nothing hides them."""

from collections.abc import Sequence
from functools import cache

from pysky.logic.phrases import a_tower, spelled
from pysky.logic.recount.naming import added, bound, is_known
from pysky.logic.scene import Scene
from pysky.logic.tally import Evidence, Screen
from pysky.masks import bit
from pysky.names import listed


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
                    cost = -1 if not vague and (is_known(scene, screen) or not screen.at) else 1 + vague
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
    if exact and scene.masks[at] == bit(height):
        return f"the {height} (forced in {scene.named(at)})"
    name = f"the one in {scene.named(at)}" if at else "the first"
    return f"{name} ({bound(scene, [at], least=True)}{'' if exact else ', or a taller one in front of it'})"


def unhidden(scene: Scene, heights: Sequence[int]) -> list[str]:
    """Why heights that have no cell yet are sure to show."""
    if list(heights) == [scene.tallest - 1]:
        return [f"the {heights[0]} must come before the {scene.tallest}"]
    return [f"nothing taller can come before the {listed(heights, 'or')}"] if heights else []


def too_many(scene: Scene) -> str:
    screens, tallest, sums = _plainest_screens(scene, scene.near + 1), scene.tallest, scene.layout.rules.sums
    names = [_sure_tower(scene, screen) for screen in screens]
    known = [is_known(scene, screen) and _is_exact(scene, screen) for screen in screens]
    unplaced = [screen for screen in screens if screen.evidence is Evidence.STUCK and not is_known(scene, screen)]
    if screens and not known[0] and not sums:
        names[0], unplaced = "the first", [screen for screen in unplaced if screen != screens[0]]
    reasons = unhidden(scene, [one.height for one in unplaced if _is_exact(scene, one)])
    vague = [one.height for one in unplaced if not _is_exact(scene, one)]
    reasons += [f"the {height} is {scene.places(height, nearest=False)}" for height in vague]
    for screen, name in zip(screens, names, strict=True):
        if screen.evidence is Evidence.CROWD and name != "the first":
            reasons.append(f"{scene.named(*range(screen.at + 1))} cannot all be lower than {screen.height}")
    named = f": {listed([*names, f'the {tallest}'])}{scene.since(reasons)}"
    least = "" if all(scene.symbols[: scene.tally.last_place(tallest) + 1]) else "at least "
    if not sums:
        return f"would see {least}{spelled(len(screens) + 1, 'tower')}" + named * (scene.brevity < 3)
    total = added([*(screen.height for screen in screens), tallest])
    return f"would see {least}{total}" + named * (not all(known) and scene.brevity < 3)
