"""The sentences for suppositions and for lists of orders."""

from collections.abc import Sequence

from pysky.logic.reasons import trials
from pysky.logic.wording.slots import Slots, all_heights, any_symbol, number, sentence, symbol
from pysky.messages import Height, Message, Slot, all_of, any_of, say, say_count

_MOST_TOTALS = 4


@sentence.register
def _suppose(reason: trials.Suppose, slots: Slots) -> Message:
    if len(reason.places) > 1:
        return say(
            "Suppose the {height} is in {cells}.", height=Height(reason.symbols[0]), cells=slots.any_cell(reason.places)
        )
    return say("Suppose {cell} is {heights}.", cell=slots.cell(reason.places[0]), heights=any_symbol(reason.symbols))


@sentence.register
def _suppose_next(reason: trials.SupposeNext, slots: Slots) -> Message:
    return say(
        "So that fails. Now suppose instead that {cell} is {height}.",
        cell=slots.cell(reason.at),
        height=symbol(reason.symbol),
    )


@sentence.register
def _suppose_and_fill(reason: trials.SupposeAndFill, slots: Slots) -> Message:
    (at, forced, is_last_place), supposed = reason.fill, any_symbol(reason.symbols)
    named = {"cell": slots.cell(reason.at), "heights": supposed, "other": slots.cell(at)}
    if is_last_place:
        return say("If {cell} is {heights}, only {other} is left for the {next}.", next=Height(forced), **named)
    return say("If {cell} is {heights}, {other} must be {next}.", next=symbol(forced), **named)


@sentence.register
def _forced(reason: trials.Forced, slots: Slots) -> Message:
    cells, heights = [slots.cell(fill.at) for fill in reason.fills], [symbol(fill.symbol) for fill in reason.fills]
    first, last = Height(reason.fills[0].symbol), Height(reason.fills[-1].symbol)
    match [fill.is_last_place for fill in reason.fills]:
        case [False]:
            return say("Then {cell} can only be {height}.", cell=cells[0], height=heights[0])
        case [True]:
            return say("Then only {cell} is left for the {height}.", cell=cells[0], height=first)
        case [False, False]:
            return say(
                "Then {cell} must be {height}, and {other} must be {next}.",
                cell=cells[0],
                height=heights[0],
                other=cells[1],
                next=heights[1],
            )
        case [False, True]:
            return say(
                "Then {cell} must be {height}, and only {other} is left for the {next}.",
                cell=cells[0],
                height=heights[0],
                other=cells[1],
                next=last,
            )
        case [True, False]:
            return say(
                "Then only {cell} is left for the {height}, and {other} must be {next}.",
                cell=cells[0],
                height=first,
                other=cells[1],
                next=heights[1],
            )
        case [True, True]:
            return say(
                "Then the {height} fits only in {cell}, and the {next} only in {other}.",
                cell=cells[0],
                height=first,
                other=cells[1],
                next=last,
            )
    return say("One after another, {cells} must then be {heights}.", cells=all_of(cells), heights=all_of(heights))


@sentence.register
def _left_with(reason: trials.LeftWith, slots: Slots) -> Message:
    return say("Then {cell} can only be {height}.", cell=slots.cell(reason.at), height=any_symbol(reason.symbols))


@sentence.register
def _left_in(reason: trials.LeftIn, slots: Slots) -> Message:
    return say(
        "Then only {cell} is left for the {height}.", cell=slots.any_cell(reason.places), height=Height(reason.height)
    )


@sentence.register
def _bars(reason: trials.Bars, slots: Slots) -> Message:
    sources, cells = all_of(map(slots.cell, reason.sources)), all_of(map(slots.cell, reason.cells))
    heights, lost = all_heights(sorted(set(reason.symbols))), any_symbol(set(reason.symbols))
    if len(reason.sources) == 1:
        return say_count(
            "With the {height} in {source}, {cells} cannot be {symbol}.",
            "With the {height} in {source}, {cells} cannot be {symbol}.",
            len(reason.cells),
            height=heights,
            source=sources,
            cells=cells,
            symbol=lost,
        )
    if len(reason.cells) == 1:
        return say("With {sources} filled in, {cell} cannot be {heights}.", sources=sources, cell=cells, heights=lost)
    # Translators: Each source has just been filled in, and takes its own height from the cells in line with it.
    return say(
        "Along their lines, {sources} rule out {heights} in {cells}.", sources=sources, heights=heights, cells=cells
    )


@sentence.register
def _fewer_candidates(reason: trials.FewerCandidates, slots: Slots) -> Message:
    cell, before = slots.cell(reason.at), any_symbol(reason.before)
    if not reason.left:
        return say("{cell} could be {heights}. But now nothing is left for it.", cell=cell, heights=before)
    return say(
        "{cell} could be {heights}. Now it must be {height}.", cell=cell, heights=before, height=symbol(reason.left)
    )


