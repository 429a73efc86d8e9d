"""The sentences for what follows from each height standing once in a unit."""

from itertools import pairwise

from pysky.logic.reasons import units
from pysky.logic.wording.slots import Slots, all_heights, any_symbol, number, sentence, symbol
from pysky.masks import PARK, symbols_in
from pysky.messages import Height, Message, Slot, all_of, any_of, say, say_count

_MOST_TARGETS = 3
# Translators: These are always the object of "shares", as in "A shares a row with B".
_SHARED = {"row": say("a row"), "column": say("a column"), "box": say("a box"), "diagonal": say("a diagonal")}


@sentence.register
def _last_in_unit(reason: units.LastInUnit, slots: Slots) -> Message:
    return say(
        "{Unit} has one empty cell left, so {cell} is {height}.",
        unit=slots.unit,
        cell=slots.cell(reason.at),
        height=symbol(reason.symbol),
    )


@sentence.register
def _last_candidate(reason: units.LastCandidate, slots: Slots) -> Message:
    cell, height = slots.cell(reason.at), symbol(reason.symbol)
    if not reason.by_units:
        return say("Everything else is ruled out for {cell}, so it is {height}.", cell=cell, height=height)
    if slots.layout.rules.boxes or slots.layout.rules.diagonals or slots.layout.parks:
        return say("The lit cells rule out everything else for {cell}, so it is {height}.", cell=cell, height=height)
    return say("The row and column of {cell} hold every other height, so it is {height}.", cell=cell, height=height)


@sentence.register
def _last_places(reason: units.LastPlaces, slots: Slots) -> Message:
    unit, cells, height = slots.unit, slots.all_cells(reason.places), Height(reason.symbol)
    if slots.layout.quota(reason.symbol) > 1:
        return say("{Unit} has only {cells} left for its parks.", unit=unit, cells=cells)
    if reason.by_units:
        return say(
            "{Unit} needs its {height}. Every empty cell but {cell} is blocked by another {height}.",
            unit=unit,
            height=height,
            cell=cells,
        )
    return say("{Unit} has only {cell} left for its {height}.", unit=unit, cell=cells, height=height)


@sentence.register
def _used_up(reason: units.UsedUp, slots: Slots) -> Message:
    return say(
        "{cells} can only be {heights}, so they use those up.",
        cells=slots.all_cells(reason.places),
        heights=any_symbol(reason.symbols),
    )


@sentence.register
def _confined(reason: units.Confined, slots: Slots) -> Message:
    unit, heights = slots.unit, all_heights(reason.symbols)
    if len(reason.symbols) == 1:
        return say(
            "{Unit} has room for its {height} only in {cells}.",
            unit=unit,
            height=heights,
            cells=slots.any_cell(reason.places),
        )
    return say(
        "{Unit} has room for {heights} only in {cells}, so they fill those cells.",
        unit=unit,
        heights=heights,
        cells=slots.all_cells(reason.places),
    )


@sentence.register
def _supplied(reason: units.Supplied, slots: Slots) -> Message:
    return say(
        "Whichever it is, {unit} gets its {height} there too, and cannot have another.",
        unit=slots.unit,
        height=Height(reason.symbol),
    )


@sentence.register
def _shares_units(reason: units.SharesUnits, slots: Slots) -> Message:
    kinds = [_shared_kind(slots, target, place) for target in reason.targets for place in reason.places]
    if len(kinds) == 2 and kinds[0] != kinds[1] and len(reason.targets) == 1:
        return say(
            "{target} shares {shared} with {cell}, and {also} with {other}.",
            target=slots.cell(reason.targets[0]),
            shared=_SHARED[kinds[0]],
            cell=slots.cell(reason.places[0]),
            also=_SHARED[kinds[1]],
            other=slots.cell(reason.places[1]),
        )
    shared = any_of(name for kind, name in _SHARED.items() if kind in kinds)
    # Translators: In these, "them" is the cells that the sentence before has named.
    if len(reason.targets) > _MOST_TARGETS:
        return say("The other lit cells share {shared} with each of them.", shared=shared)
    return say_count(
        "{targets} shares {shared} with each of them.",
        "{targets} share {shared} with each of them.",
        len(reason.targets),
        targets=slots.all_cells(reason.targets),
        shared=shared,
    )


def _shared_kind(slots: Slots, cell: int, other: int) -> str:
    """The kind of the first unit that holds both cells."""
    layout = slots.layout
    return next(layout.units[unit].kind for unit in layout.units_of[cell] if unit in layout.units_of[other])


