"""The sentences for what a clue shows at a glance."""

from pysky.logic.reasons import sight
from pysky.logic.wording.slots import Slots, all_heights, any_height, number, sentence, totalled
from pysky.messages import Height, Message, say, say_count


@sentence.register
def _sees_only_tallest(reason: sight.SeesOnlyTallest, slots: Slots) -> Message:
    if slots.layout.parks:
        # Translators: In every hint, a clue "sees" a tower, and that tower "shows". "In front", "before" and "nearer"
        # mean closer to the clue. A clue or a height is drawn as a digit on a chip, and a cell as a letter.
        return say(
            "The clue {clue} sees only the {tallest}, so only parks stand before it.",
            clue=slots.clue,
            tallest=slots.tallest,
        )
    return say("The clue {clue} sees only one tower, so the tallest comes first.", clue=slots.clue)


@sentence.register
def _sees_all(reason: sight.SeesAll, slots: Slots) -> Message:
    return say("The clue {clue} sees every tower, so they rise like stairs.", clue=slots.clue)


@sentence.register
def _sees_first_and_tallest(reason: sight.SeesFirstAndTallest, slots: Slots) -> Message:
    return say("The clue {clue} sees only the first tower and the {tallest}.", clue=slots.clue, tallest=slots.tallest)


@sentence.register
def _needs_in_front(reason: sight.NeedsInFront, slots: Slots) -> Message:
    return say_count(
        "The clue {clue} needs a tower in front of the {tallest}.",
        "The clue {clue} needs {number} towers in front of the {tallest}.",
        reason.towers,
        clue=slots.clue,
        number=number(reason.towers),
        tallest=slots.tallest,
    )


@sentence.register
def _needs_behind(reason: sight.NeedsBehind, slots: Slots) -> Message:
    return say_count(
        "The clue {clue} opposite needs one on its own side.",
        "The clue {clue} opposite needs {number} on its own side.",
        reason.towers,
        clue=slots.clue,
        number=number(reason.towers),
    )


@sentence.register
def _room_for_both(reason: sight.RoomForBoth, slots: Slots) -> Message:
    return say(
        "Only {cell} leaves room for both, so it is {tallest}.", cell=slots.cell(reason.at), tallest=slots.tallest
    )


@sentence.register
def _show_behind(reason: sight.ShowBehind, slots: Slots) -> Message:
    return say(
        "If {cell} is {height}, only the {taller} can show behind it.",
        cell=slots.cell(reason.at),
        height=Height(reason.height),
        taller=all_heights(reason.taller),
    )


@sentence.register
def _too_near(reason: sight.TooNear, slots: Slots) -> Message:
    heights, cells, seen = any_height(reason.heights), slots.any_cell(reason.places), reason.at_best
    if len(seen) == 1:
        return say(
            "With the {heights} in {cells}, the clue {clue} would see nothing else.",
            heights=heights,
            cells=cells,
            clue=slots.clue,
        )
    if slots.adds_up:
        return say(
            "With the {heights} in {cells}, the clue {clue} could reach only {sum}.",
            heights=heights,
            cells=cells,
            clue=slots.clue,
            sum=totalled(_still_in_sight(reason, slots)),
        )
    if reason.places == [0] and len(reason.heights) == 1:
        return say(
            "With the {heights} in {cells}, the clue {clue} could see only {towers}.",
            heights=heights,
            cells=cells,
            clue=slots.clue,
            towers=all_heights(_still_in_sight(reason, slots)),
        )
    return say(
        "With the {heights} in {cells}, the clue {clue} could see only {number} towers.",
        heights=heights,
        cells=cells,
        clue=slots.clue,
        number=number(len(seen)),
    )


def _still_in_sight(reason: sight.TooNear, slots: Slots) -> list[int]:
    """The heights to name: of those above the pictured ones, none that already stands behind a taller tower."""
    symbols = slots.scene.symbols
    hidden = {height for at, height in enumerate(symbols) if max(reason.heights) < height < max(symbols[: at + 1])}
    return [height for height in reason.at_best if height not in hidden]


@sentence.register
def _also_too_near(reason: sight.AlsoTooNear, slots: Slots) -> Message:
    cells = slots.all_cells(reason.places)
    if len(reason.clues) > 1:
        return say("Likewise, {cells} are too near their clues.", cells=cells)
    return say_count(
        "Likewise, {cells} is too near another clue, the {clue}.",
        "Likewise, {cells} are too near another clue, the {clue}.",
        len(reason.places),
        cells=cells,
        clue=slots.clue_at(reason.clues[0]),
    )


@sentence.register
def _second_makes_three(reason: sight.SecondMakesThree, slots: Slots) -> Message:
    return say(
        "With the {height} in {cell}, the clue {clue} would see {first}, {height} and {tallest}.",
        height=Height(slots.scene.tallest - 1),
        cell=slots.cell(1),
        clue=slots.clue,
        first=slots.cell(0),
        tallest=slots.tallest,
    )


@sentence.register
def _also_second(reason: sight.AlsoSecond, slots: Slots) -> Message:
    return say_count(
        "Likewise, {cells} is second from a clue of {clue}.",
        "Likewise, {cells} are each second from a clue of {clue}.",
        len(reason.places),
        cells=slots.all_cells(reason.places),
        clue=slots.clue_at(reason.clues[0]),
    )


@sentence.register
def _nothing_hides(reason: sight.NothingHides, slots: Slots) -> Message:
    return say(
        "With the {tallest} at the far end, nothing can hide the {height}.",
        tallest=slots.tallest,
        height=Height(slots.scene.tallest - 1),
    )


@sentence.register
def _first_or_behind(reason: sight.FirstOrBehind, slots: Slots) -> Message:
    return say(
        "The {height} would show too, unless it is the first tower or behind the {tallest}.",
        height=Height(reason.height),
        tallest=slots.tallest,
    )


@sentence.register
def _first_tower_by(reason: sight.FirstTowerBy, slots: Slots) -> Message:
    cell, parks = slots.cell(reason.at), slots.layout.parks
    if reason.at == 0:
        return say("{cell} is not a park, so it is the first tower.", cell=cell)
    if reason.at < parks or slots.scene.symbols[reason.at] > 0:
        return say("{cell} is not a park, so the first tower is no further back than that.", cell=cell)
    return say_count(
        "With one park, the first tower is no further back than {cell}.",
        "With {number} parks, the first tower is no further back than {cell}.",
        parks,
        number=number(parks),
        cell=cell,
    )


@sentence.register
def _only_lower_in_front(reason: sight.OnlyLowerInFront, slots: Slots) -> Message:
    height, cells = Height(reason.height), number(reason.cells)
    if reason.height == 1:
        return say_count(
            "Only the park can come before the {height}.",
            "Only the {number} parks can come before the {height}.",
            reason.cells,
            height=height,
            number=cells,
        )
    return say(
        "Only parks and lower towers come before the {height}, and they fill {number} cells at most.",
        height=height,
        number=cells,
    )


@sentence.register
def _tallest_not_in(reason: sight.TallestNotIn, slots: Slots) -> Message:
    return say("The {tallest} cannot be in {cells}.", tallest=slots.tallest, cells=slots.any_cell(reason.places))
