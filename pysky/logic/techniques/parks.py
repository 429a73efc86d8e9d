"""What the smallest and the largest clue show where parks may stand among the towers. On a 5×5 with one park:

Parks in front    Under a 1, the line starts with the 4, or with the park and then the 4.
Climb past parks  Under a 4, the towers go 1·2·3·4. Only the park can push one back, so the 1 is first or second.
"""

from pysky.logic.board import Masks
from pysky.logic.reasons import Reason, sight
from pysky.logic.scene import Scene, Thought
from pysky.logic.tactic import Conclusions, Parts, Tactic, by_symbol, removing
from pysky.logic.tally import tally_of
from pysky.masks import PARK, bit, every_height


class ParksInFront(Tactic):
    says_what_is_left = says_where_heights_go = True

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        if near != self.layout.smallest_clue:
            return []
        tally, tallest = tally_of(self.layout, masks), self.layout.tallest
        first, last = tally.first_place(tallest), tally.room_under(0)
        unwanted = [0] * len(masks)
        for at in range(len(masks)):
            if at <= first:
                unwanted[at] |= every_height(tallest - 1)
            if at > last:
                unwanted[at] |= bit(tallest)
        return removing(masks, enumerate(unwanted))

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        thoughts = [scene.from_clue(sight.SeesOnlyTallest())]
        ahead = range(scene.tally.first_place(scene.tallest))
        if scene.tallest not in scene.symbols and (barred := [at for at in ahead if scene.symbols[at] != PARK]):
            thoughts.append(scene.from_clue(sight.TallestNotIn(barred)))
        if any(fact.symbol == scene.tallest for fact in scene.facts):
            thoughts.append(scene.from_clue(sight.FirstTowerBy(scene.tally.room_under(0))))
        return thoughts


class ClimbPastParks(Tactic):
    """It finds the towers that are too far back. Those that are too near are left to "Too tall, too near"."""

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        if near != self.layout.largest_clue:
            return []
        parks = self.layout.parks
        return removing(masks, [(at, every_height(at - parks)) for at in range(parks + 1, len(masks))])

    def parts(self, near: int, far: int, masks: Masks, case: None, targets: Conclusions) -> Parts:
        return [(case, part) for part in by_symbol(targets)]

    def in_full(self, scene: Scene, case: None, targets: Conclusions) -> Conclusions:
        every = self.conclusions(scene.near, scene.far, scene.masks, case)
        return removing(scene.masks, [(at, lost & targets[0][1]) for at, lost in every])

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        height = scene.targets[0][1]
        nearest = min(at for at, _ in scene.targets)
        reason: Reason = sight.OnlyLowerInFront(height, height - 1 + self.layout.parks)
        if taller := [at for at in range(1, nearest) if scene.symbols[at] > height]:
            reason = sight.ComesBetween(height, None, sight.Tower(scene.symbols[taller[0]]), taller[0] - 1)
        return [scene.from_clue(sight.SeesAll()), scene.from_clue(reason)]
