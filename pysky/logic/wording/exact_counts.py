"""The sentences for a count that just meets its clue: all of it shows, and nothing else does."""

from pysky.logic.reasons import sight
from pysky.logic.wording.slots import MOST_TOWERS, Slots, any_height, number, sentence
from pysky.messages import Height, Message, say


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
    clue, towers = slots.clue, slots.towers(reason.towers)
    if reason.only_bars_parks and len(reason.towers) <= MOST_TOWERS:
        return say("The clue {clue} can see only {towers}. A park would leave too few.", clue=clue, towers=towers)
    if len(reason.towers) == 2:
        return say("The clue {clue} can see only {towers}. Both must show, so they rise.", clue=clue, towers=towers)
    if len(reason.towers) > MOST_TOWERS:
        count = number(len(reason.towers))
        return say(
            "The clue {clue} can see only {number} towers. All must show, so they rise.", clue=clue, number=count
        )
    return say("The clue {clue} can see only {towers}. All must show, so they rise.", clue=clue, towers=towers)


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
            "{cell} is at least {height}, so the next is taller than {height}.",
            cell=slots.tower(low),
            height=Height(low.height),
        )
    assert high
    return say(
        "{cell} is at most {height}, so the one before is lower than {height}.",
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
    if before == sight.Tower(slots.scene.tallest):
        return say(
            "The {height} must come before the {tallest}, so it is no further back than {cell}.",
            height=height,
            tallest=slots.tallest,
            cell=cell,
        )
    if before:
        return say(
            "The {height} needs room for the taller ones behind it, so it is no further back than {cell}.",
            height=height,
            cell=cell,
        )
    return say(
        "The {height} needs room for the lower ones in front, so it cannot come before {cell}.",
        height=height,
        cell=cell,
    )


@sentence.register
def _sure_to_see(reason: sight.SureToSee, slots: Slots) -> Message:
    return say(
        "The clue {clue} already sees {towers}, so nothing else may show.",
        clue=slots.clue,
        towers=slots.towers(reason.towers),
    )


@sentence.register
def _must_hide(reason: sight.MustHide, slots: Slots) -> Message:
    cell, hidden = slots.cell(reason.at), reason.hidden
    if hidden.at is None:
        return say("{cell} must hide the {height}.", cell=cell, height=Height(hidden.height))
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
        "{cell} must hide {others}. They differ, so one of them is at least {height}.",
        cell=slots.cell(reason.at),
        others=slots.all_cells(reason.places),
        height=Height(reason.tallest),
    )


@sentence.register
def _must_be_or_hide(reason: sight.MustBeOrHide, slots: Slots) -> Message:
    cell, height, seen = slots.cell(reason.at), Height(reason.height), slots.tower(reason.next_seen)
    if reason.next_seen.at is None and slots.scene.tally.high(reason.at) == reason.height:
        return say(
            "The {height} comes before the {next}, so anywhere but {cell} it would show too.",
            height=height,
            next=seen,
            cell=cell,
        )
    return say(
        "The {height} must come before {other}. If {cell} were lower than {height}, an extra tower would show.",
        height=height,
        other=seen,
        cell=cell,
    )


@sentence.register
def _taller_of_two(reason: sight.TallerOfTwo, slots: Slots) -> Message:
    return say("{cell} must hide {other}, so it is taller.", cell=slots.cell(reason.at), other=slots.cell(reason.other))


@sentence.register
def _must_stay_low(reason: sight.MustStayLow, slots: Slots) -> Message:
    cells, cover = slots.any_cell(reason.places), reason.cover
    if cover is None or cover == sight.Tower(1):
        return say("Any other tower in {cells} would show too.", cells=cells)
    height = Height(cover.height)
    if reason.unless and cover == sight.Tower(cover.height):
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
    if cover.at is not None and cover.height == slots.scene.tallest:
        return say("A tower in {cells} must hide behind {cover}.", cells=cells, cover=slots.tower(cover))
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
        "The {hidden} must stay hidden, so the {height} must come before it.",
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
    if not reason.cover and reason.at == 0:
        return say("The first tower always shows, so it can only be the {height}.", height=height)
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
