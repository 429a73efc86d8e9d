"""The sentences for what a clue sees."""

from pysky.logic.reasons import sight
from pysky.logic.wording.slots import (
    Slots,
    all_heights,
    any_height,
    number,
    sentence,
    totalled,
)
from pysky.messages import Height, Message, all_of, say, say_count


@sentence.register
def _sees_only_tallest(reason: sight.SeesOnlyTallest, slots: Slots) -> Message:
    if slots.layout.parks:
        return say(
            "The clue {clue} sees only the {tallest}, so nothing but parks can stand in front of it.",
            clue=slots.clue,
            tallest=slots.tallest,
        )
    return say("The clue {clue} sees only one tower, so the tallest stands first and hides the rest.", clue=slots.clue)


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
        "Behind the {height}, only the {taller} can show.",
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
            sum=totalled(seen),
        )
    if reason.places == [0] and len(reason.heights) == 1:
        return say(
            "With the {heights} in {cells}, the clue {clue} could see only {towers}.",
            heights=heights,
            cells=cells,
            clue=slots.clue,
            towers=all_heights(seen),
        )
    return say(
        "With the {heights} in {cells}, the clue {clue} could see only {number} towers.",
        heights=heights,
        cells=cells,
        clue=slots.clue,
        number=number(len(seen)),
    )


@sentence.register
def _also_too_near(reason: sight.AlsoTooNear, slots: Slots) -> Message:
    cells, clues = slots.all_cells(reason.places), all_of(map(slots.clue_at, reason.clues))
    if len(reason.clues) > 1:
        return say("Likewise, {cells} are too near their clues, {clues}.", cells=cells, clues=clues)
    return say_count(
        "Likewise, {cells} is too near the clue {clue}.",
        "Likewise, {cells} are too near the clue {clue}.",
        len(reason.places),
        cells=cells,
        clue=clues,
    )


@sentence.register
def _second_makes_three(reason: sight.SecondMakesThree, slots: Slots) -> Message:
    return say(
        "With the {height} in {cell}, the clue {clue} would see three towers: {first}, {height} and {tallest}.",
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
        "The {height} would show anywhere between them. It must be the first tower, or behind the {tallest}.",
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
        "There is only one park, so the first tower is no further back than {cell}.",
        "There are only {number} parks, so the first tower is no further back than {cell}.",
        parks,
        number=number(parks),
        cell=cell,
    )


@sentence.register
def _only_lower_in_front(reason: sight.OnlyLowerInFront, slots: Slots) -> Message:
    return say_count(
        "Only the park can come before the {height}.",
        "Only parks and lower towers come before the {height}, and they fill {number} cells at most.",
        reason.cells,
        height=Height(reason.height),
        number=number(reason.cells),
    )


