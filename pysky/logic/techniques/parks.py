"""What the smallest and the largest clue show where parks may stand among the towers."""

from collections.abc import Iterable

from pysky.logic.board import Masks
from pysky.logic.phrases import spelled
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, Tactic, removing
from pysky.logic.tally import tally_of
from pysky.logic.techniques.clues import sees_only_the_tallest, sees_them_all
from pysky.masks import bit

_LOWER_TOWERS, _TALLEST = (0,), (1,)


class ParksInFront(Tactic):
    """A case is whether it rules out the lower towers near the clue, or the tallest far from it."""

    def holds(self) -> bool:
        return self.layout.parks > 0

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return (_LOWER_TOWERS, _TALLEST) if near == self.layout.worth[-1] else ()

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        tally, tallest = tally_of(self.layout, masks), self.layout.tallest
        if case == _TALLEST:
            return removing(masks, [(at, bit(tallest)) for at in range(tally.room_under(0) + 1, len(masks))])
        return removing(masks, [(at, bit(tallest) - 1) for at in range(len(masks))[: tally.first_place(tallest) + 1]])

    def words(self, scene: Scene, case: Case) -> Words:
        tally, parks = scene.tally, self.layout.parks
        why = f"{sees_only_the_tallest(scene)} Only {'a park' if parks == 1 else 'parks'} can stand in front of it"
        if case == _LOWER_TOWERS:
            first = tally.first_place(scene.tallest)
            why += f", and it is no nearer than {scene.named(first)}." if max(scene.targets)[0] else "."
        elif (room := tally.room_under(0)) < parks:
            why += f", and {scene.named(room)} is built on."
        else:
            why += f", and {scene.unit} has only {spelled(parks)}."
        skyline = scene.skyline("Only the tallest may show", heights=bit(scene.tallest), only=True)
        return scene.from_clue(why, range(parks + 1), skyline)


class ClimbPastParks(Tactic):
    """A tower that is too near for this is left to "Too tall, too near"."""

    def holds(self) -> bool:
        return self.layout.parks > 0

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        if near != self.layout.largest_clue:
            return []
        parks = self.layout.parks
        return removing(masks, [(at, bit(at - parks + 1) - 1) for at in range(parks + 1, len(masks))])

    def words(self, scene: Scene, case: Case) -> Words:
        at, height = min(scene.targets, key=lambda target: (target[0], -target[1]))
        parks = self.layout.parks
        lower = f"{spelled(height - 1, 'lower tower')} and " if height > 1 else ""
        why = f"{sees_them_all(scene)} Only {lower}{spelled(parks, 'park')} can stand in front of the {height}"
        why += ", and likewise for the other heights." if any(one != height for _, one in scene.targets) else "."
        skyline = scene.skyline("Every tower shows", heights=self.layout.all_heights)
        return scene.from_clue(why, range(at + 1), skyline)
