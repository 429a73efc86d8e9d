"""The sentences for the ways to make a sum."""

from pysky.logic.board import lowest
from pysky.logic.reasons import sums
from pysky.logic.wording.slots import Slots, all_heights, all_sums, any_height, any_sum, sentence, totalled
from pysky.masks import heights_in
from pysky.messages import Height, Message, say


@sentence.register
def _ways(reason: sums.Ways, slots: Slots) -> Message:
    clue, sure = slots.clue, all_heights(reason.sure)
    missing = clue.value - sum(reason.sure)
    if missing < 0:
        return say("The clue {clue} would see {sum}, which is too much already.", clue=clue, sum=totalled(reason.sure))
    if not missing:
        return say("The clue {clue} sees the {heights}, and that is its whole sum.", clue=clue, heights=sure)
    if not reason.ways:
        return say(
            "The clue {clue} sees the {heights}. Nothing that could show adds the missing {rest}.",
            clue=clue,
            heights=sure,
            rest=missing,
        )
    return say(
        "The clue {clue} sees the {heights}, so it can only be {sums}.",
        clue=clue,
        heights=sure,
        sums=any_sum(reason.ways),
    )


@sentence.register
def _first_is_lowest(reason: sums.FirstIsLowest, slots: Slots) -> Message:
    return say("The lowest comes first, so the first tower is {heights}.", heights=any_height(reason.heights))


@sentence.register
def _nothing_to_add(reason: sums.NothingToAdd, slots: Slots) -> Message:
    return say("Any tower in front of the {tallest} would add to the sum.", tallest=slots.tallest)


@sentence.register
def _no_way_from(reason: sums.NoWayFrom, slots: Slots) -> Message:
    return say(
        "No way to make the clue {clue} starts with {heights}.", clue=slots.clue, heights=any_height(reason.heights)
    )


@sentence.register
def _way_demands(reason: sums.WayDemands, slots: Slots) -> Message:
    ways, heights = any_sum(reason.ways), all_heights(reason.heights)
    other, cell = Height(reason.other), slots.cell(reason.at)
    # Without parks, whatever keeps a way's lowest height from a cell, the plainest reason is that it comes first.
    comes_first = not slots.layout.parks and all([lowest(way)] == reason.heights for way in reason.ways)
    # Translators: In these, "sums" is a way to make the clue's sum, such as "1+4+6", or several joined by "or".
    match sums.Demand.STARTS if comes_first else reason.demand:
        case sums.Demand.STARTS:
            return say("With {sums}, the first tower is {heights}.", sums=ways, heights=any_height(reason.heights))
        case sums.Demand.HIDES_BEHIND if reason.other in slots.scene.symbols:
            return say(
                "With {sums}, the {heights} must hide behind the {other}.", sums=ways, heights=heights, other=other
            )
        case sums.Demand.HIDES_BEHIND:
            return say(
                "With {sums}, the {heights} must hide behind the {other}, which cannot come before {cell}.",
                sums=ways,
                heights=heights,
                other=other,
                cell=cell,
            )
        case sums.Demand.COMES_AFTER:
            return say(
                "With {sums}, the {height} follows the {other}, so it cannot come before {cell}.",
                sums=ways,
                height=heights,
                other=other,
                cell=cell,
            )
        case sums.Demand.COMES_BEFORE:
            return say(
                "With {sums}, the {height} comes before the {other}, so no further back than {cell}.",
                sums=ways,
                height=heights,
                other=other,
                cell=cell,
            )
        case sums.Demand.COMES_IN_TIME if reason.other:
            return say(
                "With {sums}, nothing taller than {other} precedes the {height}, so it is no further back than {cell}.",
                sums=ways,
                other=other,
                height=heights,
                cell=cell,
            )
        case sums.Demand.COMES_IN_TIME:
            return say(
                "With {sums}, the {height} is no further back than {cell}, or another tower would show.",
                sums=ways,
                height=heights,
                cell=cell,
            )
    return say(
        "With {sums}, the {height} must show, but in {cell} it would be hidden.", sums=ways, height=heights, cell=cell
    )


@sentence.register
def _way_fixes(reason: sums.WayFixes, slots: Slots) -> Message:
    return say(
        "To show {sums} in rising order, the {heights} must be in {cells}.",
        sums=any_sum(reason.ways),
        heights=all_heights(reason.heights),
        cells=slots.all_cells(reason.places),
    )


@sentence.register
def _cannot_start(reason: sums.CannotStart, slots: Slots) -> Message:
    starts = sorted({heights_in(way)[0] for way in reason.ways})
    return say(
        "But the first tower cannot be {heights}, which rules out {sums}.",
        heights=any_height(starts),
        sums=all_sums(reason.ways),
    )


@sentence.register
def _cannot_follow(reason: sums.CannotFollow, slots: Slots) -> Message:
    return say(
        "But the {height} has no place to show behind the {other}, which rules out {sums}.",
        height=Height(reason.height),
        other=Height(reason.below),
        sums=all_sums(reason.ways),
    )


@sentence.register
def _leaves_gap(reason: sums.LeavesGap, slots: Slots) -> Message:
    return say(
        "But with {sums}, a tower taller than {other} would show before the {height}, in {cell} or nearer.",
        other=Height(reason.below),
        sums=any_sum(reason.ways),
        height=Height(reason.height),
        cell=slots.cell(reason.at),
    )