@sentence.register
def _fewer_places(reason: trials.FewerPlaces, slots: Slots) -> Message:
    unit, height, cells = slots.unit, Height(reason.symbol), slots.any_cell(reason.before)
    if reason.left is None:
        return say(
            "{Unit} could have its {height} in {cells}. But now no place is left.",
            unit=unit,
            height=height,
            cells=cells,
        )
    return say(
        "{Unit} could have its {height} in {cells}. Now only {cell} is left.",
        unit=unit,
        height=height,
        cells=cells,
        cell=slots.cell(reason.left),
    )


@sentence.register
def _first_branch(reason: trials.FirstBranch, slots: Slots) -> Message:
    return say(
        "The {height} is then in {cells}. First try it in {cell}.",
        height=Height(reason.height),
        cells=slots.any_cell(reason.places),
        cell=slots.cell(reason.places[0]),
    )


@sentence.register
def _next_branch(reason: trials.NextBranch, slots: Slots) -> Message:
    return say("Now try the {height} in {cell} instead.", height=Height(reason.height), cell=slots.cell(reason.at))


@sentence.register
def _cell_case(reason: trials.CellCase, slots: Slots) -> Message:
    cell, heights = slots.cell(reason.at), any_symbol(reason.symbols)
    if reason.is_last:
        return say("Otherwise, {cell} is {heights}.", cell=cell, heights=heights)
    return say("First case: {cell} is {heights}.", cell=cell, heights=heights)


@sentence.register
def _only_orders(reason: trials.OnlyOrders, slots: Slots) -> Message:
    count, clues = reason.orders, all_of(map(slots.clue_at, reason.clues))
    if not reason.clues and not reason.are_whole:
        return say_count(
            "As far as the {tallest}, {unit} can then go only one way.",
            "As far as the {tallest}, {unit} can then go only {number} ways.",
            count,
            tallest=slots.tallest,
            unit=slots.unit,
            number=number(count),
        )
    if not reason.clues:
        return say_count(
            "{Unit} can then go only one way.",
            "{Unit} can then go only {number} ways.",
            count,
            unit=slots.unit,
            number=number(count),
        )
    if len(reason.clues) == 1:
        return say_count(
            "{Unit} can meet the clue {clue} in only one way.",
            "{Unit} can meet the clue {clue} in only {number} ways.",
            count,
            unit=slots.unit,
            clue=clues,
            number=number(count),
        )
    return say_count(
        "{Unit} can meet both clues, {clues}, in only one way.",
        "{Unit} can meet both clues, {clues}, in only {number} ways.",
        count,
        unit=slots.unit,
        clues=clues,
        number=number(count),
    )


@sentence.register
def _some_orders(reason: trials.SomeOrders, slots: Slots) -> Message:
    return say("In these, {cell} is {heights}.", cell=slots.cell(reason.at), heights=any_symbol(reason.symbols))


@sentence.register
def _wrong_anyhow(reason: trials.WrongAnyhow, slots: Slots) -> Message:
    clue, far, totals = slots.clue, slots.clue_at(slots.scene.focus.far), _totals(reason.totals, slots)
    if reason.meets_far and slots.adds_up:
        return say(
            "However the clue {far} is met, the clue {clue} would see a sum of {totals}.",
            far=far,
            clue=clue,
            totals=totals,
        )
    if reason.meets_far:
        return say(
            "However the clue {far} is met, the clue {clue} would see {totals} towers.",
            far=far,
            clue=clue,
            totals=totals,
        )
    if slots.adds_up:
        return say("However the rest is filled, the clue {clue} would see a sum of {totals}.", clue=clue, totals=totals)
    return say("However the rest is filled, the clue {clue} would see {totals} towers.", clue=clue, totals=totals)


@sentence.register
def _wrong_totals(reason: trials.WrongTotals, slots: Slots) -> Message:
    clue, totals, most = slots.clue, _totals(reason.totals, slots), max(reason.totals)
    if slots.adds_up and reason.meets_far:
        return say("But the clue {clue} at the other end would then see a sum of {totals}.", clue=clue, totals=totals)
    if slots.adds_up:
        return say("But the clue {clue} would then see a sum of {totals}.", clue=clue, totals=totals)
    if reason.meets_far:
        return say_count(
            "But the clue {clue} at the other end would then see only one tower.",
            "But the clue {clue} at the other end would then see {totals} towers.",
            most,
            clue=clue,
            totals=totals,
        )
    return say_count(
        "But the clue {clue} would then see only one tower.",
        "But the clue {clue} would then see {totals} towers.",
        most,
        clue=clue,
        totals=totals,
    )


def _totals(totals: Sequence[int], slots: Slots) -> Slot:
    """Name what a clue could see. Of many totals, the two that come nearest to its own stand for the rest."""
    if len(totals) <= _MOST_TOTALS:
        return any_of(totals if slots.adds_up else map(number, totals))
    bounds = []
    if below := [total for total in totals if total < slots.clue.value]:
        bounds.append(say("at most {total}", total=below[-1]))
    if above := [total for total in totals if total > slots.clue.value]:
        bounds.append(say("at least {total}", total=above[0]))
    return any_of(bounds)