@sentence.register
def _tallest_not_in(reason: sight.TallestNotIn, slots: Slots) -> Message:
    return say("The {tallest} cannot be in {cells}.", tallest=slots.tallest, cells=slots.any_cell(reason.places))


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
        return say_count(
            "{cells} cannot be taller than all the towers in front, so it is hidden.",
            "{cells} cannot be taller than all the towers in front, so they are hidden.",
            count,
            cells=cells,
        )
    if blocker.at is None:
        return say_count(
            "{cells} is lower than the {height} in front, so it is hidden.",
            "{cells} are lower than the {height} in front, so they are hidden.",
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
        return say(
            "In {cell} or further back, the {heights} would have a taller tower in front.",
            cell=slots.cell(reason.start),
            heights=any_height(reason.heights),
        )
    if blocker is None:
        return say_count(
            "The {heights} cannot show, as a taller tower must stand in front.",
            "The {heights} cannot show, as a taller tower must stand in front of each.",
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
    if blocker.height not in slots.scene.symbols:
        return say(
            "Wherever the {height} goes, it hides the {heights}.", height=Height(blocker.height), heights=heights
        )
    if all(height in slots.scene.symbols for height in reason.heights):
        return say_count(
            "The {heights} is hidden behind the {height}.",
            "The {heights} are hidden behind the {height}.",
            count,
            heights=heights,
            height=Height(blocker.height),
        )
    return say_count(
        "The {heights} can only be behind the {height}, where it is hidden.",
        "The {heights} can only be behind the {height}, where they are hidden.",
        count,
        heights=heights,
        height=Height(blocker.height),
    )


@sentence.register
def _sees_too_much(reason: sight.SeesTooMuch, slots: Slots) -> Message:
    clue, towers = slots.clue, slots.towers(reason.towers)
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
def _stairs_in_front(reason: sight.StairsInFront, slots: Slots) -> Message:
    return say(
        "The clue {clue} has only {number} cells before the {tallest}. All must show, so they rise.",
        clue=slots.clue,
        number=number(reason.towers),
        tallest=slots.tallest,
    )


@sentence.register
def _all_show(reason: sight.AllShow, slots: Slots) -> Message:
    return say(
        "The clue {clue} can see only {towers}. All must show, so they rise.",
        clue=slots.clue,
        towers=slots.towers(reason.towers),
    )


@sentence.register
def _stair_bounds(reason: sight.StairBounds, slots: Slots) -> Message:
    low, high = reason
    if low and high and low.at is not None and high.at is not None:
        return say(
            "{cell} is at least {least}, and {other} is at most {most}.",
            cell=slots.cell(low.at),
            least=Height(low.height),
            other=slots.cell(high.at),
            most=Height(high.height),
        )
    if low:
        return say(
            "{cell} is at least {height}, so the next is taller than that.",
            cell=slots.tower(low),
            height=Height(low.height),
        )
    assert high
    return say(
        "{cell} is at most {height}, so the one before is lower than that.",
        cell=slots.tower(high),
        height=Height(high.height),
    )


@sentence.register
def _stair_gap(reason: sight.StairGap, slots: Slots) -> Message:
    return say(
        "To fit the stairs, {cell} must be {heights}. Its marks allow only {height}.",
        cell=slots.cell(reason.at),
        heights=any_height(reason.heights),
        height=Height(reason.left),
    )


@sentence.register
def _comes_between(reason: sight.ComesBetween, slots: Slots) -> Message:
    height, after, before, cell = Height(reason.height), reason.after, reason.before, slots.cell(reason.at)
    if after and before:
        return say(
            "The {height} must come between {after} and {before}, with room for the others.",
            height=height,
            after=slots.tower(after),
            before=slots.tower(before),
        )
    if before and before.height in slots.scene.symbols[reason.at + 1 : reason.at + 2]:
        return say("The {height} must come before the {next}.", height=height, next=slots.tower(before))
    if before:
        return say(
            "The {height} needs room for the taller ones behind it, so it is no further back than {cell}.",
            height=height,
            cell=cell,
        )
    return say(
        "The {height} needs room for the lower ones in front, so it is no nearer than {cell}.", height=height, cell=cell
    )


@sentence.register
def _sure_to_see(reason: sight.SureToSee, slots: Slots) -> Message:
    return say(
        "The clue {clue} is sure to see {towers}, so nothing else may show.",
        clue=slots.clue,
        towers=slots.towers(reason.towers),
    )


@sentence.register
def _must_hide(reason: sight.MustHide, slots: Slots) -> Message:
    cell, hidden = slots.cell(reason.at), reason.hidden
    if hidden.at is None:
        return say("{cell} must be tall enough to hide the {height}.", cell=cell, height=Height(hidden.height))
    if hidden.height == 1:
        return say(
            "{cell} must hide {other}, and the {height} hides nothing.",
            cell=cell,
            other=slots.cell(hidden.at),
            height=Height(1),
        )
    return say(
        "{cell} must hide {other}, which is at least {height}.",
        cell=cell,
        other=slots.cell(hidden.at),
        height=Height(hidden.height),
    )


@sentence.register
def _must_hide_all(reason: sight.MustHideAll, slots: Slots) -> Message:
    return say(
        "{cell} must hide {others}, which are {number} different heights.",
        cell=slots.cell(reason.at),
        others=slots.all_cells(reason.places),
        number=number(len(reason.places)),
    )


@sentence.register
def _must_be_or_hide(reason: sight.MustBeOrHide, slots: Slots) -> Message:
    cell, height, seen = slots.cell(reason.at), Height(reason.height), slots.tower(reason.next_seen)
    if reason.next_seen.at is not None:
        return say(
            "The {height} must come before {other}. If {cell} were lower than {height}, an extra tower would show.",
            height=height,
            other=seen,
            cell=cell,
        )
    if slots.scene.tally.high(reason.at) == reason.height:
        return say(
            "The {height} must come before the {next}. Anywhere but {cell}, it would be one tower too many.",
            height=height,
            next=seen,
            cell=cell,
        )
    return say(
        "The {height} must come before the {next}. If {cell} were lower than {height}, an extra tower would show.",
        height=height,
        next=seen,
        cell=cell,
    )


@sentence.register
def _taller_of_two(reason: sight.TallerOfTwo, slots: Slots) -> Message:
    return say(
        "{cell} must hide {other}, so it is the taller of the two.",
        cell=slots.cell(reason.at),
        other=slots.cell(reason.other),
    )


@sentence.register
def _must_stay_low(reason: sight.MustStayLow, slots: Slots) -> Message:
    cells, cover = slots.any_cell(reason.places), reason.cover
    if cover is None:
        return say("Nothing in front could hide another tower in {cells}.", cells=cells)
    height = Height(cover.height)
    if reason.unless and cover.at is None:
        return say(
            "Apart from the {others}, a tower in {cells} must hide behind the {height}.",
            others=any_height(reason.unless),
            cells=cells,
            height=height,
        )
    if reason.unless:
        return say(
            "Apart from the {others}, a tower in {cells} must hide behind {cover}.",
            others=any_height(reason.unless),
            cells=cells,
            cover=slots.tower(cover),
        )
    if cover.at is None:
        return say("A tower in {cells} must hide behind the {height}.", cells=cells, height=height)
    return say(
        "A tower in {cells} must hide behind {cover}, which is at most {height}.",
        cells=cells,
        cover=slots.tower(cover),
        height=height,
    )


@sentence.register
def _comes_first_to_hide(reason: sight.ComesFirstToHide, slots: Slots) -> Message:
    return say(
        "The {hidden} may not show, so the {height} must come before it.",
        hidden=Height(reason.hidden),
        height=Height(reason.height),
    )


@sentence.register
def _is_or_is_behind(reason: sight.IsOrIsBehind, slots: Slots) -> Message:
    return say(
        "{cell} is too tall for the others to hide. It is the {height}, or stands behind it.",
        cell=slots.cell(reason.at),
        height=Height(reason.height),
    )


@sentence.register
def _only_low_in_front(reason: sight.OnlyLowInFront, slots: Slots) -> Message:
    height, cell = Height(reason.height), slots.cell(reason.at)
    if not reason.cover:
        return say(
            "Only parks can come before the {height}, so it is no further back than {cell}.", height=height, cell=cell
        )
    return say(
        "Nothing taller than {cover} can come before the {height}, so it is no further back than {cell}.",
        cover=Height(reason.cover),
        height=height,
        cell=cell,
    )
