"""The sentences for counting the towers that a clue sees."""

from pysky.logic.reasons import sight
from pysky.logic.wording.slots import Slots, all_heights, any_height, number, sentence, totalled
from pysky.masks import bit
from pysky.messages import Height, Message, say, say_count


@sentence.register
def _tallest_by(reason: sight.TallestBy, slots: Slots) -> Message:
    return say(
        "The {tallest} is no further back than {cell}, and hides all behind it.",
        tallest=slots.tallest,
        cell=slots.cell(reason.at),
    )


@sentence.register
def _unhidden(reason: sight.Unhidden, slots: Slots) -> Message:
    if len(reason.towers) == 1 and reason.towers[0] == sight.Tower(slots.scene.tallest - 1):
        return say(
            "The {height} must come before the {tallest}, so it shows.",
            height=slots.towers(reason.towers),
            tallest=slots.tallest,
        )
    if all(tower.at is None for tower in reason.towers):
        return say_count(
            "Nothing taller can come before the {heights}, so it shows.",
            "Nothing taller can come before the {heights}, so they show.",
            len(reason.towers),
            heights=slots.towers(reason.towers),
        )
    return say_count(
        "Nothing taller can come before {towers}, so it shows.",
        "Nothing taller can come before {towers}, so they show.",
        len(reason.towers),
        towers=slots.towers(reason.towers),
    )


@sentence.register
def _some_tower_shows(reason: sight.SomeTowerShows, slots: Slots) -> Message:
    return say(
        "The tallest of {cells} is {height} or more, and it shows.",
        height=Height(reason.height),
        cells=slots.all_cells(reason.places),
    )


@sentence.register
def _hidden_cells(reason: sight.HiddenCells, slots: Slots) -> Message:
    count, cells, blocker = len(reason.places), slots.all_cells(reason.places), reason.blocker
    if blocker is None:
        if count == 1:
            return say("{cell} cannot show: some tower in front would have to be taller.", cell=cells)
        return say("Taller towers in front hide {cells}.", cells=cells)
    if blocker.at is None and blocker.height not in slots.scene.symbols:
        return say(
            "By the marks, the {height} must come before {cells}, and is taller.",
            height=Height(blocker.height),
            cells=cells,
        )
    if blocker.at is None:
        return say_count(
            "{cells} is lower than the {height}, which hides it.",
            "{cells} are lower than the {height}, which hides them.",
            count,
            cells=cells,
            height=Height(blocker.height),
        )
    return say(
        "{blocker} is at least {height}, so it hides {cells}.",
        blocker=slots.cell(blocker.at),
        height=Height(blocker.height),
        cells=cells,
    )


@sentence.register
def _hidden_heights(reason: sight.HiddenHeights, slots: Slots) -> Message:
    count, heights, blocker = len(reason.heights), all_heights(reason.heights), reason.blocker
    if reason.start is not None:
        cell, heights = slots.cell(reason.start), any_height(reason.heights)
        if blocker is None:
            return say(
                "From {cell} on, the {heights} cannot show: some tower in front would have to be taller.",
                cell=cell,
                heights=heights,
            )
        if not any(mask & bit(one) for mask in slots.scene.masks[reason.start + 1 :] for one in reason.heights):
            return say(
                "In {cell}, the {heights} would hide behind {blocker}.",
                cell=cell,
                heights=heights,
                blocker=slots.tower(blocker),
            )
        return say(
            "In {cell} or further back, the {heights} would hide behind {blocker}.",
            cell=cell,
            heights=heights,
            blocker=slots.tower(blocker),
        )
    if blocker is None:
        return say_count(
            "The {heights} cannot show: some tower in front would have to be taller.",
            "The {heights} cannot show: some tower in front would have to be taller.",
            count,
            heights=heights,
        )
    if blocker.at is not None:
        return say(
            "{blocker} is at least {height}, so it hides the {heights}.",
            blocker=slots.cell(blocker.at),
            height=Height(blocker.height),
            heights=heights,
        )
    if not {blocker.height, *reason.heights} <= set(slots.scene.symbols):
        return say_count(
            "By the marks, the {height} must come before the {heights} and hide it.",
            "By the marks, the {height} must come before the {heights} and hide them.",
            count,
            height=Height(blocker.height),
            heights=heights,
        )
    return say_count(
        "The {heights} is hidden behind the {height}.",
        "The {heights} are hidden behind the {height}.",
        count,
        heights=heights,
        height=Height(blocker.height),
    )


@sentence.register
def _sees_too_much(reason: sight.SeesTooMuch, slots: Slots) -> Message:
    clue, towers = slots.clue, slots.towers(reason.towers)
    if not slots.adds_up and slots.scene.tally.fewest() > len(reason.towers):
        return say("The clue {clue} would see too many towers, including {towers}.", clue=clue, towers=towers)
    if not slots.adds_up:
        return say("The clue {clue} would see too many towers: {towers}.", clue=clue, towers=towers)
    total = totalled([tower.height for tower in reason.towers])
    if all(tower == sight.Tower(tower.height) for tower in reason.towers):
        return say("The clue {clue} would see {sum}, which is too much already.", clue=clue, sum=total)
    return say("The clue {clue} would see {towers}. That is at least {sum}.", clue=clue, towers=towers, sum=total)


@sentence.register
def _sees_too_little(reason: sight.SeesTooLittle, slots: Slots) -> Message:
    clue, towers, count = slots.clue, slots.towers(reason.towers), len(reason.towers)
    if not slots.adds_up:
        return say_count(
            "The clue {clue} could see only one tower: {towers}.",
            "The clue {clue} could see only {number} towers: {towers}.",
            count,
            clue=clue,
            number=number(count),
            towers=towers,
        )
    total = totalled([tower.height for tower in reason.towers])
    if all(tower.at is None for tower in reason.towers):
        return say("The clue {clue} could reach only {sum}.", clue=clue, sum=total)
    return say("The clue {clue} could see only {towers}. That is at most {sum}.", clue=clue, towers=towers, sum=total)


@sentence.register
def _shows_from_an_end(reason: sight.ShowsFromAnEnd, slots: Slots) -> Message:
    return say(
        "Only the {tallest} can hide the {height}, so one of the two clues sees it.",
        tallest=slots.tallest,
        height=Height(slots.scene.tallest - 1),
    )


@sentence.register
def _too_many_with_second(reason: sight.TooManyWithSecond, slots: Slots) -> Message:
    # Translators: "It" is the second tallest tower. This is said once for the clue at each end of a line.
    return say(
        "If the clue {clue} at this end saw it, that would make too many: {towers}.",
        clue=slots.clue,
        towers=slots.towers(reason.towers),
    )


@sentence.register
def _one_is_lost(reason: sight.OneIsLost, slots: Slots) -> Message:
    return say(
        "But {cell} is {heights}, and it is hidden behind the {tallest}.",
        cell=slots.cell(reason.at),
        heights=any_height(reason.heights),
        tallest=slots.tallest,
    )
