"""The sets of heights that make a sum, and why some of them will not do."""

from itertools import pairwise

from pysky.logic.board import homes
from pysky.logic.phrases import clauses, the_towers
from pysky.logic.recount.too_few import hidden_heights, why_hidden
from pysky.logic.recount.too_many import unhidden
from pysky.logic.scene import Scene
from pysky.logic.tally import FEW_WAYS, subsets_worth
from pysky.masks import Mask, bit, heights_in, union
from pysky.names import listed


def summed(way: Mask) -> str:
    return "+".join(map(str, heights_in(way)))


def sum_ways(scene: Scene) -> tuple[str, list[Mask]]:
    """What a sum can be made of, in words that follow the clue's name; and those of the ways that fit the cells."""
    tally, sure = scene.tally, scene.tally.sure_heights
    wanted = scene.near - tally.worth(sure)
    ways = [way | sure for way in subsets_worth(scene.layout.all_heights & ~sure, wanted)]
    unplaced = [height for height in heights_in(sure)[:-1] if bit(height) not in scene.masks]
    text = f"is sure to see {the_towers(*heights_in(sure))}{scene.since(unhidden(scene, unplaced))}"
    if len(ways) > FEW_WAYS + 1 or scene.brevity > 1:  # too many to name those that need a hidden height
        hidden = heights_in(union(ways) & ~tally.hopeful_heights())
        ways = list(tally.ways(scene.near))
        text += f", and cannot see the {listed(hidden, 'or')}" * bool(hidden)
    if not wanted and all(tally.spans(sure).values()):
        return f"{text}. That makes its sum", ways
    if not ways:
        return f"{text}. No other heights add the missing {wanted}", []
    text += f". It needs {wanted} more, so the sum is" if wanted else ". The sum is"
    text += f" {listed(map(summed, ways), 'or')}"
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
        later = [at for at in homes(scene.masks, bit(height)) if at > starts[below]]
        if not later:
            return f"the {height} has no place behind the {below}"
        place = f"the {height} could come no sooner than {scene.named(later[0])}"
        return f"in {summed(way)} {place}, where it {why_hidden(scene, later[0], height)}"
    return f"in {summed(way)}, a tower by {scene.named(room)} would show between the {below} and the {height}"