@sentence.register
def _lines_confined(reason: units.LinesConfined, slots: Slots) -> Message:
    named = {
        "number": number(reason.lines),
        "height": Height(reason.symbol),
        "cells": all_of(map(slots.cell, reason.cells)),
    }
    if reason.are_rows:
        return say("In these {number} rows, the {height} fits only in {cells}.", **named)
    return say("In these {number} columns, the {height} fits only in {cells}.", **named)


@sentence.register
def _lines_supplied(reason: units.LinesSupplied, slots: Slots) -> Message:
    lines, height = number(reason.lines), Height(reason.symbol)
    if reason.are_rows:
        return say(
            "Each of those columns needs its {height}, so together they use up the {height} in these {number} rows.",
            number=lines,
            height=height,
        )
    return say(
        "Each of those rows needs its {height}, so together they use up the {height} in these {number} columns.",
        number=lines,
        height=height,
    )


def _linked_cell(slots: Slots, before: int, at: int) -> Slot:
    """Name the next cell of a chain. A link along a row or a column is plain to see, and any other is pointed out."""
    # Translators: A cell that shares a box, or a diagonal, with the cell named before it. Keep these very short.
    match _shared_kind(slots, before, at):
        case "box":
            return say("{cell} (same box)", cell=slots.cell(at))
        case "diagonal":
            return say("{cell} (same diagonal)", cell=slots.cell(at))
    return slots.cell(at)


@sentence.register
def _forces(reason: units.Forces, slots: Slots) -> Message:
    cell, height = slots.cell(reason.at), symbol(reason.symbol)
    other, forced = _linked_cell(slots, reason.at, reason.other), symbol(reason.other_symbol)
    if reason.is_second:
        return say("If it is {height} instead, {other} must be {next}.", height=height, other=other, next=forced)
    both = any_symbol(symbols_in(slots.scene.masks[reason.at]))
    return say(
        "{cell} is {heights}. If it is {height}, {other} must be {next}.",
        cell=cell,
        heights=both,
        height=height,
        other=other,
        next=forced,
    )


@sentence.register
def _passes_on(reason: units.PassesOn, slots: Slots) -> Message:
    cells = [_linked_cell(slots, before, at) for before, at in pairwise([reason.source, *reason.places])]
    first = {"cell": cells[0], "lost": symbol(reason.lost), "height": symbol(reason.symbols[0])}
    if len(cells) == 1:
        return say("Then {cell} cannot be {lost}, so it is {height}.", **first)
    return say(
        "Then {cell} cannot be {lost}, so it is {height}. That leaves {next} for {other}.",
        next=symbol(reason.symbols[1]),
        other=cells[1],
        **first,
    )


@sentence.register
def _either_end(reason: units.EitherEnd, slots: Slots) -> Message:
    return say("Either way, {cells} is {height}.", cells=slots.any_cell(reason.places), height=symbol(reason.symbol))


@sentence.register
def _taken(reason: units.Taken, slots: Slots) -> Message:
    unit, cells = slots.unit, slots.all_cells(reason.places)
    if len(reason.places) > 1:
        return say("{Unit} already has its parks, in {cells}.", unit=unit, cells=cells)
    return say("{Unit} already has its {height}, in {cell}.", unit=unit, height=Height(reason.symbol), cell=cells)


@sentence.register
def _given(reason: units.Given, slots: Slots) -> Message:
    return say("{cell} is given as {height}.", cell=slots.cell(reason.at), height=symbol(reason.symbol))


@sentence.register
def _no_candidate(reason: units.NoCandidate, slots: Slots) -> Message:
    return say("But nothing is left for {cell}.", cell=slots.cell(reason.at))


@sentence.register
def _no_place_left(reason: units.NoPlaceLeft, slots: Slots) -> Message:
    if slots.layout.quota(reason.symbol) > 1:
        return say("But {unit} has too few cells left for its parks.", unit=slots.unit)
    return say("But {unit} has no place left for its {height}.", unit=slots.unit, height=Height(reason.symbol))


@sentence.register
def _repeated(reason: units.Repeated, slots: Slots) -> Message:
    cells = slots.all_cells(reason.places)
    if reason.symbol == PARK:
        return say("But {cells} can only be parks, and that is too many.", cells=cells)
    return say("But {cells} would both have to be {height}.", cells=cells, height=Height(reason.symbol))


@sentence.register
def _crowded(reason: units.Crowded, slots: Slots) -> Message:
    return say(
        "But these {number} cells have only {heights} to share: too few.",
        number=number(len(reason.places)),
        heights=any_symbol(reason.symbols),
    )
