"""What the smallest and the largest clue show where parks may stand among the towers."""

from pysky.logic.board import Masks
from pysky.logic.phrases import spelled
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, Tactic, removing
from pysky.logic.tally import tally_of
from pysky.logic.techniques.clues import sees_only_the_tallest, sees_them_all
from pysky.masks import PARK, bit


class ParksInFront(Tactic):
    says_what_is_left = True
    needs = ("parks",)

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        if near != self.layout.smallest_clue:
            return []
        tally, tallest = tally_of(self.layout, masks), self.layout.tallest
        first, room = tally.first_place(tallest), tally.room_under(0)
        unwanted = [(bit(tallest) - 1) * (at <= first) | bit(tallest) * (at > room) for at in range(len(masks))]
        return removing(masks, enumerate(unwanted))

    def words(self, scene: Scene, case: Case) -> Words:
        tally, parks, tallest = scene.tally, self.layout.parks, scene.tallest
        why = f"{sees_only_the_tallest(scene)} Only {'a park' if parks == 1 else spelled(parks, 'park')} "
        why += f"can stand in front of the {tallest}"
        first, room = tally.first_place(tallest), tally.room_under(0)
        if first and all(symbol == PARK for symbol in scene.symbols[:first]):
            why += f", and {scene.named(*range(first))} {'is a park' if first == 1 else 'are parks'}"
        elif first:
            why += f", and the {tallest} cannot be in {scene.named(*range(first), last='or')}"
        why += f", and {scene.named(room)} is built on." if room < parks else "."
        skyline = scene.skyline("Only the tallest may show", heights=bit(scene.tallest), only=True)
        return scene.from_clue(why, range(parks + 1), skyline)


class ClimbPastParks(Tactic):
    """A tower that is too near for this is left to "Too tall, too near"."""

    needs = ("parks",)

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
