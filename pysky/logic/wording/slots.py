"""What goes into the slots of a sentence."""

from collections.abc import Callable, Iterable, Sequence
from functools import singledispatch

from pysky.logic.reasons import Reason
from pysky.logic.reasons.sight import Tower
from pysky.logic.scene import Scene
from pysky.masks import PARK, Mask, heights_in
from pysky.messages import Cell, Clue, Height, Listing, Message, Slot, all_of, any_of, say

# A longer run of neighbours is given by its ends.
_LONGEST_LISTED_RUN = 4
# A longer list of towers is cut short where it can be.
MOST_TOWERS = 6

# Translators: These count towers, cells and ways, as in "three towers". Use digits if your language prefers them.
_NUMBERS = (
    *(say("one"), say("two"), say("three"), say("four"), say("five"), say("six")),
    *(say("seven"), say("eight"), say("nine"), say("ten"), say("eleven"), say("twelve")),
)
# Translators: These are always the subject of their sentence.
_UNITS = {
    "row": say("this row"),
    "column": say("this column"),
    "box": say("this box"),
    "diagonal": say("this diagonal"),
}


@singledispatch
def sentence(reason: Reason, slots: "Slots") -> Message:
    """Word a reason. Each kind of reason registers its own function."""
    raise TypeError(f"there is no sentence for {reason}")


def number(count: int) -> Slot:
    return _NUMBERS[count - 1] if 1 <= count <= len(_NUMBERS) else count


def symbol(value: int) -> Slot:
    """A symbol after "is". After "the", a symbol is always a `Height`."""
    return say("a park") if value == PARK else Height(value)


def any_symbol(values: Iterable[int]) -> Slot:
    return _listed(any_of, sorted(values, key=lambda value: (value == PARK, value)), symbol)


def all_heights(values: Sequence[int]) -> Slot:
    return _listed(all_of, values, Height)


def any_height(values: Sequence[int]) -> Slot:
    return _listed(any_of, values, Height)


def totalled(heights: Sequence[int]) -> str:
    """As in "2+5+6 = 13"."""
    return f"{_added(heights)} = {sum(heights)}" if len(heights) > 1 else _added(heights)


def _added(heights: Iterable[int]) -> str:
    return "+".join(map(str, heights))


def all_sums(ways: Iterable[Mask]) -> Slot:
    return all_of(_added(heights_in(way)) for way in ways)


def any_sum(ways: Iterable[Mask]) -> Slot:
    return any_of(_added(heights_in(way)) for way in ways)


def run(first: Slot, last: Slot) -> Slot:
    # Translators: A run of heights or of cells, as in "3 to 8".
    return say("{first} to {last}", first=first, last=last)


def _listed(join: Callable[[Iterable[Slot]], Listing], values: Sequence[int], name: Callable[[int], Slot]) -> Slot:
    if len(values) > _LONGEST_LISTED_RUN and list(values) == list(range(values[0], values[-1] + 1)):
        return run(name(values[0]), name(values[-1]))
    return name(values[0]) if len(values) == 1 else join(map(name, values))


class Slots:
    """Names for the parts of a scene."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.layout = scene, scene.layout
        self.tallest = Height(scene.tallest)
        self.adds_up = scene.layout.rules.sums

    @property
    def clue(self) -> Clue:
        return self.clue_at(self.scene.focus.near)

    @property
    def kind(self) -> str:
        return self.layout.units[self.scene.focus.unit].kind

    @property
    def unit(self) -> Message:
        return _UNITS[self.kind]

    def clue_at(self, index: int) -> Clue:
        return Clue(index, self.scene.board.clues[index])

    def board_cell(self, cell: int) -> Cell:
        return Cell(*divmod(cell, self.scene.n))

    def cell(self, at: int) -> Cell:
        return self.board_cell(self.scene.focus.cells[at])

    def all_cells(self, places: Sequence[int]) -> Slot:
        return _listed(all_of, places, self.cell)

    def any_cell(self, places: Sequence[int]) -> Slot:
        return _listed(any_of, places, self.cell)

    def tower(self, tower: Tower) -> Slot:
        if tower.is_first:
            return say("the first tower")
        if tower.or_taller:
            # Translators: A tower of at least this height, as one item of a list.
            return say("{height} or more", height=Height(tower.height))
        return Height(tower.height) if tower.at is None else self.cell(tower.at)

    def towers(self, towers: Sequence[Tower]) -> Slot:
        """Name some towers, nearest first. In a long list, a closing run of heights is given by its ends."""
        rising = 0
        while rising < len(towers) and towers[-1 - rising] == Tower(self.scene.tallest - rising):
            rising += 1
        if len(towers) <= MOST_TOWERS or rising <= _LONGEST_LISTED_RUN:
            return all_of(map(self.tower, towers))
        return all_of([*map(self.tower, towers[:-rising]), all_heights([tower.height for tower in towers[-rising:]])])
